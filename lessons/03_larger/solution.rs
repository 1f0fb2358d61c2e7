// Lesson 3: make it larger. The solution.

use turtle_maze::{Lab, lesson};

const SEED: u64 = 42;
const COLS: usize = 20;
const ROWS: usize = 16;
const CELL: f64 = 18.0;

fn main() {
    lesson::larger(Lab::new(COLS, ROWS).cell_size(CELL).seed(SEED));
}
