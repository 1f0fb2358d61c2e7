//! Answers to lessons 8 to 10 and 12.

use super::Verdict::{Broken, Remarked, Right, Wrong};
use super::{Answer, answer};

#[rustfmt::skip]
pub fn recursion() -> Vec<Answer> {
    let call = "carve(maze, dice, next);";
    let shuffle = "dice.shuffle(&mut neighbors);";
    vec![
        answer("one roll at a time", Right, "for next in neighbors {", "while !neighbors.is_empty() { let next = neighbors.remove(dice.below(neighbors.len()));")
            .and(shuffle, "").and("maze.carve(cell, next)", "maze.carve(next, cell)"),
        answer("hard-coded order", Wrong("carving/not-random carving/never-uses-dice"), shuffle, ""),
        answer("no base case", Wrong("carving/carves-twice depth-first/never-asks-if-visited"), "!maze.is_visited(next)", "true"),
        answer("asks too early", Wrong("carving/makes-loop carving/asks-too-early"), "!maze.is_visited(next)", "true")
            .and(shuffle, "dice.shuffle(&mut neighbors); neighbors.retain(|&next| !maze.is_visited(next));"),
        answer("never backtracks", Wrong("depth-first/leaves-after-carving"), call, "return carve(maze, dice, next);"),
        answer("arguments", Broken, call, "carve(next);"),
        answer("shared borrow", Broken, call, "carve(&maze, dice, next);"),
        answer("second borrow", Broken, call, "carve(&mut maze, dice, next);"),
        answer("from both sides", Right, "maze.carve(cell, next);", "maze.carve(cell, next); maze.carve(next, cell);"),
        answer("no recursion", Remarked("carving/no-recursion"), "for next in neighbors {",
            "let mut stack: Vec<_> = neighbors.into_iter().map(|next| (cell, next)).collect(); while let Some((cell, next)) = stack.pop() {")
            .and(call, "let mut more = maze.neighbors(next); dice.shuffle(&mut more); stack.extend(more.into_iter().map(|other| (next, other)));"),
        answer("marks too late", Wrong("depth-first/goes-on-before-carving"), "maze.carve(cell, next);", "").and(call, "carve(maze, dice, next); maze.carve(cell, next);"),
        answer("call outside the if", Wrong("depth-first/goes-on-into-visited"), call, "} { carve(maze, dice, next);"),
        answer("same cell", Wrong("depth-first/lists-old-cell-again"), call, "carve(maze, dice, cell);"),
        answer("returns at a visited one", Wrong("depth-first/leaves-at-visited"), "if !maze.is_visited(next) {", "if maze.is_visited(next) { return; } {"),
        answer("from the back, and returns at a visited one", Wrong("depth-first/leaves-at-visited"), "if !maze.is_visited(next) {", "if maze.is_visited(next) { return; } {")
            .and("in neighbors", "in neighbors.into_iter().rev()"),
        answer("base case at the top", Wrong("depth-first/asks-after-carving"), shuffle, "if maze.is_visited(cell) { return; } dice.shuffle(&mut neighbors);"),
        answer("stops at the goal", Wrong("depth-first/stops-at-goal"), shuffle, "if cell == maze.goal() { return; } dice.shuffle(&mut neighbors);"),
        answer("rolls with repeats", Wrong("depth-first/picks-with-repeats"), shuffle, "")
            .and("for next in neighbors {", "for _ in 0..4 { let next = neighbors[dice.below(neighbors.len())];"),
        answer("no room at all", Wrong("failure/stack-is-full depth-first/no-base-case"), "let mut neighbors", "if maze.cell_count() > maze.passages().len() { carve(maze, dice, cell); } let mut neighbors"),
    ]
}

