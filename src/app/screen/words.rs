//! The text above and below the picture, with the buttons for answering and for editing.

use super::button::{Button, button};
use crate::app::{Action, App, Edit};
use crate::export::Format;
use crate::player::{Message, Mode, Tool};

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct ScreenText {
    pub heading: String,
    pub banner: Option<Message>,
    pub sentence: Message,
    /// Between two questions this is an empty list, which keeps its space so that the picture does not move.
    pub answers: Option<Vec<Button>>,
    pub editing: Option<EditBar>,
}

/// While this bar shows, a drag on the picture draws and does not pan.
#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct EditBar {
    pub tools: Vec<Button>,
    /// The `bool` says whether the button is enabled.
    pub commands: Vec<(Button, bool)>,
    pub hint: String,
}

impl ScreenText {
    pub(super) fn new(app: &App) -> ScreenText {
        ScreenText {
            heading: app.player.heading(app.settings.look),
            banner: app.player.banner(),
            sentence: app.player.sentence(app.settings.look),
            answers: answer_buttons(app),
            editing: app.pencil().map(|pencil| EditBar::new(app, pencil.tool)),
        }
    }
}

fn answer_buttons(app: &App) -> Option<Vec<Button>> {
    let Mode::Predict(_) = app.player.mode else { return None };
    Some(app.player.answers().into_iter().map(|(label, control)| button(label, control)).collect())
}

impl EditBar {
    fn new(app: &App, current_tool: Tool) -> EditBar {
        let mut tools = Vec::new();
        for (tool, label) in app.tools_offered() {
            tools.push(button(label, Edit::SelectTool(tool)).on_if(tool == current_tool));
        }
        let can_save = app.can_save() && app.player.single_maze_recipe().is_some();
        EditBar {
            tools,
            commands: vec![
                (button("Undo", Edit::Undo), !app.editor.undo_stack.is_empty()),
                (button("Redo", Edit::Redo), !app.editor.redo_stack.is_empty()),
                (button("Empty grid", Edit::Empty), true),
                (button("Save", Action::Save(Format::Json)), can_save),
            ],
            hint: format!("{} Keys: arrows, Enter, digits.", current_tool.hint()),
        }
    }
}
