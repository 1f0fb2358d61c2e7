//! A maze so small that its whole stack shows. It starts paused: step with the arrow keys.

use turtle_maze::Lab;

fn main() {
    Lab::new(4, 4).cell_size(64).seed(19).paused().speed(1.5).show();
}
