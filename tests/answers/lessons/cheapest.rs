//! Answers to lessons 13 and 14.

use super::Verdict::{Broken, Remarked, Right, Wrong};
use super::{Answer, answer};

// These are the pieces of the solutions that the answers replace.
const SKIP: &str = "if cost > costs[&cell] {";
const IS_BETTER: &str = "!costs.contains_key(&next) || sum < costs[&next]";
const STEP: &str = "scout.cost(cell, next)";
const ARROW: &str = "came_from.insert(next, cell);";

#[rustfmt::skip]
pub fn dijkstra() -> Vec<Answer> {
    let first = "queue.push(Reverse((0, start)));";
    let take = "Some(Reverse((cost, cell))) = queue.pop()";
    let push = "queue.push(Reverse((sum, next)));";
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
        answer("old entries are visited", Remarked("cheapest/repeated-visits"), SKIP, "if false {"),
        answer("a max-heap", Wrong("cheapest/takes-most-expensive"), first, "queue.push((0, start));").and("Reverse((cost, cell))", "(cost, cell)").and(push, "queue.push((sum, next));"),
        with_a_list("the greatest of a list", Wrong("cheapest/takes-most-expensive")).and("min_by_key", "max_by_key"),
        answer("the cell first", Wrong("cheapest/takes-lowest-cell"), first, "queue.push(Reverse((start, 0)));").and("(cost, cell))", "(cell, cost))").and("(sum, next)", "(next, sum)"),
        with_a_deque("only step 1", Wrong("cheapest/takes-oldest")).and("queue.pop()", "queue.pop_front()").and(" || sum < costs[&next]", ""),
        with_a_deque("first in, first out", Wrong("cheapest/takes-oldest")).and("queue.pop()", "queue.pop_front()"),
        answer("a stack", Wrong("cheapest/takes-newest"), "BinaryHeap::new()", "Vec::new()"),
        answer("stops at the sight of the goal", Wrong("cheapest/stops-at-sight-of-goal"), "while let", "'search: while let").and(push, "queue.push(Reverse((sum, next))); if next == goal { break 'search; }"),
        answer("never lowers", Wrong("cheapest/keeps-first-cost"), " || sum < costs[&next]", ""),
        answer("lowers, but does not queue", Wrong("cheapest/does-not-queue-again"), "if is_better {", "let is_new = !costs.contains_key(&next); if is_better {").and(push, "if is_new { queue.push(Reverse((sum, next))); }"),
        answer("the arrow stays", Wrong("cheapest/path-too-expensive"), ARROW, "came_from.entry(next).or_insert(cell);"),
        answer("the arrow always moves", Wrong("path/came-from-overwritten"), ARROW, "").and("if is_better {", "came_from.insert(next, cell); if is_better {"),
        answer("visits the goal at sight", Wrong("cheapest/takes-goal-at-sight"), "while let", "'search: while let").and(push, "queue.push(Reverse((sum, next))); if next == goal { scout.visit(next, sum); break 'search; }"),
        answer("one more for each step", Wrong("cheapest/adds-one-more"), STEP, "1 + scout.cost(cell, next)"),
        answer("a scan that compares with the first entry", Wrong("cheapest/chooses-wrong-entry"), "BinaryHeap::new()", "Vec::<Reverse<(usize, Cell)>>::new()")
            .and("queue.pop()", "(0..queue.len()).rfind(|&index| index == 0 || queue[index].0.0 < queue[0].0.0).map(|index| queue.remove(index))"),
        answer("counts steps", Wrong("cheapest/counts-steps"), STEP, "1"),
        answer("the ground ahead", Wrong("cheapest/adds-ground-ahead"), STEP, "scout.ground(next)"),
        answer("the ground behind", Wrong("cheapest/adds-ground-behind"), STEP, "scout.ground(cell)"),
        answer("both grounds", Wrong("cheapest/adds-both-grounds"), STEP, "scout.ground(cell) + scout.ground(next)"),
        answer("no sum", Wrong("cheapest/uses-last-step-alone"), "cost + scout", "scout"),
        answer("keeps the more expensive", Wrong("cheapest/queues-higher-cost"), "sum < costs", "sum > costs"),
        answer("no condition", Wrong("cheapest/queues-higher-cost"), IS_BETTER, "true"),
        answer("less or equal", Wrong("cheapest/queues-equal-cost"), "sum < costs", "sum <= costs"),
        answer("a cost that is not there", Wrong("cheapest/reads-missing-cost"), "!costs.contains_key(&next) || ", ""),
        answer("and for or", Wrong("cheapest/reads-missing-cost"), " || sum", " && sum"),
        answer("only known cells are queued", Wrong("cheapest/skips-neighbors"), IS_BETTER, "costs.contains_key(&next) && sum < costs[&next]"),
        answer("the old cost is queued", Wrong("cheapest/leaves-out-step"), "(sum, next)", "(cost, next)"),
        answer("the old cost is stored", Wrong("cheapest/skips-neighbors"), "insert(next, sum)", "insert(next, cost)"),
        answer("the old cost is compared", Wrong("cheapest/queues-equal-cost"), "sum < costs", "cost < costs"),
        answer("skips all", Wrong("cheapest/never-visits"), "cost > costs", "cost >= costs"),
        answer("break for continue", Wrong("cheapest/loop-ends-early"), "continue;", "break;"),
        answer("nothing is queued", Wrong("cheapest/skips-neighbors"), push, ""),
        answer("starts at 1", Wrong("cheapest/start-has-cost"), "(start, 0)", "(start, 1)").and("(0, start)", "(1, start)"),
        answer("backward", Wrong("path/backward"), "path.reverse();", ""),
        answer("no Reverse in the pattern", Broken, "Reverse((cost, cell))", "(cost, cell)"),
        answer("no use", Broken, "use std::cmp::Reverse;", ""),
    ]
}

