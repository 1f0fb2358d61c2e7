//! The nannou sketch: a model, an update and a view. What is shown is decided in `app`.

mod adapter;
mod alarm;
mod canvas;
mod desk;
mod frame_log;
mod graphics;
mod input;
mod panels;
mod placing;
mod surface;
mod system;
#[cfg(test)]
mod tests;
mod theme;
mod trouble;

use std::cell::{Ref, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::time::Instant;

use nannou::prelude::{LoopMode, RawFrame, Update};
use nannou::window::Window;
use nannou::winit::dpi::PhysicalPosition;
use nannou::winit::event::WindowEvent;
use nannou::winit::window::WindowBuilder;
use nannou_egui::egui::{self, Pos2};

use crate::app::{App, Gesture};
use crate::runner::RunningSketch;
use alarm::Alarm;
use desk::Desk;
use frame_log::FrameLog;
use input::Input;
use surface::Surface;
use trouble::Trouble;

/// After a stall, such as a dragged window, the animation goes on from where it was.
const LONGEST_FRAME_SECONDS: f64 = 0.5;

struct Model {
    title: String,
    place: WindowBuilder,
    /// It outlives a window that fails.
    desk: Rc<RefCell<Desk>>,
    input: Input,
    surface: Surface,
    alarm: Alarm,
    log: Option<FrameLog>,
    /// When the last frame was made, if anything was moving then.
    moving_since: Option<Instant>,
    /// In pixels, while a text box has the focus.
    text_cursor: Option<Pos2>,
}

/// Shows the app until the user closes the window, which ends the program.
///
/// It returns only if no window works: with the app, and with the cause and the cure.
pub fn open(app: App, title: &str, sketch: Option<Rc<RunningSketch>>) -> (App, String) {
    let desk = Rc::new(RefCell::new(Desk::new(app)));
    desk.borrow_mut().sketch = sketch;
    let trouble = run(title.into(), desk.clone());
    let desk = Rc::into_inner(desk).expect("the model is gone").into_inner();
    (desk.app, trouble.cause_and_cure())
}

fn run(title: String, desk: Rc<RefCell<Desk>>) -> Trouble {
    if trouble::is_without_display() {
        return Trouble::NoDisplay;
    }
    trouble::hush_panics();
    trouble::a_panic_means(Some(Trouble::NoAdapter));
    let Some(system) = graphics::that_works() else { return Trouble::NoAdapter };
    trouble::a_panic_means(Some(Trouble::NoDisplay));
    let sketch = nannou::app::Builder::new_async(move |app| Box::new(model(app, title, desk)));
    let sketch = sketch.backends(system).update(update).exit(exit);
    let panic =
        panic::catch_unwind(AssertUnwindSafe(|| sketch.run())).expect_err("nannou's loop never returns");
    trouble::of_the_last_panic().unwrap_or_else(|| panic::resume_unwind(panic))
}

async fn model(app: &nannou::App, title: String, desk: Rc<RefCell<Desk>>) -> Model {
    app.set_exit_on_escape(false);
    app.set_fullscreen_on_shortcut(false);
    app.set_loop_mode(LoopMode::Wait);
    trouble::a_panic_means(Some(Trouble::NoAdapter));
    let place = placing::on(app.primary_monitor().or_else(|| app.available_monitors().pop()));
    let surface = Surface::new(&*build_window(app, &title, &place).await);
    trouble::a_panic_means(None);
    let (input, alarm, log) = (Input::new(), Alarm::new(app.create_proxy()), FrameLog::if_asked_for());
    Model { title, place, desk, input, surface, alarm, log, moving_since: None, text_cursor: None }
}

async fn build_window<'a>(app: &'a nannou::App, title: &str, place: &WindowBuilder) -> Ref<'a, Window> {
    let window = app.new_window().window(place.clone()).title(title);
    let window = window.device_descriptor(surface::modest_device()).raw_event(event).raw_view(view);
    let id = window.build_async().await.unwrap_or_else(|error| panic!("{error}"));
    app.window(id).expect("the window was just built")
}

fn event(app: &nannou::App, model: &mut Model, event: &WindowEvent) {
    let desk = &mut *model.desk.borrow_mut();
    model.alarm.ring_now();
    model.log.iter_mut().for_each(|log| log.hear(event));
    model.input.take_in(event, desk);
    // nannou has closed the window by now, and cannot be told not to. So the question comes in a new one.
    if *event == WindowEvent::CloseRequested && desk.app.has_unsaved_edits() {
        pollster::block_on(build_window(app, &model.title, &model.place));
        (model.input, model.text_cursor) = (Input::new(), None);
        desk.update(Gesture::Quit.into());
    }
}

fn update(app: &nannou::App, model: &mut Model, update: Update) {
    let Some(window) = app.window_ids().first().and_then(|&id| app.window(id)) else { return };
    model.alarm.wait();
    let (desk, now) = (&mut *model.desk.borrow_mut(), Instant::now());
    let passed = model.moving_since.map_or(0.0, |since| (now - since).as_secs_f64());
    desk.tick(passed.min(LONGEST_FRAME_SECONDS));

    let surface = window.surface_configuration();
    let pixels = egui::vec2(surface.width as f32, surface.height as f32);
    let input = model.input.for_frame(desk, pixels, window.scale_factor(), update.since_start);
    let output = desk.lay_out(input, window.is_fullscreen());
    model.moving_since = desk.app.player.is_moving().then_some(now);
    model.alarm.ring_after(output.repaint_after);
    if std::mem::take(&mut desk.toggles_full_screen) {
        window.set_fullscreen(!window.is_fullscreen());
    }
    let text_cursor = output.platform_output.text_cursor_pos;
    let text_cursor = text_cursor.map(|at| (at.to_vec2() * desk.context.pixels_per_point()).to_pos2());
    follow_text_cursor(&window, std::mem::replace(&mut model.text_cursor, text_cursor), text_cursor);
    if let Some(log) = &mut model.log {
        log.note(update.since_start, desk, &output);
    }
    model.surface.prepare(&window, &desk.context, output);
    drop(window);
    if desk.quits {
        app.quit();
    }
}

/// Dead keys, Chinese and Japanese need the system's input method. Outside a text box it would swallow the shortcuts.
fn follow_text_cursor(window: &Window, before: Option<Pos2>, now: Option<Pos2>) {
    if now.is_some() != before.is_some() {
        window.winit_window().set_ime_allowed(now.is_some());
    }
    if let Some(at) = now.filter(|_| now != before) {
        window.winit_window().set_ime_position(PhysicalPosition::new(at.x, at.y));
    }
}

fn view(app: &nannou::App, model: &Model, frame: RawFrame) {
    let Some(window) = app.window(frame.window_id()) else { return };
    let surface = window.surface_configuration();
    model.surface.draw(&frame, [surface.width, surface.height]);
}

fn exit(_: &nannou::App, model: Model) {
    if let Err(error) = model.desk.borrow_mut().system.close() {
        eprintln!("{error}");
    }
}
