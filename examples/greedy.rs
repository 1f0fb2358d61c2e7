//! Greedy search takes whatever looks nearest to the goal, and is fooled. A* also counts the way so far.

use turtle_maze::{Doors, Lab, Solver};

fn main() {
    let lab = Lab::new(12, 9).seed(470).doors(Doors::LeftRight).loops(25);
    lab.race(&[Solver::Greedy, Solver::AStar]);
}
