//! The maze editor's toolbar, and drawing with the mouse.

use nannou_egui::egui::{self, Event, PointerButton, Pos2, Response, RichText, Ui};

use super::widgets::show_buttons;
use crate::app::screen::EditBar;
use crate::app::{Action, Edit};
use crate::base::geometry::Point;
use crate::window::canvas::Canvas;
use crate::window::theme;

/// If the mouse moves further than this many points while its button is down, the click becomes a drag.
const DRAG_THRESHOLD: f32 = 6.0;

#[derive(Clone, Copy, Default)]
enum DragState {
    #[default]
    Idle,
    Pressed(Pos2),
    Dragging,
}

pub fn show_toolbar(ui: &mut Ui, bar: &EditBar, actions: &mut Vec<Action>) {
    ui.spacing_mut().item_spacing = egui::vec2(3.0, 3.0);
    ui.spacing_mut().button_padding.x = 5.0;
    ui.horizontal_wrapped(|ui| {
        show_buttons(ui, &bar.tools, actions);
        ui.add_space(8.0);
        for (command, is_enabled) in &bar.commands {
            let response = ui.add_enabled(*is_enabled, egui::Button::new(&command.label).wrap(false));
            if response.clicked() {
                actions.push(command.action.clone());
            }
        }
    });
    ui.add(egui::Label::new(RichText::new(&bar.hint).small().color(theme::GRAY)).truncate(true));
}

/// This looks at every single event, because on a slow computer a whole drag can fall between two frames.
pub fn handle_mouse(
    ui: &Ui,
    response: &Response,
    canvas: &Canvas,
    drag_pans: bool,
    actions: &mut Vec<Action>,
) {
    let mut state: DragState = ui.data(|data| data.get_temp(response.id)).unwrap_or_default();
    let can_begin = !drag_pans && (response.hovered() || response.is_pointer_button_down_on());
    for event in ui.input(|input| input.events.clone()) {
        match (event, state) {
            (Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }, _) => {
                state = if can_begin && response.rect.contains(pos) {
                    DragState::Pressed(pos)
                } else {
                    DragState::Idle
                }
            }
            (Event::PointerMoved(to), DragState::Pressed(from)) if from.distance(to) > DRAG_THRESHOLD => {
                push_edit(Edit::Drag, from, canvas, actions);
                push_edit(Edit::Drag, to, canvas, actions);
                state = DragState::Dragging;
            }
            (Event::PointerMoved(to), DragState::Dragging) => push_edit(Edit::Drag, to, canvas, actions),
            (Event::PointerButton { button: PointerButton::Primary, .. }, DragState::Pressed(at)) => {
                push_edit(Edit::Click, at, canvas, actions);
                state = DragState::Idle;
            }
            (Event::PointerButton { button: PointerButton::Primary, .. }, DragState::Dragging) => {
                actions.push(Edit::EndDrag.into());
                state = DragState::Idle;
            }
            _ => {}
        }
    }
    ui.data_mut(|data| data.insert_temp(response.id, state));
}

/// Adds an edit at the point of the scene that is under this position in the window.
fn push_edit(edit: fn(Point) -> Edit, position: Pos2, canvas: &Canvas, actions: &mut Vec<Action>) {
    if let Some(at) = canvas.point_at(position) {
        actions.push(edit(at).into());
    }
}
