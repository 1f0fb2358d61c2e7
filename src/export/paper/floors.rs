//! Arranges a maze's floors on the page. The lowest is at the bottom left, so that stairs up lead up the page.

use super::phrases::Phrases;
use crate::base::geometry::{Placement, Rect};
use crate::maze::Grid;

/// No page has room for more floors side by side.
const MAX_FLOORS_ACROSS: usize = 100;

/// Puts the floors in the rows that give the largest cells, with at least `gap` points between them.
pub fn arrange(grid: &Grid, room: Rect, gap: f64) -> Grid {
    let scale = |grid: &Grid| Placement::fitting(grid.cell_bounds(), room).scale;
    let mut best: Option<Grid> = None;
    for across in 1..=floor_count(grid).min(MAX_FLOORS_ACROSS) {
        // The grid measures its gap in cells, and a wider gap makes the cells smaller. So it is corrected twice.
        let mut candidate = grid.with_floors_across(across, 0.0);
        for _ in 0..2 {
            candidate = grid.with_floors_across(across, gap / scale(&candidate));
        }
        if best.as_ref().is_none_or(|best| scale(&candidate) > scale(best)) {
            best = Some(candidate);
        }
    }
    best.unwrap_or_else(|| grid.clone())
}

/// Each floor's name, with the rectangle around its walls.
pub fn names_and_bounds(grid: &Grid, phrases: Phrases) -> Vec<(String, Rect)> {
    (0..floor_count(grid)).filter_map(|floor| name_and_bounds(grid, floor, phrases)).collect()
}

fn name_and_bounds(grid: &Grid, floor: usize, phrases: Phrases) -> Option<(String, Rect)> {
    let cells_per_floor = grid.cell_count() / floor_count(grid);
    let first = grid.cell_with_number(floor * cells_per_floor)?;
    let last = grid.cell_with_number((floor + 1) * cells_per_floor - 1)?;
    // The last two numbers of an address are the row and the column.
    let address = grid.address(first);
    let name = phrases.floor(&address[..address.len() - 2]);
    Some((name, Rect::between(grid.center(first), grid.center(last)).grown(0.5)))
}

/// A maze with no stairs counts as 0, because it has no floors to arrange or to name.
fn floor_count(grid: &Grid) -> usize {
    if grid.has_stairs() { grid.lengths()[2..].iter().product() } else { 0 }
}
