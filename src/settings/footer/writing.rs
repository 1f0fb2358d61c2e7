//! Writes the footer of a printed maze.

use super::outline;
use crate::base::words::{Word, count};
use crate::maze::{DiceKind, Grid, Recipe, Shape, Solver};
use crate::settings::sheet::default_loops_and_mud;
use crate::settings::{Level, Settings, Sheet};

/// Returns the footer in two parts: the choices, and the seed. The seed comes last, because it may have any character.
pub fn write(recipe: &Recipe, settings: &Settings) -> [String; 2] {
    write_with_level(recipe, settings, Level::from_grid(&recipe.grid))
}

/// The level only describes the maze, because the size after it decides. So it may be a level that is merely near.
pub fn write_with_level(recipe: &Recipe, settings: &Settings, level: Option<Level>) -> [String; 2] {
    let size = describe_size(&recipe.grid);
    if recipe.own_maze.is_some() {
        return [size, "a maze of your own".into()];
    }
    let level = level.map_or("Custom".into(), Level::label);
    let mut parts = vec![level, size];
    if let Some(outline) = outline::write(&recipe.grid) {
        parts.push(outline);
    }
    parts.extend(describe_layout(&recipe.grid));
    parts.push(recipe.builder.word().into());
    parts.push(recipe.doors.word().into());
    if recipe.dice == DiceKind::Python {
        parts.push("python dice".into());
    }

    let sheet = settings.paper.sheet;
    if sheet != Sheet::Puzzle {
        parts.push(format!("sheet {}", sheet.word()));
    }
    if sheet == Sheet::Trace || settings.solver != Solver::default() {
        parts.push(format!("solver {}", settings.solver.word()));
    }
    // A percentage of 0 is left out only where 0 is the default.
    let defaults = default_loops_and_mud(settings);
    if recipe.loops > 0 || defaults.loops > 0 {
        parts.push(format!("loops {}%", recipe.loops));
    }
    if recipe.mud > 0 || defaults.mud > 0 {
        parts.push(format!("mud {}%", recipe.mud));
    }
    if let Some(start) = &recipe.ends.start {
        parts.push(format!("start {}", Grid::format_address(start)));
    }
    if let Some(goal) = &recipe.ends.goal {
        parts.push(format!("goal {}", Grid::format_address(goal)));
    }
    [parts.join(" · "), format!("seed {}", recipe.seed)]
}

/// Writes `lines 2` for a name, or `stairs 3` for a limit on the stairs.
fn describe_layout(grid: &Grid) -> Option<String> {
    match grid.text_lines() {
        Some(lines) => Some(format!("lines {lines}")),
        None => Some(format!("stairs {}", grid.stair_limit()?)),
    }
}

/// Writes `9 rings`, `12 cols × 12 rows × 3 floors` or `11 cols × 13 rows · hex`.
fn describe_size(grid: &Grid) -> String {
    let (Some(cols), Some(rows)) = (grid.length_for_setting("cols"), grid.length_for_setting("rows")) else {
        return grid.to_string();
    };
    let size = format!("{} × {}", count(cols, "col"), count(rows, "row"));
    let floors = grid.floors().unwrap_or(1);
    if floors > 1 {
        format!("{size} × {}", count(floors, "floor"))
    } else if grid.shape() == Some(Shape::Square) {
        size
    } else {
        format!("{size} · {}", grid.word())
    }
}
