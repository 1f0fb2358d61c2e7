//! Splits the `Debug` text of a watched value into items, gives its cells their names, and finds what has changed.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::words::count;
use crate::maze::Cell;

/// In a watched text, a cell is its number between these two characters. `Debug` never writes them for a string.
pub const CELL_START: char = '\u{1}';
pub const CELL_END: char = '\u{2}';

const MAX_ITEM_CHARACTERS: usize = 200;
const MAX_BYTES_BESIDE_NAME: usize = 24;

#[derive(Debug, Clone, PartialEq)]
pub struct WatchedValue {
    /// The text of the expression.
    pub name: String,
    /// A few words beside the name, such as "3 items".
    pub summary: String,
    /// A list, a set or a map has an item for each entry, and a struct for each field. Any other value is one item.
    pub items: Vec<WatchedItem>,
    /// Whether the items need room of their own. Otherwise the one item stands beside the name.
    pub is_collection: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct WatchedItem {
    pub text: String,
    pub cells: Vec<Cell>,
    pub is_changed: bool,
}

/// The order in which a collection's entries are shown.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    AsWritten,
    /// The order of a set or a map in Rust changes from run to run, so their entries are sorted.
    SortedIfHashed,
    /// The entries of a heap are shown in the order in which they will leave it.
    Heap,
}

impl WatchedValue {
    /// `text` is `None` if the function has not come to its `watch!` yet.
    pub(super) fn read(
        name: &str,
        text: Option<&str>,
        order: Order,
        name_of: &dyn Fn(Cell) -> Option<String>,
    ) -> WatchedValue {
        let mut value = WatchedValue {
            name: name.into(),
            summary: String::new(),
            items: Vec::new(),
            is_collection: false,
        };
        let Some(text) = text else { return WatchedValue { summary: "no value yet".into(), ..value } };
        let Some(Entries { mut entries, is_whole }) = split(text) else {
            value.items.push(WatchedItem::new(text, name_of));
            return value;
        };

        let is_heap = order == Order::Heap;
        if is_heap || (order == Order::SortedIfHashed && text.starts_with('{')) {
            entries.sort_by_cached_key(|entry| (numbers_in(entry), *entry));
        }
        if is_heap && !text.starts_with("[Reverse(") {
            entries.reverse();
        }
        value.summary = match entries.len() {
            _ if let Some((name, _)) = split_struct(text) => name.into(),
            0 if is_whole => "empty".into(),
            length if is_whole => count(length, "item"),
            length => format!("the first {}", count(length, "item")),
        };
        value.items = entries.into_iter().map(|entry| WatchedItem::new(entry, name_of)).collect();
        value
    }

    /// Marks the items that the earlier value did not have.
    pub(super) fn compared_with(mut self, earlier: &WatchedValue) -> WatchedValue {
        let mut earlier_counts: BTreeMap<&str, usize> = BTreeMap::new();
        for item in &earlier.items {
            *earlier_counts.entry(&item.text).or_default() += 1;
        }
        let mut are_new = Vec::new();
        for item in &self.items {
            let left = earlier_counts.get_mut(item.text.as_str()).filter(|left| **left > 0);
            are_new.push(left.is_none());
            if let Some(left) = left {
                *left -= 1;
            }
        }
        // In a list such as `seen`, with one `true` more than before, only the place tells which item is the new one.
        let differ: Vec<bool> =
            self.items.iter().zip(&earlier.items).map(|(a, b)| a.text != b.text).collect();
        let total = |flags: &[bool]| flags.iter().filter(|&&flag| flag).count();
        let goes_by_place = self.items.len() == earlier.items.len() && total(&differ) <= total(&are_new);
        for (item, is_changed) in self.items.iter_mut().zip(if goes_by_place { differ } else { are_new }) {
            item.is_changed = is_changed;
        }
        self
    }
}

impl WatchedItem {
    pub(super) fn new(marked_text: &str, name_of: &dyn Fn(Cell) -> Option<String>) -> WatchedItem {
        let mut parts = marked_text.split(CELL_START);
        let mut text = parts.next().unwrap_or_default().to_string();
        let mut cells = Vec::new();
        for (cell, rest) in parts.filter_map(read_cell) {
            match name_of(cell) {
                Some(name) => {
                    text += &name;
                    cells.push(cell);
                }
                None => text += &format!("Cell({})", cell.index()),
            }
            text += rest;
        }
        let text = text.replace(char::is_control, " ");
        WatchedItem { text, cells, is_changed: false }.cut_at(MAX_ITEM_CHARACTERS)
    }

    pub(super) fn cut_at(mut self, max_characters: usize) -> WatchedItem {
        if let Some((end, _)) = self.text.char_indices().nth(max_characters) {
            self.text.replace_range(end.., "…");
        }
        self
    }
}

/// Reads the text after a [`CELL_START`]. Returns the cell, and the text that follows it.
fn read_cell(text: &str) -> Option<(Cell, &str)> {
    let (number, rest) = text.split_once(CELL_END)?;
    Some((Cell(number.parse().ok()?), rest))
}

/// The first cell of each entry. In a stack of frames, these are the frames' own cells.
pub(super) fn leading_cells(text: &str) -> BTreeSet<Cell> {
    let entries = split(text).map_or(vec![text], |split| split.entries);
    let first_cell = |entry: &str| Some(read_cell(entry.split_once(CELL_START)?.1)?.0);
    entries.into_iter().filter_map(first_cell).collect()
}

fn numbers_in(text: &str) -> Vec<i64> {
    let words = text.split(|character: char| !character.is_ascii_digit() && character != '-');
    words.filter_map(|word| word.parse().ok()).collect()
}

struct Entries<'a> {
    entries: Vec<&'a str>,
    /// This is false if the text was cut off.
    is_whole: bool,
}

/// Whether a value with this text has several items, or one that is too long to stand beside its name.
pub(super) fn needs_room(text: &str) -> bool {
    text.starts_with(['[', '{']) || split_struct(text).is_some() || text.len() > MAX_BYTES_BESIDE_NAME
}

/// Splits `Name { a: 1 }` into the name and all that follows the brace.
fn split_struct(text: &str) -> Option<(&str, &str)> {
    let (name, fields) = text.split_once(" { ")?;
    if name.chars().all(|letter| letter.is_alphanumeric() || letter == '_') {
        Some((name, fields))
    } else {
        None
    }
}

/// Splits `[a, b]`, `{a, b}` or `Name { a, b }` at its own commas. Returns `None` for any other text.
fn split(text: &str) -> Option<Entries<'_>> {
    let inside = match split_struct(text) {
        Some((_, fields)) => fields,
        None => text.strip_prefix(['[', '{'])?,
    };
    let mut entries = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    let mut open_quote = None;
    let mut characters = inside.char_indices();
    while let Some((index, character)) = characters.next() {
        match character {
            '\\' => drop(characters.next()),
            _ if open_quote == Some(character) => open_quote = None,
            _ if open_quote.is_some() => {}
            '"' | '\'' => open_quote = Some(character),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ',' if depth == 0 => {
                entries.push(inside[start..index].trim());
                start = index + 1;
            }
            ']' | '}' => {
                if index > 0 {
                    entries.push(inside[start..index].trim());
                }
                return Some(Entries { entries, is_whole: true });
            }
            _ => {}
        }
    }
    Some(Entries { entries, is_whole: false })
}
