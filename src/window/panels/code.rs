//! The code in the side column, with its current lines highlighted. The memory is under it.

use nannou_egui::egui::{Align, Align2, Color32, FontId, Id, Rect, Ui, Vec2, vec2};

use super::buttons::{self, GAP};
use super::{Interaction, MARGIN, fill, icons, memory, text, values};
use crate::app::Pointer;
use crate::app::screen::{CodePanel, ShownCode};
use crate::maze::explain::{CodeLine, Language};
use crate::window::theme;

/// The code keeps its size in points, so it grows with Larger type. A line that does not fit wraps.
const PSEUDOCODE_SIZE: f32 = 17.0;
const RUST_SIZE: f32 = 13.0;
/// The space above and below a line, and its indent, are multiples of the text size.
const LINE_PADDING: f32 = 0.14;
const INDENT_PER_SPACE: f32 = 0.5;
/// The room after a line's number, for the triangle that marks a highlighted line.
const MARKER_WIDTH: f32 = 15.0;
const NUMBER_SIZE: f32 = 12.0;
const DIGIT_WIDTH: f32 = 7.5;
const TITLE_HEIGHT: f32 = 24.0;

/// Returns the memory's row or the watched value that the user points at.
pub fn show(ui: &mut Ui, panel: &CodePanel, user: &mut Interaction) -> Option<Pointer> {
    if !panel.mazes.is_empty() {
        buttons::show_row(ui, &panel.mazes, user);
    }
    if let Some(listing) = &panel.listing {
        let share_of_height = match listing.language {
            _ if !panel.values.is_empty() => 1.0 - values::share_of_height(&panel.values),
            _ if panel.memories.is_empty() => 1.0,
            Language::Pseudocode => 0.56,
            Language::Rust => 0.72,
        };
        let (_, title) = ui.allocate_space(vec2(ui.available_width(), TITLE_HEIGHT));
        show_title(ui, title, &listing.title);
        show_listing(ui, listing, ui.available_height() * share_of_height, user);
        ui.add_space(GAP);
    }

    let room = ui.available_rect_before_wrap();
    let step = (room.width() + MARGIN) / panel.memories.len().max(1) as f32;
    let mut pointed_at = values::show(ui, room, panel, user);
    for (index, memory) in panel.memories.iter().enumerate() {
        let top_left = room.min + vec2(step * index as f32, 0.0);
        let column = Rect::from_min_size(top_left, vec2(step - MARGIN, room.height()));
        let (title, rows) = column.split_top_bottom_at_y(column.top() + TITLE_HEIGHT);
        show_title(ui, title, &memory.title);
        pointed_at = memory::show(ui, rows, panel, memory).map(Pointer::Row).or(pointed_at);
    }
    if user.is_covered { None } else { pointed_at }
}

fn show_title(ui: &Ui, rect: Rect, title: &str) {
    if text::bold_width(ui, title, theme::TITLE_SIZE) < rect.width() {
        text::show_bold(ui, rect.left_center(), title, theme::TITLE_SIZE, theme::NAVY);
    } else {
        text::show_fitted_left(ui, rect.expand2(vec2(0.0, 4.0)), title, theme::TITLE_SIZE, theme::NAVY);
    }
}

fn show_listing(ui: &mut Ui, listing: &ShownCode, height: f32, user: &Interaction) {
    let font = match listing.language {
        Language::Rust => FontId::monospace(RUST_SIZE),
        Language::Pseudocode => FontId::proportional(PSEUDOCODE_SIZE),
    };
    // The text leaves room for a scroll bar, so that it wraps in the same places with and without one.
    let text_width = ui.available_width() - MARGIN;
    let highest_number = listing.lines.iter().filter_map(|line| line.number).max().unwrap_or(1);
    let number_width = DIGIT_WIDTH * highest_number.to_string().len().max(2) as f32;
    user.scroll_area().max_height(height).auto_shrink([false, true]).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut highlight = Rect::NOTHING;
        for line in whole_lines(&listing.lines) {
            let rect = show_line(ui, &line, &font, text_width, number_width);
            if line.is_highlighted {
                highlight = highlight.union(rect);
            }
        }
        if has_highlight_moved(ui, listing) && highlight.is_positive() {
            highlight.set_height(highlight.height().min(height - 2.0 * font.size));
            // A line that is out of sight comes to the middle, so that the lines around it show too.
            let align = if ui.clip_rect().intersects(highlight) { None } else { Some(Align::Center) };
            ui.scroll_to_rect(highlight.expand2(vec2(0.0, font.size)), align);
        }
    });
}

/// A long line of Rust comes in parts. The column wraps it where it must, so the parts are joined again.
fn whole_lines(lines: &[CodeLine]) -> Vec<CodeLine> {
    let mut whole: Vec<CodeLine> = Vec::new();
    for line in lines {
        match whole.last_mut() {
            Some(last) if line.number.is_none() => last.text += &format!(" {}", line.text.trim_start()),
            _ => whole.push(line.clone()),
        }
    }
    whole
}

/// A change of the visible height counts too, because it can push the highlight out of view.
fn has_highlight_moved(ui: &Ui, listing: &ShownCode) -> bool {
    let id = Id::new("highlight");
    let highlights: Vec<bool> = listing.lines.iter().map(|line| line.is_highlighted).collect();
    let current = Id::new((highlights, ui.clip_rect().height() as usize));
    let previous = ui.data(|data| data.get_temp(id));
    ui.data_mut(|data| data.insert_temp(id, current));
    previous != Some(current)
}

/// Returns the line's rectangle.
fn show_line(ui: &mut Ui, line: &CodeLine, font: &FontId, width: f32, number_width: f32) -> Rect {
    let code = line.text.trim_start();
    // A space in the proportional font is too narrow to indent by, so the indent is calculated.
    let space_count = line.text.len() - code.len();
    let indent =
        (number_width + MARKER_WIDTH + INDENT_PER_SPACE * font.size * space_count as f32).min(width / 2.0);
    let color = if code.starts_with("//") && !line.is_highlighted { theme::GRAY } else { theme::INK };
    let galley = text::hanging(ui, code, font, color, width - indent);

    let padding = (font.size * LINE_PADDING).round();
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), galley.size().y + 2.0 * padding));
    fill(ui, rect, if line.is_highlighted { theme::PALE_HIGHLIGHT } else { Color32::WHITE });
    let end_of_number = rect.min + vec2(number_width, padding + font.size * 0.6);
    if let Some(number) = line.number {
        ui.painter().text(
            end_of_number,
            Align2::RIGHT_CENTER,
            number,
            FontId::monospace(NUMBER_SIZE),
            theme::GRAY,
        );
    }
    if line.is_highlighted {
        let marker = end_of_number + vec2(MARKER_WIDTH / 2.0, 0.0);
        icons::paint_triangle(ui.painter(), marker, Vec2::RIGHT, theme::INK);
    }
    ui.painter().galley(rect.min + vec2(indent + text::HANGING_INDENT, padding), galley);
    rect
}
