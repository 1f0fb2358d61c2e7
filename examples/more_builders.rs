//! Four more ways to make a maze. Press C for the code and the memory, and M to turn to the next maze.

use turtle_maze::{Builder, Lab};

fn main() {
    let builders = [Builder::Wilson, Builder::HuntAndKill, Builder::Eller, Builder::Division];
    // With most seeds, Wilson's first walk wanders for a long time before it meets the maze. With this one it is short.
    Lab::new(8, 8).seed(1847).speed(8).compare(&builders);
}
