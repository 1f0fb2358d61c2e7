//! Serializes the parts of a `Screen` that cannot simply derive `Serialize`, and declares their TypeScript types.

use serde::{Serialize, Serializer};
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::base::words::Word;
use crate::settings;

#[wasm_bindgen(typescript_custom_section)]
const NUMBER_TYPES: &str = "export type Cell = number; export type Color = [number, number, number];";

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Key {
    word: &'static str,
    label: String,
    /// Each choice in this setting's list is turned on and off by itself.
    takes_several: bool,
}

impl Serialize for settings::Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let takes_several = matches!(self, Self::CompareWith | Self::RaceWith | Self::TakeTurns);
        Key { word: self.word(), label: self.label(), takes_several }.serialize(serializer)
    }
}
