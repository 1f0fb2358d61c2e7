//! A plain turtle program with no maze.

use super::with_speed;
use crate::base::number::Number;
use crate::launch::{Launch, ProgramKind};
use crate::platform::or_exit;
use crate::player::Recording;
use crate::settings::Settings;
use crate::turtle::Turtle;

/// A plain turtle program, shown stroke by stroke. It takes the flags `--paused`, `--speed`, `--background`,
/// `--no-reload` and `--save FILE`.
///
/// ```no_run
/// turtle_maze::Sketch::new().run(|monty| monty.circle(50));
/// ```
#[derive(Debug, Clone, Default)]
#[must_use = "a Sketch does nothing until you call .run(draw)"]
pub struct Sketch {
    settings: Settings,
    hides_axes: bool,
}

impl Sketch {
    /// An empty canvas with faint axes. See [`Sketch`] for an example.
    pub fn new() -> Sketch {
        Sketch::default()
    }

    /// Starts before the first stroke, paused.
    ///
    /// ```no_run
    /// turtle_maze::Sketch::new().paused().run(|monty| monty.circle(50));
    /// ```
    pub fn paused(mut self) -> Sketch {
        self.settings.paused = true;
        self
    }

    /// Plays at this many steps a second, where a step is a walk of 100 units.
    ///
    /// ```no_run
    /// turtle_maze::Sketch::new().speed(1).run(|monty| monty.circle(50));
    /// ```
    #[track_caller]
    pub fn speed(self, steps_a_second: impl Number) -> Sketch {
        Sketch { settings: with_speed(&self.settings, steps_a_second), ..self }
    }

    /// Shows no axes. A saved picture never has them.
    ///
    /// ```no_run
    /// turtle_maze::Sketch::new().hide_axes().run(|monty| monty.circle(50));
    /// ```
    pub fn hide_axes(self) -> Sketch {
        Sketch { hides_axes: true, ..self }
    }

    /// Runs your function, and opens the window to show what it does. The program ends with the window.
    /// The function may sleep or wait for input: the drawing then grows as it goes on.
    /// See [`Sketch`] for an example.
    pub fn run(self, draw: impl FnOnce(&mut Turtle) + Send + 'static) {
        let launch = or_exit(Launch::read(&self.settings, ProgramKind::Sketch));
        let mut recording = Recording::new(Vec::new());
        recording.hides_axes = self.hides_axes;
        launch.show_sketch(recording, draw)
    }
}
