//! The settings of a search: who solves, who races it, and where its two ends are.

use super::reading::whole_number;
use super::{Choice, Key, Settings, limits, several};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, plain_word, without_invisibles};
use crate::maze::Solver;

/// Books also say "A*", "breadth-first search" and "Dijkstra's algorithm".
pub fn read_solver(text: &str) -> Result<Solver> {
    let word = plain_word(text).replace("a-star", "astar");
    let endings = ["-search", "-algorithm", "-best-first", "'s", "’s"];
    let bare = endings.into_iter().fold(&*word, str::trim_end_matches);
    let by_label = Solver::all().find(|solver| plain_word(&solver.label()) == bare);
    by_label.or(Solver::read(bare).ok()).map_or_else(|| Solver::read(text), Ok)
}

pub fn solver_choices(settings: &Settings) -> Vec<Choice> {
    Choice::all(Some(settings.solver), |solver| fits(settings, solver) && !settings.racers.contains(&solver))
}

pub fn racer_choices(settings: &Settings) -> Vec<Choice> {
    several::choices(&settings.racers, |solver| solver != settings.solver && fits(settings, solver))
}

fn fits(settings: &Settings, solver: Solver) -> bool {
    solver.check(&settings.recipe.grid).is_ok()
}

pub fn check(settings: &Settings) -> Result<()> {
    if !settings.racers.is_empty() {
        limits::check_side_by_side("race", &settings.solvers())?;
        if !settings.compared.is_empty() {
            return Err(Error::input("A race is run on one maze, so it cannot compare builders too: use ")
                .setting_to("compare-with", "none")
                .text(", or ")
                .setting_to("race-with", "none")
                .text("."));
        }
    }
    settings.solvers().into_iter().try_for_each(|solver| solver.check(&settings.recipe.grid))
}

/// With or without its sign.
pub fn percent(key: Key, text: &str) -> Result<usize> {
    whole_number(key, text.trim().trim_end_matches('%'))
}

/// `3,4`, `3 4` or `(3, 4)`. An empty text puts the end back at its door.
pub fn read_address(key: Key, text: &str) -> Result<Option<Vec<usize>>> {
    let visible = without_invisibles(text);
    let parts =
        visible.split(|c: char| c.is_whitespace() || "(),;[]".contains(c)).filter(|part| !part.is_empty());
    let numbers: Vec<usize> = parts.map(str::parse).collect::<std::result::Result<_, _>>().map_err(|_| {
        Error::input(format!("The {} needs a cell's row and column, such as 3,4, not {text:?}.", key.word()))
    })?;
    Ok(Some(numbers).filter(|numbers| !numbers.is_empty()))
}

pub fn write_address(address: &Option<Vec<usize>>) -> String {
    Vec::from_iter(address.iter().flatten().map(usize::to_string)).join(",")
}
