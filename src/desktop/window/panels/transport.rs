//! The timeline, and under it the buttons that move along it.

use nannou_egui::egui::{self, Align, Align2, Color32, FontId, Layout, Rect, Sense, Stroke, Ui, pos2};

use crate::base::words::commas;
use crate::desktop::window::desk::Desk;
use crate::desktop::window::keys::Order;
use crate::desktop::window::theme;
use crate::picture::palette;
use crate::playback::{Action, Motion, Phase};
use crate::turtle::Color;

const HANDLE: f32 = 7.0;

pub fn transport(ui: &mut Ui, desk: &mut Desk) {
    timeline(ui, desk);
    let (motion, has_maze) = (desk.maker.session.playhead.motion, desk.maker.session.lanes().is_some());
    let speed = desk.maker.session.playhead.speed;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let roomy = ui.available_width() > 1000.0;
        let mut buttons = vec![
            ("⏮", Action::Seek(0)),
            (if motion == Motion::Backward { "▮▮" } else { "◀" }, Action::PlayBackward),
            ("‹ Step", Action::StepBack),
            (if motion == Motion::Forward { " ▮▮ " } else { "  ▶  " }, Action::PlayOrPause),
            ("Step ›", Action::StepForward),
            ("⏭", Action::ToEnd),
            ("Restart", Action::Restart),
        ];
        if desk.maker.session.can_change_maze() {
            buttons.push((if roomy { "New seed" } else { "New" }, Action::NewSeed));
        }
        if has_maze {
            buttons.extend([("‹ Dead end", Action::PreviousDeadEnd), ("Dead end ›", Action::NextDeadEnd)]);
        }
        for (label, action) in buttons {
            if roomy && matches!(action, Action::Restart | Action::PreviousDeadEnd) {
                ui.add_space(16.0);
            }
            desk.button(ui, label, Order::Do(action), action == Action::PlayOrPause);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            desk.button(ui, "+", Order::Do(Action::Faster), false);
            desk.button(ui, "−", Order::Do(Action::Slower), false);
            let number = if speed < 10.0 { format!("{speed:.1}") } else { commas(speed.round() as usize) };
            ui.label(if roomy { format!("{number} steps a second ") } else { format!("{number}/s") });
        });
    });
}

fn timeline(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal(|ui| {
        let session = &desk.maker.session;
        let (position, length) = (session.playhead.position, session.playhead.length.max(1.0));
        let phases: Vec<(Phase, usize, usize)> = match session.lanes() {
            Some(lanes) => {
                Phase::ALL.map(|phase| (phase, lanes.start_of(phase), lanes.length_of(phase))).into()
            }
            None => Vec::new(),
        };
        let now =
            phases.iter().rfind(|&&(_, start, steps)| steps > 0 && (start == 0 || position > start as f64));
        for &(phase, ..) in phases.iter().filter(|(.., steps)| *steps > 0) {
            desk.button(
                ui,
                phase.name(),
                Order::Do(Action::JumpTo(phase)),
                now.is_some_and(|now| now.0 == phase),
            );
        }
        let (rect, response) =
            ui.allocate_exact_size(egui::vec2(ui.available_width(), 26.0), Sense::click_and_drag());
        let (track, painter) = (rect.shrink2(egui::vec2(HANDLE, 3.0)), ui.painter());
        let x_of = |step: f64| track.left() + track.width() * (step / length) as f32;
        painter.rect_filled(track, 0.0, theme::color(palette::FINISHED));
        for (phase, start, steps) in phases {
            let part =
                Rect::from_x_y_ranges(x_of(start as f64)..=x_of((start + steps) as f64), track.y_range());
            let color = [palette::SNAKE, palette::FRONTIER, palette::RED][phase as usize];
            painter.rect(
                part,
                0.0,
                theme::color(color.mixed(Color::WHITE, 0.55)),
                Stroke::new(1.0, theme::QUIET),
            );
            if part.width() > 56.0 {
                painter.text(
                    part.center(),
                    Align2::CENTER_CENTER,
                    phase.name().to_lowercase(),
                    FontId::proportional(13.0),
                    theme::INK,
                );
            }
        }
        let handle =
            Rect::from_center_size(pos2(x_of(position), rect.center().y), egui::vec2(HANDLE, rect.height()));
        painter.rect(handle, 2.0, theme::NAVY, Stroke::new(1.0, Color32::WHITE));
        if let Some(pointer) = response.interact_pointer_pos() {
            let step = f64::from((pointer.x - track.left()) / track.width()) * length;
            desk.maker.apply(Action::Seek(step.round() as usize));
        }
    });
}
