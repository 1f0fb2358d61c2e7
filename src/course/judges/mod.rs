//! A file for each kind of task.

mod carving;
mod cheapest;
mod first_steps;
mod graph;
mod notebook;
mod one_cell;
mod robot;
mod search;
mod walls;

pub use carving::{invented, own_stack, recursive};
pub use cheapest::{Estimate, Scout, a_star, dijkstra};
pub use first_steps::{larger, seed};
pub use graph::graph;
pub use notebook::{GridFunctions, Notebook, notebook};
pub use one_cell::one_cell;
pub use robot::{Robot, robot};
pub use search::{Explorer, search};
pub use walls::{doors, three_bugs, walls};

use std::sync::Arc;

use super::drawn::Drawn;
use super::unnamed::verdict;
use crate::base::error::{Error, Result};
use crate::base::words::commas;
use crate::maze::{Cell, Grid, Maze, Recipe, Step};
use crate::player::{Animation, Finding, Role, Timeline, Verdict};
use crate::runner::{self, DrawingFunction};

/// Reading a drawing takes time with the square of its size.
const MOST_CELLS_DRAWN: usize = 1600;

/// A judge goes on only while all is well, so `?` hands back the first thing that is wrong.
type Check<T = ()> = std::result::Result<T, Verdict>;

type Draw = Arc<DrawingFunction>;

/// A row and a column.
type Spot = (usize, usize);

/// The passages that the recipe's builder carves, in its order and its direction. One that adds walls has neither.
fn carves_of(recipe: &Recipe) -> Vec<(Cell, Cell)> {
    let steps = recipe.steps().into_iter().flatten();
    let carves: Vec<_> = steps.filter(|step| matches!(step, Step::Carve { .. })).map(Step::cells).collect();
    if carves.is_empty() { recipe.build().iter().flat_map(Maze::each_passage).collect() } else { carves }
}

fn is_passage(maze: &Maze, a: Cell, b: Cell) -> bool {
    maze.exits(a).contains(&b)
}

/// The turtle can walk only as far as a path is one.
fn walkable<'a>(maze: &Maze, path: &'a [Cell]) -> &'a [Cell] {
    let steps = path.windows(2).take_while(|pair| is_passage(maze, pair[0], pair[1])).count();
    &path[..path.len().min(steps + 1)]
}

fn rows_and_cols(recipe @ Recipe { grid, .. }: &Recipe) -> Result<(usize, usize)> {
    check_drawable(recipe)?;
    let square =
        grid.size("rows").zip(grid.size("cols")).filter(|(rows, cols)| rows * cols == grid.cell_count());
    square.ok_or_else(|| Error::input(format!("This lesson needs a square maze on one floor, not {grid}.")))
}

fn squares(sizes: &[(usize, usize)]) -> Vec<Result<Grid>> {
    sizes.iter().map(|&(cols, rows)| Grid::square(cols, rows)).collect()
}

/// The praise if the check found nothing wrong, or else the fault that it found.
fn pass_if(check: Check, praise: impl Finding) -> Verdict {
    match check {
        Ok(()) => Verdict::pass(praise),
        Err(fault) => fault,
    }
}

/// Like [`pass_if`], for a check that may have a remark to make about a right answer.
fn pass_with_remark(check: Check<Option<impl Finding>>, praise: impl Finding) -> Verdict {
    match check {
        Ok(remark) => Verdict::pass(praise).with_notes(remark),
        Err(fault) => fault,
    }
}

/// A maze that the student will draw.
fn maze_to_draw(recipe: &Recipe, cell_size: f64) -> Result<Timeline> {
    check_drawable(recipe)?;
    Timeline::built(recipe, Default::default(), cell_size, 0)
}

fn check_drawable(Recipe { grid, .. }: &Recipe) -> Result<()> {
    if grid.cell_count() <= MOST_CELLS_DRAWN {
        return Ok(());
    }
    let limit = commas(MOST_CELLS_DRAWN);
    Err(Error::input(format!("This lesson checks mazes of up to {limit} cells, such as 40×40, not {grid}.")))
}

/// Lets the student's function draw the finished maze.
fn drawn_by(draw: &Draw, maze: &Maze, path: &[Cell]) -> Drawn {
    let (draw, own, path) = (draw.clone(), maze.clone(), path.to_vec());
    Drawn::by(move |turtle| draw(turtle, &own, &path), maze.cell_size)
}

/// A wrong answer is shown at once, with its marks. A right one is shown from the start.
fn shown(timeline: Timeline, own: Option<(Role, Draw)>, verdict: Verdict) -> Animation {
    let own = own.filter(|_| !verdict.is_hang).map(|(role, draw)| runner::own_drawing(role, draw));
    Animation {
        own,
        opens_at_end: !verdict.passed,
        verdict: Some(verdict),
        ..Animation::of_mazes(vec![timeline])
    }
}

/// A verdict that blames one of the turtle's deeds opens at it: the timeline then goes on with the drawing's steps.
fn shown_with_strokes(timeline: Timeline, own: (Role, Draw), drawn: Drawn, verdict: Verdict) -> Animation {
    let verdict = drawn.with_stroke_marked(verdict);
    let step = verdict.step.map(|step| timeline.len() + step);
    let strokes = step.map(|_| Box::new(drawn.step_by_step()));
    Animation { strokes, ..shown(timeline, Some(own), verdict.at_step(step)) }
}
