//! Paints buttons, one at a time or in rows.

use nannou_egui::egui::{Color32, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, pos2, vec2};

use super::{Interaction, icons, text};
use crate::app::screen::{Button, ButtonStyle, Icon};
use crate::player::Tone;
use crate::window::theme;

pub const HEIGHT: f32 = 32.0;
pub const GAP: f32 = 5.0;
const LARGE_TEXT_SIZE: f32 = 19.0;

/// Where a button is decides how it looks.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Bordered,
    /// The button has a border, and large text.
    Large,
    Flat,
    OnNavy,
}

pub struct Colors {
    pub fill: Color32,
    pub border: Color32,
    pub text: Color32,
}

impl Colors {
    fn new(fill: Color32, border: Color32, text: Color32) -> Colors {
        Colors { fill, border, text }
    }

    /// The colors of a button that is neither chosen nor special.
    pub fn plain(look: Look, is_hovered: bool) -> Colors {
        let none = Color32::TRANSPARENT;
        let mut colors = match look {
            Look::Bordered | Look::Large => Colors::new(Color32::WHITE, theme::BORDER, theme::INK),
            Look::Flat => Colors::new(none, none, theme::INK),
            Look::OnNavy => Colors::new(Color32::WHITE, none, theme::NAVY),
        };
        if is_hovered {
            colors.fill = if look == Look::OnNavy { theme::CHOSEN } else { theme::HOVER };
        }
        colors
    }

    fn of(button: &Button, look: Look, is_hovered: bool) -> Colors {
        let none = Color32::TRANSPARENT;
        let answer = |tone| {
            let style = theme::tone_style(tone);
            Colors::new(style.background, style.text, style.text)
        };
        match button.style {
            ButtonStyle::RightAnswer => answer(Tone::Good),
            ButtonStyle::WrongAnswer => answer(Tone::Bad),
            _ if !button.is_enabled && look == Look::OnNavy => {
                Colors::new(theme::DISABLED_ON_NAVY, none, theme::NAVY)
            }
            _ if !button.is_enabled && look == Look::Flat => Colors::new(none, none, theme::DISABLED),
            _ if !button.is_enabled => Colors::new(none, theme::HAIRLINE, theme::DISABLED),
            _ if look == Look::OnNavy && (button.style == ButtonStyle::Primary || button.is_chosen()) => {
                Colors::new(theme::HIGHLIGHT, none, theme::NAVY)
            }
            ButtonStyle::Primary if is_hovered => Colors::new(theme::LIGHT_NAVY, none, Color32::WHITE),
            ButtonStyle::Primary => Colors::new(theme::NAVY, none, Color32::WHITE),
            ButtonStyle::Plain if button.is_chosen() && look == Look::Flat => {
                Colors::new(theme::CHOSEN, none, theme::NAVY)
            }
            ButtonStyle::Plain if button.is_chosen() => Colors::new(theme::CHOSEN, theme::NAVY, theme::NAVY),
            ButtonStyle::Plain => Colors::plain(look, is_hovered),
        }
    }

    pub fn paint(&self, ui: &Ui, rect: Rect, rounding: f32) {
        ui.painter().rect(rect.shrink(0.5), rounding, self.fill, Stroke::new(1.0, self.border));
    }
}

pub fn width(ui: &Ui, button: &Button) -> f32 {
    match button.icon {
        Some(_) => HEIGHT,
        None => width_of_label(ui, &button.label),
    }
}

pub fn width_of_label(ui: &Ui, label: &str) -> f32 {
    (text::width(ui, label, theme::TEXT_SIZE) + 2.0 * ui.spacing().button_padding.x).ceil().max(HEIGHT)
}

pub fn show(ui: &Ui, rect: Rect, button: &Button, look: Look, user: &mut Interaction) {
    let response = interact(ui, rect, button, user);
    let colors = Colors::of(button, look, response.hovered());
    let is_round = matches!(button.icon, Some(Icon::Play | Icon::Pause));
    colors.paint(ui, rect, if is_round { rect.height() / 2.0 } else { theme::ROUNDING });
    // Yellow and white are close in lightness, so a chosen tool is also underlined.
    if look == Look::OnNavy && button.is_chosen() {
        underline(ui, rect.shrink2(vec2(4.0, 1.0)), theme::DARK_HIGHLIGHT);
    }
    if let Some(icon) = button.icon {
        icons::paint(ui.painter(), icon, rect.center(), colors.text);
    } else {
        let size = if look == Look::Large { LARGE_TEXT_SIZE } else { theme::TEXT_SIZE };
        text::show_fitted(ui, rect.shrink2(vec2(3.0, 1.0)), &button.label, size, colors.text);
    }
}

pub fn underline(ui: &Ui, rect: Rect, color: Color32) {
    ui.painter().hline(rect.x_range(), rect.bottom() - 1.5, Stroke::new(3.0, color));
}

