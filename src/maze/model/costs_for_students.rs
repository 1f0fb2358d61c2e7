//! What a student's program can ask about ground, costs and solvers.

use crate::base::error::Result;
use crate::base::guard;
use crate::maze::{Cell, Maze, Search, Solver};

impl Maze {
    /// How hard a cell is to cross: 1 for grass, 5 for mud and 9 for water.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// let maze = Recipe::new(Grid::square(12, 10)?, "42".parse()?).with_mud(100).build()?;
    /// assert!([5, 9].contains(&maze.ground(maze.start())));
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn ground(&self, cell: Cell) -> usize {
        self.ground_at(self.check_cell(cell)) as usize
    }

    /// What a step between two neighbors costs: the mean of their grounds, and so the same both ways.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let maze = Maze::new(Grid::square(12, 10)?);
    /// assert_eq!(maze.cost(maze.cell(0, 0), maze.cell(0, 1)), 1);
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn cost(&self, from: Cell, to: Cell) -> usize {
        assert!(
            self.grid.neighbors(self.check_cell(from)).contains(&to),
            "There is no cost from {} to {}: they are not neighbors.",
            self.name(from),
            self.name(to)
        );
        self.passage_cost(from, to) as usize
    }

    /// How many steps the goal is from this cell if there are no walls. No way there can cost less.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let maze = Maze::new(Grid::square(12, 10)?);
    /// assert_eq!(maze.estimate(maze.start()), 9 + 11);
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn estimate(&self, cell: Cell) -> usize {
        self.steps_to_goal(self.check_cell(cell)) as usize
    }

    /// Lets a solver look for the goal. Only the wall follower on floors gives an error. See [`Search`] for an example.
    #[track_caller]
    pub fn search(&self, solver: Solver) -> Result<Search> {
        guard::count_call();
        solver.check(&self.grid)?;
        Ok(solver.search(self))
    }
}
