//! Connects the app with egui. It lays out the app's screen, gives the app the user's actions, and does what the
//! app requests. It needs no real window, so tests can drive it.
//!
//! Read `panels/mod.rs` next.

use std::time::Duration;

use nannou_egui::egui::{Context, FullOutput, RawInput};

use super::canvas::Canvas;
use super::clipboard::Clipboard;
use super::files::{Files, error_notice};
use super::panels::{self, Interaction};
use super::task_runner::TaskRunner;
use super::theme;
use crate::app::{Action, App, Device, FrontEndAction, KeyPress, NamedKey, Pointer, Request, Screen};
use crate::base::error::Result;
use crate::disk::saving::load_fonts;
use crate::export::paint_pixels;
use crate::picture::Scene;
use crate::reload::StudentProgram;
use crate::render::Fonts;

const TEXT_SCALE_STEP: f32 = 1.125;
const MIN_TEXT_SCALE: f32 = 0.7;
/// While work goes on in the background, the window checks on it this often.
const POLL_INTERVAL: Duration = Duration::from_millis(60);

pub struct Gui {
    pub app: App,
    pub context: Context,
    pub canvas: Canvas,
    pub interaction: Interaction,
    /// This is an error if the user's font cannot be read. The print preview shows that error.
    pub fonts: Result<Fonts>,
    pub clipboard: Clipboard,
    pub files: Files,
    tasks: TaskRunner,
    pub program: StudentProgram,
    pub text_scale: f32,
    pub is_typing: bool,
    /// A finger has touched the screen.
    pub is_touch: bool,
    pub should_toggle_full_screen: bool,
    pub should_quit: bool,
    /// The app's last screen. It becomes `None` whenever the app changes.
    screen: Option<Screen>,
}

impl Gui {
    pub fn new(app: App) -> Gui {
        let fonts = load_fonts(app.settings());
        let usable_fonts = fonts.clone().unwrap_or_default();
        Gui {
            app,
            context: theme::context(&usable_fonts),
            canvas: Canvas::new(usable_fonts),
            interaction: Interaction::default(),
            fonts,
            clipboard: Clipboard::default(),
            files: Files::default(),
            tasks: TaskRunner::default(),
            program: StudentProgram::default(),
            text_scale: 1.0,
            is_typing: false,
            is_touch: false,
            should_toggle_full_screen: false,
            should_quit: false,
            screen: None,
        }
    }

    /// Lets this much time pass.
    pub fn tick(&mut self, seconds: f64) {
        if self.app.player.is_moving() {
            self.app.tick(seconds);
            self.screen = None;
        }
        if self.program.catch_up(&mut self.app) {
            self.screen = None;
        }
    }

    /// Lays out one frame. The output also says how soon the next frame is needed.
    pub fn lay_out(&mut self, mut input: RawInput, is_full_screen: bool) -> FullOutput {
        for action in self.files.poll() {
            self.update(action);
        }
        if let Some(result) = self.tasks.poll() {
            self.update(result.unwrap_or_else(error_notice));
        }

        self.interaction.filter_clicks(&mut input);
        let input_without_events = RawInput { events: Vec::new(), ..input.clone() };
        let (mut output, is_outdated) = self.lay_out_once(input, is_full_screen);
        if is_outdated {
            let (second_output, _) = self.lay_out_once(input_without_events, is_full_screen);
            output.append(second_output);
        }

        self.is_typing = output.platform_output.text_cursor_pos.is_some();
        let copied_text = &output.platform_output.copied_text;
        if !copied_text.is_empty()
            && let Err(error) = self.clipboard.copy_text(copied_text)
        {
            self.update(error_notice(error));
        }
        self.tasks.run(self.app.task(), &self.fonts);

        if self.app.player.is_moving() || self.screen.is_none() {
            output.repaint_after = Duration::ZERO;
        } else if self.is_busy() || self.app.player.is_running() {
            output.repaint_after = output.repaint_after.min(POLL_INTERVAL);
        }
        output
    }

    /// Also returns whether the layout is outdated already, as it is after a click on a button.
    fn lay_out_once(&mut self, input: RawInput, is_full_screen: bool) -> (FullOutput, bool) {
        let old_menu = self.interaction.menu;
        let screen = self.screen.get_or_insert_with(|| self.app.screen());
        self.context.begin_frame(input);
        let pointer = panels::show(&self.context, screen, &mut self.canvas, &mut self.interaction);
        let actions = std::mem::take(&mut self.interaction.actions);
        let output = self.context.end_frame();

        let device = self.current_device(pointer, is_full_screen);
        // If only the pointer has moved, the next frame is soon enough.
        let has_window_changed = device != Device { pointer, ..self.interaction.device };
        let is_outdated = !actions.is_empty() || has_window_changed || self.interaction.menu != old_menu;

        if device != self.interaction.device {
            self.update(Action::SetDevice(device));
        }
        for action in actions {
            self.update(action);
        }
        (output, is_outdated)
    }

