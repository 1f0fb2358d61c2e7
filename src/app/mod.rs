//! The whole lab as one value, the [`App`]. It decides everything, and a front end (the window or the page) only
//! shows the result. `launch` makes the app and hands it to the front end.
//!
//! In each frame, the front end does three things:
//!
//! 1. It calls [`App::tick`] with the time that has passed. This moves the animation on.
//! 2. It calls [`App::update`] with each [`Action`] of the user (`update.rs`). If an action needs a dialog or the
//!    clipboard, the app answers with a [`Request`].
//! 3. It calls [`App::screen`], and shows the [`Screen`] that it gets (`screen/`). A screen is plain data: the
//!    buttons, the texts, and the picture.
//!
//! The animation and its picture come from the [`Player`], so read `player` next.

mod action;
mod changes;
mod difficulty;
mod editing;
mod file_name;
mod files;
mod keys;
mod notice;
mod preview;
mod printing;
mod program;
mod reloading;
mod saving;
pub mod screen;
mod shortcuts;
mod side_effects;
mod task;
#[cfg(test)]
pub mod tests;
mod update;
mod viewport;
mod walking;

pub use action::{Action, Device, FrontEndAction, PanelTab, Pointer, Request, Speed};
pub use editing::Edit;
pub use notice::Notice;
#[cfg(feature = "inside")]
pub use notice::file_opened_message;
#[cfg(feature = "inside")]
pub use preview::PageRequest;
pub use preview::{Pager, Preview};
pub use program::{AppParts, Handover, LabOptions, Program};
pub use reloading::{BuildError, BuildState};
pub use saving::SaveRequest;
pub use screen::Screen;
#[cfg(test)]
pub use shortcuts::SHORTCUTS;
pub use shortcuts::{KeyPress, NamedKey};
pub use task::{Task, TaskResult};
pub use viewport::Viewport;

use crate::base::error::{Error, Result};
use crate::base::geometry::Point;
use crate::maze::watch::WatchedValue;
use crate::maze::{Cell, Dice, Recipe};
use crate::player::{Control, Message, Player, Tone};
use crate::settings::{Activity, Key, Settings, limits};
use changes::Typing;
use editing::Editor;
use preview::Paging;
use side_effects::BeforeTable;
use walking::WalkDrag;

/// The slow speed, in steps a second, leaves time to read each step's sentence.
const SLOW_SPEED: f64 = 1.0;
/// The fast speed is this many times the normal one.
const FAST_FACTOR: f64 = 4.0;

#[derive(Clone)]
pub struct App {
    program: Program,
    /// Some settings, such as a rating, skip seeds until a maze fits. These settings then keep the first seed
    /// that was tried, and the player's recipe has the seed that was found.
    settings: Settings,
    pub player: Player,
    /// The settings as the program's code chose them. After a save, they tell what the code has changed.
    code_settings: Settings,
    build_state: Option<BuildState>,
    /// A new version of the program, which cannot show the maze that the user has edited.
    waiting_program: Option<Handover>,
    /// The speed that was chosen with the buttons. If it were a setting, a link to a puzzle would play its solution.
    speed: Option<f64>,
    /// The random number generator for new seeds.
    dice: Dice,
    device: Device,
    panels: Panels,
    typing: Option<Typing>,
    last_changed: Option<Key>,
    /// Why the last change was not made. The panel shows this under the setting's field.
    refused_change: Option<(Key, Error)>,
    before_table: Option<BeforeTable>,
    /// Settings that take over as soon as a maze that suits them is found.
    pending_settings: Option<Settings>,
    /// The last preview of a page, with the settings that it was made from.
    preview: Option<(Settings, Result<Preview>)>,
    cause_of_preview_error: Option<Key>,
    paging: Paging,
    notice: Option<Notice>,
    /// The warnings about the file that is being saved.
    warnings: Vec<String>,
    editor: Editor,
    walk_drag: Option<WalkDrag>,
    /// The last maze that was opened, saved, or copied as a link.
    saved_recipe: Option<Recipe>,
    /// An action that would lose edits. It waits here until the user confirms it.
    unconfirmed_action: Option<Action>,
}

