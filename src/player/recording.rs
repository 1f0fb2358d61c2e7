//! A plain turtle program, played again stroke by stroke.

use super::RunState;
use crate::base::geometry::{Placement, Point, Rect, turn_between};
use crate::picture::{Painter, Scene, axes, palette};
use crate::turtle::{Color, Command, Drawing, Entry, Pen, Replay, SourceLine, Turtle};

/// A program may make a turtle for every stroke. Only the newest are shown.
const MOST_SPRITES: usize = 2000;
const SPRITE_ROOM: f64 = 32.0;

#[derive(Clone)]
pub struct Recording {
    pub journal: Vec<Entry>,
    /// For each step, the command to watch. The instant ones before it are part of the step.
    watched: Vec<usize>,
    /// How long each step takes, where 1 is a walk of 100 units at the usual speed, and their sum.
    pub durations: Vec<f64>,
    pub work: f64,
    pub hides_axes: bool,
    /// Whether a turtle at speed 0 has a step for each command too.
    pub shows_every_command: bool,
    pub run_state: RunState,
    /// The turtles after `obeyed` commands.
    replay: Replay,
    obeyed: usize,
    /// The turtles after the last command, without their marks.
    at_the_end: Vec<Turtle>,
    /// All that is ever drawn, so that the view can hold still.
    bounds: Rect,
}

impl Recording {
    pub fn new(journal: Vec<Entry>) -> Recording {
        Recording::of(journal, false)
    }

    pub fn of(journal: Vec<Entry>, shows_every_command: bool) -> Recording {
        let mut recording = Recording {
            journal,
            watched: Vec::new(),
            durations: Vec::new(),
            work: 0.0,
            hides_axes: false,
            shows_every_command,
            run_state: RunState::Ended,
            replay: Replay::default(),
            obeyed: 0,
            at_the_end: Vec::new(),
            bounds: Rect::around(Point::ORIGIN, 0.0, 0.0),
        };
        recording.measure_from(0);
        recording
    }

    pub fn extend(&mut self, entries: Vec<Entry>) {
        let first = self.journal.len();
        self.journal.extend(entries);
        self.measure_from(first);
    }

    /// Keeps only the first commands.
    pub fn truncate(&mut self, commands: usize) {
        if let Some(kept) = self.journal.get(..commands) {
            let Recording { hides_axes, run_state, .. } = *self;
            *self = Recording { hides_axes, run_state, ..Recording::new(kept.to_vec()) };
        }
    }

    /// Finds the steps and the bounds of the journal from this entry on.
    fn measure_from(&mut self, first: usize) {
        for (index, Entry { turtle, command, .. }) in self.journal.iter().enumerate().skip(first) {
            let number = self.at_the_end.len().min(*turtle);
            if number == self.at_the_end.len() {
                self.at_the_end.push(Turtle::alone());
            }
            let turtle = &mut self.at_the_end[number];
            let is_seen = (turtle.pen.speed > 0.0 || self.shows_every_command)
                && !matches!(command, Command::Arrive(_));
            if is_seen || index + 1 == self.journal.len() {
                let duration = duration(command, &turtle.pen);
                self.watched.push(index);
                self.durations.push(duration);
                self.work += duration;
            }
            turtle.obey(command);
            self.bounds = turtle.drawing.bounds().map_or(self.bounds, |drawn| drawn.union(self.bounds));
            turtle.forget_marks();
            // In a race the turtles themselves are the picture.
            if turtle.pen.visible && (number > 0 || turtle.pen.sprite.is_some()) {
                self.bounds = self.bounds.union(Rect::around(turtle.pen.at, SPRITE_ROOM, SPRITE_ROOM));
            }
        }
    }

