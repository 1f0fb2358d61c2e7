//! The whole lab as one value. A front end renders its [`Screen`], and sends back [`Action`]s.

mod action;
mod changes;
mod editing;
mod keeping;
mod lens;
mod notice;
mod opening;
mod place;
mod preview;
mod program;
mod saving;
pub mod screen;
mod shortcuts;
mod task;
#[cfg(test)]
pub mod tests;

pub use action::{Action, Device, Gesture, PanelTab, Pointer, Request};
pub use editing::Edit;
pub use lens::Lens;
pub use notice::{Notice, news_of};
pub use preview::{Pager, Preview, WhichPage};
#[cfg(any(feature = "inside", target_family = "wasm"))]
pub use program::Shown;
pub use program::{Experiment, Program};
pub use saving::Saving;
pub use screen::Screen;
#[cfg(test)]
pub use shortcuts::SHORTCUTS;
pub use shortcuts::{Named, Press};
pub use task::{Done, Task};

use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::base::words::Word;
use crate::maze::{Cell, Dice, Recipe};
use crate::picture::View;
use crate::player::{Control, Message, Mode, Phase, Player, Tone};
use crate::settings::{Key, Settings, limits};
use changes::Typing;
use editing::Editor;
use preview::Leafing;

pub struct App {
    program: Program,
    /// Where seeds are passed over, as for a rating, theirs is the first that was tried.
    /// The player's recipe has the one that was found.
    settings: Settings,
    pub player: Player,
    /// Chosen with the buttons. It is no setting, or a link to a puzzle would play its solution.
    speed: Option<f64>,
    /// For new seeds.
    dice: Dice,
    device: Device,
    panels: Panels,
    typing: Option<Typing>,
    /// Settings that take over as soon as a maze that suits them is found.
    waiting: Option<Settings>,
    /// The last preview, and the settings that it is of.
    preview: Option<(Settings, Result<Preview>)>,
    leafing: Leafing,
    notice: Option<Notice>,
    /// Of the file that is being saved.
    warnings: Vec<String>,
    editor: Editor,
    /// The last maze that was opened, saved, or copied as a link.
    kept: Option<Recipe>,
    /// What the user is being asked about, since it would lose edits.
    held_back: Option<Action>,
}

/// What is folded out.
#[derive(Default)]
struct Panels {
    settings: bool,
    tab: PanelTab,
    code: bool,
    rust: bool,
    /// The second way to write an algorithm that has two.
    other_form: bool,
    shortcuts: bool,
    /// What is in the box for a link, if that is open.
    link: Option<String>,
}