/// Which panels are open, and what they show.
#[derive(Clone, Default)]
struct Panels {
    settings: bool,
    tab: PanelTab,
    /// Whether the maze maker shows the print preview, or else the maze with its animation.
    preview: bool,
    code: bool,
    /// Whether the code is shown in Rust instead of pseudocode.
    rust: bool,
    /// Some algorithms can be written in two ways. This chooses the second way.
    other_form: bool,
    shortcuts: bool,
    /// The text in the box for a link, if that box is open.
    link: Option<String>,
}

impl Panels {
    fn new(program: &Program, settings: &Settings, player: &Player) -> Panels {
        let is_maker = matches!(program, Program::Maker);
        let preview = is_maker && settings.opens_in_preview();
        let has_many_mazes = player.mazes().is_some_and(|mazes| mazes.timelines.len() > 2);
        let explains_an_algorithm = !player.animation.opens_at_end && !has_many_mazes;
        let has_students_code = player.animation.source_lines(0.0).is_some()
            || player.animation.has_watched_values()
            || player.line_stepper().is_some();
        Panels {
            settings: is_maker,
            tab: if preview { PanelTab::Basics } else { PanelTab::Maze },
            preview,
            code: explains_an_algorithm || has_students_code,
            ..Panels::default()
        }
    }
}

impl App {
    /// `random` is any number that differs from run to run.
    pub fn new(program: Program, settings: Settings, mut player: Player, random: u64) -> App {
        let first_control = if settings.paused {
            Control::Seek(0)
        } else if settings.speed.is_some() {
            Control::Restart
        } else {
            player.first_control()
        };
        player.control(first_control);
        player.use_letters(settings.look.view.has_network());
        let mut app = App {
            panels: Panels::new(&program, &settings, &player),
            saved_recipe: Some(settings.recipe.clone()),
            code_settings: settings.clone(),
            build_state: None,
            waiting_program: None,
            program,
            settings,
            player,
            speed: None,
            dice: Dice::from_number(random),
            device: Device::default(),
            typing: None,
            last_changed: None,
            refused_change: None,
            before_table: None,
            pending_settings: None,
            preview: None,
            cause_of_preview_error: None,
            paging: Paging::default(),
            notice: None,
            warnings: Vec::new(),
            editor: Editor::default(),
            walk_drag: None,
            unconfirmed_action: None,
        };
        app.go_to_linked_position();
        app.warn_about_seed();
        app
    }

