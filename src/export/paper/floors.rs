//! The floors of a maze, spread over its room. The lowest is at the bottom left, so that stairs up lead up the page.

use crate::base::geometry::{Placement, Rect};
use crate::maze::Grid;

/// No page has room for more.
const MOST_ACROSS: usize = 100;

fn floor_count(grid: &Grid) -> usize {
    if grid.has_stairs() { grid.lengths()[2..].iter().product() } else { 0 }
}

/// In the rows that give the largest cells, and `apart` points or more from one another.
pub fn arranged(grid: &Grid, room: Rect, apart: f64) -> Grid {
    let scale = |grid: &Grid| Placement::fitting(grid.extent(), room).scale;
    let mut best: Option<Grid> = None;
    for across in 1..=floor_count(grid).min(MOST_ACROSS) {
        // A wider gap makes the cells smaller, and with them the gap, so this takes a second look.
        let spaced = |closer: Grid| grid.with_floors_across(across, apart / scale(&closer));
        let candidate = spaced(spaced(grid.with_floors_across(across, 0.0)));
        if best.as_ref().is_none_or(|best| scale(&candidate) > scale(best)) {
            best = Some(candidate);
        }
    }
    best.unwrap_or(grid.clone())
}

/// Each floor's name and walls. The numbers are those of the cells' addresses.
pub fn names(grid: &Grid) -> Vec<(String, Rect)> {
    let named = |floor: usize| {
        let cells = grid.cell_count() / floor_count(grid);
        let (first, last) =
            (grid.cell_numbered(floor * cells)?, grid.cell_numbered((floor + 1) * cells - 1)?);
        let address = grid.address(first);
        let name = match &address[..address.len() - 2] {
            [0] => "Ground floor".into(),
            numbers => format!("Floor {}", Vec::from_iter(numbers.iter().map(usize::to_string)).join(", ")),
        };
        Some((name, Rect::between(grid.center(first), grid.center(last)).grown(0.5)))
    };
    (0..floor_count(grid)).filter_map(named).collect()
}
