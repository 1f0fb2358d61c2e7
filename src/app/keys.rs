//! Finds the action for a key. Each mode gives some keys a meaning of its own, and `shortcuts.rs` has all the others.

use super::App;
use super::action::Action;
use super::editing::Edit;
use super::preview::pages_turned_by;
use super::shortcuts::{self, KeyPress, NamedKey};
use crate::player::{Control, Direction, Mode};

impl App {
    pub fn action_for(&self, press: KeyPress) -> Option<Action> {
        if self.can_turn_pages()
            && let Some(count) = pages_turned_by(press)
        {
            return Some(Action::TurnPages(count));
        }
        let in_this_mode = match self.player.mode {
            Mode::Watch => None,
            Mode::Predict(_) => self.predict_action_for(press),
            Mode::Walk(_) => walk_control_for(press).map(Action::Control),
            Mode::Edit(_) => self.edit_for(press).map(Action::Edit),
        };
        in_this_mode.or_else(|| shortcuts::action_for(press))
    }

    /// In Predict, a digit only ever answers. If it also jumped to a phase, one press too many would lose the question.
    fn predict_action_for(&self, press: KeyPress) -> Option<Action> {
        if press == KeyPress::Char('0') && !self.player.wants_a_number() {
            // This key still shows the whole picture.
            return None;
        }
        Some(Control::Digit(press.digit()?).into())
    }

    /// In Edit, the arrows move the pencil, Enter uses it, and the digits choose a tool.
    fn edit_for(&self, press: KeyPress) -> Option<Edit> {
        if let Some(arrow) = press.arrow() {
            return arrow.heading().map(Edit::Step);
        }
        if press == KeyPress::Key(NamedKey::Enter) {
            return Some(Edit::Apply);
        }
        let index = press.digit()?.checked_sub(1)?;
        self.tools_offered().nth(index).map(Edit::SelectTool)
    }
}

fn walk_control_for(press: KeyPress) -> Option<Control> {
    match press {
        KeyPress::Key(NamedKey::Backspace) | KeyPress::Char('u') | KeyPress::Command('z') => {
            Some(Control::UndoStep)
        }
        KeyPress::Char('1'..='9') => Some(Control::Go(Direction::Other(press.digit()?))),
        _ => press.arrow().map(Control::Go),
    }
}
