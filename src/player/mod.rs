//! Plays an animation, as a video player does. It has no clock: whoever uses it says how much time has passed.
//!
//! In each frame, `app` asks two things of the [`Player`]:
//!
//! 1. [`Player::tick`] moves the playhead (`playhead.rs`), and brings the animation to that position
//!    (`animation.rs`). For a maze, this runs the algorithm up to the right step (`mazes.rs`, `timeline.rs`).
//!    If the maze has changed, the student's `draw` function then runs again (`student_drawing.rs`).
//! 2. [`Player::scene`] describes what there is to see (`scene.rs`). It uses `picture` for the maze itself, and
//!    adds the turtle and the algorithm's marks (`overlay.rs`).
//!
//! A scene is still plain data. Read `picture` next, and then `render`, which turns a scene into pixels.

mod animation;
#[cfg(any(test, feature = "inside"))]
mod class_question;
mod code;
mod controls;
mod layout;
mod line_stepper;
mod mazes;
mod message;
mod overlay;
mod own_algorithms;
mod pencil;
mod playhead;
mod quiz;
mod recording;
mod scene;
mod snapshot;
mod student_drawing;
#[cfg(test)]
mod tests;
mod texts;
mod timeline;
mod verdict;
mod walk;

pub use animation::{Animation, Content};
#[cfg(any(test, feature = "inside"))]
pub use class_question::ClassQuestion;
#[cfg(feature = "inside")]
pub use class_question::QuestionSheet;
pub use controls::Control;
pub use layout::CanvasSize;
pub use mazes::Mazes;
pub use message::{Message, Tone};
pub use own_algorithms::{Carves, OwnAlgorithms, OwnBuilder, OwnRun, OwnSolver};
pub use pencil::{Pencil, Tool};
pub use playhead::Motion;
pub use quiz::Quiz;
pub use recording::{Recording, RunState, SketchNews};
pub use student_drawing::{DrawingPart, Drawn, StudentDrawing};
pub use timeline::{Origin, Phase, Timeline};
pub use verdict::{CodeLanguage, Finding, Verdict, VerdictReport};
pub use walk::{Direction, Walk};

use crate::base::failure::Failure;
use crate::maze::explain::Question;
use crate::maze::watch::RunLog;
use crate::maze::{Maze, Recipe};
use crate::picture::Look;
use crate::settings::Settings;
use crate::turtle::Entry;
use line_stepper::LineStepper;
use playhead::Playhead;

/// An animation takes about this long, unless it is very short or a speed is given.
const DEFAULT_SECONDS: f64 = 20.0;
/// A short animation still plays at this many steps a second.
const MIN_DEFAULT_SPEED: f64 = 2.5;

#[derive(Clone)]
pub struct Player {
    pub animation: Animation,
    /// What the animation was made from. A plain turtle program has no recipe.
    pub recipe: Option<Recipe>,
    pub playhead: Playhead,
    pub mode: Mode,
    /// Only a traced Python program has this.
    line_stepper: Option<LineStepper>,
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a player has only one")]
pub enum Mode {
    Watch,
    Predict(Quiz),
    Walk(Walk),
    Edit(Pencil),
}

impl Player {
    /// A new player is paused at the first step. It shows a student's drawing only after its first [`Control`].
    pub fn new(animation: Animation, recipe: Option<Recipe>) -> Player {
        let playhead = Playhead { position: 0.0, length: animation.len(), motion: Motion::Paused };
        Player { line_stepper: LineStepper::new(&animation), animation, recipe, playhead, mode: Mode::Watch }
    }

    /// In Watch, a traced program is played line by line.
    pub fn line_stepper(&self) -> Option<&LineStepper> {
        if matches!(self.mode, Mode::Watch) { self.line_stepper.as_ref() } else { None }
    }

    /// A GIF shows the steps of the picture, also while the student steps through the lines.
    #[cfg(feature = "inside")]
    pub fn without_lines(self) -> Player {
        Player { line_stepper: None, ..self }
    }

    /// The playhead that the user sees and moves.
    pub fn shown_playhead(&self) -> &Playhead {
        self.line_stepper().map_or(&self.playhead, |stepper| &stepper.playhead)
    }

    /// Lets this much time pass.
    pub fn tick(&mut self, seconds: f64, chosen_speed: Option<f64>) {
        let speed = self.speed(chosen_speed);
        if let (Mode::Watch, Some(stepper)) = (&self.mode, &mut self.line_stepper) {
            stepper.playhead.advance(seconds, speed, usize::MAX, &[]);
            self.playhead.pause_at(stepper.animation_step());
        }
        let stop = self.position_of_next_question().unwrap_or(usize::MAX);
        let follows_running_sketch = self.is_running() && self.playhead.motion == Motion::Forward;
        self.playhead.advance(seconds, speed, stop, self.animation.step_durations());
        if follows_running_sketch {
            // The playhead pauses at the end, but this sketch may still grow.
            self.playhead.motion = Motion::Forward;
        }
        self.animation.seek(self.playhead.position);
        self.redraw_own_drawing();
    }

    /// A student's function runs only here, and never while a scene is made.
    fn redraw_own_drawing(&mut self) {
        let hides_path = self.is_walking();
        self.animation.redraw(hides_path);
    }

    /// The speed in steps a second.
    pub fn speed(&self, chosen: Option<f64>) -> f64 {
        if self.line_stepper().is_some() {
            return chosen.unwrap_or(MIN_DEFAULT_SPEED);
        }
        chosen.unwrap_or_else(|| (self.animation.duration() / DEFAULT_SECONDS).max(MIN_DEFAULT_SPEED))
    }

