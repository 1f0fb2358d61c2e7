//! What an algorithm remembers at one moment, such as its stack or its queue.

use super::Tint;
use crate::maze::Cell;

/// No screen has room for more, so of a longer memory only the two ends are kept.
const MOST_ROWS: usize = 64;

#[derive(Debug, Clone, PartialEq)]
pub struct Memory {
    pub title: String,
    /// What the first and the last row are called, if their order matters.
    pub ends: Option<[&'static str; 2]>,
    pub length: usize,
    rows: Vec<Row>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    /// The cell that lights up when the row is pointed at.
    pub cell: Cell,
    pub name: String,
    pub detail: String,
    pub tint: Tint,
}

pub enum Shown<'a> {
    /// With the name of its end, if it is at one.
    Row(&'a Row, Option<&'static str>),
    /// This many rows have no room.
    Fold(usize),
}

impl Memory {
    pub fn new(title: String, length: usize, row: impl Fn(usize) -> Row) -> Memory {
        let left_out = length.saturating_sub(MOST_ROWS);
        let kept = (0..length - left_out)
            .map(|place| if place < MOST_ROWS * 3 / 4 { place } else { place + left_out });
        Memory { title, ends: None, length, rows: kept.map(row).collect() }
    }

    /// The newest item comes first.
    pub fn stack<T>(title: String, items: &[T], row: impl Fn(&T) -> Row) -> Memory {
        Memory::new(title, items.len(), |depth| row(&items[items.len() - 1 - depth]))
            .with_ends("top", "bottom")
    }

    /// A priority queue's cells, in the order in which they would leave.
    pub fn ranked(title: &str, cells: &[Cell], row: impl Fn(Cell) -> Row) -> Memory {
        Memory::new(title.into(), cells.len(), |place| row(cells[place])).with_ends("next", "last")
    }

    pub fn with_ends(self, first: &'static str, last: &'static str) -> Memory {
        Memory { ends: Some([first, last]), ..self }
    }

    /// All the rows if there is room, or else the first ones, a fold, and the last ones.
    pub fn folded(&self, room: usize) -> Vec<Shown<'_>> {
        let (room, kept) = (room.clamp(3, MOST_ROWS), self.rows.len());
        let show = |place: usize| {
            let end = [0, kept - 1].iter().position(|&end| end == place);
            Shown::Row(&self.rows[place], self.ends.zip(end).map(|(names, end)| names[end]))
        };
        if self.length <= room {
            return (0..kept).map(show).collect();
        }
        let last = (room / 4).max(1);
        let first = room - last - 1;
        (0..first)
            .map(show)
            .chain([Shown::Fold(self.length - first - last)])
            .chain((kept - last..kept).map(show))
            .collect()
    }
}
