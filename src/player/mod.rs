//! Plays an animation. What shows is a function of a position on a timeline, and time is handed in.

mod animation;
mod controls;
mod mazes;
mod message;
mod moment;
mod pencil;
mod playhead;
mod quiz;
mod recording;
mod running;
mod scene;
#[cfg(test)]
mod tests;
mod texts;
mod timeline;
mod verdict;
mod walk;

pub use animation::{Animation, Content, OwnDrawing, Role};
pub use controls::Control;
pub use mazes::Mazes;
pub use message::{Message, Tone};
pub use pencil::{Pencil, Tool};
pub use playhead::Motion;
pub use recording::Recording;
pub use running::RunState;
pub use scene::Room;
pub use timeline::{Origin, Phase, Timeline};
pub use verdict::{CodeLanguage, Finding, Report, Verdict};
pub use walk::Direction;

use crate::maze::explain::Question;
use crate::maze::{Maze, Recipe};
use playhead::Playhead;
use quiz::Quiz;
use walk::Walk;

/// An animation takes about this long, unless it is very short or a speed is given.
const USUAL_SECONDS: f64 = 20.0;
const SLOWEST_USUAL_SPEED: f64 = 2.5;

#[derive(Clone)]
pub struct Player {
    pub animation: Animation,
    /// What the animation was made from. A plain turtle program has none.
    pub recipe: Option<Recipe>,
    pub playhead: Playhead,
    pub mode: Mode,
}

#[derive(Clone)]
pub enum Mode {
    Watch,
    Predict(Quiz),
    Walk(Walk),
    Edit(Pencil),
}

impl Player {
    /// Paused at the first step. It shows nothing of a student's drawing until it has been given a [`Control`].
    pub fn new(animation: Animation, recipe: Option<Recipe>) -> Player {
        let playhead = Playhead { position: 0.0, length: animation.len(), motion: Motion::Paused };
        Player { animation, recipe, playhead, mode: Mode::Watch }
    }

    pub fn mazes(&self) -> Option<&Mazes> {
        if let Content::Mazes(mazes) = &self.animation.content { Some(mazes) } else { None }
    }

    /// The maze in focus, as it is when it is finished.
    pub fn maze(&self) -> Option<&Maze> {
        Some(&self.mazes()?.focused().finished)
    }

    /// The recipe, if there is one maze, and it is just what the recipe makes.
    pub fn exact_recipe(&self) -> Option<&Recipe> {
        self.recipe_of_the_one_maze().filter(|_| !self.mazes().is_some_and(Mazes::is_a_race))
    }

    /// Likewise, but that maze may be shown several times, in a race.
    pub fn recipe_of_the_one_maze(&self) -> Option<&Recipe> {
        let is_one = |mazes: &Mazes| mazes.is_as_built && (mazes.timelines.len() == 1 || mazes.is_a_race());
        self.recipe.as_ref().filter(|_| self.mazes().is_some_and(is_one))
    }

    /// Whether the words call cells by the letters that a small network has on its nodes.
    pub fn use_letters(&mut self, uses_letters: bool) {
        let Content::Mazes(mazes) = &mut self.animation.content else { return };
        if mazes.focused().now.uses_letters != uses_letters {
            mazes.timelines.iter_mut().for_each(|timeline| timeline.now.uses_letters = uses_letters);
            if let Mode::Predict(quiz) = &mut self.mode {
                quiz.ask_soon(mazes.focused());
            }
        }
    }

    /// In steps a second.
    pub fn speed(&self, chosen: Option<f64>) -> f64 {
        chosen.unwrap_or_else(|| (self.animation.work() / USUAL_SECONDS).max(SLOWEST_USUAL_SPEED))
    }

    pub fn is_moving(&self) -> bool {
        self.playhead.motion != Motion::Paused && !self.waits_for_more()
    }

    /// Lets this much time pass.
    pub fn tick(&mut self, seconds: f64, chosen_speed: Option<f64>) {
        let question = self.quiz().and_then(|quiz| quiz.next.as_ref()).zip(self.mazes());
        let stop = question.map_or(usize::MAX, |((step, _), mazes)| mazes.position_of(*step));
        let durations = if let Content::Sketch(recording) = &self.animation.content {
            &recording.durations[..]
        } else {
            &[]
        };
        let plays_on = self.is_running() && self.playhead.motion == Motion::Forward;
        self.playhead.advance(seconds, self.speed(chosen_speed), stop, durations);
        if plays_on {
            self.playhead.motion = Motion::Forward;
        }
        self.animation.seek(self.playhead.position);
        self.animation.redraw(matches!(self.mode, Mode::Walk(_)));
    }

    fn quiz(&self) -> Option<&Quiz> {
        if let Mode::Predict(quiz) = &self.mode { Some(quiz) } else { None }
    }

    /// Whether the algorithm's memory would answer a question. That begins with the step that leads to it.
    pub fn keeps_a_secret(&self) -> bool {
        let next = self.quiz().filter(|quiz| quiz.reply.is_none()).and_then(|quiz| quiz.next.as_ref());
        next.zip(self.mazes()).is_some_and(|((step, _), mazes)| *step == mazes.focused().now.taken)
    }

    /// The question at which the animation has stopped.
    pub fn question(&self) -> Option<(&Quiz, &Question)> {
        let quiz = self.quiz().filter(|_| !self.is_moving())?;
        let (step, question) = quiz.next.as_ref()?;
        (*step == self.mazes()?.focused().now.taken).then_some((quiz, question))
    }
}
