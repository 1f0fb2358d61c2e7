//! Draws a walk on its maze. Lengths are in cells.

use super::{Bump, Walk};
use crate::base::geometry::Point;
use crate::maze::Shape;
use crate::picture::{MazePicture, palette};
use crate::player::overlay::{draw_badge, draw_turtle, visible_size};

const TRAIL_WIDTH: f64 = 0.3;
const STAR_COUNT: usize = 24;

impl Walk {
    pub fn draw(&self, picture: &mut MazePicture) {
        let maze = picture.maze;
        let here = maze.grid.center(self.here());
        let heading = self.heading(maze);
        picture.under.strokes(&picture.route(&self.trail()), TRAIL_WIDTH, palette::SNAKE);
        draw_turtle(picture, here, heading, palette::TURTLE);
        if self.is_finished(maze) {
            return self.draw_stars(picture);
        }

        match self.bump {
            Some(Bump::Wall(direction)) if direction.heading().is_some() => {
                let size = visible_size(picture, 0.6, 16.0);
                picture.over.star(here + Point::polar(0.5, heading), size, palette::FRONTIER);
            }
            Some(Bump::OutOfReach(cell)) => draw_badge(picture, cell, "✗", palette::RETREAT),
            _ => {}
        }
        // Only on a square grid is it obvious which key leads where.
        if maze.grid.word() != Shape::Square.about().word {
            for (direction, exit) in self.ways(maze) {
                draw_badge(picture, exit, &direction.symbol(), palette::POINTER);
            }
        }
    }

    /// Stars along the trail celebrate a finished walk.
    fn draw_stars(&self, picture: &mut MazePicture) {
        let colors = [palette::FRONTIER, palette::POINTER, palette::RETREAT];
        let trail = self.trail();
        let between_ends = trail.get(1..trail.len() - 1).unwrap_or_default();
        let spacing = between_ends.len().div_ceil(STAR_COUNT).max(1);
        let size = visible_size(picture, 0.8, 18.0);
        for (index, &cell) in between_ends.iter().step_by(spacing).enumerate() {
            picture.over.star(picture.maze.grid.center(cell), size, colors[index % colors.len()]);
        }
    }
}
