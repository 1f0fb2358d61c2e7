//! Which settings each command uses, so that its `--help` lists no others.
//!
//! A command still accepts the others. That lets a user give the same flags to `save`, `stats` and `link`.

use clap::Arg;

use crate::base::words::Word;
use crate::launch::flags;
use crate::settings::{Group, Key};

/// Hidden copies of the flags that a command does not use. In that command, clap takes them in place of the shared ones.
pub fn unused_flags(uses: fn(Key) -> bool) -> Vec<Arg> {
    Key::all().filter(|&key| !uses(key)).map(|key| flags::flag(key).global(true).hide(true)).collect()
}

/// The speed sets the length of a GIF.
pub fn save_uses(key: Key) -> bool {
    key == Key::Speed || key.about().group != Group::Window
}

pub fn stats_uses(key: Key) -> bool {
    match key {
        // These choose the mazes of a set.
        Key::Mazes | Key::ToLevel | Key::TakeTurns => true,
        // These decide how far the mazes shrink for a pencil.
        Key::FitPencil | Key::Paper | Key::PerPage | Key::Book | Key::Thickness => true,
        _ => chooses_one_maze(key),
    }
}

pub fn trace_uses(key: Key) -> bool {
    key == Key::Solution || chooses_one_maze(key)
}

/// A link cannot hold a font's file.
pub fn link_uses(key: Key) -> bool {
    key != Key::Font
}

/// Whether the setting decides which maze is built, or how that one maze is searched.
fn chooses_one_maze(key: Key) -> bool {
    match key {
        Key::CompareWith | Key::RaceWith => false,
        // These skip seeds until a maze suits them.
        Key::Even | Key::Sheet => true,
        _ => matches!(key.about().group, Group::Maze | Group::Search),
    }
}
