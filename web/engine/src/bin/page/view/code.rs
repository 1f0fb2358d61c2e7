//! The code with its lit lines, and the memory.

use serde::Serialize;
use tsify::Tsify;
use turtle_maze::inside::{CodePanel, Language, Memory, MemoryLine, commas, palette};

use super::{Button, Viewer};

#[derive(Serialize, Tsify)]
pub struct CodeView {
    mazes: Vec<Button>,
    listing: Option<Listing>,
    memories: Vec<MemoryView>,
    hidden: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    title: String,
    switches: Vec<Button>,
    is_rust: bool,
    /// Each with whether it is lit.
    lines: Vec<(String, bool)>,
}

#[derive(Serialize, Tsify)]
pub struct MemoryView {
    title: String,
    rows: Vec<Row>,
}

/// The row that stands for all that have no room has only a detail.
#[derive(Serialize, Tsify, Default)]
#[serde(rename_all = "camelCase")]
pub struct Row {
    cell: Option<usize>,
    color: String,
    name: String,
    detail: String,
    end: Option<String>,
    is_lit: bool,
}

impl Viewer<'_> {
    pub(super) fn code(&mut self, panel: &CodePanel) -> CodeView {
        CodeView {
            mazes: self.buttons(&panel.mazes),
            listing: panel.listing.as_ref().map(|listing| Listing {
                // A sketch's title is the path that it was compiled from.
                title: listing.title.rsplit(['/', '\\']).next().unwrap_or_default().into(),
                switches: self.buttons(&listing.switches),
                is_rust: listing.language == Language::Rust,
                lines: listing.lines.iter().map(|line| (line.text.clone(), line.is_lit)).collect(),
            }),
            memories: panel.memories.iter().map(|memory| self.memory(memory, panel)).collect(),
            hidden: panel.hidden.map(String::from),
        }
    }

    fn memory(&mut self, memory: &Memory, panel: &CodePanel) -> MemoryView {
        let lines =
            if panel.hidden.is_some() { Vec::new() } else { memory.folded(self.0.surroundings.memory_rows) };
        let row = |line| match line {
            MemoryLine::Fold(hidden) => {
                Row { detail: format!("⋮ {} more", commas(hidden)), ..Row::default() }
            }
            MemoryLine::Row(row, end) => {
                self.0.cells.insert(row.cell.index(), row.cell);
                Row {
                    cell: Some(row.cell.index()),
                    color: palette::of_tint(row.tint).to_string(),
                    name: row.name.clone(),
                    detail: row.detail.clone(),
                    end: end.map(String::from),
                    is_lit: panel.pointed_at == Some(row.cell),
                }
            }
        };
        MemoryView { title: memory.title.clone(), rows: lines.into_iter().map(row).collect() }
    }
}
