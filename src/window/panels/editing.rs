//! Edit: its bar of tools, and the mouse as a pencil.

use nannou_egui::egui::{self, Event, PointerButton, Pos2, Response, RichText, Ui};

use super::{Actions, buttons};
use crate::app::screen::EditBar;
use crate::app::{Action, Edit};
use crate::window::canvas::Canvas;
use crate::window::theme;

/// In points. A press that moves less is a click.
const CLICK_REACH: f32 = 6.0;

#[derive(Clone, Copy, Default)]
enum Hand {
    #[default]
    Up,
    Pressed(Pos2),
    Drawing,
}

pub fn bar(ui: &mut Ui, EditBar { tools, commands, hint }: &EditBar, actions: &mut Actions) {
    ui.spacing_mut().item_spacing = egui::vec2(3.0, 3.0);
    ui.spacing_mut().button_padding.x = 5.0;
    ui.horizontal_wrapped(|ui| {
        buttons(ui, tools, actions);
        ui.add_space(8.0);
        for (command, is_usable) in commands {
            let response = ui.add_enabled(*is_usable, egui::Button::new(&command.label).wrap(false));
            actions.extend(response.clicked().then(|| command.action.clone()));
        }
    });
    ui.add(egui::Label::new(RichText::new(hint).small().color(theme::QUIET)).truncate(true));
}

/// It goes by each event, since on a slow computer a whole stroke can fall between two frames.
pub fn draw(ui: &Ui, response: &Response, canvas: &Canvas, pans: bool, actions: &mut Actions) {
    let mut hand: Hand = ui.data(|data| data.get_temp(response.id)).unwrap_or_default();
    let can_begin = !pans && (response.hovered() || response.is_pointer_button_down_on());
    let drag = |to: Pos2| canvas.point_at(to).map(|at| Action::from(Edit::Drag(at)));
    for event in ui.input(|input| input.events.clone()) {
        match (event, hand) {
            (Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }, _) => {
                hand = if can_begin && response.rect.contains(pos) { Hand::Pressed(pos) } else { Hand::Up }
            }
            (Event::PointerMoved(to), Hand::Pressed(from)) if from.distance(to) > CLICK_REACH => {
                actions.extend([from, to].into_iter().filter_map(drag));
                hand = Hand::Drawing;
            }
            (Event::PointerMoved(to), Hand::Drawing) => actions.extend(drag(to)),
            (Event::PointerButton { button: PointerButton::Primary, .. }, Hand::Pressed(at)) => {
                actions.extend(canvas.point_at(at).map(|at| Edit::Click(at).into()));
                hand = Hand::Up;
            }
            (Event::PointerButton { button: PointerButton::Primary, .. }, Hand::Drawing) => {
                actions.push(Edit::Lift.into());
                hand = Hand::Up;
            }
            _ => {}
        }
    }
    ui.data_mut(|data| data.insert_temp(response.id, hand));
}
