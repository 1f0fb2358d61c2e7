//! The values of a student's `watch!`, in the side column. A list is a row of small boxes, which wraps and scrolls.

use std::sync::Arc;

use nannou_egui::egui::{Align2, Color32, Galley, Id, Rect, Stroke, Ui, Vec2, pos2, vec2};

use super::buttons::GAP;
use super::{Interaction, MARGIN, text};
use crate::app::Pointer;
use crate::app::screen::CodePanel;
use crate::maze::watch::{WatchedItem, WatchedValue};
use crate::window::theme;

const TITLE_HEIGHT: f32 = 28.0;
const ITEM_HEIGHT: f32 = 22.0;
const ITEM_GAP: f32 = 3.0;
const ITEM_PADDING: f32 = 5.0;
const ITEM_SIZE: f32 = 14.0;

/// How much of the column the values take from the code. It depends only on their kinds, so it never jumps.
pub fn share_of_height(values: &[WatchedValue]) -> f32 {
    let share: f32 = values.iter().map(|value| if value.is_collection { 0.24 } else { 0.07 }).sum();
    share.min(0.6)
}

/// Returns the value that the user points at.
pub fn show(ui: &mut Ui, room: Rect, panel: &CodePanel, user: &Interaction) -> Option<Pointer> {
    if panel.values.is_empty() {
        return None;
    }
    let mut ui = ui.child_ui(room, *ui.layout());
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.visuals_mut().clip_rect_margin = 0.0;
    // This leaves room for a scroll bar, so that the items wrap in the same places with and without one.
    let width = room.width() - MARGIN;
    if let Some(warning) = &panel.warning {
        text::show_paragraph(&mut ui, &format!("⚠ {warning}"), theme::SMALL_SIZE, theme::DARK_HIGHLIGHT);
    }
    let collections = panel.values.iter().filter(|value| value.is_collection).count();
    let height_for_items = ui.available_height() - TITLE_HEIGHT * panel.values.len() as f32;
    let rows_each =
        (height_for_items / collections.max(1) as f32 / (ITEM_HEIGHT + ITEM_GAP)).floor().max(1.0);

    let mut pointer = None;
    user.scroll_area().id_source("values").auto_shrink([false, false]).show(&mut ui, |ui| {
        for (index, value) in panel.values.iter().enumerate() {
            if show_title(ui, value, panel, width) {
                pointer = Some(Pointer::Value { value: index, item: None });
            }
            if value.is_collection {
                let height = rows_each * (ITEM_HEIGHT + ITEM_GAP);
                let area = user
                    .scroll_area()
                    .id_source(("items", index))
                    .max_height(height)
                    .min_scrolled_height(height);
                let shown =
                    area.auto_shrink([false, false]).show(ui, |ui| show_items(ui, value, panel, width));
                if let Some(item) = shown.inner {
                    pointer = Some(Pointer::Value { value: index, item: Some(item) });
                }
            }
        }
    });
    pointer
}

/// A value that is no collection stands beside its name. Returns whether the user points at this line.
fn show_title(ui: &mut Ui, value: &WatchedValue, panel: &CodePanel, width: f32) -> bool {
    let (_, rect) = ui.allocate_space(vec2(width, TITLE_HEIGHT));
    let name_width = text::bold_width(ui, &value.name, theme::TEXT_SIZE);
    let (name, rest) =
        rect.split_left_right_at_x(rect.left() + (name_width + 2.0 * GAP).min(0.6 * rect.width()));
    if name_width < name.width() {
        text::show_bold(ui, name.left_center(), &value.name, theme::TEXT_SIZE, theme::NAVY);
    } else {
        text::show_fitted_left(ui, name.shrink2(vec2(1.0, 0.0)), &value.name, theme::TEXT_SIZE, theme::NAVY);
    }
    match &value.items[..] {
        [item] if !value.is_collection => {
            let size = item_size(&item_text(ui, item, f32::INFINITY)).min(rest.size());
            let place = Align2::LEFT_CENTER.align_size_within_rect(size, rest);
            paint_box(ui, place, item, panel);
            text::show_cut_short(
                ui,
                place.shrink2(vec2(ITEM_PADDING - 1.0, 0.0)),
                &item.text,
                ITEM_SIZE,
                theme::INK,
            );
        }
        _ => text::show_fitted_left(ui, rest, &value.summary, theme::SMALL_SIZE, theme::GRAY),
    }
    ui.rect_contains_pointer(rect)
}

/// Returns the index of the item that the user points at.
fn show_items(ui: &mut Ui, value: &WatchedValue, panel: &CodePanel, width: f32) -> Option<usize> {
    let room = ui.available_rect_before_wrap();
    let mut next = room.min;
    let mut bottom = room.top();
    let mut pointed_at = None;
    let mut first_change = None;
    for (index, item) in value.items.iter().enumerate() {
        let words = item_text(ui, item, width);
        let size = item_size(&words);
        if next.x + size.x > room.left() + width + 1.0 {
            next = pos2(room.left(), bottom);
        }
        let rect = Rect::from_min_size(next, size);
        next.x = rect.right() + ITEM_GAP;
        bottom = bottom.max(rect.bottom() + ITEM_GAP);
        if ui.is_rect_visible(rect) {
            paint_box(ui, rect, item, panel);
            ui.painter().galley(rect.center() - words.size() / 2.0, words);
        }
        if ui.rect_contains_pointer(rect.expand(ITEM_GAP / 2.0)) {
            pointed_at = Some(index);
        }
        if item.is_changed || is_lit(item, panel) {
            first_change.get_or_insert((rect, &item.text));
        }
    }
    ui.allocate_space(vec2(width, bottom - room.top()));

    // The list scrolls only when the change is a new one, so that the user can scroll away from it.
    let change = first_change.map(|(_, text)| Id::new(text));
    let earlier_change = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id(), None), change));
    if let Some((rect, _)) = first_change
        && change != earlier_change
    {
        ui.scroll_to_rect(Rect::from_min_size(rect.min, rect.size() + vec2(0.0, ITEM_GAP)), None);
        ui.ctx().request_repaint();
    }
    pointed_at
}

/// An item that is wider than the column wraps inside its box.
fn item_text(ui: &Ui, item: &WatchedItem, width: f32) -> Arc<Galley> {
    text::wrapped(ui, &item.text, ITEM_SIZE, theme::INK, width - 2.0 * ITEM_PADDING)
}

fn item_size(words: &Galley) -> Vec2 {
    vec2(words.size().x + 2.0 * ITEM_PADDING, (words.size().y + ITEM_PADDING).max(ITEM_HEIGHT)).ceil()
}

/// Whether the user points at one of the item's cells in the maze.
fn is_lit(item: &WatchedItem, panel: &CodePanel) -> bool {
    panel.pointed_at.is_some_and(|cell| item.cells.contains(&cell))
}

/// A changed item has a thick border too, for readers who cannot see its color.
fn paint_box(ui: &Ui, rect: Rect, item: &WatchedItem, panel: &CodePanel) {
    let color = if item.is_changed { theme::HIGHLIGHT } else { Color32::WHITE };
    let border = if is_lit(item, panel) || ui.rect_contains_pointer(rect) {
        Stroke::new(2.0, theme::FOCUS)
    } else if item.is_changed {
        Stroke::new(2.0, theme::DARK_HIGHLIGHT)
    } else {
        theme::hairline()
    };
    ui.painter().rect(rect.shrink(1.0), 4.0, color, border);
}
