//! Between the app and egui: lays out the screen, hands over the actions, and does what the app requests.
//!
//! It needs no real window, so tests can drive it.

use std::rc::Rc;
use std::time::Duration;

use nannou_egui::egui::{Context, FullOutput, RawInput};

use super::canvas::Canvas;
use super::panels::{self, Rising};
use super::system::System;
use super::theme;
use crate::app::{Action, App, Device, Gesture, Named, Press, Request, Screen};
use crate::disk::saving::load_fonts;
use crate::platform::terminal;
use crate::runner::RunningSketch;

/// In a narrower window the two side panels take turns.
const WIDTH_FOR_BOTH_PANELS: f32 = 1150.0;
const TYPE_STEP: f32 = 1.125;
const LOOK_AT_JOBS_EVERY: Duration = Duration::from_millis(60);

pub struct Desk {
    pub app: App,
    pub context: Context,
    pub system: System,
    pub sketch: Option<Rc<RunningSketch>>,
    pub type_scale: f32,
    pub is_typing: bool,
    pub toggles_full_screen: bool,
    pub quits: bool,
    pub canvas: Canvas,
    /// What the app shows, unless it has changed since.
    screen: Option<Screen>,
    /// What the app was last told.
    device: Device,
}

impl Desk {
    pub fn new(app: App) -> Desk {
        let system = System::new(load_fonts(app.settings()));
        // A font that cannot be read is complained of under Paper.
        let fonts = system.fonts.clone().unwrap_or_default();
        Desk {
            app,
            context: theme::context(&fonts),
            system,
            sketch: None,
            type_scale: 1.0,
            is_typing: false,
            toggles_full_screen: false,
            quits: false,
            canvas: Canvas::new(fonts),
            screen: None,
            device: Device::default(),
        }
    }

    pub fn tick(&mut self, seconds: f64) {
        if self.app.player.is_moving() {
            self.app.tick(seconds);
            self.screen = None;
        }
        if self.sketch.as_ref().is_some_and(|sketch| sketch.catch_up(&mut self.app.player)) {
            self.screen = None;
            self.app.player.animation.verdict.iter().for_each(|failure| terminal::say(&failure.message()));
        }
    }

    /// All that were pressed since the last frame. Of several new seeds in a row, only the last would be seen.
    pub fn press_all(&mut self, mut presses: Vec<Press>) {
        presses.dedup_by(|&mut press, &mut before| {
            press == before && self.app.action_for(press) == Some(Action::NewSeed)
        });
        presses.into_iter().for_each(|press| self.press(press));
    }

    fn press(&mut self, press: Press) {
        let Some(action) = self.app.action_for(press) else { return };
        // Tab can give a button the focus. It then gets Space and Enter, and any other shortcut takes the focus away.
        let is_for_a_button = self.context.wants_keyboard_input()
            && matches!(press, Press::Char(' ') | Press::Key(Named::Enter));
        if !self.is_typing && !is_for_a_button {
            self.context.memory_mut(|memory| memory.stop_text_input());
            self.update(action);
        } else if matches!(press, Press::Command('+' | '-')) {
            self.update(action);
        }
    }

    pub fn update(&mut self, action: Action) {
        self.screen = None;
        self.context.request_repaint();
        let answer = self.app.update(action).and_then(|request| self.fulfill(request));
        answer.into_iter().for_each(|answer| self.update(answer));
    }

    fn fulfill(&mut self, request: Request) -> Option<Action> {
        match request {
            Request::Gesture(Gesture::FullScreen) => self.toggles_full_screen = true,
            Request::Gesture(Gesture::LargerType) => self.type_scale *= TYPE_STEP,
            Request::Gesture(Gesture::SmallerType) => {
                self.type_scale = (self.type_scale / TYPE_STEP).max(0.7)
            }
            Request::Gesture(zoom @ (Gesture::ZoomIn | Gesture::ZoomOut | Gesture::ZoomToFit)) => {
                self.canvas.lens.follow(zoom)
            }
            Request::Gesture(Gesture::AcceptOffer) => self.system.accept_offer(),
            Request::Gesture(Gesture::CancelSaving) => self.system.cancel_saving(),
            Request::Gesture(Gesture::OpenFile) => return Some(self.system.ask_what_to_open()),
            Request::Gesture(Gesture::ReadAgain(reading)) => self.system.read_again(reading),
            Request::Gesture(Gesture::ChoosePicture) => return Some(self.system.ask_for_a_picture()),
            Request::Gesture(Gesture::Quit) => self.quits = true,
            Request::Save(saving) => return Some(self.system.ask_where_to_save(*saving)),
            Request::CopyText(link) => {
                // The edits are safe only once their link is really on the clipboard.
                let kept = Action::Kept(Some(Box::new(self.app.settings().recipe.clone())));
                return Some(self.system.copy_text(&link).unwrap_or(kept));
            }
            Request::CopyPicture { scene, width, is_transparent } => {
                return self.system.copy_picture(&scene, width, is_transparent);
            }
        }
        None
    }

    pub fn lay_out(&mut self, input: RawInput, is_full_screen: bool) -> FullOutput {
        self.system.news().into_iter().for_each(|action| self.update(action));
        let no_events = RawInput { events: Vec::new(), ..input.clone() };
        let (mut output, is_outdated) = self.pass(input, is_full_screen);
        if is_outdated {
            output.append(self.pass(no_events, is_full_screen).0);
        }
        self.is_typing = output.platform_output.text_cursor_pos.is_some();
        let copied = Some(&output.platform_output.copied_text).filter(|text| !text.is_empty());
        copied
            .and_then(|text| self.system.copy_text(text))
            .into_iter()
            .for_each(|failure| self.update(failure));
        self.system.work_on(self.app.task());
        if self.app.player.is_moving() || self.screen.is_none() {
            output.repaint_after = Duration::ZERO;
        } else if self.system.is_busy() || self.app.player.is_running() {
            output.repaint_after = output.repaint_after.min(LOOK_AT_JOBS_EVERY);
        }
        output
    }

    /// Also says whether what it has laid out is out of date already. A moved pointer can wait for the next frame.
    fn pass(&mut self, input: RawInput, is_full_screen: bool) -> (FullOutput, bool) {
        let (heights, screen) =
            (Rising::heights(&self.context), self.screen.get_or_insert_with(|| self.app.screen()));
        self.context.begin_frame(input);
        let (pointer, actions) = panels::show(&self.context, screen, &mut self.canvas);
        let output = self.context.end_frame();
        let device = Device {
            canvas: self.canvas.room(),
            pointer,
            is_zoomed: self.canvas.lens.is_zoomed(),
            is_narrow: self.context.screen_rect().width() < WIDTH_FOR_BOTH_PANELS,
            is_full_screen,
            is_asking: self.system.is_asking(),
            saved: self.system.saved(),
            seconds_left: self.system.seconds_left(),
        };
        let before = std::mem::replace(&mut self.device, device);
        let is_outdated = !actions.is_empty()
            || device != Device { pointer, ..before }
            || Rising::heights(&self.context) != heights;
        (device != before)
            .then_some(Action::Report(device))
            .into_iter()
            .chain(actions)
            .for_each(|action| self.update(action));
        (output, is_outdated)
    }
}
