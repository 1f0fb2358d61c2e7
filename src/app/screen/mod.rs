//! Everything that a front end shows, as plain data. Making a screen changes nothing, and runs no student's code.

mod button;
mod code;
mod control_bar;
mod field;
mod file_menu;
mod menu;
mod notes;
mod notice_bar;
mod rating;
mod settings;
mod toolbar;
mod words;

pub use super::shortcuts::Shortcut;
pub use button::{Button, ButtonStyle, Icon, button};
pub use code::{CodePanel, ShownCode};
pub use control_bar::{ControlBar, TimelineSlider};
pub use field::{Input, Item};
pub use menu::Menu;
pub use notice_bar::NoticeBar;
#[cfg(feature = "inside")]
pub use notice_bar::saving_message;
pub use settings::SettingsPanel;
pub use toolbar::Toolbar;
pub use words::ScreenText;

use super::shortcuts::{NOTES_ON_KEYS, SHORTCUTS};
use super::{App, BuildState, FrontEndAction, Pager, Pointer};
use crate::base::geometry::Point;
use crate::picture::{MazePicture, Scene};
use crate::player::Mode;
use crate::settings::message_with_labels;

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Screen {
    pub toolbar: Toolbar,
    /// The settings and the code take turns in one column beside the picture.
    pub settings: Option<SettingsPanel>,
    pub code: Option<CodePanel>,
    /// The maze, the sketch, or a page of the PDF. It is `None` until that page is ready.
    #[cfg_attr(feature = "page", serde(skip))]
    pub scene: Option<Scene>,
    /// This text stands where the scene is missing.
    pub placeholder: Option<String>,
    /// In Walk and Edit, a drag on the picture is sent to the app. Otherwise it pans.
    pub takes_drags: bool,
    /// Where the turtle is in the scene during a walk, so that a zoomed picture can follow it.
    #[cfg_attr(feature = "page", serde(skip))]
    pub walking_turtle: Option<Point>,
    /// A page of the PDF has no text around it.
    pub words: Option<ScreenText>,
    pub pager: Option<Pager>,
    /// The name of the cell under the pointer.
    pub pointed_at: Option<String>,
    /// A zoomed picture has these buttons in its corner.
    pub zoom: Vec<Button>,
    pub notice: Option<NoticeBar>,
    /// This lies over the picture, from the moment when the program's file is saved until the new picture is ready.
    #[cfg_attr(feature = "page", serde(skip))]
    pub build: Option<BuildState>,
    /// The print dialog has no player, and so no control bar.
    pub control_bar: Option<ControlBar>,
    /// The text in the dialog that opens a link, if that dialog is open.
    pub link_dialog: Option<String>,
    pub keys_dialog: Option<KeysDialog>,
}

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct KeysDialog {
    pub shortcuts: &'static [Shortcut],
    pub notes: &'static [&'static str],
}

impl App {
    pub fn screen(&self) -> Screen {
        let shows_paper = self.shows_paper();
        let keys_dialog = KeysDialog { shortcuts: SHORTCUTS, notes: &NOTES_ON_KEYS };
        Screen {
            toolbar: Toolbar::new(self),
            settings: if self.panels.settings { Some(SettingsPanel::new(self)) } else { None },
            code: if self.shows_code() { CodePanel::new(self) } else { None },
            scene: scene(self),
            placeholder: placeholder(self),
            takes_drags: !shows_paper && (self.player.is_walking() || self.player.is_editing()),
            walking_turtle: if shows_paper { None } else { walking_turtle(self) },
            words: if shows_paper { None } else { Some(ScreenText::new(self)) },
            pager: self.pager(),
            pointed_at: name_of_pointed_cell(self),
            zoom: if self.device.is_zoomed { zoom_buttons() } else { Vec::new() },
            notice: NoticeBar::new(self),
            build: self.build_state.clone(),
            control_bar: if self.is_print_dialog() { None } else { Some(ControlBar::new(self)) },
            link_dialog: self.panels.link.clone(),
            keys_dialog: if self.panels.shortcuts { Some(keys_dialog) } else { None },
        }
    }
}

fn scene(app: &App) -> Option<Scene> {
    if !app.shows_paper() {
        return Some(app.player.scene(app.settings.look, app.device.canvas, &app.pointed_cells()));
    }
    Some(app.shown_page()?.scene())
}

/// An error in the settings is not repeated here, because it stands at its field.
fn placeholder(app: &App) -> Option<String> {
    match app.preview_error() {
        Some(error) if error.is_wrong_input() => {
            Some("This cannot be printed. The message with ✗ says why.".into())
        }
        Some(error) => Some(message_with_labels(error)),
        None if app.shows_paper() && app.shown_page().is_none() => Some("Making the preview…".into()),
        None => None,
    }
}

/// Mazes side by side are compared as a whole, so only the turtle of a single maze is followed.
fn walking_turtle(app: &App) -> Option<Point> {
    let Mode::Walk(walk) = &app.player.mode else { return None };
    let [only_maze] = &app.player.mazes()?.timelines[..] else { return None };
    let maze = &only_maze.finished;
    let placement = MazePicture::pane_placements(maze, app.settings.look.view)[0];
    Some(placement.point(maze.grid.center(walk.here())))
}

/// A row of the memory already shows its cell's name, so only a cell on the canvas gets one.
fn name_of_pointed_cell(app: &App) -> Option<String> {
    let Some(Pointer::Canvas(_)) = app.device.pointer else { return None };
    let cell = app.pointed_cell()?;
    let grid = &app.player.maze()?.grid;
    let name = grid.name(cell);
    // A student who is used to (x, y) needs to be told that the row comes first.
    match grid.address(cell)[..] {
        [row, col] if grid.lengths().len() == 2 => Some(format!("{name}: row {row}, column {col}")),
        _ => Some(name),
    }
}

fn zoom_buttons() -> Vec<Button> {
    vec![
        button("Zoom in", FrontEndAction::ZoomIn).with_icon(Icon::Plus),
        button("Zoom out", FrontEndAction::ZoomOut).with_icon(Icon::Minus),
        button("Show all", FrontEndAction::ZoomToFit),
    ]
}
