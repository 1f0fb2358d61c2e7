//! Chooses the few cells where a maze with floors may have stairs. Printed mazes depend on every number here.

use super::Square;
use crate::maze::Cell;

// Each spot is this many millionths of the floor further to the right and further up than the one before, and it
// comes back in at the other side. These two steps spread any number of spots evenly. They are called the R2 sequence.
const STEP_RIGHT: u64 = 754_877;
const STEP_UP: u64 = 569_841;
const WHOLE_FLOOR: u64 = 1_000_000;

/// A floor has stairs up and stairs down, each in a cell of its own, and none in its first or its last cell.
pub fn max_stairs(floor: Square) -> usize {
    ((floor.cols * floor.rows).saturating_sub(2) / 2).min(100) as usize
}

/// The cells from which a stair may lead up, in rising order. `stairs` must be at most [`max_stairs`].
pub fn lower_ends(floor: Square, floor_count: u32, stairs: usize) -> Vec<Cell> {
    let cells_per_floor = floor.cols * floor.rows;
    let corners = [Cell::FIRST, Cell(cells_per_floor - 1)];
    let mut spots = (1..).map(|index| spot(floor, index));
    let mut ends = Vec::new();
    let mut stairs_down: Vec<Cell> = Vec::new();
    for floor_number in 0..floor_count - 1 {
        let mut stairs_up = Vec::new();
        while stairs_up.len() < stairs {
            let cell = spots.next().expect("the spots never end");
            if !corners.contains(&cell) && !stairs_down.contains(&cell) && !stairs_up.contains(&cell) {
                stairs_up.push(cell);
                ends.push(Cell(floor_number * cells_per_floor + cell.0));
            }
        }
        stairs_down = stairs_up;
    }
    ends.sort();
    ends
}

fn spot(floor: Square, index: u64) -> Cell {
    let along =
        |step: u64, length: u32| (index * step % WHOLE_FLOOR * u64::from(length) / WHOLE_FLOOR) as u32;
    floor.cell(along(STEP_UP, floor.rows), along(STEP_RIGHT, floor.cols))
}
