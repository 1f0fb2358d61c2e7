//! What the user can do to a player.

use super::animation::Content;
use super::pencil::Pencil;
use super::playhead::Motion;
use super::quiz::Quiz;
use super::timeline::Phase;
use super::walk::{Direction, Walk};
use super::{Mode, Player};
use crate::maze::Cell;

/// The playhead cannot go past the last step, so seeking this step goes to the end.
const END: usize = usize::MAX;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Control {
    PlayOrPause,
    PlayBackward,
    StepForward,
    StepBack,
    NextDeadEnd,
    PreviousDeadEnd,
    JumpTo(Phase),
    Seek(usize),
    ToEnd,
    Restart,
    /// Chooses which of several mazes the panels and the questions are about.
    Focus(usize),
    NextFocus,
    Watch,
    /// `Predict`, `Walk` and `Edit` each enter their mode, or leave it if the player is in that mode already.
    Predict,
    Walk,
    Edit,
    /// A click on a cell answers a question, or walks to that cell.
    Click(Cell),
    /// Chooses one of a question's options.
    Choose(usize),
    /// Submits the chosen cells, or goes on after an answer.
    Confirm,
    Go(Direction),
}

impl Player {
    pub fn control(&mut self, control: Control) {
        let step = self.playhead.step();
        let is_asking = self.question().is_some();
        match control {
            Control::PlayOrPause | Control::StepForward | Control::Confirm if is_asking => {
                self.continue_quiz(control)
            }
            Control::PlayOrPause => self.play_or_pause(),
            Control::PlayBackward if self.playhead.motion == Motion::Backward => self.pause_at(step),
            Control::PlayBackward => self.play_from(step, Motion::Backward),
            Control::StepForward => self.play_from(step, Motion::GlidingTo(step + 1)),
            Control::StepBack => self.play_from(step, Motion::GlidingTo(step.saturating_sub(1))),
            Control::NextDeadEnd => self.go_to_next_dead_end(),
            Control::PreviousDeadEnd => self.go_to_previous_dead_end(),
            Control::JumpTo(phase) => self.jump_to(phase),
            Control::Seek(step) => self.pause_at(step),
            Control::ToEnd if self.is_running() => self.play_from(END, Motion::Forward),
            Control::ToEnd => self.pause_at(END),
            Control::Restart if self.is_walking() => self.begin_walk(),
            Control::Restart => self.play_from(0, Motion::Forward),
            Control::Focus(index) => self.focus(index),
            Control::NextFocus => self.focus(self.mazes().map_or(0, |mazes| mazes.focus + 1)),
            Control::Predict if self.quiz().is_none() => self.begin_quiz(),
            Control::Walk if !self.is_walking() => self.begin_walk(),
            Control::Edit if !self.is_editing() => self.begin_editing(),
            Control::Watch | Control::Predict | Control::Walk | Control::Edit => self.mode = Mode::Watch,
            Control::Click(_) | Control::Choose(_) | Control::Confirm | Control::Go(_) => {
                self.answer_or_walk(control, is_asking)
            }
        }
        self.redraw_own_drawing();
    }

    /// The control that starts a new animation. If a student's program is wrong, it goes to the fault.
    pub fn first_control(&self) -> Control {
        match self.animation.step_of_fault() {
            Some(step) => Control::Seek(step),
            None if self.animation.opens_at_end => Control::ToEnd,
            None => Control::Restart,
        }
    }

    /// The control that would enter the current mode.
    pub fn mode_control(&self) -> Control {
        match self.mode {
            Mode::Watch => Control::Watch,
            Mode::Predict(_) => Control::Predict,
            Mode::Walk(_) => Control::Walk,
            Mode::Edit(_) => Control::Edit,
        }
    }

