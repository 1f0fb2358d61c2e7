//! "Keep your right hand on the wall" fails if that wall is an island. Try it with no loops.

use turtle_maze::{Lab, Solver};

fn main() {
    let lab = Lab::new(8, 7).seed(26).start(&[3, 3]).loops(20);
    lab.race(&[Solver::WallFollower, Solver::BreadthFirst]);
}
