//! What the user can do to a player.

use super::quiz::Quiz;
use super::walk::Walk;
use super::{Content, Direction, Mode, Motion, Pencil, Phase, Player};
use crate::maze::Cell;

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
    /// Turns the panels and the questions to one of several mazes.
    Focus(usize),
    NextFocus,
    Watch,
    /// Enters that mode, or leaves it if it is the present one.
    Predict,
    Walk,
    Edit,
    /// A click on a cell: an answer, or a walk there.
    Click(Cell),
    /// One of a question's options.
    Choose(usize),
    /// Hands in the chosen cells, or goes on after an answer.
    Confirm,
    Go(Direction),
}

impl Player {
    pub fn control(&mut self, control: Control) {
        let (step, is_asking) = (self.playhead.step(), self.question().is_some());
        let (focus, maze_count) = self.mazes().map_or((0, 1), |mazes| (mazes.focus, mazes.timelines.len()));
        match control {
            Control::PlayOrPause | Control::StepForward | Control::Confirm if is_asking => {
                self.pass_question(control)
            }
            Control::PlayOrPause if matches!(self.playhead.motion, Motion::Forward | Motion::Backward) => {
                self.seek(step)
            }
            Control::PlayOrPause => self.play(
                if self.playhead.is_at_end() && !self.is_running() { 0 } else { step },
                Motion::Forward,
            ),
            Control::PlayBackward if self.playhead.motion == Motion::Backward => self.seek(step),
            Control::PlayBackward => self.play(step, Motion::Backward),
            Control::StepForward => self.play(step, Motion::GlidingTo(step + 1)),
            Control::StepBack => self.play(step, Motion::GlidingTo(step.saturating_sub(1))),
            Control::NextDeadEnd | Control::PreviousDeadEnd if self.mazes().is_none() => {}
            Control::NextDeadEnd => {
                self.seek(self.dead_ends().into_iter().find(|&other| other > step).unwrap_or(usize::MAX))
            }
            Control::PreviousDeadEnd => {
                self.seek(self.dead_ends().into_iter().rfind(|&other| other < step).unwrap_or(0))
            }
            Control::JumpTo(phase) => self.jump_to(phase),
            Control::Seek(step) => self.seek(step),
            Control::ToEnd if self.is_running() => self.play(usize::MAX, Motion::Forward),
            Control::ToEnd => self.seek(usize::MAX),
            Control::Restart if matches!(self.mode, Mode::Walk(_)) => self.begin_walk(),
            Control::Restart => self.play(0, Motion::Forward),
            Control::Focus(maze) => self.focus(maze % maze_count),
            Control::NextFocus => self.focus((focus + 1) % maze_count),
            Control::Predict if !matches!(self.mode, Mode::Predict(_)) => self.begin_quiz(),
            Control::Walk if !matches!(self.mode, Mode::Walk(_)) => self.begin_walk(),
            Control::Edit if !matches!(self.mode, Mode::Edit(_)) => {
                self.mode = Mode::Edit(Pencil::default());
                self.seek(usize::MAX)
            }
            Control::Watch | Control::Predict | Control::Walk | Control::Edit => self.mode = Mode::Watch,
            Control::Click(_) | Control::Choose(_) | Control::Confirm | Control::Go(_) => {
                self.answer_or_walk(control, is_asking)
            }
        }
        // A student's function runs here and in `tick`, and never while a picture is made.
        self.animation.redraw(matches!(self.mode, Mode::Walk(_)));
    }

    /// The control that would begin the present mode.
    pub fn mode_control(&self) -> Control {
        match self.mode {
            Mode::Watch => Control::Watch,
            Mode::Predict(_) => Control::Predict,
            Mode::Walk(_) => Control::Walk,
            Mode::Edit(_) => Control::Edit,
        }
    }

    /// Any use of the timeline ends a walk.
    fn seek(&mut self, step: usize) {
        self.playhead.pause_at(step);
        self.animation.seek(self.playhead.position);
        match (&mut self.mode, &self.animation.content) {
            (Mode::Predict(quiz), Content::Mazes(mazes)) => quiz.ask_soon(mazes.focused()),
            (Mode::Edit(_), _) => {}
            _ => self.mode = Mode::Watch,
        }
    }

    fn play(&mut self, from: usize, motion: Motion) {
        self.seek(from);
        self.playhead.motion = motion;
    }

    fn dead_ends(&self) -> Vec<usize> {
        self.mazes()
            .into_iter()
            .flat_map(|mazes| mazes.focused().dead_ends.iter().map(|&step| mazes.position_of(step)))
            .collect()
    }

    /// Goes to a phase's first step. The first phase begins with nothing done.
    fn jump_to(&mut self, phase: Phase) {
        if let Some(steps) = self.mazes().map(|mazes| mazes.steps_of(phase)).filter(|steps| !steps.is_empty())
        {
            self.seek(steps.start + usize::from(steps.start > 0));
        }
    }

    fn focus(&mut self, maze: usize) {
        if let Content::Mazes(mazes) = &mut self.animation.content {
            mazes.focus = maze;
            if let again @ (Control::Predict | Control::Walk) = self.mode_control() {
                self.mode = Mode::Watch;
                self.control(again);
            }
        }
    }

    fn begin_quiz(&mut self) {
        if self.mazes().is_some() {
            self.mode = Mode::Predict(Quiz::default());
            self.play(if self.playhead.is_at_end() { 0 } else { self.playhead.step() }, Motion::Forward);
        }
    }

    fn begin_walk(&mut self) {
        if let Some(walk) = self.maze().map(Walk::new) {
            self.seek(usize::MAX);
            self.mode = Mode::Walk(walk);
        }
    }

    /// The first press shows the answer, as a presenter's clicker should. The second goes on.
    fn pass_question(&mut self, control: Control) {
        let (Mode::Predict(quiz), Content::Mazes(mazes)) = (&mut self.mode, &self.animation.content) else {
            return;
        };
        match quiz.reply {
            None if control == Control::Confirm && !quiz.chosen.is_empty() => quiz.hand_in(),
            None => quiz.reveal(),
            Some(_) => {
                quiz.ask_later(mazes.focused());
                self.playhead.motion = Motion::Forward;
            }
        }
    }

    fn answer_or_walk(&mut self, control: Control, is_asking: bool) {
        let Content::Mazes(mazes) = &self.animation.content else { return };
        match (control, &mut self.mode) {
            (Control::Click(cell), Mode::Predict(quiz)) if is_asking => quiz.click(cell),
            (Control::Choose(option), Mode::Predict(quiz)) if is_asking => quiz.choose(option),
            (Control::Click(cell), Mode::Walk(walk)) => walk.click(&mazes.focused().finished, cell),
            (Control::Go(direction), Mode::Walk(walk)) => walk.press(&mazes.focused().finished, direction),
            _ => {}
        }
    }
}
