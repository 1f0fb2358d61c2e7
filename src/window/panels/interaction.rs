//! What the user does with the controls, and which clicks must not reach them.

use nannou_egui::egui::{Event, Pos2, RawInput, Rect, Response, ScrollArea, Sense, Stroke, Ui};

use super::menu::OpenMenu;
use super::picture::DragState;
use crate::app::{Action, Device};
use crate::window::theme;

/// A second press within this many seconds and pixels belongs to a double click.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
const DOUBLE_CLICK_PIXELS: f32 = 12.0;

/// The panels keep this from one frame to the next.
#[derive(Default)]
pub struct Interaction {
    /// What the user has done in the last layout.
    pub actions: Vec<Action>,
    /// What could be clicked in the last layout. A later target lies over an earlier one.
    pub targets: Vec<Target>,
    pub menu: Option<OpenMenu>,
    /// What the app was last told about the window.
    pub device: Device,
    /// The controls that are being laid out lie under a menu or a dialog, so they take no input.
    pub(super) is_covered: bool,
    pub(super) drag: DragState,
    last_press: Option<Press>,
    /// A press was left out, so its release has to be left out too.
    is_ignoring_click: bool,
}

#[derive(Debug)]
pub struct Target {
    pub name: String,
    pub rect: Rect,
    pub(super) opens_a_menu: bool,
}

struct Press {
    pixel: Pos2,
    target: Option<String>,
    /// This is the time of the next frame, because the frame that handles the press may take long.
    time: Option<f64>,
}

impl Interaction {
    pub(super) fn begin_layout(&mut self, has_dialog: bool) {
        self.targets.clear();
        if has_dialog {
            self.menu = None;
        }
        self.is_covered = has_dialog || self.menu.is_some();
    }

    /// Makes a rectangle a control, and returns what the user does with it.
    pub(super) fn control(&mut self, ui: &Ui, name: &str, rect: Rect, sense: Sense) -> Response {
        let namesakes = self.targets.iter().filter(|target| target.name == name).count();
        let id = ui.id().with((name, namesakes));
        self.add_target(ui, name, rect);
        let mut response = ui.interact(rect, id, if self.is_covered { Sense::hover() } else { sense });
        response.hovered &= !self.is_covered;
        show_focus(ui, &response, rect);
        response
    }

    /// Keeps the pointer from whatever was shown in this rectangle before.
    pub(super) fn cover(&mut self, ui: &Ui, name: &str, rect: Rect) {
        self.add_target(ui, name, rect);
        ui.interact(rect, ui.id().with(name), Sense { click: true, drag: true, focusable: false });
    }

    pub(super) fn add_target(&mut self, ui: &Ui, name: &str, rect: Rect) {
        self.targets.push(Target {
            name: name.into(),
            rect: rect.intersect(ui.clip_rect()),
            opens_a_menu: false,
        });
    }

    pub(super) fn was_last_pressed_in(&self, ui: &Ui, rect: Rect) -> bool {
        let scale = ui.ctx().pixels_per_point();
        self.last_press.as_ref().is_some_and(|press| rect.contains((press.pixel.to_vec2() / scale).to_pos2()))
    }

    pub(super) fn scroll_area(&self) -> ScrollArea {
        ScrollArea::vertical().min_scrolled_height(0.0).enable_scrolling(!self.is_covered)
    }

    /// Takes two kinds of click out of the input: one that closes a menu, and the second half of a double click
    /// if its first half has brought something else under the pointer.
    pub fn filter_clicks(&mut self, input: &mut RawInput) {
        let now = input.time.unwrap_or_default();
        let scale = input.pixels_per_point.unwrap_or(1.0);
        if let Some(press) = &mut self.last_press {
            press.time.get_or_insert(now);
        }
        input.events.retain(|event| {
            let Event::PointerButton { pos, pressed, .. } = *event else { return true };
            if pressed {
                self.is_ignoring_click = !self.accept_press(pos, scale, now);
            }
            !self.is_ignoring_click
        });
    }

    fn accept_press(&mut self, at: Pos2, scale: f32, now: f64) -> bool {
        let pixel = (at.to_vec2() * scale).to_pos2();
        let target = self.targets.iter().rfind(|target| target.rect.contains(at));
        let is_on_a_menu_button = target.is_some_and(|target| target.opens_a_menu);
        let mut target = target.map(|target| target.name.clone());
        // One click goes from a menu to another.
        if is_on_a_menu_button && self.menu.is_some_and(|menu| !menu.button.contains(at)) {
            self.menu = None;
        }
        let is_outside_menu = self.menu.is_some_and(|menu| !menu.rect.contains(at));
        if is_outside_menu {
            target = Some("Outside the menu".into());
        }
        if let Some(last) = &self.last_press
            && now - last.time.unwrap_or(now) < DOUBLE_CLICK_SECONDS
            && last.pixel.distance(pixel) < DOUBLE_CLICK_PIXELS
            && last.target != target
        {
            return false;
        }
        self.last_press = Some(Press { pixel, target, time: None });
        if is_outside_menu {
            self.menu = None;
        }
        !is_outside_menu
    }
}

/// Draws a ring around the control that has the keys, and scrolls to it when it gets them.
pub fn show_focus(ui: &Ui, response: &Response, rect: Rect) {
    if response.has_focus() {
        ui.painter().rect_stroke(rect.expand(1.5), theme::ROUNDING + 1.5, Stroke::new(2.0, theme::FOCUS));
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}
