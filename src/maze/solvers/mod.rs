//! The algorithms that find a way through a maze. Each file has the algorithm at the top, and its explanations below.

mod a_star;
mod breadth_first;
mod by_hand;
mod came_from;
mod costs;
mod costs_replay;
mod depth_first;
mod dijkstra;
mod greedy;
mod priority_queue;
mod replay;
mod robot_replay;
mod search;
mod wall_follower;
mod way_back;

use breadth_first::BreadthFirst;
pub use by_hand::{Column, MAX_HANDWRITTEN_ROWS, ProblemQuality};
pub use came_from::CameFrom;
use costs::Costs;
pub use costs_replay::{CostedSearch, CostsReplay};
use priority_queue::PriorityQueue;
pub use replay::SearchReplay;
pub use robot_replay::RobotReplay;
pub use search::Search;
use way_back::WayBack;

use super::{Algorithm, Cell, Maze};
use crate::base::table::table;

table! {
    /// An algorithm that looks for a way from the start to the goal. See [`Search`] for an example.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Solver: SolverInfo, called "solver" {
        /// Nearest cells first. Its path has the fewest steps.
        #[default]
        BreadthFirst => breadth_first::ABOUT,
        /// One corridor to its end, and then the next. Its path can be long.
        DepthFirst => depth_first::ABOUT,
        /// Cheapest cells first. Its path costs the least.
        Dijkstra => dijkstra::ABOUT,
        /// The least cost + estimate first. Its path costs as little as Dijkstra's, from fewer visits.
        AStar => a_star::ABOUT,
        /// The least estimate first, whatever the way there has cost.
        Greedy => greedy::ABOUT,
        /// Walks with its right hand on the wall. With loops it may never get there. Not for floors.
        WallFollower => wall_follower::ABOUT,
    }
}

/// The facts about a solver. Each solver's file has them as `ABOUT`.
pub struct SolverInfo {
    pub word: &'static str,
    pub label: &'static str,
    pub blurb: &'static str,
    pub climbs_stairs: bool,
    /// The columns of the worksheet's table. The worksheet's name and rule for the solver are in languages/.
    pub columns: &'static [Column],
    pub start: fn(&Maze) -> Box<dyn Algorithm>,
}

/// How many steps each cell is from `start`, by cell number. `None` where there is no way.
pub fn distances(maze: &Maze, start: Cell) -> Vec<Option<usize>> {
    let mut distances = vec![None; maze.cell_count()];
    let mut search = BreadthFirst::new(maze, start, None);
    while let Some(cell) = search.visit(maze) {
        let before = search.came_from.get(cell).and_then(|before| distances[before.index()]);
        distances[cell.index()] = Some(before.map_or(0, |steps: usize| steps + 1));
    }
    distances
}

/// Searches on until it has visited every cell that it can reach.
pub fn flood(maze: &Maze, start: Cell) -> CameFrom {
    let mut search = BreadthFirst::new(maze, start, None);
    while search.visit(maze).is_some() {}
    search.came_from
}

/// The cells in the order of their distance from `start`.
pub fn nearest_first(maze: &Maze, start: Cell) -> impl Iterator<Item = Cell> {
    let mut search = BreadthFirst::new(maze, start, None);
    std::iter::from_fn(move || search.visit(maze))
}
