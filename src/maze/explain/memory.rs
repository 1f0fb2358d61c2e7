//! What an algorithm remembers at one moment, such as its stack or its queue.

use std::collections::{BTreeMap, BTreeSet};

use super::Tint;
use crate::maze::Cell;

/// No screen has room for more rows, so a longer memory keeps only its two ends, and the rows in focus.
const MAX_ROWS: usize = 64;

#[derive(Debug, Clone, PartialEq)]
pub struct Memory {
    pub title: String,
    /// What the first and the last row are called, if their order matters.
    pub ends: Option<[&'static str; 2]>,
    pub length: usize,
    /// The rows that are kept, by their index.
    rows: BTreeMap<usize, MemoryRow>,
    /// The indices of the rows that the last step is about. They are the last to be folded away.
    focus: Vec<usize>,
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
        Memory::with_focus(title, length, Vec::new(), row)
    }

    /// `focus` has the indices of the rows that the last step is about, the most important first.
    pub fn with_focus(
        title: String,
        length: usize,
        focus: Vec<usize>,
        row: impl Fn(usize) -> MemoryRow,
    ) -> Memory {
        let mut rows = BTreeMap::new();
        for index in by_importance(length, &focus, MAX_ROWS) {
            rows.entry(index).or_insert_with(|| row(index));
        }
        Memory { title, ends: None, length, rows, focus }
    }

    /// The newest item comes first.
    pub fn stack<T>(title: String, items: &[T], row: impl Fn(&T) -> MemoryRow) -> Memory {
        Memory::new(title, items.len(), |depth| row(&items[items.len() - 1 - depth]))
            .with_ends("top", "bottom")
    }

    /// A priority queue's cells, in the order in which they would leave. The last step is about the `named` cells.
    pub fn ranked(title: &str, cells: &[Cell], named: &[Cell], row: impl Fn(Cell) -> MemoryRow) -> Memory {
        let focus = first_indices(named, cells.iter().copied());
        Memory::with_focus(title.into(), cells.len(), focus, |index| row(cells[index]))
            .with_ends("next", "last")
    }

    pub fn with_ends(self, first: &'static str, last: &'static str) -> Memory {
        Memory { ends: Some([first, last]), ..self }
    }

    /// At most `room` lines: the rows in focus, then as many of the first and last rows as fit, with folds between.
    pub fn folded(&self, room: usize) -> Vec<FoldedRow<'_>> {
        let room = room.clamp(3, MAX_ROWS);
        if self.length <= room {
            return (0..self.length).map(|index| self.show_row(index)).collect();
        }
        let mut shown: BTreeSet<usize> = self.focus.iter().copied().take(room - 1).collect();
        if self.with_folds(&shown).len() > room {
            // There is no room for a fold in each gap, so one line counts all the other rows.
            let mut lines: Vec<FoldedRow> = shown.iter().map(|&index| self.show_row(index)).collect();
            lines.push(FoldedRow::Omitted(self.length - shown.len()));
            return lines;
        }
        for index in by_importance(self.length, &self.focus, room) {
            let is_new = shown.insert(index);
            if is_new && self.with_folds(&shown).len() > room {
                shown.remove(&index);
            }
        }
        self.with_folds(&shown)
    }

    /// The rows with these indices, and a fold wherever rows are left out.
    fn with_folds(&self, shown: &BTreeSet<usize>) -> Vec<FoldedRow<'_>> {
        let mut lines = Vec::new();
        let mut next = 0;
        for &index in shown {
            if index > next {
                lines.push(FoldedRow::Omitted(index - next));
            }
            lines.push(self.show_row(index));
            next = index + 1;
        }
        if next < self.length {
            lines.push(FoldedRow::Omitted(self.length - next));
        }
        lines
    }

    fn show_row(&self, index: usize) -> FoldedRow<'_> {
        let label = match self.ends {
            Some([first, _]) if index == 0 => Some(first),
            Some([_, last]) if index == self.length - 1 => Some(last),
            _ => None,
        };
        FoldedRow::Row(&self.rows[&index], label)
    }
}

/// The indices of the rows that are worth showing in `room` lines, the most important first. Some may come twice.
fn by_importance(length: usize, focus: &[usize], room: usize) -> Vec<usize> {
    let tail = (room / 4).max(1);
    let mut indices = focus.to_vec();
    indices.push(0);
    indices.extend((length.saturating_sub(tail)..length).rev());
    indices.extend(1..room - tail);
    // These fill any room that is left, and replace a fold that would hide only one row.
    for &index in focus {
        indices.extend([index.saturating_sub(1), index + 1]);
    }
    indices.retain(|&index| index < length);
    indices
}

/// Where each of the `wanted` cells first comes among the cells of a memory's rows, if it comes at all.
pub fn first_indices(wanted: &[Cell], cells: impl Iterator<Item = Cell> + Clone) -> Vec<usize> {
    let mut indices = Vec::new();
    for &cell in wanted {
        if let Some(index) = cells.clone().position(|other| other == cell)
            && !indices.contains(&index)
        {
            indices.push(index);
        }
    }
    indices
}
