//! The commands of a plain turtle program, which can be replayed stroke by stroke.

use crate::base::failure::Failure;
use crate::base::geometry::{Placement, Point, Rect, turn_between};
use crate::maze::watch::RunLog;
use crate::picture::{Painter, Scene, axes, palette};
use crate::turtle::{Color, Command, Drawing, Entry, Pen, Replay, SourceLine, Turtle};

/// A program may make a new turtle for every stroke, so only this many of the newest are shown.
const MAX_SPRITES: usize = 2000;
/// The width and height that the picture leaves for a turtle.
const SPRITE_ROOM: f64 = 32.0;

/// At the default speed, a turtle walks this far or turns this much in one unit of time.
const DISTANCE_PER_TIME: f64 = 100.0;
const DEGREES_PER_TIME: f64 = 180.0;
const DEFAULT_TURTLE_SPEED: f64 = 3.0;
/// Speed 0 means "as fast as possible", as it does in Python.
const FASTEST_TURTLE_SPEED: f64 = 1000.0;

/// The state of a sketch's function, which may still be running while its recording is played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum RunState {
    Running,
    /// The function is running, but has given no command for a long time.
    Quiet,
    Ended,
}

/// What a running sketch has done lately.
#[derive(Default)]
pub struct SketchNews {
    pub entries: Vec<Entry>,
    pub log: RunLog,
    pub has_ended: bool,
    pub failure: Option<Failure>,
}

impl SketchNews {
    pub fn append(&mut self, later: SketchNews) {
        self.entries.extend(later.entries);
        self.log.append(later.log, 0);
        self.has_ended = later.has_ended;
        self.failure = later.failure;
    }
}

#[derive(Clone)]
pub struct Recording {
    pub journal: Vec<Entry>,
    /// The watched values. The log's steps are the journal's entries.
    pub log: RunLog,
    /// For each step, the index of the entry that it animates. Instant commands belong to the step after them.
    step_entries: Vec<usize>,
    /// How long each step takes.
    pub durations: Vec<f64>,
    pub(super) total_duration: f64,
    pub hides_axes: bool,
    /// Whether to leave out the turtle that only shows where the pen is.
    pub hides_pointer: bool,
    /// Whether even a turtle at speed 0 gets a step for each command.
    pub shows_every_command: bool,
    pub run_state: RunState,
    /// The turtles after the first `replayed_count` commands.
    replay: Replay,
    replayed_count: usize,
    /// The turtles after the last command, without what they have drawn.
    final_turtles: Vec<Turtle>,
    /// The rectangle around all that is ever drawn, so that the view can hold still.
    bounds: Rect,
}

impl Recording {
    pub fn new(journal: Vec<Entry>) -> Recording {
        Recording::from_journal(journal, false)
    }

    pub fn from_journal(journal: Vec<Entry>, shows_every_command: bool) -> Recording {
        let mut recording = Recording {
            journal,
            log: RunLog::default(),
            step_entries: Vec::new(),
            durations: Vec::new(),
            total_duration: 0.0,
            hides_axes: false,
            hides_pointer: false,
            shows_every_command,
            run_state: RunState::Ended,
            replay: Replay::default(),
            replayed_count: 0,
            final_turtles: Vec::new(),
            bounds: Rect::around(Point::ORIGIN, 0.0, 0.0),
        };
        recording.measure_from(0);
        recording
    }

    pub fn extend(&mut self, entries: Vec<Entry>) {
        let first_new = self.journal.len();
        self.journal.extend(entries);
        self.measure_from(first_new);
    }

    /// Keeps only the first commands.
    pub fn truncate(&mut self, command_count: usize) {
        let Some(kept) = self.journal.get(..command_count) else { return };
        let mut shorter = Recording::new(kept.to_vec());
        shorter.log = self.log.clone().ending_at(command_count);
        shorter.hides_axes = self.hides_axes;
        shorter.run_state = self.run_state;
        *self = shorter;
    }

