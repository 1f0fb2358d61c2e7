//! Lessons 13 and 14.

use super::Verdict::{Broken, Remarked, Right, Wrong};
use super::{Answer, answer};

const SKIP: &str = "if cost > costs[&cell] {";
const IS_BETTER: &str = "!costs.contains_key(&next) || sum < costs[&next]";
const STEP: &str = "scout.cost(cell, next)";
const ARROW: &str = "came_from.insert(next, cell);";

#[rustfmt::skip]
pub fn dijkstra() -> Vec<Answer> {
    let (first, take, push) = ("queue.push(Reverse((0, start)));", "Some(Reverse((cost, cell))) = queue.pop()", "queue.push(Reverse((sum, next)));");
    let with_a_list = |name, verdict| answer(name, verdict, "BinaryHeap::new()", "vec![start]").and(first, "")
        .and(take, "Some(place) = (0..queue.len()).min_by_key(|&place| costs[&queue[place]])")
        .and(SKIP, "let cell = queue.remove(place); let cost = costs[&cell]; if false {")
        .and(push, "if !queue.contains(&next) { queue.push(next); }");
    let with_a_deque = |name, verdict| answer(name, verdict, "BinaryHeap::new()", "std::collections::VecDeque::new()")
        .and("queue.push(", "queue.push_back(").and("queue.push(", "queue.push_back(");
    vec![
        with_a_list("a list, searched for its least", Right),
        answer("other ties, and a set of visited cells", Right, first, "queue.push(Reverse((0, Reverse(start)))); let mut done = std::collections::HashSet::new();")
            .and("(cost, cell))", "(cost, Reverse(cell)))").and("(sum, next)", "(sum, Reverse(next))").and(SKIP, "if !done.insert(cell) {"),
        answer("every offer is queued, with its arrow", Right, first, "queue.push(Reverse((0, start, start)));").and("(cost, cell))", "(cost, cell, from))")
            .and(SKIP, "if came_from.contains_key(&cell) {").and("let onward", "came_from.insert(cell, from); let onward")
            .and(IS_BETTER, "true").and(ARROW, "").and("(sum, next)))", "(sum, next, cell)))"),
        answer("all known cells are searched, to the last", Right, "BinaryHeap::new()", "Vec::new()").and(first, "").and(push, "").and("if cell == goal {", "if false {")
            .and(take, "Some((cost, cell)) = costs.keys().filter(|cell| !queue.contains(*cell)).map(|&cell| (costs[&cell], cell)).min()")
            .and("let onward", "queue.push(cell); let onward"),
        answer("stops before the visit, and takes the mean itself", Right, "let onward", "if cell == goal { break; } let onward")
            .and(STEP, "(scout.ground(cell) + scout.ground(next)) / 2"),
        answer("from the goal", Right, "(scout.start(), scout.goal())", "(scout.goal(), scout.start())").and("path.reverse();", ""),
        answer("old entries are visited", Remarked("old entry in the queue"), SKIP, "if false {"),
        answer("a max-heap", Wrong("always takes the dearest cell"), first, "queue.push((0, start));").and("Reverse((cost, cell))", "(cost, cell)").and(push, "queue.push((sum, next));"),
        with_a_list("the greatest of a list", Wrong("always takes the dearest cell")).and("min_by_key", "max_by_key"),
        answer("the cell first", Wrong("the cell must come last"), first, "queue.push(Reverse((start, 0)));").and("(cost, cell))", "(cell, cost))").and("(sum, next)", "(next, sum)"),
        with_a_deque("only step 1", Wrong("in the order in which they joined")).and("queue.pop()", "queue.pop_front()").and(" || sum < costs[&next]", ""),
        with_a_deque("first in, first out", Wrong("in the order in which they joined")).and("queue.pop()", "queue.pop_front()"),
        answer("a stack", Wrong("as from a stack"), "BinaryHeap::new()", "Vec::new()"),
        answer("stops at the sight of the goal", Wrong("To see the goal is not enough"), "while let", "'search: while let").and(push, "queue.push(Reverse((sum, next))); if next == goal { break 'search; }"),
        answer("never lowers", Wrong("keeps the first cost"), " || sum < costs[&next]", ""),
        answer("lowers, but does not queue", Wrong("Push it again"), "if is_better {", "let is_new = !costs.contains_key(&next); if is_better {").and(push, "if is_new { queue.push(Reverse((sum, next))); }"),
        answer("the arrow stays", Wrong("came_from must change whenever"), ARROW, "came_from.entry(next).or_insert(cell);"),
        answer("the arrow always moves", Wrong("it must keep the cheapest way"), ARROW, "").and("if is_better {", "came_from.insert(next, cell); if is_better {"),
        answer("counts steps", Wrong("It counts 1 for every step"), STEP, "1"),
        answer("the ground ahead", Wrong("the ground of one cell"), STEP, "scout.ground(next)"),
        answer("the ground behind", Wrong("the ground of one cell"), STEP, "scout.ground(cell)"),
        answer("both grounds", Wrong("only half of that"), STEP, "scout.ground(cell) + scout.ground(next)"),
        answer("no sum", Wrong("the last step alone"), "cost + scout", "scout"),
        answer("keeps the dearer", Wrong("Is the test the right way round"), "sum < costs", "sum > costs"),
        answer("no test", Wrong("is the push inside it"), IS_BETTER, "true"),
        answer("less or equal", Wrong("Is the test < or <=?"), "sum < costs", "sum <= costs"),
        answer("a cost that is not there", Wrong("Ask contains_key first"), "!costs.contains_key(&next) || ", ""),
        answer("and for or", Wrong("Mind the ! and the ||"), " || sum", " && sum"),
        answer("only known cells are queued", Wrong("also those with no cost yet"), IS_BETTER, "costs.contains_key(&next) && sum < costs[&next]"),
        answer("the old cost is queued", Wrong("The step is not added"), "(sum, next)", "(cost, next)"),
        answer("the old cost is noted", Wrong("with the same sum"), "insert(next, sum)", "insert(next, cost)"),
        answer("the old cost is compared", Wrong("Is it the new sum that it compares?"), "sum < costs", "cost < costs"),
        answer("skips all", Wrong("is its entry skipped?"), "cost > costs", "cost >= costs"),
        answer("break for continue", Wrong("What ends its loop"), "continue;", "break;"),
        answer("nothing is queued", Wrong("Do its neighbors join the queue"), push, ""),
        answer("starts at 1", Wrong("it costs 0 to be there"), "(start, 0)", "(start, 1)").and("(0, start)", "(1, start)"),
        answer("backward", Wrong("runs backward"), "path.reverse();", ""),
        answer("no Reverse in the pattern", Broken, "Reverse((cost, cell))", "(cost, cell)"),
        answer("no use", Broken, "use std::cmp::Reverse;", ""),
    ]
}

