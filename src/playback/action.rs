use super::{Direction, Form, Phase};
use crate::maze::Cell;
use crate::picture::View;

/// Something that the user does. A key and its button give the same action.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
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
    NewSeed,
    Faster,
    Slower,
    SetView(View),
    NextView,
    SetForm(Form),
    OtherForm,
    /// Turns the panels to one of several mazes.
    Focus(usize),
    NextFocus,
    /// Enters a mode, or leaves it if it is the present one.
    ToggleMode(Mode),
    /// A click on a cell: an answer, or a walk there.
    Click(Cell),
    /// One of a question's two answers.
    Choose(usize),
    /// Hands in the chosen cells, or goes on after an answer.
    Confirm,
    Walk(Direction),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Watch,
    Predict,
    Play,
}
