//! What is above and below the picture: the introduction, a banner, the caption, the answers and the pager.
//!
//! The room for a text depends only on the size of the window, so that the picture stays where it is.

use nannou_egui::egui::{Color32, Rect, Ui, vec2};

use super::buttons::{self, GAP, Look, Row, take_left, take_right};
use super::{Interaction, MARGIN, fill, text};
use crate::app::screen::{Button, ScreenText};
use crate::app::{Pager, Screen};
use crate::player::Message;
use crate::window::theme;

const INTRODUCTION_HEIGHT: f32 = 24.0;
const CAPTION_SIZE: f32 = 19.0;
/// The caption has two lines. If the room is narrow or there is height to spare, it has three.
const LOW_CAPTION_HEIGHT: f32 = 48.0;
const HIGH_CAPTION_HEIGHT: f32 = 70.0;
const NARROW_WIDTH: f32 = 700.0;
const SPARE_HEIGHT: f32 = 660.0;
const ANSWER_HEIGHT: f32 = 42.0;
const MAX_ANSWER_WIDTH: f32 = 190.0;
const BANNER_SIZE: f32 = 16.0;
const BANNER_PADDING: f32 = 8.0;
/// A longer banner scrolls, so that it takes at most this part of the height.
const MAX_BANNER_SHARE: f32 = 0.25;
const PAGER_WIDTH: f32 = 360.0;

/// Returns the rectangle that is left for the picture.
pub fn show(ui: &mut Ui, screen: &Screen, user: &mut Interaction) -> Rect {
    let mut room = ui.max_rect();
    if let Some(words) = &screen.words {
        show_words(ui, &mut room, words, user);
    }
    if let Some(pager) = &screen.pager {
        let rect = take_bottom(ui, &mut room, buttons::HEIGHT + 2.0 * GAP, theme::AROUND_PAGE);
        show_pager(ui, rect, pager, user);
    }
    room
}

/// Cuts a band off the top of the room and fills it. Returns the part of it that is inside the margins.
fn take_top(ui: &Ui, room: &mut Rect, height: f32, color: Color32) -> Rect {
    let (band, rest) = room.split_top_bottom_at_y(room.top() + height);
    *room = rest;
    fill(ui, band, color);
    band.shrink2(vec2(MARGIN, 0.0))
}

fn take_bottom(ui: &Ui, room: &mut Rect, height: f32, color: Color32) -> Rect {
    let (rest, band) = room.split_top_bottom_at_y(room.bottom() - height);
    *room = rest;
    fill(ui, band, color);
    band.shrink2(vec2(MARGIN, 0.0))
}

fn show_words(ui: &mut Ui, room: &mut Rect, words: &ScreenText, user: &mut Interaction) {
    let has_high_caption = room.width() < NARROW_WIDTH || room.height() > SPARE_HEIGHT;
    if let Some(introduction) = &words.introduction {
        let rect = take_top(ui, room, INTRODUCTION_HEIGHT, Color32::WHITE).translate(vec2(0.0, 2.0));
        text::show_fitted(ui, rect, introduction, theme::TEXT_SIZE, theme::NAVY);
    }
    if let Some(banner) = &words.banner {
        show_banner(ui, room, banner, user);
    }
    let style = theme::tone_style(words.sentence.tone);
    if let Some(answers) = &words.answers {
        let rect = take_bottom(ui, room, ANSWER_HEIGHT + 2.0 * GAP, style.background);
        show_answers(ui, rect, answers, words.how_to_answer.as_deref(), user);
    }
    let height = if has_high_caption { HIGH_CAPTION_HEIGHT } else { LOW_CAPTION_HEIGHT };
    let caption = take_bottom(ui, room, height, style.background);
    let sentence = format!("{}{}", style.icon, words.sentence.text);
    text::show_fitted(ui, caption, &sentence, CAPTION_SIZE, style.text);
}

fn show_banner(ui: &mut Ui, room: &mut Rect, banner: &Message, user: &mut Interaction) {
    let style = theme::tone_style(banner.tone);
    let message = format!("{}{}", style.icon, banner.text);
    // The text has a margin on each side, and leaves room for a scroll bar.
    let galley = text::wrapped(ui, &message, BANNER_SIZE, style.text, room.width() - 3.0 * MARGIN);
    let text_height = galley.size().y.min(room.height() * MAX_BANNER_SHARE).ceil();
    let rect = take_top(ui, room, text_height + 2.0 * BANNER_PADDING, style.background);
    let mut inside = ui.child_ui(rect.shrink2(vec2(0.0, BANNER_PADDING)), *ui.layout());
    user.scroll_area().auto_shrink([false, false]).show(&mut inside, |ui| {
        let (_, text_rect) = ui.allocate_space(galley.size());
        ui.painter().galley(text_rect.min, galley);
    });
}

/// The hint goes to the left of the buttons, so that they stay in the middle when it is gone.
fn show_answers(ui: &Ui, room: Rect, answers: &[Button], hint: Option<&str>, user: &mut Interaction) {
    let width = (MAX_ANSWER_WIDTH * answers.len() as f32).min(room.width());
    let row = Rect::from_center_size(room.center() - vec2(0.0, 2.0), vec2(width, ANSWER_HEIGHT));
    buttons::show_equal(ui, row, answers, Look::Large, user);
    if let Some(hint) = hint {
        let right = if answers.is_empty() { room.right() } else { row.left() - GAP };
        let hint_rect = Rect::from_x_y_ranges(room.left()..=right, row.y_range());
        text::show_fitted(ui, hint_rect, hint, theme::TEXT_SIZE, theme::NAVY);
    }
}

/// The buttons stay where they are, however long the label between them is.
fn show_pager(ui: &Ui, rect: Rect, pager: &Pager, user: &mut Interaction) {
    let mut room = Rect::from_center_size(rect.center(), vec2(PAGER_WIDTH, buttons::HEIGHT));
    let back = Row::new(ui, &pager.back, PAGER_WIDTH);
    let forward = Row::new(ui, &pager.forward, PAGER_WIDTH);
    back.show(ui, take_left(&mut room, back.size.x).min, Look::Flat, user);
    forward.show(ui, take_right(&mut room, forward.size.x).min, Look::Flat, user);
    text::show_fitted(ui, room, &pager.label, theme::TEXT_SIZE, theme::INK);
}
