//! A notice is a card that lies over the window, so that it moves nothing.

use nannou_egui::egui::{Align2, Rect, Ui, pos2, vec2};

use super::buttons::{self, GAP, Look, Row};
use super::{Interaction, MARGIN, part, show_card, text};
use crate::app::Screen;
use crate::app::screen::NoticeBar;
use crate::player::Tone;
use crate::window::theme;

const MAX_WIDTH: f32 = 760.0;
const PADDING: f32 = 7.0;
const PROGRESS_HEIGHT: f32 = 6.0;

/// The room for a notice, and the edge of that room at which it goes.
pub struct Place {
    room: Rect,
    edge: Align2,
}

/// A notice covers what is needed least: the end of the memory, or else the caption. It never covers answers
/// or the pager's buttons.
pub fn place(screen: &Screen, middle: Rect, column: Rect) -> Place {
    let has_answers = screen.words.as_ref().is_some_and(|words| words.answers.is_some());
    if screen.code.is_some() {
        Place { room: column, edge: Align2::CENTER_BOTTOM }
    } else if has_answers || screen.words.is_none() {
        Place { room: middle, edge: Align2::CENTER_TOP }
    } else {
        Place { room: middle, edge: Align2::CENTER_BOTTOM }
    }
}

pub fn show(ui: &Ui, notice: &NoticeBar, place: Place, user: &mut Interaction) {
    let room = place.room.shrink2(vec2(MARGIN, 3.0));
    let width = room.width().min(MAX_WIDTH);
    let close_width = buttons::width(ui, &notice.close);
    let inner_width = width - 2.0 * MARGIN;
    let style = theme::tone_style(notice.message.tone);
    let message = format!("{}{}", style.icon, notice.message.text);

    // The button that closes the notice is beside the text, or else at the end of the offers.
    let has_offers = !notice.offers.is_empty();
    let text_width = if has_offers { inner_width } else { inner_width - close_width - MARGIN };
    let galley = text::wrapped(ui, &message, theme::TEXT_SIZE, style.text, text_width);
    let mut row = Row::new(ui, &notice.offers, inner_width);
    row.add(ui, std::slice::from_ref(&notice.close), 0.0, inner_width);
    let row_height = if has_offers { row.size.y + GAP } else { 0.0 };
    let progress_height = if notice.progress.is_some() { PROGRESS_HEIGHT + GAP } else { 0.0 };
    let other_height = row_height + progress_height + 2.0 * PADDING;
    let text_height = (galley.size().y + GAP).max(buttons::HEIGHT).min(room.height() - other_height).ceil();

    let card = place.edge.align_size_within_rect(vec2(width, text_height + other_height), room);
    user.is_covered = user.menu.is_some();
    let color = if notice.message.tone == Tone::Plain { theme::HOVER } else { style.background };
    show_card(ui, "Notice", card, color, user);
    let ui = part(ui, "notice", card);
    let inside = card.shrink2(vec2(MARGIN, PADDING));
    let text_rect = Rect::from_min_size(inside.min, vec2(text_width, text_height));
    ui.painter().galley(text_rect.left_center() - vec2(0.0, galley.size().y.min(text_height) / 2.0), galley);
    let row_top = if has_offers { text_rect.bottom() + GAP } else { text_rect.center().y - row.size.y / 2.0 };
    row.show(&ui, pos2(inside.right() - row.size.x, row_top), Look::Bordered, user);

    if let Some(fraction) = notice.progress {
        let (_, track) = inside.split_top_bottom_at_y(inside.bottom() - PROGRESS_HEIGHT);
        let (done, _) = track.split_left_right_at_fraction(fraction);
        ui.painter().rect_filled(track, PROGRESS_HEIGHT / 2.0, theme::CHOSEN);
        ui.painter().rect_filled(done, PROGRESS_HEIGHT / 2.0, theme::NAVY);
    }
}
