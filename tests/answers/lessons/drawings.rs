//! Right and wrong answers to the lessons that draw: 1 to 7, and 11.

use super::Verdict::{Broken, Remarked, Right, Wrong};
use super::{Answer, answer};

#[rustfmt::skip]
pub fn turtle() -> Vec<Answer> {
    let square = "monty.goto(100, 0);\n    monty.goto(100, 100);\n    monty.goto(0, 100);\n    monty.goto(0, 0);";
    vec![
        answer("clockwise, by turns", Right, square, "monty.left(90); for _ in 0..4 { monty.forward(100); monty.right(90); }"),
        answer("pen down", Wrong("one-cell/pen-down-on-way-to-dot at-line"), "monty.penup();", ""),
        answer("endless walk", Wrong("drawing/endless-loop"), "monty.penup();", "loop { monty.forward(1); monty.left(1); }"),
        answer("endless loop that draws nothing", Wrong("drawing/endless-loop-without-moves"), "monty.penup();", "loop {}"),
        answer("a nap", Right, "monty.penup();", "std::thread::sleep(std::time::Duration::from_secs(3)); monty.penup();"),
        answer("endless printing", Wrong("drawing/endless-loop-without-moves"), "monty.penup();", "loop { println!(\"here\"); }"),
        answer("real stack overflow", Wrong("failure/crashed"), "monty.penup();",
            "fn deep(n: u64) -> u64 { std::hint::black_box(deep(n + 1)) + 1 } monty.forward(deep(0));"),
        answer("not a number", Wrong("panic/other"), "goto(50, 50)", "goto(0.0 / 0.0, 50)"),
        answer("color", Wrong("panic/other"), "forestgreen", "forestgren"),
        answer("a second dot", Wrong("one-cell/old-dot-remains"), "monty.goto(50, 50);", "monty.goto(150, 50); monty.dot(30, \"red\"); monty.goto(50, 50);"),
        answer("Python's comment", Broken, "monty.penup();", "# pen up"),
        answer("semicolon", Broken, "monty.penup();", "monty.penup()"),
        answer("name", Broken, "monty.goto", "monty.go_to"),
        answer("a ring round the dot, and a roof", Right, "monty.dot(30, \"forestgreen\");",
            "monty.dot(30, \"forestgreen\"); monty.goto(50, 25); monty.pendown(); monty.circle(25); monty.teleport(-10, 100); monty.goto(110, 100); monty.goto(50, 140); monty.goto(-10, 100);"),
        answer("a line from a corner", Remarked("one-cell/decoration"), "monty.penup();", "monty.goto(-30, -30); monty.penup();"),
        answer("pen up too soon", Wrong("drawing/pen-up at-line"), "monty.goto(0, 100);", "monty.goto(0, 100); monty.penup();"),
        answer("goto does not turn", Wrong("one-cell/goto-does-not-turn"), "monty.goto(0, 100);", "monty.left(90); monty.forward(100);"),
        answer("pen down too late", Wrong("one-cell/wall-missing one-cell/pen-up at-line"), "monty.goto(100, 0);",
            "monty.penup(); monty.goto(100, 0); monty.pendown();"),
        answer("a short diagonal", Wrong("one-cell/wrong-distance"), "monty.goto(50, 50);", "monty.left(45); monty.forward(50);"),
        answer("goto as a step", Wrong("one-cell/goto-as-step"), "monty.goto(0, 100);", "monty.goto(-100, 0);"),
        answer("three iterations", Wrong("one-cell/too-few-iterations"), square, "for _ in 1..4 { monty.forward(100); monty.left(90); }"),
        answer("turns right", Wrong("one-cell/mirrored"), square, "for _ in 0..4 { monty.forward(100); monty.right(90); }"),
        answer("radians", Wrong("one-cell/wrong-angle"), square, "for _ in 0..4 { monty.forward(100); monty.left(1.57); }"),
        answer("dot too soon", Wrong("one-cell/dot-too-early"), "monty.penup();", "monty.penup(); monty.dot(30, \"red\");").and("monty.dot(30, \"forestgreen\");", ""),
        answer("a huge dot", Wrong("drawing/hidden-by-dot"), "dot(30", "dot(300"),
    ]
}

