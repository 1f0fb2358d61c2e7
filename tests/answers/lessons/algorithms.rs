//! Lessons 8 to 10 and 12.

use super::Verdict::{Broken, Remarked, Right, Wrong};
use super::{Answer, answer};

#[rustfmt::skip]
pub fn recursion() -> Vec<Answer> {
    let (call, shuffle) = ("carve(maze, dice, next);", "dice.shuffle(&mut neighbors);");
    vec![
        answer("one roll at a time", Right, "for next in neighbors {", "while !neighbors.is_empty() { let next = neighbors.remove(dice.below(neighbors.len()));")
            .and(shuffle, "").and("maze.carve(cell, next)", "maze.carve(next, cell)"),
        answer("hard-coded order", Wrong("every seed gives the same one"), shuffle, ""),
        answer("no base case", Wrong("maze.is_visited is not asked before this carve"), "!maze.is_visited(next)", "true"),
        answer("asks too early", Wrong("too early: it was new then"), "!maze.is_visited(next)", "true")
            .and(shuffle, "dice.shuffle(&mut neighbors); neighbors.retain(|&next| !maze.is_visited(next));"),
        answer("never backtracks", Wrong("Does a return or a break follow the call?"), call, "return carve(maze, dice, next);"),
        answer("arguments", Broken, call, "carve(next);"),
        answer("shared borrow", Broken, call, "carve(&maze, dice, next);"),
        answer("second borrow", Broken, call, "carve(&mut maze, dice, next);"),
        answer("from both sides", Right, "maze.carve(cell, next);", "maze.carve(cell, next); maze.carve(next, cell);"),
        answer("no recursion", Remarked("It does not seem to call itself"), "for next in neighbors {",
            "let mut stack: Vec<_> = neighbors.into_iter().map(|next| (cell, next)).collect(); while let Some((cell, next)) = stack.pop() {")
            .and(call, "let mut more = maze.neighbors(next); dice.shuffle(&mut more); stack.extend(more.into_iter().map(|other| (next, other)));"),
        answer("marks too late", Wrong("before any wall is carved to it"), "maze.carve(cell, next);", "").and(call, "carve(maze, dice, next); maze.carve(cell, next);"),
        answer("call outside the if", Wrong("The call belongs inside the if"), call, "} { carve(maze, dice, next);"),
        answer("same cell", Wrong("Which cell does the call hand on?"), call, "carve(maze, dice, cell);"),
        answer("returns at a visited one", Wrong("At the first neighbor that is visited"), "if !maze.is_visited(next) {", "if maze.is_visited(next) { return; } {"),
        answer("base case at the top", Wrong("just after maze.carve has marked it"), shuffle, "if maze.is_visited(cell) { return; } dice.shuffle(&mut neighbors);"),
        answer("stops at the goal", Wrong("It stops at the goal"), shuffle, "if cell == maze.goal() { return; } dice.shuffle(&mut neighbors);"),
        answer("rolls with repeats", Wrong("may get one twice and another never"), shuffle, "")
            .and("for next in neighbors {", "for _ in 0..4 { let next = neighbors[dice.below(neighbors.len())];"),
        answer("no room at all", Wrong("The call stack is full"), "let mut neighbors", "if maze.cell_count() > maze.passages().len() { carve(maze, dice, cell); } let mut neighbors"),
    ]
}

