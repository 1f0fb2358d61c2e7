//! Lesson 11: a circle for each cell and a line for each passage, on every shape of maze.

mod edges;
mod findings;
mod messages;
mod nodes;

use std::sync::Arc;

use super::{Check, Draw, animate_verdict_with_strokes, maze_to_draw, pass_with_remark, record_drawing};
use crate::course::Exam;
use crate::course::recorded_drawing::RecordedDrawing;
use crate::maze::{Grid, Maze};
use crate::player::DrawingPart;
use crate::turtle::Turtle;
use findings::{Praise, Remark};

pub fn graph(cell_size: f64, draw: fn(&mut Turtle, &Maze)) -> Exam {
    let grids =
        [Grid::square(5, 4), Grid::square(3, 8), Grid::round(4), Grid::lattice(&[3, 3, 2]), Grid::round(2)];
    let exam = Exam::new(&grids, move |recipe| {
        let timeline = maze_to_draw(recipe, cell_size)?;
        let maze = &timeline.finished;
        let draw: Draw = Arc::new(move |turtle, maze, _| draw(turtle, maze));
        let drawing = record_drawing(&draw, maze, &[]);
        let praise = Praise::SpanningTree { nodes: maze.cell_count(), edges: maze.passage_count() };
        let verdict = pass_with_remark(check(maze, &drawing), praise);
        Ok(animate_verdict_with_strokes(timeline, (DrawingPart::Walls, draw), drawing, verdict))
    });
    exam.with_crossings()
}

fn check(maze: &Maze, drawing: &RecordedDrawing) -> Check<Option<Remark>> {
    drawing.check_finished()?;
    edges::check_none_is_false(maze, drawing)?;
    edges::check_none_is_missing(maze, drawing)?;
    nodes::check_none_is_missing(maze, drawing)?;
    nodes::check_colors(maze, drawing)
}
