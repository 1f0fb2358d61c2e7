//! The dot, and why it is not in the middle.

use super::{CELL, MIDDLE, NEAR, OLD_DOT, is_a_corner};
use crate::base::geometry::{Curve, rounded};
use crate::course::drawn::{Deed, Drawn};
use crate::course::ink::{Blot, Form};
use crate::course::judges::Check;
use crate::player::Verdict;
use crate::turtle::Command;

pub fn check(drawn: &Drawn) -> Check {
    let ink = &drawn.ink;
    let blame = |blot: &Blot, message: String| {
        let verdict = Verdict::fail(message).by_deed(drawn.painter_of(blot));
        Err(verdict.at([Curve::circle(blot.center, (blot.diameter / 2.0).max(8.0))]))
    };
    let is_a_dot = |blot: &&Blot| blot.form == Form::Dot || (blot.form != Form::Ring && blot.diameter < 90.0);
    let dots: Vec<&Blot> = ink.blots_on(MIDDLE).filter(is_a_dot).collect();
    let Some(&topmost) = dots.last() else {
        let marks = || ink.blots.iter().filter(|blot| blot.form == Form::Ring || is_a_dot(blot));
        let Some(nearest) = marks().min_by_key(|blot| blot.center.distance(MIDDLE) as u64) else {
            let message = "There is no dot: nothing calls monty.dot. It belongs in the middle of the cell.";
            return Err(Verdict::fail(message).at([Curve::circle(MIDDLE, 12.0)]));
        };
        return blame(nearest, misplaced(drawn, nearest));
    };
    if let Some(cover) = ink.cover_of(topmost) {
        return Err(drawn.hidden(cover, "the dot"));
    }
    if topmost.diameter > 2.0_f64.sqrt() * CELL.width() {
        return blame(
            topmost,
            format!("The dot is {} across, which is larger than the cell.", topmost.diameter),
        );
    }
    match ink.blots_on(OLD_DOT).next() {
        Some(old) => {
            blame(old, format!("There is still a dot at {OLD_DOT}. Move it, rather than draw a second one."))
        }
        None => Ok(()),
    }
}

fn misplaced(drawn: &Drawn, blot: &Blot) -> String {
    let (at, painter) = (blot.center, drawn.painter_of(blot));
    let later = painter.map_or(&[][..], |deed| &drawn.deeds[deed.number..]);
    let gets_there_later = later.iter().find(|deed| deed.to.distance(MIDDLE) < NEAR);
    let last_walk = drawn.walks().rfind(|(deed, _)| painter.is_some_and(|dot| deed.number < dot.number));
    let moved = last_walk.map(|(deed, _)| format!(", where line {} has put the turtle", deed.line.number));
    let said = format!("The dot is at {at}{}.", moved.unwrap_or_default());
    match (gets_there_later, last_walk) {
        _ if !drawn.ink.shows(blot.color) => {
            format!("The dot is {}, which does not show on this paper.", blot.color.name())
        }
        _ if blot.form != Form::Dot => format!(
            "This draws a circle around {at}. A circle is a line, with its center to the turtle's left, and \
             a dot is a spot just where the turtle stands."
        ),
        (Some(walk), _) => format!(
            "The dot is drawn at {at}, and only then does line {} go to the middle. Commands are obeyed \
             from top to bottom.",
            walk.line.number
        ),
        (_, Some((Deed { command: Command::Forward(_), pen, .. }, walk)))
            if walk.at(pen.at.distance(MIDDLE) / walk.length()).distance(MIDDLE) < NEAR =>
        {
            format!(
                "{said} That move points at the middle, but {} is not how far it is from {}.",
                rounded(walk.length(), 2),
                pen.at
            )
        }
        (_, Some((Deed { command: Command::Forward(_), pen, .. }, _))) => {
            format!(
                "{said} That move goes the way that the turtle faces, {}°. A goto does not turn it.",
                rounded(pen.heading, 1)
            )
        }
        (_, Some((goto, _))) if (goto.pen.at + at).distance(MIDDLE) < NEAR => {
            format!("{said} A goto names a place on the paper, and not a step from where the turtle is.")
        }
        _ if is_a_corner(at) => {
            format!("{said} That is a corner: it must first go to the middle, halfway along both x and y.")
        }
        _ => format!("{said} The middle of the cell is halfway along both x and y."),
    }
}
