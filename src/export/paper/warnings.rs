//! Warns of pages that can be printed, but will not be what the user wants.

use super::contents::Section;
use super::fit::{estimate, ways_to_get_room};
use super::maze_layout::MazeLayout;
use super::page_layout::PageLayout;
use super::ruler::Ruler;
use super::units::MILLIMETER;
use super::wall_style::{PENCIL_WIDTH, WallStyle};
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::base::words::{Word, list};
use crate::maze::solvers::ProblemQuality;
use crate::maze::{BuiltMaze, Grid, Outline, Recipe, Shape};
use crate::settings::{Key, Level, Plan, Settings};

/// Warns of narrow corridors before all the mazes are made. It makes one maze, on the grid that has the least room.
pub fn predict_narrow_corridors(
    settings: &Settings,
    ruler: &Ruler,
    progress: &Progress,
) -> Result<Option<String>> {
    let mut plan = Plan::new(settings)?;
    let mut seen_grids = Vec::new();
    // If the estimate is twice what a pencil needs, no marker can make the corridors too narrow.
    let mut min_width = 2.0 * PENCIL_WIDTH;
    let mut narrowest = None;
    for index in 0..settings.paper.mazes {
        let grid = plan.recipe(index)?.grid;
        if seen_grids.contains(&grid) {
            continue;
        }
        let width = estimated_corridor_width(settings, &grid, ruler);
        if width < min_width {
            min_width = width;
            narrowest = Some(index);
        }
        seen_grids.push(grid);
    }
    let Some(index) = narrowest else { return Ok(None) };
    let sample = plan.recipe(index)?.build_and_rate(progress)?;
    Ok(about_corridors(settings, &[sample], index, ruler))
}

/// Warns if a pencil does not fit through one of these mazes. `first_index` says how many mazes come before them.
pub fn about_corridors(
    settings: &Settings,
    mazes: &[BuiltMaze],
    first_index: usize,
    ruler: &Ruler,
) -> Option<String> {
    if settings.paper.sheet.has_a_table() {
        return None;
    }
    let mut min_width = PENCIL_WIDTH;
    let mut narrowest = None;
    for (index, found) in (first_index..).zip(mazes) {
        let width = corridor_width(settings, found, index, ruler);
        if width < min_width {
            min_width = width;
            narrowest = Some((index, found));
        }
    }
    let (index, found) = narrowest?;

    let mut advice = vec![simpler_maze(settings, &found.maze.grid, ruler).to_string()];
    let is_enough = |other: &Settings| corridor_width(other, found, index, ruler) >= PENCIL_WIDTH;
    advice.extend(ways_to_get_room(settings, Section::Puzzles, is_enough));
    let millimeters = (min_width / MILLIMETER * 10.0).floor() / 10.0;
    let which = if settings.paper.mazes > 1 { "narrowest corridors" } else { "corridors" };
    Some(format!(
        "The {which} are {millimeters} mm wide, and a pencil needs 3 mm: choose {}.",
        list(&advice, "or")
    ))
}

/// The width as it is printed, in points. Nobody draws on an answer, so only the puzzle counts.
fn corridor_width(settings: &Settings, found: &BuiltMaze, index: usize, ruler: &Ruler) -> f64 {
    let slot = PageLayout::new(settings, ruler).slot(Section::Puzzles, index);
    let scale = MazeLayout::new(settings, slot, found, "", ruler).placed.placement.scale;
    WallStyle::new(settings).corridor_in_points(&found.maze.grid, scale)
}

fn estimated_corridor_width(settings: &Settings, grid: &Grid, ruler: &Ruler) -> f64 {
    let scale = estimate(settings, Section::Puzzles, grid, ruler).cell_size;
    WallStyle::new(settings).corridor_in_points(grid, scale)
}

/// Says how to get larger cells. An outline cannot be smaller than at its first level, or nobody would recognize it.
fn simpler_maze(settings: &Settings, grid: &Grid, ruler: &Ruler) -> &'static str {
    let Some((outline, shape)) = grid.outline().zip(grid.shape()) else { return "a smaller maze" };
    let one_maze = Settings::from_recipe(Recipe::new(grid.clone(), settings.recipe.seed.clone()));
    let first_level_is_enough = |shape: Shape| {
        let changes = [(Key::Level, Level::Kids.word().into()), (Key::Shape, shape.word().into())];
        let smallest = one_maze.with_changes(&changes);
        smallest
            .is_ok_and(|kids| estimated_corridor_width(settings, &kids.recipe.grid, ruler) >= PENCIL_WIDTH)
    };
    let has_no_set_lines = matches!(&outline, Outline::Text(text) if text.lines.is_none());
    if first_level_is_enough(shape) {
        if has_no_set_lines { "a level, which lays the text out for a pencil" } else { "a lower level" }
    } else if first_level_is_enough(Shape::Square) {
        "square cells at a low level"
    } else if let Outline::Text(_) = outline {
        "a shorter text"
    } else {
        "a maze with no outline"
    }
}

/// A set of search problems gets poor mazes if there are too few good ones. This names their worst flaw.
pub fn about_problems(settings: &Settings, mazes: &[BuiltMaze]) -> Option<String> {
    let solver = settings.traced_solver()?;
    let worths: Vec<ProblemQuality> =
        mazes.iter().map(|found| ProblemQuality::measure(&found.maze, solver)).collect();
    let with_no_lowered_cost = worths.iter().filter(|worth| !worth.tests_the_costs).count();
    let too_easy = worths.iter().filter(|worth| !worth.takes_thought).count();
    let too_long = worths.iter().filter(|worth| !worth.leaves_room).count();
    // A single problem comes straight from its seed, and the teacher can see how easy it is.
    let is_a_set = settings.paper.mazes > 1;

    let (count, flaw) = if with_no_lowered_cost > 0 {
        (with_no_lowered_cost, "no cost is ever lowered: use more loops, more mud or a larger maze")
    } else if too_easy > 0 && is_a_set {
        (too_easy, "the search is short or hardly strays: add loops, or use another size or builder")
    } else if too_long > 0 {
        (too_long, "the search is long, so its table is crowded: use a smaller maze, or another seed")
    } else {
        return None;
    };
    Some(match mazes.len() {
        1 => format!("In this problem, {flaw}."),
        total => format!("In {count} of {total} problems, {flaw}."),
    })
}
