use nannou_egui::egui::panel::PanelState;
use nannou_egui::egui::{Context, Id, TopBottomPanel};

/// The panels that grow upward with their content.
///
/// egui places each by the height that it had in the pass before. So a frame in which a height has changed needs
/// another pass, or its buttons would show where they will not stay.
#[derive(Clone, Copy, Hash)]
pub enum Rising {
    Transport,
    Saving,
    Notice,
}

impl Rising {
    pub fn panel(self) -> TopBottomPanel {
        TopBottomPanel::bottom(Id::new(self))
    }

    pub fn heights(context: &Context) -> [Option<f32>; 3] {
        [Rising::Transport, Rising::Saving, Rising::Notice]
            .map(|panel| PanelState::load(context, Id::new(panel)).map(|state| state.rect.height()))
    }
}