#[rustfmt::skip]
pub fn stack() -> Vec<Answer> {
    let old_frame = "stack.push((cell, to_try));";
    let new_frame = "stack.push((next, shuffled(maze, dice, next)));";
    vec![
        answer("keeps only frames with work left", Right, old_frame, "if !to_try.is_empty() { stack.push((cell, to_try)); }"),
        answer("hard-coded room", Wrong("exam/other-maze carving/not-depth-first exam/hard-coded-size"), new_frame,
            "if maze.passages().len() < 120 { stack.push((next, shuffled(maze, dice, next))); }"),
        answer("still recursive", Wrong("failure/stack-is-full depth-first/too-deep-for-recursion"), "own_stack(by_recursion, with_stack)", "own_stack(by_recursion, by_recursion)"),
        answer("nothing to compare with", Wrong("carving/in-recursion panic/todo"), "by_recursion(maze, dice, next);", "todo!();"),
        answer("a queue", Wrong("depth-first/new-frame-at-bottom"), new_frame, "stack.insert(0, (next, shuffled(maze, dice, next)));"),
        answer("from the back", Wrong("carving/differs-from-recursion depth-first/tries-from-the-back"), "to_try.remove(0)", "to_try.pop().unwrap()"),
        answer("fresh lists", Wrong("endless/repeats depth-first/fresh-list-each-time"), old_frame, "stack.push((cell, shuffled(maze, dice, cell)));"),
        answer("pushed twice", Broken, new_frame, "stack.push((next, to_try));"),
        answer("frame not put back", Wrong("depth-first/tries-only-first"), old_frame, ""),
        answer("put back only if new", Wrong("depth-first/leaves-at-visited"), old_frame, "").and(new_frame, "stack.push((cell, to_try)); stack.push((next, shuffled(maze, dice, next)));"),
        answer("old frame on top", Wrong("depth-first/old-frame-on-top"), old_frame, "").and("stack.push((next, shuffled(maze, dice, next)));\n        }", "stack.push((next, shuffled(maze, dice, next))); } stack.push((cell, to_try));"),
        answer("as rustc advises", Wrong("endless/repeats depth-first/list-never-shrinks"), old_frame, "").and("let next = to_try", "stack.push((cell, to_try.clone())); let next = to_try"),
        answer("a done frame goes back", Wrong("endless/silent-after depth-first/silent-loop"), "continue;", "stack.push((cell, to_try)); continue;"),
        answer("break", Wrong("depth-first/leaves-after-carving"), "continue;", "break;"),
        answer("old frame at the bottom", Wrong("depth-first/old-frame-at-bottom"), old_frame, "stack.insert(0, (cell, to_try));"),
        answer("from the back, and a queue", Wrong("depth-first/new-frame-at-bottom"), "to_try.remove(0)", "to_try.pop().unwrap()")
            .and(new_frame, "stack.insert(0, (next, shuffled(maze, dice, next)));"),
        answer("an empty list is not noticed", Wrong("depth-first/index-beyond-list"), "to_try.is_empty()", "false"),
        answer("a limit", Wrong("depth-first/has-a-limit"), "if to_try.is_empty()", "if to_try.is_empty() || stack.len() > 5000"),
        answer("counts tries", Wrong("depth-first/ends-with-cells-waiting"), "let mut stack", "let mut tries = 0; let mut stack").and("let next =", "tries += 1; if tries == 120 { break; } let next ="),
        answer("pops twice", Wrong("depth-first/pops-twice"), "continue;", "stack.pop(); continue;"),
        answer("shuffles only the new", Wrong("carving/differs-from-recursion depth-first/shuffles-only-new"), new_frame,
            "let mut new = maze.neighbors(next); new.retain(|&other| !maze.is_visited(other)); dice.shuffle(&mut new); stack.push((next, new));"),
        answer("not shuffled", Wrong("carving/differs-from-recursion depth-first/too-few-shuffles"), "shuffled(maze, dice, next)", "maze.neighbors(next)"),
    ]
}

