//! Checks the dot, and finds out why it is not in the middle.

use std::f64::consts::SQRT_2;

use super::findings::{DotCause, Fault};
use super::target::{CELL, MIDDLE, OLD_DOT, is_near};
use crate::base::geometry::{Curve, Point};
use crate::course::ink::{PaintedShape, ShapeKind};
use crate::course::judges::Check;
use crate::course::recorded_drawing::{PicturePart, RecordedDrawing, TurtleAction};
use crate::player::Verdict;
use crate::turtle::Command;

/// A fill that is this wide colors the whole cell, so it is no dot.
const MAX_FILL_DIAMETER: f64 = 90.0;
/// A smaller mark would be hard to see.
const MIN_MARK_RADIUS: f64 = 8.0;
const MISSING_DOT_RADIUS: f64 = 12.0;

pub fn check(drawing: &RecordedDrawing) -> Check {
    let ink = &drawing.ink;
    let Some(dot) = ink.shapes_at(MIDDLE).rfind(|shape| is_a_dot(shape)) else {
        return Err(why_missing(drawing));
    };
    if let Some(paint) = ink.shape_over(dot) {
        return Err(drawing.blame_paint(paint, PicturePart::Dot));
    }
    let diagonal = SQRT_2 * CELL.width();
    if dot.diameter > diagonal {
        return Err(blame(drawing, dot, Fault::DotTooLarge { diameter: dot.diameter }));
    }
    if let Some(old_dot) = ink.shapes_at(OLD_DOT).next() {
        return Err(blame(drawing, old_dot, Fault::OldDotRemains { at: OLD_DOT }));
    }
    Ok(())
}

fn is_a_dot(shape: &PaintedShape) -> bool {
    match shape.kind {
        ShapeKind::Dot => true,
        ShapeKind::Circle => false,
        ShapeKind::Fill { .. } => shape.diameter < MAX_FILL_DIAMETER,
    }
}

fn blame(drawing: &RecordedDrawing, shape: &PaintedShape, fault: Fault) -> Verdict {
    let mark = Curve::circle(shape.center, (shape.diameter / 2.0).max(MIN_MARK_RADIUS));
    Verdict::fail(fault).at_action(drawing.action_that_painted(shape)).with_marks([mark])
}

/// The dot or circle that is nearest to the middle is taken for the student's attempt.
fn why_missing(drawing: &RecordedDrawing) -> Verdict {
    let attempts =
        drawing.ink.shapes.iter().filter(|shape| shape.kind == ShapeKind::Circle || is_a_dot(shape));
    let Some(shape) = attempts.min_by_key(|shape| shape.center.distance(MIDDLE) as u64) else {
        return Verdict::fail(Fault::NoDot).with_marks([Curve::circle(MIDDLE, MISSING_DOT_RADIUS)]);
    };
    let at = shape.center;
    if !drawing.ink.shows(shape.color) {
        return blame(drawing, shape, Fault::DotInvisible { color: shape.color });
    }
    if shape.kind != ShapeKind::Dot {
        return blame(drawing, shape, Fault::CircleForDot { center: at });
    }

    let mut last_move = None;
    if let Some(dot) = drawing.action_that_painted(shape) {
        let (before, after) = drawing.actions.split_at(dot.number);
        if let Some(late_move) = after.iter().find(|action| is_near(action.to, MIDDLE)) {
            return blame(drawing, shape, Fault::DotTooEarly { at, move_line: late_move.line.number });
        }
        last_move = before.iter().rfind(|action| action.walk().is_some());
    }
    let fault = Fault::DotMisplaced { at, move_line: last_move.map(|action| action.line.number) };
    blame(drawing, shape, fault).with_notes(last_move.and_then(|action| why_move_misses(action, at)))
}

fn why_move_misses(action: &TurtleAction, dot: Point) -> Option<DotCause> {
    let from = action.pen.at;
    if matches!(action.command, Command::Goto(_)) {
        return if is_near(from + dot, MIDDLE) { Some(DotCause::GotoToDotAsStep) } else { None };
    }
    let walk = action.walk()?;
    let end_with_right_distance = walk.at(from.distance(MIDDLE) / walk.length());
    if is_near(end_with_right_distance, MIDDLE) {
        Some(DotCause::WrongDistance { distance: walk.length(), from })
    } else {
        Some(DotCause::WrongDirection { heading: action.pen.heading })
    }
}
