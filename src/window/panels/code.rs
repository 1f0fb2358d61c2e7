//! The panel on the right: the code with its current lines highlighted, and under it the algorithm's memory.

use nannou_egui::egui::text::LayoutJob;
use nannou_egui::egui::{
    self, Align, Align2, Color32, FontId, Layout, Rect, RichText, Sense, Stroke, Ui, pos2, vec2,
};

use super::widgets::{show_buttons, show_buttons_from_right};
use crate::app::Action;
use crate::app::screen::{CodePanel, ShownCode};
use crate::base::words::commas;
use crate::maze::Cell;
use crate::maze::explain::{CodeLine, FoldedRow, Language, Memory, MemoryRow};
use crate::picture::palette;
use crate::window::theme;

/// The text is as large as fits, between these two sizes.
const MIN_TEXT_SIZE: f32 = 12.0;
const MAX_TEXT_SIZE: f32 = 28.0;
/// The height of a line, as a multiple of the text size.
const LINE_SPACING: f32 = 1.22;
const TITLE_HEIGHT: f32 = 30.0;
const TITLE_SIZE: f32 = 20.0;
const SCROLL_BAR_WIDTH: f32 = 12.0;
/// The memory tries to show this many rows, which is enough for the whole stack of a small maze.
const WANTED_ROW_COUNT: f32 = 11.0;

/// Returns the cell of the memory's row that the user points at.
pub fn show(ui: &mut Ui, panel: &CodePanel, actions: &mut Vec<Action>) -> Option<Cell> {
    if !panel.mazes.is_empty() {
        ui.horizontal_wrapped(|ui| show_buttons(ui, &panel.mazes, actions));
    }
    if let Some(listing) = &panel.listing {
        let share_of_height = match listing.language {
            _ if panel.memories.is_empty() => 1.0,
            Language::Pseudocode => 0.56,
            Language::Rust => 0.78,
        };
        let height = ui.available_height() * share_of_height - TITLE_HEIGHT;
        show_listing_header(ui, listing, actions);
        show_listing(ui, listing, height);
    }
    let mut pointed_at = None;
    ui.columns(panel.memories.len().max(1), |columns| {
        for (column, memory) in columns.iter_mut().zip(&panel.memories) {
            if let Some(cell) = show_memory(column, panel, memory) {
                pointed_at = Some(cell);
            }
        }
    });
    pointed_at
}

/// The buttons come first, so that the title can take the room that is left.
fn show_listing_header(ui: &mut Ui, listing: &ShownCode, actions: &mut Vec<Action>) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            show_buttons_from_right(ui, &listing.switches, actions);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| show_title(ui, listing.title));
        });
    });
}

fn show_title(ui: &mut Ui, title: &str) {
    let font = font_that_fits(ui, title, TITLE_SIZE, ui.available_width());
    let text = RichText::new(title).font(font).color(theme::NAVY);
    ui.add(egui::Label::new(text).truncate(true));
}

fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.into(), font, theme::INK).size().x
}

fn font_that_fits(ui: &Ui, text: &str, max_size: f32, width: f32) -> FontId {
    let width_at_max_size = text_width(ui, text, FontId::proportional(max_size)).max(1.0);
    let size = (max_size * (width - 6.0) / width_at_max_size).floor();
    FontId::proportional(size.min(max_size).max(MIN_TEXT_SIZE))
}

fn show_listing(ui: &mut Ui, listing: &ShownCode, height: f32) {
    let width = ui.available_width() - SCROLL_BAR_WIDTH;
    let font = code_font(ui, listing, width, height);
    let line_width = widest_line(ui, &listing.lines, &font).max(width);
    let line_height = font.size * LINE_SPACING;
    let should_scroll = has_highlight_moved(ui, listing, height);

    egui::ScrollArea::both().max_height(height + 1.0).auto_shrink([false, true]).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let total_size = vec2(line_width + SCROLL_BAR_WIDTH, line_height * listing.lines.len() as f32);
        ui.painter().rect_filled(Rect::from_min_size(ui.cursor().min, total_size), 0.0, Color32::WHITE);
        for line in &listing.lines {
            let (rect, _) = ui.allocate_exact_size(vec2(line_width, line_height), Sense::hover());
            paint_line(ui, rect, line, &font);
            if line.is_highlighted && should_scroll {
                let five_lines = Rect::from_center_size(rect.left_center(), vec2(0.0, 5.0 * rect.height()));
                ui.scroll_to_rect(five_lines, None);
            }
        }
    });
}

/// The largest font in which all the code fits.
fn code_font(ui: &Ui, listing: &ShownCode, width: f32, height: f32) -> FontId {
    let size_for_height = (height / listing.lines.len() as f32 / LINE_SPACING).floor();
    let size = size_for_height.clamp(MIN_TEXT_SIZE, MAX_TEXT_SIZE);
    let mut font = match listing.language {
        Language::Rust => FontId::monospace(size),
        Language::Pseudocode => FontId::proportional(size),
    };
    while font.size > MIN_TEXT_SIZE && widest_line(ui, &listing.lines, &font) > width {
        font.size -= 1.0;
    }
    font
}

