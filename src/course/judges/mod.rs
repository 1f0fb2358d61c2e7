//! The judges, with a folder for each kind of task, and the helpers that several of them need.
//!
//! A judge lists what it can find in `findings.rs`, and puts that into words in `messages.rs`.

mod carving;
mod cheapest;
mod first_steps;
mod graph;
mod notebook;
mod one_cell;
pub mod own;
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

use super::recorded_drawing::RecordedDrawing;
use crate::base::error::{Error, Result};
use crate::base::words::commas;
use crate::maze::{Cell, Grid, Maze, Recipe, Step};
use crate::player::{Animation, DrawingPart, Finding, Timeline, Verdict};
use crate::runner::{self, DrawingFunction};

/// The time to read a drawing grows with the square of its size.
const MAX_CELLS_TO_DRAW: usize = 1600;

/// A judge goes on only while all is well, so `?` hands back the first thing that is wrong.
type Check<T = ()> = std::result::Result<T, Verdict>;

/// A student's function that draws a maze, or a path through it.
type Draw = Arc<DrawingFunction>;

type RowCol = (usize, usize);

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

/// A square grid for each pair of columns and rows.
fn squares(sizes: &[(usize, usize)]) -> Vec<Result<Grid>> {
    sizes.iter().map(|&(cols, rows)| Grid::square(cols, rows)).collect()
}

/// Fails unless the recipe's maze is square, flat and small enough to draw.
fn rows_and_cols(recipe: &Recipe) -> Result<(usize, usize)> {
    check_drawable(recipe)?;
    let grid = &recipe.grid;
    match (grid.length_for_setting("rows"), grid.length_for_setting("cols")) {
        (Some(rows), Some(cols)) if rows * cols == grid.cell_count() => Ok((rows, cols)),
        _ => Err(Error::input(format!("This lesson needs a square maze on one floor, not {grid}."))),
    }
}

fn check_drawable(recipe: &Recipe) -> Result<()> {
    let grid = &recipe.grid;
    if grid.cell_count() <= MAX_CELLS_TO_DRAW {
        return Ok(());
    }
    let limit = commas(MAX_CELLS_TO_DRAW);
    Err(Error::input(format!("This lesson checks mazes of up to {limit} cells, such as 40×40, not {grid}.")))
}

/// Builds the maze that the student will draw.
fn maze_to_draw(recipe: &Recipe, cell_size: f64) -> Result<Timeline> {
    check_drawable(recipe)?;
    Timeline::from_recipe(recipe, Default::default(), cell_size, 0)
}

/// The passages that the recipe's builder carves, in its order and its direction.
fn carves_of(recipe: &Recipe) -> Vec<(Cell, Cell)> {
    let Ok(steps) = recipe.steps() else { return Vec::new() };
    let carves: Vec<_> =
        steps.into_iter().filter(|step| matches!(step, Step::Carve { .. })).map(Step::cells).collect();
    // A builder that adds walls carves nothing, so the passages of its maze stand in for the carves.
    if carves.is_empty()
        && let Ok(maze) = recipe.build()
    {
        return maze.iter_passages().collect();
    }
    carves
}

fn is_passage(maze: &Maze, a: Cell, b: Cell) -> bool {
    maze.exits(a).contains(&b)
}

/// The start of a path, up to the first step that follows no passage.
pub(super) fn walkable_part<'a>(maze: &Maze, path: &'a [Cell]) -> &'a [Cell] {
    let steps = path.windows(2).take_while(|pair| is_passage(maze, pair[0], pair[1])).count();
    &path[..path.len().min(steps + 1)]
}

/// Every way to choose one or more of the items, with the smallest choices first.
fn non_empty_subsets<T: Copy>(items: &[T]) -> Vec<Vec<T>> {
    let mut subsets: Vec<Vec<T>> = Vec::new();
    for &item in items {
        for mut subset in subsets.clone() {
            subset.push(item);
            subsets.push(subset);
        }
        subsets.push(vec![item]);
    }
    subsets.sort_by_key(Vec::len);
    subsets
}

/// Lets the student's function draw the finished maze.
fn record_drawing(draw: &Draw, maze: &Maze, path: &[Cell]) -> RecordedDrawing {
    // The function runs on another thread, so it needs its own copies.
    let draw = draw.clone();
    let own_maze = maze.clone();
    let path = path.to_vec();
    RecordedDrawing::record(Some(&maze.grid), move |turtle| draw(turtle, &own_maze, &path), maze.cell_size)
}

/// The animation of a wrong answer opens at its end, with its marks. That of a right answer plays from the start.
fn animate_verdict(
    timeline: Timeline,
    student_drawing: Option<(DrawingPart, Draw)>,
    verdict: Verdict,
) -> Animation {
    let mut animation = Animation::from_timelines(vec![timeline]);
    // A function that hangs must not be called again for each frame.
    if let Some((role, draw)) = student_drawing
        && !verdict.is_hang
    {
        animation.student_drawing = Some(runner::student_drawing(role, draw));
    }
    animation.opens_at_end = !verdict.passed;
    animation.verdict = Some(verdict);
    animation
}

/// If the verdict blames one of the turtle's actions, the steps of the drawing follow those of the timeline, and the
/// animation opens at that action. They also follow if the student is stepping through the drawing.
fn animate_verdict_with_strokes(
    timeline: Timeline,
    student_drawing: (DrawingPart, Draw),
    drawing: RecordedDrawing,
    mut verdict: Verdict,
) -> Animation {
    if let Some(step_in_drawing) = verdict.step {
        verdict = drawing.with_stroke_marked(verdict).at_step(Some(timeline.len() + step_in_drawing));
    } else if !drawing.is_traced() {
        return animate_verdict(timeline, Some(student_drawing), verdict);
    }
    Animation {
        strokes: Some(Box::new(drawing.step_by_step())),
        ..animate_verdict(timeline, Some(student_drawing), verdict)
    }
}
