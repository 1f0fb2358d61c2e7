//! The algorithms that find a way through a maze. Each file has its machine at the top, and how that shows itself below.

mod breadth_first;
mod came_from;
mod depth_first;
mod replay;
mod way_back;

use breadth_first::BreadthFirst;
pub use came_from::CameFrom;
pub use replay::SearchReplay;
use way_back::WayBack;

use super::{Algorithm, Cell, Maze};
use crate::base::table::table;

table! {
    #[derive(Default)]
    pub enum Solver: About, called "solver", usually the first 2 {
        DepthFirst => depth_first::ABOUT,
        #[default]
        BreadthFirst => breadth_first::ABOUT,
    }
}

/// What a solver's file says of it.
pub struct About {
    pub word: &'static str,
    pub label: &'static str,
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
