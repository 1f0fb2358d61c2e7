//! Makes a maze as large as its room allows, together with its markers.

use super::free_space::FreeSpace;
use super::markers::{Marker, MarkerPlacer, MarkerStyle};
use super::ruler::Ruler;
use super::wall_style::WallStyle;
use crate::base::geometry::{Placement, Rect, point};
use crate::maze::Maze;

const MAX_ATTEMPTS: usize = 20;

/// A maze with its position and size on the page.
pub struct PlacedMaze {
    /// Its floors are arranged as they are on the page.
    pub maze: Maze,
    /// This turns cells into points.
    pub placement: Placement,
    pub markers: Vec<Marker>,
    /// The rectangle around the walls and the markers, in points.
    pub bounds: Rect,
}

impl PlacedMaze {
    /// Markers keep their size while the maze shrinks to make room for them. They may then need other positions, so
    /// this can take several attempts.
    pub fn new(maze: Maze, room: Rect, walls: WallStyle, style: MarkerStyle, ruler: &Ruler) -> PlacedMaze {
        let wall_bounds = walls.bounds(&maze.grid);
        let mut free_space = FreeSpace::around(&maze.grid);
        let mut scale = walls.scale_to_fill(&maze.grid, room);
        let mut markers = Vec::new();
        let mut bounds = wall_bounds;
        for _ in 0..MAX_ATTEMPTS {
            free_space.margin = walls.wall_width(&maze.grid, scale) / 2.0 + (1.5 / scale).min(0.1);
            let room_in_cells = point(room.width(), room.height()) * (1.0 / scale);
            let mut placer = MarkerPlacer::new(&free_space, ruler, wall_bounds, room_in_cells);
            placer.place_all(&maze, style, scale);
            markers = placer.markers;
            bounds = placer.bounds;

            let excess_width = (bounds.width() - room_in_cells.x) / wall_bounds.width();
            let excess_height = (bounds.height() - room_in_cells.y) / wall_bounds.height();
            let excess = excess_width.max(excess_height);
            if excess <= 1e-9 {
                break;
            }
            scale *= (0.999 - excess).max(0.5);
        }
        let scale = scale.min(Placement::fitting(bounds, room).scale);
        let placement = centered(wall_bounds, bounds, room, scale);
        PlacedMaze { maze, placement, markers, bounds: placement.rect(bounds) }
    }
}

/// Puts the walls as near to the middle of `room` as they can be while all of `bounds` stays inside it.
fn centered(walls: Rect, bounds: Rect, room: Rect, scale: f64) -> Placement {
    let min_shift = room.min - bounds.min * scale;
    let max_shift = room.max - bounds.max * scale;
    let wanted = room.center() - walls.center() * scale;
    let x = wanted.x.max(min_shift.x).min(max_shift.x);
    let y = wanted.y.max(min_shift.y).min(max_shift.y);
    Placement { scale, shift: point(x, y) }
}
