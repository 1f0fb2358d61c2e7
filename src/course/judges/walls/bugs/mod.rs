//! Lesson 6: a program with three bugs draws a maze from the list of its carves.

mod findings;
mod messages;
mod openings;

use std::sync::Arc;

use super::causes;
use super::comparison::Comparison;
use super::submission::{self, WallDrawing};
use crate::course::ink::{PaintedShape, ShapeKind};
use crate::course::judges::{Check, Draw, RowCol, carves_of, pass_if};
use crate::course::{Exam, places};
use crate::maze::{Maze, Recipe};
use crate::player::Verdict;
use crate::turtle::Turtle;
use findings::{Cause, Fault, Praise};

type DrawFromCarves = fn(&mut Turtle, &Maze, &[(RowCol, RowCol)]);

pub fn three_bugs(draw: DrawFromCarves) -> Exam {
    submission::exam(
        move |recipe| with_carves(draw, recipe),
        |submission| pass_if(check(submission), Praise::Right),
    )
}

/// The window also draws a maze while it is being carved, so the function gets only the carves made so far.
fn with_carves(draw: DrawFromCarves, recipe: &Recipe) -> Draw {
    let carves = carves_of(recipe);
    Arc::new(move |turtle, maze, _| {
        let mut so_far = Vec::new();
        for &(from, to) in &carves {
            if maze.are_connected(from, to) {
                so_far.push((maze.row_col(from), maze.row_col(to)));
            }
        }
        draw(turtle, maze, &so_far);
    })
}

fn check(submission: &WallDrawing) -> Check {
    causes::check_finished(submission)?;
    causes::check_walls(submission, &Comparison::new(submission, &[]), || openings::find_fault(submission))?;
    check_dots(submission)
}

/// A student may get rid of the line to the dots by deleting the dots.
fn check_dots(submission: &WallDrawing) -> Check {
    let maze = submission.maze;
    let ink = &submission.drawing.ink;
    let ends = [maze.start(), maze.goal()];
    let is_a_misplaced_dot = |shape: &&PaintedShape| {
        shape.kind == ShapeKind::Dot
            && ends.iter().all(|&end| places::center(maze, end).distance(shape.center) >= 1.0)
    };
    for cell in ends {
        let has_a_dot =
            ink.shapes_at(places::center(maze, cell)).any(|shape| shape.kind != ShapeKind::Circle);
        if !has_a_dot {
            let cause =
                ink.shapes.iter().rfind(is_a_misplaced_dot).map(|dot| Cause::DotElsewhere { at: dot.center });
            let verdict = Verdict::fail(Fault::DotMissing { cell: maze.grid.name(cell) });
            return Err(verdict.with_notes(cause).with_marks([places::ring(maze, cell)]));
        }
    }
    Ok(())
}
