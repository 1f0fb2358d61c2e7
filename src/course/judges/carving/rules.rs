//! The rules that a builder's carves must keep, and the first flaw in a run.

use super::run::{Carve, Run};
use crate::course::diagnosis::{Rules, first_violation};
use crate::maze::{Cell, CellSet, DisjointSets, Maze, solvers};

#[derive(Clone, Copy)]
pub enum CarveViolation {
    Loop(Carve),
    Twice(Carve),
    /// The carve begins at an older cell, though a newer cell still has an unvisited neighbor.
    OutOfTurn {
        carve: Carve,
        newer_cell: Cell,
    },
    /// The function panicked, or never ended.
    Failed,
    Unreached(Cell),
}

/// Finds the first carve that breaks the rules. If there is none, the maze must be finished.
pub fn first_flaw(
    run: &Run,
    mut rules: impl Rules<Step = Carve, Violation = CarveViolation>,
) -> Option<CarveViolation> {
    if let Some((_, flaw)) = first_violation(&mut rules, &run.distinct_carves()) {
        return Some(flaw);
    }
    if run.failure.is_some() {
        return Some(CarveViolation::Failed);
    }
    let reached = solvers::flood(&run.maze, Cell::FIRST);
    run.maze.grid.cells().find(|&cell| !reached.has(cell)).map(CarveViolation::Unreached)
}

/// The rule of every perfect maze: no carve may join two cells that are connected already.
pub struct NoLoops {
    maze_so_far: Maze,
    connected: DisjointSets,
}

impl NoLoops {
    pub fn new(maze: &Maze) -> NoLoops {
        NoLoops { maze_so_far: maze.uncarved(), connected: DisjointSets::new(maze.cell_count()) }
    }

    fn is_open(&self, carve: Carve) -> bool {
        self.maze_so_far.are_connected(carve.from, carve.to)
    }
}

impl Rules for NoLoops {
    type Step = Carve;
    type Violation = CarveViolation;

    fn follow(&mut self, &carve: &Carve) -> Result<(), CarveViolation> {
        // Carving a passage again changes nothing.
        if !self.connected.join(carve.from.index(), carve.to.index()) && !self.is_open(carve) {
            return Err(CarveViolation::Loop(carve));
        }
        self.maze_so_far.connect(carve.from, carve.to);
        Ok(())
    }
}

/// Each carve must lead to a new cell, from the newest cell that still has an unvisited neighbor.
pub struct DepthFirstRules<'a> {
    maze: &'a Maze,
    no_loops: NoLoops,
    visited: CellSet,
    stack: Vec<Cell>,
}

impl DepthFirstRules<'_> {
    pub fn new(maze: &Maze) -> DepthFirstRules<'_> {
        let mut visited = CellSet::new(maze.cell_count());
        visited.insert(Cell::FIRST);
        DepthFirstRules { maze, no_loops: NoLoops::new(maze), visited, stack: vec![Cell::FIRST] }
    }

    fn is_finished(&self, cell: Cell) -> bool {
        self.maze.grid.neighbors(cell).iter().all(|&next| self.visited.contains(next))
    }
}

impl Rules for DepthFirstRules<'_> {
    type Step = Carve;
    type Violation = CarveViolation;

    fn follow(&mut self, &carve: &Carve) -> Result<(), CarveViolation> {
        if self.no_loops.is_open(carve) {
            return Err(CarveViolation::Twice(carve));
        }
        self.no_loops.follow(&carve)?;

        while self.stack.last().is_some_and(|&cell| self.is_finished(cell)) {
            self.stack.pop();
        }
        // A carve may name its two cells in either order.
        let is_backward = self.visited.contains(carve.to);
        let old_cell = if is_backward { carve.to } else { carve.from };
        let new_cell = if is_backward { carve.from } else { carve.to };
        if let Some(&top) = self.stack.last()
            && top != old_cell
        {
            return Err(CarveViolation::OutOfTurn { carve, newer_cell: top });
        }
        self.visited.insert(new_cell);
        self.stack.push(new_cell);
        Ok(())
    }
}
