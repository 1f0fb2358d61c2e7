//! The same backtracker and the same search on rings. They see only cells and neighbors.

use turtle_maze::{Doors, Lab};

fn main() {
    Lab::round(6).doors(Doors::Center).seed(42).show();
}
