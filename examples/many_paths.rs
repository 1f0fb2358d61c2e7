//! Several paths lead to the goal. Why is the first that breadth-first search finds the shortest?
//!
//! It starts paused. Press 2 for the search, and step with the arrow keys.

use turtle_maze::Lab;

fn main() {
    Lab::new(6, 5).cell_size(56).seed(16).loops(20).paused().speed(2).show();
}
