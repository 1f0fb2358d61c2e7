//! Tests that the judges of drawings name the right line, side, cell or number. An id does not show those.

use crate::course::Exam;
use crate::course::judges::{self, GridFunctions, Notebook};
use crate::maze::Side::{self, Bottom, Left, Right, Top};
use crate::maze::{Cell, Doors, Grid, Maze, Recipe, Seed};
use crate::player::Verdict;
use crate::turtle::Turtle;

type RowCol = (usize, usize);

fn recipe(cols: usize, rows: usize) -> Recipe {
    Recipe::new(Grid::square(cols, rows).unwrap(), Seed::from_number(42)).with_doors(Doors::Closed)
}

fn verdict_of(exam: Exam) -> Verdict {
    exam.run(&recipe(12, 10)).unwrap().1.verdict.unwrap()
}

#[track_caller]
fn assert_names(verdict: &Verdict, id: &str, arguments: &[&str]) {
    let report = verdict.report();
    assert!(report.id.split('+').any(|found| found == id), "{report:?}");
    for argument in arguments {
        assert!(report.message.contains(argument), "{argument}: {report:?}");
    }
}

/// The number of the first line of this file that has this code in it.
fn line_with(code: &str) -> u32 {
    include_str!("arguments.rs").lines().position(|line| line.contains(code)).unwrap() as u32 + 1
}

#[track_caller]
fn assert_blames(verdict: &Verdict, code: &str) {
    let line = verdict.location.as_ref().map(|(_, line)| *line);
    assert_eq!(line, Some(line_with(code)), "{}", verdict.message());
}

fn one_cell(draw: fn(&mut Turtle)) -> Verdict {
    judges::one_cell(draw).verdict.unwrap()
}

fn draw_sides(monty: &mut Turtle, sides: usize) {
    for _ in 0..sides {
        monty.forward(100);
        monty.left(90);
    }
}

#[test]
fn lesson_1_names_the_wall() {
    let verdict = one_cell(|monty| draw_sides(monty, 3));
    assert_names(&verdict, "one-cell/too-few-iterations", &["left wall", "3 times"]);

    let verdict = one_cell(|monty| {
        draw_sides(monty, 3);
        monty.penup();
        monty.goto(0, 0);
    });
    assert_names(&verdict, "drawing/pen-up", &["left wall"]);
    assert_blames(&verdict, "monty.goto(0, 0)");

    let verdict = one_cell(|monty| {
        monty.penup();
        monty.goto(100, 0);
        monty.pendown();
        monty.goto(100, 100);
        monty.goto(0, 100);
    });
    assert_names(&verdict, "one-cell/pen-up", &["bottom wall"]);
    assert_blames(&verdict, "monty.goto(100, 0)");

    let verdict = one_cell(|monty| {
        draw_sides(monty, 4);
        monty.dot(300, "red");
    });
    assert_names(&verdict, "drawing/hidden-by-dot", &["300", "bottom wall"]);
}

#[test]
fn lesson_1_names_the_move_to_the_dot() {
    let verdict = one_cell(|monty| {
        draw_sides(monty, 4);
        monty.goto(50, 50);
    });
    assert_names(&verdict, "one-cell/pen-down-on-way-to-dot", &["from (0, 0) to (50, 50)"]);
    assert_blames(&verdict, "monty.goto(50, 50)");

    let verdict = one_cell(|monty| {
        draw_sides(monty, 4);
        monty.penup();
        monty.dot(10, "red");
        monty.goto(50.0, 50.0);
    });
    assert_names(&verdict, "one-cell/dot-too-early", &[&format!("line {} ", line_with("goto(50.0, 50.0)"))]);

    let verdict = one_cell(|monty| {
        draw_sides(monty, 4);
        monty.penup();
        monty.left(45);
        monty.forward(60);
        monty.dot(10, "red");
    });
    assert_names(&verdict, "one-cell/wrong-distance", &[" 60 "]);
}

