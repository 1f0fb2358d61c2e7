//! The values of a student's `watch!`, as TypeScript gets them.

use serde::Serialize;
use tsify::Tsify;
use turtle_maze::Cell;
use turtle_maze::inside::{CALL_STACK, WatchedValue};

/// A browser needs too long to lay out more items than this, several times a second.
const MAX_ITEMS: usize = 300;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ValueView {
    name: String,
    summary: String,
    is_collection: bool,
    is_call_stack: bool,
    /// The index of the first of `items`. A long list has only the part around its change.
    first: usize,
    items: Vec<ItemView>,
    has_more: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ItemView {
    text: String,
    is_changed: bool,
    /// The user points at one of its cells in the maze.
    is_lit: bool,
}

impl ValueView {
    pub fn new(value: &WatchedValue, pointed_at: Option<Cell>) -> ValueView {
        let change = value.items.iter().position(|item| item.is_changed).unwrap_or(0);
        let first = change.saturating_sub(MAX_ITEMS / 2).min(value.items.len().saturating_sub(MAX_ITEMS));
        let mut items = Vec::new();
        for item in value.items.iter().skip(first).take(MAX_ITEMS) {
            let is_lit = pointed_at.is_some_and(|cell| item.cells.contains(&cell));
            items.push(ItemView { text: item.text.clone(), is_changed: item.is_changed, is_lit });
        }
        ValueView {
            name: value.name.clone(),
            summary: value.summary.clone(),
            is_collection: value.is_collection,
            is_call_stack: value.name == CALL_STACK,
            first,
            has_more: first + items.len() < value.items.len(),
            items,
        }
    }
}
