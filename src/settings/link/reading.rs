//! Reads a text that is one link or one footer. `pasted.rs` finds a link inside a longer text.

use super::pasted;
use super::versions::NEWEST_VERSION;
use super::writing::{self, NEVER_IN_LINK};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, commas, list, plain_word, without_invisibles};
use crate::settings::outline::lines;
use crate::settings::values::has_key;
use crate::settings::{Key, Settings, footer, limits, stairs};

/// A front end says this about a link that only [`Settings::from_changed_link`] can open.
pub const CHANGED_LINK_MESSAGE: &str =
    "The link was changed or cut off, so it may not be the maze that was shared.";
/// The label of the button that opens such a link.
pub const OPEN_ANYWAY_LABEL: &str = "Open it as it stands";

/// A sentence may put these characters after a link.
const TRAILING_PUNCTUATION: &str = ".,;:!?)]}>\"'`*»«”“’‘。";

/// A level chooses these settings by itself, but not in a link. A link gives the mazes that it says, also with a level.
const VALUES_OF_ABSENT_KEYS: [(Key, &str); 3] =
    [(Key::Lines, lines::ANY), (Key::Stairs, stairs::ANY), (Key::FitPencil, "false")];

#[derive(Clone, Copy, PartialEq)]
pub enum Checksum {
    MustMatch,
    Ignored,
}

/// `picture` is the code of a picture that a footer may need. `example` returns the settings of a named example.
pub fn read(
    text: &str,
    picture: Option<&str>,
    example: &impl Fn(&str) -> Result<Settings>,
    rule: Checksum,
) -> Result<Settings> {
    // The address of the web page holds a drawn maze of any size, so that reloading the page loses nothing.
    if !text.contains("&own-maze=") && !text.contains("&outline-cells=") {
        check_length(text)?;
    }
    if !looks_like_a_link(text)
        && let Some(settings) = footer::read(text, picture)?
    {
        return Ok(settings);
    }

    let mut pairs = read_pairs(text)?;
    if let Some(version) = take_value(&mut pairs, "v") {
        check_version(&version)?;
    }
    let checksum = take_value(&mut pairs, "check");
    let example_name = take_value(&mut pairs, "example").map(|name| plain_word(&name));
    let mut changes = read_changes(pairs)?;
    for (key, value) in VALUES_OF_ABSENT_KEYS {
        if !has_key(&changes, key) {
            changes.push((key, value.into()));
        }
    }

    let before_changes = match example_name {
        Some(name) => {
            let mut settings = example(&name)?;
            // A link with a checksum was written by the program, which leaves out what is at its default.
            if checksum.is_some() {
                settings = writing::defaults_with_same_grid_and_seed(&settings);
            }
            Settings { example: Some(name), ..settings }
        }
        None => {
            check_is_complete(&changes)?;
            Settings::from_random_number(0)
        }
    };
    let changed = before_changes.with_changes(&changes);
    let Some(checksum) = checksum else { return changed };

    let settings = changed
        .map_err(|error| error.prefixed("The link is cut off or damaged, so copy all of it again. "))?;
    if rule == Checksum::MustMatch && plain_word(&checksum) != writing::checksum(&settings) {
        let part = format!("&check={checksum}");
        return Err(Error::input(format!(
            "{CHANGED_LINK_MESSAGE} Copy all of it again. To open it as it stands, delete its part {part:?}."
        )));
    }
    Ok(settings)
}

/// A link has a `#`. A footer can have one only in its seed, which comes last.
pub fn looks_like_a_link(text: &str) -> bool {
    let lowercase = text.to_lowercase();
    let before_seed = lowercase.split("seed ").next().unwrap_or_default();
    before_seed.contains('#') || text.contains("#v=")
}

/// The text around a complete link does not count towards the limit.
pub fn check_length(text: &str) -> Result<()> {
    let is_short = |text: &str| text.len() <= limits::MAX_LINK_BYTES;
    if is_short(text) || pasted::find_links(text).first().is_some_and(|link| is_short(link)) {
        return Ok(());
    }
    let bytes = commas(text.len());
    Err(Error::input(format!("The link has {bytes} bytes, and the limit is 8 KiB: copy the link alone.")))
}

