//! A maze in three dimensions, floor beside floor. ▲ is a stair up, and ▼ a stair down.

use turtle_maze::Lab;

const COLS: usize = 4;
const ROWS: usize = 6;
const FLOORS: usize = 3;

fn main() {
    Lab::lattice(&[COLS, ROWS, FLOORS]).cell_size(50).seed(6).show();
}
