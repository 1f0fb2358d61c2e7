//! The menus. They keep each feature two clicks away, so that the screen itself needs few buttons.

use super::button::{Button, button};
use super::control_bar::playback_buttons;
use crate::app::{Action, App, FrontEndAction, Speed};
use crate::base::words::{Word, commas};
use crate::picture::View;
use crate::player::{Control, Mode, Motion, Phase};
use crate::settings::Key;

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Menu {
    pub label: &'static str,
    pub sections: Vec<Section>,
    /// A menu stays open if its buttons are pressed several times in a row, as "Next dead end" is.
    pub stays_open: bool,
}

/// A row of buttons with a title. Buttons that have a description go one under another, with no title.
#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct Section {
    pub title: String,
    pub buttons: Vec<Button>,
}

impl Menu {
    /// Sections with no buttons are left out.
    pub(super) fn new(label: &'static str, sections: Vec<(&str, Vec<Button>)>) -> Menu {
        let mut menu = Menu { label, sections: Vec::new(), stays_open: false };
        for (title, buttons) in sections {
            if !buttons.is_empty() {
                menu.sections.push(Section { title: title.into(), buttons });
            }
        }
        menu
    }

    /// A sketch has no maze, and so no modes.
    pub(super) fn modes(app: &App) -> Option<Menu> {
        app.player.mazes()?;
        let mut buttons = vec![
            button("Predict", Control::Predict).with_description("Answer questions about what happens next."),
            button("Walk", Control::Walk).with_description("Find the way through the maze yourself."),
        ];
        if app.can_edit() {
            buttons
                .push(button("Edit", Control::Edit).with_description("Draw your own walls, mud and water."));
        }
        for button in &mut buttons {
            button.is_enabled = button.action != app.player.mode_control().into();
        }
        Some(Menu::new("Your turn", vec![("", buttons)]))
    }

    pub(super) fn speed(app: &App) -> Menu {
        let speed = app.speed();
        let mut usual_speeds = Vec::new();
        for (label, usual) in [("Slow", Speed::Slow), ("Normal", Speed::Normal), ("Fast", Speed::Fast)] {
            usual_speeds
                .push(button(label, Action::SetSpeed(usual)).on_if(speed == app.steps_per_second(usual)));
        }
        let changes = vec![button("Slower", Action::Slower), button("Faster", Action::Faster)];
        let in_words = speed_in_words(speed);
        let sections = vec![("Speed", usual_speeds), (&in_words, changes)];
        Menu { stays_open: true, ..Menu::new("Speed", sections) }
    }

    pub(super) fn more(app: &App) -> Menu {
        let mut sections = vec![
            ("Play", play_buttons(app)),
            ("Jump to", jump_buttons(app)),
            ("Dead ends", dead_end_buttons(app)),
            ("Algorithm", focus_buttons(app)),
            ("View", view_buttons(app)),
            ("Code", code_buttons(app)),
        ];
        sections.extend(screen_sections(app));
        Menu { stays_open: true, ..Menu::new("More", sections) }
    }

    pub(super) fn more_for_printing(app: &App) -> Menu {
        let title = if app.settings.paper.mazes > 1 { "One such maze" } else { "This maze" };
        let modes = vec![
            button("Edit", Control::Edit),
            button("Walk", Control::Walk),
            button("Watch it build", Control::Restart),
        ];
        let mut sections = vec![(title, modes)];
        sections.extend(screen_sections(app));
        Menu { stays_open: true, ..Menu::new("More", sections) }
    }
}

