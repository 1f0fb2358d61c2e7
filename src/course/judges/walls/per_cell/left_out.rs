//! Finds out why cells leave out a wall that stands.

use super::strokes::CellStrokes;
use crate::course::judges::non_empty_subsets;
use crate::course::judges::walls::comparison::{Comparison, PlacedWall};
use crate::course::judges::walls::findings::{CellCause, CellFault};
use crate::course::judges::walls::symptoms::is_long;
use crate::course::places;
use crate::maze::{Cell, Maze, Side, Wall};
use crate::player::Verdict;

/// A frame takes four long lines. A program that draws more joins the walls of several cells.
const MAX_LONG_LINES: usize = 4;
/// If more cells than this draw nothing, they are no special case.
const MAX_EMPTY_CELLS: usize = 4;

/// Finds the cells that the program never asks about.
pub fn skipped_cells(strokes: &CellStrokes, comparison: &Comparison) -> Option<Verdict> {
    let maze = strokes.maze;
    let skipped: Vec<Cell> = maze.grid.cells().filter(|cell| !strokes.seen_cells.contains(cell)).collect();
    if skipped.is_empty() || comparison.missing.is_empty() {
        return None;
    }
    let seen = strokes.seen_cells.len();
    let saw_one_row_or_column = seen > 1 && (seen == maze.rows() || seen == maze.cols());
    let fault = match places::band(maze, &skipped) {
        Some(band) if saw_one_row_or_column => CellFault::InnerLoopRunsOnce { skipped: band },
        Some(band) => CellFault::BandSkipped { skipped: band },
        None => {
            CellFault::CellsSkipped { seen, cells: maze.cell_count(), example: maze.grid.name(skipped[0]) }
        }
    };
    Some(Verdict::fail(fault))
}

/// Finds a side that is drawn only if other walls stand, or only if they do not.
pub fn side_that_depends_on_others(strokes: &CellStrokes, comparison: &Comparison) -> Option<Verdict> {
    if !strokes.has_enough_cells() {
        return None;
    }
    for side in Side::ALL {
        let shows_in_picture =
            comparison.missing.iter().chain(&comparison.blocked).any(|wall| may_be_on(wall, side));
        if shows_in_picture && let Some(fault) = find_dependence(strokes, side) {
            return Some(Verdict::fail(fault).at_line(strokes.source_line_for(side)));
        }
    }
    None
}

/// Whether a wall is on this side of some cell. An inner wall is on opposite sides of its two cells.
fn may_be_on(placed: &PlacedWall, side: Side) -> bool {
    match placed.wall {
        Wall::Outer(_, edge) => edge.facing() == side,
        Wall::Inner(_) => placed.is_horizontal() == matches!(side, Side::Top | Side::Bottom),
    }
}

fn find_dependence(strokes: &CellStrokes, side: Side) -> Option<CellFault> {
    let draws_all = strokes.for_every_cell(|cell| strokes.draws(cell, side) || !strokes.has_wall(cell, side));
    if draws_all || strokes.never_draws(side) {
        return None;
    }
    let is_drawn_only_if = |others: &[Side], must_stand: bool| {
        strokes.for_every_cell(|cell| {
            let others_allow_it = others.iter().all(|&other| strokes.has_wall(cell, other) == must_stand);
            strokes.draws(cell, side) == (strokes.has_wall(cell, side) && others_allow_it)
        })
    };
    let other_sides: Vec<Side> = Side::ALL.into_iter().filter(|&other| other != side).collect();
    let subsets = non_empty_subsets(&other_sides);
    if let Some(others) = subsets.iter().find(|others| is_drawn_only_if(others, true)) {
        return Some(CellFault::OnlyWithOtherWalls { side, others: others.clone() });
    }
    let others = subsets.into_iter().find(|others| is_drawn_only_if(others, false))?;
    Some(CellFault::OnlyWithoutOtherWalls { side, others })
}

pub fn sides_never_drawn(strokes: &CellStrokes, comparison: &Comparison) -> Option<Verdict> {
    // Walls that are joined into long lines belong to no cell.
    let long_lines = strokes.all.iter().filter(|stroke| is_long(stroke.line, strokes.maze.cell_size)).count();
    if long_lines > MAX_LONG_LINES {
        return None;
    }
    let is_never_drawn =
        |&side: &Side| strokes.never_draws(side) && is_edge_missing(strokes.maze, comparison, side);
    let sides: Vec<Side> = Side::ALL.into_iter().filter(is_never_drawn).collect();
    if sides.is_empty() || sides.len() == Side::ALL.len() {
        return None;
    }
    let line = strokes.source_line_for(sides[0]);
    let cause = if line.is_some() {
        Some(CellCause::CheckedButNotDrawn)
    } else if comparison.missing.iter().all(PlacedWall::is_outer) {
        Some(CellCause::NoNextCell)
    } else {
        None
    };
    Some(Verdict::fail(CellFault::NeverDrawn { sides }).with_notes(cause).at_line(line))
}

/// Whether one edge of the maze is missing. One of its walls may be a door, which does not count as missing.
fn is_edge_missing(maze: &Maze, comparison: &Comparison, side: Side) -> bool {
    let missing = comparison.missing.iter().filter(|wall| wall.is_outer() && may_be_on(wall, side)).count();
    let walls = maze.grid.cells().filter(|&cell| maze.grid.outer_wall(cell, side.into()).is_some()).count();
    missing > 0 && missing + 1 >= walls
}

/// Finds a few cells that draw nothing, where all the others do.
pub fn cells_that_draw_nothing(strokes: &CellStrokes, comparison: &Comparison) -> Option<Verdict> {
    let mut cells = Vec::new();
    for &cell in &strokes.seen_cells {
        let walls = Side::ALL.into_iter().filter(|&side| strokes.has_wall(cell, side)).count();
        if walls > 1 && strokes.draws_nothing(cell) {
            cells.push(strokes.maze.grid.name(cell));
        }
    }
    if comparison.missing.is_empty() || cells.is_empty() || cells.len() > MAX_EMPTY_CELLS {
        return None;
    }
    Some(Verdict::fail(CellFault::CellsDrawNothing { cells }))
}
