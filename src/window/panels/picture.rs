//! The picture, with its zoom buttons, and what the mouse or a finger does on it.

use nannou_egui::egui::{Color32, Event, PointerButton, Pos2, Rect, Response, Sense, Ui, Vec2, vec2};

use super::buttons::{Look, Row};
use super::{Interaction, MARGIN, fill, round_to_pixels, text};
use crate::app::{Action, Device, Pointer, Screen};
use crate::window::canvas::Canvas;
use crate::window::theme;

/// If the mouse moves further than this many points while its button is down, the click becomes a drag.
const DRAG_THRESHOLD: f32 = 6.0;
const TOOLTIP_SIZE: f32 = 16.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum DragState {
    #[default]
    Idle,
    Pressed(Pos2),
    Dragging,
}

/// Returns the point of the scene that the user points at.
pub fn show(ui: &mut Ui, screen: &Screen, canvas: &mut Canvas, user: &mut Interaction) -> Option<Pointer> {
    let rect = round_to_pixels(ui, ui.max_rect());
    ui.set_clip_rect(rect);
    let response = user.control(ui, "Picture", rect, Sense::click_and_drag());
    let wants_to_pan = ui.input(|input| {
        let has_other_button = input.pointer.secondary_down() || input.pointer.middle_down();
        input.modifiers.shift || has_other_button || input.multi_touch().is_some()
    });
    let drag_pans = !screen.takes_drags || wants_to_pan;
    if !user.is_covered {
        canvas.zoom_and_pan(ui, &response, drag_pans);
    }
    if screen.takes_drags {
        send_clicks_and_drags(ui, &response, canvas, wants_to_pan, user);
    } else if response.clicked() {
        user.actions.push(Action::Click);
    }

    // If the picture moved under a finger that traces a corridor, the turtle would run on by itself.
    if let Some(turtle) = screen.walking_turtle
        && user.drag == DragState::Idle
    {
        canvas.follow(turtle);
    }
    match &screen.scene {
        Some(scene) => canvas.show(ui, rect, scene),
        None => fill(ui, rect, Color32::WHITE),
    }
    if let Some(placeholder) = &screen.placeholder {
        text::show_fitted(ui, rect.shrink(4.0 * MARGIN), placeholder, theme::TITLE_SIZE, theme::GRAY);
    }
    if let Some(cell_name) = &screen.pointed_at
        && let Some(pointer) = response.hover_pos()
    {
        show_tooltip(ui, cell_name, pointer, rect);
    }
    let zoom = Row::new(ui, &screen.zoom, rect.width());
    zoom.show(ui, rect.max - zoom.size - Vec2::splat(MARGIN), Look::Bordered, user);

    let pointer = response.interact_pointer_pos().or(response.hover_pos())?;
    canvas.point_at(pointer).map(Pointer::Canvas)
}

/// Shows a text beside the pointer, but never outside the canvas.
fn show_tooltip(ui: &Ui, name: &str, pointer: Pos2, canvas: Rect) {
    let galley = text::wrapped(ui, name, TOOLTIP_SIZE, Color32::WHITE, f32::INFINITY);
    let beside_pointer = Rect::from_min_size(pointer + vec2(16.0, 18.0), galley.size());
    let room_to_edge = canvas.max - beside_pointer.max - vec2(6.0, 6.0);
    let rect = beside_pointer.translate(room_to_edge.min(Vec2::ZERO));
    ui.painter().rect_filled(rect.expand(3.0), 4.0, theme::INK);
    ui.painter().galley(rect.min, galley);
}

/// This looks at every single event, because on a slow computer a whole drag can fall between two frames.
fn send_clicks_and_drags(
    ui: &Ui,
    response: &Response,
    canvas: &Canvas,
    is_panning: bool,
    user: &mut Interaction,
) {
    // A click beside the open color picker only closes it.
    if is_panning || ui.memory(|memory| memory.any_popup_open()) {
        if user.drag == DragState::Dragging {
            user.actions.push(Action::EndDrag);
        }
        user.drag = DragState::Idle;
        return;
    }
    let can_begin = response.hovered() || response.is_pointer_button_down_on();
    for event in ui.input(|input| input.events.clone()) {
        match (event, user.drag) {
            (Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }, _) => {
                let is_on_picture = can_begin && response.rect.contains(pos);
                user.drag = if is_on_picture { DragState::Pressed(pos) } else { DragState::Idle };
            }
            (Event::PointerMoved(to), DragState::Pressed(from)) if from.distance(to) > DRAG_THRESHOLD => {
                user.actions.extend(canvas.point_at(from).map(Action::Drag));
                user.actions.extend(canvas.point_at(to).map(Action::Drag));
                user.drag = DragState::Dragging;
            }
            (Event::PointerMoved(to), DragState::Dragging) => {
                user.actions.extend(canvas.point_at(to).map(Action::Drag));
            }
            (Event::PointerButton { button: PointerButton::Primary, .. }, DragState::Pressed(at)) => {
                // The pointer may have moved on since, so the app is first told where the click was.
                let pointer = canvas.point_at(at).map(Pointer::Canvas);
                user.actions.extend([Action::SetDevice(Device { pointer, ..user.device }), Action::Click]);
                user.drag = DragState::Idle;
            }
            (Event::PointerButton { button: PointerButton::Primary, .. }, DragState::Dragging) => {
                user.actions.push(Action::EndDrag);
                user.drag = DragState::Idle;
            }
            _ => {}
        }
    }
}
