//! The picture of a finished maze, for a file.

use super::maze_picture::SMALLEST_PATTERN_PIXELS;
use super::{Layer, Look, MazePicture, Picture, Scene, View};
use crate::base::geometry::Rect;
use crate::maze::{Cell, Maze};
use crate::turtle::Color;

/// The marks of a larger maze would take far more memory than its file.
const MOST_CELLS_IN_A_SCENE: usize = 100_000;
const MARKS_AT_A_TIME: usize = 20_000;

pub struct Still {
    pub maze: Maze,
    /// It is empty if none is to show.
    pub solution: Vec<Cell>,
    pub look: Look,
    /// In pixels.
    pub width: usize,
}

impl Still {
    /// Then it is drawn a piece at a time, as often as its writer asks.
    pub fn is_huge(&self) -> bool {
        self.maze.cell_count() > MOST_CELLS_IN_A_SCENE
    }

    pub fn scene(&self) -> Scene {
        self.begin().finish(|_| None)
    }

    fn begin(&self) -> MazePicture<'_> {
        let cell_pixels = self.width as f64 / self.frame().width() * self.maze.cell_size;
        let mut picture = MazePicture::new(&self.maze, self.look, cell_pixels);
        picture.solution = &self.solution;
        picture
    }
}

impl Picture for Still {
    fn background(&self) -> Color {
        self.look.background
    }

    fn frame(&self) -> Rect {
        MazePicture::frame(&self.maze, self.look.view)
    }

    fn marks(&self) -> usize {
        let a_cell = match self.look.view {
            View::Walls => 1,
            View::Distance => 2,
            View::Network => 4,
            View::Both => 5,
        };
        let has_patterns = self.maze.has_mud() && self.begin().cell_pixels >= SMALLEST_PATTERN_PIXELS;
        (a_cell + if has_patterns { 8 } else { 0 }) * self.maze.cell_count()
    }

    fn each_layer(&self, take: &mut dyn FnMut(&Layer)) {
        self.begin().draw(|_| None, MARKS_AT_A_TIME, &mut |layer| take(&layer));
    }
}
