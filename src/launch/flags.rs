//! A flag for each setting, in the program and in the examples alike.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, value_parser};

use crate::base::error::{Error, Result};
use crate::base::words::{Word, plain_character, plain_word};
use crate::disk::{opening, outline_file};
use crate::import::{Digit, Reading, Refusal};
use crate::platform::terminal;
use crate::settings::{Choice, Field, Key, Settings};

const SITE_VARIABLE: &str = "TURTLE_MAZE_SITE";

/// clap takes the value as plain text. `Settings` reads it, as it does for a link or the panel.
pub fn flag(key: Key) -> Arg {
    let setting = key.about();
    let flag = Arg::new(setting.word).long(setting.word).help(setting.help);
    let flag = flag.help_heading(["Maze", "Search", "Picture", "Paper", "Window"][setting.group as usize]);
    let flag = flag.hide(matches!(key, Key::OwnMaze | Key::OutlineCells));
    let flag = flag.aliases((key == Key::WallColor).then_some("wall-colour"));
    let flag = match setting.field {
        Field::Text => return flag.value_name("TEXT").value_parser(no_flag).allow_hyphen_values(true),
        Field::Switch => {
            return flag
                .value_name("false")
                .num_args(0..=1)
                .require_equals(true)
                .default_missing_value("true");
        }
        Field::Buttons(choices) | Field::List(choices) => {
            flag.value_name("WORD").help(one_of(setting.help, &choices(&Settings::drawn(0))))
        }
        Field::Number => flag.value_name("N"),
        Field::Percent => flag.value_name("PERCENT"),
        Field::Address => flag.value_name("ROW,COL"),
        Field::Color => flag.value_name("COLOR"),
        Field::File => flag.value_name("FILE"),
    };
    flag.allow_negative_numbers(true)
}

/// A word processor turns `--seed` into `–seed`. Where that leaves the arguments senseless, it is turned back.
pub fn matches(command: Command) -> ArgMatches {
    command.clone().try_get_matches().unwrap_or_else(|_| {
        let mended = std::env::args_os().filter_map(|argument| match argument.to_str() {
            Some("–" | "—") => None,
            Some(text) => Some(as_a_flag(text, &command).map_or(argument, Into::into)),
            None => Some(argument),
        });
        command.clone().get_matches_from(mended)
    })
}

fn as_a_flag(text: &str, command: &Command) -> Option<String> {
    let rest = text.trim_start_matches(|sign| plain_character(sign) == '-');
    let (name, value) = rest.split_at(rest.find('=').unwrap_or(rest.len()));
    let name = plain_word(name);
    (rest.len() < text.len() && has_flag(command, &name)).then(|| format!("--{name}{value}"))
}

fn has_flag(command: &Command, name: &str) -> bool {
    ["help", "version"].contains(&name)
        || command.get_arguments().any(|flag| flag.get_long() == Some(name))
        || command.get_subcommands().any(|command| has_flag(command, name))
}

/// The usual words and the default, and on a line of their own any others.
fn one_of(help: &str, choices: &[Choice]) -> String {
    let words = |wanted: fn(&&Choice) -> bool| {
        Vec::from_iter(choices.iter().filter(wanted).map(|choice| choice.word.as_str())).join(", ")
    };
    let (usual, default, more) =
        (words(|choice| choice.is_usual), words(|choice| choice.is_chosen), words(|choice| !choice.is_usual));
    let default = if default.is_empty() { default } else { format!(" [default: {default}]") };
    format!("{help}: {usual}{default}{}{more}", if more.is_empty() { "" } else { "\nMore: " })
}

/// A text may begin with a hyphen. But in `--title --answers` it has been forgotten.
fn no_flag(text: &str) -> std::result::Result<String, String> {
    match text.strip_prefix("--").map(Key::read) {
        Some(Ok(_)) => Err("that is a flag, so the text before it is missing".into()),
        _ => Ok(text.into()),
    }
}

/// Only what can give a link asks for this, so a wrong site hinders nothing else.
pub fn with_site_of_environment(settings: Settings) -> Result<Settings> {
    match std::env::var(SITE_VARIABLE) {
        Ok(site) if settings.site.is_none() => settings
            .changed(&[(Key::Site, site)])
            .map_err(|error| Error::input(format!("{SITE_VARIABLE}: {error}"))),
        _ => Ok(settings),
    }
}

/// These say how to read a file. They are no settings, because a link holds the maze and not the file.
pub fn open_flags() -> [Arg; 2] {
    let open = Arg::new("open").long("open").value_name("FILE").value_parser(value_parser!(PathBuf));
    let open = open.help("A maze of your own: our .json, text, a grid of 0 and 1, or a black and white PNG");
    let solid = Arg::new("solid").long("solid").value_name("DIGIT");
    let solid = solid.help("Which digit is solid in a grid that you open: 0 or 1 [default: by its border]");
    [open, solid].map(|flag| flag.help_heading("Maze"))
}

/// Opens the file of `--open`, and says what had to be chosen because the file does not tell.
pub fn opened(matches: &ArgMatches) -> Result<Option<Settings>> {
    let given = |name: &str| matches.try_get_one::<String>(name).ok().flatten();
    let solid = given("solid").map(|digit| Digit::read(digit)).transpose()?;
    let Some(path) = matches.try_get_one::<PathBuf>("open").ok().flatten() else {
        return match solid {
            Some(_) => Err(Error::input("The flag --solid is for a file of digits: give that with --open.")),
            None => Ok(None),
        };
    };
    let opened = opening::open(path, solid).map_err(Refusal::with_flags)?;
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

pub fn changes(matches: &ArgMatches) -> Result<Vec<(Key, String)>> {
    let given = |key: Key| Some((key, matches.try_get_one::<String>(key.word()).ok()??.clone()));
    outline_file::replace_with_cells(Key::all().filter_map(given).collect())
}
