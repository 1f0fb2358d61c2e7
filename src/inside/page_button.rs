//! A button as TypeScript gets it. Its action stays in Rust, and the page sends back only its id.

use serde::{Serialize, Serializer};
use tsify::Tsify;

use crate::app::screen::{self, PAUSE_LABEL};
use crate::app::{Action, Edit, FrontEndAction};
use crate::player::Control;

#[derive(Serialize, Tsify)]
pub struct Button {
    pub id: String,
    pub label: String,
    /// With an icon, the label is only read aloud.
    pub icon: Option<Icon>,
    /// Only a toggle button has this state.
    pub pressed: Option<bool>,
    pub tip: Option<String>,
}

#[derive(Serialize, Tsify, Clone, Copy)]
#[serde(rename_all = "camelCase")]
pub enum Icon {
    Start,
    Backward,
    StepBack,
    Play,
    Pause,
    StepForward,
    End,
    Plus,
    Minus,
    ZoomIn,
    ZoomOut,
    FullScreen,
    Keys,
}

pub fn id_of(action: &Action) -> String {
    format!("{action:?}")
}

impl Serialize for screen::Button {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (icon, label) = match icon_and_label(self) {
            Some((icon, label)) => (Some(icon), label.to_string()),
            None => (None, self.label.clone()),
        };
        let pressed = if is_a_toggle(&self.action) { Some(self.is_on) } else { None };
        Button { id: id_of(&self.action), label, icon, pressed, tip: self.tip() }.serialize(serializer)
    }
}

fn is_a_toggle(action: &Action) -> bool {
    use Control::{Focus, JumpTo, Predict, Walk};
    matches!(
        action,
        Action::Change(..)
            | Action::Edit(Edit::SelectTool(_))
            | Action::Control(Predict | Walk | Control::Edit | Focus(_) | JumpTo(_))
            | Action::ToggleSettings
            | Action::ToggleCode
            | Action::ShowTab(_)
            | Action::ToggleLanguage
            | Action::ToggleForm
            | Action::FrontEnd(FrontEndAction::FullScreen)
    )
}

/// The page has icons for the window's symbols, which phones draw as emoji and screen readers cannot say.
fn icon_and_label(button: &screen::Button) -> Option<(Icon, &'static str)> {
    Some(match button.action {
        Action::Control(_) if button.label == PAUSE_LABEL => (Icon::Pause, "Pause"),
        Action::Control(Control::Seek(0)) => (Icon::Start, "To the start"),
        Action::Control(Control::PlayBackward) => (Icon::Backward, "Play backward"),
        Action::Control(Control::StepBack) => (Icon::StepBack, "Step back"),
        Action::Control(Control::PlayOrPause) => (Icon::Play, "Play"),
        Action::Control(Control::StepForward) => (Icon::StepForward, "Step forward"),
        Action::Control(Control::ToEnd) => (Icon::End, "To the end"),
        Action::TurnPages(..-1) => (Icon::Start, "First page"),
        Action::TurnPages(-1) => (Icon::StepBack, "Previous page"),
        Action::TurnPages(1) => (Icon::StepForward, "Next page"),
        Action::TurnPages(_) => (Icon::End, "Last page"),
        Action::Slower => (Icon::Minus, "Slower"),
        Action::Faster => (Icon::Plus, "Faster"),
        Action::FrontEnd(FrontEndAction::ZoomIn) => (Icon::ZoomIn, "Zoom in"),
        Action::FrontEnd(FrontEndAction::ZoomOut) => (Icon::ZoomOut, "Zoom out"),
        Action::FrontEnd(FrontEndAction::FullScreen) => (Icon::FullScreen, "Full screen"),
        Action::ToggleShortcuts => (Icon::Keys, "Keys"),
        _ => return None,
    })
}
