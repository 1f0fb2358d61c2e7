//! A start or a goal that is put somewhere else than at its door.

use super::{Cell, Door, Grid, Maze};
use crate::base::error::{Error, Result};

/// The addresses, such as a row and a column, of the ends that have been moved.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Ends {
    pub start: Option<Vec<usize>>,
    pub goal: Option<Vec<usize>>,
}

impl Ends {
    pub fn check(&self, grid: &Grid) -> Result<()> {
        match self.cells(grid)? {
            [Some(start), Some(goal)] if start == goal => Err(in_one_cell(grid, start)),
            _ => Ok(()),
        }
    }

    /// An end that leaves its door shuts it.
    ///
    /// If the seed has chosen the doors, nobody can know where they are. So an end that lands on the other `may_swap`.
    pub(crate) fn place(&self, maze: &mut Maze, may_swap: bool) -> Result<()> {
        let ([start, goal], doors) = (self.cells(&maze.grid)?, (maze.entrance, maze.exit));
        let moved = |door: Door, to: Option<Cell>| to.filter(|&to| to != door.cell).map_or(door, Door::shut);
        (maze.entrance, maze.exit) = match (moved(doors.0, start), moved(doors.1, goal)) {
            (entrance, exit) if entrance.cell != exit.cell => (entrance, exit),
            _ if may_swap => (doors.1, doors.0),
            (entrance, _) => return Err(in_one_cell(&maze.grid, entrance.cell)),
        };
        Ok(())
    }

    fn cells(&self, grid: &Grid) -> Result<[Option<Cell>; 2]> {
        let cell = |end: &str, address: &Option<Vec<usize>>| {
            let Some(address) = address else { return Ok(None) };
            grid.cell_with_address(address).map(Some).ok_or_else(|| {
                let (first, last) = (Cell::FIRST, Cell(grid.cell_count() as u32 - 1));
                Error::input(format!(
                    "The {end} cannot be at {}: a maze of {grid} has no such cell. Its cells go from {} to {}, {}.",
                    Grid::name_of(address),
                    grid.name(first),
                    grid.name(last),
                    grid.about().order
                ))
            })
        };
        Ok([cell("start", &self.start)?, cell("goal", &self.goal)?])
    }
}

fn in_one_cell(grid: &Grid, cell: Cell) -> Error {
    Error::input(format!(
        "The start and the goal would both be at {}: put one of them in another cell.",
        grid.name(cell)
    ))
}
