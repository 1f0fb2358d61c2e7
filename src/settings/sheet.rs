//! What a printed page asks of a student, and what that needs of the other settings.

use super::outline::changed_grid;
use super::reading::last_of;
use super::{Key, Settings};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, commas};
use crate::maze::{Builder, Grid, MOST_LETTERS, Solver};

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
}

impl Sheet {
    /// A table names the cells by their letters.
    pub fn has_a_table(self) -> bool {
        matches!(self, Sheet::Trace | Sheet::Carving)
    }
}

impl Settings {
    /// The solver for which mazes are picked. A maze of one's own is taken as it is.
    pub(crate) fn picked_for(&self) -> Option<Solver> {
        (self.paper.sheet == Sheet::Trace && self.recipe.own.is_none()).then_some(self.solver)
    }

    /// With no loop and no mud, a solver that weighs costs has nothing to weigh.
    pub(super) fn default_loops_and_mud(&self) -> [usize; 2] {
        if self.picked_for().is_some_and(Solver::weighs_costs) { [50, 40] } else { [0, 0] }
    }

    /// Loops and mud that stood at the old defaults go to the new ones, unless the changes name them.
    pub(super) fn follow_defaults(&mut self, old: [usize; 2], changes: &[(Key, String)]) {
        let new = self.default_loops_and_mud();
        let percents = [(Key::Loops, &mut self.recipe.loops), (Key::Mud, &mut self.recipe.mud)];
        for (place, (key, percent)) in percents.into_iter().enumerate() {
            if *percent == old[place] && last_of(changes, key).is_none() {
                *percent = new[place];
            }
        }
    }

    /// As [`Settings::changed`], but a size that the changes leave open is made small enough for a table.
    pub(crate) fn changed_to_fit(&self, changes: &[(Key, String)]) -> Result<Settings> {
        let given = |key| last_of(changes, key);
        let sheet = given(Key::Sheet).map_or(Ok(self.paper.sheet), Sheet::read)?;
        if !sheet.has_a_table() || self.recipe.own.is_some() || given(Key::OwnMaze).is_some() {
            return self.changed(changes);
        }
        let (grid, mut fitting) = (
            changed_grid(&self.recipe.grid, changes)?,
            vec![(Key::PerPage, "1".into()), (Key::AnswersPerPage, "same".into())],
        );
        if grid.cell_count() > MOST_LETTERS && given(Key::Level).is_none() {
            let lengths = match grid.floors() {
                Some(2) => &[3, 3],
                Some(3..) => &[2, 2],
                _ => grid.whole().about().lettered,
            };
            for (size, length) in grid.shape().iter().flat_map(|shape| shape.about().sizes).zip(lengths) {
                fitting.push((Key::read(size)?, length.to_string()));
            }
            fitting.extend([Key::Start, Key::Goal].map(|end| (end, String::new())));
        }
        self.changed(&[&fitting, changes].concat())
    }

    /// What depends on the paper is refused only when pages are made.
    pub(crate) fn check_sheet(&self) -> Result<()> {
        let (recipe, carver) = (&self.recipe, Builder::default());
        let error = match self.paper.sheet {
            Sheet::Puzzle => return Ok(()),
            _ if self.is_side_by_side() => Error::input("shows one maze and one solver: use ")
                .setting_to("compare-with", "none")
                .text(" and ")
                .setting_to("race-with", "none"),
            sheet if sheet.has_a_table() && recipe.grid.cell_count() > MOST_LETTERS => {
                let (cells, rings) = (commas(recipe.grid.cell_count()), Grid::most_rings(MOST_LETTERS));
                Error::input(format!(
                    "gives each cell a letter, so its limit is {MOST_LETTERS} cells, and this maze has {cells}: use a maze such as 4×3, 5×5 or {rings} rings"
                ))
            }
            Sheet::Carving if recipe.own.is_some() => Error::input(
                "needs a maze that dice have carved, not one that was drawn or opened: use the sheet trace",
            ),
            Sheet::Carving if recipe.builder != carver => Error::input(format!(
                "is not for {}: use the builder {}",
                recipe.builder.word(),
                carver.word()
            )),
            Sheet::Carving if recipe.loops > 0 || recipe.mud > 0 => {
                Error::input("ends when the builder is done: use ")
                    .setting_to("loops", 0)
                    .text(" and ")
                    .setting_to("mud", 0)
            }
            _ => return Ok(()),
        };
        Err(error
            .prefixed(format!("A {} sheet ", self.paper.sheet.word()))
            .text(", or choose the sheet puzzle."))
    }
}
