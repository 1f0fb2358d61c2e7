//! Checks the four walls, and finds out why the lines are not those of the cell.

use super::findings::{Fault, SquareCause, WallCause};
use super::target::{
    CELL, MIDDLE, OLD_DOT, SIDES, TOLERANCE, edges, is_a_corner, is_near, is_on_a_wall, walls,
};
use crate::base::geometry::{Curve, Point, rounded, turn_between};
use crate::course::judges::Check;
use crate::course::places::from_to;
use crate::course::recorded_drawing::{PicturePart, RecordedDrawing, TurtleAction};
use crate::maze::Side;
use crate::player::Verdict;
use crate::turtle::Command;

/// Anything smaller is not meant as a square.
const MIN_SQUARE_WIDTH: f64 = 10.0;
/// After this distance it is clear whether a move follows a wall.
const START_OF_A_MOVE: f64 = 10.0;

/// `extra_lines` are the lines that leave the four walls.
pub fn check(drawing: &RecordedDrawing, extra_lines: &[Curve]) -> Check {
    for (side, wall) in SIDES.into_iter().zip(walls()) {
        if !drawing.ink.covers(wall) {
            let verdict = drawing
                .explain_invisible(&[wall], PicturePart::Side(side))
                .or_else(|| other_square(drawing))
                .unwrap_or_else(|| why_missing(drawing, extra_lines, side, wall));
            return Err(verdict.with_marks([wall]));
        }
        if let Some(paint) = drawing.ink.paint_over(wall) {
            return Err(drawing.blame_paint(paint, PicturePart::Side(side)));
        }
    }
    for &line in extra_lines {
        check_extra_line(drawing, line)?;
    }
    Ok(())
}

/// Finds a closed square that is not the one that the lesson asks for.
fn other_square(drawing: &RecordedDrawing) -> Option<Verdict> {
    let square = drawing.ink.bounds()?;
    let is_closed = edges(square).iter().all(|&edge| drawing.ink.covers(edge));
    let is_square =
        square.width() >= MIN_SQUARE_WIDTH && (square.width() - square.height()).abs() <= TOLERANCE;
    if !is_closed || !is_square {
        return None;
    }
    let cause = if (square.width() - CELL.width()).abs() > TOLERANCE {
        SquareCause::WrongSize { length: square.width() }
    } else if square.corners().iter().any(|&corner| is_near(corner, Point::ORIGIN)) {
        SquareCause::Mirrored
    } else {
        SquareCause::Shifted
    };
    Some(Verdict::fail(Fault::OtherSquare { square }).with_note(cause))
}

fn why_missing(drawing: &RecordedDrawing, extra_lines: &[Curve], side: Side, wall: Curve) -> Verdict {
    let blame = |action: &TurtleAction, cause| action.blame(Fault::WallMissing { side }).with_note(cause);
    let leads_to_a_dot = |action| matches!(drawing.commands_after(action).next(), Some(Command::Dot { .. }));
    let strokes: Vec<(&TurtleAction, Curve)> =
        drawing.walks_with_pen_down().filter(|&(action, _)| !leads_to_a_dot(action)).collect();
    let Some(&(last, _)) = strokes.last() else {
        return Verdict::fail(Fault::WallMissing { side }).with_note(WallCause::NothingDrawn);
    };

    for &(action, walk) in &strokes {
        if extra_lines.contains(&walk) || stops_short(drawing, walk) {
            let cause = match action.command {
                Command::Goto(_) => wrong_goto(walk),
                _ => wrong_forward(drawing, action, walk),
            };
            return blame(action, cause);
        }
    }
    for (index, &(action, walk)) in strokes.iter().enumerate() {
        if strokes[..index].iter().any(|&(_, earlier)| drawing.ink.runs_over(earlier, walk)) {
            let cause = match action.command {
                Command::Goto(_) => WallCause::GotoGoesBack { walk: from_to(walk) },
                _ => WallCause::ForwardGoesBack { walk: from_to(walk) },
            };
            return blame(action, cause);
        }
    }
    if let Some(action) = drawing.pen_up_walk_over(wall) {
        return blame(action, WallCause::PenUp);
    }
    let times = strokes.iter().filter(|(action, _)| action.line.number == last.line.number).count();
    if times > 1 {
        blame(last, WallCause::TooFewIterations { times, end: last.to })
    } else {
        blame(last, WallCause::StopsEarly { end: last.to, wall: from_to(wall) })
    }
}

