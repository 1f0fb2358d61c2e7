//! All that is in the window, and where each panel lies. It needs no real window, so tests can drive it.

use std::time::Duration;

use nannou_egui::egui::{self, Button, Context, FullOutput, RawInput, Response, Ui, WidgetText};

use super::canvas::Canvas;
use super::keys::{self, Order, Press};
use super::panels::{self, Drafts, Rising};
use super::system::System;
use super::theme;
use crate::desktop::maker::Maker;
use crate::desktop::saving::load_fonts;
use crate::maze::Cell;
use crate::playback::{Action, Mode};

const MARGIN: egui::Vec2 = egui::vec2(10.0, 6.0);
const SETTINGS_WIDTH: f32 = 310.0;
/// In a narrower window the two side panels take turns.
const WIDTH_FOR_BOTH_PANELS: f32 = 1150.0;
const TYPE_STEP: f32 = 1.125;
const ZOOM_STEP: f64 = 1.5;
const LOOK_AT_JOBS_EVERY: Duration = Duration::from_millis(60);

pub struct Desk {
    pub context: Context,
    pub maker: Maker,
    pub canvas: Canvas,
    pub system: System,
    pub drafts: Drafts,
    pub shows_settings: bool,
    pub shows_code: bool,
    pub shows_help: bool,
    pub type_scale: f32,
    pub is_typing: bool,
    pub is_full_screen: bool,
    pub toggles_full_screen: bool,
    /// The cell that is pointed at in this frame, on the canvas or in the stack.
    pub pointed_at: Option<Cell>,
}

impl Desk {
    pub fn new(maker: Maker) -> Desk {
        // A font that cannot be read is complained of under Paper.
        let fonts = load_fonts(&maker.settings()).unwrap_or_default();
        let (is_maker, act) =
            (maker.session.fills_canvas && maker.session.act.starts_at_end, &maker.session.act);
        let is_crowded = maker.session.lanes().is_some_and(|lanes| lanes.timelines.len() > 2);
        Desk {
            context: theme::context(&fonts),
            canvas: Canvas::new(fonts),
            system: System::default(),
            drafts: Drafts::default(),
            shows_settings: is_maker,
            shows_code: !act.starts_at_end && !is_crowded,
            shows_help: false,
            type_scale: 1.0,
            is_typing: false,
            is_full_screen: false,
            toggles_full_screen: false,
            pointed_at: None,
            maker,
        }
    }

    pub fn press(&mut self, press: Press) {
        let has_options = self.maker.session.prompt().buttons.len() == 2;
        let Some(order) = keys::order_for(press, self.maker.session.mode(), has_options) else { return };
        // Tab can give a button the focus. It then gets Space and Enter, and any other shortcut takes the focus away.
        let is_for_a_button = self.context.wants_keyboard_input() && press.activates_a_button();
        if !self.is_typing && !is_for_a_button {
            self.context.memory_mut(|memory| memory.stop_text_input());
            self.obey(order);
        } else if matches!(press, Press::Command(_)) {
            self.obey(order);
        }
    }

    pub fn obey(&mut self, order: Order) {
        let mode = self.maker.session.mode();
        match order {
            Order::Do(action) => {
                // Whoever plays wants to see the maze. A new seed shows on the page too.
                self.drafts.shows_paper &= action == Action::NewSeed;
                self.maker.apply(action);
            }
            Order::FoldSettings => self.shows_settings ^= true,
            Order::FoldCode => {
                self.shows_code = !self.has_room_for_code() || !self.shows_code;
                self.shows_settings &= self.has_room_for_code();
            }
            Order::FullScreen => self.toggles_full_screen = true,
            Order::LargerType => self.type_scale *= TYPE_STEP,
            Order::SmallerType => self.type_scale = (self.type_scale / TYPE_STEP).max(0.7),
            Order::ZoomIn => self.canvas.zoom_by(ZOOM_STEP),
            Order::ZoomOut => self.canvas.zoom_by(1.0 / ZOOM_STEP),
            Order::ZoomToFit => self.canvas.zoom_by(0.0),
            Order::Help => self.shows_help ^= true,
            Order::Leave if self.shows_help => self.shows_help = false,
            Order::Leave if mode != Mode::Watch => self.maker.apply(Action::ToggleMode(mode)),
            Order::Leave => self.toggles_full_screen = self.is_full_screen,
        }
        self.context.request_repaint();
    }

