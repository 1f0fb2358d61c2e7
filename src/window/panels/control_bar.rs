//! The bar at the bottom, with the buttons, the timeline and the menus. In a mode it is navy.

use std::ops::RangeInclusive;

use nannou_egui::egui::{Color32, Rect, Rounding, Sense, Stroke, Ui, lerp, pos2, vec2};

use super::buttons::{self, Look, Row, take_left, take_right};
use super::{Interaction, MARGIN, fill, menu, text};
use crate::app::screen::{ControlBar, TimelineSlider};
use crate::player::Control;
use crate::window::theme;

/// The space above and below the buttons.
const PADDING: f32 = 8.0;
/// The space around a button's label and between groups is least in the narrow bar, and most in the roomy one.
const NARROW_WIDTH: f32 = 820.0;
const ROOMY_WIDTH: f32 = 1060.0;
const BUTTON_PADDING: RangeInclusive<f32> = 4.0..=11.0;
const SPACE_BETWEEN_GROUPS: RangeInclusive<f32> = 2.0..=10.0;
/// The status takes this part of the bar's width, whatever it says.
const STATUS_SHARE: f32 = 0.16;
const STATUS_SIZE: f32 = 14.0;
const TRACK_HEIGHT: f32 = 22.0;
const HANDLE_WIDTH: f32 = 6.0;

/// Where the bar's parts go on its first line.
struct Places<'a> {
    mode: Rect,
    row: Row<'a>,
    /// The buttons are at the left of this rectangle, and the timeline and the status take the rest.
    middle: Rect,
    menus: Rect,
    done: Rect,
}

impl Places<'_> {
    fn new<'a>(ui: &mut Ui, bar: &'a ControlBar) -> Places<'a> {
        let roominess =
            ((ui.max_rect().width() - NARROW_WIDTH) / (ROOMY_WIDTH - NARROW_WIDTH)).clamp(0.0, 1.0);
        ui.spacing_mut().button_padding.x = lerp(BUTTON_PADDING, roominess).floor();
        let mut room = ui.max_rect().shrink2(vec2(MARGIN, PADDING));
        room.set_height(buttons::HEIGHT);
        let space = lerp(SPACE_BETWEEN_GROUPS, roominess).floor();

        let mode_width = bar.mode.map_or(0.0, |name| text::bold_width(ui, name, theme::TITLE_SIZE) + space);
        let mode = take_left(&mut room, mode_width);
        let done = take_right(&mut room, bar.done.as_ref().map_or(0.0, |done| buttons::width(ui, done)));
        let menus = take_right(&mut room, menu::width_of_buttons(ui, &bar.menus));
        let mut row = Row::new(ui, &[], room.width());
        for group in &bar.groups {
            row.add(ui, group, space, room.width());
        }
        Places { mode, row, middle: room, menus, done }
    }
}

/// The bar has a second line only if large type leaves no room for all the buttons on one.
pub fn height(ui: &mut Ui, bar: &ControlBar) -> f32 {
    Places::new(ui, bar).row.size.y + 2.0 * PADDING
}

pub fn show(ui: &mut Ui, bar: &ControlBar, user: &mut Interaction) {
    let places = Places::new(ui, bar);
    let whole = ui.max_rect();
    let look = if bar.mode.is_some() { Look::OnNavy } else { Look::Flat };
    if let Some(name) = bar.mode {
        fill(ui, whole, theme::NAVY);
        text::show_bold(ui, places.mode.left_center(), name, theme::TITLE_SIZE, Color32::WHITE);
    } else {
        ui.painter().hline(whole.x_range(), whole.top() + 0.5, theme::hairline());
    }

    let mut room = places.middle;
    places.row.show(ui, take_left(&mut room, places.row.size.x).min, look, user);
    if !bar.status.is_empty() {
        let rect = take_right(&mut room, (whole.width() * STATUS_SHARE).round());
        let color = if bar.mode.is_some() { Color32::WHITE } else { theme::INK };
        text::show_fitted(ui, rect.expand2(vec2(0.0, 2.0)), &bar.status, STATUS_SIZE, color);
    }
    if let Some(timeline) = &bar.timeline {
        show_timeline(ui, room, timeline, user);
    }
    menu::show_buttons(ui, places.menus, &bar.menus, look, user);
    if let Some(done) = &bar.done {
        buttons::show(ui, places.done, done, look, user);
    }
}

fn show_timeline(ui: &Ui, rect: Rect, timeline: &TimelineSlider, user: &mut Interaction) {
    let response = user.control(ui, "Timeline", rect, Sense::click_and_drag());
    let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * HANDLE_WIDTH, TRACK_HEIGHT));
    let length = timeline.length as f64;
    let x_of = |step: f64| (track.left() + track.width() * (step / length.max(1.0)) as f32).round();

    if timeline.parts.is_empty() {
        ui.painter().rect_filled(track, theme::ROUNDING, theme::CHOSEN);
    }
    for part in &timeline.parts {
        let x_range = x_of(part.steps.start as f64)..=x_of(part.steps.end as f64);
        let part_rect = Rect::from_x_y_ranges(x_range, track.y_range());
        let left = if part.steps.start == 0 { theme::ROUNDING } else { 0.0 };
        let right = if part.steps.end == timeline.length { theme::ROUNDING } else { 0.0 };
        let rounding = Rounding { nw: left, sw: left, ne: right, se: right };
        ui.painter().rect_filled(part_rect, rounding, theme::color(part.color));
        if text::width(ui, part.name, theme::SMALL_SIZE) + 4.0 < part_rect.width() {
            text::show_fitted(ui, part_rect, part.name, theme::SMALL_SIZE, theme::INK);
        }
    }
    let handle_center = pos2(x_of(timeline.position), rect.center().y);
    let handle = Rect::from_center_size(handle_center, vec2(HANDLE_WIDTH, rect.height() - 2.0));
    ui.painter().rect(handle, HANDLE_WIDTH / 2.0, theme::NAVY, Stroke::new(1.5, Color32::WHITE));

    if let Some(pointer) = response.interact_pointer_pos() {
        let fraction = f64::from((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0);
        let step = (fraction * length).round();
        if step != timeline.position {
            user.actions.push(Control::Seek(step as usize).into());
        }
    }
}
