//! A plain turtle program, played again stroke by stroke.

use crate::base::plane::{Placement, Point, Rect, point, turn_between};
use crate::maze::explain::Line;
use crate::picture::{Painter, Scene, palette};
use crate::turtle::{Color, Command, Pen, SourceLine, Turtle};

#[derive(Clone)]
pub struct Recording {
    pub commands: Vec<(Command, SourceLine)>,
    /// For each step, the command to watch. The instant ones before it are part of the step.
    watched: Vec<usize>,
    /// How long each step takes, where 1 is a walk of 100 units at the usual speed, and their sum.
    pub durations: Vec<f64>,
    pub work: f64,
    /// The text of the student's file.
    pub source: Option<String>,
    /// The turtle after `obeyed` commands.
    turtle: Turtle,
    obeyed: usize,
    /// All that is ever drawn, so that the view can hold still.
    bounds: Rect,
}

impl Recording {
    pub fn new(commands: Vec<(Command, SourceLine)>) -> Recording {
        let (mut turtle, mut watched, mut durations) = (Turtle::new(), Vec::new(), Vec::new());
        let mut bounds = Rect::around(Point::ORIGIN, 0.0, 0.0);
        for (index, (command, _)) in commands.iter().enumerate() {
            let is_last = index + 1 == commands.len();
            if turtle.pen.speed > 0.0 || is_last {
                watched.push(index);
                durations.push(duration(command, &turtle.pen));
            }
            if matches!(command, Command::Clear | Command::Reset) {
                bounds = turtle.drawing.bounds().map_or(bounds, |drawn| drawn.union(bounds));
            }
            turtle.obey(command);
        }
        bounds = turtle.drawing.bounds().map_or(bounds, |drawn| drawn.union(bounds));
        Recording {
            obeyed: commands.len(),
            commands,
            watched,
            work: durations.iter().sum(),
            durations,
            source: None,
            turtle,
            bounds,
        }
    }

    /// The student's file, as the compiler named it.
    pub fn file(&self) -> Option<&'static str> {
        Some(self.commands.first()?.1.file)
    }

    /// Stops short of the command that is being watched, which is then drawn in part.
    pub fn seek(&mut self, position: f64) {
        let wanted = self.watched(position).unwrap_or(0);
        if wanted < self.obeyed {
            (self.turtle, self.obeyed) = (Turtle::new(), 0);
        }
        self.commands[self.obeyed..wanted].iter().for_each(|(command, _)| self.turtle.obey(command));
        self.obeyed = wanted;
    }

    fn watched(&self, position: f64) -> Option<usize> {
        self.watched.get((position.ceil() as usize).checked_sub(1)?).copied()
    }

    pub fn scene(&self, position: f64, stage: Rect) -> Scene {
        let mut turtle = self.turtle.clone();
        match self.watched(position).map(|index| &self.commands[index].0) {
            Some(command) if position.fract() > 0.0 && turtle.pen.speed > 0.0 => {
                turtle.begin_to_obey(command, position.fract())
            }
            Some(command) => turtle.obey(command),
            None => {}
        }
        let frame = stage.union(self.bounds.grown(self.bounds.width().max(self.bounds.height()) * 0.03));
        let background = turtle.drawing.background.unwrap_or(Color::WHITE);
        let mut scene = Scene::new(background, frame);
        scene.add(axes(frame, background).finish(), Placement::SAME);
        scene.add(turtle.drawing, Placement::SAME);
        if turtle.pen.visible {
            let mut sprite = Painter::default();
            sprite.sprite(
                turtle.pen.at,
                turtle.pen.heading,
                frame.height().max(frame.width() * 0.8) / 15.0,
                palette::TURTLE,
            );
            scene.add(sprite.finish(), Placement::SAME);
        }
        scene
    }

    pub fn sentence(&self, position: f64) -> String {
        match self.watched(position).map(|index| &self.commands[index]) {
            Some((command, place)) => format!("Line {}: {command}.", place.number),
            None if self.commands.is_empty() => "There is nothing to show.".into(),
            None => "The turtle starts at (0, 0), facing east, with its pen down.".into(),
        }
    }

    /// The student's file, if it is at hand, with the line that gave the command lit.
    pub fn lines(&self, position: f64) -> Option<Vec<Line>> {
        let running = self
            .watched(position)
            .map(|index| self.commands[index].1)
            .filter(|place| Some(place.file) == self.file());
        let line = |(text, number): (&str, u32)| Line {
            text: text.into(),
            is_lit: running.is_some_and(|place| place.number == number),
        };
        let lines = self.source.as_ref()?.lines().zip(1..).filter(|(text, _)| !text.starts_with("//!"));
        Some(lines.skip_while(|(text, _)| text.is_empty()).map(line).collect())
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

/// Faint x and y axes, with a number at every round distance.
fn axes(frame: Rect, background: Color) -> Painter {
    let mut painter = Painter::default();
    let unit = frame.height().max(frame.width() * 0.8) / 320.0;
    let (faint, Rect { min, max }) = (palette::GRAY.mixed(background, 0.7), frame.grown(-4.0 * unit));
    painter.line(point(min.x, 0.0), point(max.x, 0.0), 0.5 * unit, faint);
    painter.line(point(0.0, min.y), point(0.0, max.y), 0.5 * unit, faint);
    let gray = palette::GRAY.mixed(background, 0.1);
    painter.label(point(max.x - 3.0 * unit, 7.0 * unit), "x", 10.0 * unit, gray);
    painter.label(point(7.0 * unit, max.y - 3.0 * unit), "y", 10.0 * unit, gray);
    let spacing = 50.0 * 10.0_f64.powf((unit / 2.0).log10().ceil().max(0.0));
    for distance in (-20..=20).filter(|&tick| tick != 0).map(|tick| f64::from(tick) * spacing) {
        for (at, across) in
            [(point(distance, 0.0), point(0.0, -0.7)), (point(0.0, distance), point(-1.6, 0.0))]
        {
            if frame.grown(-9.0 * unit).contains(at) {
                painter.line(at, at + across * (2.0 * unit), 0.5 * unit, faint);
                painter.label(at + across * (10.0 * unit), &distance.to_string(), 9.0 * unit, gray);
            }
        }
    }
    painter
}