#[rustfmt::skip]
pub fn a_star() -> Vec<Answer> {
    let steps = "row.abs_diff(goal_row) + col.abs_diff(goal_col)";
    let total = "sum + estimate(scout, next)";
    let entry = "(total, sum, next)";
    let too_high = "5 * steps_left(scout, cell)";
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
        answer("as the crow flies", Remarked("cheapest/estimate-could-be-higher"), steps, "(row.abs_diff(goal_row).pow(2) + col.abs_diff(goal_col).pow(2)).isqrt()"),
        answer("old entries are visited", Remarked("cheapest/repeated-visits"), SKIP, "if false {"),
        answer("below 0", Wrong("estimate/below-zero"), steps, "(goal_row - row) + (goal_col - col)"),
        answer("cut off at 0", Wrong("estimate/zero-away-from-goal"), steps, "goal_row.saturating_sub(row) + goal_col.saturating_sub(col)"),
        answer("to the start", Wrong("estimate/steps-to-start"), "row_col(scout.goal())", "row_col(scout.start())"),
        answer("only rows", Wrong("estimate/only-rows"), " + col.abs_diff(goal_col)", ""),
        answer("crossed", Wrong("estimate/row-against-column"), "(goal_row, goal_col)", "(goal_col, goal_row)"),
        answer("differences that cancel", Wrong("estimate/signed-sum"), "row.abs_diff(goal_row) + col.abs_diff(goal_col)", "(row + col).abs_diff(goal_row + goal_col)"),
        answer("a row against its own column", Wrong("estimate/row-against-own-column"), "row.abs_diff(goal_row) + col.abs_diff(goal_col)", "row.abs_diff(col) + goal_row.abs_diff(goal_col)"),
        answer("a product", Wrong("estimate/product"), ") + col", ") * col"),
        answer("squares", Wrong("estimate/squares"), steps, "row.abs_diff(goal_row).pow(2) + col.abs_diff(goal_col).pow(2)"),
        answer("counts cells", Wrong("estimate/steps-plus-constant"), ") + col", ") + 1 + col"),
        answer("too high already", Wrong("estimate/steps-times-constant"), steps, "3 * (row.abs_diff(goal_row) + col.abs_diff(goal_col))"),
        answer("nothing", Wrong("estimate/always-zero"), steps, "0"),
        answer("still Dijkstra", Wrong("cheapest/orders-by-cost-alone"), total, "sum"),
        answer("the total second", Wrong("cheapest/orders-by-cost-alone"), entry, "(sum, total, next)").and("(_, cost, cell)", "(cost, _, cell)").and("(estimate(scout, start), 0,", "(0, 0,"),
        answer("greedy", Wrong("cheapest/orders-by-estimate-alone"), total, "estimate(scout, next)"),
        answer("the estimate in the cost", Wrong("cheapest/adds-estimate-to-cost"), STEP, "scout.cost(cell, next) + estimate(scout, next)").and(total, "sum"),
        answer("the total is stored", Wrong("cheapest/adds-estimate-to-cost"), "costs.insert(next, sum);", "costs.insert(next, sum + estimate(scout, next));").and(entry, "(total, total, next)"),
        answer("the total is taken for the cost", Wrong("cheapest/skips-neighbors-by-total"), entry, "(total, total, next)"),
        answer("the total in the cost's place", Wrong("cheapest/skips-neighbors-by-total"), entry, "(sum, total, next)"),
        answer("visit gets the total", Wrong("cheapest/visits-with-total"), "(_, cost, cell)", "(total, cost, cell)").and("visit(cell, cost)", "visit(cell, total)"),
        answer("the current cell's estimate", Wrong("cheapest/uses-current-cells-estimate"), total, "sum + estimate(scout, cell)"),
        answer("the cost before the step", Wrong("cheapest/orders-by-cost-before-step"), total, "cost + estimate(scout, next)"),
        answer("always the same estimate", Wrong("cheapest/ignores-given-estimate"), total, "sum + steps_left(scout, next)"),
        answer("goes on", Wrong("cheapest/goes-on-after-goal"), "if cell == goal {", "if false {"),
        answer("never lowers", Wrong("cheapest/keeps-first-cost"), " || sum < costs[&next]", ""),
        answer("the arrow stays", Wrong("cheapest/path-too-expensive"), ARROW, "came_from.entry(next).or_insert(cell);"),
        answer("not too high", Wrong("estimate/nowhere-higher"), "5 * ", ""),
        answer("higher by the same", Wrong("estimate/higher-by-constant"), "5 * ", "100 + "),
        answer("high, the wrong way around", Wrong("estimate/saves-nothing"), "5 * ", "100 - "),
        answer("a decimal factor", Broken, "5 * ", "1.5 * "),
    ]
}
