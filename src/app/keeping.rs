//! Edits are never lost without a question.

use super::{Action, App, Edit, Gesture};
use crate::maze::Recipe;

impl App {
    /// Whether the maze on show was edited, and is in no file and no copied link.
    pub fn has_unsaved_edits(&self) -> bool {
        self.settings.recipe.own.is_some() && self.kept.as_ref() != Some(&self.settings.recipe)
    }

    /// Holds back an action that would lose them, until the user has said to go ahead.
    pub(super) fn unless_it_loses_edits(&mut self, action: Action) -> Option<Action> {
        let leaves_the_maze = matches!(
            action,
            Action::Edit(Edit::Empty)
                | Action::NewSeed
                | Action::OpenLink
                | Action::OpenChangedLink
                | Action::Open(_)
                | Action::UseOutline(_)
                | Action::Gesture(Gesture::Quit)
        );
        if leaves_the_maze && self.has_unsaved_edits() {
            self.held_back = Some(action);
            return None;
        }
        Some(action)
    }

    pub(super) fn keep(&mut self, recipe: Option<Recipe>) {
        self.kept = recipe;
        self.held_back = None;
    }
}
