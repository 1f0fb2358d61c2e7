//! The picture of a finished maze, for a file.

use super::floors::MIN_CELL_PIXELS_FOR_PATTERNS;
use super::look::{Look, View};
use super::maze_picture::MazePicture;
use super::scene::{Layer, Picture, Scene};
use crate::base::geometry::Rect;
use crate::maze::{Cell, Maze};
use crate::turtle::Color;

/// The marks of a larger maze would take far more memory than its file.
const MAX_CELLS_IN_A_SCENE: usize = 100_000;
const MARKS_PER_BATCH: usize = 20_000;

pub struct Still {
    pub maze: Maze,
    /// This is empty if no solution is to be shown.
    pub solution: Vec<Cell>,
    pub look: Look,
    /// The width of the picture in pixels.
    pub width: usize,
}

impl Still {
    /// A huge picture is never made into a scene. It is drawn in batches, each time that the file's writer needs it.
    pub fn is_huge(&self) -> bool {
        self.maze.cell_count() > MAX_CELLS_IN_A_SCENE
    }

    pub fn scene(&self) -> Scene {
        self.maze_picture().finish(|_| None)
    }

    fn maze_picture(&self) -> MazePicture<'_> {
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

    fn mark_count(&self) -> usize {
        let per_cell = match self.look.view {
            View::Walls => 1,
            View::Distance => 2,
            View::Network => 4,
            View::Both => 5,
        };
        let has_patterns =
            self.maze.has_mud() && self.maze_picture().cell_pixels >= MIN_CELL_PIXELS_FOR_PATTERNS;
        let per_pattern = if has_patterns { 8 } else { 0 };
        (per_cell + per_pattern) * self.maze.cell_count()
    }

    fn for_each_layer(&self, visit: &mut dyn FnMut(&Layer)) {
        self.maze_picture().draw_layers(|_| None, MARKS_PER_BATCH, &mut |layer| visit(&layer));
    }
}
