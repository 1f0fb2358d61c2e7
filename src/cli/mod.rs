//! The `turtle-maze` program. This file reads the command line, and `commands` and `lessons` carry it out.

mod commands;
mod help;
mod lessons;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::base::error::Result;
use crate::base::words::Word;
use crate::launch::flags;
use crate::platform::terminal::{or_exit, say};
use crate::settings::{Key, Settings};

const EXAMPLES: &str = "\
Examples:
  turtle-maze
  turtle-maze save class.pdf --level easy --mazes 30 --answers --name-line --title \"Room 12\"
  turtle-maze save round.png --rings 9 --seed 42 --solution
  turtle-maze save race.png --level easy --loops 60 --mud 30 --solver dijkstra --race-with astar
  turtle-maze stats --level expert --builder kruskal --mazes 1000
  turtle-maze link --level kids --seed friday";

/// The whole program. It is public only for `main.rs`.
pub fn main() -> ExitCode {
    let matches = flags::matches(command());
    if let Some(("lessons", matches)) = matches.subcommand() {
        return or_exit(lessons::run(matches));
    }
    or_exit(run(&matches));
    ExitCode::SUCCESS
}

fn run(matches: &ArgMatches) -> Result<()> {
    let Some((name, matches)) = matches.subcommand() else {
        return commands::window(flags::with_site_of_environment(read_settings(matches)?)?);
    };
    let settings = read_settings(matches)?;
    match name {
        "save" => commands::save(settings, matches.get_one::<PathBuf>("FILE").expect("clap requires it")),
        "stats" => commands::stats(for_stats(settings, matches)?, matches.get_flag("json")),
        "trace" => commands::trace(settings),
        "link" => commands::link(flags::with_site_of_environment(settings)?),
        other => unreachable!("clap knows no command {other}"),
    }
}

/// Means over many mazes of one level are about that level. Its mazes shrink for a pencil only if pages are asked for.
fn for_stats(settings: Settings, matches: &ArgMatches) -> Result<Settings> {
    let page_flags = ["link", "fit-pencil", "paper", "per-page", "book"];
    if settings.paper.has_varying_grids() || page_flags.into_iter().any(|flag| matches.contains_id(flag)) {
        return Ok(settings);
    }
    settings.with_changes(&[(Key::FitPencil, "false".into())])
}

fn command() -> Command {
    let file = Arg::new("FILE").required(true).value_parser(value_parser!(PathBuf));
    let json = Arg::new("json").long("json").action(ArgAction::SetTrue).help("Print JSON");
    let save = Command::new("save")
        .about("Save a file")
        .after_help(EXAMPLES)
        .arg(file.help("A name that ends in .svg, .png, .gif, .pdf, .json, .txt or .csv"));
    let stats = Command::new("stats").about("Print means over --mazes mazes").arg(json);
    let trace = Command::new("trace")
        .about("Print the builder's steps as JSON Lines; with --solution, the search's too");
    let link = Command::new("link").about("Print the link for these settings");
    Command::new("turtle-maze")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Make, watch and print mazes. With no command, it opens the window.")
        .after_help(EXAMPLES)
        .args_override_self(true)
        .args(shared_flags())
        .subcommand(save.args(help::unused_flags(help::save_uses)))
        .subcommand(stats.args(help::unused_flags(help::stats_uses)))
        .subcommand(trace.args(help::unused_flags(help::trace_uses)))
        .subcommand(link.args(help::unused_flags(help::link_uses)))
        .subcommand(lessons::command().args(shared_flags().into_iter().map(|flag| flag.hide(true))))
}

/// These flags may come before or after the name of any command.
fn shared_flags() -> Vec<Arg> {
    let link = Arg::new("link").long("link").value_name("LINK").allow_hyphen_values(true);
    let mut shared: Vec<Arg> = Key::all().map(flags::flag).collect();
    shared.extend(flags::open_flags());
    shared.push(
        link.help("All the settings of a link. Any other flag overrides it").help_heading("All at once"),
    );
    shared.into_iter().map(|flag| flag.global(true)).collect()
}

/// The flags change the settings of `--link` or `--open`, or else the defaults.
fn read_settings(matches: &ArgMatches) -> Result<Settings> {
    let mut changes = flags::changes(matches)?;
    let linked = match matches.get_one::<String>("link") {
        Some(link) => Some(read_link(link, &mut changes)?),
        None => None,
    };
    match (linked, flags::opened(matches)?) {
        (Some(linked), Some(opened)) => linked.with_mazes_of(&opened).with_changes(&changes),
        (Some(given), None) | (None, Some(given)) => given.with_changes(&changes),
        (None, None) => Settings::new().with_changes_fitted_to_sheet(&changes),
    }
}

/// The link may be the footer of a printed maze. Such a footer needs the picture of its outline from the flags.
fn read_link(link: &str, changes: &mut Vec<(Key, String)>) -> Result<Settings> {
    let picture = changes.iter().find(|(key, _)| *key == Key::OutlineCells).map(|(_, code)| code.as_str());
    let settings = Settings::from_link_with_picture(link, picture)?;
    // The footer has read the picture in the way that its maze needs, so the flag must not read it again.
    if Settings::is_a_footer(link) && settings.picture_code().is_some() {
        changes.retain(|(key, _)| *key != Key::OutlineCells);
    }
    let has_seed_flag = changes.iter().any(|(key, _)| *key == Key::Seed);
    if !has_seed_flag && let Some(remark) = Settings::remark_on_link(link) {
        say(&remark);
    }
    Ok(settings)
}
