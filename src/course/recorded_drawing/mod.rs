//! What a student's drawing function left on the paper, and which of its commands left what.

mod action;
mod findings;
mod messages;

use std::collections::BTreeSet;

pub use action::TurtleAction;
pub use findings::PicturePart;

use super::ink::{Ink, PaintedShape, ShapeKind, Stroke, crosses};
use super::{listening, places};
use crate::base::failure::{Failure, FailureKind};
use crate::base::geometry::Curve;
use crate::maze::Grid;
use crate::maze::calls::{Calls, Listener};
use crate::maze::watch::RunLog;
use crate::player::{CodeLanguage, Recording, Verdict};
use crate::runner::{self, TurtleOutput};
use crate::turtle::{Command, Drawing, Entry, Turtle};
use findings::Fault;

/// The time to read a drawing grows with the square of its size, so only this much of it is read.
const MAX_MARKS: usize = 20_000;
const MAX_ACTIONS: usize = 200_000;
/// This many of an endless drawing's last commands show which lines it repeats.
const ACTIONS_OF_A_LOOP: usize = 200;

pub struct RecordedDrawing {
    pub drawing: Drawing,
    pub ink: Ink,
    pub actions: Vec<TurtleAction>,
    pub calls: Calls,
    /// Why there is no finished drawing to read.
    pub fault: Option<Verdict>,
    journal: Vec<Entry>,
    log: RunLog,
}

impl RecordedDrawing {
    /// Runs a drawing function. `unit` is the size of the things that a judge looks for, such as a cell.
    pub fn record(
        grid: Option<&Grid>,
        draw: impl FnOnce(&mut Turtle) + Send + 'static,
        unit: f64,
    ) -> RecordedDrawing {
        let listener = Listener::new(usize::MAX);
        let attempt = runner::draw_watched(grid, listener.around(draw));
        let calls = listener.close();
        let TurtleOutput { mut drawing, journal, log } = attempt.state;
        let actions = action::replay(&journal[..journal.len().min(MAX_ACTIONS)]);

        let strokes = drawing.marks.len();
        let fault = match attempt.failure {
            Some(failure) => Some(explain_failure(failure, &actions, &calls)),
            None if strokes > MAX_MARKS => Some(Verdict::fail(Fault::TooManyStrokes { strokes })),
            None => None,
        };
        drawing.marks.truncate(MAX_MARKS);
        RecordedDrawing { ink: Ink::new(&drawing, unit), drawing, actions, calls, fault, journal, log }
    }

    /// Fails if there is no finished drawing to read.
    pub fn check_finished(&self) -> Result<(), Verdict> {
        match &self.fault {
            Some(fault) => Err(fault.clone()),
            None => Ok(()),
        }
    }

    pub fn is_traced(&self) -> bool {
        self.log.is_traced()
    }

    /// Makes the stroke at which a verdict opens its first mark.
    pub fn with_stroke_marked(&self, mut verdict: Verdict) -> Verdict {
        if let Some(step) = verdict.step
            && let Some(stroke) = self.actions[step - 1].walk()
        {
            verdict.marks.insert(0, stroke);
        }
        verdict
    }

    /// A recording with one step for each action, whatever speed the program has asked for.
    pub fn step_by_step(mut self) -> Recording {
        self.journal.truncate(MAX_ACTIONS);
        let mut recording = Recording::from_journal(self.journal, true);
        recording.log = self.log;
        recording
    }

    /// A recording at the speeds that the program has asked for.
    pub fn at_own_speed(self) -> Recording {
        let mut recording = Recording::from_journal(self.journal, self.log.is_traced());
        recording.log = self.log;
        recording
    }

    /// The straight moves, with the pen up or down.
    pub fn walks(&self) -> impl DoubleEndedIterator<Item = (&TurtleAction, Curve)> {
        self.actions.iter().filter_map(|action| Some((action, action.walk()?)))
    }

    pub fn walks_with_pen_down(&self) -> impl Iterator<Item = (&TurtleAction, Curve)> {
        self.walks().filter(|(action, _)| action.pen.down)
    }

    /// The first move that went along all of a line with the pen down.
    fn pen_down_walk_over(&self, line: Curve) -> Option<&TurtleAction> {
        let (action, _) = self.walks_with_pen_down().find(|&(_, walk)| self.ink.runs_over(walk, line))?;
        Some(action)
    }

    /// The first move that went along all of a line with the pen up.
    pub fn pen_up_walk_over(&self, line: Curve) -> Option<&TurtleAction> {
        let (action, _) =
            self.walks().find(|&(action, walk)| !action.pen.down && self.ink.runs_over(walk, line))?;
        Some(action)
    }

    /// The action that drew a stroke.
    pub fn action_that_drew(&self, stroke: Curve) -> Option<&TurtleAction> {
        let (action, _) = self.walks_with_pen_down().find(|&(_, walk)| walk == stroke)?;
        Some(action)
    }

    pub fn action_that_painted(&self, shape: &PaintedShape) -> Option<&TurtleAction> {
        self.actions.iter().rfind(|action| match (&action.command, &shape.kind) {
            (Command::Dot { diameter, .. }, ShapeKind::Dot) => {
                action.to == shape.center && *diameter == shape.diameter
            }
            (Command::Arc { radius, .. }, ShapeKind::Circle) => 2.0 * radius.abs() == shape.diameter,
            (Command::EndFill, ShapeKind::Fill { .. }) => action.pen.fill_color == Some(shape.color),
            _ => false,
        })
    }

