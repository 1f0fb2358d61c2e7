//! How much may be asked for. The limits of a grid and of a seed are beside their types, in `maze`.

use std::ops::RangeInclusive;

use crate::base::error::{Error, Result};
use crate::base::words::{Word, commas};
use crate::maze::{Grid, Recipe};

pub const ANIMATED_CELLS: usize = 250_000;
/// Many Moving AI maps are just this large.
const ANIMATED_CELLS_OF_A_MAP: usize = 512 * 512;
/// Each step is taken once before the first is shown, and this many take a second or two.
pub const ANIMATED_WALK_STEPS: usize = 50_000_000;
pub const MAZES_IN_STATS: usize = 1_000_000;
pub const MAZES_IN_PDF: usize = 1_000;
pub const PIXELS_A_SIDE: usize = 16_384;
pub const TITLE_CHARACTERS: usize = 200;
pub const LINK_BYTES: usize = 8 * 1024;
/// Our .json of 1000×1000 cells with loops and mud has half as much.
pub const OPENED_BYTES: usize = 64 << 20;
/// Of the file for an outline.
pub const PICTURE_BYTES: u64 = 128 << 20;
/// Of a maze as text.
pub const OPENED_LINES: usize = 100_000;
pub const SIDE_BY_SIDE: usize = 4;
pub const STEPS_A_SECOND: RangeInclusive<f64> = 0.1..=1_000_000.0;

pub fn check_animated(grid: &Grid) -> Result<()> {
    if grid.cell_count() <= if grid.has_blocks() { ANIMATED_CELLS_OF_A_MAP } else { ANIMATED_CELLS } {
        return Ok(());
    }
    Err(Error::input(format!(
        "A maze of {grid} has {} cells, and the limit in the window, a GIF or a comparison is {}: use at most 500×500 or {} rings. For one larger maze alone, use: turtle-maze save maze.png",
        commas(grid.cell_count()),
        commas(ANIMATED_CELLS),
        Grid::most_rings(ANIMATED_CELLS)
    )))
}

pub fn check_picture_file(bytes: u64) -> Result<()> {
    if bytes <= PICTURE_BYTES {
        return Ok(());
    }
    Err(Error::input("The file is past the limit of 128 MiB: save a smaller copy."))
}

pub fn check_animated_walk(recipe: &Recipe) -> Result<()> {
    recipe.check_walk(ANIMATED_WALK_STEPS, " in the window, a GIF or a comparison")
}

/// `event` is a comparison of builders, or a race of solvers.
pub fn check_side_by_side<W: Word>(event: &str, all: &[W]) -> Result<()> {
    let (twice, kind) = ((1..all.len()).find(|&place| all[..place].contains(&all[place])), W::KIND);
    match (twice, all.len()) {
        (Some(place), _) => Err(Error::input(format!(
            "The {event} has {} twice: choose different {kind}s.",
            all[place].word()
        ))),
        (None, 2..=SIDE_BY_SIDE) => Ok(()),
        (None, asked) => Err(Error::input(format!(
            "A {event} has 2 {kind}s up to the limit of {SIDE_BY_SIDE}, not {asked}."
        ))),
    }
}

pub fn checked_speed(speed: f64) -> Result<f64> {
    if STEPS_A_SECOND.contains(&speed) {
        return Ok(speed);
    }
    let (slowest, fastest) = (STEPS_A_SECOND.start(), commas(*STEPS_A_SECOND.end() as usize));
    Err(Error::input(format!("The speed cannot be {speed}: use {slowest} to {fastest} steps a second.")))
}
