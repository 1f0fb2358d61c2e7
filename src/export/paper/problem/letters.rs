//! Writes cells as the letters that a problem gives them.

use crate::maze::explain::{FoldedRow, Memory, MemoryRow};
use crate::maze::{Cell, Maze};

pub fn letter(maze: &Maze, cell: Cell) -> String {
    maze.grid.letter(cell).expect("a sheet with a table has few cells").into()
}

/// For example, `A E F`.
pub fn letters(maze: &Maze, cells: impl IntoIterator<Item = Cell>) -> String {
    let letters: Vec<String> = cells.into_iter().map(|cell| letter(maze, cell)).collect();
    letters.join(" ")
}

/// A stack is written with its top at the right, where a pencil can add to it.
pub fn stack_letters(maze: &Maze, stack: &Memory) -> String {
    letters(maze, all_rows(stack).into_iter().rev().map(|row| row.cell))
}

/// Everything in an algorithm's stack or queue. A problem has so few cells that no row is hidden.
pub fn all_rows(memory: &Memory) -> Vec<&MemoryRow> {
    let mut rows = Vec::new();
    for shown in memory.folded(usize::MAX) {
        if let FoldedRow::Row(row, _) = shown {
            rows.push(row);
        }
    }
    rows
}