    /// A button that does what a key does, and names that key in its tip.
    pub fn button(
        &mut self,
        ui: &mut Ui,
        label: impl Into<WidgetText>,
        order: Order,
        is_on: bool,
    ) -> Response {
        let response = ui.add(Button::new(label).selected(is_on).wrap(false));
        if response.clicked() {
            self.obey(order);
        }
        match keys::tip(order) {
            Some(tip) => response.on_hover_text(tip),
            None => response,
        }
    }

    /// While the paper's settings are out, the first page takes the maze's place.
    pub fn shows_page(&self) -> bool {
        self.shows_settings && self.drafts.shows_paper
    }

    /// A sketch has none if its source file is not at hand.
    pub fn has_code(&self) -> bool {
        self.maker.session.lanes().is_some() || self.maker.session.listing().is_some()
    }

    pub fn has_room_for_code(&self) -> bool {
        !self.shows_settings || self.context.screen_rect().width() >= WIDTH_FOR_BOTH_PANELS
    }

    pub fn lay_out(&mut self, input: RawInput) -> FullOutput {
        let heights = Rising::heights(&self.context);
        let no_events = RawInput { events: Vec::new(), ..input.clone() };
        let mut output = self.pass(input);
        if Rising::heights(&self.context) != heights {
            output.append(self.pass(no_events));
        }
        self.is_typing = output.platform_output.text_cursor_pos.is_some();
        if !output.platform_output.copied_text.is_empty() {
            self.maker.complain(self.system.copy_text(&output.platform_output.copied_text));
        }
        output
    }

    fn pass(&mut self, input: RawInput) -> FullOutput {
        self.context.clone().run(input, |context| {
            self.system.take_chosen_file(&mut self.maker);
            self.maker.poll();
            self.panels(context);
            if self.maker.session.is_moving() {
                context.request_repaint();
            } else if self.maker.is_busy() || self.system.is_asking() {
                context.request_repaint_after(LOOK_AT_JOBS_EVERY);
            }
        })
    }

    fn panels(&mut self, context: &Context) {
        let frame = egui::Frame::none().inner_margin(MARGIN);
        egui::TopBottomPanel::top("tools").frame(frame).show(context, |ui| panels::tools(ui, self));
        Rising::Transport.panel().frame(frame).show(context, |ui| panels::transport(ui, self));
        if self.shows_settings {
            let panel = egui::SidePanel::left("settings").exact_width(SETTINGS_WIDTH);
            side(panel, context, |ui| panels::settings(ui, self));
        }
        if self.shows_code
            && self.has_code()
            && self.has_room_for_code()
            && !self.shows_page()
            && self.maker.session.mode() != Mode::Play
        {
            let panel = egui::SidePanel::right("code")
                .exact_width((context.available_rect().width() * 0.39).clamp(390.0, 520.0));
            side(panel, context, |ui| panels::code(ui, self));
        }
        let paper = egui::Frame::none().fill(egui::Color32::WHITE);
        egui::CentralPanel::default().frame(paper).show(context, |ui| panels::stage(ui, self));
        if self.shows_help {
            panels::help(context, self);
        }
    }
}

/// egui 0.23 would add a frame's margin to a panel's exact width, so the margin is taken from inside.
fn side(panel: egui::SidePanel, context: &Context, content: impl FnOnce(&mut Ui)) {
    panel.resizable(false).frame(egui::Frame::none()).show(context, |ui| {
        content(&mut ui.child_ui(ui.max_rect().shrink2(MARGIN), *ui.layout()));
    });
}