#[rustfmt::skip]
pub fn stack() -> Vec<Answer> {
    let (old_frame, new_frame) = ("stack.push((cell, to_try));", "stack.push((next, shuffled(maze, dice, next)));");
    vec![
        answer("keeps only frames with work left", Right, old_frame, "if !to_try.is_empty() { stack.push((cell, to_try)); }"),
        answer("hard-coded room", Wrong("On another maze (16×16"), new_frame,
            "if maze.passages().len() < 120 { stack.push((next, shuffled(maze, dice, next))); }"),
        answer("still recursive", Wrong("400×400"), "own_stack(by_recursion, with_stack)", "own_stack(by_recursion, by_recursion)"),
        answer("nothing to compare with", Wrong("In by_recursion: "), "by_recursion(maze, dice, next);", "todo!();"),
        answer("a queue", Wrong("waits there as in a queue"), new_frame, "stack.insert(0, (next, shuffled(maze, dice, next)));"),
        answer("from the back", Wrong("tried from the back of its list"), "to_try.remove(0)", "to_try.pop().unwrap()"),
        answer("fresh lists", Wrong("A frame gets a fresh list each time"), old_frame, "stack.push((cell, shuffled(maze, dice, cell)));"),
        answer("pushed twice", Broken, new_frame, "stack.push((next, to_try));"),
        answer("frame not put back", Wrong("its frame is not put back"), old_frame, ""),
        answer("put back only if new", Wrong("a cell's frame is lost"), old_frame, "").and(new_frame, "stack.push((cell, to_try)); stack.push((next, shuffled(maze, dice, next)));"),
        answer("old frame on top", Wrong("Look at the order of the two pushes"), old_frame, "").and("stack.push((next, shuffled(maze, dice, next)));\n        }", "stack.push((next, shuffled(maze, dice, next))); } stack.push((cell, to_try));"),
        answer("as rustc advises", Wrong("not out of a copy made by clone?"), old_frame, "").and("let next = to_try", "stack.push((cell, to_try.clone())); let next = to_try"),
        answer("a done frame goes back", Wrong("One that is done must stay off"), "continue;", "stack.push((cell, to_try)); continue;"),
        answer("break", Wrong("end only its round, and not the loop?"), "continue;", "break;"),
        answer("old frame at the bottom", Wrong("backtracks to the oldest cell"), old_frame, "stack.insert(0, (cell, to_try));"),
        answer("a limit", Wrong("It is right on smaller mazes"), "if to_try.is_empty()", "if to_try.is_empty() || stack.len() > 5000"),
        answer("counts tries", Wrong("does it count the right thing?"), "let mut stack", "let mut tries = 0; let mut stack").and("let next =", "tries += 1; if tries == 120 { break; } let next ="),
        answer("pops twice", Wrong("count the pops"), "continue;", "stack.pop(); continue;"),
        answer("shuffles only the new", Wrong("The recursion shuffles them all"), new_frame,
            "let mut new = maze.neighbors(next); new.retain(|&other| !maze.is_visited(other)); dice.shuffle(&mut new); stack.push((next, new));"),
        answer("not shuffled", Wrong("a list that is not shuffled"), "shuffled(maze, dice, next)", "maze.neighbors(next)"),
    ]
}

