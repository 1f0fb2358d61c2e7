//! The nannou sketch: a model, an update and a view. What is shown is decided in `app`.

mod adapter;
mod alarm;
mod canvas;
mod desk;
mod frame_log;
mod input;
mod panels;
mod surface;
mod system;
#[cfg(test)]
mod tests;
mod theme;

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use crate::app::{App, Gesture};
use crate::desktop::running_sketch::RunningSketch;
use nannou::prelude::{LoopMode, RawFrame, Update};
use nannou::wgpu::Backends;
use nannou::winit::event::WindowEvent;

use alarm::Alarm;
use desk::Desk;
use frame_log::FrameLog;
use input::Input;
use surface::Surface;

const USUAL_SIZE: [u32; 2] = [1200, 760];
const SMALLEST_SIZE: [u32; 2] = [800, 600];
/// After a stall, such as a dragged window, the animation goes on from where it was.
const LONGEST_FRAME_SECONDS: f64 = 0.5;
const NO_DISPLAY: &str = "there is no display. Run this on a desktop, or connect with ssh -X";
const NO_ADAPTER: &str = "there is no graphics adapter that works. Install or update the graphics driver (on Linux: mesa-vulkan-drivers)";

struct Model {
    /// The window's, as it was opened.
    title: String,
    size: [u32; 2],
    desk: Desk,
    input: Input,
    surface: Surface,
    alarm: Alarm,
    log: Option<FrameLog>,
    /// When the last frame was made, if anything was moving then.
    moving_since: Option<Instant>,
}

/// Shows the app until the user closes the window, which ends the program.
///
/// It returns only if no window can open: with the app, and with the cause and the cure.
pub fn open(lab: App, title: &str, running: Option<Rc<RunningSketch>>) -> (App, String) {
    let (waiting, title) = (Rc::new(Cell::new(Some(lab))), title.to_string());
    // nannou says what it lacks only by a panic, so the cause is told by how far it came.
    let lacking = Rc::new(Cell::new(NO_DISPLAY));
    let (lab, next_need, is_open) = (waiting.clone(), lacking.clone(), silence_panics_until_open());
    let sketch = nannou::app::Builder::new_async(move |app| {
        Box::new(async move {
            next_need.set(NO_ADAPTER);
            let window = build_window(app, &title, fitting_size(app)).await;
            is_open.store(true, Relaxed);
            let mut desk = Desk::new(lab.take().expect("the window opens once"));
            desk.sketch = running;
            model(app, &window, title, desk)
        })
    });
    let sketch = sketch.backends(backends()).update(update).exit(exit);
    let panic =
        panic::catch_unwind(AssertUnwindSafe(|| sketch.run())).expect_err("nannou's loop never returns");
    let Some(lab) = waiting.take() else { panic::resume_unwind(panic) };
    (lab, lacking.get().into())
}

/// With no display, nannou panics. A student should get our sentence, and not its backtrace.
fn silence_panics_until_open() -> Arc<AtomicBool> {
    let is_open = Arc::new(AtomicBool::new(false));
    let (usual, opener, seen) = (panic::take_hook(), std::thread::current().id(), is_open.clone());
    panic::set_hook(Box::new(move |panic| {
        if seen.load(Relaxed) || std::thread::current().id() != opener {
            usual(panic);
        }
    }));
    is_open
}

/// nannou does not look at this variable by itself.
fn backends() -> Backends {
    let asked_for = nannou::wgpu::util::backend_bits_from_env();
    asked_for.filter(|backends| !backends.is_empty()).unwrap_or(nannou::wgpu::DEFAULT_BACKENDS)
}

fn fitting_size(app: &nannou::App) -> [u32; 2] {
    let room = app.primary_monitor().map(|monitor| monitor.size().to_logical::<u32>(monitor.scale_factor()));
    let room = room.map_or(USUAL_SIZE, |room| [room.width, room.height.saturating_sub(80)]);
    [0, 1].map(|axis| room[axis].clamp(SMALLEST_SIZE[axis], USUAL_SIZE[axis]))
}

async fn build_window<'a>(
    app: &'a nannou::App,
    title: &str,
    [width, height]: [u32; 2],
) -> std::cell::Ref<'a, nannou::window::Window> {
    let window =
        app.new_window().title(title).size(width, height).min_size(SMALLEST_SIZE[0], SMALLEST_SIZE[1]);
    let window = window.device_descriptor(surface::modest_device()).raw_event(event).raw_view(view);
    let id = window.build_async().await.unwrap_or_else(|error| panic!("{error}"));
    app.window(id).expect("the window was just built")
}

fn model(app: &nannou::App, window: &nannou::window::Window, title: String, desk: Desk) -> Model {
    app.set_exit_on_escape(false);
    app.set_fullscreen_on_shortcut(false);
    app.set_loop_mode(LoopMode::Wait);
    let (input, surface, alarm) = (Input::new(window), Surface::new(window), Alarm::new(app.create_proxy()));
    let (width, height) = window.inner_size_points();
    Model {
        title,
        size: [width as u32, height as u32],
        desk,
        input,
        surface,
        alarm,
        log: FrameLog::if_asked_for(),
        moving_since: None,
    }
}

fn event(app: &nannou::App, model: &mut Model, event: &WindowEvent) {
    model.alarm.ring_now();
    model.input.take_in(event, &mut model.desk);
    // nannou has closed the window by now, and cannot be told not to. So the question comes in a new one.
    if *event == WindowEvent::CloseRequested && model.desk.app.has_unsaved_edits() {
        let window = pollster::block_on(build_window(app, &model.title, model.size));
        model.input = Input::new(&window);
        model.desk.update(Gesture::Quit.into());
    }
}

fn update(app: &nannou::App, model: &mut Model, update: Update) {
    let Some(window) = app.window_ids().first().and_then(|&id| app.window(id)) else { return };
    model.alarm.wait();
    let (desk, now) = (&mut model.desk, Instant::now());
    let passed = model.moving_since.map_or(0.0, |since| (now - since).as_secs_f64());
    desk.tick(passed.min(LONGEST_FRAME_SECONDS));

    let input = model.input.for_frame(&window, &mut desk.type_scale, update.since_start);
    let output = desk.lay_out(input, window.is_fullscreen());
    model.moving_since = desk.app.player.is_moving().then_some(now);
    model.alarm.ring_after(output.repaint_after);
    if std::mem::take(&mut desk.toggles_full_screen) {
        window.set_fullscreen(!window.is_fullscreen());
    }
    if let Some(log) = &mut model.log {
        log.note(update.since_start, desk, &output);
    }
    model.surface.prepare(&window, &desk.context, output);
    drop(window);
    if desk.quits {
        app.quit();
    }
}

fn view(app: &nannou::App, model: &Model, frame: RawFrame) {
    let Some(window) = app.window(frame.window_id()) else { return };
    let surface = window.surface_configuration();
    model.surface.draw(&frame, [surface.width, surface.height]);
}

fn exit(_: &nannou::App, model: Model) {
    if let Err(error) = model.desk.system.close() {
        eprintln!("{error}");
    }
}
