//! A sheet is the task that a printed page gives to a student. Some sheets limit the other settings.

use super::grid::changed_grid;
use super::paper::SAME_AS_THE_MAZES;
use super::values::{has_key, last_value};
use super::{Key, Settings};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, commas};
use crate::maze::{Builder, Grid, MAX_LETTERED_CELLS, Solver};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Puzzle,
    Distances,
    Trace,
    Carving,
}

impl Word for Sheet {
    const KIND: &str = "sheet";
    const WORDS: &[(Self, &str)] = &[
        (Self::Puzzle, "puzzle"),
        (Self::Distances, "distances"),
        (Self::Trace, "trace"),
        (Self::Carving, "carving"),
    ];

    fn label(self) -> String {
        let label = match self {
            Self::Puzzle => "Puzzle",
            Self::Distances => "Number the distances",
            Self::Trace => "Trace a solver",
            Self::Carving => "Carve by rolls of a die",
        };
        label.into()
    }
}

impl Sheet {
    /// Whether the student fills in a table. A table names each cell by a letter, so the maze must be small.
    pub fn has_a_table(self) -> bool {
        matches!(self, Sheet::Trace | Sheet::Carving)
    }
}

/// Both numbers are percentages.
#[derive(Clone, Copy)]
pub struct LoopsAndMud {
    pub loops: usize,
    pub mud: usize,
}

/// A trace of a solver that weighs costs needs loops and mud, or the solver would have nothing to weigh.
pub fn default_loops_and_mud(settings: &Settings) -> LoopsAndMud {
    if settings.traced_solver().is_some_and(Solver::weighs_costs) {
        LoopsAndMud { loops: 50, mud: 40 }
    } else {
        LoopsAndMud { loops: 0, mud: 0 }
    }
}

/// Loops and mud that were at their old defaults move to their new defaults, unless the changes set them.
pub fn update_loops_and_mud(settings: &mut Settings, old_defaults: LoopsAndMud, changes: &[(Key, String)]) {
    let new_defaults = default_loops_and_mud(settings);
    let recipe = &mut settings.recipe;
    if recipe.loops == old_defaults.loops && !has_key(changes, Key::Loops) {
        recipe.loops = new_defaults.loops;
    }
    if recipe.mud == old_defaults.mud && !has_key(changes, Key::Mud) {
        recipe.mud = new_defaults.mud;
    }
}

/// The extra changes that make room for the table of a sheet. There are none if the sheet has no table.
pub fn changes_to_fit_table(settings: &Settings, changes: &[(Key, String)]) -> Result<Vec<(Key, String)>> {
    let sheet = match last_value(changes, Key::Sheet) {
        Some(text) => Sheet::read(text)?,
        None => settings.paper.sheet,
    };
    let is_own_maze = settings.recipe.own_maze.is_some() || has_key(changes, Key::OwnMaze);
    if !sheet.has_a_table() || is_own_maze {
        return Ok(Vec::new());
    }

    let mut extra_changes = vec![(Key::PerPage, "1".into()), (Key::AnswersPerPage, SAME_AS_THE_MAZES.into())];
    let grid = changed_grid(&settings.recipe.grid, changes)?;
    if grid.cell_count() > MAX_LETTERED_CELLS && !has_key(changes, Key::Level) {
        let lengths = match grid.floors() {
            Some(2) => &[3, 3],
            Some(3..) => &[2, 2],
            _ => grid.whole().about().lettered_lengths,
        };
        if let Some(shape) = grid.shape() {
            for (size, length) in shape.about().size_settings.iter().zip(lengths) {
                extra_changes.push((Key::read(size)?, length.to_string()));
            }
        }
        // The old start and goal may lie outside the smaller maze.
        extra_changes.push((Key::Start, String::new()));
        extra_changes.push((Key::Goal, String::new()));
    }
    Ok(extra_changes)
}

pub fn check(settings: &Settings) -> Result<()> {
    check_requirements(settings).map_err(|error| {
        let subject = format!("A {} sheet ", settings.paper.sheet.word());
        error.prefixed(subject).text(", or choose the sheet puzzle.")
    })
}

/// Each error here is the middle of a sentence, which [`check`] completes.
fn check_requirements(settings: &Settings) -> Result<()> {
    let sheet = settings.paper.sheet;
    let recipe = &settings.recipe;
    if sheet != Sheet::Puzzle && settings.is_side_by_side() {
        return Err(Error::input("shows one maze and one solver: use ")
            .setting_to("compare-with", "none")
            .text(" and ")
            .setting_to("race-with", "none"));
    }
    if sheet.has_a_table() && recipe.grid.cell_count() > MAX_LETTERED_CELLS {
        let cells = commas(recipe.grid.cell_count());
        let rings = Grid::max_rings(MAX_LETTERED_CELLS);
        return Err(Error::input(format!(
            "gives each cell a letter, so its limit is {MAX_LETTERED_CELLS} cells, and this maze has {cells}: \
            use a maze such as 4×3, 5×5 or {rings} rings"
        )));
    }
    if sheet != Sheet::Carving {
        return Ok(());
    }
    if recipe.own_maze.is_some() {
        return Err(Error::input(
            "needs a maze that dice have carved, not one that was drawn or opened: use the sheet trace",
        ));
    }
    if recipe.builder != Builder::Backtracker {
        return Err(Error::input(format!(
            "is not for {}: use the builder backtracker",
            recipe.builder.word()
        )));
    }
    if recipe.loops > 0 || recipe.mud > 0 {
        return Err(Error::input("ends when the builder is done: use ")
            .setting_to("loops", 0)
            .text(" and ")
            .setting_to("mud", 0));
    }
    Ok(())
}