    pub fn is_moving(&self) -> bool {
        let waits_for_commands =
            self.is_running() && self.playhead.is_at_end() && self.playhead.motion == Motion::Forward;
        self.shown_playhead().motion != Motion::Paused && !waits_for_commands
    }

    pub fn is_walking(&self) -> bool {
        matches!(self.mode, Mode::Walk(_))
    }

    pub fn is_editing(&self) -> bool {
        matches!(self.mode, Mode::Edit(_))
    }

    pub fn mazes(&self) -> Option<&Mazes> {
        match &self.animation.content {
            Content::Mazes(mazes) => Some(mazes),
            Content::Sketch(_) => None,
        }
    }

    /// The maze in focus, as it is when it is finished.
    pub fn maze(&self) -> Option<&Maze> {
        Some(&self.mazes()?.focused().finished)
    }

    pub fn is_race(&self) -> bool {
        self.mazes().is_some_and(Mazes::is_race)
    }

    /// The recipe, if the player shows a single maze that is exactly what the recipe makes.
    pub fn exact_recipe(&self) -> Option<&Recipe> {
        if self.is_race() { None } else { self.single_maze_recipe() }
    }

    /// The same as [`Player::exact_recipe`], but a race counts too, because it shows one maze several times.
    pub fn single_maze_recipe(&self) -> Option<&Recipe> {
        let mazes = self.mazes()?;
        let is_one_maze = mazes.timelines.len() == 1 || mazes.is_race();
        if mazes.is_as_built && is_one_maze { self.recipe.as_ref() } else { None }
    }

    /// No recipe makes the maze of a student's own builder, but a file can hold that maze as it is.
    pub fn recipe_for_data_file(&self, settings: &Settings) -> Option<Recipe> {
        if settings.has_own_builder && settings.compared.is_empty() {
            return Some(Recipe::from_maze(self.maze()?.clone()));
        }
        self.single_maze_recipe().cloned()
    }

    /// A race is about its paths, and someone who edits a maze wants to see how the path changes.
    fn is_about_the_search(&self) -> bool {
        self.is_editing() || self.is_race()
    }

    fn shows_solution(&self, look: Look) -> bool {
        look.solution || self.is_about_the_search()
    }

    /// Chooses whether sentences name each cell by the letter that it has in the network view.
    pub fn use_letters(&mut self, uses_letters: bool) {
        let Content::Mazes(mazes) = &mut self.animation.content else { return };
        if mazes.focused().now.uses_letters == uses_letters {
            return;
        }
        for timeline in &mut mazes.timelines {
            timeline.now.uses_letters = uses_letters;
        }
        // The question that was prepared has the old names in it.
        if let Mode::Predict(quiz) = &mut self.mode {
            quiz.ask_soon(mazes);
        }
    }

    fn quiz(&self) -> Option<&Quiz> {
        if let Mode::Predict(quiz) = &self.mode { Some(quiz) } else { None }
    }

    fn position_of_next_question(&self) -> Option<usize> {
        let next = self.quiz()?.next.as_ref()?;
        Some(self.mazes()?.position_of(next.step))
    }

    /// The question that follows the step on screen, even if that step is still being animated.
    fn question_after_this_step(&self) -> Option<(&Quiz, &Question)> {
        let quiz = self.quiz()?;
        let next = quiz.next.as_ref()?;
        if next.step == self.mazes()?.focused().now.steps_taken { Some((quiz, &next.question)) } else { None }
    }

    /// The question at which the animation has stopped.
    pub fn question(&self) -> Option<(&Quiz, &Question)> {
        if self.is_moving() { None } else { self.question_after_this_step() }
    }

    /// Whether a question is waiting for a number, which the user may type.
    pub fn wants_a_number(&self) -> bool {
        self.question().is_some_and(|(quiz, _)| quiz.wants_a_number())
    }

    /// Whether the algorithm's memory must be hidden, because it would give an answer away.
    pub fn hides_memory(&self) -> bool {
        self.question_after_this_step().is_some_and(|(quiz, _)| quiz.reply.is_none())
    }

    /// Whether this is a sketch whose function has not ended yet. Its animation then grows at the end.
    pub fn is_running(&self) -> bool {
        self.animation.sketch().is_some_and(|recording| recording.run_state != RunState::Ended)
    }

    /// Adds the commands that a running sketch has given since the last call.
    pub fn append_commands(&mut self, entries: Vec<Entry>, log: RunLog, state: RunState) {
        let Content::Sketch(recording) = &mut self.animation.content else { return };
        recording.extend(entries);
        recording.log.append(log, 0);
        recording.run_state = state;
        self.fit_playhead_to_animation();
    }

    /// Shows that a running sketch has failed. Only its first commands are worth watching.
    pub fn show_failure(&mut self, failure: Failure, commands_kept: usize) {
        let Content::Sketch(recording) = &mut self.animation.content else { return };
        recording.truncate(commands_kept);
        self.animation.verdict = Some(Verdict::from(failure));
        self.fit_playhead_to_animation();
    }

    fn fit_playhead_to_animation(&mut self) {
        self.playhead.length = self.animation.len();
        self.playhead.position = self.playhead.position.min(self.playhead.length as f64);
        self.animation.seek(self.playhead.position);
    }
}
