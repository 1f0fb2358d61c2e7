//! The part of the picture that a student's function draws, such as `draw` in `examples/seed42.rs`.

use std::sync::Arc;

use crate::base::failure::Failure;
use crate::maze::{Cell, Maze};
use crate::turtle::Drawing;

/// Which part of the picture a student's function draws.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub enum DrawingPart {
    Walls,
    Path,
}

/// Runs a student's function on a maze and the path that has been traced so far.
pub type DrawingRunner = Arc<dyn Fn(&Maze, &[Cell]) -> (Drawing, Option<Failure>) + Send + Sync>;

/// A student's drawing function, and what it drew last.
#[derive(Clone)]
pub struct StudentDrawing {
    pub part: DrawingPart,
    pub drawing: Arc<Drawing>,
    pub failure: Option<Failure>,
    draw: DrawingRunner,
    /// The maze and the length of the path that the function was last called with.
    last_input: Option<(Maze, usize)>,
}

impl StudentDrawing {
    pub fn new(part: DrawingPart, draw: DrawingRunner) -> StudentDrawing {
        StudentDrawing { part, drawing: Arc::default(), failure: None, draw, last_input: None }
    }

    /// Calls the function, but only if the maze or the path has changed.
    pub fn redraw(&mut self, maze: &Maze, path: &[Cell]) {
        if let Some((last_maze, last_length)) = &self.last_input
            && last_maze == maze
            && *last_length == path.len()
        {
            return;
        }
        let has_nothing_to_draw = self.part == DrawingPart::Path && path.is_empty();
        let (drawing, failure) =
            if has_nothing_to_draw { (Drawing::default(), None) } else { (self.draw)(maze, path) };
        self.drawing = Arc::new(drawing);
        self.failure = failure;
        self.last_input = Some((maze.clone(), path.len()));
    }
}
