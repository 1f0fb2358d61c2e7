//! Depth-first and breadth-first search look for the same goal. Which finds the shorter path?
//!
//! In a perfect maze there is only one path, so this one has more walls opened. Try 0 of them.

use turtle_maze::Lab;

fn main() {
    Lab::new(10, 12).seed(42).extra_passages(30).compare_searches();
}
