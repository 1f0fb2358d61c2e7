//! The drawing of a path that is right.

use crate::base::geometry::{Curve, Point};
use crate::base::words::count;
use crate::course::drawn::{Deed, Drawn};
use crate::course::ink::{Stroke, cross, is_red};
use crate::course::judges::{Check, is_passage};
use crate::course::places;
use crate::maze::{Cell, Maze};
use crate::player::Verdict;
use crate::turtle::Command;

pub fn check(drawn: &Drawn, maze: &Maze, path: &[Cell]) -> Check {
    drawn.trouble.clone().map_or(Ok(()), Err)?;
    let stretches = Vec::from_iter(path.windows(2).map(|pair| places::passage(maze, pair[0], pair[1])));
    let (ink, fault) =
        (&drawn.ink, |verdict: Verdict| Err(verdict.led_by("The search is right, but not its drawing:")));
    let missing = Vec::from_iter(stretches.iter().copied().filter(|&stretch| !ink.covers(stretch)));
    let is_every_other =
        |first| missing.len() > 2 && missing.iter().eq(stretches.iter().skip(first).step_by(2));
    if is_every_other(0) || is_every_other(1) {
        let message = "Every other step of the path is missing. Each line must begin at the cell where the \
                       one before has ended: how far does the loop move on in a round?";
        return fault(Verdict::fail(message).at(places::a_few(&missing)));
    }
    if !missing.is_empty() {
        return fault(
            drawn
                .unseen(
                    &missing,
                    if missing.len() < stretches.len() { "parts of the path" } else { "the path" },
                )
                .unwrap_or_else(|| why_missing(drawn, maze, &stretches, &missing)),
        );
    }
    let mut strays = ink.strays(|at| stretches.iter().any(|&stretch| ink.is_near(stretch, at)));
    if let Some(stray) = strays.find(|stray| !is_decoration(maze, stray.curve)).map(|stray| stray.curve) {
        let lead = match stray.at(0.0) {
            Point::ORIGIN => {
                "The turtle starts at (0, 0), and its pen is down on the way from there to the first cell."
            }
            _ => "The pen is down during a move that should draw nothing.",
        };
        let message = format!("The line {} is no part of the path. {lead}", places::from_to(stray));
        return fault(Verdict::fail(message).by_deed(drawn.maker_of(stray)).at([stray]));
    }
    let paint =
        stretches.iter().filter_map(|&stretch| ink.paint_over(stretch)).find(|paint| !is_red(paint.color));
    if let Some(paint) = paint {
        return fault(drawn.hidden(paint, "the path"));
    }
    // Another color may run beside the red, or inside it.
    let shows_red = |stretch: Curve| {
        let Some(top) = ink.stroke_at(stretch.at(0.5)) else { return false };
        let is_wider =
            |stroke: Stroke| stroke.width > top.width && ink.is_near(stroke.curve, stretch.at(0.5));
        is_red(top.color) || ink.strokes().any(|stroke| is_red(stroke.color) && is_wider(stroke))
    };
    match stretches
        .iter()
        .find(|&&stretch| !shows_red(stretch))
        .and_then(|stretch| ink.stroke_at(stretch.at(0.5)))
    {
        Some(stroke)
            if ink.strokes().any(|under| is_red(under.color) && ink.runs_over(under.curve, stroke.curve)) =>
        {
            let message = format!(
                "This paints {} over the red line. What is drawn later covers what was drawn before.",
                stroke.color.name()
            );
            fault(Verdict::fail(message).by_deed(drawn.maker_of(stroke.curve)))
        }
        Some(stroke) => fault(why_not_red(drawn, drawn.maker_of(stroke.curve), &stroke.color.name())),
        None => Ok(()),
    }
}

/// What is small, or outside the maze, or passes through no wall.
fn is_decoration(maze: &Maze, line: Curve) -> bool {
    let mut crosses_a_wall = false;
    for a in maze.grid.cells() {
        let walls = maze.grid.neighbors(a).into_iter().filter(|&b| !is_passage(maze, a, b));
        crosses_a_wall |= walls.filter_map(|b| places::wall(maze, a, b)).any(|wall| cross(line, wall));
    }
    line.length() <= maze.cell_size || !(crosses_a_wall || line.at(0.0) == Point::ORIGIN)
}

