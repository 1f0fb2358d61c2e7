//! Finds out why cells draw a side where no wall stands.

use super::strokes::{CellStroke, CellStrokes};
use crate::course::judges::walls::findings::{CellCause, CellFault};
use crate::course::listening::line_of;
use crate::course::recorded_drawing::{RecordedDrawing, TurtleAction};
use crate::maze::Side;
use crate::maze::calls::{Call, CallRecord};
use crate::player::Verdict;
use crate::turtle::Command;

/// Fewer wrong strokes are more likely a decoration than the work of a wrong condition.
const MIN_WRONG_STROKES: usize = 3;

pub fn wrong_condition(strokes: &CellStrokes) -> Option<Verdict> {
    if !strokes.has_enough_cells() {
        return None;
    }
    for side in Side::ALL {
        let is_wrong =
            |stroke: &CellStroke| stroke.side == Some(side) && !strokes.has_wall(stroke.cell, side);
        let wrong: Vec<CellStroke> = strokes.all.iter().copied().filter(is_wrong).collect();
        if let Some(first) = wrong.first()
            && let Some(verdict) = explain(strokes, side, &wrong)
        {
            return Some(verdict.at_step_of(Some(first.action)));
        }
    }
    None
}

/// `wrong` are the strokes along this side of a cell where it is open. There is at least one.
fn explain(strokes: &CellStrokes, side: Side, wrong: &[CellStroke]) -> Option<Verdict> {
    let side_line = strokes.source_line_for(side);
    let is_checked = strokes.first_check_of(side).is_some();
    if strokes.for_every_cell(|cell| strokes.draws(cell, side) != strokes.has_wall(cell, side)) {
        return Some(Verdict::fail(CellFault::ConditionReversed { side }).at_line(side_line));
    }
    if strokes.for_every_cell(|cell| strokes.draws(cell, side)) {
        let verdict = Verdict::fail(CellFault::AlwaysDrawn { side }).at_line(side_line);
        return Some(if is_checked { verdict } else { verdict.with_note(CellCause::SideNotChecked) });
    }

    let CellStroke { cell, action, .. } = wrong[0];
    let last_check = last_check_before(strokes.drawing, action);
    if let Some(other) = Side::ALL.into_iter().find(|&other| follows(strokes, side, other)) {
        let line = last_check.and_then(line_of).or(strokes.source_line_for(other));
        return Some(Verdict::fail(CellFault::FollowsOtherSide { side, other }).at_line(line));
    }
    if wrong.len() < MIN_WRONG_STROKES || !is_checked {
        return None;
    }

    let last_check = last_check?;
    let is_about_this_wall = last_check.call == Call::HasWall(cell, side);
    let since_check = &strokes.drawing.actions[last_check.turtle_commands..action.number];
    let lowers_the_pen = since_check.iter().any(|other| other.command == Command::PenDown(true));
    let fault = CellFault::SometimesDrawn { side, cells: wrong.len(), example: strokes.maze.grid.name(cell) };
    let verdict = Verdict::fail(fault);
    if is_about_this_wall && !lowers_the_pen {
        Some(verdict.with_note(CellCause::PenNotLifted).at_line(Some(action.line)))
    } else if !is_about_this_wall && matches!(action.command, Command::Forward(_)) {
        Some(verdict.with_note(CellCause::TurtleOutOfPlace).at_line(Some(action.line)))
    } else {
        Some(verdict.with_note(CellCause::ExtraCondition).at_line(side_line))
    }
}

/// Whether `side` is drawn for each wall on the `other` side. It may be drawn for each of its own walls as well.
fn follows(strokes: &CellStrokes, side: Side, other: Side) -> bool {
    let walls = |cell, side| usize::from(strokes.has_wall(cell, side));
    strokes.for_every_cell(|cell| strokes.count(cell, side) == walls(cell, other))
        || strokes.for_every_cell(|cell| strokes.count(cell, side) == walls(cell, other) + walls(cell, side))
}

/// The last call of `has_wall` before an action.
fn last_check_before<'a>(drawing: &'a RecordedDrawing, action: &TurtleAction) -> Option<&'a CallRecord> {
    drawing
        .calls
        .first
        .iter()
        .rfind(|note| note.turtle_commands <= action.number && matches!(note.call, Call::HasWall(..)))
}
