//! How much the user may ask for. The limits of a grid and of a seed are beside their types, in `maze`.

use std::ops::RangeInclusive;

use crate::base::error::{Error, Result};
use crate::base::words::{Word, commas};
use crate::maze::{Grid, Recipe};

pub const MAX_ANIMATED_CELLS: usize = 250_000;
/// Many Moving AI maps have exactly this size.
const MAX_ANIMATED_CELLS_OF_A_MAP: usize = 512 * 512;
/// All the steps are taken once before the first is shown, and this many take a second or two.
pub const MAX_ANIMATED_WALK_STEPS: usize = 50_000_000;
pub const MAX_MAZES: usize = 1_000_000;
pub const MAX_MAZES_IN_PDF: usize = 1_000;
/// A browser holds all the pages in memory while it prints.
#[cfg(feature = "inside")]
const MAX_PAGES_TO_PRINT: usize = 200;
pub const MAX_PIXELS_PER_SIDE: usize = 16_384;
pub const MAX_TITLE_CHARACTERS: usize = 200;
pub const MAX_LINK_BYTES: usize = 8 * 1024;
/// The size of a maze file. Our .json of 1000×1000 cells with loops and mud is half as large.
pub const MAX_MAZE_FILE_BYTES: usize = 64 * 1024 * 1024;
/// The size of a picture file that is used as an outline.
pub const MAX_PICTURE_FILE_BYTES: u64 = 128 * 1024 * 1024;
pub const MAX_MAZE_FILE_LINES: usize = 100_000;
/// The number of builders in a comparison, or of solvers in a race.
pub const MAX_SIDE_BY_SIDE: usize = 4;
pub const STEPS_PER_SECOND: RangeInclusive<f64> = 0.1..=1_000_000.0;

pub fn check_animated(grid: &Grid) -> Result<()> {
    let max_cells = if grid.has_blocks() { MAX_ANIMATED_CELLS_OF_A_MAP } else { MAX_ANIMATED_CELLS };
    if grid.cell_count() <= max_cells {
        return Ok(());
    }
    Err(Error::input(format!(
        "A maze of {grid} has {} cells, and the limit in the window, a GIF or a comparison is {}: \
        use at most 500×500 or {} rings. For one larger maze alone, use: turtle-maze save maze.png",
        commas(grid.cell_count()),
        commas(MAX_ANIMATED_CELLS),
        Grid::max_rings(MAX_ANIMATED_CELLS)
    )))
}

#[cfg(feature = "inside")]
pub fn check_pages_to_print(pages: usize) -> Result<()> {
    if pages <= MAX_PAGES_TO_PRINT {
        return Ok(());
    }
    Err(Error::input(format!(
        "That is {} pages, and the limit for printing from here is {MAX_PAGES_TO_PRINT}: press Save PDF, and print \
        that file.",
        commas(pages)
    )))
}

pub fn check_picture_file(bytes: u64) -> Result<()> {
    if bytes <= MAX_PICTURE_FILE_BYTES {
        return Ok(());
    }
    Err(Error::input("The file is past the limit of 128 MiB: save a smaller copy."))
}

/// Some builders walk at random, and need far more steps than the maze has cells.
pub fn check_animated_walk(recipe: &Recipe) -> Result<()> {
    recipe.check_walk(MAX_ANIMATED_WALK_STEPS, " in the window, a GIF or a comparison")
}

/// `event` is "comparison" for builders, and "race" for solvers.
/// `has_own` says whether a student's own algorithm stands beside these.
pub fn check_side_by_side<W: Word>(event: &str, algorithms: &[W], has_own: bool) -> Result<()> {
    let kind = W::KIND;
    for (index, algorithm) in algorithms.iter().enumerate() {
        if algorithms[..index].contains(algorithm) {
            let word = algorithm.word();
            return Err(Error::input(format!("The {event} has {word} twice: choose different {kind}s.")));
        }
    }
    let count = algorithms.len() + usize::from(has_own);
    if (2..=MAX_SIDE_BY_SIDE).contains(&count) {
        return Ok(());
    }
    Err(Error::input(format!("A {event} has 2 {kind}s up to the limit of {MAX_SIDE_BY_SIDE}, not {count}.")))
}

pub fn checked_speed(speed: f64) -> Result<f64> {
    if STEPS_PER_SECOND.contains(&speed) {
        return Ok(speed);
    }
    let slowest = STEPS_PER_SECOND.start();
    let fastest = commas(*STEPS_PER_SECOND.end() as usize);
    Err(Error::input(format!("The speed cannot be {speed}: use {slowest} to {fastest} steps a second.")))
}
