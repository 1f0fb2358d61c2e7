//! Lesson 1: a square, and a dot in its middle.

mod dot;
mod square;

use super::{Check, pass_with_remark};
use crate::base::geometry::{Curve, Point, Rect, point};
use crate::course::drawn::Drawn;
use crate::course::places::from_to;
use crate::player::{Animation, Recording};
use crate::turtle::Turtle;
use square::{stray_fault, why_missing};

const CELL: Rect = Rect { min: Point::ORIGIN, max: point(100.0, 100.0) };
const MIDDLE: Point = point(50.0, 50.0);
/// Where the exercise has its dot.
const OLD_DOT: Point = point(150.0, 50.0);
const NAMES: [&str; 4] = ["bottom", "right", "top", "left"];
/// An eye forgives this much.
const NEAR: f64 = 3.0;

pub fn one_cell(draw: fn(&mut Turtle)) -> Animation {
    let drawn = Drawn::by(draw, 40.0);
    let verdict = pass_with_remark(square_with_dot(&drawn), "One cell: four walls, and a dot in its middle.");
    let recording = if verdict.step.is_some() { drawn.step_by_step() } else { Recording::new(drawn.journal) };
    Animation::of_sketch(recording, Some(verdict))
}

fn walls() -> [Curve; 4] {
    let corners = CELL.corners();
    [0, 1, 2, 3].map(|side| Curve::Line { from: corners[side], to: corners[(side + 1) % 4] })
}

fn is_a_corner(at: Point) -> bool {
    CELL.corners().iter().any(|corner| corner.distance(at) < NEAR)
}

fn is_on_a_wall(at: Point) -> bool {
    walls().iter().any(|wall| wall.distance(at) < NEAR)
}

fn square_with_dot(drawn: &Drawn) -> Check<Option<String>> {
    drawn.trouble.clone().map_or(Ok(()), Err)?;
    let ink = &drawn.ink;
    let strays: Vec<Curve> = ink.strays(is_on_a_wall).map(|stroke| stroke.curve).collect();
    for (wall, name) in walls().into_iter().zip(NAMES) {
        let what = format!("the {name} wall");
        if !ink.covers(wall) {
            return Err(drawn
                .unseen(&[wall], what.as_str())
                .unwrap_or_else(|| why_missing(drawn, &strays, wall, name)));
        }
        if let Some(blot) = ink.paint_over(wall) {
            return Err(drawn.hidden(blot, what.as_str()));
        }
    }
    strays.iter().find_map(|&stray| stray_fault(drawn, stray)).map_or(Ok(()), Err)?;
    dot::check(drawn)?;
    let from_a_corner = strays.iter().find(|stray| is_a_corner(stray.at(0.0)));
    Ok(from_a_corner.map(|&stray| format!("The line {} is taken for decoration.", from_to(stray))))
}