fn screen_sections(app: &App) -> [(&'static str, Vec<Button>); 3] {
    let zoom = vec![button("Zoom in", FrontEndAction::ZoomIn), button("Zoom out", FrontEndAction::ZoomOut)];
    let full_screen = button("Full screen", FrontEndAction::FullScreen).on_if(app.device.is_full_screen);
    let text_sizes = vec![
        button("Larger type", FrontEndAction::LargerText),
        button("Smaller type", FrontEndAction::SmallerText),
    ];
    // The menu grows upward with the type, so its last row moves least between two presses.
    [
        ("Picture", zoom),
        ("Screen", vec![full_screen, button("Keys", Action::ToggleShortcuts)]),
        ("Text size", text_sizes),
    ]
}

fn speed_in_words(speed: f64) -> String {
    if speed == 1.0 {
        "1 step a second".into()
    } else if speed < 10.0 && speed.fract() != 0.0 {
        format!("{speed:.1} steps a second")
    } else {
        format!("{} steps a second", commas(speed.round() as usize))
    }
}

/// In Predict and Edit, the control bar has no room for the buttons that step and play.
fn play_buttons(app: &App) -> Vec<Button> {
    let mut buttons = match app.player.mode {
        Mode::Walk(_) => return Vec::new(),
        Mode::Watch => Vec::new(),
        Mode::Predict(_) | Mode::Edit(_) => playback_buttons(app),
    };
    let is_playing_backward = app.player.shown_playhead().motion == Motion::Backward;
    buttons.push(button("Restart", Control::Restart));
    buttons.push(button("Play backward", Control::PlayBackward).on_if(is_playing_backward));
    buttons
}

fn jump_buttons(app: &App) -> Vec<Button> {
    if app.player.is_walking() {
        return Vec::new();
    }
    let mut buttons = vec![button("Start", Control::Seek(0))];
    if let Some(mazes) = app.player.mazes() {
        for phase in [Phase::Search, Phase::Trace] {
            if !mazes.steps_of(phase).is_empty() {
                buttons.push(button(phase.name(), Control::JumpTo(phase)));
            }
        }
        // The strokes of a student's drawing come after the steps of the mazes.
        if app.player.playhead.length > mazes.len() && app.player.line_stepper().is_none() {
            buttons.push(button("Draw", Control::Seek(mazes.len() + 1)));
        }
    }
    buttons.push(button("End", Control::ToEnd));
    buttons
}

fn dead_end_buttons(app: &App) -> Vec<Button> {
    if app.player.mazes().is_none() || app.player.is_walking() {
        return Vec::new();
    }
    vec![button("Previous dead end", Control::PreviousDeadEnd), button("Next dead end", Control::NextDeadEnd)]
}

/// A button for each maze, if there are several.
pub(super) fn focus_buttons(app: &App) -> Vec<Button> {
    let mut buttons = Vec::new();
    if let Some(mazes) = app.player.mazes()
        && mazes.timelines.len() > 1
    {
        for (index, timeline) in mazes.timelines.iter().enumerate() {
            buttons.push(button(&timeline.name, Control::Focus(index)).on_if(index == mazes.focus));
        }
    }
    buttons
}

fn view_buttons(app: &App) -> Vec<Button> {
    let mut buttons = Vec::new();
    if app.player.mazes().is_some() {
        for view in View::all() {
            let action = Action::Change(Key::View, view.word().into());
            buttons.push(button(view.label(), action).on_if(view == app.settings.look.view));
        }
    }
    buttons
}

fn code_buttons(app: &App) -> Vec<Button> {
    let has_no_code = app.player.mazes().is_none() && app.player.animation.source.is_none();
    if has_no_code || app.player.is_walking() || app.player.is_editing() {
        return Vec::new();
    }
    let mut buttons = vec![button("Show code", Action::ToggleCode).on_if(app.shows_code())];
    let forms = app.player.mazes().map_or(&[][..], |mazes| mazes.focused().now.algorithm.code());
    if !forms.is_empty() {
        buttons.push(button("Rust", Action::ToggleLanguage).on_if(app.panels.rust));
    }
    if let Some(other_form) = forms.get(1) {
        buttons.push(button(other_form.title, Action::ToggleForm).on_if(app.panels.other_form));
    }
    buttons
}
