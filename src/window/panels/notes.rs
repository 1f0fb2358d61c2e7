//! The notes and the cards among the settings.

use std::sync::Arc;

use nannou_egui::egui::{Color32, Galley, Id, Ui, Vec2, vec2};

use super::buttons::{self, GAP, Look};
use super::{Interaction, text};
use crate::app::screen::Button;
use crate::player::{Message, Tone};
use crate::window::theme;

const PADDING: Vec2 = vec2(8.0, 6.0);

pub fn show_note(ui: &mut Ui, note: &Message) {
    let width = ui.available_width();
    let (_, rect) = ui.allocate_space(vec2(width, note_height(ui, note, width)));
    if note.tone != Tone::Plain {
        ui.painter().rect_filled(rect, theme::ROUNDING, theme::tone_style(note.tone).background);
        // A warning under the last field in view would be out of sight, so it scrolls into view when it appears.
        let frame = ui.ctx().frame_nr();
        let last_shown = ui.data_mut(|data| data.get_temp_mut_or(Id::new(&note.text), None).replace(frame));
        if last_shown.is_none_or(|last: u64| last + 1 < frame) {
            ui.scroll_to_rect(rect, None);
        }
    }
    ui.painter().galley(rect.min + padding(note), note_text(ui, note, width));
}

pub fn note_height(ui: &Ui, note: &Message, width: f32) -> f32 {
    note_text(ui, note, width).size().y + 2.0 * padding(note).y
}

fn note_text(ui: &Ui, note: &Message, width: f32) -> Arc<Galley> {
    let color = if note.tone == Tone::Plain { theme::GRAY } else { theme::tone_style(note.tone).text };
    text::wrapped(ui, &note.text, theme::SMALL_SIZE, color, width - 2.0 * padding(note).x)
}

fn padding(note: &Message) -> Vec2 {
    if note.tone == Tone::Plain { Vec2::ZERO } else { PADDING }
}

pub fn show_card(ui: &mut Ui, title: &str, lines: &[String], row: &[Button], user: &mut Interaction) {
    let width = ui.available_width();
    let title_height = theme::TITLE_SIZE + GAP;
    let galley = text::wrapped(ui, &lines.join("\n"), theme::SMALL_SIZE, theme::INK, width - 2.0 * PADDING.x);
    let lines_height = if lines.is_empty() { 0.0 } else { galley.size().y + GAP };
    let row_height = if row.is_empty() { 0.0 } else { buttons::HEIGHT };
    let (_, card) =
        ui.allocate_space(vec2(width, title_height + lines_height + row_height + 2.0 * PADDING.y));
    ui.painter().rect(card, theme::ROUNDING, Color32::WHITE, theme::hairline());

    let inside = card.shrink2(PADDING);
    let (title_rect, rest) = inside.split_top_bottom_at_y(inside.top() + title_height);
    let (lines_rect, row_rect) = rest.split_top_bottom_at_y(rest.top() + lines_height);
    text::show_fitted_left(ui, title_rect, title, theme::TEXT_SIZE, theme::NAVY);
    if !lines.is_empty() {
        ui.painter().galley(lines_rect.min, galley);
    }
    buttons::show_equal(ui, row_rect, row, Look::Bordered, user);
}
