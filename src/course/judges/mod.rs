//! A file for each kind of task.

mod carving;
mod first_steps;
mod graph;
mod notebook;
mod search;
mod walls;

pub use carving::{invented, own_stack, recursive};
pub use first_steps::{larger, one_cell, seed};
pub use graph::graph;
pub use notebook::{GridFunctions, Notebook, notebook};
pub use search::{Explorer, search};
pub use walls::{doors, three_bugs, walls};

use super::ink::Ink;
use crate::base::error::{Error, Result};
use crate::base::words::commas;
use crate::maze::{Cell, Grid, Maze, Recipe, Step};
use crate::player::{Animation, OwnDrawing, Timeline, Verdict};
use crate::turtle::Drawing;

/// Reading a drawing takes time with the square of its size.
const MOST_CELLS_DRAWN: usize = 1600;
const MOST_MARKS: usize = 20_000;

/// A judge goes on only while all is well, so `?` hands back the first thing that is wrong.
type Finding<T = ()> = std::result::Result<T, Verdict>;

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

fn squares(sizes: &[(usize, usize)]) -> Vec<Result<Grid>> {
    sizes.iter().map(|&(cols, rows)| Grid::square(cols, rows)).collect()
}

fn verdict(finding: Finding, praise: &str) -> Option<Verdict> {
    Some(finding.err().unwrap_or_else(|| Verdict::pass(praise)))
}

/// A maze that the student will draw.
fn maze_to_draw(recipe: &Recipe, cell_size: f64) -> Result<Timeline> {
    check_drawable(recipe)?;
    Timeline::built(recipe, cell_size, 0)
}

fn check_drawable(Recipe { grid, .. }: &Recipe) -> Result<()> {
    if grid.cell_count() <= MOST_CELLS_DRAWN {
        return Ok(());
    }
    let limit = commas(MOST_CELLS_DRAWN);
    Err(Error::input(format!("This lesson checks mazes of up to {limit} cells, such as 40×40, not {grid}.")))
}

fn ink_of(drawing: &Drawing, unit: f64) -> Finding<Ink> {
    if drawing.marks.len() > MOST_MARKS {
        let strokes = commas(drawing.marks.len());
        return Err(Verdict::fail(format!(
            "The turtle drew {strokes} strokes, far more than this needs. Does a loop run too often?"
        )));
    }
    Ok(Ink::of(drawing, unit))
}

/// Lets the student's function draw the finished maze.
fn drawn_by(own: &mut OwnDrawing, maze: &Maze, path: &[Cell]) -> Finding<Ink> {
    own.redraw(maze, path);
    own.failure.clone().map_or_else(|| ink_of(&own.drawing, maze.cell_size), |failure| Err(failure.into()))
}

/// A wrong drawing is shown at once, with its marks. A right one is shown from the start.
fn shown(timeline: Timeline, own: Option<OwnDrawing>, verdict: Option<Verdict>) -> Animation {
    let animation = Animation { own, verdict, ..Animation::of_mazes(vec![timeline]) };
    Animation { opens_at_end: animation.has_failed(), ..animation }
}
