//! Moves the start or the goal from its door to a cell that the user has chosen.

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
        let start = find_cell(grid, "start", self.start.as_deref())?;
        let goal = find_cell(grid, "goal", self.goal.as_deref())?;
        if let Some(start) = start
            && Some(start) == goal
        {
            return Err(same_cell_error(grid, start));
        }
        Ok(())
    }

    /// If the seed has chosen the doors, the user cannot know where they are, and may move one end onto the other.
    /// With `may_swap`, the two ends then change places. Without it, that is an error.
    pub(crate) fn place(&self, maze: &mut Maze, may_swap: bool) -> Result<()> {
        let start = find_cell(&maze.grid, "start", self.start.as_deref())?;
        let goal = find_cell(&maze.grid, "goal", self.goal.as_deref())?;
        let entrance = move_door(maze.entrance, start);
        let exit = move_door(maze.exit, goal);
        if entrance.cell != exit.cell {
            maze.entrance = entrance;
            maze.exit = exit;
        } else if may_swap {
            std::mem::swap(&mut maze.entrance, &mut maze.exit);
        } else {
            return Err(same_cell_error(&maze.grid, entrance.cell));
        }
        Ok(())
    }
}

/// A door that moves to another cell loses its gap in the outer wall.
fn move_door(door: Door, target: Option<Cell>) -> Door {
    match target {
        Some(cell) if cell != door.cell => Door::closed(cell),
        _ => door,
    }
}

fn find_cell(grid: &Grid, end: &str, address: Option<&[usize]>) -> Result<Option<Cell>> {
    let Some(address) = address else { return Ok(None) };
    if let Some(cell) = grid.cell_with_address(address) {
        return Ok(Some(cell));
    }
    let last = Cell(grid.cell_count() as u32 - 1);
    Err(Error::input(format!(
        "The {end} cannot be at {}: a maze of {grid} has no such cell. Its cells go from {} to {}, {}.",
        Grid::format_address(address),
        grid.name(Cell::FIRST),
        grid.name(last),
        grid.about().order
    )))
}

fn same_cell_error(grid: &Grid, cell: Cell) -> Error {
    Error::input(format!(
        "The start and the goal would both be at {}: put one of them in another cell.",
        grid.name(cell)
    ))
}
