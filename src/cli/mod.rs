//! The `turtle-maze` program.

mod lessons;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::app::{App, Program};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, commas, count};
use crate::disk::saving::{self, Target};
use crate::export::Subject;
use crate::launch::{flags, open_window};
use crate::maze::{Means, Search, Step};
use crate::platform::progress_bar::with_progress;
use crate::platform::terminal::{self, print, warn};
use crate::settings::{Key, Series, Settings, limits};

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
    let done = match matches.subcommand() {
        Some(("lessons", matches)) => return terminal::or_exit(lessons::run(matches)),
        Some((name, matches)) => settings(matches).and_then(|settings| match name {
            "save" => save(settings, matches.get_one::<PathBuf>("FILE").expect("clap requires it")),
            "stats" | "trace" if !settings.compared.is_empty() => Err(Error::input(format!(
                "The {name} command takes one builder: leave out --compare-with, and run it for each."
            ))),
            "stats" | "trace" if !settings.racers.is_empty() => Err(Error::input(format!(
                "The {name} command takes one solver: leave out --race-with, and run it for each."
            ))),
            "stats" => stats(settings, matches.get_flag("json")),
            "trace" => trace(settings),
            _ => flags::with_site_of_environment(settings).and_then(link),
        }),
        None => settings(&matches).and_then(flags::with_site_of_environment).and_then(window),
    };
    terminal::or_exit(done);
    ExitCode::SUCCESS
}

fn command() -> Command {
    let file = Arg::new("FILE").required(true).value_parser(value_parser!(PathBuf));
    let json = Arg::new("json").long("json").action(ArgAction::SetTrue).help("Print JSON");
    let link = Arg::new("link").long("link").value_name("LINK").allow_hyphen_values(true).global(true);
    Command::new("turtle-maze")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Make, watch and print mazes. With no command, it opens the window.")
        .after_help(EXAMPLES)
        .args_override_self(true)
        .args(Key::all().map(|key| flags::flag(key).global(true)))
        .args(flags::open_flags().map(|flag| flag.global(true)))
        .arg(link.help("All the settings of a link. Any other flag overrides it").help_heading("All at once"))
        .subcommand(
            Command::new("save")
                .about("Save a file")
                .after_help(EXAMPLES)
                .arg(file.help("A name that ends in .svg, .png, .gif, .pdf, .json, .txt or .csv")),
        )
        .subcommand(Command::new("stats").about("Print means over --mazes mazes").arg(json))
        .subcommand(
            Command::new("trace")
                .about("Print the builder's steps as JSON Lines; with --solution, the search's too"),
        )
        .subcommand(Command::new("link").about("Print the link for these settings"))
        .subcommand(lessons::command())
}

fn settings(matches: &ArgMatches) -> Result<Settings> {
    let mut changes = flags::changes(matches)?;
    let picture = changes.iter().find(|(key, _)| *key == Key::OutlineCells).map(|(_, code)| code.as_str());
    let link = matches.get_one::<String>("link");
    let linked = link.map(|link| Settings::from_link_with(link, picture)).transpose()?;
    // A footer has taken the picture already, and has read it in the way that its printed maze needs.
    if link.is_some_and(|link| Settings::is_a_footer(link))
        && linked.as_ref().and_then(Settings::picture).is_some()
    {
        changes.retain(|(key, _)| *key != Key::OutlineCells);
    }
    if let Some(remark) = link.and_then(|link| Settings::remark_on_link(link))
        && !changes.iter().any(|(key, _)| *key == Key::Seed)
    {
        terminal::say(&remark);
    }
    match (linked, flags::opened(matches)?) {
        (Some(linked), Some(opened)) => linked.with_mazes_of(&opened).changed(&changes),
        (Some(given), None) | (None, Some(given)) => given.changed(&changes),
        (None, None) => Settings::new().changed_to_fit(&changes),
    }
}

