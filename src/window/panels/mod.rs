//! Lays out the app's `Screen` with egui, in one file for each part of the window.
//!
//! egui has no button objects. Each frame paints a button again, and asks whether its rectangle was clicked. So each
//! function here shows its part of the screen, and adds what the user did to the actions of an [`Interaction`].
//!
//! The picture is in `picture.rs`, which hands it to `canvas.rs`.

mod build;
mod buttons;
mod center;
mod code;
mod control_bar;
mod dialogs;
mod icons;
mod interaction;
mod memory;
mod menu;
mod notes;
mod notice;
mod picture;
mod settings;
mod text;
mod toolbar;
mod values;

pub use interaction::Interaction;

use nannou_egui::egui::{Color32, Context, Id, LayerId, Rect, Stroke, Ui, vec2};

use super::canvas::Canvas;
use super::theme;
use crate::app::{Pointer, Screen};

/// The space between the edge of a bar, a column or a card and what is in it.
const MARGIN: f32 = 12.0;
/// The side column takes this part of the window's width, within the two limits.
const COLUMN_SHARE: f32 = 0.32;
const MIN_COLUMN_WIDTH: f32 = 290.0;
const MAX_COLUMN_WIDTH: f32 = 420.0;

/// Returns what the user points at. What is shown later lies over what is shown earlier.
pub fn show(
    context: &Context,
    screen: &Screen,
    canvas: &mut Canvas,
    user: &mut Interaction,
) -> Option<Pointer> {
    let window = context.screen_rect();
    let has_dialog = screen.link_dialog.is_some() || screen.keys_dialog.is_some();
    user.begin_layout(has_dialog);
    let mut ui = Ui::new(context.clone(), LayerId::background(), Id::new("window"), window, window);

    let (top, rest) = window.split_top_bottom_at_y(toolbar::HEIGHT);
    let bar_height = match &screen.control_bar {
        Some(bar) => control_bar::height(&mut part(&ui, "control bar", rest), bar),
        None => 0.0,
    };
    let (body, bottom) = rest.split_top_bottom_at_y(window.bottom() - bar_height);
    let has_column = screen.settings.is_some() || screen.code.is_some();
    let column_width = (window.width() * COLUMN_SHARE).clamp(MIN_COLUMN_WIDTH, MAX_COLUMN_WIDTH).round();
    let (middle, column) =
        body.split_left_right_at_x(if has_column { body.right() - column_width } else { body.right() });

    toolbar::show(&mut part(&ui, "toolbar", top), &screen.toolbar, user);
    let picture_rect = center::show(&mut part(&ui, "center", middle), screen, user);
    let mut pointer = picture::show(&mut part(&ui, "picture", picture_rect), screen, canvas, user);
    if has_column {
        ui.painter().vline(column.left() + 0.5, column.y_range(), theme::hairline());
        pointer = show_column(&mut part(&ui, "column", column), screen, user).or(pointer);
    }
    if let Some(bar) = &screen.control_bar {
        control_bar::show(&mut part(&ui, "control bar", bottom), bar, user);
    }

    if let Some(state) = &screen.build {
        build::show(&ui, state, picture_rect, user);
    }
    dialogs::show(&mut ui, screen, user);
    if let Some(bar) = &screen.notice {
        notice::show(&ui, bar, notice::place(screen, middle, column), user);
    }
    menu::show_open_one(&mut ui, screen, user);
    pointer
}

fn show_column(ui: &mut Ui, screen: &Screen, user: &mut Interaction) -> Option<Pointer> {
    let mut inside = ui.child_ui(ui.max_rect().shrink2(vec2(MARGIN, 10.0)), *ui.layout());
    if let Some(panel) = &screen.settings {
        settings::show(&mut inside, panel, user);
        return None;
    }
    code::show(&mut inside, screen.code.as_ref()?, user)
}

/// A part of the window. Nothing in it is painted outside its rectangle.
fn part(ui: &Ui, name: &str, rect: Rect) -> Ui {
    Ui::new(ui.ctx().clone(), ui.layer_id(), Id::new(name), rect, rect)
}

/// Fills whole pixels, so that no seam shows between two rectangles that touch.
fn fill(ui: &Ui, rect: Rect, color: Color32) {
    ui.painter().rect_filled(round_to_pixels(ui, rect), 0.0, color);
}

fn round_to_pixels(ui: &Ui, rect: Rect) -> Rect {
    let painter = ui.painter();
    Rect::from_min_max(painter.round_pos_to_pixels(rect.min), painter.round_pos_to_pixels(rect.max))
}

/// A card lies over the rest of the window, and no click gets through it.
fn show_card(ui: &Ui, name: &str, rect: Rect, color: Color32, user: &mut Interaction) {
    ui.painter().rect(rect, theme::CARD_ROUNDING, color, Stroke::new(1.5, theme::BORDER));
    user.cover(ui, name, rect);
}
