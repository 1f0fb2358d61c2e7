//! The line under a printed maze. It says all that makes that maze again, and so it opens like a link.
//!
//! ```text
//!   Easy · 12 cols × 12 rows · backtracker · top-bottom · loops 20% · seed friday-2
//! ```

mod choices;
mod reading;
#[cfg(test)]
mod tests;

pub use reading::{read, remark_on};

use super::{Level, Settings, Sheet, outline};
use crate::base::words::{Word, count};
use crate::maze::{DiceKind, Grid, Recipe, Shape, Solver};

/// It ends a line that had to be broken inside a word.
pub const JOINER: &str = "↩";

/// The choices, and the seed. That comes last, since it may hold any character.
pub fn write(recipe: &Recipe, settings: &Settings) -> [String; 2] {
    let size = size_of(&recipe.grid);
    if recipe.own.is_some() {
        return [size, "a maze of your own".into()];
    }
    let level = Level::of(&recipe.grid).map_or("Custom".into(), Level::label);
    let mut parts = vec![level, size];
    parts.extend(outline::footer::write(&recipe.grid));
    parts.extend([recipe.builder.word().into(), recipe.doors.word().into()]);
    parts.extend((recipe.dice == DiceKind::Python).then(|| "python dice".into()));
    let (sheet, [usual_loops, usual_mud]) = (settings.paper.sheet, settings.default_loops_and_mud());
    parts.extend((sheet != Sheet::Puzzle).then(|| format!("sheet {}", sheet.word())));
    let names_solver = sheet == Sheet::Trace || settings.solver != Solver::default();
    parts.extend(names_solver.then(|| format!("solver {}", settings.solver.word())));
    // A 0 goes without saying only where it is the default.
    parts.extend((recipe.loops > 0 || usual_loops > 0).then(|| format!("loops {}%", recipe.loops)));
    parts.extend((recipe.mud > 0 || usual_mud > 0).then(|| format!("mud {}%", recipe.mud)));
    parts.extend(recipe.ends.start.iter().map(|start| format!("start {}", Grid::name_of(start))));
    parts.extend(recipe.ends.goal.iter().map(|goal| format!("goal {}", Grid::name_of(goal))));
    [parts.join(" · "), format!("seed {}", recipe.seed)]
}

/// `9 rings`, `12 cols × 12 rows × 3 floors` or `11 cols × 13 rows · hex`
fn size_of(grid: &Grid) -> String {
    let (Some(cols), Some(rows)) = (grid.size("cols"), grid.size("rows")) else { return grid.to_string() };
    let size = format!("{} × {}", count(cols, "col"), count(rows, "row"));
    match grid.floors() {
        Some(floors @ 2..) => format!("{size} × {}", count(floors, "floor")),
        _ if grid.shape() == Some(Shape::Square) => size,
        _ => format!("{size} · {}", grid.word()),
    }
}
