//! All that a program has to show for one seed: mazes or a sketch, a student's drawing, and a verdict.

use std::sync::Arc;

use super::mazes::Mazes;
use super::recording::Recording;
use super::student_drawing::{DrawingPart, StudentDrawing};
use super::timeline::Timeline;
use super::verdict::Verdict;

#[derive(Clone)]
pub struct Animation {
    pub content: Content,
    pub student_drawing: Option<StudentDrawing>,
    /// After the maze's last step, the student's turtle draws the maze once more, command by command.
    pub strokes: Option<Box<Recording>>,
    pub verdict: Option<Verdict>,
    /// The text of [`Animation::file`], if it could be read.
    pub source: Option<Arc<str>>,
    /// Whether to show the finished picture first. The user can still rewind.
    pub opens_at_end: bool,
    /// Whether a single maze fills the canvas. Otherwise it keeps its size on a canvas of 400×320 units.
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
            student_drawing: None,
            strokes: None,
            verdict: None,
            source: None,
            opens_at_end: false,
            fills_canvas: false,
        }
    }

    pub fn from_mazes(mazes: Mazes) -> Animation {
        Animation::new(Content::Mazes(mazes))
    }

    pub fn from_timelines(timelines: Vec<Timeline>) -> Animation {
        Animation::from_mazes(Mazes { timelines, focus: 0, is_as_built: false })
    }

    pub fn from_sketch(recording: Recording, verdict: Option<Verdict>) -> Animation {
        Animation { verdict, ..Animation::new(Content::Sketch(Box::new(recording))) }
    }

    pub(super) fn sketch(&self) -> Option<&Recording> {
        match &self.content {
            Content::Sketch(recording) => Some(recording),
            Content::Mazes(_) => None,
        }
    }

    /// The number of steps.
    pub fn len(&self) -> usize {
        match &self.content {
            Content::Mazes(mazes) => mazes.len() + self.strokes.as_ref().map_or(0, |strokes| strokes.len()),
            Content::Sketch(recording) => recording.len(),
        }
    }

    /// How many seconds the animation takes at speed 1.
    pub fn duration(&self) -> f64 {
        match &self.content {
            Content::Mazes(mazes) => mazes.len() as f64,
            Content::Sketch(recording) => recording.total_duration,
        }
    }

    /// A turtle's long walks take longer than its short ones. A maze's steps are all alike, so its list is empty.
    pub(super) fn step_durations(&self) -> &[f64] {
        match &self.content {
            Content::Mazes(_) => &[],
            Content::Sketch(recording) => &recording.durations,
        }
    }

    pub(super) fn seek(&mut self, position: f64) {
        match &mut self.content {
            Content::Mazes(mazes) => {
                mazes.seek(position);
                if let Some(strokes) = &mut self.strokes {
                    strokes.seek((position - mazes.len() as f64).max(0.0));
                }
            }
            Content::Sketch(recording) => recording.seek(position),
        }
    }

    /// Lets the student's function draw the maze as it is at the current step.
    pub(super) fn redraw(&mut self, hides_path: bool) {
        let Content::Mazes(mazes) = &self.content else { return };
        let Some(student_drawing) = &mut self.student_drawing else { return };
        let now = &mazes.focused().now;
        let path = if student_drawing.part == DrawingPart::Path && !hides_path {
            now.marks(false).path
        } else {
            Vec::new()
        };
        student_drawing.redraw(&now.maze, &path);
    }

    /// The turtle's commands that are being played at this position, and the position among those commands.
    pub fn recording_at(&self, position: f64) -> Option<(&Recording, f64)> {
        match &self.content {
            Content::Sketch(recording) => Some((recording, position)),
            Content::Mazes(mazes) => {
                let strokes = self.strokes.as_deref()?;
                let position_in_strokes = position - mazes.len() as f64;
                let is_playing = position_in_strokes > 0.0 && position < self.len() as f64;
                if is_playing { Some((strokes, position_in_strokes)) } else { None }
            }
        }
    }

    pub fn has_failed(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| !verdict.passed)
    }

    /// The step at which a student's program goes wrong, if that is known.
    pub fn step_of_fault(&self) -> Option<usize> {
        self.verdict.as_ref()?.step
    }

    /// The verdict's marks and its line show at the step of the fault, and at the end.
    pub(super) fn shows_fault_at(&self, position: f64) -> bool {
        self.step_of_fault().is_some_and(|step| step as f64 == position) || position >= self.len() as f64
    }
}
