//! What an algorithm remembers, such as its stack, as a list in the side column.

use nannou_egui::egui::{Align2, Color32, FontId, Rect, Stroke, Ui, pos2, vec2};

use super::buttons::GAP;
use super::{fill, text};
use crate::app::screen::CodePanel;
use crate::base::words::commas;
use crate::maze::Cell;
use crate::maze::explain::{FoldedRow, Memory, MemoryRow};
use crate::picture::palette;
use crate::window::theme;

const ROW_HEIGHT: f32 = 24.0;
const TEXT_SIZE: f32 = 15.0;
/// Two memories side by side have smaller text.
const SHARED_TEXT_SIZE: f32 = 13.0;
const SQUARE_SIZE: f32 = 13.0;

/// Returns the cell of the row that the user points at.
pub fn show(ui: &Ui, room: Rect, panel: &CodePanel, memory: &Memory) -> Option<Cell> {
    if let Some(reason) = panel.hidden {
        let galley = text::wrapped(ui, reason, TEXT_SIZE, theme::GRAY, room.width());
        ui.painter().galley(room.min + vec2(0.0, GAP), galley);
        return None;
    }
    let size = if panel.memories.len() > 1 { SHARED_TEXT_SIZE } else { TEXT_SIZE };
    // In a very low column, the rows move closer together so that three of them fit.
    let row_height = ROW_HEIGHT.min(room.height() / 3.0).max(size + 2.0).floor();

    let mut pointed_at = None;
    let mut rect = Rect::from_min_size(room.min, vec2(room.width(), row_height));
    for line in memory.folded((room.height() / row_height) as usize) {
        match line {
            FoldedRow::Row(row, end_label) => {
                if ui.rect_contains_pointer(rect) {
                    pointed_at = Some(row.cell);
                }
                let color =
                    if panel.pointed_at == Some(row.cell) { theme::HIGHLIGHT } else { Color32::WHITE };
                fill(ui, rect.shrink2(vec2(0.0, 0.5)).translate(vec2(0.0, 0.5)), color);
                paint_row(ui, rect, row, end_label, size);
            }
            FoldedRow::Omitted(count) => {
                let label = format!("⋮  {} more", commas(count));
                text::show_fitted_left(ui, rect.shrink2(vec2(3.0, 0.0)), &label, size, theme::GRAY);
            }
        }
        rect = rect.translate(vec2(0.0, row_height));
    }
    pointed_at
}

/// From left to right, a row has a colored square, the cell's name, a detail, and maybe a label such as "top".
fn paint_row(ui: &Ui, rect: Rect, row: &MemoryRow, end_label: Option<&str>, size: f32) {
    let painter = ui.painter_at(rect);
    let font = FontId::proportional(size);
    let square_center = rect.left_center() + vec2(SQUARE_SIZE / 2.0 + 4.0, 0.0);
    let square = Rect::from_center_size(square_center, vec2(SQUARE_SIZE, SQUARE_SIZE));
    painter.rect(square, 2.0, theme::color(palette::tint_color(row.tint)), Stroke::new(0.5, theme::GRAY));

    let name_start = pos2(square.right() + GAP, rect.center().y);
    let name_rect = painter.text(name_start, Align2::LEFT_CENTER, &row.name, font.clone(), theme::INK);

    let detail_left = name_rect.right() + size * 0.5;
    let mut detail_right = rect.right();
    if let Some(label) = end_label {
        let label_end = rect.right_center() - vec2(4.0, 0.0);
        detail_right = painter.text(label_end, Align2::RIGHT_CENTER, label, font, theme::NAVY).left() - GAP;
    }

    if detail_right - detail_left >= size {
        let room = Rect::from_x_y_ranges(detail_left..=detail_right, rect.y_range());
        text::show_cut_short(ui, room, &row.detail, size, theme::GRAY);
    }
}
