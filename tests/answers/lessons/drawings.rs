//! Lessons 1 to 7 and 11.

use super::Verdict::{Broken, Remarked, Right, Wrong};
use super::{Answer, answer};

#[rustfmt::skip]
pub fn turtle() -> Vec<Answer> {
    let square = "monty.goto(100, 0);\n    monty.goto(100, 100);\n    monty.goto(0, 100);\n    monty.goto(0, 0);";
    vec![
        answer("clockwise, by turns", Right, square, "monty.left(90); for _ in 0..4 { monty.forward(100); monty.right(90); }"),
        answer("pen down", Wrong("Line 19: The line from (0, 0) to (50, 50) is drawn because the pen is still down"), "monty.penup();", ""),
        answer("endless walk", Wrong("the turtle obeys line 18 over and over"), "monty.penup();", "loop { monty.forward(1); monty.left(1); }"),
        answer("endless loop that draws nothing", Wrong("a loop in which the turtle stands still"), "monty.penup();", "loop {}"),
        answer("a nap", Right, "monty.penup();", "std::thread::sleep(std::time::Duration::from_secs(3)); monty.penup();"),
        answer("endless printing", Wrong("never ends"), "monty.penup();", "loop { println!(\"here\"); }"),
        answer("real stack overflow", Wrong("calls itself without end"), "monty.penup();",
            "fn deep(n: u64) -> u64 { std::hint::black_box(deep(n + 1)) + 1 } monty.forward(deep(0));"),
        answer("not a number", Wrong("line 19"), "goto(50, 50)", "goto(0.0 / 0.0, 50)"),
        answer("color", Wrong("forestgreen"), "forestgreen", "forestgren"),
        answer("a second dot", Wrong("still a dot at (150, 50)"), "monty.goto(50, 50);", "monty.goto(150, 50); monty.dot(30, \"red\"); monty.goto(50, 50);"),
        answer("Python's comment", Broken, "monty.penup();", "# pen up"),
        answer("semicolon", Broken, "monty.penup();", "monty.penup()"),
        answer("name", Broken, "monty.goto", "monty.go_to"),
        answer("a ring round the dot, and a roof", Right, "monty.dot(30, \"forestgreen\");",
            "monty.dot(30, \"forestgreen\"); monty.goto(50, 25); monty.pendown(); monty.circle(25); monty.teleport(-10, 100); monty.goto(110, 100); monty.goto(50, 140); monty.goto(-10, 100);"),
        answer("a line from a corner", Remarked("is taken for decoration"), "monty.penup();", "monty.goto(-30, -30); monty.penup();"),
        answer("pen up too soon", Wrong("Line 16: The turtle walks along the left wall, but with its pen up"), "monty.goto(0, 100);", "monty.goto(0, 100); monty.penup();"),
        answer("goto does not turn", Wrong("A goto does not turn the turtle"), "monty.goto(0, 100);", "monty.left(90); monty.forward(100);"),
        answer("pen down too late", Wrong("Line 13: The bottom wall is missing: this move goes along it"), "monty.goto(100, 0);",
            "monty.penup(); monty.goto(100, 0); monty.pendown();"),
        answer("a short diagonal", Wrong("points at the middle, but 50 is not how far"), "monty.goto(50, 50);", "monty.left(45); monty.forward(50);"),
        answer("goto as a step", Wrong("name a place on the paper"), "monty.goto(0, 100);", "monty.goto(-100, 0);"),
        answer("three rounds", Wrong("this move is made 3 times"), square, "for _ in 1..4 { monty.forward(100); monty.left(90); }"),
        answer("turns right", Wrong("It is a mirror image"), square, "for _ in 0..4 { monty.forward(100); monty.right(90); }"),
        answer("radians", Wrong("Turns are in degrees"), square, "for _ in 0..4 { monty.forward(100); monty.left(1.57); }"),
        answer("dot too soon", Wrong("only then does line 19 go to the middle"), "monty.penup();", "monty.penup(); monty.dot(30, \"red\");").and("monty.dot(30, \"forestgreen\");", ""),
        answer("a huge dot", Wrong("hides the bottom wall"), "dot(30", "dot(300"),
    ]
}

