//! The nannou sketch: a model, an update and a view. What is shown is decided in `playback` and `maker`.

mod alarm;
mod canvas;
mod desk;
mod frame_log;
mod input;
mod keys;
mod panels;
mod screen;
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

use nannou::prelude::{App, LoopMode, RawFrame, Update};
use nannou::wgpu::Backends;
use nannou::winit::event::WindowEvent;

use crate::desktop::maker::Maker;
use alarm::Alarm;
use desk::Desk;
use frame_log::FrameLog;
use input::Input;
use screen::Screen;

const USUAL_SIZE: [u32; 2] = [1200, 760];
const SMALLEST_SIZE: [u32; 2] = [800, 600];
/// After a stall, such as a dragged window, the animation goes on from where it was.
const LONGEST_FRAME_SECONDS: f64 = 0.5;

struct Model {
    desk: Desk,
    input: Input,
    screen: Screen,
    alarm: Alarm,
    log: Option<FrameLog>,
    /// When the last frame was made, if anything was moving then.
    moving_since: Option<Instant>,
}

/// Shows the maker until the user closes the window, which ends the program.
///
/// It returns only if no window can open: with the maker, and with the cause and the cure.
pub fn open(maker: Maker, title: &str) -> (Maker, String) {
    let (waiting, title) = (Rc::new(Cell::new(Some(maker))), title.to_string());
    let (maker, is_open) = (waiting.clone(), silence_panics_until_open());
    let sketch = nannou::app::Builder::new_async(move |app| {
        Box::new(async move {
            let window = build_window(app, &title).await;
            is_open.store(true, Relaxed);
            model(app, &window, maker.take().expect("the window opens once"))
        })
    });
    let sketch = sketch.backends(backends()).update(update).exit(exit);
    let panic =
        panic::catch_unwind(AssertUnwindSafe(|| sketch.run())).expect_err("nannou's loop never returns");
    let Some(maker) = waiting.take() else { panic::resume_unwind(panic) };
    let said = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    (maker, cause_and_cure(said.unwrap_or_default()))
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

fn cause_and_cure(said: &str) -> String {
    if said.contains("Failed to initialize any backend") {
        "there is no display. Run this on a desktop, or connect with ssh -X".into()
    } else if ["adapter", "surface", "device"].iter().any(|word| said.to_lowercase().contains(word)) {
        "there is no graphics adapter that works. Install or update the graphics driver (on Linux: mesa-vulkan-drivers)".into()
    } else {
        format!("{}. See docs/troubleshooting.md", said.lines().next().unwrap_or("the system gave no reason"))
    }
}

/// nannou does not look at this variable by itself.
fn backends() -> Backends {
    let asked_for = nannou::wgpu::util::backend_bits_from_env();
    asked_for.filter(|backends| !backends.is_empty()).unwrap_or(nannou::wgpu::DEFAULT_BACKENDS)
}

async fn build_window<'a>(app: &'a App, title: &str) -> std::cell::Ref<'a, nannou::window::Window> {
    let room = app.primary_monitor().map(|monitor| monitor.size().to_logical::<u32>(monitor.scale_factor()));
    let room = room.map_or(USUAL_SIZE, |room| [room.width, room.height.saturating_sub(80)]);
    let [width, height] = [0, 1].map(|axis| room[axis].clamp(SMALLEST_SIZE[axis], USUAL_SIZE[axis]));
    let window =
        app.new_window().title(title).size(width, height).min_size(SMALLEST_SIZE[0], SMALLEST_SIZE[1]);
    let window = window.device_descriptor(screen::modest_device()).raw_event(event).raw_view(view);
    let id = window.build_async().await.unwrap_or_else(|error| panic!("{error}"));
    app.window(id).expect("the window was just built")
}

fn model(app: &App, window: &nannou::window::Window, maker: Maker) -> Model {
    app.set_exit_on_escape(false);
    app.set_fullscreen_on_shortcut(false);
    app.set_loop_mode(LoopMode::Wait);
    let (input, screen, alarm) = (Input::new(window), Screen::new(window), Alarm::new(app.create_proxy()));
    Model { desk: Desk::new(maker), input, screen, alarm, log: FrameLog::if_asked_for(), moving_since: None }
}

fn event(_: &App, model: &mut Model, event: &WindowEvent) {
    model.alarm.ring_now();
    model.input.take_in(event, &mut model.desk);
}

fn update(app: &App, model: &mut Model, update: Update) {
    let Some(window) = app.window_ids().first().and_then(|&id| app.window(id)) else { return };
    model.alarm.wait();
    let (desk, now) = (&mut model.desk, Instant::now());
    let passed = model.moving_since.map_or(0.0, |since| (now - since).as_secs_f64());
    desk.maker.session.tick(passed.min(LONGEST_FRAME_SECONDS));

    let input = model.input.for_frame(&window, &mut desk.type_scale, update.since_start);
    let output = desk.lay_out(input);
    model.moving_since = desk.maker.session.is_moving().then_some(now);
    model.alarm.ring_after(output.repaint_after);
    if std::mem::take(&mut desk.toggles_full_screen) {
        window.set_fullscreen(!window.is_fullscreen());
    }
    desk.is_full_screen = window.is_fullscreen();
    if let Some(log) = &mut model.log {
        log.note(update.since_start, desk, &output);
    }
    model.screen.prepare(&window, &desk.context, output);
}

fn view(app: &App, model: &Model, frame: RawFrame) {
    let Some(window) = app.window(frame.window_id()) else { return };
    let surface = window.surface_configuration();
    model.screen.draw(&frame, [surface.width, surface.height]);
}

fn exit(_: &App, model: Model) {
    if let Err(error) = model.desk.maker.close() {
        eprintln!("{error}");
    }
}