/// Each name in the link, with its decoded value.
fn read_pairs(text: &str) -> Result<Vec<(String, String)>> {
    let query = clean_query(text)?;
    let without_spaces = query.replace(char::is_whitespace, "");
    let pairs: Vec<(String, String)> = form_urlencoded::parse(without_spaces.as_bytes())
        .map(|(name, value)| (plain_word(&name), value.into_owned()))
        .collect();
    let has_a_checksum = pairs.iter().any(|(name, _)| name == "check");
    if !has_a_checksum {
        check_no_value_has_a_space(&query)?;
    }
    Ok(pairs)
}

/// The part of the link after the `#`, without what mail and chat have added to it.
fn clean_query(text: &str) -> Result<String> {
    let text = without_invisibles(text);
    let Some((_, query)) = text.split_once("turtle-maze:#").or(text.split_once('#')) else {
        return Err(Error::input(
            "That is not a link: a link begins with turtle-maze:# and is made by Copy link. \
            The whole footer of a printed maze opens too.",
        ));
    };
    let query = query.trim_end_matches(|character: char| {
        character.is_whitespace() || TRAILING_PUNCTUATION.contains(character)
    });
    let mut query: String = query.lines().map(|line| pasted::without_mail_quoting(line).trim_end()).collect();
    while query.contains("&amp;") {
        query = query.replace("&amp;", "&");
    }
    Ok(query)
}

/// Without a checksum, we cannot tell whether a space belongs to the value or was added on the way.
fn check_no_value_has_a_space(query: &str) -> Result<()> {
    for pair in query.split('&') {
        if let Some((name, value)) = pair.split_once('=')
            && value.trim().contains(char::is_whitespace)
        {
            let name = name.trim();
            return Err(Error::input(format!(
                "The link has a space in its {name}: take it out, or write it as %20."
            )));
        }
    }
    Ok(())
}

/// Removes the first pair that has this name, and returns its value.
fn take_value(pairs: &mut Vec<(String, String)>, wanted: &str) -> Option<String> {
    let index = pairs.iter().position(|(name, _)| name == wanted)?;
    let (_, value) = pairs.remove(index);
    Some(value)
}

fn check_version(version: &str) -> Result<()> {
    match version.trim().parse::<u32>() {
        Ok(1..=NEWEST_VERSION) => Ok(()),
        Ok(0) | Err(_) => Err(damaged("its version is not 1, 2 or 3")),
        Ok(newer) => Err(Error::input(format!(
            "The link is of version {newer}, made by a newer turtle-maze: update this one to open it."
        ))),
    }
}

fn read_changes(pairs: Vec<(String, String)>) -> Result<Vec<(Key, String)>> {
    let mut changes = Vec::new();
    for (name, value) in pairs {
        let twice = || damaged(&format!("it has the key {name:?} twice"));
        // The first pair with each of these names has already been taken out.
        if ["v", "check", "example"].contains(&name.as_str()) {
            return Err(twice());
        }
        let Some(key) = Key::read(&name).ok().filter(|key| !NEVER_IN_LINK.contains(key)) else {
            return Err(damaged(&format!("it has the unknown key {name:?}")));
        };
        if has_key(&changes, key) {
            return Err(twice());
        }
        changes.push((key, value));
    }
    Ok(changes)
}

/// A link that names no example must have everything that decides its maze.
fn check_is_complete(changes: &[(Key, String)]) -> Result<()> {
    let has = |key: Key| has_key(changes, key);
    let has_a_size = has(Key::Level) || has(Key::Rings) || (has(Key::Cols) && has(Key::Rows));
    let needed = [
        ("shape", has(Key::Shape)),
        ("size", has_a_size),
        ("builder", has(Key::Builder)),
        ("doors", has(Key::Doors)),
        ("seed", has(Key::Seed)),
    ];
    let missing: Vec<&str> = needed.iter().filter(|(_, is_there)| !is_there).map(|(name, _)| *name).collect();
    if missing.is_empty() || has(Key::OwnMaze) {
        return Ok(());
    }
    Err(damaged(&format!("it has no {}", list(&missing, "or"))))
}

fn damaged(cause: &str) -> Error {
    Error::input(format!("The link is cut off or damaged, as {cause}: copy all of it again."))
}
