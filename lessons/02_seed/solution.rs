// Lesson 2: one seed, one maze. The solution.

use turtle_maze::{Lab, lesson};

const SEED: u64 = 7;
const COLS: usize = 12;
const ROWS: usize = 10;
const CELL: f64 = 25.0;

fn main() {
    lesson::another_seed(Lab::new(COLS, ROWS).cell_size(CELL).seed(SEED));
}
