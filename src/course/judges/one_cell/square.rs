//! Why the lines are not those of the cell.

use super::{CELL, MIDDLE, NEAR, OLD_DOT, is_a_corner, is_on_a_wall, walls};
use crate::base::geometry::{Curve, Rect, rounded, turn_between};
use crate::course::drawn::{Deed, Drawn};
use crate::course::places::from_to;
use crate::player::Verdict;
use crate::turtle::Command;

pub fn why_missing(drawn: &Drawn, strays: &[Curve], wall: Curve, name: &str) -> Verdict {
    let missing = format!("The {name} wall is missing");
    let leads_to_a_dot =
        |deed| matches!(drawn.after(deed).map(|next| &next.command), Some(Command::Dot { .. }));
    let astray = drawn.walks().find(|&(deed, walk)| {
        let stops_short =
            walk.length() > 0.0 && !is_a_corner(deed.to) && !drawn.ink.covers(wall_of(walk).unwrap_or(wall));
        deed.pen.down && (strays.contains(&walk) || stops_short) && !leads_to_a_dot(deed)
    });
    let verdict = match (another_square(drawn), astray) {
        (Some(verdict), _) => verdict,
        (None, Some((deed, walk))) => deed.blame(format!("{missing}: {}", wrong_move(drawn, deed, walk))),
        (None, None) => {
            let strokes = || drawn.walks().filter(|&(deed, _)| deed.pen.down && !leads_to_a_dot(deed));
            let is_retraced = |&(deed, walk): &(&Deed, Curve)| {
                strokes()
                    .any(|(earlier, over)| earlier.number < deed.number && drawn.ink.runs_over(over, walk))
            };
            let times =
                |deed: &Deed| strokes().filter(|(other, _)| other.line.number == deed.line.number).count();
            match (strokes().find(is_retraced), strokes().next_back()) {
                (Some((deed, walk)), _) => deed.blame(format!(
                    "{missing}: this move goes {}, where the turtle has drawn already. {}",
                    from_to(walk),
                    if matches!(deed.command, Command::Goto(_)) {
                        "Which corner comes next? x is first, then y."
                    } else {
                        "Which way is it facing?"
                    }
                )),
                (None, Some(_))
                    if let Some((deed, _)) = drawn
                        .walks()
                        .find(|&(deed, walk)| !deed.pen.down && drawn.ink.runs_over(walk, wall)) =>
                {
                    deed.blame(format!(
                        "{missing}: this move goes along it, but the pen is up at that moment."
                    ))
                }
                (None, Some((deed, _))) if let rounds @ 2.. = times(deed) => deed.blame(format!(
                    "{missing}: this move is made {rounds} times, and the drawing stops at {}. How often \
                     should its loop go round, or its function be called?",
                    deed.to
                )),
                (None, Some((deed, _))) => deed.blame(format!(
                    "{missing}: the drawing stops here, at {}. That wall runs {}, and no move goes along it.",
                    deed.to,
                    from_to(wall)
                )),
                (None, None) => {
                    Verdict::fail(format!("{missing}: the turtle never moves with its pen down."))
                }
            }
        }
    };
    verdict.at([wall])
}

fn wall_of(walk: Curve) -> Option<Curve> {
    walls().into_iter().find(|wall| [0.0, 1.0].iter().all(|&end| wall.distance(walk.at(end)) < NEAR))
}

/// A closed square, but not the one that is asked for.
fn another_square(drawn: &Drawn) -> Option<Verdict> {
    let bounds = drawn.ink.strokes().map(|stroke| stroke.curve.bounds()).reduce(Rect::union)?;
    let corners = bounds.corners();
    let is_closed =
        (0..4).all(|side| drawn.ink.covers(Curve::Line { from: corners[side], to: corners[(side + 1) % 4] }));
    if !is_closed || bounds.width() < 10.0 || (bounds.width() - bounds.height()).abs() > NEAR {
        return None;
    }
    let lead = if (bounds.width() - CELL.width()).abs() > NEAR {
        format!("Its sides are {} long, and should be 100.", rounded(bounds.width(), 2))
    } else if corners.iter().any(|corner| corner.length() < NEAR) {
        "It is a mirror image: y grows upward and x to the right, so look at your signs, or at which way you \
         turn."
            .into()
    } else {
        "Its size is right, but its bottom left corner belongs at (0, 0).".into()
    };
    Some(Verdict::fail(format!("That is a square, but from {} to {}. {lead}", bounds.min, bounds.max)))
}

