//! Writes the settings as a link.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::versions::first_version_with;
use crate::base::error::{Error, Result};
use crate::base::words::Word;
use crate::maze::{Recipe, fnv1a};
use crate::settings::{Key, Settings, outline, sheet};

/// We encode more characters than the web requires, because a full stop or a `*` at the end of a link would get lost.
const ENCODED_CHARACTERS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');
/// A link has these settings even if they are at their defaults.
const ALWAYS_IN_LINK: [Key; 7] =
    [Key::Shape, Key::Cols, Key::Rows, Key::Rings, Key::Builder, Key::Doors, Key::Seed];
/// These settings belong to one computer or one school.
pub const NEVER_IN_LINK: [Key; 3] = [Key::Font, Key::Site, Key::OutlineFile];
/// These settings say where to begin, and not which maze it is.
const NOT_IN_CHECKSUM: [Key; 3] = [Key::Mode, Key::Step, Key::Focus];

/// The part of the link after the `#`.
pub fn fragment(settings: &Settings) -> Result<String> {
    let has_no_shape = settings.builder_recipe().is_some_and(|recipe| recipe.grid.shape().is_none());
    if has_no_shape && settings.example.is_none() {
        return Err(Error::input("A lattice has a link only if it has three lengths, and 2 floors or more."));
    }
    let pairs = pairs(settings, &keys_in_link(settings));
    let version = pairs.iter().map(|(key, value)| first_version_with(key, value)).max().unwrap_or(1);
    Ok(format!("v={version}&check={}&{}", checksum(settings), query(&pairs)))
}

/// Eight hex digits that depend on the settings. Stored links hold a checksum, so this must never change.
pub fn checksum(settings: &Settings) -> String {
    let mut keys = keys_in_link(settings);
    keys.retain(|key| !NOT_IN_CHECKSUM.contains(key));
    let hash = fnv1a(&query(&pairs(settings, &keys)));
    format!("{:08x}", shorten_hash(hash))
}

/// Mixes the upper half of a hash into its lower half.
pub fn shorten_hash(hash: u64) -> u32 {
    (hash ^ (hash >> 32)) as u32
}

/// A link leaves out most settings while they are at their defaults.
pub fn keys_in_link(settings: &Settings) -> Vec<Key> {
    let mut defaults = defaults_with_same_grid_and_seed(settings);
    let percentages = sheet::default_loops_and_mud(settings);
    defaults.recipe.loops = percentages.loops;
    defaults.recipe.mud = percentages.mud;
    Key::all().filter(|&key| is_in_link(key, settings, &defaults)).collect()
}

fn is_in_link(key: Key, settings: &Settings, defaults: &Settings) -> bool {
    if NEVER_IN_LINK.contains(&key) {
        false
    } else if outline::KEYS.contains(&key) || matches!(key, Key::Lines | Key::Stairs) {
        settings.value(key).is_some()
    } else if key == Key::Floors {
        settings.recipe.grid.is_lattice()
    } else {
        ALWAYS_IN_LINK.contains(&key) || settings.value(key) != defaults.value(key)
    }
}

pub fn defaults_with_same_grid_and_seed(settings: &Settings) -> Settings {
    Settings::from_recipe(Recipe::new(settings.recipe.grid.clone(), settings.recipe.seed.clone()))
}

/// The name and the value of the example, and of each of these keys that has a value.
fn pairs(settings: &Settings, keys: &[Key]) -> Vec<(&'static str, String)> {
    let mut pairs = Vec::new();
    if let Some(example) = &settings.example {
        pairs.push(("example", example.clone()));
    }
    for &key in keys {
        if let Some(value) = settings.value(key) {
            pairs.push((key.word(), value));
        }
    }
    pairs
}

/// Joins the pairs as in `cols=12&rows=10`.
fn query(pairs: &[(&str, String)]) -> String {
    let parts: Vec<String> = pairs.iter().map(|(key, value)| format!("{key}={}", encode(value))).collect();
    parts.join("&")
}

/// For example, a space becomes `%20`.
pub fn encode(value: &str) -> String {
    utf8_percent_encode(value, ENCODED_CHARACTERS).to_string()
}