#[test]
fn a_function_that_fails_is_told_its_line() {
    let verdict = one_cell(|monty| {
        loop {
            monty.left(1);
        }
    });
    assert_names(&verdict, "drawing/endless-loop", &[&format!("line {} ", line_with("monty.left(1)"))]);

    let verdict = one_cell(|monty| monty.goto(f64::NAN, 0));
    assert_blames(&verdict, "f64::NAN");
    assert_names(&one_cell(|monty| monty.pencolor("forestgren")), "panic/other", &["forestgreen"]);
}

#[test]
fn lesson_2_names_the_size() {
    let chosen = Recipe::new(Grid::square(10, 12).unwrap(), Seed::from_number(7));
    assert_names(
        &verdict_of(judges::seed(&chosen, 25.0)),
        "first-steps/other-size",
        &["10 columns", "12 rows"],
    );
}

const RIGHT_FUNCTIONS: GridFunctions = GridFunctions {
    neighbors,
    new_notebook: |rows, cols| Notebook { visited: vec![vec![false; cols]; rows], removed: Vec::new() },
    remove_wall: |notebook, from, to| {
        notebook.visited[from.0][from.1] = true;
        notebook.visited[to.0][to.1] = true;
        notebook.removed.push((from, to));
    },
};

fn neighbors(row: usize, col: usize, rows: usize, cols: usize) -> Vec<RowCol> {
    let around = [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))];
    around.into_iter().filter(|&(row, col)| row < rows && col < cols).collect()
}

#[test]
fn lesson_4_names_the_row_the_side_and_the_sizes() {
    let mut functions = RIGHT_FUNCTIONS;
    functions.neighbors = |row, col, rows, cols| {
        neighbors(row, col, rows, cols).into_iter().filter(|&next| row != 1 || next != (0, col)).collect()
    };
    assert_names(&verdict_of(judges::notebook(functions)), "notebook/row-off-by-one", &["row 1", "below"]);

    functions.neighbors = |row, col, rows, cols| {
        neighbors(row, col, rows, cols).into_iter().filter(|&next| row == 0 || next.1 >= col).collect()
    };
    assert_names(&verdict_of(judges::notebook(functions)), "notebook/missing-with-other", &["left", "below"]);

    functions.neighbors = |row, col, _, _| neighbors(row, col, 10, 12);
    assert_names(
        &verdict_of(judges::notebook(functions)),
        "exam/hard-coded-size",
        &["(3×3, seed 1)", "12×10"],
    );

    let mut functions = RIGHT_FUNCTIONS;
    functions.new_notebook = |rows, cols| (RIGHT_FUNCTIONS.new_notebook)(cols, rows);
    let verdict = verdict_of(judges::notebook(functions));
    assert_names(&verdict, "notebook/wrong-size", &["has 12 lists of 10", "needs 10 lists of 12"]);

    let mut functions = RIGHT_FUNCTIONS;
    functions.remove_wall = |notebook, from, to| {
        (RIGHT_FUNCTIONS.remove_wall)(notebook, from, to);
        notebook.removed = vec![((from.0, to.0), (from.1, to.1))];
    };
    let arguments = ["Step 4", "between (0, 0) and (1, 0)", "((0, 1), (0, 0))"];
    assert_names(&verdict_of(judges::notebook(functions)), "notebook/numbers-in-wrong-order", &arguments);
}

/// Draws each side of each cell for which the condition is true.
fn draw_walls(monty: &mut Turtle, maze: &Maze, condition: impl Fn(usize, usize, Side) -> bool) {
    let size = maze.cell_size();
    for cell in maze.cells() {
        let (row, col) = maze.row_col(cell);
        let (x, y) = maze.corner(row, col);
        let sides = [
            (Top, [x, y + size, x + size, y + size]),
            (Bottom, [x, y, x + size, y]),
            (Left, [x, y, x, y + size]),
            (Right, [x + size, y, x + size, y + size]),
        ];
        for (side, [x1, y1, x2, y2]) in sides {
            if condition(row, col, side) {
                monty.teleport(x1, y1);
                monty.goto(x2, y2);
            }
        }
    }
}

