//! Makes a maze as large as its room allows, together with its markers.

use super::free_space::FreeSpace;
use super::markers::{Marker, MarkerPlacer, MarkerStyle};
use super::outline_drawing;
use super::ruler::Ruler;
use super::units::{MILLIMETER, MIN_FONT_SIZE};
use super::wall_style::{PENCIL_WIDTH, WallStyle};
use crate::base::geometry::{Placement, Rect, point};
use crate::maze::Maze;

const MAX_ATTEMPTS: usize = 20;
/// Markers that leave too little room for a pencil are tried at these shares of their size.
const MARKER_SHARES: [f64; 3] = [0.8, 0.6, 0.0];
const MIN_FIGURE_SIZE: f64 = 5.0 * MILLIMETER;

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
    /// The markers get smaller if that is what lets a pencil through the maze.
    pub fn new(maze: Maze, room: Rect, walls: WallStyle, style: MarkerStyle, ruler: &Ruler) -> PlacedMaze {
        let grid = maze.grid.clone();
        let pencil_fits = |scale: f64| walls.corridor_in_points(&grid, scale) >= PENCIL_WIDTH;
        let usual = PlacedMaze::with_markers(maze, room, walls, style, ruler);
        if pencil_fits(usual.placement.scale) || !pencil_fits(walls.scale_to_fill(&grid, room)) {
            return usual;
        }
        for share in MARKER_SHARES {
            let smaller = shrunk(style, share);
            let placed = PlacedMaze::with_markers(usual.maze.clone(), room, walls, smaller, ruler);
            if pencil_fits(placed.placement.scale) {
                return placed;
            }
        }
        usual
    }

    /// Markers keep their size while the maze shrinks to make room for them. They may then need other positions, so
    /// this can take several attempts.
    fn with_markers(
        maze: Maze,
        room: Rect,
        walls: WallStyle,
        style: MarkerStyle,
        ruler: &Ruler,
    ) -> PlacedMaze {
        let edge_reach = outline_drawing::edge_reach(&maze.grid);
        let wall_bounds = walls.bounds(&maze.grid).union(maze.grid.cell_bounds().grown(edge_reach));
        let mut free_space = FreeSpace::around(&maze.grid);
        let mut scale = walls.scale_to_fill(&maze.grid, room);
        let mut markers = Vec::new();
        let mut bounds = wall_bounds;
        for _ in 0..MAX_ATTEMPTS {
            free_space.margin =
                edge_reach.max(walls.wall_width(&maze.grid, scale) / 2.0) + (1.5 / scale).min(0.1);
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

/// The markers at this share of their size, but still large enough to be recognized.
fn shrunk(style: MarkerStyle, share: f64) -> MarkerStyle {
    MarkerStyle {
        font_size: (style.font_size * share).max(MIN_FONT_SIZE),
        figure_size: style.figure_size.map(|size| (size * share).max(MIN_FIGURE_SIZE)),
        ..style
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
