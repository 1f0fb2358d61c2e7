//! Several paths lead to the goal. Why is the first that breadth-first search finds the shortest?
//!
//! It starts paused on the finished maze. Find some paths, and then step through the search with the arrow keys.

use turtle_maze::Lab;

fn main() {
    Lab::new(6, 5).cell_size(56).seed(16).loops(20).paused_before_search().speed(2).show();
}