pub fn seed() -> Vec<Answer> {
    vec![
        answer("another size", Remarked("But it has 10 columns"), "new(COLS, ROWS)", "new(ROWS, COLS)"),
        answer("as text", Right, "u64 = 7", "&str = \"7\""),
        answer("quotes", Broken, "= 7", "= \"7\""),
        answer("negative", Broken, "= 7", "= -7"),
    ]
}

pub fn larger() -> Vec<Answer> {
    vec![
        answer("swapped", Wrong("columns is 16"), "new(COLS, ROWS)", "new(ROWS, COLS)"),
        answer("no columns", Wrong("program/ended-early"), "= 20", "= 0"),
        answer("whole cell", Broken, "18.0", "18"),
        answer("decimal columns", Broken, "= 20", "= 20.0"),
    ]
}

#[rustfmt::skip]
pub fn grid() -> Vec<Answer> {
    vec![
        answer("by filtering", Right, "    found\n",
            "(0..rows).flat_map(|r| (0..cols).map(move |c| (r, c))).filter(|&(r, c)| r.abs_diff(row) + c.abs_diff(col) == 1).collect()")
            .and("push((from, to))", "insert(0, (to, from))"),
        answer("hard-coded size", Wrong("It is right at 12×10, with any seed"), "row + 1 < rows", "row + 1 < 10"),
        answer("row - 1 at row 0", Wrong("A usize cannot go below 0"), "row > 0", "row - 1 >= 0"),
        answer("rows and columns swapped", Wrong("has 12 lists of 10, and needs 10 lists of 12"), "cols]; rows]", "rows]; cols]"),
        answer("index swapped", Wrong("A list of length n"), "[from_row][from_col] = true", "[from_row][from_col + 12] = true"),
        answer("wall not noted", Wrong("removed is still empty"), "notebook.removed.push((from, to));", ""),
        answer("brackets", Broken, "push((from, to))", "push(from, to)"),
        answer("else if", Wrong("whenever there is a cell below, too"), "}\n    if col > 0", "} else if col > 0"),
        answer("off by one", Wrong("only in row 1"), "row > 0", "row > 1"),
        answer("leaves at an edge", Wrong("Does a break or a return"), "if col > 0", "if row > 0 && row + 1 < rows && col > 0"),
        answer("diagonal", Wrong("touches it only at a corner"), "(row, col - 1)", "(row + 1, col - 1)"),
        answer("the other limit", Wrong("as many rows as columns"), "col + 1 < cols", "col + 1 < rows"),
        answer("pairs regrouped", Wrong("Step 4 of 4: After remove_wall between (0, 0) and (1, 0), removed holds ((0, 1), (0, 0)). Its four numbers"),
            "push((from, to))", "push(((from_row, to_row), (from_col, to_col)))"),
        answer("endless", Wrong("neighbors never returns"), "    found\n", "while row > 0 {} found\n"),
    ]
}

