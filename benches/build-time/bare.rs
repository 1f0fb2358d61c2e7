//! The least that a nannou and egui program can be. `run.sh` builds it beside seed42.

use nannou::prelude::*;
use nannou_egui::{Egui, egui};

const SEED: u64 = 42;

fn main() {
    nannou::app(model).update(update).run();
}

fn model(app: &App) -> Egui {
    let window = app.new_window().view(view).build().unwrap();
    Egui::from_window(&app.window(window).unwrap())
}

fn update(_: &App, gui: &mut Egui, _: Update) {
    egui::Window::new("Seed").show(&gui.begin_frame(), |ui| ui.label(SEED.to_string()));
}

fn view(app: &App, gui: &Egui, frame: Frame) {
    let draw = app.draw();
    draw.background().color(WHITE);
    draw.to_frame(app, &frame).unwrap();
    gui.draw_to_frame(&frame).unwrap();
}
