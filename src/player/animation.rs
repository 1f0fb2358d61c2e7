//! All that a program has to show for one seed.

use std::sync::Arc;

use super::{Control, Mazes, Recording, Timeline, Verdict};
use crate::base::failure::Failure;
use crate::maze::explain::Line;
use crate::maze::{Cell, Maze};
use crate::turtle::Drawing;

#[derive(Clone)]
pub struct Animation {
    pub content: Content,
    pub own: Option<OwnDrawing>,
    /// After the maze's last step, the student's turtle draws it once more, command by command.
    pub strokes: Option<Box<Recording>>,
    pub verdict: Option<Verdict>,
    /// The text of [`Animation::file`], if that is at hand.
    pub source: Option<Arc<str>>,
    /// The finished picture is what matters, and the animation is there for whoever rewinds.
    pub opens_at_end: bool,
    /// Whether one maze fills the canvas, rather than keep its size on a canvas of 400×320 units.
    pub fills_canvas: bool,
}

#[derive(Clone)]
pub enum Content {
    Mazes(Mazes),
    Sketch(Box<Recording>),
}

impl Animation {
    fn new(content: Content) -> Animation {
        Animation {
            content,
            own: None,
            strokes: None,
            verdict: None,
            source: None,
            opens_at_end: false,
            fills_canvas: false,
        }
    }

    pub fn of(mazes: Mazes) -> Animation {
        Animation::new(Content::Mazes(mazes))
    }

    pub fn of_mazes(timelines: Vec<Timeline>) -> Animation {
        Animation::of(Mazes { timelines, focus: 0, is_as_built: false })
    }

    pub fn of_sketch(recording: Recording, verdict: Option<Verdict>) -> Animation {
        Animation { verdict, ..Animation::new(Content::Sketch(Box::new(recording))) }
    }

    pub fn has_failed(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| !verdict.passed)
    }

    /// The step at which a student's program goes wrong, if that is known.
    pub fn step_of_fault(&self) -> Option<usize> {
        self.verdict.as_ref()?.step
    }

    /// What shows it first.
    pub fn opening(&self) -> Control {
        let usual = if self.opens_at_end { Control::ToEnd } else { Control::Restart };
        self.step_of_fault().map_or(usual, Control::Seek)
    }

    /// Whether the verdict's marks and its line show at this position.
    pub fn shows_the_fault(&self, position: f64) -> bool {
        self.step_of_fault().is_some_and(|step| step as f64 == position) || position >= self.len() as f64
    }

    /// The turtle's commands that are being played at this position, and the position among them.
    pub fn recording_at(&self, position: f64) -> Option<(&Recording, f64)> {
        match &self.content {
            Content::Sketch(recording) => Some((recording, position)),
            Content::Mazes(mazes) => {
                let own = position - mazes.len() as f64;
                Some((self.strokes.as_deref()?, own)).filter(|_| own > 0.0 && position < self.len() as f64)
            }
        }
    }

    /// The student's file, as the compiler named it: a sketch's, or else the one that the verdict names.
    pub fn file(&self) -> Option<&str> {
        let of_sketch = if let Content::Sketch(recording) = &self.content { recording.file() } else { None };
        of_sketch.or_else(|| Some(&self.verdict.as_ref()?.location.as_ref()?.0))
    }

    /// Its text, with the line lit that gave the turtle's command, or that the verdict names.
    pub fn lines(&self, position: f64) -> Option<Vec<Line>> {
        let blamed = self.verdict.as_ref().and_then(|verdict| verdict.location.as_ref());
        let lit = match (blamed, self.recording_at(position)) {
            (Some((file, number)), recording) if recording.is_none() || self.shows_the_fault(position) => {
                Some((file.as_str(), *number))
            }
            (_, recording) => recording
                .and_then(|(recording, at)| recording.line_at(at))
                .map(|line| (line.file, line.number)),
        };
        let (file, source) = self.file().zip(self.source.as_ref())?;
        let line = |(text, number): (&str, u32)| Line {
            // A verdict names lines by their numbers.
            text: if self.has_failed() { format!("{number:>2} {text}") } else { text.into() },
            is_lit: lit == Some((file, number)),
        };
        let lines = source.lines().zip(1..).filter(|(text, _)| !text.starts_with("//!"));
        Some(lines.skip_while(|(text, _)| text.is_empty()).map(line).collect())
    }

    pub fn len(&self) -> usize {
        match &self.content {
            Content::Mazes(mazes) => mazes.len() + self.strokes.as_ref().map_or(0, |strokes| strokes.len()),
            Content::Sketch(recording) => recording.len(),
        }
    }

    /// How many seconds it takes at one step a second. A turtle's long walks take longer than its short ones.
    pub fn work(&self) -> f64 {
        match &self.content {
            Content::Mazes(mazes) => mazes.len() as f64,
            Content::Sketch(recording) => recording.work,
        }
    }

    pub(super) fn seek(&mut self, position: f64) {
        match &mut self.content {
            Content::Mazes(mazes) => {
                mazes.seek(position);
                let own = (position - mazes.len() as f64).max(0.0);
                self.strokes.iter_mut().for_each(|strokes| strokes.seek(own));
            }
            Content::Sketch(recording) => recording.seek(position),
        }
    }

    pub(super) fn redraw(&mut self, hides_path: bool) {
        let (Content::Mazes(mazes), Some(own)) = (&self.content, &mut self.own) else { return };
        let now = &mazes.focused().now;
        let path = if own.role == Role::Path && !hides_path { now.marks(false).path } else { Vec::new() };
        own.redraw(&now.maze, &path);
    }
}

/// Which part of the picture a student's function draws.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub enum Role {
    Walls,
    Path,
}

/// Runs a student's function on a maze and the path traced so far.
pub type Draw = Arc<dyn Fn(&Maze, &[Cell]) -> (Drawing, Option<Failure>) + Send + Sync>;

/// A student's drawing function, and what it drew last.
#[derive(Clone)]
pub struct OwnDrawing {
    pub role: Role,
    pub drawing: Arc<Drawing>,
    pub failure: Option<Failure>,
    draw: Draw,
    /// The maze and the length of the path that are in the drawing.
    drawn: Option<(Maze, usize)>,
}

impl OwnDrawing {
    pub fn new(role: Role, draw: Draw) -> OwnDrawing {
        OwnDrawing { role, drawing: Arc::default(), failure: None, draw, drawn: None }
    }

    /// Calls the function only if what it draws has changed.
    pub fn redraw(&mut self, maze: &Maze, path: &[Cell]) {
        if self.drawn.as_ref().is_none_or(|(drawn, cells)| drawn != maze || *cells != path.len()) {
            let is_empty = self.role == Role::Path && path.is_empty();
            let (drawing, failure) = if is_empty { Default::default() } else { (self.draw)(maze, path) };
            (self.drawing, self.failure, self.drawn) =
                (Arc::new(drawing), failure, Some((maze.clone(), path.len())));
        }
    }
}
