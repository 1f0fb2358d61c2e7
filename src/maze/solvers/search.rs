//! Runs a solver to its end, and keeps what it did.

use super::Solver;
use crate::base::error::{Error, Result};
use crate::base::words::{Word, list};
use crate::maze::{Cell, Grid, Maze, Step};

/// What a solver did in a maze, and what it found.
///
/// ```
/// use turtle_maze::{Grid, Recipe, Solver};
/// let maze = Recipe::new(Grid::square(12, 10)?, "42".parse()?).with_loops(50).with_mud(30).build()?;
/// let (dijkstra, a_star) = (maze.search(Solver::Dijkstra)?, maze.search(Solver::AStar)?);
/// assert_eq!(a_star.cost(), dijkstra.cost());
/// assert!(a_star.visits().len() <= dijkstra.visits().len());
/// assert_eq!(a_star.path().unwrap().last(), Some(&maze.goal()));
/// # Ok::<(), turtle_maze::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Search {
    visits: Vec<Cell>,
    /// The path is empty if the solver found none.
    path: Vec<Cell>,
    cost: usize,
}

impl Search {
    /// The cells in the order of their visits. Only the wall follower comes to a cell twice.
    pub fn visits(&self) -> &[Cell] {
        &self.visits
    }

    /// From the start to the goal, both included, if the solver found a way.
    pub fn path(&self) -> Option<&[Cell]> {
        if self.path.is_empty() { None } else { Some(&self.path) }
    }

    /// What the path's passages cost together.
    pub fn cost(&self) -> Option<usize> {
        self.path().map(|_| self.cost)
    }
}

impl Solver {
    pub(crate) fn check(self, grid: &Grid) -> Result<()> {
        if self.about().climbs_stairs || !grid.has_stairs() {
            return Ok(());
        }
        let others: Vec<&str> =
            Solver::all().filter(|other| other.about().climbs_stairs).map(Solver::word).collect();
        Err(Error::input(format!(
            "The solver {} cannot work on floors, as a stair is neither left nor right: use {}.",
            self.word(),
            list(&others, "or")
        )))
    }

    /// Runs the same state machine that the window shows, on a grid that has passed [`Solver::check`].
    pub(crate) fn search(self, maze: &Maze) -> Search {
        let mut maze = maze.clone();
        let mut visits = Vec::new();
        let mut machine = (self.about().start)(&maze);
        while let Some(step) = machine.step(&mut maze) {
            if let Step::Visit { cell } = step {
                visits.push(cell);
            }
        }
        let mut path = Vec::new();
        if let Some(mut way_back) = machine.successor(&maze) {
            path.push(maze.goal());
            while let Some(Step::Backtrack { to, .. }) = way_back.step(&mut maze) {
                path.push(to);
            }
            path.reverse();
        }
        Search { visits, cost: maze.path_cost(&path), path }
    }
}