fn why_missing(drawn: &Drawn, maze: &Maze, stretches: &[Curve], missing: &[Curve]) -> Verdict {
    let lines = Vec::from_iter(drawn.ink.strokes().map(|stroke| stroke.curve));
    let last = stretches[stretches.len() - 1];
    let has_all = |moved: &dyn Fn(Point) -> Point| {
        stretches.iter().all(|stretch| {
            drawn.ink.covers(Curve::Line { from: moved(stretch.at(0.0)), to: moved(stretch.at(1.0)) })
        })
    };
    let shift = lines.last().map_or(Point::ORIGIN, |line| line.at(1.0) - last.at(1.0));
    let lead = if lines.is_empty() {
        "The turtle draws no line at all. Is its pen down while it goes from center to center?".into()
    } else if missing == [stretches[0]] {
        "Only the first stretch is missing: the pen goes down one cell too late, or the loop begins one too \
         late."
            .into()
    } else if stretches.ends_with(missing)
        && lines.iter().all(|line| {
            stretches.iter().any(|stretch| stretch.at(1.0).distance(line.at(1.0)) < 1.0)
                || line.length() < maze.cell_size
        })
        && missing.len() < stretches.len()
    {
        format!(
            "It stops {} short of the goal: the loop ends too soon, or its last piece is never drawn.",
            count(missing.len(), "step")
        )
    } else if let Some((hop, _)) =
        drawn.walks().find(|&(deed, walk)| !deed.pen.down && drawn.ink.runs_over(walk, missing[0]))
    {
        let lifted = drawn.deeds[..hop.number]
            .iter()
            .rfind(|deed| deed.command == Command::PenDown(false))
            .unwrap_or(hop);
        format!(
            "The turtle walks {} with its pen up, since line {} has lifted it.",
            places::from_to(missing[0]),
            lifted.line.number
        )
    } else if has_all(&|at| Point { x: at.y, y: at.x }) {
        "The line is its mirror image, so x and y have changed places.".into()
    } else if has_all(&|at| at + shift) {
        format!("The line has its shape, but lies {shift} away. It must join the centers of the cells.")
    } else if lines.len() > 2 && lines.iter().all(|line| line.at(0.0) == lines[0].at(0.0)) {
        "Every line begins at the same point. Each should begin where the one before has ended.".into()
    } else if lines.len() <= 2 {
        "The turtle draws hardly any line. Does it go to every cell, inside the loop, with its pen down?"
            .into()
    } else if let Some((deed, _)) = drawn.walks().find(|(deed, _)| {
        deed.pen.down && deed.pen.at == missing[0].at(0.0) && matches!(deed.command, Command::Forward(_))
    }) {
        format!(
            "At {} the turtle faces {}° and walks to {}, but the path goes to {}. Look at how it is turned: \
             setheading counts from east, and left from where it faces.",
            deed.pen.at,
            deed.pen.heading,
            deed.to,
            missing[0].at(1.0)
        )
    } else {
        format!(
            "There is no line {}. The turtle must go to the center of every cell in turn, with its pen down.",
            places::from_to(missing[0])
        )
    };
    let stray =
        lines.iter().find(|&&line| !stretches.iter().any(|&stretch| drawn.ink.runs_over(line, stretch)));
    let culprit = stray
        .filter(|&&line| !is_decoration(maze, line) || line.length() == maze.cell_size)
        .and_then(|&line| drawn.maker_of(line));
    Verdict::fail(format!("The path is not all there. {lead}")).by_deed(culprit).at(places::a_few(missing))
}

fn why_not_red(drawn: &Drawn, maker: Option<&Deed>, color: &str) -> Verdict {
    let takes_red = drawn
        .deeds
        .iter()
        .find(|deed| matches!(deed.command, Command::PenColor(Some(color)) if is_red(color)));
    let fills_red = drawn
        .deeds
        .iter()
        .find(|deed| matches!(deed.command, Command::FillColor(Some(color)) if is_red(color)));
    let (culprit, lead) = match (takes_red, fills_red) {
        (Some(red), _) if maker.is_some_and(|maker| maker.number < red.number) => {
            (Some(red), "This takes the red pen too late: a color counts only for what is drawn after it.")
        }
        (Some(_), _) => (maker, "By the time of this move, the pen has been given another color."),
        (None, Some(red)) => (
            Some(red),
            "This makes red the color of fills. A line has the pen's color, which in color(…) is the first \
             of the two.",
        ),
        (None, None) => (None, "Nothing gives the pen that color."),
    };
    Verdict::fail(format!("The path is {color}, and not red. {lead}")).by_deed(culprit)
}
