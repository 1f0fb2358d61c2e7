//! Is the picture the right one, but shifted, stretched or mirrored?

use super::Work;
use crate::base::geometry::{Curve, Placement, Point, Rect, point, rounded};
use crate::player::Verdict;

/// Two doors, each perhaps twice as wide.
const MOST_DIFFERENCES: usize = 4;

/// Each takes a point of the picture, measured from 0 to 1, to where it belongs.
#[allow(clippy::type_complexity)]
const MIRRORS: [(fn(Point) -> Point, &str); 5] = [
    (|at| at, ""),
    (|at| point(at.x, 1.0 - at.y), "upside down. Row 0 is at the bottom, and y grows upward"),
    (
        |at| point(1.0 - at.x, at.y),
        "mirrored from left to right. Column 0 is on the left, and x grows to the right",
    ),
    (|at| point(1.0 - at.x, 1.0 - at.y), "turned half way round. Look at the signs of x and y"),
    (
        |at| point(at.y, at.x),
        "mirrored in its diagonal. Somewhere x and y, or row and col, have changed places",
    ),
];

pub fn displacement(Work { maze, drawn, .. }: &Work) -> Option<Verdict> {
    let lines = Vec::from_iter(drawn.ink.strokes().map(|stroke| stroke.curve));
    let (bounds, grid) = (lines.iter().map(|line| line.bounds()).reduce(Rect::union)?, maze.grid.bounds());
    // The middle of a wall is a whole number of half cells from the corner.
    let [across, up] = [grid.width(), grid.height()].map(|cells| 2.0 * cells);
    let middles = |shares: &mut dyn Iterator<Item = Point>| {
        let mut is_one = vec![false; ((across + 1.0) * (up + 1.0)) as usize];
        for at in shares {
            is_one[((at.y * up).round() * (across + 1.0) + (at.x * across).round()) as usize] = true;
        }
        is_one
    };
    let share = |line: Curve, of: Rect| {
        let from_the_corner = line.at(0.5) - of.min;
        let [x, y] = [from_the_corner.x / of.width(), from_the_corner.y / of.height()]
            .map(|share| share.clamp(0.0, 1.0));
        point(x, y)
    };
    let mut walls = Vec::new();
    maze.grid.each_wall(|wall, curve| walls.extend(maze.stands(wall).then(|| share(curve, grid))));
    let standing = middles(&mut walls.iter().copied());
    let (_, mirrored) = MIRRORS.into_iter().find(|(mirror, _)| {
        let found = middles(&mut lines.iter().map(|&line| mirror(share(line, bounds))));
        let differences = found.iter().zip(&standing).filter(|(found, stands)| found != stands);
        differences.count() <= MOST_DIFFERENCES.min(walls.len() / 10)
    })?;
    let right = Placement::scaled(maze.cell_size).rect(grid);
    let (shift, half) = (bounds.min - right.min, maze.cell_size / 2.0);
    let how = match mirrored {
        "" if (bounds.width() - right.width()).abs() > 1.0 => format!(
            "with cells that are {} wide. The maze's own are maze.cell_size() wide",
            rounded(bounds.width() / grid.width(), 2)
        ),
        "" if shift.length() < 1.0 => return None,
        "" if [shift.x, shift.y].map(f64::abs) == [half, half] => {
            format!("shifted by {shift}, which is half a cell. A cell's center is not its bottom left corner")
        }
        "" if bounds.min.length() < 1.0 => {
            format!(
                "shifted, so that it begins at (0, 0). The maze begins at {}: maze.corner knows where each \
                 cell is",
                right.min
            )
        }
        "" => format!(
            "shifted by {shift}. (x, y) is the bottom left corner of a cell, and the cell lies above it and \
             to its right"
        ),
        _ => mirrored.into(),
    };
    Some(Verdict::fail(format!("That is the right maze, but {how}.")))
}
