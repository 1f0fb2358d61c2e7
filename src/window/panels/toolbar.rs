//! The bar at the top: the name, the seed, the menus and Settings.

use nannou_egui::egui::{Color32, Stroke, Ui, vec2};

use super::buttons::{self, Look, take_left, take_right};
use super::{Interaction, MARGIN, fill, icons, menu, text};
use crate::app::screen::Toolbar;
use crate::base::words::Word;
use crate::settings::Key;
use crate::window::theme;

pub const HEIGHT: f32 = 44.0;
const NAME: &str = "Turtle Maze";
const TURTLE_WIDTH: f32 = 28.0;
const SPACE_AFTER_NAME: f32 = 22.0;
/// The seed's box takes this part of the bar's width, up to the limit.
const SEED_SHARE: f32 = 0.12;
const MAX_SEED_WIDTH: f32 = 150.0;

pub fn show(ui: &mut Ui, toolbar: &Toolbar, user: &mut Interaction) {
    let bar = ui.max_rect();
    fill(ui, bar, Color32::WHITE);
    ui.painter().hline(bar.x_range(), bar.bottom() - 0.5, theme::hairline());
    let mut room = bar.shrink2(vec2(MARGIN, (HEIGHT - buttons::HEIGHT) / 2.0));

    icons::paint_turtle(ui.painter(), take_left(&mut room, TURTLE_WIDTH).center());
    let name = take_left(&mut room, text::bold_width(ui, NAME, theme::TITLE_SIZE) + SPACE_AFTER_NAME);
    text::show_bold(ui, name.left_center(), NAME, theme::TITLE_SIZE, theme::NAVY);
    if let Some(seed) = &toolbar.seed {
        let label = &Key::Seed.label();
        let rect = take_left(&mut room, text::bold_width(ui, label, theme::TEXT_SIZE) + 3.0);
        text::show_bold(ui, rect.left_center(), label, theme::TEXT_SIZE, theme::NAVY);
        let rect = take_left(&mut room, (bar.width() * SEED_SHARE).min(MAX_SEED_WIDTH).round());
        text::show_setting_box(ui, rect, Key::Seed, seed, user);
        ui.painter().rect_stroke(rect.shrink(1.0), theme::ROUNDING, Stroke::new(2.0, theme::NAVY));
    }
    if let Some(button) = &toolbar.new_maze {
        buttons::show(ui, take_left(&mut room, buttons::width(ui, button)), button, Look::Bordered, user);
    }

    let row = buttons::Row::new(ui, &toolbar.buttons, room.width());
    let row_rect = take_right(&mut room, row.size.x);
    let menus_rect = take_right(&mut room, menu::width_of_buttons(ui, &toolbar.menus));
    menu::show_buttons(ui, menus_rect, &toolbar.menus, Look::Flat, user);
    row.show(ui, row_rect.min, Look::Flat, user);
}
