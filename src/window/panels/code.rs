//! The panel on the right: the code with its lit lines, and under it the memory.

use nannou_egui::egui::{self, Align, Align2, Color32, FontId, Layout, Rect, RichText, Sense, Ui, vec2};

use super::{Actions, buttons};
use crate::app::screen::{CodePanel, Listing};
use crate::base::words::commas;
use crate::maze::Cell;
use crate::maze::explain::{Language, Line, Memory, Row, Shown};
use crate::picture::palette;
use crate::window::theme;

/// The type is as large as fits, between these two.
const SMALLEST_SIZE: f32 = 12.0;
const LARGEST_SIZE: f32 = 28.0;
const LINE_HEIGHT: f32 = 1.22;
const TITLE_HEIGHT: f32 = 30.0;
/// A small maze's whole stack should show.
const ROWS: f32 = 11.0;

/// Gives the cell of the row that is pointed at.
pub fn show(ui: &mut Ui, panel: &CodePanel, actions: &mut Actions) -> Option<Cell> {
    if !panel.mazes.is_empty() {
        ui.horizontal_wrapped(|ui| buttons(ui, &panel.mazes, actions));
    }
    if let Some(listing) = &panel.listing {
        let share = match listing.language {
            _ if panel.memories.is_empty() => 1.0,
            Language::Pseudocode => 0.56,
            Language::Rust => 0.78,
        };
        let room = ui.available_height() * share - TITLE_HEIGHT;
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                buttons(ui, listing.switches.iter().rev(), actions);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| title(ui, listing.title));
            });
        });
        lines(ui, listing, room);
    }
    ui.columns(panel.memories.len().max(1), |columns| {
        columns.iter_mut().zip(&panel.memories).filter_map(|(ui, shown)| memory(ui, panel, shown)).last()
    })
}

fn title(ui: &mut Ui, text: &str) {
    ui.add(
        egui::Label::new(
            RichText::new(text).font(fitting(ui, text, 20.0, ui.available_width())).color(theme::NAVY),
        )
        .truncate(true),
    );
}

fn width_of(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.into(), font, theme::INK).size().x
}

fn fitting(ui: &Ui, text: &str, largest: f32, width: f32) -> FontId {
    let needed = width_of(ui, text, FontId::proportional(largest)).max(1.0);
    FontId::proportional((largest * (width - 6.0) / needed).floor().min(largest).max(SMALLEST_SIZE))
}

fn lines(ui: &mut Ui, Listing { language, lines, .. }: &Listing, room: f32) {
    let font = if *language == Language::Rust { FontId::monospace } else { FontId::proportional };
    // A space of the proportional font is too narrow to indent by.
    let indent = |line: &Line, size: f32| {
        size * (0.7 + 0.55 * (line.text.len() - line.text.trim_start().len()) as f32)
    };
    let widest = |ui: &Ui, size| {
        lines
            .iter()
            .map(|line| indent(line, size) + width_of(ui, line.text.trim_start(), font(size)) + 4.0)
            .fold(0.0, f32::max)
    };
    let mut size = (room / lines.len() as f32 / LINE_HEIGHT).floor().clamp(SMALLEST_SIZE, LARGEST_SIZE);
    while size > SMALLEST_SIZE && widest(ui, size) > ui.available_width() - 12.0 {
        size -= 1.0;
    }
    let line_size = vec2(widest(ui, size).max(ui.available_width() - 12.0), size * LINE_HEIGHT);
    // The room changes while a window opens, and may push the lit line out of it.
    let lit = (lines.iter().position(|line| line.is_lit), room);
    let has_moved =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(egui::Id::new("lit")), lit)) != lit;
    egui::ScrollArea::both().max_height(room + 1.0).auto_shrink([false, true]).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let paper =
            Rect::from_min_size(ui.cursor().min, vec2(line_size.x + 12.0, line_size.y * lines.len() as f32));
        ui.painter().rect_filled(paper, 0.0, Color32::WHITE);
        for line in lines {
            let (rect, _) = ui.allocate_exact_size(line_size, Sense::hover());
            if line.is_lit {
                ui.painter().rect_filled(rect.expand2(vec2(12.0, 0.5)), 0.0, theme::LIT);
                ui.painter().text(
                    rect.left_center(),
                    Align2::LEFT_CENTER,
                    "▸",
                    FontId::proportional(size),
                    theme::INK,
                );
            }
            let (text, start) = (line.text.trim_start(), rect.left_center() + vec2(indent(line, size), 0.0));
            let ink = if text.starts_with("//") && !line.is_lit { theme::QUIET } else { theme::INK };
            ui.painter().text(start, Align2::LEFT_CENTER, text, font(size), ink);
            if line.is_lit && has_moved {
                let with_its_neighbors = vec2(0.0, 5.0 * rect.height());
                ui.scroll_to_rect(Rect::from_center_size(rect.left_center(), with_its_neighbors), None);
            }
        }
    });
}

fn memory(ui: &mut Ui, panel: &CodePanel, memory: &Memory) -> Option<Cell> {
    title(ui, &memory.title);
    if let Some(hidden) = panel.hidden {
        ui.label(RichText::new(hidden).size(18.0).color(theme::QUIET));
        return None;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let (room, mut pointed_at) = (ui.available_height(), None);
    let height = (room / ROWS).clamp(22.0, 32.0).min(room / 3.0).max(16.0).floor();
    for shown in memory.folded((room / height) as usize) {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        match shown {
            Shown::Row(row, end) => {
                pointed_at = pointed_at.or(response.hovered().then_some(row.cell));
                paint_row(ui, rect, row, end, panel.pointed_at == Some(row.cell));
            }
            Shown::Fold(hidden) => {
                let (start, font) =
                    (rect.left_center() + vec2(height, 0.0), FontId::proportional((height * 0.7).floor()));
                ui.painter().text(
                    start,
                    Align2::LEFT_CENTER,
                    format!("⋮  {} more", commas(hidden)),
                    font,
                    theme::QUIET,
                );
            }
        }
    }
    pointed_at
}

fn paint_row(ui: &Ui, rect: Rect, row: &Row, end: Option<&str>, is_lit: bool) {
    let (painter, height) = (ui.painter_at(rect), rect.height());
    let size = (height * 0.76).min(rect.width() / 12.0).floor();
    painter.rect_filled(rect.shrink2(vec2(0.0, 0.5)), 0.0, if is_lit { theme::LIT } else { Color32::WHITE });
    let swatch = Rect::from_min_size(rect.min, vec2(height * 0.8, height)).shrink(4.0);
    painter.rect(swatch, 2.0, theme::color(palette::of_tint(row.tint)), egui::Stroke::new(0.5, theme::QUIET));
    let start = egui::pos2(swatch.right() + 5.0, rect.center().y);
    let left =
        painter.text(start, Align2::LEFT_CENTER, &row.name, FontId::proportional(size), theme::INK).right()
            + size * 0.5;
    let name_end = |end| {
        painter
            .text(
                rect.right_center() - vec2(4.0, 0.0),
                Align2::RIGHT_CENTER,
                end,
                FontId::proportional(size),
                theme::NAVY,
            )
            .left()
    };
    let right = end.map_or(rect.right(), name_end);
    let font = fitting(ui, &row.detail, size, right - left);
    let mut detail =
        egui::text::LayoutJob::simple(row.detail.clone(), font, theme::QUIET, right - left - 4.0);
    (detail.wrap.max_rows, detail.wrap.break_anywhere) = (1, true);
    let detail = ui.fonts(|fonts| fonts.layout_job(detail));
    painter.galley(egui::pos2(left, start.y - detail.size().y / 2.0), detail);
}
