//! The menus of the two bars and the drop-down lists of the settings. One of them can be open at a time.

use nannou_egui::egui::{Color32, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::buttons::{self, Colors, GAP, Look, Row, take_left, take_right};
use super::{Interaction, MARGIN, icons, part, show_card, text};
use crate::app::screen::{Button, Input, Item, Menu};
use crate::app::{Action, FrontEndAction, Screen};
use crate::base::words::Word;
use crate::settings::Key;
use crate::window::theme;

const TRIANGLE_WIDTH: f32 = 13.0;
const PADDING: f32 = 8.0;
/// A longer row of buttons goes on in a second line.
const MAX_ROW_WIDTH: f32 = 360.0;
const DESCRIBED_HEIGHT: f32 = 50.0;
const CHOICE_HEIGHT: f32 = 28.0;

#[derive(Clone, Copy, PartialEq)]
pub enum MenuName {
    /// A menu of one of the bars has this label.
    InBar(&'static str),
    /// This setting has a drop-down list.
    List(Key),
}

#[derive(Clone, Copy, PartialEq)]
pub struct OpenMenu {
    name: MenuName,
    /// The button that has opened the menu.
    pub button: Rect,
    pub rect: Rect,
    pub stays_open: bool,
}

pub fn width_of_buttons(ui: &Ui, menus: &[Menu]) -> f32 {
    menus.iter().map(|menu| width_of_button(ui, menu) + GAP).sum::<f32>() - GAP
}

fn width_of_button(ui: &Ui, menu: &Menu) -> f32 {
    buttons::width_of_label(ui, menu.label) + TRIANGLE_WIDTH
}

pub fn show_buttons(ui: &Ui, mut room: Rect, menus: &[Menu], look: Look, user: &mut Interaction) {
    for menu in menus {
        let rect = take_left(&mut room, width_of_button(ui, menu));
        show_button(ui, rect, MenuName::InBar(menu.label), menu.label, look, user);
    }
}

/// Shows the button that opens a menu or a list.
pub fn show_button(ui: &Ui, rect: Rect, name: MenuName, label: &str, look: Look, user: &mut Interaction) {
    let target = match name {
        MenuName::InBar(label) => label.to_string(),
        MenuName::List(key) => format!("{} list", key.label()),
    };
    let response = user.control(ui, &target, rect, Sense::click());
    if let Some(target) = user.targets.last_mut() {
        target.opens_a_menu = true;
    }
    if response.clicked() {
        user.menu = Some(OpenMenu { name, button: rect, rect: Rect::NOTHING, stays_open: false });
    }
    let mut is_open = false;
    if let Some(open) = &mut user.menu
        && open.name == name
    {
        open.button = rect;
        is_open = true;
    }

    let is_lit = is_open || response.hovered();
    let mut colors = Colors::plain(look, is_lit);
    if look == Look::OnNavy {
        colors.fill = if is_lit { theme::LIGHT_NAVY } else { Color32::TRANSPARENT };
        colors.text = Color32::WHITE;
    }
    colors.paint(ui, rect, theme::ROUNDING);
    let mut room = rect.shrink2(vec2(ui.spacing().button_padding.x - 1.0, 0.0));
    let triangle = take_right(&mut room, TRIANGLE_WIDTH - GAP);
    let is_in_control_bar =
        matches!(name, MenuName::InBar(_)) && rect.top() > ui.ctx().screen_rect().center().y;
    let direction = if is_in_control_bar { Vec2::UP } else { Vec2::DOWN };
    icons::paint_triangle(ui.painter(), triangle.center(), direction, colors.text);
    text::show_fitted_left(ui, room, label, theme::TEXT_SIZE, colors.text);
}

pub fn show_open_one(ui: &mut Ui, screen: &Screen, user: &mut Interaction) {
    let Some(mut open) = user.menu.take() else { return };
    user.is_covered = false;
    let earlier_actions = user.actions.len();
    // A menu that the screen does not have any longer stays closed.
    match open.name {
        MenuName::InBar(label) => {
            let in_control_bar = screen.control_bar.iter().flat_map(|bar| &bar.menus);
            let mut menus = screen.toolbar.menus.iter().chain(in_control_bar);
            let Some(menu) = menus.find(|menu| menu.label == label) else { return };
            open.stays_open = menu.stays_open;
            open.rect = show_menu(ui, open.button, menu, user);
        }
        MenuName::List(key) => {
            let Some([usual, more]) = choices_of(screen, key) else { return };
            open.rect = show_list(ui, open.button, usual, more, user);
        }
    }
    let is_finished = match user.actions.get(earlier_actions) {
        Some(action) => {
            // The print dialog's menu has buttons that lead to a screen with another menu of the same name.
            let leaves_the_dialog = screen.control_bar.is_none() && matches!(action, Action::Control(_));
            !open.stays_open || leaves_the_dialog || *action == FrontEndAction::FullScreen.into()
        }
        None => false,
    };
    if !is_finished {
        user.menu = Some(open);
    }
}

fn choices_of(screen: &Screen, wanted: Key) -> Option<[&[Button]; 2]> {
    for item in &screen.settings.as_ref()?.items {
        if let Item::Field(key, Input::List { usual, more, .. }) = item
            && *key == wanted
        {
            return Some([usual, more]);
        }
    }
    None
}

/// Shows a card below or above a button, and returns its rectangle. `content` gets a rectangle of the given size,
/// which scrolls if the window is too low for it.
fn show_popup(
    ui: &Ui,
    button: Rect,
    size: Vec2,
    user: &mut Interaction,
    content: &dyn Fn(&Ui, Rect, &mut Interaction),
) -> Rect {
    let window = ui.max_rect().shrink(GAP);
    let room_below = window.bottom() - button.bottom() - GAP;
    let room_above = button.top() - window.top() - GAP;
    let wanted_height = size.y + 2.0 * PADDING;
    let opens_down = wanted_height <= room_below || room_below > room_above;
    let height = wanted_height.min(if opens_down { room_below } else { room_above });
    let scroll_bar = if height < wanted_height { MARGIN } else { 0.0 };
    let width = size.x + 2.0 * PADDING + scroll_bar;
    let top = if opens_down { button.bottom() + GAP } else { button.top() - GAP - height };
    // A menu of the control bar keeps to the right, where it covers the least of the picture.
    let is_in_control_bar = button.bottom() > window.bottom() - buttons::HEIGHT;
    let right = if is_in_control_bar { window.right() } else { button.right() };
    let left = (right - width).max(window.left());
    let card = Rect::from_min_size(pos2(left, top).round(), vec2(width, height));
    show_card(ui, "Menu", card, Color32::WHITE, user);

    let mut whole = part(ui, "menu", card);
    let mut inside = whole.child_ui(card.shrink(PADDING), *ui.layout());
    user.scroll_area().id_source(size.y as usize).show(&mut inside, |ui| {
        let (_, rect) = ui.allocate_space(size);
        content(ui, rect, user);
    });
    card
}

fn show_menu(ui: &mut Ui, button: Rect, menu: &Menu, user: &mut Interaction) -> Rect {
    if let [section] = &menu.sections[..]
        && section.buttons.iter().all(|button| button.description.is_some())
    {
        return show_described(ui, button, &section.buttons, user);
    }
    ui.spacing_mut().button_padding.x = PADDING;
    let mut rows = Vec::new();
    let mut title_width: f32 = 0.0;
    let mut size = vec2(0.0, -GAP);
    for section in &menu.sections {
        let row = Row::new(ui, &section.buttons, MAX_ROW_WIDTH);
        title_width =
            title_width.max(text::width(ui, &section.title, theme::SMALL_SIZE).ceil() + MARGIN + GAP);
        size = vec2(size.x.max(row.size.x), size.y + row.size.y + GAP);
        rows.push(row);
    }
    size.x += title_width;
    show_popup(ui, button, size, user, &|ui, rect, user| {
        let mut top_left = rect.min;
        for (section, row) in menu.sections.iter().zip(&rows) {
            let title = Rect::from_min_size(top_left + vec2(GAP, 0.0), vec2(title_width, buttons::HEIGHT));
            text::show_fitted_left(ui, title, &section.title, theme::SMALL_SIZE, theme::GRAY);
            row.show(ui, top_left + vec2(title_width, 0.0), Look::Bordered, user);
            top_left.y += row.size.y + GAP;
        }
    })
}

/// Each button is a line of a list, with its description under its label.
fn show_described(ui: &Ui, opener: Rect, entries: &[Button], user: &mut Interaction) -> Rect {
    let mut width: f32 = 0.0;
    for entry in entries {
        width = width.max(text::width(ui, entry.description.unwrap_or_default(), theme::SMALL_SIZE).ceil());
    }
    let size = vec2(width + 2.0 * MARGIN, DESCRIBED_HEIGHT * entries.len() as f32);
    show_popup(ui, opener, size, user, &|ui, rect, user| {
        for (index, entry) in entries.iter().enumerate() {
            let line = show_line(ui, rect, index, DESCRIBED_HEIGHT, entry, user);
            let (label, description) = line.shrink2(vec2(0.0, GAP)).split_top_bottom_at_fraction(0.52);
            let label_color = if entry.is_enabled { theme::NAVY } else { theme::DISABLED };
            let color = if entry.is_enabled { theme::GRAY } else { theme::DISABLED };
            text::show_bold(ui, label.left_center(), &entry.label, theme::TEXT_SIZE, label_color);
            let sentence = entry.description.unwrap_or_default();
            text::show_fitted_left(ui, description, sentence, theme::SMALL_SIZE, color);
        }
    })
}

/// A line is drawn between the usual choices and the others.
fn show_list(ui: &Ui, opener: Rect, usual: &[Button], more: &[Button], user: &mut Interaction) -> Rect {
    let mut width = opener.width() - 2.0 * PADDING;
    for choice in usual.iter().chain(more) {
        width = width.max(text::width(ui, &choice.label, theme::TEXT_SIZE).ceil() + 3.0 * MARGIN + GAP);
    }
    let size = vec2(width, CHOICE_HEIGHT * (usual.len() + more.len()) as f32);
    show_popup(ui, opener, size, user, &|ui, rect, user| {
        for (index, choice) in usual.iter().chain(more).enumerate() {
            let line = show_line(ui, rect, index, CHOICE_HEIGHT, choice, user);
            text::show_fitted_left(ui, line, &choice.label, theme::TEXT_SIZE, theme::INK);
            if choice.is_chosen() {
                icons::paint_check_mark(ui.painter(), line.right_center() - vec2(GAP, 0.0), theme::NAVY);
            }
            if index == usual.len() {
                ui.painter().hline(rect.x_range(), line.top(), theme::hairline());
            }
        }
    })
}

/// Makes one line of a list act as a button, and returns the room for its text.
fn show_line(
    ui: &Ui,
    list: Rect,
    index: usize,
    height: f32,
    button: &Button,
    user: &mut Interaction,
) -> Rect {
    let line = Rect::from_min_size(list.min + vec2(0.0, height * index as f32), vec2(list.width(), height));
    let response = buttons::interact(ui, line, button, user);
    if button.is_chosen() {
        ui.painter().rect_filled(line, theme::ROUNDING, theme::CHOSEN);
    } else if response.hovered() && button.is_enabled {
        ui.painter().rect_filled(line, theme::ROUNDING, theme::HOVER);
    }
    line.shrink2(vec2(PADDING, 0.0))
}