impl App {
    /// `random` is any number that differs from run to run.
    pub fn new(program: Program, settings: Settings, player: Player, random: u64) -> App {
        let is_crowded = player.mazes().is_some_and(|mazes| mazes.timelines.len() > 2);
        let code = !player.animation.opens_at_end && !is_crowded || player.animation.lines(0.0).is_some();
        let panels = Panels { settings: matches!(program, Program::Maker), code, ..Panels::default() };
        let mut app = App {
            program,
            kept: Some(settings.recipe.clone()),
            held_back: None,
            editor: Editor::default(),
            settings,
            player,
            dice: Dice::of_number(random),
            speed: None,
            device: Device::default(),
            panels,
            typing: None,
            waiting: None,
            preview: None,
            leafing: Leafing::default(),
            notice: None,
            warnings: Vec::new(),
        };
        app.player.control(match &app.settings {
            Settings { paused: true, .. } => Control::Seek(0),
            Settings { speed: None, .. } => app.player.first_control(),
            _ => Control::Restart,
        });
        app.player.use_letters(app.settings.look.view.has_network());
        app.go_to_place();
        app.warn_of_the_seed();
        app
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Lets this much time pass.
    pub fn tick(&mut self, seconds: f64) {
        self.player.tick(seconds, Some(self.speed()));
    }

    /// Gives what is left for the front end to do. What goes wrong becomes a notice.
    pub fn update(&mut self, action: Action) -> Option<Request> {
        let action = self.unless_it_loses_edits(action)?;
        let request = self.try_to(action).inspect_err(|error| self.say(Message::from_error(error)));
        self.player.use_letters(self.settings.look.view.has_network());
        request.ok()?
    }

    fn try_to(&mut self, action: Action) -> Result<Option<Request>> {
        match action {
            Action::Control(Control::Edit) if !self.can_edit() => {}
            Action::Control(control) => self.control(control),
            Action::Click if let Some(at) = self.pencil().and(self.point_on_canvas()) => {
                return self.try_to(Edit::Click(at).into());
            }
            Action::Click => {
                self.pointed_cell().into_iter().for_each(|cell| self.control(Control::Click(cell)))
            }
            Action::Faster => self.multiply_speed(2.0),
            Action::Slower => self.multiply_speed(0.5),
            Action::NextView => {
                let next = View::all().skip_while(|&view| view != self.settings.look.view).nth(1);
                self.change(Key::View, next.unwrap_or_default().word())?
            }
            Action::NewSeed => self.new_seed()?,
            Action::WatchSearch => {
                let first = self.player.mazes().map_or(0, |mazes| mazes.steps_of(Phase::Search).start);
                [Control::Seek(first), Control::PlayOrPause]
                    .into_iter()
                    .for_each(|control| self.control(control))
            }
            Action::Change(Key::Seed, seed) => {
                self.change(Key::Seed, &seed).map(|()| self.warn_of_the_seed())?
            }
            Action::Change(key, value) => self.change(key, &value)?,
            Action::Type(key, text) => self.type_in(key, text),
            Action::EndTyping(key) => self.end_typing(key)?,

            Action::FoldSettings => self.panels.settings ^= true,
            Action::ShowTab(tab) => self.panels.tab = tab,
            Action::TurnPages(by) => self.turn_pages(by),
            Action::FoldCode => {
                self.panels.code = !self.has_room_for_code() || !self.panels.code;
                self.panels.settings &= self.has_room_for_code();
            }
            Action::OtherLanguage => self.panels.rust ^= true,
            Action::OtherForm => self.panels.other_form ^= true,
            Action::FoldShortcuts => self.panels.shortcuts ^= true,
            Action::Leave if self.held_back.is_some() => self.held_back = None,
            Action::Leave if self.panels.shortcuts => self.panels.shortcuts = false,
            Action::Leave if !matches!(self.player.mode, Mode::Watch) => self.control(Control::Watch),
            Action::Leave => {
                return Ok(self.device.is_full_screen.then_some(Request::Gesture(Gesture::FullScreen)));
            }

            Action::Save(format) => return Ok(Some(self.save(format))),
            Action::CopyPicture => return Ok(Some(self.copy_picture())),
            Action::CopyLink => return self.copy_link().map(Some),
            Action::TypeLink(link) => self.panels.link = link,
            Action::OpenLink => self.open_link()?,
            Action::OpenChangedLink => self.open_changed_link()?,
            Action::Open(opened) => self.open_file(*opened),
            Action::UseOutline(cells) => self.use_outline(cells)?,
            Action::Edit(_) if self.shows_paper() => {}
            Action::Edit(edit) => self.edit(edit)?,
            Action::DiscardEdits(goes_ahead) => {
                return self
                    .held_back
                    .take()
                    .filter(|_| goes_ahead)
                    .map_or(Ok(None), |action| self.try_to(action));
            }
            Action::StopLooking => self.waiting = None,
            Action::Gesture(Gesture::OpenFile) if !self.can_edit() => {}
            Action::Gesture(gesture) => return Ok(Some(Request::Gesture(gesture))),

            Action::Notify(notice) => self.notice = notice,
            Action::Warn(warnings) => self.warnings = warnings,
            Action::Report(device) => {
                if std::mem::replace(&mut self.device, device).pointer != device.pointer {
                    self.point_pencil(self.point_on_canvas());
                }
            }
            Action::Kept(recipe) => self.keep(recipe.map(|recipe| *recipe)),
            Action::Finish(done) => self.take_in(*done)?,
        }
        Ok(None)
    }

    fn say(&mut self, message: Message) {
        self.notice = Some(message.into());
    }

    /// The settings panel has that warning itself.
    fn warn_of_the_seed(&mut self) {
        if let Some(warning) = self.wanted().recipe.seed.warning().filter(|_| !self.panels.settings) {
            self.say(Tone::Plain.says(format!("⚠ {warning}")));
        }
    }

    /// Whoever plays wants to see the maze.
    fn control(&mut self, control: Control) {
        self.leave_paper();
        self.player.control(control);
    }

    /// In steps a second.
    fn speed(&self) -> f64 {
        self.player.speed(self.speed.or(self.settings.speed))
    }

    fn multiply_speed(&mut self, factor: f64) {
        // A flag may have chosen a lower speed than the buttons offer.
        let speed = self.speed();
        self.speed = Some((speed * factor).clamp(speed.min(1.0), *limits::STEPS_A_SECOND.end()));
    }

    fn shows_paper(&self) -> bool {
        self.panels.settings && self.panels.tab == PanelTab::Paper && self.player.exact_recipe().is_some()
    }

    fn leave_paper(&mut self) {
        if self.panels.tab == PanelTab::Paper {
            self.panels.tab = PanelTab::Maze;
        }
    }

    /// On a narrow screen the two side panels take turns.
    fn has_room_for_code(&self) -> bool {
        !self.panels.settings || !self.device.is_narrow
    }

    /// Where the keys move the pointer from there, on the canvas.
    #[cfg(feature = "inside")]
    pub fn point_toward(&self, from: Option<Point>, heading: f64) -> Option<Point> {
        self.player.point_toward(from, heading, self.settings.look.view, self.device.canvas)
    }

    fn point_on_canvas(&self) -> Option<Point> {
        if let Some(Pointer::OnCanvas(at)) = self.device.pointer { Some(at) } else { None }
    }

    fn pointed_cell(&self) -> Option<Cell> {
        match self.device.pointer.filter(|_| !self.shows_paper())? {
            Pointer::OnCanvas(at) => self.player.cell_at(at, self.settings.look.view, self.device.canvas),
            Pointer::OnRow(cell) => {
                self.player.maze().and_then(|maze| (cell.index() < maze.cell_count()).then_some(cell))
            }
        }
    }
}
