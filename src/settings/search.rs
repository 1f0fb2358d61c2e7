//! The settings of a search: the solver, the solvers that race against it, the start and the goal.

use super::{Choice, Key, Settings, limits, side_by_side};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, plain_word, without_invisibles};
use crate::maze::Solver;

/// This also reads the names that books use, such as "A*", "breadth-first search" and "Dijkstra's algorithm".
pub fn read_solver(text: &str) -> Result<Solver> {
    let word = plain_word(text).replace("a-star", "astar");
    let mut name = word.as_str();
    for ending in ["-search", "-algorithm", "-best-first", "'s", "’s"] {
        name = name.trim_end_matches(ending);
    }
    if let Some(solver) = Solver::all().find(|solver| plain_word(&solver.label()) == name) {
        return Ok(solver);
    }
    // The second try is for the error message, which quotes the text as it was typed.
    Solver::read(name).or_else(|_| Solver::read(text))
}

pub fn solver_choices(settings: &Settings) -> Vec<Choice> {
    Choice::all(Some(settings.solver), |solver| fits(settings, solver) && !settings.racers.contains(&solver))
}

pub fn racer_choices(settings: &Settings) -> Vec<Choice> {
    side_by_side::choices(&settings.racers, |solver| {
        (settings.has_own_solver || solver != settings.solver) && fits(settings, solver)
    })
}

fn fits(settings: &Settings, solver: Solver) -> bool {
    solver.check(&settings.recipe.grid).is_ok()
}

pub fn check(settings: &Settings) -> Result<()> {
    if !settings.racers.is_empty() {
        let solvers = if settings.has_own_solver { settings.racers.clone() } else { settings.solvers() };
        limits::check_side_by_side("race", &solvers, settings.has_own_solver)?;
        if !settings.compared.is_empty() {
            return Err(Error::input("A race is run on one maze, so it cannot compare builders too: use ")
                .setting_to("compare-with", "none")
                .text(", or ")
                .setting_to("race-with", "none")
                .text("."));
        }
    }
    for solver in settings.solvers() {
        solver.check(&settings.recipe.grid)?;
    }
    Ok(())
}

/// Reads `3,4`, `3 4` or `(3, 4)`. An empty text puts the start or the goal back at its door.
pub fn read_address(key: Key, text: &str) -> Result<Option<Vec<usize>>> {
    let is_separator = |character: char| character.is_whitespace() || "(),;[]".contains(character);
    let mut numbers = Vec::new();
    for part in without_invisibles(text).split(is_separator).filter(|part| !part.is_empty()) {
        let Ok(number) = part.parse() else {
            let name = key.word();
            return Err(Error::input(format!(
                "The {name} needs a cell's row and column, such as 3,4, not {text:?}."
            )));
        };
        numbers.push(number);
    }
    Ok(if numbers.is_empty() { None } else { Some(numbers) })
}

pub fn write_address(address: &Option<Vec<usize>>) -> String {
    let Some(address) = address else { return String::new() };
    let numbers: Vec<String> = address.iter().map(usize::to_string).collect();
    numbers.join(",")
}
