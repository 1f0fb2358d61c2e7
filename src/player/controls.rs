//! What the user can do to a player.

use super::animation::Content;
use super::line_stepper::LineStepper;
use super::pencil::Pencil;
use super::playhead::Motion;
use super::quiz::Quiz;
use super::timeline::Phase;
use super::walk::{Direction, Walk};
use super::{Mode, Player};
use crate::base::geometry::Point;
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
    /// A digit key answers a question.
    Digit(usize),
    /// Checks the cells that were chosen for a question.
    Check,
    ShowAnswer,
    NextQuestion,
    /// Does whichever of `Check`, `ShowAnswer` and `NextQuestion` comes next.
    Confirm,
    Go(Direction),
    /// The walking turtle follows a finger, which is at this point of the grid.
    Follow(Point),
    UndoStep,
}

impl Player {
    pub fn control(&mut self, control: Control) {
        match control {
            Control::Predict if self.quiz().is_none() => self.begin_quiz(),
            Control::Walk if !self.is_walking() => self.begin_walk(),
            Control::Edit if !self.is_editing() => self.begin_editing(),
            Control::Watch | Control::Predict | Control::Walk | Control::Edit => self.leave_mode(),
            Control::Focus(index) => self.focus(index),
            Control::NextFocus => self.focus(self.mazes().map_or(0, |mazes| mazes.focus + 1)),
            _ if self.is_walking() => self.control_walk(control),
            _ if self.question().is_some() => self.control_question(control),
            _ if self.line_stepper().is_some() => self.control_lines(control),
            _ => self.control_playback(control),
        }
        if let Some(step) = self.line_stepper().map(LineStepper::animation_step) {
            self.pause_at(step);
        }
        self.redraw_own_drawing();
    }

    /// A control that means nothing for lines, such as "Next dead end", moves the animation, and the lines follow.
    fn control_lines(&mut self, control: Control) {
        if self.line_stepper.as_mut().is_some_and(|stepper| stepper.control(control)) {
            return;
        }
        let step_before = self.playhead.step();
        self.control_playback(control);
        if let Some(stepper) = &mut self.line_stepper
            && self.playhead.step() != step_before
        {
            stepper.follow(self.playhead.step());
        }
    }

    fn control_playback(&mut self, control: Control) {
        let step = self.playhead.step();
        match control {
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
            Control::Restart if self.quiz().is_some() && self.playhead.is_at_end() => self.begin_quiz(),
            Control::Restart => self.play_from(0, Motion::Forward),
            Control::NextQuestion if !self.is_moving() => self.playhead.motion = Motion::Forward,
            _ => {}
        }
    }

    /// A presentation clicker is enough for a teacher: its first press shows the answer, and its second goes on.
    fn control_question(&mut self, control: Control) {
        let Mode::Predict(quiz) = &mut self.mode else { return };
        let Content::Mazes(mazes) = &self.animation.content else { return };
        let is_answered = quiz.reply.is_some();
        match control {
            Control::PlayOrPause | Control::StepForward | Control::Confirm | Control::NextQuestion
                if is_answered =>
            {
                quiz.ask_later(mazes);
                self.playhead.motion = Motion::Forward;
            }
            Control::NextQuestion => {}
            Control::Check => quiz.submit(),
            Control::Confirm if quiz.has_begun_to_answer() => quiz.submit(),
            Control::PlayOrPause | Control::StepForward | Control::Confirm | Control::ShowAnswer => {
                quiz.skip()
            }
            Control::Click(cell) => quiz.click(&mazes.focused().finished.grid, cell),
            Control::Choose(option) => quiz.choose(option),
            Control::Digit(digit) => quiz.type_digit(digit),
            _ => self.control_playback(control),
        }
    }

    /// The timeline's controls do nothing here, because they would erase the walk or show the solution.
    fn control_walk(&mut self, control: Control) {
        let Mode::Walk(walk) = &mut self.mode else { return };
        let Content::Mazes(mazes) = &self.animation.content else { return };
        let maze = &mazes.focused().finished;
        match control {
            Control::Go(direction) => walk.go(maze, direction),
            Control::Click(cell) => walk.click(maze, cell),
            Control::Follow(finger) => walk.follow(maze, finger),
            Control::UndoStep => walk.undo(),
            Control::Restart => *walk = Walk::new(maze),
            _ => {}
        }
    }

    /// The control that starts a new animation. If a student's program is wrong, it goes to the fault.
    pub fn first_control(&self) -> Control {
        match self.animation.step_of_fault() {
            _ if self.line_stepper.is_some() => Control::Seek(0),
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

    fn pause_at(&mut self, step: usize) {
        self.playhead.pause_at(step);
        self.animation.seek(self.playhead.position);
        if let Mode::Predict(quiz) = &mut self.mode
            && let Content::Mazes(mazes) = &self.animation.content
        {
            quiz.ask_soon(mazes);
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

    /// A quiz keeps its score in the newly focused maze, but a walk begins again.
    fn focus(&mut self, index: usize) {
        let Content::Mazes(mazes) = &mut self.animation.content else { return };
        let new_focus = index % mazes.timelines.len();
        if new_focus == mazes.focus {
            return;
        }
        mazes.focus = new_focus;
        self.line_stepper = LineStepper::new(&self.animation);
        match self.mode {
            Mode::Predict(_) => self.play_to_next_question(),
            Mode::Walk(_) => self.begin_walk(),
            Mode::Watch | Mode::Edit(_) => {}
        }
    }

    fn begin_quiz(&mut self) {
        if self.mazes().is_some() {
            self.mode = Mode::Predict(Quiz::default());
            self.play_to_next_question();
        }
    }

    fn play_to_next_question(&mut self) {
        let step = if self.playhead.is_at_end() { 0 } else { self.playhead.step() };
        self.play_from(step, Motion::Forward);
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

    /// After a walk, the player waits at the start of the search, so that the solution stays hidden until Play is pressed.
    fn leave_mode(&mut self) {
        let was_walking = self.is_walking();
        self.mode = Mode::Watch;
        if was_walking && !self.animation.opens_at_end {
            self.jump_to(Phase::Search);
        }
    }

    pub fn start_of_search(&self) -> usize {
        self.mazes().map_or(0, |mazes| mazes.steps_of(Phase::Search).start)
    }
}
