//! Tells the editor which characters of a program only look like Rust.

use serde::Serialize;
use tsify::{Ts, Tsify};
use turtle_maze::inside::lookalikes::{self, Lookalike};
use wasm_bindgen::prelude::*;

/// Places count UTF-16 units, as JavaScript does.
#[derive(Serialize, Tsify)]
pub struct Replacement {
    from: usize,
    to: usize,
    insert: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct Replacements(Vec<Replacement>);

#[wasm_bindgen]
pub fn straightening(source: &str) -> Ts<Replacements> {
    let mut replacements = Vec::new();
    let (mut from, mut counted_to) = (0, 0);
    for Lookalike { place, found, meant, .. } in lookalikes::find(source) {
        from += source[counted_to..place].encode_utf16().count();
        counted_to = place;
        replacements.push(Replacement { from, to: from + found.len_utf16(), insert: meant });
    }
    Replacements(replacements).into_ts().expect("it is plain data")
}
