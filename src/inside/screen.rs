//! Serializes the parts of a `Screen` that cannot simply derive `Serialize`, and declares their TypeScript types.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::base::words::Word;
use crate::maze::explain;
use crate::{app, player, settings};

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

// The compiler checks each of the following definitions against the `remote` type that it describes.

#[derive(Serialize, Tsify)]
#[serde(remote = "player::Message")]
struct Message {
    text: String,
    tone: player::Tone,
}

#[derive(Serialize, Deserialize, Tsify)]
#[serde(remote = "player::Tone", rename_all = "camelCase")]
enum Tone {
    Plain,
    Question,
    Good,
    Bad,
}

#[derive(Serialize, Tsify)]
#[serde(remote = "explain::Language", rename_all = "camelCase")]
enum Language {
    Pseudocode,
    Rust,
}

#[derive(Serialize, Tsify)]
#[serde(remote = "explain::Line", rename_all = "camelCase")]
struct Line {
    text: String,
    is_lit: bool,
}

#[derive(Serialize, Tsify)]
#[serde(remote = "app::Pager")]
struct Pager {
    back: [(app::screen::Button, bool); 2],
    label: String,
    forward: [(app::screen::Button, bool); 2],
}

#[derive(Serialize, Tsify)]
#[serde(remote = "app::screen::Shortcut")]
struct Shortcut {
    name: &'static str,
    meaning: &'static str,
}

macro_rules! serialize_with {
    ($remote:ty, $definition:ident) => {
        impl Serialize for $remote {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $definition::serialize(self, serializer)
            }
        }
    };
}

serialize_with!(player::Message, Message);
serialize_with!(player::Tone, Tone);
serialize_with!(explain::Language, Language);
serialize_with!(explain::Line, Line);
serialize_with!(app::Pager, Pager);
serialize_with!(app::screen::Shortcut, Shortcut);

impl<'de> Deserialize<'de> for player::Tone {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<player::Tone, D::Error> {
        Tone::deserialize(deserializer)
    }
}
