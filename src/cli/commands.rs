//! The commands that make mazes: the window, `save`, `stats`, `trace` and `link`.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::app::{App, Program};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, commas, count};
use crate::disk::saving::{self, Target};
use crate::export::Subject;
use crate::launch::open_window;
use crate::maze::{Means, Step};
use crate::platform::progress_bar::with_progress;
use crate::platform::random;
use crate::platform::terminal::{check_output, print, say, warn};
use crate::reload::StudentProgram;
use crate::settings::{Series, Settings, limits};

pub fn window(settings: Settings) -> Result<()> {
    limits::check_animated(&settings.recipe.grid)?;
    let player = Program::Maker.make_player(&settings, settings.recipe()?)?;
    warn(&settings.warnings());
    let app = App::new(Program::Maker, settings, player, random());
    // This returns only if no window can open.
    let (.., why) = open_window(app, "turtle-maze", StudentProgram::default());
    Err(Error::failure(format!("No window can open: {why}. With no window, try: turtle-maze save maze.pdf")))
}

pub fn save(settings: Settings, path: &Path) -> Result<()> {
    let target = Target::new(path)?;
    let for_job = settings.clone();
    with_progress(settings.recipe.cost_in_cells(), move |progress| {
        saving::save(&Subject::Settings, &for_job, &target, progress)
    })?;
    if let Some(tip) = settings.tip() {
        say(&format!("Tip: {tip}"));
    }
    say_random_seed(&settings);
    say(&format!("Saved {}", path.display()));
    Ok(())
}

pub fn stats(settings: Settings, as_json: bool) -> Result<()> {
    check_one_algorithm("stats", &settings)?;
    let mut series = Series::with_repeats(&settings)?;
    let mazes = settings.paper.mazes;
    let solver = settings.solver;
    warn(&settings.warnings());
    let means = with_progress(settings.recipe.cost_in_cells(), move |progress| {
        Means::measure(mazes, solver, progress, |index| series.find(index, progress))
    })?;
    say_random_seed(&settings);

    let cells = means.cells();
    let wrong_turns = means.wrong_turns();
    let solution_cells = means.solution_cells();
    let dead_ends = means.dead_ends();
    if as_json {
        return print(&format!(
            r#"{{"mazes": {mazes}, "cells": {cells}, "wrong_turns": {wrong_turns:?}, "solution_cells": {solution_cells:?}, "dead_ends": {dead_ends:?}}}"#
        ));
    }
    let on_average = if settings.paper.has_varying_grids() { " on average" } else { "" };
    let origin = match settings.builder_recipe() {
        Some(recipe) => format!("built by {}", recipe.builder.word()),
        None => "as opened".into(),
    };
    print(&format!("Means over {} of {} cells{on_average}, {origin}:", count(mazes, "maze"), commas(cells)))?;
    print(&format!("  wrong turns    {wrong_turns:10.1}"))?;
    print(&format!("  solution cells {solution_cells:10.1}"))?;
    print(&format!("  dead ends      {dead_ends:10.1}"))
}

pub fn trace(settings: Settings) -> Result<()> {
    check_one_algorithm("trace", &settings)?;
    if settings.recipe.own_maze.is_some() && !settings.look.solution {
        return Err(Error::input("This maze was not built, so only its search has steps: add --solution."));
    }
    warn(&settings.warnings());
    let for_job = settings.clone();
    let found = with_progress(settings.recipe.cost_in_cells(), move |progress| {
        for_job.make_single_maze("A trace", progress)
    })?;
    say_random_seed(&settings);

    let mut search_steps = Vec::new();
    if settings.look.solution {
        let search = settings.solver.search(&found.maze);
        for &cell in search.visits() {
            search_steps.push(Step::Visit { cell });
        }
        for pair in search.path().unwrap_or_default().windows(2) {
            search_steps.push(Step::Trace { from: pair[0], to: pair[1] });
        }
    }
    check_output(print_steps(found.recipe.steps()?.chain(search_steps)))
}

/// Prints each step as one line of JSON.
fn print_steps(steps: impl Iterator<Item = Step>) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for step in steps {
        let kind = step.word();
        let (from, to) = step.cells();
        if from == to {
            writeln!(out, r#"{{"step": "{kind}", "cell": {}}}"#, from.index())?;
        } else {
            writeln!(out, r#"{{"step": "{kind}", "from": {}, "to": {}}}"#, from.index(), to.index())?;
        }
    }
    out.flush()
}

pub fn link(settings: Settings) -> Result<()> {
    warn(&settings.warnings());
    // A link to one maze has that maze's own seed, so we must first find a maze that has the right rating.
    if (settings.rating.is_some() || settings.even) && settings.paper.mazes == 1 {
        return print(&settings.with_recipe(&settings.recipe()?).link()?);
    }
    print(&settings.link()?)
}

/// Without the seed, the user could never make the same maze again.
fn say_random_seed(settings: &Settings) {
    if settings.seed_source.is_some() {
        say(&format!("The seed is {}.", settings.recipe.seed));
    }
}

fn check_one_algorithm(command: &str, settings: &Settings) -> Result<()> {
    let (algorithm, flag) = if !settings.compared.is_empty() {
        ("builder", "--compare-with")
    } else if !settings.racers.is_empty() {
        ("solver", "--race-with")
    } else {
        return Ok(());
    };
    Err(Error::input(format!(
        "The {command} command takes one {algorithm}: leave out {flag}, and run it for each."
    )))
}
