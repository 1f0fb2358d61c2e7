//! Finds the formula by which a program draws a wall in the wrong place, such as (x, y) to (x + size, y + size).
//!
//! Each of the four numbers of a line may come from x, from y or from neither. We write every stroke in all these
//! ways, and look for a formula that many cells share.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::strokes::{CellStroke, CellStrokes};
use crate::base::geometry::{Curve, Point};
use crate::course::judges::walls::comparison::Comparison;
use crate::course::judges::walls::findings::Axis::{self, X, Y};
use crate::course::judges::walls::findings::{CellCause, CellFault, Formula, Term};
use crate::course::places;
use crate::maze::Side;
use crate::player::Verdict;
use crate::turtle::Command;

/// What x1, y1, x2 and y2 come from in a right program.
const RIGHT_COORDINATES: [Axis; 4] = [X, Y, X, Y];
/// What x1 and x2 may come from, with the most likely first.
const CHOICES_FOR_X: [Option<Axis>; 3] = [Some(X), Some(Y), None];
const CHOICES_FOR_Y: [Option<Axis>; 3] = [Some(Y), Some(X), None];
/// Fewer strokes may share a formula by chance.
const MIN_STROKES: usize = 3;

/// Finds a line that many cells draw in the same way, and that is none of their sides.
pub fn wrong_formula(strokes: &CellStrokes, comparison: &Comparison) -> Option<Verdict> {
    let maze = strokes.maze;
    // The rank comes first in the key, so that the more likely of two formulas with equally many strokes wins.
    let mut groups: BTreeMap<(usize, Formula), Vec<CellStroke>> = BTreeMap::new();
    for &stroke in strokes.all.iter().filter(|stroke| stroke.side.is_none()) {
        let formulas = possible_formulas(stroke.line, places::corner(maze, stroke.cell));
        for (rank, formula) in formulas.into_iter().enumerate() {
            groups.entry((rank, formula)).or_default().push(stroke);
        }
    }

    let is_unwanted = |stroke: &CellStroke| {
        comparison.extra_lines.contains(&stroke.line)
            || comparison.blocked.iter().any(|gap| strokes.drawing.ink.runs_over(stroke.line, gap.curve))
    };
    let min_strokes = MIN_STROKES.max(strokes.seen_cells.len() / 4);
    let suspects = groups.iter().filter(|(_, group)| {
        group.len() >= min_strokes
            && (group.iter().any(is_unwanted) || intended_side(strokes, group).is_some())
    });
    let (&(_, formula), group) = suspects.min_by_key(|(_, group)| Reverse(group.len()))?;

    let example = group.iter().find(|stroke| is_unwanted(stroke)).unwrap_or(&group[0]);
    let side = intended_side(strokes, group);
    let source_line = side.and_then(|side| strokes.source_line_for(side)).unwrap_or(example.action.line);
    let lines: Vec<Curve> = group.iter().map(|stroke| stroke.line).collect();
    let verdict = Verdict::fail(CellFault::WrongFormula { side, formula, cell_size: maze.cell_size })
        .with_note(why_wrong(formula, example, maze.cell_size))
        .at_line(Some(source_line))
        .at_step_of(Some(example.action))
        .with_marks(places::first_few(&lines));
    Some(verdict)
}

/// All the ways to calculate a line from the corner of a cell, with the most likely first.
fn possible_formulas(line: Curve, corner: Point) -> Vec<Formula> {
    let term = |number: f64, coordinate| {
        let base = match coordinate {
            Some(X) => corner.x,
            Some(Y) => corner.y,
            None => 0.0,
        };
        Term { coordinate, hundredths: ((number - base) * 100.0).round() as i64 }
    };
    let from = line.at(0.0);
    let to = line.at(1.0);
    let mut formulas = Vec::new();
    for y2 in CHOICES_FOR_Y {
        for x2 in CHOICES_FOR_X {
            for y1 in CHOICES_FOR_Y {
                for x1 in CHOICES_FOR_X {
                    formulas.push([term(from.x, x1), term(from.y, y1), term(to.x, x2), term(to.y, y2)]);
                }
            }
        }
    }
    formulas
}

/// The side that no cell draws, and whose wall stands in just the cells that draw this group of strokes.
fn intended_side(strokes: &CellStrokes, group: &[CellStroke]) -> Option<Side> {
    let is_in_group = |cell| group.iter().any(|stroke| stroke.cell == cell);
    Side::ALL.into_iter().find(|&side| {
        strokes.never_draws(side)
            && strokes.for_every_cell(|cell| is_in_group(cell) == strokes.has_wall(cell, side))
    })
}

fn why_wrong(formula: Formula, example: &CellStroke, cell_size: f64) -> CellCause {
    let step = example.line.at(1.0) - example.line.at(0.0);
    let has_right_length = (step.length() - cell_size).abs() <= 0.5;
    let mixes_up_axes = formula
        .iter()
        .zip(RIGHT_COORDINATES)
        .any(|(term, right)| term.coordinate.is_some_and(|axis| axis != right));

    if has_right_length && matches!(example.action.command, Command::Forward(_)) {
        CellCause::TurtleOutOfPlace
    } else if mixes_up_axes {
        CellCause::XAndYMixedUp
    } else if formula.iter().any(|term| term.coordinate.is_none()) {
        CellCause::FixedCoordinate
    } else if step.length() == 0.0 {
        CellCause::OnlyAPoint
    } else if step.x != 0.0 && step.y != 0.0 {
        CellCause::Slanted
    } else if !has_right_length {
        CellCause::WrongLength
    } else if formula.iter().any(|term| term.offset() % cell_size != 0.0) {
        CellCause::BetweenCorners
    } else {
        CellCause::OutsideCell
    }
}
