//! The state behind the window, and what each action does to it.

mod canvas;
mod texts;

use std::sync::Arc;

pub use canvas::Room;
pub use texts::{Prompt, Tone};

use super::playhead::{Motion, Playhead, SPEEDS};
use super::question::Question;
use super::quiz::Quiz;
use super::walk::Walk;
use super::{Act, Action, Form, Lanes, Mode, Phase, Reel};
use crate::base::error::Result;
use crate::base::words::Word;
use crate::maze::{Cell, Found, Maze, Recipe};
use crate::picture::{Look, View};

/// An animation takes about this long, unless it is very short or a speed is given.
const USUAL_SECONDS: f64 = 20.0;
const SLOWEST_USUAL_SPEED: f64 = 2.5;

/// Makes the act for a recipe.
pub type Recast = Arc<dyn Fn(&Recipe) -> Result<Act> + Send + Sync>;

#[derive(Clone)]
pub struct Session {
    pub act: Act,
    /// A plain turtle program has none.
    pub recipe: Option<Recipe>,
    /// Without this the maze cannot be changed.
    recast: Option<Recast>,
    pub look: Look,
    pub playhead: Playhead,
    pub form: Form,
    /// The cell that is pointed at.
    pub lit: Option<Cell>,
    /// Whether the maze fills the canvas, rather than keep its size on a canvas of 400×320 units.
    pub fills_canvas: bool,
    chosen_speed: Option<f64>,
    quiz: Option<Quiz>,
    walk: Option<Walk>,
}

impl Session {
    pub fn new(act: Act, recipe: Option<Recipe>, look: Look) -> Session {
        let playhead = Playhead { position: 0.0, length: 0.0, speed: 1.0, motion: Motion::Paused };
        let mut session = Session {
            act,
            recipe,
            recast: None,
            look,
            playhead,
            form: Form::Recursive,
            lit: None,
            fills_canvas: false,
            chosen_speed: None,
            quiz: None,
            walk: None,
        };
        session.begin();
        session
    }

    pub fn with_recast(recipe: &Recipe, look: Look, recast: Recast) -> Result<Session> {
        Ok(Session::new(recast(recipe)?, Some(recipe.clone()), look).recast_by(Some(recast)))
    }

    pub fn recast_by(self, recast: Option<Recast>) -> Session {
        Session { recast, ..self }
    }

    /// Starts as the flags `--paused` and `--speed` ask.
    pub fn paced(mut self, paused: bool, speed: Option<f64>) -> Session {
        if let Some(speed) = speed {
            (self.chosen_speed, self.playhead.speed) = (Some(speed), speed);
            self.play_from_start();
        }
        if paused {
            self.seek(0);
        }
        self
    }

    pub fn can_change_maze(&self) -> bool {
        self.recast.is_some()
    }

    pub fn set_recipe(&mut self, recipe: Recipe) -> Result<()> {
        if let Some(recast) = &self.recast {
            (self.act, self.recipe) = (recast(&recipe)?, Some(recipe));
            let mode = self.mode();
            self.begin();
            self.enter(mode);
        }
        Ok(())
    }

    pub fn lanes(&self) -> Option<&Lanes> {
        if let Reel::Mazes(lanes) = &self.act.reel { Some(lanes) } else { None }
    }

    /// The maze in focus, as it is when it is finished.
    pub fn maze(&self) -> Option<&Maze> {
        Some(&self.lanes()?.focused().now.script.plan.finished)
    }

    /// The one maze on show, if it is just what the recipe makes.
    pub fn found(&self) -> Option<Found> {
        let found = self.recipe.as_ref()?.make(&Default::default()).ok()?;
        (self.lanes()?.timelines.len() == 1 && self.maze() == Some(&found.maze)).then_some(found)
    }

    /// A copy that plays from the first step to the solution, with no questions.
    pub fn for_filming(&self) -> Session {
        let mut copy = Session { lit: None, quiz: None, ..self.clone() };
        copy.look.solution = true;
        copy.play_from_start();
        copy
    }

    /// How long the whole animation takes at the present speed.
    pub fn seconds(&self) -> f64 {
        self.act.work() / self.playhead.speed
    }

