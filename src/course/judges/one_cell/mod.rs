//! Lesson 1: a square, and a dot in its middle.

mod dot;
mod findings;
mod messages;
mod square;
mod target;

use super::{Check, pass_with_remark};
use crate::base::geometry::Curve;
use crate::course::places::from_to;
use crate::course::recorded_drawing::RecordedDrawing;
use crate::player::Animation;
use crate::turtle::Turtle;
use findings::{Praise, Remark};

/// The drawing is read as exactly as that of a maze with cells of this size.
const UNIT: f64 = 40.0;

pub fn one_cell(draw: fn(&mut Turtle)) -> Animation {
    let drawing = RecordedDrawing::record(None, draw, UNIT);
    let verdict = pass_with_remark(check(&drawing), Praise::Right);
    let recording = if verdict.step.is_some() { drawing.step_by_step() } else { drawing.at_own_speed() };
    Animation::from_sketch(recording, Some(verdict))
}

fn check(drawing: &RecordedDrawing) -> Check<Option<Remark>> {
    drawing.check_finished()?;
    let extra_lines: Vec<Curve> =
        drawing.ink.extra_strokes(target::is_on_a_wall).map(|stroke| stroke.curve).collect();
    square::check(drawing, &extra_lines)?;
    dot::check(drawing)?;
    let from_a_corner = extra_lines.iter().find(|line| target::is_a_corner(line.at(0.0)));
    Ok(from_a_corner.map(|&line| Remark::Decoration { stroke: from_to(line) }))
}
