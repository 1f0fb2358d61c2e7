//! The window. It is a nannou sketch with a `model`, an `update` and a `view`, and egui draws its buttons.
//! It decides nothing: `app` says what to show.
//!
//! This is how one frame comes about:
//!
//! 1. `event` collects keys, clicks and touches as they arrive (`input/`).
//! 2. `update` lets time pass in the app, and has the app's `Screen` laid out (`gui.rs`, which calls `panels/`).
//! 3. The panel in the middle gives the screen's picture to the canvas (`canvas.rs`). There `render` paints the
//!    picture into pixels, and those pixels become a texture.
//! 4. `view` has the graphics card draw that texture and the buttons (`surface.rs`).
//!
//! Read `gui.rs` next.

mod backend;
mod canvas;
mod clipboard;
mod error;
mod files;
mod frame_log;
mod gui;
mod input;
mod panels;
mod placement;
mod surface;
mod task_runner;
#[cfg(test)]
mod tests;
mod theme;
mod to_nannou;
mod viewer;
mod wake_timer;
mod waker;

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

use crate::app::{App, FrontEndAction};
use crate::reload::StudentProgram;
use error::WindowError;
use frame_log::FrameLog;
use gui::Gui;
use input::InputCollector;
use surface::Surface;
use wake_timer::WakeTimer;
use waker::{LoopLock, Turn};

/// After a long gap between frames, as when the window is dragged, the animation goes on from where it was.
const MAX_FRAME_SECONDS: f64 = 0.5;

struct Model {
    title: String,
    window_builder: WindowBuilder,
    /// `open` keeps a second `Rc`, so that it can return the app if the window fails.
    gui: Rc<RefCell<Gui>>,
    input: InputCollector,
    surface: Surface,
    wake_timer: WakeTimer,
    loop_lock: LoopLock,
    log: Option<FrameLog>,
    /// When the last frame was made, if the animation was moving then.
    last_moving_frame: Option<Instant>,
    /// The position of the text cursor in pixels, while a text box has the focus.
    text_cursor: Option<Pos2>,
}

/// Shows the app until the user closes the window, which ends the program.
///
/// It returns only if no window works. Then it gives back the app and the program, with the reason and how to fix it.
pub fn open(app: App, title: &str, program: StudentProgram) -> (App, StudentProgram, String) {
    let mut gui = Gui::new(app);
    gui.program = program;
    let gui = Rc::new(RefCell::new(gui));
    let error = run(title.into(), gui.clone());
    let gui = Rc::into_inner(gui).expect("the model has been dropped").into_inner();
    (gui.app, gui.program, error.message())
}

fn run(title: String, gui: Rc<RefCell<Gui>>) -> WindowError {
    if error::has_no_display() {
        return WindowError::NoDisplay;
    }
    error::install_panic_hook();
    error::treat_panics_as(Some(WindowError::NoAdapter));
    let Some(backend) = backend::find_working() else { return WindowError::NoAdapter };

    error::treat_panics_as(Some(WindowError::NoDisplay));
    let sketch = nannou::app::Builder::new_async(move |nannou| Box::new(model(nannou, title, gui)));
    let sketch = sketch.backends(backend).event(turn).update(update).exit(exit);
    let result = panic::catch_unwind(AssertUnwindSafe(|| sketch.run()));
    let panic = result.expect_err("nannou's loop never returns");
    match error::take_cause_of_panic() {
        Some(error) => error,
        None => panic::resume_unwind(panic),
    }
}

/// nannou calls this once, to open the window.
async fn model(nannou: &nannou::App, title: String, gui: Rc<RefCell<Gui>>) -> Model {
    nannou.set_exit_on_escape(false);
    nannou.set_fullscreen_on_shortcut(false);
    nannou.set_loop_mode(LoopMode::Wait);

    error::treat_panics_as(Some(WindowError::NoAdapter));
    let monitor = nannou.primary_monitor().or_else(|| nannou.available_monitors().pop());
    let window_builder = placement::centered_on(monitor);
    let window = build_window(nannou, &title, &window_builder).await;
    let surface = Surface::new(&window);
    drop(window);
    error::treat_panics_as(None);
    gui.borrow_mut().program.follow_files(waker::waker(nannou.create_proxy()));

    Model {
        title,
        window_builder,
        gui,
        input: InputCollector::new(),
        surface,
        wake_timer: WakeTimer::new(nannou.create_proxy()),
        loop_lock: LoopLock::default(),
        log: FrameLog::from_environment(),
        last_moving_frame: None,
        text_cursor: None,
    }
}

