//! Everything that a front end shows, as plain data. Making a screen changes nothing, and runs no student's code.

mod button;
mod code;
mod field;
mod notice_bar;
mod settings;
mod transport;
mod words;

pub use super::shortcuts::Shortcut;
pub use button::{Button, button};
pub use code::{CodePanel, ShownCode};
pub use field::{Input, Item};
pub use notice_bar::NoticeBar;
#[cfg(feature = "inside")]
pub use notice_bar::saving_message;
pub use settings::SettingsPanel;
#[cfg(feature = "page")]
pub use transport::PAUSE_LABEL;
pub use transport::Transport;
pub use words::{EditBar, ScreenText};

use super::shortcuts::SHORTCUTS;
use super::{Action, App, FrontEndAction, Pager, Pointer};
use crate::base::words::Word;
use crate::picture::{Scene, View};
use crate::player::{Control, Mode};
use crate::settings::Key;

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Screen {
    /// The groups of buttons at the left of the top bar, and those at its right.
    pub tools: [Vec<Vec<Button>>; 2],
    pub settings: Option<SettingsPanel>,
    pub code: Option<CodePanel>,
    /// The maze, the sketch, or a page of the PDF. It is `None` until that page is ready.
    #[cfg_attr(feature = "page", serde(skip))]
    pub scene: Option<Scene>,
    /// A page of the PDF has no text around it.
    pub words: Option<ScreenText>,
    pub pager: Option<Pager>,
    /// The name of the cell under the pointer.
    pub pointed_at: Option<String>,
    pub zoom: Vec<Button>,
    pub notice: Option<NoticeBar>,
    pub transport: Transport,
    pub shortcuts: Option<&'static [Shortcut]>,
}

impl App {
    pub fn screen(&self) -> Screen {
        let shows_paper = self.shows_paper();
        let code = CodePanel::new(self);
        let is_code_open = self.panels.code && self.has_room_for_code();
        let is_walking = matches!(self.player.mode, Mode::Walk(_));
        Screen {
            tools: [left_tools(self), right_tools(self, code.is_some(), is_code_open)],
            settings: if self.panels.settings { Some(SettingsPanel::new(self)) } else { None },
            code: if is_code_open && !shows_paper && !is_walking { code } else { None },
            scene: scene(self),
            words: if shows_paper { None } else { Some(ScreenText::new(self)) },
            pager: self.pager(),
            pointed_at: name_of_pointed_cell(self),
            zoom: zoom_buttons(self.device.is_zoomed),
            notice: NoticeBar::new(self),
            transport: Transport::new(self),
            shortcuts: if self.panels.shortcuts { Some(SHORTCUTS) } else { None },
        }
    }

    /// Only one file is saved at a time, and only once its maze has been found.
    fn can_save(&self) -> bool {
        !self.device.is_dialog_open && self.device.save_progress.is_none() && self.pending_settings.is_none()
    }
}

fn scene(app: &App) -> Option<Scene> {
    if !app.shows_paper() {
        return Some(app.player.scene(app.settings.look, app.device.canvas, app.pointed_cell()));
    }
    match &app.preview {
        Some((_, Ok(preview))) => Some(preview.page.clone()),
        _ => None,
    }
}

/// A row of the memory already shows its cell's name, so only a cell on the canvas gets one.
fn name_of_pointed_cell(app: &App) -> Option<String> {
    let Some(Pointer::OnCanvas(_)) = app.device.pointer else { return None };
    let cell = app.pointed_cell()?;
    Some(app.player.maze()?.grid.name(cell))
}

fn left_tools(app: &App) -> Vec<Vec<Button>> {
    let settings = vec![button("Settings", Action::ToggleSettings).on_if(app.panels.settings)];
    if app.player.mazes().is_none() {
        return vec![settings];
    }

    let mut views = Vec::new();
    for view in View::all() {
        let action = Action::Change(Key::View, view.word().into());
        views.push(button(view.label(), action).on_if(view == app.settings.look.view));
    }

    let mode = |label, control| button(label, control).on_if(control == app.player.mode_control());
    let mut modes = vec![mode("Predict", Control::Predict), mode("Walk", Control::Walk)];
    if app.can_edit() {
        modes.push(mode("Edit", Control::Edit));
    }
    vec![settings, views, modes]
}

fn right_tools(app: &App, has_code: bool, is_code_open: bool) -> Vec<Vec<Button>> {
    let display = vec![
        button("A−", FrontEndAction::SmallerText),
        button("A+", FrontEndAction::LargerText),
        button("Full screen", FrontEndAction::FullScreen).on_if(app.device.is_full_screen),
    ];
    let mut panels = vec![button("?", Action::ToggleShortcuts).on_if(app.panels.shortcuts)];
    if has_code {
        panels.push(button("Code", Action::ToggleCode).on_if(is_code_open));
    }
    vec![display, panels]
}

fn zoom_buttons(is_zoomed: bool) -> Vec<Button> {
    let mut buttons = vec![button("⊕", FrontEndAction::ZoomIn)];
    if is_zoomed {
        buttons.push(button("⊖", FrontEndAction::ZoomOut));
        buttons.push(button("All", FrontEndAction::ZoomToFit));
    }
    buttons
}
