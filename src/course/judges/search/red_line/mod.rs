//! Checks the drawing of a right path: a red line from center to center, and nothing else across the walls.

mod messages;

use crate::base::geometry::{Curve, Point};
use crate::course::ink::{Stroke, crosses, is_red};
use crate::course::judges::{Check, is_passage};
use crate::course::places::{self, FromTo};
use crate::course::recorded_drawing::{PicturePart, RecordedDrawing, TurtleAction};
use crate::maze::{Cell, Maze};
use crate::player::Verdict;
use crate::turtle::{Color, Command};

/// Two points that are nearer than this count as one.
const TOLERANCE: f64 = 1.0;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "red-line/", serialize_all = "kebab-case")]
enum Context {
    SearchIsRight,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "red-line/", serialize_all = "kebab-case")]
enum Fault {
    EveryOtherStepMissing,
    Incomplete { first_gap: FromTo },
    ExtraLine(FromTo),
    PaintedOver(Color),
    WrongColor(Color),
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "red-line/", serialize_all = "kebab-case")]
enum Cause {
    // These explain why the line is incomplete.
    NoLines,
    StartsLate,
    StopsShort { steps: usize },
    PenIsUp { gap: FromTo, lifted_in_line: u32 },
    SwapsXAndY,
    Shifted(Point),
    AllFromOnePoint,
    FewLines,
    WrongHeading { from: Point, heading: f64, to: Point, right_to: Point },

    // This explains an extra line.
    PenDownFromOrigin,

    // These explain a wrong color.
    RedTooLate,
    RedReplaced,
    RedFill,
}

pub fn check(drawing: &RecordedDrawing, maze: &Maze, path: &[Cell]) -> Check {
    if let Some(trouble) = &drawing.fault {
        return Err(trouble.clone());
    }
    let segments: Vec<Curve> = path.windows(2).map(|step| places::passage(maze, step[0], step[1])).collect();
    check_is_complete(drawing, maze, &segments)
        .and_then(|()| check_has_no_extra_line(drawing, maze, &segments))
        .and_then(|()| check_is_red(drawing, &segments))
        .map_err(|verdict| verdict.in_context(Context::SearchIsRight))
}