pub fn seed() -> Vec<Answer> {
    vec![
        answer("another size", Remarked("first-steps/other-size"), "new(COLS, ROWS)", "new(ROWS, COLS)"),
        answer("as a string", Right, "u64 = 7", "&str = \"7\""),
        answer("quotes", Broken, "= 7", "= \"7\""),
        answer("negative", Broken, "= 7", "= -7"),
    ]
}

pub fn larger() -> Vec<Answer> {
    vec![
        answer(
            "swapped",
            Wrong("first-steps/columns-and-rows-swapped"),
            "new(COLS, ROWS)",
            "new(ROWS, COLS)",
        ),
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
        answer("hard-coded size", Wrong("exam/hard-coded-size"), "row + 1 < rows", "row + 1 < 10"),
        answer("row - 1 at row 0", Wrong("panic/below-zero notebook/subtracts-unchecked"), "row > 0", "row - 1 >= 0"),
        answer("rows and columns swapped", Wrong("notebook/wrong-size exam/rows-and-columns-swapped"), "cols]; rows]", "rows]; cols]"),
        answer("index swapped", Wrong("panic/out-of-bounds notebook/wrong-index"), "[from_row][from_col] = true", "[from_row][from_col + 12] = true"),
        answer("wall not noted", Wrong("notebook/no-wall-removed"), "notebook.removed.push((from, to));", ""),
        answer("brackets", Broken, "push((from, to))", "push(from, to)"),
        answer("else if", Wrong("notebook/missing-with-other"), "}\n    if col > 0", "} else if col > 0"),
        answer("off by one", Wrong("notebook/row-off-by-one"), "row > 0", "row > 1"),
        answer("leaves at an edge", Wrong("notebook/missing-at-edge"), "if col > 0", "if row > 0 && row + 1 < rows && col > 0"),
        answer("diagonal", Wrong("notebook/diagonal"), "(row, col - 1)", "(row + 1, col - 1)"),
        answer("the other limit", Wrong("exam/rows-and-columns-swapped"), "col + 1 < cols", "col + 1 < rows"),
        answer("pairs regrouped", Wrong("notebook/after-remove-wall notebook/wrong-wall notebook/numbers-in-wrong-order"),
            "push((from, to))", "push(((from_row, to_row), (from_col, to_col)))"),
        answer("endless", Wrong("notebook/endless-neighbors"), "    found\n", "while row > 0 {} found\n"),
    ]
}

