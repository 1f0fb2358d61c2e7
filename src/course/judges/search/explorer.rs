//! The view of a maze that a student's search gets in lesson 10.

use crate::maze::calls::{Call, record_call};
use crate::maze::{Cell, Maze};

/// A maze as a search meets it in lesson 10: you learn where a cell leads only by visiting it.
///
/// ```
/// use turtle_maze::{Cell, lesson::Explorer};
///
/// fn is_one_step_from_the_goal(explorer: &mut Explorer) -> bool {
///     println!("At {}, one of {} cells", explorer.name(explorer.start()), explorer.cell_count());
///     let onward: Vec<Cell> = explorer.visit(explorer.start());
///     onward.contains(&explorer.goal())
/// }
/// ```
#[derive(Debug, Clone)]
pub struct Explorer {
    pub(super) maze: Maze,
}

impl Explorer {
    /// The cell where the search begins. See [`Explorer`] for an example.
    pub fn start(&self) -> Cell {
        self.maze.start()
    }

    /// The cell that it looks for. See [`Explorer`] for an example.
    pub fn goal(&self) -> Cell {
        self.maze.goal()
    }

    /// How many cells there are. See [`Explorer`] for an example.
    pub fn cell_count(&self) -> usize {
        self.maze.cell_count()
    }

    /// What the window calls a cell, such as `(2, 3)`. See [`Explorer`] for an example.
    #[track_caller]
    pub fn name(&self, cell: Cell) -> String {
        self.maze.name(cell)
    }

    /// Visits a cell, and gives the cells that are one passage away from it. See [`Explorer`] for an example.
    #[track_caller]
    pub fn visit(&mut self, cell: Cell) -> Vec<Cell> {
        let onward = self.maze.open_neighbors(cell);
        record_call(Call::Visit(cell));
        onward
    }
}
