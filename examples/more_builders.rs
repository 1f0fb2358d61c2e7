//! Four more ways to make a maze. Press C for the code and the memory, and M to turn to the next maze.

use turtle_maze::{Builder, Lab};

fn main() {
    let builders = [Builder::Wilson, Builder::HuntAndKill, Builder::Eller, Builder::Division];
    Lab::new(8, 8).seed(42).speed(8).compare(&builders);
}
