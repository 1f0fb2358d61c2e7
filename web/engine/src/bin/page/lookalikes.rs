//! Tells the editor how to replace the characters that only look like Rust, such as curly quotes.

use serde::Serialize;
use tsify::{Ts, Tsify};
use turtle_maze::inside::lookalikes::{self, Lookalike};
use wasm_bindgen::prelude::*;

/// The positions count UTF-16 code units, as JavaScript does.
#[derive(Serialize, Tsify)]
pub struct Replacement {
    from: usize,
    to: usize,
    insert: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct Replacements(Vec<Replacement>);

#[wasm_bindgen(js_name = findLookalikes)]
pub fn find_lookalikes(source: &str) -> Ts<Replacements> {
    let mut replacements = Vec::new();
    let mut bytes_counted = 0;
    let mut from = 0;
    for Lookalike { offset, found, meant, .. } in lookalikes::find(source) {
        from += source[bytes_counted..offset].encode_utf16().count();
        bytes_counted = offset;
        replacements.push(Replacement { from, to: from + found.len_utf16(), insert: meant });
    }
    Replacements(replacements).into_ts().expect("replacements are plain data")
}