#[rustfmt::skip]
pub fn a_star() -> Vec<Answer> {
    let (steps, total) = ("row.abs_diff(goal_row) + col.abs_diff(goal_col)", "sum + estimate(scout, next)");
    let (entry, too_high) = ("(total, sum, next)", "5 * steps_left(scout, cell)");
    vec![
        answer("pairs, and no cell twice", Right, "(estimate(scout, start), 0, start)));", "(0, start))); let mut done = Vec::new();").and("(_, cost, cell)", "(_, cell)")
            .and(SKIP, "let cost = costs[&cell]; if done.contains(&cell) {").and("let onward", "done.push(cell); let onward").and(entry, "(total, next)")
            .and("if is_better {", "if is_better && !done.contains(&next) {"),
        answer("ties go to the nearer, and twice is enough", Right, "), 0, start)", "), Reverse(0), start)").and("(_, cost, cell)", "(_, Reverse(cost), cell)")
            .and(entry, "(total, Reverse(sum), next)").and("5 * ", "2 * "),
        answer("a list, and a square", Right, "BinaryHeap::new()", "vec![start]").and("queue.push(Reverse((estimate(scout, start), 0, start)));", "")
            .and("Some(Reverse((_, cost, cell))) = queue.pop()", "Some(place) = (0..queue.len()).min_by_key(|&place| costs[&queue[place]] + estimate(scout, queue[place]))")
            .and(SKIP, "let cell = queue.remove(place); let cost = costs[&cell]; if false {")
            .and("queue.push(Reverse((total, sum, next)));", "if !queue.contains(&next) { queue.push(next); }").and(too_high, "steps_left(scout, cell).pow(2)"),
        answer("knows the ground under it", Right, steps, "if cell == scout.goal() { 0 } else { row.abs_diff(goal_row) + col.abs_diff(goal_col) + scout.ground(cell) / 2 }"),
        answer("as the crow flies", Remarked("lower than it need be"), steps, "(row.abs_diff(goal_row).pow(2) + col.abs_diff(goal_col).pow(2)).isqrt()"),
        answer("old entries are visited", Remarked("old entry in the queue"), SKIP, "if false {"),
        answer("below 0", Wrong("abs_diff(b) works both ways"), steps, "(goal_row - row) + (goal_col - col)"),
        answer("cut off at 0", Wrong("on whichever side the goal lies"), steps, "goal_row.saturating_sub(row) + goal_col.saturating_sub(col)"),
        answer("to the start", Wrong("It counts the steps to the start"), "row_col(scout.goal())", "row_col(scout.start())"),
        answer("only rows", Wrong("It counts only the rows"), " + col.abs_diff(goal_col)", ""),
        answer("crossed", Wrong("compares a row with a column"), "(goal_row, goal_col)", "(goal_col, goal_row)"),
        answer("a product", Wrong("It multiplies the rows by the columns"), ") + col", ") * col"),
        answer("squares", Wrong("It adds the squares"), steps, "row.abs_diff(goal_row).pow(2) + col.abs_diff(goal_col).pow(2)"),
        answer("counts cells", Wrong("At the goal, none are left"), ") + col", ") + 1 + col"),
        answer("too high already", Wrong("It counts more than 1 for a step"), steps, "3 * (row.abs_diff(goal_row) + col.abs_diff(goal_col))"),
        answer("nothing", Wrong("It is 0 everywhere"), steps, "0"),
        answer("still Dijkstra", Wrong("goes by the cost alone"), total, "sum"),
        answer("the total second", Wrong("goes by the cost alone"), entry, "(sum, total, next)").and("(_, cost, cell)", "(cost, _, cell)").and("(estimate(scout, start), 0,", "(0, 0,"),
        answer("greedy", Wrong("goes by the estimate alone"), total, "estimate(scout, next)"),
        answer("the estimate in the cost", Wrong("the estimates pile up"), STEP, "scout.cost(cell, next) + estimate(scout, next)").and(total, "sum"),
        answer("the total is stored", Wrong("the estimates pile up"), "costs.insert(next, sum);", "costs.insert(next, sum + estimate(scout, next));").and(entry, "(total, total, next)"),
        answer("the total is taken for the cost", Wrong("compare a cost with a cost"), entry, "(total, total, next)"),
        answer("the total in the cost's place", Wrong("first part alone"), entry, "(sum, total, next)"),
        answer("visit gets the total", Wrong("Hand visit the cost alone"), "(_, cost, cell)", "(total, cost, cell)").and("visit(cell, cost)", "visit(cell, total)"),
        answer("the present cell's estimate", Wrong("It needs its own"), total, "sum + estimate(scout, cell)"),
        answer("the cost before the step", Wrong("without the step to it"), total, "cost + estimate(scout, next)"),
        answer("always the same estimate", Wrong("Does it call the function that it is handed"), total, "sum + steps_left(scout, next)"),
        answer("goes on", Wrong("goes on after it has visited the goal"), "if cell == goal {", "if false {"),
        answer("never lowers", Wrong("keeps the first cost"), " || sum < costs[&next]", ""),
        answer("the arrow stays", Wrong("came_from must change whenever"), ARROW, "came_from.entry(next).or_insert(cell);"),
        answer("not too high", Wrong("too_high is nowhere higher"), "5 * ", ""),
        answer("higher by the same", Wrong("adds the same to every cell"), "5 * ", "100 + "),
        answer("high, the wrong way round", Wrong("saves nothing"), "5 * ", "100 - "),
        answer("a decimal factor", Broken, "5 * ", "1.5 * "),
    ]
}
