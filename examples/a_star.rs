//! Dijkstra spreads every way, and A* heads for the goal. Both paths cost the same. Who visits fewer cells?

use turtle_maze::{Lab, Solver};

fn main() {
    let lab = Lab::new(16, 12).seed(13).start(&[5, 4]).goal(&[7, 14]).loops(60).mud(15);
    lab.race(&[Solver::Dijkstra, Solver::AStar]);
}