    pub fn mode(&self) -> Mode {
        match (&self.quiz, &self.walk) {
            (Some(_), _) => Mode::Predict,
            (_, Some(_)) => Mode::Play,
            _ => Mode::Watch,
        }
    }

    pub fn is_moving(&self) -> bool {
        self.playhead.motion != Motion::Paused
    }

    /// Lets this much time pass.
    pub fn tick(&mut self, seconds: f64) {
        let question = self.quiz.as_ref().and_then(|quiz| quiz.next.as_ref()).zip(self.lanes());
        let stop = question.map_or(f64::INFINITY, |((step, _), lanes)| lanes.position_of(*step) as f64);
        match &self.act.reel {
            Reel::Film(film) => self.playhead.advance(seconds, stop, Some(&|step| film.duration(step))),
            Reel::Mazes(_) => self.playhead.advance(seconds, stop.max(self.playhead.position), None),
        }
        self.follow_playhead();
    }

    /// A new seed is left to whoever holds the settings.
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::PlayOrPause | Action::StepForward | Action::Confirm if self.open_question().is_some() => {
                self.move_past_question(action)
            }
            Action::PlayOrPause if self.playhead.is_playing() => self.seek(self.playhead.step()),
            Action::PlayOrPause if self.playhead.is_at_end() => self.play_from_start(),
            Action::PlayOrPause => self.set_motion(Motion::Forward),
            Action::PlayBackward if self.playhead.motion == Motion::Backward => {
                self.seek(self.playhead.step())
            }
            Action::PlayBackward => self.set_motion(Motion::Backward),
            Action::StepForward => self.glide_by(1),
            Action::StepBack => self.glide_by(-1),
            Action::NextDeadEnd | Action::PreviousDeadEnd => {
                self.jump_to_dead_end(action == Action::NextDeadEnd)
            }
            Action::JumpTo(phase) => self.jump_to_phase(phase),
            Action::Seek(step) => self.seek(step),
            Action::ToEnd => self.seek(usize::MAX),
            Action::Restart if self.walk.is_some() => self.enter(Mode::Play),
            Action::Restart => self.play_from_start(),
            Action::NewSeed => {}
            Action::Faster => self.set_speed(self.playhead.speed * 2.0),
            Action::Slower => self.set_speed(self.playhead.speed / 2.0),

