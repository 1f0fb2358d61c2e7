//! What students might hand in. Each answer is the lesson's solution with a few changes.

use Verdict::{Broken, Right, Wrong};

pub enum Verdict {
    Right,
    /// With words that the message must have.
    Wrong(&'static str),
    Broken,
}

pub struct Answer {
    pub name: &'static str,
    pub verdict: Verdict,
    changes: Vec<(&'static str, &'static str)>,
}

impl Answer {
    pub fn made_from(&self, solution: &str) -> String {
        self.changes.iter().fold(solution.into(), |program, (old, new)| {
            assert!(program.contains(old), "{}: the solution has no {old:?}", self.name);
            program.replacen(old, new, 1)
        })
    }

    fn and(mut self, old: &'static str, new: &'static str) -> Answer {
        self.changes.push((old, new));
        self
    }
}

fn answer(name: &'static str, verdict: Verdict, old: &'static str, new: &'static str) -> Answer {
    Answer { name, verdict, changes: vec![(old, new)] }
}

pub fn all() -> [Vec<Answer>; 12] {
    [
        turtle(),
        seed(),
        larger(),
        grid(),
        walls(),
        bugs(),
        doors(),
        recursion(),
        stack(),
        search(),
        graph(),
        invent(),
    ]
}

#[rustfmt::skip]
fn turtle() -> Vec<Answer> {
    let square = "monty.goto(100, 0);\n    monty.goto(100, 100);\n    monty.goto(0, 100);\n    monty.goto(0, 0);";
    vec![
        answer("clockwise, by turns", Right, square, "monty.left(90); for _ in 0..4 { monty.forward(100); monty.right(90); }"),
        answer("pen down", Wrong("from (0, 0) to (50, 50) is no wall"), "monty.penup();", ""),
        answer("endless walk", Wrong("more than 5,000,000 steps"), "monty.penup();", "loop { monty.forward(1); monty.left(1); }"),
        answer("endless loop that draws nothing", Wrong("a loop that never ends"), "monty.penup();", "loop {}"),
        answer("endless printing", Wrong("a loop that never ends"), "monty.penup();", "loop { println!(\"here\"); }"),
        answer("real stack overflow", Wrong("calls itself without end"), "monty.penup();",
            "fn deep(n: u64) -> u64 { std::hint::black_box(deep(n + 1)) + 1 } monty.forward(deep(0));"),
        answer("not a number", Wrong("line 19"), "goto(50, 50)", "goto(0.0 / 0.0, 50)"),
        answer("color", Wrong("forestgreen"), "forestgreen", "forestgren"),
        answer("a second dot", Wrong("still a dot at (150, 50)"), "monty.goto(50, 50);", "monty.goto(150, 50); monty.dot(30, \"red\"); monty.goto(50, 50);"),
        answer("Python's comment", Broken, "monty.penup();", "# pen up"),
        answer("semicolon", Broken, "monty.penup();", "monty.penup()"),
        answer("name", Broken, "monty.goto", "monty.go_to"),
    ]
}

fn seed() -> Vec<Answer> {
    vec![
        answer("as text", Right, "u64 = 7", "&str = \"7\""),
        answer("quotes", Broken, "= 7", "= \"7\""),
        answer("negative", Broken, "= 7", "= -7"),
    ]
}

fn larger() -> Vec<Answer> {
    vec![
        answer("swapped", Wrong("columns is 16"), "new(COLS, ROWS)", "new(ROWS, COLS)"),
        answer("no columns", Wrong("line 11"), "= 20", "= 0"),
        answer("whole cell", Broken, "18.0", "18"),
        answer("decimal columns", Broken, "= 20", "= 20.0"),
    ]
}

#[rustfmt::skip]
fn grid() -> Vec<Answer> {
    vec![
        answer("by filtering", Right, "    found\n",
            "(0..rows).flat_map(|r| (0..cols).map(move |c| (r, c))).filter(|&(r, c)| r.abs_diff(row) + c.abs_diff(col) == 1).collect()")
            .and("push((from, to))", "insert(0, (to, from))"),
        answer("hard-coded size", Wrong("On another maze (3×3"), "row + 1 < rows", "row + 1 < 10"),
        answer("row - 1 at row 0", Wrong("A usize cannot go below 0"), "row > 0", "row - 1 >= 0"),
        answer("rows and columns swapped", Wrong("has 12 lists of 10"), "cols]; rows]", "rows]; cols]"),
        answer("index swapped", Wrong("A list of length n"), "[from_row][from_col] = true", "[from_row][from_col + 12] = true"),
        answer("wall not noted", Wrong("removed lacks the wall"), "notebook.removed.push((from, to));", ""),
        answer("brackets", Broken, "push((from, to))", "push(from, to)"),
    ]
}

#[rustfmt::skip]
fn walls() -> Vec<Answer> {
    vec![
        answer("each wall once, backward, in halves", Right, "if maze.has_wall(row, col, Side::Bottom)", "if row == 0")
            .and("if maze.has_wall(row, col, Side::Left)", "if col == 0")
            .and("monty.goto(x1, y1);", "monty.goto(x2, y2);")
            .and("monty.pendown();\n    monty.goto(x2, y2);", "monty.pendown(); monty.goto((x1 + x2) / 2.0, (y1 + y2) / 2.0); monty.goto(x1, y1);"),
        answer("hard-coded size", Wrong("On another maze"), "0..maze.rows()", "0..10").and("0..maze.cols()", "0..12"),
        answer("left and right swapped", Wrong("A wall blocks the passage"), "Side::Left", "Side::Right"),
        answer("no penup", Wrong("Was the pen down on the way?"), "monty.penup();", ""),
        answer("white on white", Wrong("No wall is drawn yet"), "navy", "white"),
        answer("whole number", Broken, "x + size", "x + 25"),
        answer("small letter", Broken, "Side::Left", "Side::left"),
        answer("brace", Broken, "    }\n    draw_dot", "    draw_dot"),
    ]
}

#[rustfmt::skip]
fn bugs() -> Vec<Answer> {
    let both_cells = "to == cell && direction(to, from) == side";
    vec![
        answer("north mended in the drawing", Right, "to_row > from_row", "from_row > to_row").and("to_row < from_row", "from_row < to_row")
            .and("(row, col), \"north\"", "(row, col), SOUTH").and("(row, col), \"south\"", "(row, col), \"north\"").and("SOUTH", "\"south\""),
        answer("hard-coded dot", Wrong("On another maze"), "maze.center(maze.goal())", "(137.5, 112.5)"),
        answer("from one cell only", Wrong("A wall blocks the passage"), both_cells, "false"),
        answer("second cell, same direction", Wrong("is missing"), "direction(to, from)", "direction(from, to)"),
        answer("pen still down", Wrong("Was the pen down on the way?"), "monty.penup();\n    monty.goto(x, y);", "monty.goto(x, y);"),
        answer("one equals sign", Broken, both_cells, "cell = to"),
        answer("no quotes", Broken, "(row, col), \"north\"", "(row, col), north"),
    ]
}

#[rustfmt::skip]
fn doors() -> Vec<Answer> {
    vec![
        answer("at the sides", Right, " && !is_exit", "").and(" && !is_entrance", "")
            .and("Side::Left)", "Side::Left) && !is_entrance").and("Side::Right)", "Side::Right) && !is_exit"),
        answer("hard-coded exit", Wrong("On another maze (5×4, seed 1): There is no exit yet"), "maze.rows() - 1", "9"),
        answer("off by one", Wrong("There is no exit yet"), "maze.cols() - 1", "maze.cols()"),
        answer("whole bottom open, and no exit", Wrong("at the bottom of (0, 1) is missing"), "row == 0 && col == 0", "row == 0").and("maze.rows() - 1", "99"),
        answer("whole bottom open", Wrong("at the bottom of (0, 1) is missing"), "row == 0 && col == 0", "row == 0"),
        answer("Python's and", Broken, "0 && col", "0 and col"),
        answer("brackets", Broken, "maze.rows() - 1", "maze.rows - 1"),
    ]
}

#[rustfmt::skip]
fn recursion() -> Vec<Answer> {
    let (call, shuffle) = ("carve(maze, dice, next);", "dice.shuffle(&mut neighbors);");
    vec![
        answer("one roll at a time", Right, "for next in neighbors {", "while !neighbors.is_empty() { let next = neighbors.remove(dice.below(neighbors.len()));")
            .and(shuffle, "").and("maze.carve(cell, next)", "maze.carve(next, cell)"),
        answer("hard-coded order", Wrong("every seed gives the same one"), shuffle, ""),
        answer("no base case", Wrong("Is its base case missing"), "!maze.is_visited(next)", "true"),
        answer("asks too early", Wrong("makes a loop"), "!maze.is_visited(next)", "true")
            .and(shuffle, "dice.shuffle(&mut neighbors); neighbors.retain(|&next| !maze.is_visited(next));"),
        answer("never backtracks", Wrong("can be reached"), call, "return carve(maze, dice, next);"),
        answer("arguments", Broken, call, "carve(next);"),
        answer("shared borrow", Broken, call, "carve(&maze, dice, next);"),
        answer("second borrow", Broken, call, "carve(&mut maze, dice, next);"),
    ]
}

#[rustfmt::skip]
fn stack() -> Vec<Answer> {
    let (old_frame, new_frame) = ("stack.push((cell, to_try));", "stack.push((next, shuffled(maze, dice, next)));");
    vec![
        answer("keeps only frames with work left", Right, old_frame, "if !to_try.is_empty() { stack.push((cell, to_try)); }"),
        answer("hard-coded room", Wrong("On another maze (16×16"), new_frame,
            "if maze.passages().len() < 120 { stack.push((next, shuffled(maze, dice, next))); }"),
        answer("still recursive", Wrong("400×400"), "own_stack(by_recursion, with_stack)", "own_stack(by_recursion, by_recursion)"),
        answer("nothing to compare with", Wrong("In by_recursion: "), "by_recursion(maze, dice, next);", "todo!();"),
        answer("a queue", Wrong("That is not depth-first"), new_frame, "stack.insert(0, (next, shuffled(maze, dice, next)));"),
        answer("from the back", Wrong("not the same maze"), "to_try.remove(0)", "to_try.pop().unwrap()"),
        answer("fresh lists", Wrong("a loop that never ends"), old_frame, "stack.push((cell, shuffled(maze, dice, cell)));"),
        answer("pushed twice", Broken, new_frame, "stack.push((next, to_try));"),
    ]
}

#[rustfmt::skip]
fn search() -> Vec<Answer> {
    vec![
        answer("whole maze, other order, drawn backward", Right, "if cell == goal {", "if false {")
            .and("in onward", "in onward.into_iter().rev()").and("in path {", "in path.iter().rev() {").and("\"red\"", "\"crimson\""),
        answer("hard-coded path", Wrong("Your path crosses the wall between"), "    path\n}",
            "let mut all: Vec<Cell> = came_from.into_keys().filter(|cell| cell.index() < 12 || cell.index() % 12 == 11).collect(); all.sort(); all }")
            .and("if cell == goal {", "if false {"),
        answer("a stack", Wrong("That is a path, but the cells were not visited nearest first"), "pop_front", "pop_back"),
        answer("a stack, on a copy", Wrong("not visited nearest first"), "pop_front", "pop_back").and("explorer.visit(", "explorer.clone().visit("),
        answer("backward", Wrong("runs backward"), "path.reverse();", ""),
        answer("black", Wrong("it is not red"), "monty.pencolor(\"red\");", ""),
        answer("nothing is marked", Wrong("is visited twice"), "came_from.contains_key(&next)", "false"),
        answer("nothing joins the queue", Wrong("line 35"), "queue.push_back(next);", ""),
        answer("no way back", Wrong("The search finds the goal. Now follow"), "while cell != start", "while false"),
        answer("an endless way back", Wrong("still running"), "cell = came_from[&cell];", "std::hint::black_box(came_from[&cell]); continue;"),
        answer("no &", Broken, "came_from[&cell]", "came_from[cell]"),
        answer("no mut", Broken, "let mut cell", "let cell"),
    ]
}

#[rustfmt::skip]
fn graph() -> Vec<Answer> {
    let passages = "for (a, b) in maze.passages() {";
    vec![
        answer("circles, and each edge twice, on rings", Right, "monty.dot(15, color);", "monty.goto(x, y - 6.0); monty.setheading(0); monty.pendown(); monty.circle(6);")
            .and("draw_edge(monty, maze, a, b);", "draw_edge(monty, maze, b, a); draw_edge(monty, maze, a, b);").and("Lab::new(8, 6)", "Lab::round(5)"),
        answer("hard-coded count", Wrong("has no line"), passages, "for (a, b) in maze.passages().into_iter().take(47) {")
            .and("Lab::new(8, 6)", "Lab::new(8, 7)"),
        answer("squares only", Wrong("On another maze (4 rings"), "let (x, y) = maze.center(cell);",
            "let (row, col) = maze.row_col(cell); let (x, y) = maze.center(maze.cell(row, col));"),
        answer("the whole grid", Wrong("where a wall stands"), passages, "for a in maze.cells() { for b in maze.neighbors(a) {")
            .and("draw_edge(monty, maze, a, b);", "draw_edge(monty, maze, a, b); }"),
        answer("a pair", Broken, passages, "for a in maze.passages() { let b = maze.start();"),
    ]
}

#[rustfmt::skip]
fn invent() -> Vec<Answer> {
    let (start, choice) = ("let mut active = vec![maze.start()];", "choices[dice.below(choices.len())]");
    vec![
        answer("up or right", Right, start, "for cell in maze.cells() {
            let onward: Vec<_> = maze.neighbors(cell).into_iter().filter(|next| next.index() > cell.index()).collect();
            if !onward.is_empty() { maze.carve(cell, onward[dice.below(onward.len())]); }
        } let mut active = Vec::new();"),
        answer("hard-coded choices", Wrong("every seed gives the same one"), "dice.below(4) == 0", "false").and(choice, "choices[0]"),
        answer("any neighbor", Wrong("makes a loop"), "!maze.is_visited(next)", "!maze.open_neighbors(cell).contains(&next)"),
        answer("stops at a dead end", Wrong("can be reached"), "active.remove(place);", "return;"),
        answer("never done", Wrong("a loop that never ends"), "active.remove(place);", ""),
        answer("empty list", Wrong("nothing to choose from"), "choices.is_empty()", "false"),
        answer("through a corner", Wrong("Cannot carve"), start, "maze.carve(maze.cell(0, 0), maze.cell(1, 1)); let mut active = vec![maze.start()];"),
    ]
}
