//! The backtracker, Prim and Kruskal carve side by side. Which will have the most dead ends?

use turtle_maze::Lab;

fn main() {
    Lab::new(12, 12).seed(42).compare_builders();
}