            Action::SetView(view) => self.look.view = view,
            Action::NextView => {
                self.look.view =
                    View::all().skip_while(|&view| view != self.look.view).nth(1).unwrap_or_default()
            }
            Action::SetForm(form) => self.form = form,
            Action::OtherForm => {
                self.form = if self.form == Form::Stack { Form::Recursive } else { Form::Stack }
            }
            Action::Focus(lane) => self.focus(lane),
            Action::NextFocus => {
                self.focus(self.lanes().map_or(0, |lanes| (lanes.focus + 1) % lanes.timelines.len()))
            }
            Action::ToggleMode(mode) => self.enter(if mode == self.mode() { Mode::Watch } else { mode }),
            Action::Click(_) | Action::Choose(_) | Action::Confirm | Action::Walk(_) => {
                self.answer_or_walk(action)
            }
        }
    }

    fn begin(&mut self) {
        let (length, work) = (self.act.len(), self.act.work());
        self.playhead.length = length as f64;
        self.playhead.speed = self.chosen_speed.unwrap_or((work / USUAL_SECONDS).max(SLOWEST_USUAL_SPEED));
        (self.lit, self.quiz, self.walk) = (None, None, None);
        if self.act.starts_at_end { self.seek(length) } else { self.play_from_start() }
    }

    fn enter(&mut self, mode: Mode) {
        (self.quiz, self.walk) = (None, None);
        let Some(maze) = self.maze() else { return };
        match mode {
            Mode::Watch => {}
            Mode::Predict => {
                self.quiz = Some(Quiz::default());
                self.seek(if self.playhead.is_at_end() { 0 } else { self.playhead.step() });
                self.set_motion(Motion::Forward);
            }
            Mode::Play => {
                let walk = Walk::new(maze);
                self.seek(usize::MAX);
                self.walk = Some(walk);
            }
        }
    }

    fn focus(&mut self, lane: usize) {
        if let Reel::Mazes(lanes) = &mut self.act.reel
            && lane < lanes.timelines.len()
        {
            lanes.focus = lane;
            self.enter(self.mode());
        }
    }

    fn set_speed(&mut self, speed: f64) {
        // A flag may have chosen a lower speed than the controls offer.
        let slowest = SPEEDS.start().min(self.playhead.speed);
        self.playhead.speed = speed.clamp(slowest, *SPEEDS.end());
        self.chosen_speed = Some(self.playhead.speed);
    }

    /// Any use of the timeline ends a walk.
    fn set_motion(&mut self, motion: Motion) {
        (self.playhead.motion, self.walk) = (motion, None);
        if motion == Motion::Forward {
            self.prepare_question(false);
        }
    }

    fn play_from_start(&mut self) {
        self.seek(0);
        self.set_motion(Motion::Forward);
    }

    fn glide_by(&mut self, steps: isize) {
        self.seek(self.playhead.step());
        self.playhead.glide_by(steps);
    }

    fn seek(&mut self, step: usize) {
        self.walk = None;
        self.playhead.pause_at(step);
        self.follow_playhead();
        self.prepare_question(false);
    }

    fn follow_playhead(&mut self) {
        match &mut self.act.reel {
            Reel::Mazes(lanes) => lanes.seek(self.playhead.position),
            Reel::Film(film) => film.seek(self.playhead.position),
        }
    }

    /// Goes to a phase's first step. The first phase begins with nothing done.
    fn jump_to_phase(&mut self, phase: Phase) {
        if let Some(lanes) = self.lanes().filter(|lanes| lanes.length_of(phase) > 0) {
            let before = lanes.start_of(phase);
            self.seek(before + usize::from(before > 0));
        }
    }

    fn jump_to_dead_end(&mut self, forward: bool) {
        let Some(lanes) = self.lanes() else { return };
        let (now, mut positions) =
            (self.playhead.step(), lanes.focused().dead_ends.iter().map(|&step| lanes.position_of(step)));
        let found = if forward {
            positions.find(|&position| position > now)
        } else {
            positions.rfind(|&position| position < now)
        };
        self.seek(found.unwrap_or(if forward { usize::MAX } else { 0 }));
    }

    fn prepare_question(&mut self, leave_a_gap: bool) {
        if let (Some(quiz), Reel::Mazes(lanes)) = (&mut self.quiz, &self.act.reel) {
            quiz.prepare(lanes.focused(), leave_a_gap);
        }
    }

    fn open_question(&self) -> Option<(&Quiz, &Question)> {
        let quiz = self.quiz.as_ref().filter(|_| !self.is_moving())?;
        Some((quiz, quiz.open(&self.lanes()?.focused().now)?))
    }

    /// The first press shows the answer, as a presenter's clicker should. The second goes on.
    fn move_past_question(&mut self, action: Action) {
        let Some(quiz) = &mut self.quiz else { return };
        match quiz.outcome {
            None if action == Action::Confirm && !quiz.chosen.is_empty() => quiz.hand_in(),
            None => quiz.reveal(),
            Some(_) => {
                self.prepare_question(true);
                self.playhead.motion = Motion::Forward;
            }
        }
    }

    fn answer_or_walk(&mut self, action: Action) {
        let is_asking = self.open_question().is_some();
        let Reel::Mazes(lanes) = &self.act.reel else { return };
        let maze = &lanes.focused().now.script.plan.finished;
        match (action, self.quiz.as_mut().filter(|_| is_asking), &mut self.walk) {
            (Action::Click(cell), ..) if cell.index() >= maze.cell_count() => {}
            (Action::Click(cell), Some(quiz), _) => quiz.click(cell),
            (Action::Choose(option), Some(quiz), _) => quiz.choose(option),
            (Action::Click(cell), _, Some(walk)) => walk.click(maze, cell),
            (Action::Walk(direction), _, Some(walk)) => walk.press(maze, direction),
            _ => {}
        }
    }
}