async fn build_window<'a>(nannou: &'a nannou::App, title: &str, builder: &WindowBuilder) -> Ref<'a, Window> {
    let window = nannou.new_window().window(builder.clone()).title(title);
    let window = window.device_descriptor(backend::device_descriptor()).raw_event(event).raw_view(view);
    let id = window.build_async().await.unwrap_or_else(|error| panic!("{error}"));
    nannou.window(id).expect("the window was just built")
}

/// nannou calls this when its loop wakes up, and before it sleeps again.
fn turn(_: &nannou::App, model: &mut Model, turn: Turn) {
    model.loop_lock.handle(turn);
}

/// nannou calls this for each key, click or other event.
fn event(nannou: &nannou::App, model: &mut Model, event: &WindowEvent) {
    let gui = &mut *model.gui.borrow_mut();
    model.wake_timer.cancel();
    if let Some(log) = &mut model.log {
        log.count_event(event);
    }
    model.input.handle_event(event, gui);
    // nannou has closed the window already, and that cannot be prevented. So a new window asks about the edits.
    if *event == WindowEvent::CloseRequested && gui.app.has_unsaved_edits() {
        pollster::block_on(build_window(nannou, &model.title, &model.window_builder));
        model.input = InputCollector::new();
        model.text_cursor = None;
        gui.update(FrontEndAction::Quit.into());
    }
}

/// nannou calls this before each frame.
fn update(nannou: &nannou::App, model: &mut Model, update: Update) {
    let Some(window) = nannou.window_ids().first().and_then(|&id| nannou.window(id)) else { return };
    model.wake_timer.wait();
    let gui = &mut *model.gui.borrow_mut();

    // First, time passes.
    let now = Instant::now();
    let seconds = model.last_moving_frame.map_or(0.0, |last| (now - last).as_secs_f64());
    gui.tick(seconds.min(MAX_FRAME_SECONDS));

    // Next, the app gets the user's input, and egui lays out the app's screen.
    let surface = window.surface_configuration();
    let size_in_pixels = egui::vec2(surface.width as f32, surface.height as f32);
    let input = model.input.take_for_frame(gui, size_in_pixels, window.scale_factor(), update.since_start);
    let output = gui.lay_out(input, window.is_fullscreen());

    // Then the window does what the app and egui have asked for.
    model.last_moving_frame = if gui.app.player.is_moving() { Some(now) } else { None };
    model.wake_timer.wake_after(output.repaint_after);
    if gui.should_toggle_full_screen {
        window.set_fullscreen(!window.is_fullscreen());
        gui.should_toggle_full_screen = false;
    }
    let scale = gui.context.pixels_per_point();
    let text_cursor = output.platform_output.text_cursor_pos.map(|at| egui::pos2(at.x * scale, at.y * scale));
    update_input_method(&window, model.text_cursor, text_cursor);
    model.text_cursor = text_cursor;
    if let Some(log) = &mut model.log {
        log.write_frame(update.since_start, gui, &output);
    }

    // Last, the graphics card gets all that `view` will draw.
    model.surface.prepare(&window, &gui.context, output);
    drop(window);
    if gui.should_quit {
        nannou.quit();
    }
}

/// Accents, Chinese and Japanese need the system's input method. Outside a text box, it would swallow the shortcuts.
fn update_input_method(window: &Window, old_cursor: Option<Pos2>, cursor: Option<Pos2>) {
    if cursor.is_some() != old_cursor.is_some() {
        window.winit_window().set_ime_allowed(cursor.is_some());
    }
    if let Some(at) = cursor
        && cursor != old_cursor
    {
        window.winit_window().set_ime_position(PhysicalPosition::new(at.x, at.y));
    }
}

/// nannou calls this to draw each frame.
fn view(nannou: &nannou::App, model: &Model, frame: RawFrame) {
    let Some(window) = nannou.window(frame.window_id()) else { return };
    let surface = window.surface_configuration();
    model.surface.draw(&frame, [surface.width, surface.height]);
}

/// A file that is being saved is finished first, so that closing the window loses nothing.
fn exit(_: &nannou::App, model: Model) {
    // The thread that follows the files may be waiting for this lock, and we are about to wait for that thread.
    drop(model.loop_lock);
    let gui = &mut *model.gui.borrow_mut();
    // The window is gone, so this error can only go to the terminal.
    if let Err(error) = gui.files.wait_until_saved() {
        eprintln!("{error}");
    }
    gui.program.stop();
}
