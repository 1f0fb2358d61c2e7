//! The part of the picture that a student's function draws, such as `draw` in `examples/seed42.rs`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::failure::Failure;
use crate::maze::watch::RunLog;
use crate::maze::{Cell, Maze};
use crate::turtle::Drawing;

/// Which part of the picture a student's function draws.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum DrawingPart {
    Walls,
    Path,
    /// Whatever a teacher's own exercise asks for. The library's walls show faintly under it.
    Picture,
}

/// The result of one call of a student's drawing function.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Drawn {
    pub drawing: Arc<Drawing>,
    pub failure: Option<Failure>,
    pub log: RunLog,
}

/// Runs a student's function on a maze and the path that has been traced so far. The last argument says whether
/// the function may print.
pub type DrawingRunner = Arc<dyn Fn(&Maze, &[Cell], bool) -> Drawn + Send + Sync>;

/// A student's drawing function, and what it drew last.
#[derive(Clone)]
pub struct StudentDrawing {
    pub part: DrawingPart,
    pub drawn: Drawn,
    pub draw: DrawingRunner,
    /// The maze and the length of the path that the function was last called with.
    last_input: Option<(Maze, usize)>,
}

impl StudentDrawing {
    pub fn new(part: DrawingPart, draw: DrawingRunner) -> StudentDrawing {
        StudentDrawing { part, drawn: Drawn::default(), draw, last_input: None }
    }

    /// This is the one call in which the function may print.
    pub fn draw_finished_maze(&mut self, maze: &Maze) {
        self.drawn = (self.draw)(maze, &[], true);
        self.last_input = Some((maze.clone(), 0));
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
        self.drawn = if has_nothing_to_draw { Drawn::default() } else { (self.draw)(maze, path, false) };
        self.last_input = Some((maze.clone(), path.len()));
    }
}