    fn current_device(&mut self, pointer: Option<Pointer>, is_full_screen: bool) -> Device {
        Device {
            canvas: self.canvas.room(),
            pointer,
            is_zoomed: self.canvas.viewport.is_zoomed(),
            is_touch: self.is_touch,
            is_full_screen,
            is_dialog_open: self.files.is_save_dialog_open(),
            save_progress: self.files.fraction_saved(),
            seconds_left: self.files.seconds_left(),
        }
    }

    /// Whether any work is going on in the background.
    pub fn is_busy(&self) -> bool {
        self.files.is_busy() || self.tasks.is_busy()
    }

    /// Handles all keys that were pressed since the last frame.
    pub fn handle_keys(&mut self, mut presses: Vec<KeyPress>) {
        // Of several new seeds in a row, only the last would be seen, so only one is made.
        presses.dedup_by(|press, previous| {
            press == previous && self.app.action_for(*press) == Some(Action::NewSeed)
        });
        for press in presses {
            self.handle_key(press);
        }
    }

    fn handle_key(&mut self, press: KeyPress) {
        let is_menu_open = self.interaction.menu.is_some();
        let is_color_picker_open = self.context.memory(|memory| memory.any_popup_open());
        if press == KeyPress::Key(NamedKey::Escape) && (is_menu_open || is_color_picker_open) {
            self.interaction.menu = None;
            return;
        }
        let Some(action) = self.app.action_for(press) else { return };
        // Tab can give a button the focus. That button then gets Space and Enter, and in a menu also the arrows.
        let is_for_buttons = matches!(press, KeyPress::Char(' ') | KeyPress::Key(NamedKey::Enter))
            || (is_menu_open && press.arrow().is_some());
        let is_taken = self.is_typing || (is_for_buttons && self.context.wants_keyboard_input());
        if !is_taken {
            // Any other shortcut takes the focus away.
            self.context.memory_mut(|memory| memory.stop_text_input());
            self.interaction.menu.take_if(|menu| !menu.stays_open);
            self.update(action);
        } else if matches!(press, KeyPress::Command('+' | '-' | 'p')) {
            self.update(action);
        }
    }

    /// Gives the app an action, and does what the app requests in return.
    pub fn update(&mut self, action: Action) {
        self.screen = None;
        self.context.request_repaint();
        if let Action::SetDevice(device) = action {
            self.interaction.device = device;
        }
        if let Some(request) = self.app.update(action)
            && let Some(reply) = self.handle_request(request)
        {
            self.update(reply);
        }
    }

    /// Returns an action if there is something to tell the app.
    fn handle_request(&mut self, request: Request) -> Option<Action> {
        match request {
            Request::FrontEnd(gesture) => self.handle_gesture(gesture),
            Request::Save(saving) => Some(self.files.ask_where_to_save(*saving, &self.fonts)),
            Request::Print(saving) => {
                self.files.print(*saving);
                None
            }
            Request::CopyText(link) => match self.clipboard.copy_text(&link) {
                // The edits are safe only when their link is really on the clipboard.
                Ok(()) => Some(Action::MarkSaved(Some(Box::new(self.app.settings().recipe.clone())))),
                Err(error) => Some(error_notice(error)),
            },
            Request::CopyPicture { scene, width, is_transparent } => {
                self.copy_picture(&scene, width, is_transparent).err().map(error_notice)
            }
        }
    }

    fn handle_gesture(&mut self, gesture: FrontEndAction) -> Option<Action> {
        match gesture {
            FrontEndAction::FullScreen => self.should_toggle_full_screen = true,
            FrontEndAction::LargerText => self.text_scale *= TEXT_SCALE_STEP,
            FrontEndAction::SmallerText => {
                self.text_scale = (self.text_scale / TEXT_SCALE_STEP).max(MIN_TEXT_SCALE)
            }
            FrontEndAction::ZoomIn | FrontEndAction::ZoomOut | FrontEndAction::ZoomToFit => {
                self.canvas.zoom(gesture)
            }
            FrontEndAction::AcceptOffer => self.files.save_in_current_folder(),
            FrontEndAction::CancelSaving => self.files.cancel_saving(),
            FrontEndAction::OpenFile => return Some(self.files.ask_what_to_open()),
            FrontEndAction::ReadAgain(reading) => self.files.open_again(reading),
            FrontEndAction::ChoosePicture => return Some(self.files.ask_for_picture()),
            FrontEndAction::Quit => self.should_quit = true,
        }
        None
    }

    fn copy_picture(&mut self, scene: &Scene, width: usize, is_transparent: bool) -> Result<()> {
        let fonts = self.fonts.clone()?;
        let pixels = paint_pixels(scene, width, &fonts, is_transparent)?;
        self.clipboard.copy_pixels(&pixels)
    }
}
