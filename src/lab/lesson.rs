//! The course's checkers. An exercise's `main` hands its functions to one of these, and that does the rest.
//!
//! Each opens the window with the student's own work and the verdict. With `--check` it prints the verdict
//! alone, and the exit status is 0 if the lesson is passed and 1 if not. The files in `lessons/` are the examples.
//!
//! ```no_run
//! use turtle_maze::{Turtle, lesson};
//!
//! fn draw(monty: &mut Turtle) {
//!     monty.goto(100, 0);
//! }
//!
//! lesson::one_cell(draw);
//! ```

#![allow(clippy::type_complexity, reason = "these are the signatures that students see in their exercises")]

use std::sync::Arc;

use super::Lab;
use crate::course::Lesson;
pub use crate::course::judges::own::Answer;
use crate::course::judges::own::OwnFunction;
use crate::course::judges::{self, GridFunctions};
pub use crate::course::judges::{Estimate, Explorer, Notebook, Robot, Scout};
use crate::launch::{check_lesson, check_own_exercise, check_sketch};
use crate::maze::{Cell, Dice, Maze};
use crate::turtle::Turtle;

/// The maze that a lesson shows, unless the flags choose another.
fn usual() -> Lab {
    Lab::new(12, 10).seed(42)
}

/// Lesson 1: a square from (0, 0) to (100, 100), with a dot in its middle.
pub fn one_cell(draw: fn(&mut Turtle)) {
    check_sketch(Lesson::OneCell, move || judges::one_cell(draw));
}

/// Lesson 2: the seed is 7.
pub fn another_seed(lab: Lab) {
    check_lesson(
        Lesson::AnotherSeed,
        &lab.settings,
        judges::seed(&lab.settings.recipe, lab.options.cell_size),
    );
}

/// Lesson 3: 20 columns and 16 rows of cells that are 18 wide.
pub fn larger(lab: Lab) {
    check_lesson(Lesson::Larger, &lab.settings, judges::larger(&lab.settings.recipe, lab.options.cell_size));
}

/// Lesson 4: `neighbors(row, col, rows, cols)`, `new_notebook(rows, cols)` and `remove_wall(notebook, from, to)`.
pub fn grid(
    neighbors: fn(usize, usize, usize, usize) -> Vec<(usize, usize)>,
    new_notebook: fn(usize, usize) -> Notebook,
    remove_wall: fn(&mut Notebook, (usize, usize), (usize, usize)),
) {
    check_lesson(
        Lesson::Grid,
        &usual().settings,
        judges::notebook(GridFunctions { neighbors, new_notebook, remove_wall }),
    );
}

/// Lesson 5: every wall that stands is drawn, and no other line.
pub fn walls(draw: fn(&mut Turtle, &Maze)) {
    check_lesson(Lesson::Walls, &usual().settings, judges::walls(draw));
}

/// Lesson 6: the walls and the two dots, drawn from a list of carves, each from one `(row, col)` to another.
pub fn three_bugs(draw: fn(&mut Turtle, &Maze, &[((usize, usize), (usize, usize))])) {
    check_lesson(Lesson::ThreeBugs, &usual().settings, judges::three_bugs(draw));
}

/// Lesson 7: the walls, with a gap at the bottom left and one at the top right.
pub fn doors(draw: fn(&mut Turtle, &Maze)) {
    check_lesson(Lesson::Doors, &usual().settings, judges::doors(draw));
}

/// Lesson 8: a random perfect maze, carved depth first from the given cell.
pub fn recursion(carve: fn(&mut Maze, &mut Dice, Cell)) {
    check_lesson(Lesson::Recursion, &usual().settings, judges::recursive(Arc::new(carve)));
}

/// Lesson 9: the second function carves the same maze as the first, and on a huge grid too.
pub fn own_stack(by_recursion: fn(&mut Maze, &mut Dice, Cell), with_stack: fn(&mut Maze, &mut Dice, Cell)) {
    check_lesson(
        Lesson::OwnStack,
        &usual().settings,
        judges::own_stack(Arc::new(by_recursion), Arc::new(with_stack)),
    );
}

/// Lesson 10: a breadth-first search that gives the shortest path, and that path drawn in red.
pub fn search(find: fn(&mut Explorer) -> Vec<Cell>, draw_path: fn(&mut Turtle, &Maze, &[Cell])) {
    check_lesson(Lesson::Search, &usual().settings, judges::search(find, draw_path));
}

/// Lesson 11: a dot for each cell and a line for each passage, on the lab's maze and on every other shape.
pub fn graph(lab: Lab, draw: fn(&mut Turtle, &Maze)) {
    check_lesson(Lesson::Graph, &lab.settings, judges::graph(lab.options.cell_size, draw));
}

/// Lesson 12: a random perfect maze, by any rule but the backtracker's.
pub fn invent(build: fn(&mut Maze, &mut Dice)) {
    check_lesson(
        Lesson::Invent,
        &usual().settings,
        judges::invented(Arc::new(move |maze, dice, _| build(maze, dice))),
    );
}

/// On this seed's ground each of the usual mistakes gives a more expensive path, and so does an estimate that is too high.
fn muddy() -> Lab {
    usual().seed(205)
}

/// Lesson 13: Dijkstra's algorithm, which gives the cheapest path through mud and water.
pub fn dijkstra(find: fn(&mut Scout) -> Vec<Cell>) {
    check_lesson(Lesson::Dijkstra, &muddy().settings, judges::dijkstra(find));
}

/// Lesson 14: A*, which is run with no estimate, with one that is never too high, and with one that is.
pub fn a_star(find: fn(&mut Scout, Estimate) -> Vec<Cell>, estimate: Estimate, too_high: Estimate) {
    check_lesson(Lesson::AStar, &muddy().settings, judges::a_star(find, estimate, too_high));
}

/// Lesson 15: the first function gets the robot out of a perfect maze, and the second out of one with loops.
pub fn robot(without_islands: fn(&mut Robot), with_islands: fn(&mut Robot)) {
    check_lesson(Lesson::Robot, &usual().settings, judges::robot(without_islands, with_islands));
}

/// A teacher's own exercise: the function returns the same [`Answer`] as the teacher's solution, on every test maze.
///
/// ```no_run
/// use turtle_maze::{Maze, lesson};
///
/// fn count_passages(maze: &Maze) -> usize {
///     maze.passages().len()
/// }
///
/// lesson::answer(count_passages);
/// ```
pub fn answer<A: Answer + 'static>(function: fn(&Maze) -> A) {
    check_own_exercise(&usual().settings, OwnFunction::answer(function));
}

/// A teacher's own exercise: the function draws the same picture as the teacher's solution, on every test maze.
///
/// ```no_run
/// use turtle_maze::{Maze, Turtle, lesson};
///
/// fn mark_the_goal(monty: &mut Turtle, maze: &Maze) {
///     let (x, y) = maze.center(maze.goal());
///     monty.teleport(x, y);
///     monty.dot(10, "red");
/// }
///
/// lesson::picture(mark_the_goal);
/// ```
pub fn picture(draw: fn(&mut Turtle, &Maze)) {
    check_own_exercise(&usual().settings, OwnFunction::picture(draw));
}
