//! Breadth-first counts steps, and wades through the water. Dijkstra counts cost, and goes round.

use turtle_maze::{Doors, Lab, Solver};

fn main() {
    let lab = Lab::new(12, 9).seed(88).doors(Doors::LeftRight).loops(70).mud(25);
    lab.race(&[Solver::BreadthFirst, Solver::Dijkstra]);
}
