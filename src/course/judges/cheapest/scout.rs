//! The view of a maze that a student's search gets in lessons 13 and 14.

use std::sync::mpsc::{self, Receiver, Sender};

use crate::maze::calls::{Call, record_call};
use crate::maze::{Cell, Maze};
use crate::turtle::SourceLine;

/// A maze with mud and water, as a search meets it in lessons 13 and 14, and in
/// [`Lab::own_solver`](crate::Lab::own_solver).
///
/// ```
/// use turtle_maze::lesson::Scout;
///
/// fn look_around(scout: &mut Scout) {
///     let (start, goal) = (scout.start(), scout.goal());
///     println!("Of {} cells, the goal is the one at {:?}", scout.cell_count(), scout.row_col(goal));
///     for next in scout.visit(start, 0) {
///         let (ground, cost) = (scout.ground(next), scout.cost(start, next));
///         println!("{} has the ground {ground}, and the step there costs {cost}", scout.name(next));
///     }
/// }
/// ```
#[derive(Debug)]
pub struct Scout {
    pub(super) maze: Maze,
    /// The visits have a channel of their own, because a right search can make more calls than a listener
    /// keeps.
    visits: Sender<Visit>,
}

/// One call of [`Scout::visit`].
#[derive(Debug, Clone, Copy)]
pub struct Visit {
    pub cell: Cell,
    pub cost: usize,
    pub line: SourceLine,
}

/// A function that guesses what the way from a cell to the goal will cost.
///
/// ```
/// use turtle_maze::lesson::Estimate;
/// let no_idea: Estimate = |_scout, _cell| 0;
/// ```
pub type Estimate = fn(&Scout, Cell) -> usize;

impl Scout {
    /// Also returns the end of the channel at which the visits arrive.
    pub(crate) fn new(maze: &Maze) -> (Scout, Receiver<Visit>) {
        let (sender, receiver) = mpsc::channel();
        (Scout { maze: maze.clone(), visits: sender }, receiver)
    }

    /// A second scout, whose visits go to the same judge.
    #[cfg(all(feature = "inside", target_family = "wasm"))]
    pub(crate) fn twin(&self) -> Scout {
        Scout { maze: self.maze.clone(), visits: self.visits.clone() }
    }

    /// The cell where the search begins. See [`Scout`] for an example.
    pub fn start(&self) -> Cell {
        self.maze.start()
    }

    /// The cell that it looks for. See [`Scout`] for an example.
    pub fn goal(&self) -> Cell {
        self.maze.goal()
    }

    /// How many cells there are. See [`Scout`] for an example.
    pub fn cell_count(&self) -> usize {
        self.maze.cell_count()
    }

    /// What the window calls a cell, such as `(2, 3)`. See [`Scout`] for an example.
    #[track_caller]
    pub fn name(&self, cell: Cell) -> String {
        self.maze.name(cell)
    }

    /// The row and column of a cell. See [`Scout`] for an example.
    #[track_caller]
    pub fn row_col(&self, cell: Cell) -> (usize, usize) {
        self.maze.row_col(cell)
    }

    /// 1 for grass, 5 for mud and 9 for water. See [`Scout`] for an example.
    #[track_caller]
    pub fn ground(&self, cell: Cell) -> usize {
        self.maze.ground(cell)
    }

    /// What a step between two neighbors costs: the mean of their grounds. See [`Scout`] for an example.
    #[track_caller]
    pub fn cost(&self, from: Cell, to: Cell) -> usize {
        self.maze.cost(from, to)
    }

    /// Visits a cell, and gives the cells that are one passage away from it. See [`Scout`] for an example.
    ///
    /// `cost` is what the whole way from the start to this cell has cost. The window writes it on the cell.
    #[track_caller]
    pub fn visit(&mut self, cell: Cell, cost: usize) -> Vec<Cell> {
        let onward = self.maze.open_neighbors(cell);
        let line = SourceLine::of_caller();
        // Sending fails if the judge has stopped waiting for this search, and then the visit does not matter.
        self.visits.send(Visit { cell, cost, line }).ok();
        record_call(Call::Visit(cell));
        onward
    }
}