    /// Any use of the timeline ends a walk.
    fn pause_at(&mut self, step: usize) {
        self.playhead.pause_at(step);
        self.animation.seek(self.playhead.position);
        match (&mut self.mode, &self.animation.content) {
            (Mode::Predict(quiz), Content::Mazes(mazes)) => quiz.ask_soon(mazes.focused()),
            (Mode::Edit(_), _) => {}
            _ => self.mode = Mode::Watch,
        }
    }

    fn play_from(&mut self, step: usize, motion: Motion) {
        self.pause_at(step);
        self.playhead.motion = motion;
    }

    fn play_or_pause(&mut self) {
        let step = self.playhead.step();
        if matches!(self.playhead.motion, Motion::Forward | Motion::Backward) {
            self.pause_at(step);
        } else if self.playhead.is_at_end() && !self.is_running() {
            self.play_from(0, Motion::Forward);
        } else {
            self.play_from(step, Motion::Forward);
        }
    }

    fn go_to_next_dead_end(&mut self) {
        let Some(mazes) = self.mazes() else { return };
        let next = mazes.dead_end_positions().find(|&position| position > self.playhead.step());
        self.pause_at(next.unwrap_or(END));
    }

    fn go_to_previous_dead_end(&mut self) {
        let Some(mazes) = self.mazes() else { return };
        let previous = mazes.dead_end_positions().rfind(|&position| position < self.playhead.step());
        self.pause_at(previous.unwrap_or(0));
    }

    /// Shows a phase's first step. The first phase is different: it is shown before any step is taken.
    fn jump_to(&mut self, phase: Phase) {
        let Some(mazes) = self.mazes() else { return };
        let steps = mazes.steps_of(phase);
        if !steps.is_empty() {
            self.pause_at(if steps.start == 0 { 0 } else { steps.start + 1 });
        }
    }

    /// A quiz or a walk begins again in the newly focused maze.
    fn focus(&mut self, index: usize) {
        let Content::Mazes(mazes) = &mut self.animation.content else { return };
        mazes.focus = index % mazes.timelines.len();
        match self.mode {
            Mode::Predict(_) => self.begin_quiz(),
            Mode::Walk(_) => self.begin_walk(),
            Mode::Watch | Mode::Edit(_) => {}
        }
    }

    fn begin_quiz(&mut self) {
        if self.mazes().is_some() {
            self.mode = Mode::Predict(Quiz::default());
            let step = if self.playhead.is_at_end() { 0 } else { self.playhead.step() };
            self.play_from(step, Motion::Forward);
        }
    }

    fn begin_walk(&mut self) {
        if let Some(walk) = self.maze().map(Walk::new) {
            self.pause_at(END);
            self.mode = Mode::Walk(walk);
        }
    }

    fn begin_editing(&mut self) {
        self.mode = Mode::Edit(Pencil::default());
        self.pause_at(END);
    }

    /// The first press shows the answer, and the second goes on. So a teacher needs only a presentation clicker.
    fn continue_quiz(&mut self, control: Control) {
        let Mode::Predict(quiz) = &mut self.mode else { return };
        let Content::Mazes(mazes) = &self.animation.content else { return };
        if quiz.reply.is_some() {
            quiz.ask_later(mazes.focused());
            self.playhead.motion = Motion::Forward;
        } else if control == Control::Confirm && !quiz.chosen.is_empty() {
            quiz.submit();
        } else {
            quiz.skip();
        }
    }

    fn answer_or_walk(&mut self, control: Control, is_asking: bool) {
        let Content::Mazes(mazes) = &self.animation.content else { return };
        let maze = &mazes.focused().finished;
        match (control, &mut self.mode) {
            (Control::Click(cell), Mode::Predict(quiz)) if is_asking => quiz.click(cell),
            (Control::Choose(option), Mode::Predict(quiz)) if is_asking => quiz.choose(option),
            (Control::Click(cell), Mode::Walk(walk)) => walk.click(maze, cell),
            (Control::Go(direction), Mode::Walk(walk)) => walk.press(maze, direction),
            _ => {}
        }
    }
}
