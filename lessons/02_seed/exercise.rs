// Lesson 2: one seed, one maze. Read README.md in this folder first.

use turtle_maze::{Lab, lesson};

// TODO: change the seed to 7.
const SEED: u64 = 42;
const COLS: usize = 12;
const ROWS: usize = 10;
const CELL: f64 = 25.0;

fn main() {
    lesson::another_seed(Lab::new(COLS, ROWS).cell_size(CELL).seed(SEED));
}
