//! Finds out whether the picture is the right one, but shifted, stretched or mirrored.

use std::collections::BTreeSet;

use super::findings::Transformed;
use crate::base::geometry::{Curve, Placement, Point, Rect, point};
use crate::course::ink::Ink;
use crate::maze::Maze;

/// The picture may have two doors, and each of them may be two walls wide.
const MAX_DIFFERENCES: usize = 4;

/// Takes a point of a mirrored picture to where it belongs. Both coordinates run from 0 to 1.
type Mirror = fn(Point) -> Point;

const MIRRORS: [(Mirror, Transformed); 4] = [
    (|at| point(at.x, 1.0 - at.y), Transformed::UpsideDown),
    (|at| point(1.0 - at.x, at.y), Transformed::MirroredLeftToRight),
    (|at| point(1.0 - at.x, 1.0 - at.y), Transformed::HalfTurned),
    (|at| point(at.y, at.x), Transformed::MirroredInDiagonal),
];

pub fn find_transformation(maze: &Maze, ink: &Ink) -> Option<Transformed> {
    let bounds = ink.bounds()?;
    let grid = maze.grid.bounds();
    let mut expected = BTreeSet::new();
    maze.grid.visit_walls(|wall, curve| {
        if maze.wall_stands(wall) {
            expected.insert(in_half_cells(relative_middle(curve, grid), grid));
        }
    });
    // In a tiny maze, a few differences would make almost any picture fit.
    let allowed_differences = MAX_DIFFERENCES.min(expected.len() / 10);
    let fits = |mirror: Mirror| {
        let middles = ink.curves().map(|line| mirror(relative_middle(line, bounds)));
        let found: BTreeSet<_> = middles.map(|middle| in_half_cells(middle, grid)).collect();
        found.symmetric_difference(&expected).count() <= allowed_differences
    };

    if fits(|at| at) {
        return stretch_or_shift(maze, bounds);
    }
    let (_, transformed) = MIRRORS.into_iter().find(|&(mirror, _)| fits(mirror))?;
    Some(transformed)
}

/// Where the middle of a line is in a rectangle. Both coordinates run from 0 to 1.
fn relative_middle(line: Curve, frame: Rect) -> Point {
    let offset = line.at(0.5) - frame.min;
    point((offset.x / frame.width()).clamp(0.0, 1.0), (offset.y / frame.height()).clamp(0.0, 1.0))
}

/// The middle of a wall is a whole number of half cells from the corner of the grid.
fn in_half_cells(relative: Point, grid: Rect) -> (usize, usize) {
    let across = relative.x * 2.0 * grid.width();
    let up = relative.y * 2.0 * grid.height();
    (across.round() as usize, up.round() as usize)
}

fn stretch_or_shift(maze: &Maze, bounds: Rect) -> Option<Transformed> {
    let expected = Placement::scaled(maze.cell_size).rect(maze.grid.bounds());
    let shift = bounds.min - expected.min;
    let half_a_cell = maze.cell_size / 2.0;
    if (bounds.width() - expected.width()).abs() > 1.0 {
        Some(Transformed::WrongCellSize { cell_size: bounds.width() / maze.grid.bounds().width() })
    } else if shift.length() < 1.0 {
        None
    } else if shift.x.abs() == half_a_cell && shift.y.abs() == half_a_cell {
        Some(Transformed::ShiftedHalfACell { shift })
    } else if bounds.min.length() < 1.0 {
        Some(Transformed::BeginsAtOrigin { corner: expected.min })
    } else {
        Some(Transformed::Shifted { shift })
    }
}
