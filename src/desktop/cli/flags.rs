//! A flag for each setting, in the program and in the examples alike.

use clap::{Arg, ArgMatches};

use crate::base::words::Word;
use crate::settings::{Group, Key};

/// clap takes the value as plain text. `Settings` reads it, as it does for a link or the panel.
pub fn flag(key: Key) -> Arg {
    let (group, value_name, help) = key.describe();
    let heading = match group {
        Group::Maze => "Maze",
        Group::Picture => "Picture",
        Group::Paper => "Paper",
        Group::Window => "Window",
    };
    let flag = Arg::new(key.word()).long(key.word()).help(help).help_heading(heading);
    let flag = if key == Key::WallColor { flag.alias("wall-colour") } else { flag };
    match value_name {
        Some(name @ "TEXT") => flag.value_name(name).value_parser(no_flag).allow_hyphen_values(true),
        Some(name) => flag.value_name(name).allow_negative_numbers(true),
        None => flag.value_name("false").num_args(0..=1).require_equals(true).default_missing_value("true"),
    }
}

/// A text may begin with a hyphen. But in `--title --answers` it has been forgotten.
fn no_flag(text: &str) -> Result<String, String> {
    match text.strip_prefix("--").map(Key::read) {
        Some(Ok(_)) => Err("that is a flag, so the text before it is missing".into()),
        _ => Ok(text.into()),
    }
}

pub fn changes(matches: &ArgMatches) -> Vec<(Key, String)> {
    let given = |key: Key| Some((key, matches.try_get_one::<String>(key.word()).ok()??.clone()));
    Key::all().filter_map(given).collect()
}