    /// Finds the steps and the bounds of the journal from this entry on.
    fn measure_from(&mut self, first: usize) {
        for (index, entry) in self.journal.iter().enumerate().skip(first) {
            let turtle_index = entry.turtle.min(self.final_turtles.len());
            if turtle_index == self.final_turtles.len() {
                self.final_turtles.push(Turtle::without_journal());
            }
            let turtle = &mut self.final_turtles[turtle_index];

            let is_animated = (turtle.pen.speed > 0.0 || self.shows_every_command)
                && !matches!(entry.command, Command::Arrive(_));
            let is_last = index + 1 == self.journal.len();
            if is_animated || is_last {
                let duration = duration(&entry.command, &turtle.pen);
                self.step_entries.push(index);
                self.durations.push(duration);
                self.total_duration += duration;
            }

            turtle.obey(&entry.command);
            if let Some(drawn) = turtle.drawing.bounds() {
                self.bounds = drawn.union(self.bounds);
            }
            turtle.forget_marks();
            // In a turtle race, the turtles themselves are the picture.
            if turtle.pen.visible && (turtle_index > 0 || turtle.pen.sprite.is_some()) {
                let stretch = turtle.pen.stretch;
                let room = SPRITE_ROOM * stretch.width.abs().max(stretch.length.abs());
                self.bounds = self.bounds.union(Rect::around(turtle.pen.at, room, room));
            }
        }
    }

    /// The number of steps.
    pub fn len(&self) -> usize {
        self.durations.len()
    }