#[test]
fn lesson_5_names_the_sides_and_the_line() {
    let verdict = verdict_of(judges::walls(|monty, maze| {
        draw_walls(monty, maze, |row, col, side| match side {
            Left => maze.has_wall(row, col, Right),
            _ => maze.has_wall(row, col, side),
        })
    }));
    assert_names(&verdict, "walls/follows-other-side", &["cell's right wall", "its left wall"]);
    assert_blames(&verdict, "Left => maze.has_wall");

    let verdict = verdict_of(judges::walls(|monty, maze| {
        draw_walls(monty, maze, |row, col, side| {
            maze.has_wall(row, col, side) && (side != Right || maze.has_wall(row, col, Top))
        })
    }));
    assert_names(&verdict, "walls/only-with-other-walls", &["its right wall", "its top wall"]);

    let verdict = verdict_of(judges::walls(|monty, maze| {
        draw_walls(monty, maze, |row, col, side| side != Right && maze.has_wall(row, col, side));
        for cell in maze.cells() {
            let (row, col) = maze.row_col(cell);
            let (x, y) = maze.corner(row, col);
            if maze.has_wall(row, col, Side::Right) {
                monty.teleport(x, y);
                monty.goto(x + 25.0, y + 25.0);
            }
        }
    }));
    assert_names(&verdict, "walls/slanted", &["right wall", "from (x, y) to (x + size, y + size)"]);
    assert_blames(&verdict, "if maze.has_wall(row, col, Side::Right)");
}

#[test]
fn lesson_5_names_the_cells_and_the_color() {
    let verdict = verdict_of(judges::walls(|monty, maze| {
        draw_walls(monty, maze, |row, col, side| (row, col) != (0, 0) && maze.has_wall(row, col, side))
    }));
    assert_names(&verdict, "walls/cells-draw-nothing", &["(0, 0)"]);

    let verdict = verdict_of(judges::walls(|monty, maze| {
        draw_walls(monty, maze, |row, col, side| {
            maze.has_wall(row, col, side) && (row < 9 || side == Top || side == Bottom)
        })
    }));
    assert_names(&verdict, "walls/in-one-band", &["in row 9"]);

    let verdict = verdict_of(judges::walls(|_, maze| {
        for row in 0..9 {
            for col in 0..12 {
                maze.corner(row, col);
            }
        }
    }));
    assert_names(&verdict, "walls/band-skipped", &["in row 9"]);

    let verdict = verdict_of(judges::walls(|monty, maze| {
        monty.pencolor("white");
        draw_walls(monty, maze, |row, col, side| maze.has_wall(row, col, side))
    }));
    assert_names(&verdict, "drawing/color-of-paper", &["white"]);
}

/// Takes a step down for a step to the left.
fn wrong_direction(from: RowCol, to: RowCol) -> Side {
    if to.0 > from.0 {
        Top
    } else if to.1 > from.1 {
        Right
    } else {
        Left
    }
}

#[test]
fn lesson_6_names_the_direction_and_the_sides() {
    let verdict = verdict_of(judges::three_bugs(|monty, maze, carves| {
        draw_walls(monty, maze, |row, col, side| {
            let opens = |from, to| from == (row, col) && wrong_direction(from, to) == side;
            !carves.iter().any(|&(from, to)| opens(from, to) || opens(to, from))
        })
    }));
    assert_names(&verdict, "bugs/wrong-side-opened", &["down", "it left opens its west", "its south"]);
}

/// Draws the walls that stand, but not those that `is_door` picks.
fn draw_with_doors(monty: &mut Turtle, maze: &Maze, is_door: fn(usize, usize, Side) -> bool) {
    draw_walls(monty, maze, |row, col, side| maze.has_wall(row, col, side) && !is_door(row, col, side));
}

