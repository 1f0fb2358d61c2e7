// Lesson 3: make it larger. Read README.md in this folder first.

use turtle_maze::{Lab, lesson};

// TODO: make it 20 columns by 16 rows, with cells that are 18 wide.
const SEED: u64 = 42;
const COLS: usize = 12;
const ROWS: usize = 10;
const CELL: f64 = 25.0;

fn main() {
    lesson::larger(Lab::new(COLS, ROWS).cell_size(CELL).seed(SEED));
}