    /// The student's file, as the compiler named it.
    pub fn file(&self) -> Option<&'static str> {
        Some(self.journal.first()?.line.file)
    }

    /// Replays all commands before the one that is animated at this position.
    pub fn seek(&mut self, position: f64) {
        let wanted_count = self.entry_index_at(position).unwrap_or(0);
        if wanted_count < self.replayed_count {
            self.replay = Replay::default();
            self.replayed_count = 0;
        }
        for entry in &self.journal[self.replayed_count..wanted_count] {
            self.replay.obey(entry.turtle, &entry.command);
        }
        self.replayed_count = wanted_count;
    }

    /// At position 0, no command has begun yet.
    fn entry_index_at(&self, position: f64) -> Option<usize> {
        let step = (position.ceil() as usize).checked_sub(1)?;
        self.step_entries.get(step).copied()
    }

    /// At the end there is no limit, so that a value shows even if it was watched after the last command.
    pub(super) fn commands_given_at(&self, position: f64) -> usize {
        if position >= self.len() as f64 {
            return usize::MAX;
        }
        self.entry_index_at(position).map_or(0, |index| index + 1)
    }

    /// How many steps show the first commands of the journal.
    pub(super) fn steps_for(&self, command_count: usize) -> usize {
        self.step_entries.partition_point(|&entry| entry < command_count)
    }

    fn entry_at(&self, position: f64) -> Option<&Entry> {
        Some(&self.journal[self.entry_index_at(position)?])
    }

    /// The line that gave the command which is animated at this position.
    pub fn line_at(&self, position: f64) -> Option<SourceLine> {
        Some(self.entry_at(position)?.line)
    }

    /// The turtles with the current command partly done. Call `seek` with the same position first.
    fn replay_at(&self, position: f64) -> Replay {
        let mut replay = self.replay.clone();
        let Some(entry) = self.entry_at(position) else { return replay };
        let pen = replay.pens().nth(entry.turtle).cloned().unwrap_or_default();
        let is_under_way = position.fract() > 0.0 && pen.speed > 0.0;
        if !is_under_way {
            replay.obey(entry.turtle, &entry.command);
        } else if let Some(part) = entry.command.first_part(position.fract(), &pen) {
            replay.obey(entry.turtle, &part);
        }
        replay
    }

    /// The picture of a sketch at this position.
    pub fn scene(&self, position: f64, min_frame: Rect, paper: Color, is_for_file: bool) -> Scene {
        let margin = self.bounds.width().max(self.bounds.height()) * 0.03;
        let frame = min_frame.union(self.bounds.grown(margin));
        let turtle_size = frame.height().max(frame.width() * 0.8) / 15.0;

        let replay = self.replay_at(position);
        let sprites = self.sprites(&replay, turtle_size);
        let drawing = replay.into_drawing();
        let background = drawing.background.unwrap_or(paper);

        let mut scene = Scene::new(background, frame);
        if !self.hides_axes && !is_for_file {
            scene.add(axes(frame, background).finish(), Placement::IDENTITY);
        }
        scene.add(drawing, Placement::IDENTITY);
        scene.add(sprites.finish(), Placement::IDENTITY);
        scene
    }

    /// What has been drawn by this position, with the turtles on top. It becomes a part of a maze's picture.
    pub fn drawing(&self, position: f64, turtle_size: f64) -> Drawing {
        let replay = self.replay_at(position);
        let sprites = self.sprites(&replay, turtle_size);
        let mut drawing = replay.into_drawing();
        drawing.marks.extend(sprites.finish().marks);
        drawing
    }

    fn has_several_turtles(&self) -> bool {
        self.final_turtles.len() > 1
    }

    /// Draws the turtles themselves. If there are several, each has the color of its pen.
    fn sprites(&self, replay: &Replay, size: f64) -> Painter<'static> {
        let mut painter = Painter::default();
        let too_old = replay.pens().len().saturating_sub(MAX_SPRITES);
        let is_pointer = |pen: &Pen| pen.sprite.is_none() && !self.has_several_turtles();
        let is_shown = |pen: &&Pen| pen.visible && !(self.hides_pointer && is_pointer(pen));
        for pen in replay.pens().skip(too_old).filter(is_shown) {
            let color = match pen.color {
                Some(color) if self.has_several_turtles() && color != Color::BLACK => color,
                _ => palette::TURTLE,
            };
            painter.sprite(pen, size, color);
        }
        painter
    }

    /// A verdict may blame another line than the command's own, such as its condition. Then only that one is named.
    pub fn sentence(&self, position: f64, line_of_fault: Option<u32>) -> String {
        match self.entry_at(position) {
            Some(Entry { command, line, .. }) if line_of_fault.is_some_and(|other| other != line.number) => {
                format!("The turtle's command at this step: {command}.")
            }
            Some(Entry { turtle, command, line }) if self.has_several_turtles() => {
                format!("Line {}, turtle {}: {command}.", line.number, turtle.saturating_add(1))
            }
            Some(Entry { command, line, .. }) => format!("Line {}: {command}.", line.number),
            None if self.journal.is_empty() && self.run_state != RunState::Ended => {
                "Nothing is drawn yet. If the program asks something, answer in the terminal.".into()
            }
            None if self.journal.is_empty() => "There is nothing to show.".into(),
            None => "The turtle starts at (0, 0), facing east, with its pen down.".into(),
        }
    }
}

/// How long a command takes. The limits keep a tiny move visible, and a huge one from taking all the time.
fn duration(command: &Command, pen: &Pen) -> f64 {
    let at_default_speed = match *command {
        Command::Goto(to) => pen.at.distance(to) / DISTANCE_PER_TIME,
        Command::Forward(distance) => distance.abs() / DISTANCE_PER_TIME,
        Command::Arc { radius, degrees } => (radius * degrees.to_radians()).abs() / DISTANCE_PER_TIME,
        Command::Left(degrees) => degrees.abs() / DEGREES_PER_TIME,
        Command::SetHeading(degrees) => turn_between(pen.heading, degrees).abs() / DEGREES_PER_TIME,
        _ => 0.3,
    };
    let speed = if pen.speed > 0.0 { pen.speed } else { FASTEST_TURTLE_SPEED };
    at_default_speed.clamp(0.02, 8.0) * DEFAULT_TURTLE_SPEED / speed
}
