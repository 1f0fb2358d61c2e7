//! The panels that grow upward with their content.
//!
//! egui places such a panel by the height that it had in the last layout. So when a height changes, the frame has
//! to be laid out again, or the panel's buttons would jump in the next frame.

use nannou_egui::egui::panel::PanelState;
use nannou_egui::egui::{Context, Id, TopBottomPanel};

#[derive(Clone, Copy, Hash)]
pub enum BottomPanel {
    Transport,
    SaveButtons,
    Notice,
}

impl BottomPanel {
    pub fn panel(self) -> TopBottomPanel {
        TopBottomPanel::bottom(Id::new(self))
    }

    pub fn heights(context: &Context) -> [Option<f32>; 3] {
        let all = [BottomPanel::Transport, BottomPanel::SaveButtons, BottomPanel::Notice];
        all.map(|panel| panel.height(context))
    }

    fn height(self, context: &Context) -> Option<f32> {
        Some(PanelState::load(context, Id::new(self))?.rect.height())
    }
}