#[rustfmt::skip]
pub fn search() -> Vec<Answer> {
    vec![
        answer("whole maze, other order, drawn backward", Right, "if cell == goal {", "if false {")
            .and("in onward", "in onward.into_iter().rev()").and("in path {", "in path.iter().rev() {").and("\"red\"", "\"crimson\""),
        answer("hard-coded path", Wrong("path/crosses-wall"), "    path\n}",
            "let mut all: Vec<Cell> = came_from.into_keys().filter(|cell| cell.index() < 12 || cell.index() % 12 == 11).collect(); all.sort(); all }")
            .and("if cell == goal {", "if false {"),
        answer("a stack", Wrong("search/not-nearest-first search/uses-stack"), "pop_front", "pop_back"),
        answer("a stack, on a copy", Wrong("search/not-nearest-first search/uses-stack"), "pop_front", "pop_back").and("explorer.visit(", "explorer.clone().visit("),
        answer("backward", Wrong("path/backward"), "path.reverse();", ""),
        answer("black", Wrong("red-line/wrong-color"), "monty.pencolor(\"red\");", ""),
        answer("nothing is marked", Wrong("search/visits-twice search/never-marks"), "came_from.contains_key(&next)", "false"),
        answer("nothing joins the queue", Wrong("search/neighbors-never-leave-queue"), "queue.push_back(next);", ""),
        answer("no way back", Wrong("path/only-goal"), "while cell != start", "while false"),
        answer("two cells at a time", Wrong("red-line/every-other-step-missing"), "for &cell in path {", "for (place, &cell) in path.iter().enumerate() { if place % 2 == 0 { monty.penup(); }"),
        answer("an endless way back", Wrong("path/endless-at-one-cell"), "cell = came_from[&cell];", "std::hint::black_box(came_from[&cell]); continue;"),
        answer("no &", Broken, "came_from[&cell]", "came_from[cell]"),
        answer("no mut", Broken, "let mut cell", "let cell"),
        answer("a glow and a ring", Right, "monty.pencolor(\"red\");", "monty.pencolor(\"gold\"); for &cell in path { let (x, y) = maze.center(cell); monty.goto(x, y); monty.pendown(); }
            monty.circle(9); monty.penup(); monty.pencolor(\"red\");"),
        answer("key and value", Wrong("search/swaps-key-and-value"), "insert(next, cell)", "insert(cell, next)"),
        answer("marks too late", Wrong("search/marks-too-late"), "let onward", "seen.push(cell); let onward").and("let mut queue", "let mut seen = Vec::new(); let mut queue")
            .and("came_from.contains_key(&next)", "seen.contains(&next)"),
        answer("break", Wrong("search/breaks-at-seen-neighbor"), "continue;", "break;"),
        answer("the start is not marked", Wrong("search/start-not-marked"), "HashMap::from([(start, start)])", "HashMap::new()"),
        answer("one new neighbor", Wrong("search/queues-one-new-neighbor"), "queue.push_back(next);", "queue.push_back(next); break;"),
        answer("a stack that skips visited cells", Wrong("search/uses-stack"), "pop_front", "pop_back").and("let mut queue", "let mut seen = Vec::new(); let mut queue")
            .and("let onward", "if seen.contains(&cell) { continue; } seen.push(cell); let onward").and("came_from.contains_key(&next)", "seen.contains(&next)"),
        answer("overwritten", Wrong("path/endless-cycle path/came-from-overwritten"), "continue;", "came_from.insert(next, cell); continue;"),
        answer("one behind", Wrong("path/goal-twice-and-no-start"), "path.push(cell);", "").and("cell = came_from[&cell];", "path.push(cell); cell = came_from[&cell];"),
        answer("a silent way back", Wrong("path/endless-without-lookups"), "cell = came_from[&cell];", "cell = std::hint::black_box(cell); continue;"),
        answer("past the start", Wrong("panic/missing-key path/goes-past-start"), "while cell != start", "came_from.remove(&start); while path.len() < 999"),
        answer("pen down first", Wrong("red-line/extra-line red-line/pen-down-from-origin"), "monty.penup();", ""),
        answer("back through the posts", Wrong("red-line/extra-line"), "monty.pendown();", "monty.pendown(); if cell == maze.goal() { monty.goto(-x, -y); }"),
        answer("a gap", Wrong("red-line/incomplete red-line/pen-is-up"), "monty.pendown();", "monty.pendown(); if cell.index() % 5 == 4 { monty.penup(); }"),
        answer("red too late", Wrong("red-line/wrong-color red-line/red-too-late"), "monty.pencolor(\"red\");", "").and("monty.pendown();", "monty.pendown(); if cell == maze.goal() { monty.pencolor(\"red\"); }"),
    ]
}

#[rustfmt::skip]
pub fn invent() -> Vec<Answer> {
    let start = "let mut active = vec![maze.start()];";
    let choice = "choices[dice.below(choices.len())]";
    vec![
        answer("up or right", Remarked("carving/binary-tree"), start, "for cell in maze.cells() {
            let onward: Vec<_> = maze.neighbors(cell).into_iter().filter(|next| next.index() > cell.index()).collect();
            if !onward.is_empty() { maze.carve(cell, onward[dice.below(onward.len())]); }
        } let mut active = Vec::new();"),
        answer("hard-coded choices", Wrong("carving/not-random"), "dice.below(4) == 0", "false").and(choice, "choices[0]"),
        answer("any neighbor", Wrong("carving/makes-loop"), "!maze.is_visited(next)", "!maze.open_neighbors(cell).contains(&next)"),
        answer("stops at a dead end", Wrong("builder/stops-too-soon"), "active.remove(place);", "return;"),
        answer("never done", Wrong("builder/misses-the-finish"), "active.remove(place);", ""),
        answer("empty list", Wrong("carving/nothing-to-choose-from builder/picks-from-empty-list"), "choices.is_empty()", "false"),
        answer("through a corner", Wrong("builder/carves-to-non-neighbor"), start, "maze.carve(maze.cell(0, 0), maze.cell(1, 1)); let mut active = vec![maze.start()];"),
        answer("two roots", Wrong("builder/never-joins-pieces"), "vec![maze.start()];", "vec![maze.start(), maze.goal()]; for cell in active.clone() { let next = maze.neighbors(cell)[0]; maze.carve(cell, next); active.push(next); }"),
        answer("as with randint", Wrong("builder/limit-is-one-too-low"), "dice.below(choices.len())", "dice.below(choices.len() - 1)"),
        answer("visited for connected", Wrong("builder/never-joins-pieces"), start, "for cell in maze.cells() { let all = maze.neighbors(cell);
            let next = all[dice.below(all.len())]; if !maze.is_visited(next) { maze.carve(cell, next); } } let mut active = Vec::new();"),
        answer("any of four", Wrong("builder/chooses-opposite-ways"), start, "for cell in maze.cells() { let all = maze.neighbors(cell);
            maze.carve(cell, all[dice.below(all.len())]); } let mut active = Vec::new();"),
        answer("nothing at the edge", Wrong("builder/edge-cells-open-nothing"), start, "for cell in maze.cells() { let (row, col) = maze.row_col(cell);
            let (row, col) = if dice.below(2) == 0 { (row + 1, col) } else { (row, col + 1) };
            if row < maze.rows() && col < maze.cols() { maze.carve(cell, maze.cell(row, col)); } } let mut active = Vec::new();"),
        answer("a run outlives its row", Wrong("carving/with-seed builder/cell-left-over-from-row"), start, "let mut run = Vec::new(); for cell in maze.cells() {
            let ((row, col), close) = (maze.row_col(cell), dice.below(2) == 0); let (is_top, is_last) = (row + 1 == maze.rows(), col + 1 == maze.cols());
            run.push((row, col));
            if !is_top && (close || is_last) { let (row, col) = run[dice.below(run.len())]; maze.carve(maze.cell(row, col), maze.cell(row + 1, col)); }
            else if !is_last { maze.carve(cell, maze.cell(row, col + 1)); }
            if close { run.clear(); } } let mut active = Vec::new();"),
        answer("asks too early", Wrong("carving/asks-too-early"), start, "let mut walls = vec![(maze.start(), maze.neighbors(maze.start())[0])];
            while !walls.is_empty() { let (from, to) = walls.remove(dice.below(walls.len())); maze.carve(from, to);
            for next in maze.neighbors(to) { if !maze.is_visited(next) { walls.push((to, next)); } } } let mut active = Vec::new();"),
    ]
}