    /// The student's file, as the compiler named it.
    pub fn file(&self) -> Option<&'static str> {
        Some(self.journal.first()?.line.file)
    }

    /// Stops short of the command that is being watched, which is then drawn in part.
    pub fn seek(&mut self, position: f64) {
        let wanted = self.watched(position).unwrap_or(0);
        if wanted < self.obeyed {
            (self.replay, self.obeyed) = (Replay::default(), 0);
        }
        for entry in &self.journal[self.obeyed..wanted] {
            self.replay.obey(entry.turtle, &entry.command);
        }
        self.obeyed = wanted;
    }

    pub fn len(&self) -> usize {
        self.durations.len()
    }

    /// The line that gave the command which is being watched.
    pub fn line_at(&self, position: f64) -> Option<SourceLine> {
        Some(self.journal[self.watched(position)?].line)
    }

    fn watched(&self, position: f64) -> Option<usize> {
        self.watched.get((position.ceil() as usize).checked_sub(1)?).copied()
    }

    /// The turtles at this position, which has been sought.
    fn replay_at(&self, position: f64) -> Replay {
        let mut replay = self.replay.clone();
        if let Some(Entry { turtle, command, .. }) = self.watched(position).map(|index| &self.journal[index])
        {
            let pen = replay.pens().nth(*turtle).cloned().unwrap_or_default();
            let is_under_way = position.fract() > 0.0 && pen.speed > 0.0;
            let done =
                if is_under_way { command.part(position.fract(), &pen) } else { Some(command.clone()) };
            done.inspect(|done| replay.obey(*turtle, done));
        }
        replay
    }

    pub fn scene(&self, position: f64, stage: Rect, is_for_a_file: bool) -> Scene {
        let replay = self.replay_at(position);
        let frame = stage.union(self.bounds.grown(self.bounds.width().max(self.bounds.height()) * 0.03));
        let sprites = self.sprites(&replay, frame.height().max(frame.width() * 0.8) / 15.0);
        let drawing = replay.into_drawing();
        let background = drawing.background.unwrap_or(Color::WHITE);
        let mut scene = Scene::new(background, frame);
        if !self.hides_axes && !is_for_a_file {
            scene.add(axes(frame, background).finish(), Placement::SAME);
        }
        scene.add(drawing, Placement::SAME);
        scene.add(sprites.finish(), Placement::SAME);
        scene
    }

    /// What is drawn by this position, with the turtles on top, for a picture that has more in it.
    pub fn drawing(&self, position: f64, turtle_size: f64) -> Drawing {
        let replay = self.replay_at(position);
        let sprites = self.sprites(&replay, turtle_size);
        let mut drawing = replay.into_drawing();
        drawing.marks.extend(sprites.finish().marks);
        drawing
    }

    fn has_several_turtles(&self) -> bool {
        self.at_the_end.len() > 1
    }

    /// Several turtles are told apart by the colors of their pens.
    fn sprites(&self, replay: &Replay, size: f64) -> Painter<'static> {
        let mut painter = Painter::default();
        let newest = replay.pens().skip(replay.pens().len().saturating_sub(MOST_SPRITES));
        for pen in newest.filter(|pen| pen.visible) {
            let own = pen.color.filter(|&color| self.has_several_turtles() && color != Color::BLACK);
            match pen.sprite {
                Some(sprite) => painter.marks(sprite.marks(pen)),
                None => painter.sprite(pen.at, pen.heading, size, own.unwrap_or(palette::TURTLE)),
            }
        }
        painter
    }

    pub fn sentence(&self, position: f64) -> String {
        match self.watched(position).map(|index| &self.journal[index]) {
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

fn duration(command: &Command, pen: &Pen) -> f64 {
    let at_usual_speed = match *command {
        Command::Goto(to) => pen.at.distance(to) / 100.0,
        Command::Forward(distance) => distance.abs() / 100.0,
        Command::Arc { radius, degrees } => (radius * degrees.to_radians()).abs() / 100.0,
        Command::Left(degrees) => degrees.abs() / 180.0,
        Command::SetHeading(degrees) => turn_between(pen.heading, degrees).abs() / 180.0,
        _ => 0.3,
    };
    at_usual_speed.clamp(0.02, 8.0) * 3.0 / if pen.speed > 0.0 { pen.speed } else { 1000.0 }
}
