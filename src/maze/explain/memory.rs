//! What an algorithm remembers at one moment, such as its stack or its queue.

use super::Tint;
use crate::maze::Cell;

/// No screen has room for more rows, so a longer memory keeps only its two ends.
const MAX_ROWS: usize = 64;

#[derive(Debug, Clone, PartialEq)]
pub struct Memory {
    pub title: String,
    /// What the first and the last row are called, if their order matters.
    pub ends: Option<[&'static str; 2]>,
    pub length: usize,
    rows: Vec<MemoryRow>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct MemoryRow {
    /// The cell that lights up when the row is pointed at.
    pub cell: Cell,
    pub name: String,
    pub detail: String,
    pub tint: Tint,
}

pub enum FoldedRow<'a> {
    /// The first and the last row may have a label, such as "top".
    Row(&'a MemoryRow, Option<&'static str>),
    /// This many rows are left out.
    Omitted(usize),
}

impl Memory {
    /// `row` makes the row with a given index. It is only called for the rows that are kept.
    pub fn new(title: String, length: usize, row: impl Fn(usize) -> MemoryRow) -> Memory {
        let left_out = length.saturating_sub(MAX_ROWS);
        let head = length.min(MAX_ROWS * 3 / 4);
        let kept = (0..head).chain(head + left_out..length);
        Memory { title, ends: None, length, rows: kept.map(row).collect() }
    }

    /// The newest item comes first.
    pub fn stack<T>(title: String, items: &[T], row: impl Fn(&T) -> MemoryRow) -> Memory {
        Memory::new(title, items.len(), |depth| row(&items[items.len() - 1 - depth]))
            .with_ends("top", "bottom")
    }

    /// A priority queue's cells, in the order in which they would leave.
    pub fn ranked(title: &str, cells: &[Cell], row: impl Fn(Cell) -> MemoryRow) -> Memory {
        Memory::new(title.into(), cells.len(), |index| row(cells[index])).with_ends("next", "last")
    }

    pub fn with_ends(self, first: &'static str, last: &'static str) -> Memory {
        Memory { ends: Some([first, last]), ..self }
    }

    /// All the rows if there is room, or else the first ones, a fold, and the last ones.
    pub fn folded(&self, room: usize) -> Vec<FoldedRow<'_>> {
        let room = room.clamp(3, MAX_ROWS);
        let kept = self.rows.len();
        if self.length <= room {
            return (0..kept).map(|index| self.show_row(index)).collect();
        }
        let tail = (room / 4).max(1);
        let head = room - tail - 1;
        let mut shown: Vec<FoldedRow> = (0..head).map(|index| self.show_row(index)).collect();
        shown.push(FoldedRow::Omitted(self.length - head - tail));
        shown.extend((kept - tail..kept).map(|index| self.show_row(index)));
        shown
    }

    fn show_row(&self, index: usize) -> FoldedRow<'_> {
        let label = match self.ends {
            Some([first, _]) if index == 0 => Some(first),
            Some([_, last]) if index == self.rows.len() - 1 => Some(last),
            _ => None,
        };
        FoldedRow::Row(&self.rows[index], label)
    }
}