fn check_is_complete(drawing: &RecordedDrawing, maze: &Maze, segments: &[Curve]) -> Check {
    let missing: Vec<Curve> =
        segments.iter().copied().filter(|&segment| !drawing.ink.covers(segment)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let is_every_other_from = |first| missing.iter().eq(segments.iter().skip(first).step_by(2));
    if missing.len() > 2 && (is_every_other_from(0) || is_every_other_from(1)) {
        return Err(Verdict::fail(Fault::EveryOtherStepMissing).with_marks(places::first_few(&missing)));
    }
    let part = if missing.len() < segments.len() { PicturePart::PartsOfPath } else { PicturePart::Path };
    if let Some(verdict) = drawing.explain_invisible(&missing, part) {
        return Err(verdict);
    }

    let lines: Vec<Curve> = drawing.ink.strokes().map(|stroke| stroke.curve).collect();
    let line_off_the_path =
        lines.iter().find(|&&line| !segments.iter().any(|&segment| drawing.ink.runs_over(line, segment)));
    // A line that is one cell long is probably a step in the wrong direction, and no decoration.
    let culprit = line_off_the_path
        .filter(|&&line| !is_decoration(maze, line) || line.length() == maze.cell_size)
        .and_then(|&line| drawing.action_that_drew(line));
    Err(Verdict::fail(Fault::Incomplete { first_gap: places::from_to(missing[0]) })
        .with_notes(why_incomplete(drawing, maze, &lines, segments, &missing))
        .at_action(culprit)
        .with_marks(places::first_few(&missing)))
}

fn start_of(line: Curve) -> Point {
    line.at(0.0)
}

fn end_of(line: Curve) -> Point {
    line.at(1.0)
}

/// `lines` are what the turtle drew, `segments` are what it should have drawn, and `missing` are those that
/// it left out.
fn why_incomplete(
    drawing: &RecordedDrawing,
    maze: &Maze,
    lines: &[Curve],
    segments: &[Curve],
    missing: &[Curve],
) -> Option<Cause> {
    let Some(&last_line) = lines.last() else { return Some(Cause::NoLines) };
    let gap = missing[0];
    let ends_on_the_path =
        |line: Curve| segments.iter().any(|&segment| end_of(segment).distance(end_of(line)) < TOLERANCE);
    let keeps_to_the_path =
        lines.iter().all(|&line| ends_on_the_path(line) || line.length() < maze.cell_size);
    let shift = end_of(last_line) - end_of(segments[segments.len() - 1]);

    if missing == [segments[0]] {
        Some(Cause::StartsLate)
    } else if segments.ends_with(missing) && missing.len() < segments.len() && keeps_to_the_path {
        Some(Cause::StopsShort { steps: missing.len() })
    } else if let Some(lift) = pen_lift_before(drawing, gap) {
        Some(Cause::PenIsUp { gap: places::from_to(gap), lifted_in_line: lift.line.number })
    } else if covers_moved(drawing, segments, |point| Point { x: point.y, y: point.x }) {
        Some(Cause::SwapsXAndY)
    } else if covers_moved(drawing, segments, |point| point + shift) {
        Some(Cause::Shifted(shift))
    } else if lines.len() <= 2 {
        Some(Cause::FewLines)
    } else if lines.iter().all(|&line| start_of(line) == start_of(lines[0])) {
        Some(Cause::AllFromOnePoint)
    } else {
        wrong_heading_at(drawing, gap)
    }
}

/// The command that lifted the pen, if the turtle walks along the gap with its pen up.
fn pen_lift_before(drawing: &RecordedDrawing, gap: Curve) -> Option<&TurtleAction> {
    let (walker, _) =
        drawing.walks().find(|&(action, walk)| !action.pen.down && drawing.ink.runs_over(walk, gap))?;
    let lift =
        drawing.actions[..walker.number].iter().rfind(|action| action.command == Command::PenDown(false));
    Some(lift.unwrap_or(walker))
}

/// Whether the drawing has all the segments, after each of their points is moved.
fn covers_moved(drawing: &RecordedDrawing, segments: &[Curve], move_point: impl Fn(Point) -> Point) -> bool {
    segments.iter().all(|&segment| {
        drawing
            .ink
            .covers(Curve::Line { from: move_point(start_of(segment)), to: move_point(end_of(segment)) })
    })
}

fn wrong_heading_at(drawing: &RecordedDrawing, gap: Curve) -> Option<Cause> {
    let action = drawing.actions.iter().find(|action| {
        matches!(action.command, Command::Forward(_)) && action.pen.down && action.pen.at == start_of(gap)
    })?;
    Some(Cause::WrongHeading {
        from: action.pen.at,
        heading: action.pen.heading,
        to: action.to,
        right_to: end_of(gap),
    })
}

fn check_has_no_extra_line(drawing: &RecordedDrawing, maze: &Maze, segments: &[Curve]) -> Check {
    let is_on_the_path = |point| segments.iter().any(|&segment| drawing.ink.is_near(segment, point));
    let mut lines_off_the_path = drawing.ink.extra_strokes(is_on_the_path).map(|stroke| stroke.curve);
    let Some(line) = lines_off_the_path.find(|&line| !is_decoration(maze, line)) else { return Ok(()) };

    let verdict = Verdict::fail(Fault::ExtraLine(places::from_to(line)))
        .at_action(drawing.action_that_drew(line))
        .with_marks([line]);
    Err(if start_of(line) == Point::ORIGIN { verdict.with_note(Cause::PenDownFromOrigin) } else { verdict })
}

/// A student may add short lines, and lines that cross no wall. But a long line from the turtle's first
/// position is always an accident.
fn is_decoration(maze: &Maze, line: Curve) -> bool {
    line.length() <= maze.cell_size || (start_of(line) != Point::ORIGIN && !crosses_a_wall(maze, line))
}

fn crosses_a_wall(maze: &Maze, line: Curve) -> bool {
    for cell in maze.grid.cells() {
        for next in maze.grid.neighbors(cell) {
            if !is_passage(maze, cell, next)
                && places::wall(maze, cell, next).is_some_and(|wall| crosses(line, wall))
            {
                return true;
            }
        }
    }
    false
}

fn check_is_red(drawing: &RecordedDrawing, segments: &[Curve]) -> Check {
    let ink = &drawing.ink;
    let mut paint_on_top = segments.iter().filter_map(|&segment| ink.paint_over(segment));
    if let Some(paint) = paint_on_top.find(|paint| !is_red(paint.color)) {
        return Err(drawing.blame_paint(paint, PicturePart::Path));
    }

    let red_strokes: Vec<Stroke> = ink.strokes().filter(|stroke| is_red(stroke.color)).collect();
    for segment in segments {
        let middle = segment.at(0.5);
        let Some(top) = ink.stroke_at(middle) else { continue };
        // A thin line of another color may run inside the red one.
        let red_shows_around_it =
            red_strokes.iter().any(|red| red.width > top.width && ink.is_near(red.curve, middle));
        if is_red(top.color) || red_shows_around_it {
            continue;
        }
        let maker = drawing.action_that_drew(top.curve);
        if red_strokes.iter().any(|red| ink.runs_over(red.curve, top.curve)) {
            return Err(Verdict::fail(Fault::PaintedOver(top.color)).at_action(maker));
        }
        return Err(diagnose_color(drawing, maker, top.color));
    }
    Ok(())
}

/// `maker` is the command that drew a part of the path in the wrong color.
fn diagnose_color(drawing: &RecordedDrawing, maker: Option<&TurtleAction>, color: Color) -> Verdict {
    let verdict = Verdict::fail(Fault::WrongColor(color));
    let red_pen = drawing
        .actions
        .iter()
        .find(|action| matches!(action.command, Command::PenColor(Some(color)) if is_red(color)));
    let red_fill = drawing
        .actions
        .iter()
        .find(|action| matches!(action.command, Command::FillColor(Some(color)) if is_red(color)));
    match red_pen {
        Some(red) if maker.is_some_and(|maker| maker.number < red.number) => {
            verdict.with_note(Cause::RedTooLate).at_action(red_pen)
        }
        Some(_) => verdict.with_note(Cause::RedReplaced).at_action(maker),
        None if red_fill.is_some() => verdict.with_note(Cause::RedFill).at_action(red_fill),
        None => verdict,
    }
}