#[test]
fn lesson_7_names_the_row_the_gap_and_the_color() {
    let verdict = verdict_of(judges::doors(|monty, maze| {
        draw_with_doors(monty, maze, |row, _, side| row == 0 && side == Bottom)
    }));
    assert_names(&verdict, "doors/whole-row-open", &["bottom wall", "row 0"]);

    let verdict = verdict_of(judges::doors(|monty, maze| {
        draw_with_doors(monty, maze, |row, col, side| {
            [(0, 0, Bottom), (9, 0, Top)].contains(&(row, col, side))
        })
    }));
    assert_names(&verdict, "doors/misplaced-gap", &["top of (9, 0)", "exit", "(9, 11)"]);

    let verdict = verdict_of(judges::doors(|monty, maze| {
        draw_with_doors(monty, maze, |row, col, side| {
            [(0, 0, Bottom), (9, 11, Top)].contains(&(row, col, side))
        })
    }));
    assert_names(&verdict, "doors/no-exit", &["(5×4, seed 1)"]);

    let verdict = verdict_of(judges::doors(|monty, maze| {
        draw_with_doors(monty, maze, |_, _, _| false);
        monty.pencolor("gold");
        draw_walls(monty, maze, |row, col, side| (row, col, side) == (0, 0, Bottom));
    }));
    assert_names(&verdict, "doors/colored-wall", &["(0, 0)", "gold"]);
}

fn draw_edges(monty: &mut Turtle, maze: &Maze, edges: impl IntoIterator<Item = (Cell, Cell)>) {
    for (from, to) in edges {
        let (from_x, from_y) = maze.center(from);
        let (to_x, to_y) = maze.center(to);
        monty.teleport(from_x, from_y);
        monty.goto(to_x, to_y);
    }
}

fn draw_nodes(monty: &mut Turtle, maze: &Maze, cells: impl IntoIterator<Item = Cell>, color: &str) {
    for cell in cells {
        let (x, y) = maze.center(cell);
        monty.teleport(x, y);
        monty.dot(15, color);
    }
}

fn graph(draw: fn(&mut Turtle, &Maze)) -> Verdict {
    verdict_of(judges::graph(40.0, draw))
}

#[test]
fn lesson_11_names_the_edges() {
    let verdict = graph(|monty, maze| draw_edges(monty, maze, maze.passages().into_iter().skip(8)));
    assert_names(&verdict, "graph/edges-missing", &["119 passages, 8 "]);

    let verdict = graph(|monty, maze| {
        draw_edges(monty, maze, maze.cells().into_iter().map(|cell| (maze.start(), cell)))
    });
    assert_names(&verdict, "graph/all-from-one-cell", &["end in (0, 0)"]);

    let verdict = graph(|monty, maze| {
        maze.row_col(maze.start());
        draw_edges(monty, maze, maze.passages());
        draw_nodes(monty, maze, maze.cells(), "steelblue");
    });
    assert_names(&verdict, "panic/other", &["(4 rings, seed 3)"]);
}

#[test]
fn lesson_11_names_the_nodes() {
    let verdict = graph(|monty, maze| {
        draw_edges(monty, maze, maze.passages());
        let cells = maze.cells().into_iter().filter(|&cell| maze.open_neighbors(cell).len() != 4);
        draw_nodes(monty, maze, cells, "steelblue");
    });
    assert_names(&verdict, "graph/number-of-passages", &["4 passages"]);

    let verdict = graph(|monty, maze| {
        draw_edges(monty, maze, maze.passages());
        draw_nodes(monty, maze, [maze.start()], "green");
        draw_nodes(monty, maze, maze.cells(), "steelblue");
    });
    assert_names(&verdict, "graph/end-painted-over", &["green", "start", "steelblue"]);

    let verdict = graph(|monty, maze| {
        draw_edges(monty, maze, maze.passages());
        draw_nodes(monty, maze, maze.cells(), "steelblue");
    });
    assert_names(&verdict, "graph/end-not-colored", &["green", "start"]);
}