/// Makes a rectangle act as this button, and paints nothing.
pub fn interact(ui: &Ui, rect: Rect, button: &Button, user: &mut Interaction) -> Response {
    // Play and Pause are one button, which keeps the focus when its label changes.
    let name = if button.icon == Some(Icon::Pause) { "Play" } else { &button.label };
    let sense = if button.is_enabled { Sense::click() } else { Sense::hover() };
    let response = user.control(ui, name, rect, sense);
    if response.clicked() {
        user.actions.push(button.action.clone());
    }
    // Whoever has just pressed a button knows what it does, and its tooltip would only cover something.
    match button.tip() {
        Some(tooltip) if response.hovered() && !user.was_last_pressed_in(ui, rect) => {
            response.on_hover_text(tooltip)
        }
        _ => response,
    }
}

/// Buttons from left to right. Those that do not fit go on a new line.
pub struct Row<'a> {
    /// The rectangles are counted from the row's top left corner.
    placed: Vec<(&'a Button, Rect)>,
    pub size: Vec2,
}

impl<'a> Row<'a> {
    pub fn new(ui: &Ui, buttons: &'a [Button], max_width: f32) -> Row<'a> {
        let mut row = Row { placed: Vec::new(), size: Vec2::ZERO };
        row.add(ui, buttons, 0.0, max_width);
        row
    }

    /// Adds more buttons, with this much extra space before them.
    pub fn add(&mut self, ui: &Ui, buttons: &'a [Button], space: f32, max_width: f32) {
        let mut at = match self.placed.last() {
            Some((_, last)) => last.right_top() + vec2(GAP + space, 0.0),
            None => Pos2::ZERO,
        };
        for button in buttons {
            let width = width(ui, button).min(max_width);
            if at.x + width > max_width {
                at = pos2(0.0, at.y + HEIGHT + GAP);
            }
            let rect = Rect::from_min_size(at, vec2(width, HEIGHT));
            self.placed.push((button, rect));
            self.size = self.size.max(rect.max.to_vec2());
            at.x += width + GAP;
        }
    }

    pub fn show(&self, ui: &Ui, top_left: Pos2, look: Look, user: &mut Interaction) {
        for (button, rect) in &self.placed {
            show(ui, rect.translate(top_left.round().to_vec2()), button, look, user);
        }
    }
}

/// Shows a row under whatever `ui` has shown so far.
pub fn show_row(ui: &mut Ui, buttons: &[Button], user: &mut Interaction) {
    let row = Row::new(ui, buttons, ui.available_width());
    let (_, rect) = ui.allocate_space(row.size);
    row.show(ui, rect.min, Look::Bordered, user);
}

/// Shows buttons of one size that fill a rectangle.
pub fn show_equal(ui: &Ui, rect: Rect, buttons: &[Button], look: Look, user: &mut Interaction) {
    let step = ((rect.width() + GAP) / buttons.len() as f32).floor();
    for (index, button) in buttons.iter().enumerate() {
        let top_left = rect.min.round() + vec2(step * index as f32, 0.0);
        show(ui, Rect::from_min_size(top_left, vec2(step - GAP, rect.height())), button, look, user);
    }
}

/// Shows choices as the parts of one bar. They share the width that their labels leave over.
pub fn show_joined(ui: &Ui, rect: Rect, choices: &[Button], user: &mut Interaction) {
    Colors::plain(Look::Bordered, false).paint(ui, rect, theme::ROUNDING);
    let extra_width = (rect.width() - joined_width(ui, choices)) / choices.len() as f32;
    let mut left = rect.left();
    for (index, choice) in choices.iter().enumerate() {
        let right = left + joined_width(ui, &choices[index..=index]) + extra_width;
        let piece = Rect::from_x_y_ranges(left.round()..=right.round(), rect.y_range());
        if index > 0 && !choice.is_chosen() && !choices[index - 1].is_chosen() {
            ui.painter().vline(piece.left() + 0.5, piece.shrink(1.0).y_range(), theme::hairline());
        }
        if choice.is_chosen() {
            show(ui, piece, choice, Look::Bordered, user);
        } else {
            show(ui, piece.shrink(1.0), choice, Look::Flat, user);
        }
        left = right;
    }
}

/// The least width that `show_joined` needs.
pub fn joined_width(ui: &Ui, choices: &[Button]) -> f32 {
    choices.iter().map(|choice| text::width(ui, &choice.label, theme::TEXT_SIZE) + 2.0 * GAP).sum()
}

/// Cuts a piece and a gap off the left of a bar's room, and returns the piece.
pub fn take_left(room: &mut Rect, width: f32) -> Rect {
    let (piece, _) = room.split_left_right_at_x(room.left() + width);
    room.min.x += width + GAP;
    piece
}

/// Cuts a piece and a gap off the right of a bar's room, and returns the piece.
pub fn take_right(room: &mut Rect, width: f32) -> Rect {
    let (_, piece) = room.split_left_right_at_x(room.right() - width);
    room.max.x -= width + GAP;
    piece
}