#[rustfmt::skip]
pub fn walls() -> Vec<Answer> {
    vec![
        answer("each wall once, backward, in halves", Right, "if maze.has_wall(row, col, Side::Bottom)", "if row == 0")
            .and("if maze.has_wall(row, col, Side::Left)", "if col == 0")
            .and("monty.goto(x1, y1);", "monty.goto(x2, y2);")
            .and("monty.pendown();\n    monty.goto(x2, y2);", "monty.pendown(); monty.goto((x1 + x2) / 2.0, (y1 + y2) / 2.0); monty.goto(x1, y1);"),
        answer("hard-coded size", Wrong("exam/hard-coded-size"), "0..maze.rows()", "0..10").and("0..maze.cols()", "0..12"),
        answer("left and right swapped", Wrong("walls/follows-other-side at-line"), "Side::Left", "Side::Right"),
        answer("no penup", Wrong("drawing/pen-down-on-way-to-line"), "monty.penup();", ""),
        answer("white on white", Wrong("drawing/color-of-paper"), "navy", "white"),
        answer("whole number", Broken, "x + size", "x + 25"),
        answer("small letter", Broken, "Side::Left", "Side::left"),
        answer("brace", Broken, "    }\n    draw_dot", "    draw_dot"),
        answer("graph paper, a flag and a frame", Right, "let size = maze.cell_size();", "let size = maze.cell_size(); monty.pencolor(\"lightgray\");
            for col in 0..maze.cols() { let (x, y) = maze.corner(0, col); draw_wall(monty, x, y, x, -y); }
            monty.pencolor(\"orange\"); let (x, y) = maze.center(maze.goal()); draw_wall(monty, x - 9.0, y - 9.0, x + 9.0, y + 9.0); draw_wall(monty, -400.0, 300.0, 400.0, 300.0);"),
        answer("slanted", Wrong("walls/wrong-formula walls/slanted at-line"), "x + size, y, x + size, y + size", "x, y, x + size, y + size"),
        answer("numbers in another order", Wrong("walls/x-and-y-mixed-up"), "(monty, x, y, x, y + size)", "(monty, x, x, y, y + size)"),
        answer("nested", Wrong("walls/only-with-other-walls"), "Side::Right)", "Side::Right) && maze.has_wall(row, col, Side::Top)"),
        answer("else if", Wrong("walls/only-without-other-walls"), "}\n            if maze.has_wall(row, col, Side::Right)", "} else if maze.has_wall(row, col, Side::Right)"),
        answer("turned around", Wrong("walls/condition-reversed"), "maze.has_wall(row, col, Side::Left)", "!maze.has_wall(row, col, Side::Left)"),
        answer("skips the start", Wrong("walls/cells-draw-nothing"), "if maze.has_wall(row, col, Side::Top)", "if row + col == 0 { continue; } if maze.has_wall(row, col, Side::Top)"),
        answer("or", Wrong("walls/extra-condition"), "Side::Left)", "Side::Left) || row > 2"),
        answer("an outlined tile", Wrong("walls/line-across-passage"), "    draw_dot(monty, maze.center(maze.start())",
            "let (x, y) = maze.corner(0, 0); monty.teleport(x, y); for _ in 0..4 { monty.forward(size); monty.left(90); }\n    draw_dot(monty, maze.center(maze.start())"),
        answer("no vertical walls in one row", Wrong("walls/in-one-band"), "Side::Left)", "Side::Left) && row < 9").and("Side::Right)", "Side::Right) && row < 9"),
        answer("a walker whose pen stays down", Wrong("walls/pen-not-lifted"), "if maze.has_wall(row, col, Side::Top) {",
            "monty.penup(); monty.goto(x, y); for side in [Side::Bottom, Side::Right, Side::Top, Side::Left] {
            if maze.has_wall(row, col, side) { monty.pendown(); } monty.forward(size); monty.left(90); } continue; if false {"),
        answer("a walker with its sides out of order", Wrong("walls/follows-other-side"), "if maze.has_wall(row, col, Side::Top) {",
            "monty.teleport(x, y); for side in [Side::Bottom, Side::Left, Side::Top, Side::Right] {
            if maze.has_wall(row, col, side) { monty.pendown(); } else { monty.penup(); } monty.forward(size); monty.left(90); } continue; if false {"),
        answer("a counter that is not set back", Wrong("walls/inner-loop-runs-once"), "for row in", "let mut cols = 0..maze.cols(); for row in")
            .and("for col in 0..maze.cols()", "for col in &mut cols"),
        answer("a walker that stays behind", Wrong("walls/turtle-out-of-place"), "if maze.has_wall(row, col, Side::Top) {",
            "monty.teleport(x, y); for side in [Side::Bottom, Side::Right, Side::Top, Side::Left] {
            if maze.has_wall(row, col, side) { monty.pendown(); monty.forward(size); } monty.left(90); } continue; if false {"),
        answer("a short edge", Wrong("walls/long-line-too-short"), "Side::Left)", "Side::Left) && col > 0")
            .and("let size = maze.cell_size();", "let size = maze.cell_size(); let (x, y) = maze.corner(0, 0); draw_wall(monty, x, y, x, -y - size);"),
        answer("a tile", Wrong("walls/outline-of-fill"), "let size = maze.cell_size();",
            "let size = maze.cell_size(); let (x, y) = maze.corner(0, 0); monty.teleport(x, y); monty.fillcolor(\"ivory\"); monty.begin_fill(); for _ in 0..4 { monty.forward(size); monty.left(90); } monty.end_fill();"),
        answer("a row short", Wrong("walls/band-skipped"), "0..maze.rows()", "0..maze.rows() - 1"),
        answer("from the center", Wrong("walls/shifted-half-a-cell"), "maze.corner(row, col)", "maze.center(maze.cell(row, col))"),
        answer("transposed", Wrong("walls/mirrored-in-diagonal"), "goto(x1, y1)", "goto(y1, x1)").and("goto(x2, y2)", "goto(y2, x2)"),
        answer("upside down", Wrong("walls/upside-down"), "goto(x1, y1)", "goto(x1, -y1)").and("goto(x2, y2)", "goto(x2, -y2)"),
        answer("pen up", Wrong("drawing/pen-up"), "monty.pendown();", ""),
        answer("painted over", Wrong("drawing/hidden-by-dot"), "dot(15", "dot(60"),
    ]
}

#[rustfmt::skip]
pub fn bugs() -> Vec<Answer> {
    let both_cells = "to == cell && direction(to, from) == side";
    vec![
        answer("north fixed in the drawing", Right, "to_row > from_row", "from_row > to_row").and("to_row < from_row", "from_row < to_row")
            .and("(row, col), \"north\"", "(row, col), SOUTH").and("(row, col), \"south\"", "(row, col), \"north\"").and("SOUTH", "\"south\""),
        answer("hard-coded dot", Wrong("exam/other-maze exam/hard-coded-size"), "maze.center(maze.goal())", "(137.5, 112.5)"),
        answer("from one cell only", Wrong("bugs/open-only-in-cell-left"), both_cells, "false"),
        answer("second cell, same direction", Wrong("bugs/same-side-in-both-cells"), "direction(to, from)", "direction(from, to)"),
        answer("pen still down", Wrong("drawing/pen-down-on-way-to-dot"), "monty.penup();\n    monty.goto(x, y);", "monty.goto(x, y);"),
        answer("any carve into the cell", Wrong("bugs/all-four-sides-open"), both_cells, "to == cell"),
        answer("one equals sign", Broken, both_cells, "cell = to"),
        answer("no quotes", Broken, "(row, col), \"north\"", "(row, col), north"),
        answer("north and south", Wrong("bugs/north-and-south-swapped"), "to_row > from_row", "from_row > to_row").and("to_row < from_row", "from_row < to_row"),
        answer("one comparison", Wrong("bugs/wrong-side-opened"), "to_row < from_row", "to_row > from_row"),
        answer("gives up too soon", Wrong("bugs/only-first-carve"), "        }\n    }\n    false", "        }\n return false; }\n    false"),
        answer("a hole in the border", Wrong("bugs/only-at-border"), "    false\n", "    cell == (4, 0) && side == \"west\"\n"),
        answer("a white pen", Wrong("drawing/cuts-through-walls"), "monty.penup();\n    monty.goto(x, y);", "monty.pencolor(\"white\"); monty.goto(x, y);"),
        answer("a carve short", Wrong("bugs/last-carve"), "in carves {", "in carves.iter().rev().skip(1) {"),
    ]
}

#[rustfmt::skip]
pub fn doors() -> Vec<Answer> {
    vec![
        answer("at the sides", Right, " && !is_exit", "").and(" && !is_entrance", "")
            .and("Side::Left)", "Side::Left) && !is_entrance").and("Side::Right)", "Side::Right) && !is_exit"),
        answer("hard-coded exit", Wrong("exam/other-maze doors/no-exit"), "maze.rows() - 1", "9"),
        answer("off by one", Wrong("doors/no-exit doors/nothing-left-out"), "maze.cols() - 1", "maze.cols()"),
        answer("whole bottom open, and no exit", Wrong("doors/whole-row-open"), "row == 0 && col == 0", "row == 0").and("maze.rows() - 1", "99"),
        answer("whole bottom open", Wrong("doors/whole-row-open"), "row == 0 && col == 0", "row == 0"),
        answer("Python's and", Broken, "0 && col", "0 and col"),
        answer("brackets", Broken, "maze.rows() - 1", "maze.rows - 1"),
        answer("an arrow outside", Right, "    draw_dot(monty, maze.center(maze.start())",
            "let (x, y) = maze.center(maze.start()); draw_wall(monty, x, y - 50.0, x, y - 15.0); draw_wall(monty, x - 6.0, y - 22.0, x, y - 15.0);\n    draw_dot(monty, maze.center(maze.start())"),
        answer("or", Wrong("doors/row-and-column-open"), "row == 0 && col == 0", "row == 0 || col == 0"),
        answer("an inner wall", Wrong("doors/inner-wall-left-out"), " && !is_exit", "").and("Side::Left)", "Side::Left) && !is_exit"),
        answer("the whole cell", Wrong("doors/whole-cell-skipped"), "if maze.has_wall(row, col, Side::Top)", "if is_exit { continue; } if maze.has_wall(row, col, Side::Top)"),
        answer("another corner", Wrong("doors/misplaced-gap doors/door-belongs-elsewhere"), "col == maze.cols() - 1", "col == 0"),
        answer("a frame", Wrong("doors/long-border-lines"), "    draw_dot(monty, maze.center(maze.start())",
            "let (x, y) = maze.corner(0, 0); monty.teleport(x, y); for (x, y) in [(-x, y), (-x, -y), (x, -y), (x, y)] { monty.goto(x, y); }\n    draw_dot(monty, maze.center(maze.start())"),
        answer("a golden gate", Wrong("doors/colored-wall"), "    draw_dot(monty, maze.center(maze.start())",
            "let (x, y) = maze.corner(0, 0); monty.pencolor(\"gold\"); draw_wall(monty, x, y, x + size, y);\n    draw_dot(monty, maze.center(maze.start())"),
        answer("rubbed out with no color", Wrong("doors/eraser-has-no-color"), " && !is_entrance", "").and("    draw_dot(monty, maze.center(maze.start())",
            "let (x, y) = maze.corner(0, 0); monty.pencolor(\"\"); draw_wall(monty, x, y, x + size, y);\n    draw_dot(monty, maze.center(maze.start())"),
        answer("a single column", Wrong("exam/single-column"), "Side::Right)", "Side::Right) && !is_entrance"),
        answer("a single row", Wrong("exam/single-row"), "let is_exit = ", "let is_exit = row != 0 && "),
    ]
}

#[rustfmt::skip]
pub fn graph() -> Vec<Answer> {
    let passages = "for (a, b) in maze.passages() {";
    vec![
        answer("circles, and each edge twice, on rings", Right, "monty.dot(15, color);", "monty.goto(x, y - 6.0); monty.setheading(0); monty.pendown(); monty.circle(6);")
            .and("draw_edge(monty, maze, a, b);", "draw_edge(monty, maze, b, a); draw_edge(monty, maze, a, b);").and("Lab::new(8, 6)", "Lab::round(5)"),
        answer("hard-coded count", Wrong("graph/edges-missing"), passages, "for (a, b) in maze.passages().into_iter().take(47) {")
            .and("Lab::new(8, 6)", "Lab::new(8, 7)"),
        answer("squares only", Wrong("exam/other-maze panic/other"), "let (x, y) = maze.center(cell);",
            "let (row, col) = maze.row_col(cell); let (x, y) = maze.center(maze.cell(row, col));"),
        answer("the whole grid", Wrong("graph/all-neighbors-joined"), passages, "for a in maze.cells() { for b in maze.neighbors(a) {")
            .and("draw_edge(monty, maze, a, b);", "draw_edge(monty, maze, a, b); }"),
        answer("a pair", Broken, passages, "for a in maze.passages() { let b = maze.start();"),
        answer("no green", Remarked("graph/end-not-colored"), "forestgreen", "purple"),
        answer("painted over", Wrong("graph/end-painted-over"), "\"red\");", "\"red\"); draw_node(monty, maze, maze.start(), \"steelblue\");"),
        answer("all from the start", Wrong("graph/all-from-one-cell"), "draw_edge(monty, maze, a, b);", "draw_edge(monty, maze, maze.start(), b);"),
        answer("no crossings", Wrong("graph/number-of-passages"), "for cell in maze.cells() {", "for cell in maze.cells() { if maze.open_neighbors(cell).len() == 4 { continue; }"),
        answer("in a dictionary", Wrong("graph/one-edge-per-cell"), "in maze.passages()", "in std::collections::BTreeMap::from_iter(maze.passages())"),
        answer("huge nodes", Wrong("drawing/hidden-by-dot"), "dot(15", "dot(40"),
    ]
}
