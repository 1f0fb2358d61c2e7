//! Measures and paints text, and shows the boxes that text is typed in.

use std::sync::Arc;

use nannou_egui::egui::text::LayoutJob;
use nannou_egui::egui::{
    Align, Color32, FontId, Galley, Id, Pos2, Rect, Response, Shape, TextEdit, Ui, vec2,
};

use super::buttons::{Colors, Look};
use super::interaction::{Interaction, show_focus};
use crate::app::Action;
use crate::base::words::Word;
use crate::settings::Key;
use crate::window::theme;

pub const HANGING_INDENT: f32 = 14.0;
const MIN_SIZE: f32 = 8.0;
const MIN_SIZE_IN_ONE_LINE: f32 = 11.0;
/// A longer text in brackets is not the name of a cell.
const MAX_CELL_NAME_BYTES: usize = 19;

/// A galley is egui's name for a text that has been broken into lines.
pub fn wrapped(ui: &Ui, text: &str, size: f32, color: Color32, width: f32) -> Arc<Galley> {
    ui.painter().layout(keep_cell_names_whole(text), FontId::proportional(size), color, width)
}

/// Wraps a line of code. Its first row begins `HANGING_INDENT` to the left of the others.
pub fn hanging(ui: &Ui, code: &str, font: &FontId, color: Color32, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple(code.into(), font.clone(), color, width - HANGING_INDENT);
    job.sections[0].leading_space = -HANGING_INDENT;
    ui.fonts(|fonts| fonts.layout_job(job))
}

pub fn width(ui: &Ui, text: &str, size: f32) -> f32 {
    wrapped(ui, text, size, theme::INK, f32::INFINITY).size().x
}

/// Shows a text under whatever `ui` has shown so far.
pub fn show_paragraph(ui: &mut Ui, text: &str, size: f32, color: Color32) {
    let galley = wrapped(ui, text, size, color, ui.available_width());
    let (_, rect) = ui.allocate_space(galley.size());
    ui.painter().galley(rect.min, galley);
}

/// Centers a text in a rectangle, and makes it smaller until it fits.
pub fn show_fitted(ui: &Ui, rect: Rect, text: &str, max_size: f32, color: Color32) {
    let galley = fitted(ui, rect, text, max_size, color, Align::Center);
    ui.painter().galley(rect.center() - vec2(0.0, galley.size().y / 2.0), galley);
}

/// Does the same as `show_fitted`, but begins at the left of the rectangle.
pub fn show_fitted_left(ui: &Ui, rect: Rect, text: &str, max_size: f32, color: Color32) {
    let galley = fitted(ui, rect, text, max_size, color, Align::Min);
    ui.painter().galley(rect.left_center() - vec2(0.0, galley.size().y / 2.0), galley);
}

/// Shows a text in one line. A long text gets smaller, and then it is cut short.
pub fn show_cut_short(ui: &Ui, rect: Rect, text: &str, max_size: f32, color: Color32) {
    let fitting_size = (max_size * (rect.width() - 2.0) / width(ui, text, max_size).max(1.0)).floor();
    let font = FontId::proportional(fitting_size.clamp(MIN_SIZE_IN_ONE_LINE, max_size));
    let mut job = LayoutJob::simple(text.into(), font, color, rect.width());
    job.wrap.max_rows = 1;
    job.wrap.break_anywhere = true;
    let galley = ui.fonts(|fonts| fonts.layout_job(job));
    ui.painter().galley(rect.left_center() - vec2(0.0, galley.size().y / 2.0), galley);
}

fn fitted(ui: &Ui, rect: Rect, text: &str, max_size: f32, color: Color32, align: Align) -> Arc<Galley> {
    let text = keep_cell_names_whole(text);
    let mut size = max_size;
    loop {
        let mut job = LayoutJob::simple(text.clone(), FontId::proportional(size), color, rect.width());
        job.halign = align;
        let galley = ui.fonts(|fonts| fonts.layout_job(job));
        let longest_word = text.split(' ').max_by_key(|word| word.len()).unwrap_or_default();
        let breaks_a_word = galley.rows.len() > 1 && width(ui, longest_word, size) > rect.width();
        if (galley.size().y <= rect.height() && !breaks_a_word) || size <= MIN_SIZE {
            return galley;
        }
        size -= 1.0;
    }
}

/// The font has no bold letters, so a title is painted twice, side by side.
pub fn show_bold(ui: &Ui, left_center: Pos2, text: &str, size: f32, color: Color32) {
    let galley = spaced_out(ui, text, size, color);
    let top_left = left_center - vec2(0.0, galley.size().y / 2.0);
    ui.painter().galley(top_left, galley.clone());
    // Inside a list of shapes, the copy is not taken for a second text by the frame log.
    let pixel = 1.0 / ui.ctx().pixels_per_point();
    ui.painter().add(Shape::Vec(vec![Shape::galley(top_left + vec2(pixel, 0.0), galley)]));
}

pub fn bold_width(ui: &Ui, text: &str, size: f32) -> f32 {
    spaced_out(ui, text, size, theme::INK).size().x.ceil()
}

fn spaced_out(ui: &Ui, text: &str, size: f32, color: Color32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.into(), FontId::proportional(size), color);
    job.sections[0].format.extra_letter_spacing = 1.0 / ui.ctx().pixels_per_point();
    ui.fonts(|fonts| fonts.layout_job(job))
}

/// Puts a non-breaking space into names such as (4, 7), so that they stay on one line.
fn keep_cell_names_whole(text: &str) -> String {
    let mut result = String::new();
    for piece in text.split_inclusive(['(', ')']) {
        if piece.ends_with(')') && piece.len() <= MAX_CELL_NAME_BYTES {
            result += &piece.replace(", ", ",\u{a0}");
        } else {
            result += piece;
        }
    }
    result
}

pub fn show_box(ui: &mut Ui, rect: Rect, name: &str, text: &mut String, user: &mut Interaction) -> Response {
    user.add_target(ui, &format!("{name} box"), rect);
    Colors::plain(Look::Bordered, false).paint(ui, rect, theme::ROUNDING);
    let margin = vec2(8.0, (rect.height() - 3.0 - theme::TEXT_SIZE) / 2.0);
    let text_box = TextEdit::singleline(text).id(Id::new(name)).frame(false).margin(margin);
    let text_box = text_box.desired_width(f32::INFINITY).interactive(!user.is_covered);
    // egui 0.23 takes the margin off a box's width twice.
    let room = Rect::from_min_size(rect.min, rect.size() + vec2(2.0 * margin.x, 0.0));
    let response = ui.child_ui(room, *ui.layout()).add(text_box);
    show_focus(ui, &response, rect);
    response
}

pub fn show_setting_box(ui: &mut Ui, rect: Rect, key: Key, text: &str, user: &mut Interaction) {
    let mut text = text.to_string();
    let response = show_box(ui, rect, key.word(), &mut text, user);
    if response.changed() {
        user.actions.push(Action::Type(key, text));
    }
    // egui's `lost_focus` misses a focus that is taken away later in the frame, as by a drag on the picture.
    let has_focus = response.has_focus();
    let had_focus =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(response.id, false), has_focus));
    if had_focus && !has_focus {
        user.actions.push(Action::EndTyping(key));
    }
}