/// Whether a move ends before a corner, and no other move finishes its wall.
fn stops_short(drawing: &RecordedDrawing, walk: Curve) -> bool {
    let is_along =
        |wall: Curve| wall.distance(walk.at(0.0)) < TOLERANCE && wall.distance(walk.at(1.0)) < TOLERANCE;
    let own_wall = walls().into_iter().find(|&wall| is_along(wall));
    let is_finished = own_wall.is_some_and(|wall| drawing.ink.covers(wall));
    walk.length() > 0.0 && !is_a_corner(walk.at(1.0)) && !is_finished
}

fn wrong_goto(walk: Curve) -> WallCause {
    let walk = from_to(walk);
    if is_a_corner(walk.from) && is_a_corner(walk.to) {
        WallCause::GotoCutsAcross { walk }
    } else if is_a_corner(walk.from + walk.to) && (walk.to.x < 0.0 || walk.to.y < 0.0) {
        WallCause::GotoAsStep { walk }
    } else {
        WallCause::GotoMissesCorner { walk }
    }
}

fn wrong_forward(drawing: &RecordedDrawing, action: &TurtleAction, line: Curve) -> WallCause {
    let walk = from_to(line);
    if is_a_corner(walk.from) && is_on_a_wall(line.at(START_OF_A_MOVE / line.length())) {
        return WallCause::WrongLength { walk, length: line.length() };
    }

    let heading = rounded(action.pen.heading, 1);
    let before = &drawing.actions[..action.number];
    let last_move = before.iter().rfind(|earlier| earlier.walk().is_some_and(|walk| walk.length() > 0.0));
    let since_last_move = &before[last_move.map_or(0, |last_move| last_move.number)..];
    let turn = since_last_move
        .iter()
        .rfind(|earlier| matches!(earlier.command, Command::Left(_) | Command::SetHeading(_)));

    if let Some(turn) = turn {
        if heading % 90.0 != 0.0 {
            return WallCause::WrongAngle { walk, turn_line: turn.line.number, heading };
        }
        if matches!(turn.command, Command::SetHeading(_)) {
            return WallCause::HeadingAsTurn { walk, turn_line: turn.line.number, heading };
        }
    }
    if let Some(goto) = last_move
        && is_a_sideways_goto(goto)
    {
        return WallCause::GotoDoesNotTurn { walk, goto_line: goto.line.number, heading: goto.pen.heading };
    }
    match turn {
        Some(turn) => WallCause::WrongTurn { walk, turn_line: turn.line.number, heading },
        None => WallCause::NoTurn { walk },
    }
}

/// Whether a goto took the turtle in another direction than the one that it faced.
fn is_a_sideways_goto(action: &TurtleAction) -> bool {
    let direction = (action.to - action.pen.at).angle();
    matches!(action.command, Command::Goto(_)) && turn_between(action.pen.heading, direction).abs() > 1.0
}

/// A line is decoration, unless it leads from the walls to a dot, crosses the cell, or is a wall that is too long.
fn check_extra_line(drawing: &RecordedDrawing, line: Curve) -> Check {
    let Some(action) = drawing.action_that_drew(line) else { return Ok(()) };
    let stroke = from_to(line);
    let pen_left_down = drawing.pen_left_down(line);
    let leads_to_the_dot = is_near(stroke.to, MIDDLE) || is_near(stroke.to, OLD_DOT);
    let starts_inside = CELL.grown(-TOLERANCE).contains(stroke.from);
    let bottom_wall = drawing.ink.stroke_at(walls()[0].at(0.5));
    let has_wall_color = bottom_wall.is_some_and(|wall| Some(wall.color) == action.pen.color);
    let starts_like_a_wall = is_a_corner(stroke.from) && has_wall_color;

    let fault = if leads_to_the_dot && (!starts_inside || pen_left_down.is_some()) {
        Fault::PenDownOnWayToDot { stroke }
    } else if starts_like_a_wall && is_a_corner(stroke.to) {
        Fault::Diagonal { stroke }
    } else if starts_like_a_wall && walls().iter().any(|&wall| drawing.ink.runs_over(line, wall)) {
        Fault::WallTooLong { stroke }
    } else if let Some(verdict) = pen_left_down
        && is_a_corner(stroke.from)
    {
        return Err(verdict);
    } else {
        return Ok(());
    };
    Err(action.blame(fault).with_marks([line]))
}