#[rustfmt::skip]
pub fn search() -> Vec<Answer> {
    vec![
        answer("whole maze, other order, drawn backward", Right, "if cell == goal {", "if false {")
            .and("in onward", "in onward.into_iter().rev()").and("in path {", "in path.iter().rev() {").and("\"red\"", "\"crimson\""),
        answer("hard-coded path", Wrong("Your path crosses the wall between"), "    path\n}",
            "let mut all: Vec<Cell> = came_from.into_keys().filter(|cell| cell.index() < 12 || cell.index() % 12 == 11).collect(); all.sort(); all }")
            .and("if cell == goal {", "if false {"),
        answer("a stack", Wrong("its queue works as a stack"), "pop_front", "pop_back"),
        answer("a stack, on a copy", Wrong("not visited nearest first"), "pop_front", "pop_back").and("explorer.visit(", "explorer.clone().visit("),
        answer("backward", Wrong("runs backward"), "path.reverse();", ""),
        answer("black", Wrong("The path is black, and not red"), "monty.pencolor(\"red\");", ""),
        answer("nothing is marked", Wrong("is visited twice"), "came_from.contains_key(&next)", "false"),
        answer("nothing joins the queue", Wrong("never come out of the queue"), "queue.push_back(next);", ""),
        answer("no way back", Wrong("the path holds no other cell"), "while cell != start", "while false"),
        answer("two cells at a time", Wrong("Every other step"), "for &cell in path {", "for (place, &cell) in path.iter().enumerate() { if place % 2 == 0 { monty.penup(); }"),
        answer("an endless way back", Wrong("it looks up (9, 11) over and over"), "cell = came_from[&cell];", "std::hint::black_box(came_from[&cell]); continue;"),
        answer("no &", Broken, "came_from[&cell]", "came_from[cell]"),
        answer("no mut", Broken, "let mut cell", "let cell"),
        answer("a glow and a ring", Right, "monty.pencolor(\"red\");", "monty.pencolor(\"gold\"); for &cell in path { let (x, y) = maze.center(cell); monty.goto(x, y); monty.pendown(); }
            monty.circle(9); monty.penup(); monty.pencolor(\"red\");"),
        answer("key and value", Wrong("Key and value have changed places"), "insert(next, cell)", "insert(cell, next)"),
        answer("marks too late", Wrong("so it is marked too late"), "let onward", "seen.push(cell); let onward").and("let mut queue", "let mut seen = Vec::new(); let mut queue")
            .and("came_from.contains_key(&next)", "seen.contains(&next)"),
        answer("break", Wrong("break ends the loop"), "continue;", "break;"),
        answer("overwritten", Wrong("it must keep the first way to each"), "continue;", "came_from.insert(next, cell); continue;"),
        answer("one behind", Wrong("so it is always one behind"), "path.push(cell);", "").and("cell = came_from[&cell];", "path.push(cell); cell = came_from[&cell];"),
        answer("a silent way back", Wrong("it goes round a loop without coming to the start"), "cell = came_from[&cell];", "cell = std::hint::black_box(cell); continue;"),
        answer("past the start", Wrong("no entry found for key"), "while cell != start", "came_from.remove(&start); while path.len() < 999"),
        answer("pen down first", Wrong("The turtle starts at (0, 0)"), "monty.penup();", ""),
        answer("back through the posts", Wrong("is no part of the path"), "monty.pendown();", "monty.pendown(); if cell == maze.goal() { monty.goto(-x, -y); }"),
        answer("a gap", Wrong("with its pen up, since line"), "monty.pendown();", "monty.pendown(); if cell.index() % 5 == 4 { monty.penup(); }"),
        answer("red too late", Wrong("takes the red pen too late"), "monty.pencolor(\"red\");", "").and("monty.pendown();", "monty.pendown(); if cell == maze.goal() { monty.pencolor(\"red\"); }"),
    ]
}

#[rustfmt::skip]
pub fn invent() -> Vec<Answer> {
    let (start, choice) = ("let mut active = vec![maze.start()];", "choices[dice.below(choices.len())]");
    vec![
        answer("up or right", Remarked("That is the binary tree"), start, "for cell in maze.cells() {
            let onward: Vec<_> = maze.neighbors(cell).into_iter().filter(|next| next.index() > cell.index()).collect();
            if !onward.is_empty() { maze.carve(cell, onward[dice.below(onward.len())]); }
        } let mut active = Vec::new();"),
        answer("hard-coded choices", Wrong("every seed gives the same one"), "dice.below(4) == 0", "false").and(choice, "choices[0]"),
        answer("any neighbor", Wrong("makes a loop"), "!maze.is_visited(next)", "!maze.open_neighbors(cell).contains(&next)"),
        answer("stops at a dead end", Wrong("or does the loop end too soon?"), "active.remove(place);", "return;"),
        answer("never done", Wrong("The maze is finished by then"), "active.remove(place);", ""),
        answer("empty list", Wrong("dice.below(0) has nothing to choose from. Here the list is empty"), "choices.is_empty()", "false"),
        answer("through a corner", Wrong("Cannot carve"), start, "maze.carve(maze.cell(0, 0), maze.cell(1, 1)); let mut active = vec![maze.start()];"),
        answer("two roots", Wrong("Does it begin in more than one place?"), "vec![maze.start()];", "vec![maze.start(), maze.goal()]; for cell in active.clone() { let next = maze.neighbors(cell)[0]; maze.carve(cell, next); active.push(next); }"),
        answer("as with randint", Wrong("1 is taken from its length"), "dice.below(choices.len())", "dice.below(choices.len() - 1)"),
        answer("visited for connected", Wrong("need not be connected to the rest"), start, "for cell in maze.cells() { let all = maze.neighbors(cell);
            let next = all[dice.below(all.len())]; if !maze.is_visited(next) { maze.carve(cell, next); } } let mut active = Vec::new();"),
        answer("any of four", Wrong("Cells choose among opposite ways"), start, "for cell in maze.cells() { let all = maze.neighbors(cell);
            maze.carve(cell, all[dice.below(all.len())]); } let mut active = Vec::new();"),
        answer("nothing at the edge", Wrong("when its choice would lead out of the grid?"), start, "for cell in maze.cells() { let (row, col) = maze.row_col(cell);
            let (row, col) = if dice.below(2) == 0 { (row + 1, col) } else { (row, col + 1) };
            if row < maze.rows() && col < maze.cols() { maze.carve(cell, maze.cell(row, col)); } } let mut active = Vec::new();"),
        answer("a run outlives its row", Wrong("left over in a list"), start, "let mut run = Vec::new(); for cell in maze.cells() {
            let ((row, col), close) = (maze.row_col(cell), dice.below(2) == 0); let (is_top, is_last) = (row + 1 == maze.rows(), col + 1 == maze.cols());
            run.push((row, col));
            if !is_top && (close || is_last) { let (row, col) = run[dice.below(run.len())]; maze.carve(maze.cell(row, col), maze.cell(row + 1, col)); }
            else if !is_last { maze.carve(cell, maze.cell(row, col + 1)); }
            if close { run.clear(); } } let mut active = Vec::new();"),
        answer("asks too early", Wrong("too early: it was new then"), start, "let mut walls = vec![(maze.start(), maze.neighbors(maze.start())[0])];
            while !walls.is_empty() { let (from, to) = walls.remove(dice.below(walls.len())); maze.carve(from, to);
            for next in maze.neighbors(to) { if !maze.is_visited(next) { walls.push((to, next)); } } } let mut active = Vec::new();"),
    ]
}