#[rustfmt::skip]
pub fn walls() -> Vec<Answer> {
    vec![
        answer("each wall once, backward, in halves", Right, "if maze.has_wall(row, col, Side::Bottom)", "if row == 0")
            .and("if maze.has_wall(row, col, Side::Left)", "if col == 0")
            .and("monty.goto(x1, y1);", "monty.goto(x2, y2);")
            .and("monty.pendown();\n    monty.goto(x2, y2);", "monty.pendown(); monty.goto((x1 + x2) / 2.0, (y1 + y2) / 2.0); monty.goto(x1, y1);"),
        answer("hard-coded size", Wrong("fits only that size"), "0..maze.rows()", "0..10").and("0..maze.cols()", "0..12"),
        answer("left and right swapped", Wrong("Line 22: Whenever a cell's right wall stands, the turtle draws its left wall"), "Side::Left", "Side::Right"),
        answer("no penup", Wrong("The pen is still down on the way to the start of a line"), "monty.penup();", ""),
        answer("white on white", Wrong("in white, which does not show"), "navy", "white"),
        answer("whole number", Broken, "x + size", "x + 25"),
        answer("small letter", Broken, "Side::Left", "Side::left"),
        answer("brace", Broken, "    }\n    draw_dot", "    draw_dot"),
        answer("graph paper, a flag and a frame", Right, "let size = maze.cell_size();", "let size = maze.cell_size(); monty.pencolor(\"lightgray\");
            for col in 0..maze.cols() { let (x, y) = maze.corner(0, col); draw_wall(monty, x, y, x, -y); }
            monty.pencolor(\"orange\"); let (x, y) = maze.center(maze.goal()); draw_wall(monty, x - 9.0, y - 9.0, x + 9.0, y + 9.0); draw_wall(monty, -400.0, 300.0, 400.0, 300.0);"),
        answer("slanted", Wrong("Line 25: For the right wall, the turtle draws from (x, y) to (x + size, y + size), which is slanted"), "x + size, y, x + size, y + size", "x, y, x + size, y + size"),
        answer("numbers in another order", Wrong("mixes up x and y"), "(monty, x, y, x, y + size)", "(monty, x, x, y, y + size)"),
        answer("nested", Wrong("only if its top wall stands too"), "Side::Right)", "Side::Right) && maze.has_wall(row, col, Side::Top)"),
        answer("else if", Wrong("does an else keep this one out?"), "}\n            if maze.has_wall(row, col, Side::Right)", "} else if maze.has_wall(row, col, Side::Right)"),
        answer("turned around", Wrong("drawn just where it does not stand"), "maze.has_wall(row, col, Side::Left)", "!maze.has_wall(row, col, Side::Left)"),
        answer("skips the start", Wrong("No wall at all is drawn for (0, 0)"), "if maze.has_wall(row, col, Side::Top)", "if row + col == 0 { continue; } if maze.has_wall(row, col, Side::Top)"),
        answer("or", Wrong("Something besides has_wall lets it in"), "Side::Left)", "Side::Left) || row > 2"),
        answer("an outlined tile", Wrong("such as the edge of a fill?"), "    draw_dot(monty, maze.center(maze.start())",
            "let (x, y) = maze.corner(0, 0); monty.teleport(x, y); for _ in 0..4 { monty.forward(size); monty.left(90); }\n    draw_dot(monty, maze.center(maze.start())"),
        answer("no uprights in one row", Wrong("All are in row 9"), "Side::Left)", "Side::Left) && row < 9").and("Side::Right)", "Side::Right) && row < 9"),
        answer("a walker whose pen stays down", Wrong("The pen is still down from an earlier wall"), "if maze.has_wall(row, col, Side::Top) {",
            "monty.penup(); monty.goto(x, y); for side in [Side::Bottom, Side::Right, Side::Top, Side::Left] {
            if maze.has_wall(row, col, side) { monty.pendown(); } monty.forward(size); monty.left(90); } continue; if false {"),
        answer("a walker with its sides out of order", Wrong("must mean the same wall"), "if maze.has_wall(row, col, Side::Top) {",
            "monty.teleport(x, y); for side in [Side::Bottom, Side::Left, Side::Top, Side::Right] {
            if maze.has_wall(row, col, side) { monty.pendown(); } else { monty.penup(); } monty.forward(size); monty.left(90); } continue; if false {"),
        answer("a counter that is not set back", Wrong("start afresh"), "for row in", "let mut cols = 0..maze.cols(); for row in")
            .and("for col in 0..maze.cols()", "for col in &mut cols"),
        answer("a walker that stays behind", Wrong("Does it move and turn alike"), "if maze.has_wall(row, col, Side::Top) {",
            "monty.teleport(x, y); for side in [Side::Bottom, Side::Right, Side::Top, Side::Left] {
            if maze.has_wall(row, col, side) { monty.pendown(); monty.forward(size); } monty.left(90); } continue; if false {"),
        answer("a short edge", Wrong("stops short of it"), "Side::Left)", "Side::Left) && col > 0")
            .and("let size = maze.cell_size();", "let size = maze.cell_size(); let (x, y) = maze.corner(0, 0); draw_wall(monty, x, y, x, -y - size);"),
        answer("a tile", Wrong("The pen is down while this shape is filled"), "let size = maze.cell_size();",
            "let size = maze.cell_size(); let (x, y) = maze.corner(0, 0); monty.teleport(x, y); monty.fillcolor(\"ivory\"); monty.begin_fill(); for _ in 0..4 { monty.forward(size); monty.left(90); } monty.end_fill();"),
        answer("a row short", Wrong("never looks at the cells in row 9"), "0..maze.rows()", "0..maze.rows() - 1"),
        answer("from the center", Wrong("which is half a cell"), "maze.corner(row, col)", "maze.center(maze.cell(row, col))"),
        answer("transposed", Wrong("mirrored in its diagonal"), "goto(x1, y1)", "goto(y1, x1)").and("goto(x2, y2)", "goto(y2, x2)"),
        answer("upside down", Wrong("but upside down"), "goto(x1, y1)", "goto(x1, -y1)").and("goto(x2, y2)", "goto(x2, -y2)"),
        answer("pen up", Wrong("but with its pen up"), "monty.pendown();", ""),
        answer("painted over", Wrong("A dot that is 60 across hides the wall"), "dot(15", "dot(60"),
    ]
}

#[rustfmt::skip]
pub fn bugs() -> Vec<Answer> {
    let both_cells = "to == cell && direction(to, from) == side";
    vec![
        answer("north mended in the drawing", Right, "to_row > from_row", "from_row > to_row").and("to_row < from_row", "from_row < to_row")
            .and("(row, col), \"north\"", "(row, col), SOUTH").and("(row, col), \"south\"", "(row, col), \"north\"").and("SOUTH", "\"south\""),
        answer("hard-coded dot", Wrong("On another maze"), "maze.center(maze.goal())", "(137.5, 112.5)"),
        answer("from one cell only", Wrong("open only in the cell that the turtle left"), both_cells, "false"),
        answer("second cell, same direction", Wrong("both cells open their east wall"), "direction(to, from)", "direction(from, to)"),
        answer("pen still down", Wrong("The pen is still down on the way to a dot"), "monty.penup();\n    monty.goto(x, y);", "monty.goto(x, y);"),
        answer("any carve into the cell", Wrong("loses all four of its walls"), both_cells, "to == cell"),
        answer("one equals sign", Broken, both_cells, "cell = to"),
        answer("no quotes", Broken, "(row, col), \"north\"", "(row, col), north"),
        answer("north and south", Wrong("North and south are swapped"), "to_row > from_row", "from_row > to_row").and("to_row < from_row", "from_row < to_row"),
        answer("one comparison", Wrong("the cell that it left opens its west wall, and should open its south wall"), "to_row < from_row", "to_row > from_row"),
        answer("gives up too soon", Wrong("does it return from inside the loop too soon?"), "        }\n    }\n    false", "        }\n return false; }\n    false"),
        answer("a hole in the border", Wrong("That happens only at the border"), "    false\n", "    cell == (4, 0) && side == \"west\"\n"),
        answer("a white pen", Wrong("Only a lifted pen leaves no mark"), "monty.penup();\n    monty.goto(x, y);", "monty.pencolor(\"white\"); monty.goto(x, y);"),
        answer("a carve short", Wrong("That is the last of the carves"), "in carves {", "in carves.iter().rev().skip(1) {"),
    ]
}

#[rustfmt::skip]
pub fn doors() -> Vec<Answer> {
    vec![
        answer("at the sides", Right, " && !is_exit", "").and(" && !is_entrance", "")
            .and("Side::Left)", "Side::Left) && !is_entrance").and("Side::Right)", "Side::Right) && !is_exit"),
        answer("hard-coded exit", Wrong("On another maze (5×4, seed 1): There is no exit yet"), "maze.rows() - 1", "9"),
        answer("off by one", Wrong("or it is never true"), "maze.cols() - 1", "maze.cols()"),
        answer("whole bottom open, and no exit", Wrong("left out all along row 0"), "row == 0 && col == 0", "row == 0").and("maze.rows() - 1", "99"),
        answer("whole bottom open", Wrong("ask about the column too"), "row == 0 && col == 0", "row == 0"),
        answer("Python's and", Broken, "0 && col", "0 and col"),
        answer("brackets", Broken, "maze.rows() - 1", "maze.rows - 1"),
        answer("an arrow outside", Right, "    draw_dot(monty, maze.center(maze.start())",
            "let (x, y) = maze.center(maze.start()); draw_wall(monty, x, y - 50.0, x, y - 15.0); draw_wall(monty, x - 6.0, y - 22.0, x, y - 15.0);\n    draw_dot(monty, maze.center(maze.start())"),
        answer("or", Wrong("look at && and ||"), "row == 0 && col == 0", "row == 0 || col == 0"),
        answer("an inner wall", Wrong("but that is an inner wall"), " && !is_exit", "").and("Side::Left)", "Side::Left) && !is_exit"),
        answer("the whole cell", Wrong("skip that, and not the whole cell"), "if maze.has_wall(row, col, Side::Top)", "if is_exit { continue; } if maze.has_wall(row, col, Side::Top)"),
        answer("another corner", Wrong("There is a gap at the top of (9, 0)"), "col == maze.cols() - 1", "col == 0"),
        answer("a frame", Wrong("The border is drawn in long lines"), "    draw_dot(monty, maze.center(maze.start())",
            "let (x, y) = maze.corner(0, 0); monty.teleport(x, y); for (x, y) in [(-x, y), (-x, -y), (x, -y), (x, y)] { monty.goto(x, y); }\n    draw_dot(monty, maze.center(maze.start())"),
        answer("a golden gate", Wrong("is drawn in gold instead"), "    draw_dot(monty, maze.center(maze.start())",
            "let (x, y) = maze.corner(0, 0); monty.pencolor(\"gold\"); draw_wall(monty, x, y, x + size, y);\n    draw_dot(monty, maze.center(maze.start())"),
        answer("rubbed out with no color", Wrong("rubs nothing out"), " && !is_entrance", "").and("    draw_dot(monty, maze.center(maze.start())",
            "let (x, y) = maze.corner(0, 0); monty.pencolor(\"\"); draw_wall(monty, x, y, x + size, y);\n    draw_dot(monty, maze.center(maze.start())"),
        answer("a single column", Wrong("Here the first column is the last one too"), "Side::Right)", "Side::Right) && !is_entrance"),
        answer("a single row", Wrong("Here the first row is the last one too"), "let is_exit = ", "let is_exit = row != 0 && "),
    ]
}

#[rustfmt::skip]
pub fn graph() -> Vec<Answer> {
    let passages = "for (a, b) in maze.passages() {";
    vec![
        answer("circles, and each edge twice, on rings", Right, "monty.dot(15, color);", "monty.goto(x, y - 6.0); monty.setheading(0); monty.pendown(); monty.circle(6);")
            .and("draw_edge(monty, maze, a, b);", "draw_edge(monty, maze, b, a); draw_edge(monty, maze, a, b);").and("Lab::new(8, 6)", "Lab::round(5)"),
        answer("hard-coded count", Wrong("8 have no line"), passages, "for (a, b) in maze.passages().into_iter().take(47) {")
            .and("Lab::new(8, 6)", "Lab::new(8, 7)"),
        answer("squares only", Wrong("On another maze (4 rings"), "let (x, y) = maze.center(cell);",
            "let (row, col) = maze.row_col(cell); let (x, y) = maze.center(maze.cell(row, col));"),
        answer("the whole grid", Wrong("where a wall stands"), passages, "for a in maze.cells() { for b in maze.neighbors(a) {")
            .and("draw_edge(monty, maze, a, b);", "draw_edge(monty, maze, a, b); }"),
        answer("a pair", Broken, passages, "for a in maze.passages() { let b = maze.start();"),
        answer("no green", Remarked("But the start has no green node"), "forestgreen", "purple"),
        answer("painted over", Wrong("The green node on the start is painted over in steelblue"), "\"red\");", "\"red\"); draw_node(monty, maze, maze.start(), \"steelblue\");"),
        answer("all from the start", Wrong("All such lines have one end in (0, 0)"), "draw_edge(monty, maze, a, b);", "draw_edge(monty, maze, maze.start(), b);"),
        answer("no crossings", Wrong("just the cells with 4 passages"), "for cell in maze.cells() {", "for cell in maze.cells() { if maze.open_neighbors(cell).len() == 4 { continue; }"),
        answer("in a dictionary", Wrong("Is one overwritten by the next"), "in maze.passages()", "in std::collections::BTreeMap::from_iter(maze.passages())"),
        answer("huge nodes", Wrong("hides the edges"), "dot(15", "dot(40"),
    ]
}
