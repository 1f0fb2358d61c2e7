//! A card over the picture, which says that the saved file is being built, or why it cannot run.

use std::sync::Arc;

use nannou_egui::egui::{Align2, FontId, Galley, Rect, Ui, vec2};

use super::buttons::GAP;
use super::{Interaction, MARGIN, part, show_card, text};
use crate::app::{BuildError, BuildState};
use crate::player::Tone;
use crate::window::theme;

const MAX_WIDTH: f32 = 680.0;
const DETAILS_SIZE: f32 = 14.0;
/// The terminal has the whole text.
const MAX_DETAILS_CHARACTERS: usize = 400;

pub fn show(ui: &Ui, state: &BuildState, picture: Rect, user: &mut Interaction) {
    let room = picture.shrink2(vec2(MARGIN, GAP));
    let max_text_width = room.width().min(MAX_WIDTH) - 2.0 * MARGIN;
    let status = |words| vec![text::wrapped(ui, words, theme::TITLE_SIZE, theme::NAVY, max_text_width)];
    let (tone, paragraphs) = match state {
        BuildState::Building => (Tone::Question, status("Building your program…")),
        BuildState::Starting => {
            (Tone::Question, status("Your program is running… If it asks something, answer in the terminal."))
        }
        BuildState::Failed(error) => (Tone::Bad, paragraphs_of(ui, error, max_text_width)),
    };

    let text_width = paragraphs.iter().map(|paragraph| paragraph.size().x).fold(0.0, f32::max);
    let text_height: f32 = paragraphs.iter().map(|paragraph| paragraph.size().y + GAP).sum();
    let size = vec2(text_width + 2.0 * MARGIN, text_height - GAP + 2.0 * MARGIN).min(room.size());
    let card = Align2::CENTER_TOP.align_size_within_rect(size, room);
    show_card(ui, "Build", card, theme::tone_style(tone).background, user);
    let ui = part(ui, "build", card);
    let mut top_left = card.min + vec2(MARGIN, MARGIN);
    for paragraph in paragraphs {
        let height = paragraph.size().y;
        ui.painter().galley(top_left, paragraph);
        top_left.y += height + GAP;
    }
}

fn paragraphs_of(ui: &Ui, error: &BuildError, width: f32) -> Vec<Arc<Galley>> {
    let style = theme::tone_style(Tone::Bad);
    let heading = format!("{}{}", style.icon, error.heading);
    let mut paragraphs = vec![text::wrapped(ui, &heading, theme::TITLE_SIZE, style.text, width)];
    if !error.details.is_empty() {
        let details = error.details.chars().take(MAX_DETAILS_CHARACTERS).collect();
        paragraphs.push(ui.painter().layout(details, FontId::monospace(DETAILS_SIZE), theme::INK, width));
    }
    if let Some(advice) = &error.advice {
        paragraphs.push(text::wrapped(ui, advice, theme::TITLE_SIZE, theme::INK, width));
    }
    paragraphs
}