fn wrong_move(drawn: &Drawn, deed: &Deed, walk: Curve) -> String {
    let (from, to, place) = (deed.pen.at, deed.to, from_to(walk));
    if !matches!(deed.command, Command::Goto(_)) {
        return wrong_forward(drawn, deed, walk);
    }
    if is_a_corner(from) && is_a_corner(to) {
        format!(
            "this goto cuts across the cell, {place}. It takes the straight way, so it must visit each \
             corner in turn."
        )
    } else if is_a_corner(from + to) && (to.x < 0.0 || to.y < 0.0) {
        format!(
            "this goto leads {place}. Its numbers name a place on the paper, and not a step from where the \
             turtle is."
        )
    } else {
        format!("this goto leads {place}, and {to} is no corner of the cell. Check its two numbers.")
    }
}

fn wrong_forward(drawn: &Drawn, deed: &Deed, walk: Curve) -> String {
    let (before, heading) = (&drawn.deeds[..deed.number], rounded(deed.pen.heading, 1));
    let last_walk = before.iter().rfind(|earlier| earlier.walk().is_some_and(|walk| walk.length() > 0.0));
    let turn = before[last_walk.map_or(0, |walk| walk.number)..]
        .iter()
        .rfind(|earlier| matches!(earlier.command, Command::Left(_) | Command::SetHeading(_)));
    let goes_sideways = |goto: &&Deed| {
        matches!(goto.command, Command::Goto(_))
            && turn_between(goto.pen.heading, (goto.to - goto.pen.at).angle()).abs() > 1.0
    };
    let said = format!("here the turtle walks {}", from_to(walk));
    let onward = walk.at(10.0 / walk.length());
    match (turn, last_walk.filter(goes_sideways)) {
        _ if is_a_corner(deed.pen.at) && is_on_a_wall(onward) => {
            format!(
                "{said}. That is the right way, but {} is not the length of a wall.",
                rounded(walk.length(), 2)
            )
        }
        (Some(turn), _) if heading % 90.0 != 0.0 => format!(
            "{said}, since line {} leaves it facing {heading}°. Turns are in degrees: how many has a \
             square's corner?",
            turn.line.number
        ),
        (Some(Deed { command: Command::SetHeading(_), line, .. }), _) => format!(
            "{said}, since line {} makes it face {heading}°. A heading is no turn: 0 is east, 90 north, 180 \
             west and 270 south.",
            line.number
        ),
        (_, Some(goto)) => format!(
            "{said}. A goto does not turn the turtle: after line {} it still faced {}, and it turns or \
             walks on from that.",
            goto.line.number,
            compass(goto.pen.heading)
        ),
        (Some(turn), _) => format!(
            "{said}, since the turn in line {} leaves it facing {}. Look at which way it turns, and how far.",
            turn.line.number,
            compass(heading)
        ),
        (None, None) => format!("{said}, with no turn since its last move. It must turn at each corner."),
    }
}

fn compass(heading: f64) -> &'static str {
    ["east", "north", "west", "south"][(heading / 90.0).round() as usize % 4]
}

/// A line is decoration, unless it leads from the walls to a dot, crosses the cell, or is a wall that runs on.
pub fn stray_fault(drawn: &Drawn, stray: Curve) -> Option<Verdict> {
    let (deed, [from, to]) = (drawn.maker_of(stray)?, [0.0, 1.0].map(|end| stray.at(end)));
    let leads_to_the_dot = [MIDDLE, OLD_DOT].iter().any(|dot| dot.distance(to) < NEAR);
    let is_like_a_wall =
        drawn.ink.stroke_at(walls()[0].at(0.5)).is_some_and(|wall| Some(wall.color) == deed.pen.color);
    let comes_from_afar = !CELL.grown(-NEAR).contains(from) || drawn.on_the_way(stray).is_some();
    let message = if leads_to_the_dot && comes_from_afar {
        "is drawn because the pen is still down on the way to the dot. It must be lifted before that move."
    } else if is_a_corner(from) && is_a_corner(to) && is_like_a_wall {
        "cuts across the cell. A goto takes the straight way, and draws it if the pen is down."
    } else if is_a_corner(from)
        && walls().iter().any(|&wall| drawn.ink.runs_over(stray, wall))
        && is_like_a_wall
    {
        "runs on past the corner of the cell. A wall is 100 long."
    } else {
        return drawn.on_the_way(stray).filter(|_| is_a_corner(from));
    };
    Some(deed.blame(format!("The line {} {message}", from_to(stray))).at([stray]))
}