fn window(settings: Settings) -> Result<()> {
    limits::check_animated(&settings.recipe.grid)?;
    let player = Program::Maker.player(&settings, settings.recipe()?)?;
    warn(&settings.warnings());
    let (_, why) =
        open_window(App::new(Program::Maker, settings, player, rand::random()), "turtle-maze", None);
    Err(Error::failure(format!("No window can open: {why}. With no window, try: turtle-maze save maze.pdf")))
}

fn show_drawn_seed(settings: &Settings) {
    if settings.drawn_from.is_some() {
        terminal::say(&format!("The seed is {}.", settings.recipe.seed));
    }
}

fn save(settings: Settings, path: &Path) -> Result<()> {
    let (target, for_job) = (Target::new(path)?, settings.clone());
    with_progress(settings.recipe.work(), move |progress| {
        saving::save(&Subject::Settings, &for_job, &target, progress)
    })?;
    settings.tip().into_iter().for_each(|tip| terminal::say(&format!("Tip: {tip}")));
    show_drawn_seed(&settings);
    terminal::say(&format!("Saved {}", path.display()));
    Ok(())
}

fn stats(settings: Settings, as_json: bool) -> Result<()> {
    let (mut series, mazes) = (Series::with_repeats(&settings)?, settings.paper.mazes);
    warn(&settings.warnings());
    let means = with_progress(settings.recipe.work(), move |progress| {
        Means::of(mazes, settings.solver, progress, |place| series.find(place, progress))
    })?;
    let (cells, on_average) = (means.cells(), if settings.paper.has_a_plan() { " on average" } else { "" });
    let (wrong_turns, solution_cells, dead_ends) =
        (means.wrong_turns(), means.solution_cells(), means.dead_ends());
    show_drawn_seed(&settings);
    print(&if as_json {
        format!(
            r#"{{"mazes": {mazes}, "cells": {cells}, "wrong_turns": {wrong_turns:?}, "solution_cells": {solution_cells:?}, "dead_ends": {dead_ends:?}}}"#
        )
    } else {
        format!(
            "Means over {} of {} cells{on_average}, {}:\n  wrong turns    {wrong_turns:10.1}\n  solution cells {solution_cells:10.1}\n  dead ends      {dead_ends:10.1}",
            count(mazes, "maze"),
            commas(cells),
            settings
                .built()
                .map_or("as opened".into(), |recipe| format!("built by {}", recipe.builder.word()))
        )
    })
}

fn trace(settings: Settings) -> Result<()> {
    if settings.recipe.own.is_some() && !settings.look.solution {
        return Err(Error::input("This maze was not built, so only its search has steps: add --solution."));
    }
    warn(&settings.warnings());
    let for_job = settings.clone();
    let found =
        with_progress(settings.recipe.work(), move |progress| for_job.only_maze("A trace", progress))?;
    show_drawn_seed(&settings);
    let search = settings.look.solution.then(|| settings.solver.search(&found.maze));
    let mut out = BufWriter::new(io::stdout().lock());
    let written = found.recipe.steps()?.chain(search.iter().flat_map(search_steps)).try_for_each(|step| {
        let (from, to) = (step.cells().0.index(), step.cells().1.index());
        match step.word() {
            kind if from == to => writeln!(out, r#"{{"step": "{kind}", "cell": {from}}}"#),
            kind => writeln!(out, r#"{{"step": "{kind}", "from": {from}, "to": {to}}}"#),
        }
    });
    terminal::check_output(written.and_then(|()| out.flush()))
}

fn search_steps(search: &Search) -> impl Iterator<Item = Step> {
    let visits = search.visits().iter().map(|&cell| Step::Visit { cell });
    let traces =
        search.path().unwrap_or_default().windows(2).map(|pair| Step::Trace { from: pair[0], to: pair[1] });
    visits.chain(traces)
}

/// A link to one maze has that maze's own seed, so a rating or the median has to be met first.
fn link(settings: Settings) -> Result<()> {
    warn(&settings.warnings());
    if (settings.rating.is_some() || settings.even) && settings.paper.mazes == 1 {
        return print(&settings.pinned_to(&settings.recipe()?).link()?);
    }
    print(&settings.link()?)
}