    /// Lets this much time pass.
    pub fn tick(&mut self, seconds: f64) {
        self.player.tick(seconds, Some(self.speed()));
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The settings as the user has chosen them, even if the search for their maze is still going on.
    fn chosen_settings(&self) -> &Settings {
        self.pending_settings.as_ref().unwrap_or(&self.settings)
    }

    /// The speed in steps a second.
    fn speed(&self) -> f64 {
        self.player.speed(self.speed.or(self.settings.speed))
    }

    fn steps_per_second(&self, speed: Speed) -> f64 {
        let normal = self.player.speed(self.settings.speed);
        match speed {
            Speed::Slow => SLOW_SPEED.min(normal / 2.0),
            Speed::Normal => normal,
            Speed::Fast => (normal * FAST_FACTOR).min(*limits::STEPS_PER_SECOND.end()),
        }
    }

    /// The slow work that the front end should be doing in the background now.
    pub fn task(&self) -> Option<Task> {
        if let Some(settings) = &self.pending_settings {
            return Some(Task::FindMaze(settings.clone()));
        }
        if !self.shows_paper() {
            return None;
        }
        let page = self.paging.page_to_make(&self.settings, self.preview.as_ref())?;
        Some(Task::Preview(self.settings.clone(), page))
    }

    /// Whether the maze on screen was edited, and has not been saved or copied as a link since.
    pub fn has_unsaved_edits(&self) -> bool {
        self.settings.recipe.own_maze.is_some() && self.saved_recipe.as_ref() != Some(&self.settings.recipe)
    }

    /// A link can hold a mode, a step and a maze in focus, as in "Predict, from this dead end". They are used
    /// once and then removed from the settings, because from then on only the player knows them.
    fn go_to_linked_position(&mut self) {
        let activity = self.settings.mode.take();
        let step = self.settings.step.take();
        if activity.is_some() {
            self.player.control(Control::Watch);
            self.panels.preview = activity == Some(Activity::Print);
        }
        if let Some(focus) = self.settings.focus.take() {
            self.player.control(Control::Focus(focus));
        }
        if let Some(step) = step {
            self.player.control(Control::Seek(step));
        } else if !self.settings.paused {
            match activity {
                Some(Activity::Watch | Activity::Predict) => self.player.control(Control::Restart),
                Some(Activity::Print) => self.player.control(Control::ToEnd),
                Some(Activity::Walk) | None => {}
            }
        }
        match activity {
            Some(Activity::Predict) => self.player.control(Control::Predict),
            Some(Activity::Walk) => self.player.control(Control::Walk),
            _ => {}
        }
    }

    fn notify(&mut self, message: Message) {
        self.notice = Some(message.into());
    }

    /// While the settings panel is open, it shows this warning itself.
    fn warn_about_seed(&mut self) {
        if !self.panels.settings
            && let Some(warning) = self.chosen_settings().recipe.seed.warning()
        {
            self.notify(Tone::Plain.message(format!("⚠ {warning}")));
        }
    }

    fn random_number(&mut self) -> u64 {
        self.dice.below(u32::MAX as usize) as u64
    }

    /// The settings take the code's place, so that the maze keeps its size. Walk and Edit have no use for code.
    fn shows_code(&self) -> bool {
        self.panels.code && !self.panels.settings && !self.player.is_walking() && !self.player.is_editing()
    }

    fn point_on_grid(&self, point_of_scene: Point) -> Option<Point> {
        self.player.point_on_grid(point_of_scene, self.settings.look.view, self.device.canvas)
    }

    /// The point of the scene to which an arrow key moves the pointer.
    #[cfg(feature = "inside")]
    pub fn point_toward(&self, from: Option<Point>, heading: f64) -> Option<Point> {
        self.player.point_toward(from, heading, self.settings.look.view, self.device.canvas)
    }

    /// The question on screen, as a classroom's page asks it of every student.
    #[cfg(feature = "inside")]
    pub fn class_question(&self) -> Option<crate::player::ClassQuestion> {
        self.player.class_question(self.settings.look)
    }

    fn pointer_on_canvas(&self) -> Option<Point> {
        if let Some(Pointer::Canvas(at)) = self.device.pointer { Some(at) } else { None }
    }

    fn pointed_cell(&self) -> Option<Cell> {
        if self.shows_paper() {
            return None;
        }
        match self.device.pointer? {
            Pointer::Canvas(at) => self.player.cell_at(at, self.settings.look.view, self.device.canvas),
            Pointer::Row(cell) if cell.index() < self.player.maze()?.cell_count() => Some(cell),
            // The row belongs to a larger maze that has just been replaced.
            Pointer::Row(_) | Pointer::Value { .. } => None,
        }
    }

    /// The cells that get a ring in the maze.
    fn pointed_cells(&self) -> Vec<Cell> {
        let Some(Pointer::Value { value, item }) = self.device.pointer else {
            return self.pointed_cell().into_iter().collect();
        };
        let values = self.watched_values();
        let items = values.get(value).map_or(&[][..], |value| &value.items);
        let pointed_items =
            items.iter().enumerate().filter(|&(index, _)| item.is_none_or(|item| item == index));
        pointed_items.flat_map(|(_, item)| item.cells.clone()).collect()
    }

    /// During a question, the values could give the answer away.
    fn watched_values(&self) -> Vec<WatchedValue> {
        if self.player.hides_memory() {
            return Vec::new();
        }
        self.player.watched_values()
    }
}