fn widest_line(ui: &Ui, lines: &[CodeLine], font: &FontId) -> f32 {
    let mut widest: f32 = 0.0;
    for line in lines {
        let width = indent(line, font) + text_width(ui, line.text.trim_start(), font.clone()) + 4.0;
        widest = widest.max(width);
    }
    widest
}

/// A space in the proportional font is too narrow to indent by, so the indent is calculated.
fn indent(line: &CodeLine, font: &FontId) -> f32 {
    let space_count = line.text.len() - line.text.trim_start().len();
    font.size * (0.7 + 0.55 * space_count as f32)
}

/// A change of height counts too. It happens while the window opens, and can push the highlight out of view.
fn has_highlight_moved(ui: &Ui, listing: &ShownCode, height: f32) -> bool {
    let id = egui::Id::new("highlight");
    let highlighted_line = listing.lines.iter().position(|line| line.is_highlighted);
    let current = (highlighted_line, height);
    let previous = ui.data(|data| data.get_temp(id));
    ui.data_mut(|data| data.insert_temp(id, current));
    previous != Some(current)
}

fn paint_line(ui: &Ui, rect: Rect, line: &CodeLine, font: &FontId) {
    let painter = ui.painter();
    if line.is_highlighted {
        painter.rect_filled(rect.expand2(vec2(SCROLL_BAR_WIDTH, 0.5)), 0.0, theme::HIGHLIGHT);
        painter.text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            "▸",
            FontId::proportional(font.size),
            theme::INK,
        );
    }
    let text = line.text.trim_start();
    let start = rect.left_center() + vec2(indent(line, font), 0.0);
    let color = if text.starts_with("//") && !line.is_highlighted { theme::GRAY } else { theme::INK };
    painter.text(start, Align2::LEFT_CENTER, text, font.clone(), color);
}

/// Returns the cell of the row that the user points at.
fn show_memory(ui: &mut Ui, panel: &CodePanel, memory: &Memory) -> Option<Cell> {
    show_title(ui, &memory.title);
    if let Some(reason) = panel.hidden {
        ui.label(RichText::new(reason).size(18.0).color(theme::GRAY));
        return None;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let height = ui.available_height();
    let comfortable_row_height = (height / WANTED_ROW_COUNT).clamp(22.0, 32.0);
    // In a very low panel, the rows shrink further so that three of them fit.
    let row_height = comfortable_row_height.min(height / 3.0).max(16.0).floor();

    let mut pointed_at = None;
    for line in memory.folded((height / row_height) as usize) {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), row_height), Sense::hover());
        match line {
            FoldedRow::Row(row, end_label) => {
                if pointed_at.is_none() && response.hovered() {
                    pointed_at = Some(row.cell);
                }
                paint_row(ui, rect, row, end_label, panel.pointed_at == Some(row.cell));
            }
            FoldedRow::Omitted(hidden_count) => {
                let start = rect.left_center() + vec2(row_height, 0.0);
                let text = format!("⋮  {} more", commas(hidden_count));
                let font = FontId::proportional((row_height * 0.7).floor());
                ui.painter().text(start, Align2::LEFT_CENTER, text, font, theme::GRAY);
            }
        }
    }
    pointed_at
}

/// From left to right, a row has a colored square, the cell's name, a detail, and maybe a label such as "top".
fn paint_row(ui: &Ui, rect: Rect, row: &MemoryRow, end_label: Option<&str>, is_highlighted: bool) {
    let painter = ui.painter_at(rect);
    let size = (rect.height() * 0.76).min(rect.width() / 12.0).floor();
    let font = FontId::proportional(size);
    let background = if is_highlighted { theme::HIGHLIGHT } else { Color32::WHITE };
    painter.rect_filled(rect.shrink2(vec2(0.0, 0.5)), 0.0, background);

    let square = Rect::from_min_size(rect.min, vec2(rect.height() * 0.8, rect.height())).shrink(4.0);
    painter.rect(square, 2.0, theme::color(palette::tint_color(row.tint)), Stroke::new(0.5, theme::GRAY));

    let name_start = pos2(square.right() + 5.0, rect.center().y);
    let name_rect = painter.text(name_start, Align2::LEFT_CENTER, &row.name, font.clone(), theme::INK);

    let detail_left = name_rect.right() + size * 0.5;
    let mut detail_right = rect.right();
    if let Some(label) = end_label {
        let label_end = rect.right_center() - vec2(4.0, 0.0);
        let label_rect = painter.text(label_end, Align2::RIGHT_CENTER, label, font, theme::NAVY);
        detail_right = label_rect.left();
    }

    let detail_width = detail_right - detail_left;
    let detail_font = font_that_fits(ui, &row.detail, size, detail_width);
    let mut job = LayoutJob::simple(row.detail.clone(), detail_font, theme::GRAY, detail_width - 4.0);
    job.wrap.max_rows = 1;
    job.wrap.break_anywhere = true;
    let detail = ui.fonts(|fonts| fonts.layout_job(job));
    painter.galley(pos2(detail_left, rect.center().y - detail.size().y / 2.0), detail);
}