    /// The commands after an action, without those that only choose a color or a width.
    pub fn commands_after(&self, action: &TurtleAction) -> impl Iterator<Item = &Command> {
        let later = self.actions[action.number + 1..].iter().map(|later| &later.command);
        later.filter(|command| {
            !matches!(command, Command::PenColor(_) | Command::FillColor(_) | Command::PenSize(_))
        })
    }

    pub fn is_in_a_fill(&self, action: &TurtleAction) -> bool {
        let earlier = &self.actions[..action.number];
        let last =
            earlier.iter().rfind(|other| matches!(other.command, Command::BeginFill | Command::EndFill));
        last.is_some_and(|last| last.command == Command::BeginFill)
    }

    /// Blames a stroke that only took the turtle to where it then drew a dot, or put its pen down.
    pub fn pen_left_down(&self, stroke: Curve) -> Option<Verdict> {
        let action = self.action_that_drew(stroke)?;
        let line = places::from_to(stroke);
        let next_commands: Vec<&Command> = self.commands_after(action).take(2).collect();
        let fault = match next_commands[..] {
            [Command::Dot { .. }, ..] | [Command::PenDown(_), Command::Dot { .. }] => {
                Fault::PenDownOnWayToDot { line }
            }
            [Command::PenDown(true), ..] => Fault::PenDownOnWayToLine { line },
            _ => return None,
        };
        Some(action.blame(fault).with_marks([stroke]).certain())
    }

    /// Says why the missing lines do not show, if the turtle did walk along all of them.
    pub fn explain_invisible(&self, missing: &[Curve], part: PicturePart) -> Option<Verdict> {
        let first = *missing.first()?;
        let verdict = if missing.iter().all(|&line| self.pen_down_walk_over(line).is_some()) {
            self.drawn_without_a_mark(first, part)?
        } else {
            self.walked_with_pen_up(missing, part)?
        };
        Some(verdict.with_marks(places::first_few(missing)))
    }

    fn drawn_without_a_mark(&self, line: Curve, part: PicturePart) -> Option<Verdict> {
        let middle = line.at(0.5);
        if let Some(eraser) = self.ink.erasers().find(|eraser| self.ink.is_near(eraser.curve, middle)) {
            return Some(
                self.action_that_drew(eraser.curve)?.blame(Fault::ColorOfPaper { part, color: eraser.color }),
            );
        }
        let action = self.pen_down_walk_over(line)?;
        if action.pen.color.is_none() {
            return Some(action.blame(Fault::NoColor { part }));
        }
        let later = &self.actions[action.number..];
        let wipe = later.iter().find(|other| matches!(other.command, Command::Clear | Command::Reset))?;
        Some(wipe.blame(Fault::Wiped { part }))
    }

    fn walked_with_pen_up(&self, missing: &[Curve], part: PicturePart) -> Option<Verdict> {
        if !missing.iter().all(|&line| self.pen_up_walk_over(line).is_some()) {
            return None;
        }
        let action = self.pen_up_walk_over(missing[0])?;
        // Any turtle walks along a few lines by chance, on its way to the next line or dot.
        let is_on_its_way =
            matches!(self.commands_after(action).next(), Some(Command::PenDown(true) | Command::Dot { .. }));
        if is_on_its_way && missing.len() <= self.ink.strokes().count() / 2 {
            return None;
        }
        Some(action.blame(Fault::PenUp { part }))
    }

    /// Blames a line in the color of the paper that cuts at least half of the missing walls.
    pub fn cut_through(&self, missing: &[Curve]) -> Option<Verdict> {
        if missing.is_empty() {
            return None;
        }
        let walls_cut = |eraser: &Stroke| missing.iter().filter(|&&wall| crosses(eraser.curve, wall)).count();
        let eraser = self.ink.erasers().find(|eraser| 2 * walls_cut(eraser) >= missing.len())?;
        let verdict =
            self.action_that_drew(eraser.curve)?.blame(Fault::CutsThroughWalls { color: eraser.color });
        Some(verdict.with_marks([eraser.curve]).certain())
    }

    /// Blames a dot or a fill for hiding a part of the picture.
    pub fn blame_paint(&self, paint: &PaintedShape, part: PicturePart) -> Verdict {
        let fault = match paint.kind {
            ShapeKind::Fill { .. } => Fault::HiddenByFill { part },
            _ => Fault::HiddenByDot { part, diameter: paint.diameter },
        };
        Verdict::fail(fault).at_action(self.action_that_painted(paint)).with_marks([paint.outline()])
    }
}

/// If the function never ended, the verdict says where it got stuck.
fn explain_failure(failure: Failure, actions: &[TurtleAction], calls: &Calls) -> Verdict {
    if failure.kind == FailureKind::SilentLoop {
        let call_after_last_action = calls.last.back().filter(|note| note.turtle_commands >= actions.len());
        let last_line =
            call_after_last_action.and_then(listening::line_of).or(actions.last().map(|action| action.line));
        if last_line.is_some() {
            return Verdict::fail(Fault::EndlessLoopWithoutMoves).at_line(last_line).stopped_by(&failure);
        }
    }
    // A Python function is stopped as soon as it has drawn too much.
    let is_stopped_early =
        failure.kind == FailureKind::TooMuchDrawn && CodeLanguage::current() == CodeLanguage::Python;
    if (failure.kind == FailureKind::TooManySteps || is_stopped_early)
        && let Some(repeated) = actions.last_chunk::<ACTIONS_OF_A_LOOP>()
    {
        let line_numbers: BTreeSet<u32> = repeated.iter().map(|action| action.line.number).collect();
        let fault = Fault::EndlessLoop { line_numbers: line_numbers.into_iter().collect() };
        return Verdict::from(failure).with_finding(fault);
    }
    Verdict::from(failure)
}
