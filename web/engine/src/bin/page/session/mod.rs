//! One open maze or program: the app, with what the window keeps beside it.

mod acting;
mod addresses;
mod tasks;

use std::collections::HashMap;

use tsify::{Ts, Tsify};
use turtle_maze::Settings;
use turtle_maze::inside::{
    Action, App, Color, Control, Device, Key, Lens, PanelTab, Point, Pointer, Rect, Scene, Screen,
    SettingsInside, Shown, Task, Word, page_button,
};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::canvas::Frame;
use crate::input::{Errand, PageEvent, Surroundings};
use crate::tab::Tab;
use crate::view::View;
use engine::{Refusal, opening};

#[wasm_bindgen]
pub struct Session {
    pub(crate) app: App,
    pub(crate) tab: Tab,
    pub(crate) surroundings: Surroundings,
    /// What each button that has been shown does.
    pub(crate) actions: HashMap<String, Action>,
    /// The link asks for a rating or an even maze, and until such a maze is found the app's own must not show.
    pub(crate) is_opening: bool,
    lens: Lens,
    pointer: Option<Pointer>,
    painted: Option<Frame>,
    /// What the app shows, unless it has changed since.
    screen: Option<Screen>,
    task: Option<Task>,
}

impl Session {
    pub fn of_settings(settings: Settings, random: u64) -> Result<Session, Refusal> {
        opening::check_size(&settings)?;
        let tab = if opening::is_for_printing(&settings) { Tab::Print } else { Tab::Watch };
        if takes_its_own_seed(&settings)? {
            return Ok(Session::new(opening::shown(settings)?, tab, random));
        }
        let any_maze = settings.with(&[("rating", "any"), ("even", "false")])?;
        let mut session = Session::new(opening::shown(any_maze)?, tab, random);
        session.app.adopt(settings)?;
        Ok(Session { is_opening: true, ..session })
    }

    pub fn of_lesson(shown: Shown, random: u64) -> Session {
        Session::new(shown, Tab::Learn, random)
    }

    fn new(Shown { program, settings, player, .. }: Shown, tab: Tab, random: u64) -> Session {
        let mut app = App::new(program, settings.clone(), player, random);
        if tab == Tab::Print {
            app.update(Control::ToEnd.into());
            app.update(Action::ShowTab(if settings.is_for_paper() {
                PanelTab::Paper
            } else {
                PanelTab::Maze
            }));
        }
        Session {
            app,
            tab,
            surroundings: Surroundings::default(),
            actions: HashMap::new(),
            is_opening: false,
            lens: Lens::default(),
            pointer: None,
            painted: None,
            screen: None,
            task: None,
        }
    }

    fn report(&mut self) {
        let Surroundings { canvas, is_narrow, is_full_screen, saved, seconds_left, .. } = self.surroundings;
        let (canvas, is_zoomed) = (self.lens.room(canvas), self.lens.is_zoomed());
        let device = Device {
            canvas,
            pointer: self.pointer,
            is_zoomed,
            is_narrow,
            is_full_screen,
            is_asking: false,
            saved,
            seconds_left,
        };
        self.app.update(Action::Report(device));
        self.screen = None;
    }
}

/// Only the worker looks for a median.
fn takes_its_own_seed(settings: &Settings) -> Result<bool, Refusal> {
    if settings.value_of(Key::Even).is_some_and(|even| even == "true") {
        return Ok(false);
    }
    let Some(wanted) = settings.value_of(Key::Rating) else { return Ok(true) };
    Ok(settings
        .first_recipe()
        .clone()
        .with_loops(0)
        .build()?
        .report()
        .is_some_and(|report| report.rating().word() == wanted))
}

#[wasm_bindgen]
impl Session {
    pub fn send(&mut self, input: Ts<PageEvent>) -> Option<Ts<Errand>> {
        let errand = self.take_in(input.to_rust().expect("TypeScript has checked it"));
        self.report();
        errand.map(|errand| errand.into_ts().expect("it is plain data"))
    }

    pub fn tick(&mut self, seconds: f64) {
        self.app.tick(seconds);
        self.screen = None;
    }

    #[wasm_bindgen(getter = isMoving)]
    pub fn is_moving(&self) -> bool {
        self.app.player.is_moving()
    }

    /// In steps. At 2.5, the third step is half shown.
    #[wasm_bindgen(getter)]
    pub fn position(&self) -> f64 {
        self.app.player.playhead.position
    }

    pub fn view(&mut self) -> Ts<View> {
        let mut screen = self.screen.take().unwrap_or_else(|| self.app.screen());
        if self.is_opening {
            screen = Screen { settings: None, code: None, words: None, scene: None, ..screen };
        }
        let view = View::new(screen, &self.app, self.tab, self.surroundings.memory_rows);
        for button in view.buttons() {
            self.actions.insert(page_button::id_of(&button.action), button.action.clone());
        }
        view.into_ts().expect("it is plain data")
    }

    /// Paints the scene, unless the canvas already shows it.
    pub fn paint(&mut self, context: &CanvasRenderingContext2d, is_blank: bool) {
        let (size, screen) = (self.surroundings.canvas, self.screen.get_or_insert_with(|| self.app.screen()));
        let nothing = || Scene::new(Color::WHITE, Rect::around(Point::ORIGIN, 1.0, 1.0));
        let scene = screen.scene.clone().filter(|_| !self.is_opening).unwrap_or_else(nothing);
        let frame = Frame { view: self.lens.view(&scene, size), scene, size };
        if is_blank || self.painted.as_ref() != Some(&frame) {
            frame.paint(context);
        }
        self.painted = Some(frame);
    }
}
