//! Each setting has a flag. The `turtle-maze` program and the examples share these.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, value_parser};

use super::import_errors::with_flags;
use crate::base::error::{Error, Result};
use crate::base::words::{Word, plain_character, plain_word};
use crate::disk::{opening, outline_file};
use crate::import::{Digit, Reading};
use crate::platform::terminal;
use crate::settings::{Choice, Field, Group, Key, Settings};

const SITE_VARIABLE: &str = "TURTLE_MAZE_SITE";

/// clap takes the value as plain text. `Settings` reads it, as it does for a link or the panel.
pub fn flag(key: Key) -> Arg {
    let setting = key.about();
    let mut flag =
        Arg::new(setting.word).long(setting.word).help(setting.help).help_heading(heading(setting.group));
    if matches!(key, Key::OwnMaze | Key::OutlineCells) {
        flag = flag.hide(true);
    }
    if key == Key::WallColor {
        flag = flag.alias("wall-colour");
    }
    let flag = match setting.field {
        Field::Text => {
            return flag.value_name("TEXT").value_parser(check_is_not_a_flag).allow_hyphen_values(true);
        }
        Field::Switch => {
            return flag
                .value_name("false")
                .num_args(0..=1)
                .require_equals(true)
                .default_missing_value("true");
        }
        Field::Buttons(choices) | Field::List(choices) => flag
            .value_name("WORD")
            .help(help_with_choices(setting.help, &choices(&Settings::from_random_number(0)))),
        Field::Number => flag.value_name("N"),
        Field::Percent => flag.value_name("PERCENT"),
        Field::Address => flag.value_name("ROW,COL"),
        Field::Color => flag.value_name("COLOR"),
        Field::File => flag.value_name("FILE"),
    };
    flag.allow_negative_numbers(true)
}

fn heading(group: Group) -> &'static str {
    match group {
        Group::Maze => "Maze",
        Group::Search => "Search",
        Group::Picture => "Picture",
        Group::Paper => "Paper",
        Group::Window => "Window",
    }
}

/// Reads the command line. A word processor turns `--seed` into `–seed`, so after an error we undo that and try again.
pub fn matches(command: Command) -> ArgMatches {
    if let Ok(matches) = command.clone().try_get_matches() {
        return matches;
    }
    let mut arguments = Vec::new();
    for argument in std::env::args_os() {
        let text = argument.to_str().unwrap_or_default();
        if let Some(flag) = as_flag(text, &command) {
            arguments.push(flag.into());
        } else if text != "–" && text != "—" {
            // A long dash by itself was the `--` of `cargo run --`, so it is left out.
            arguments.push(argument);
        }
    }
    command.get_matches_from(arguments)
}

/// If the text is a flag with any kind of dashes before it, this is the flag as it should be typed.
fn as_flag(text: &str, command: &Command) -> Option<String> {
    let rest = text.trim_start_matches(|character| plain_character(character) == '-');
    let had_dashes = rest.len() < text.len();
    let (name, value) = rest.split_at(rest.find('=').unwrap_or(rest.len()));
    let name = plain_word(name);
    if had_dashes && has_flag(command, &name) { Some(format!("--{name}{value}")) } else { None }
}

fn has_flag(command: &Command, name: &str) -> bool {
    ["help", "version"].contains(&name)
        || command.get_arguments().any(|flag| flag.get_long() == Some(name))
        || command.get_subcommands().any(|command| has_flag(command, name))
}

/// Adds the usual choices and the default to the help, and any other choices on a second line.
fn help_with_choices(help: &str, choices: &[Choice]) -> String {
    let words = |is_wanted: fn(&&Choice) -> bool| {
        let words: Vec<&str> = choices.iter().filter(is_wanted).map(|choice| choice.word.as_str()).collect();
        words.join(", ")
    };
    let mut text = format!("{help}: {}", words(|choice| choice.is_usual));
    let default = words(|choice| choice.is_chosen);
    if !default.is_empty() {
        text += &format!(" [default: {default}]");
    }
    let others = words(|choice| !choice.is_usual);
    if !others.is_empty() {
        text += &format!("\nMore: {others}");
    }
    text
}

/// A text may begin with a hyphen. But in `--title --answers`, the user has forgotten the title.
fn check_is_not_a_flag(text: &str) -> std::result::Result<String, String> {
    match text.strip_prefix("--").map(Key::read) {
        Some(Ok(_)) => Err("that is a flag, so the text before it is missing".into()),
        _ => Ok(text.into()),
    }
}

/// Only the commands that can make a link call this, so a wrong site does not stop the others.
pub fn with_site_of_environment(settings: Settings) -> Result<Settings> {
    match std::env::var(SITE_VARIABLE) {
        Ok(site) if settings.site.is_none() => settings
            .with_changes(&[(Key::Site, site)])
            .map_err(|error| error.prefixed(format!("{SITE_VARIABLE}: "))),
        _ => Ok(settings),
    }
}

/// These say how to read a file. They are not settings, because a link holds the maze and not the file.
pub fn open_flags() -> [Arg; 2] {
    let open = Arg::new("open").long("open").value_name("FILE").value_parser(value_parser!(PathBuf));
    let open = open.help("A maze of your own: our .json, text, a grid of 0 and 1, or a black and white PNG");
    let solid = Arg::new("solid").long("solid").value_name("DIGIT");
    let solid = solid.help("Which digit is solid in a grid that you open: 0 or 1 [default: by its border]");
    [open, solid].map(|flag| flag.help_heading("Maze"))
}

/// Opens the file of `--open`, and prints what we had to choose because the file does not say.
pub fn opened(matches: &ArgMatches) -> Result<Option<Settings>> {
    let given = |name: &str| matches.try_get_one::<String>(name).ok().flatten();
    let solid = given("solid").map(|digit| Digit::read(digit)).transpose()?;
    let Some(path) = matches.try_get_one::<PathBuf>("open").ok().flatten() else {
        return match solid {
            Some(_) => Err(Error::input("The flag --solid is for a file of digits: give that with --open.")),
            None => Ok(None),
        };
    };
    let opened = opening::open(path, solid).map_err(with_flags)?;
    // A remark on the start or the goal is left out if a flag has moved that end.
    for (key, remark) in opened.remarks {
        match key {
            Some(Key::Solution) if given("start").is_some() || given("goal").is_some() => {}
            Some(Key::Solution) | None => terminal::say(&remark),
            Some(end) if given(end.word()).is_some() => {}
            Some(end) => terminal::say(&format!("{remark} To move it, use --{}.", end.word())),
        }
    }
    if let (None, [Reading::Solid(other)]) = (solid, &opened.other_readings[..]) {
        terminal::say(&format!("To make {0} solid instead, use --solid {0}.", other.word()));
    }
    Ok(Some(opened.settings))
}

/// The settings that the flags ask for, each with the text that was typed.
pub fn changes(matches: &ArgMatches) -> Result<Vec<(Key, String)>> {
    let mut changes = Vec::new();
    for key in Key::all() {
        // An example has flags for only some of the settings, and asking for another gives an error.
        if let Ok(Some(value)) = matches.try_get_one::<String>(key.word()) {
            changes.push((key, value.clone()));
        }
    }
    outline_file::replace_with_cells(changes)
}
