//! Opens links and files, and prepares what is copied. The front end does the reading, and has the clipboard.

use super::App;
use super::action::{Action, Request};
use super::notice::{Notice, file_opened_message};
use super::screen::button;
use crate::base::error::Result;
use crate::import::Opened;
use crate::maze::Recipe;
use crate::picture::Scene;
use crate::player::{CanvasSize, Message, Mode, Tone};
use crate::settings::{Activity, CHANGED_LINK_MESSAGE, Key, OPEN_ANYWAY_LABEL, Settings};

const LINK_IS_OPEN: &str = "The link is open.";

impl App {
    /// Opens the link, or the footer of a printed page, that is in the text box.
    pub(super) fn open_link(&mut self) -> Result<()> {
        let link = self.panels.link.clone().unwrap_or_default();
        match Settings::from_link_with_picture(&link, self.settings.picture_code().as_deref()) {
            Ok(mut settings) => {
                if Settings::is_a_footer(&link) && self.shows_paper() {
                    settings = self.settings.after_opening_footer(settings);
                }
                self.open(settings.with_size_as_level())?;
                match Settings::remark_on_link(&link) {
                    Some(remark) => self.notify(Tone::Plain.message(remark)),
                    None => self.notify(Tone::Good.message(LINK_IS_OPEN)),
                }
            }
            Err(_) if Settings::from_changed_link(&link).is_ok() => {
                let offers = vec![button(OPEN_ANYWAY_LABEL, Action::OpenChangedLink)];
                self.notice = Some(Notice { message: Tone::Question.message(CHANGED_LINK_MESSAGE), offers });
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Opens a link although its checksum does not match.
    pub(super) fn open_changed_link(&mut self) -> Result<()> {
        let link = self.panels.link.as_deref().unwrap_or_default();
        self.open(Settings::from_changed_link(link)?)?;
        self.notify(Tone::Good.message(LINK_IS_OPEN));
        Ok(())
    }

    pub(super) fn open_file(&mut self, opened: Opened) {
        let success = file_opened_message(&opened);
        let message = match self.open(self.settings.after_opening(opened.settings)) {
            Ok(()) => success,
            Err(error) => Message::from_error(&error),
        };
        self.notice = Some(Notice::about_file(message, &opened.other_readings));
    }

    pub(super) fn use_outline(&mut self, cells: String) -> Result<()> {
        if self.chosen_settings().builder_recipe().is_some() {
            return self.change(Key::OutlineCells, &cells);
        }
        // The user's own maze has no builder that could fill the outline, so a new maze replaces it.
        let random = self.random_number();
        let settings = self.chosen_settings().with_mazes_of(&Settings::from_random_number(random));
        self.set_settings(settings.with_changes(&[(Key::OutlineCells, cells)])?)
    }

    fn open(&mut self, mut settings: Settings) -> Result<()> {
        // The font and the site belong to this computer, and not to the maze.
        settings.paper.font = self.settings.paper.font.clone();
        settings.site = self.settings.site.clone();
        settings.has_own_builder = self.settings.has_own_builder;
        settings.has_own_solver = self.settings.has_own_solver;
        self.last_changed = None;
        self.set_settings(settings)?;
        self.before_table = None;
        if self.chosen_settings().speed.is_some() {
            self.speed = None;
        }
        self.panels.link = None;
        self.mark_as_saved(Some(self.settings.recipe.clone()));
        Ok(())
    }

    pub(super) fn mark_as_saved(&mut self, recipe: Option<Recipe>) {
        self.saved_recipe = recipe;
        self.unconfirmed_action = None;
    }

    pub(super) fn copy_picture(&mut self) -> Request {
        self.notify(Tone::Good.message("The picture is copied."));
        Request::CopyPicture {
            scene: self.picture(),
            width: self.settings.width,
            is_transparent: self.settings.look.is_transparent,
        }
    }

    /// The current picture, as it would be saved.
    pub fn picture(&self) -> Scene {
        if let Some(preview) = self.shown_page() {
            return preview.page_on_screen();
        }
        self.player.scene(self.settings.look, CanvasSize::from_width(self.settings.width), &[])
    }

    /// Only a link to a site has the mode and the step, so that any other link opens in older releases too.
    pub(super) fn copy_link(&mut self) -> Result<Request> {
        let settings = if self.settings.site.is_some() {
            self.link_settings_with_position()
        } else {
            self.link_settings()
        };
        let link = settings.link()?;
        self.notify(Tone::Good.message("The link is copied."));
        Ok(Request::CopyText(link))
    }

    /// The settings for a link. A link to one maze has that maze's own seed, and a link to a set has its first seed.
    pub fn link_settings(&self) -> Settings {
        match &self.player.recipe {
            Some(recipe) if self.settings.paper.mazes == 1 => self.settings.with_recipe(recipe),
            _ => self.settings.clone(),
        }
    }

    /// The settings for a link that also has the mode and the maze in focus, and the step if the player is paused.
    pub fn link_settings_with_position(&self) -> Settings {
        let mut settings = self.link_settings();
        let playhead = &self.player.playhead;
        let is_finished_in_maker = self.is_maker() && playhead.is_at_end();
        let activity = match self.player.mode {
            Mode::Watch | Mode::Edit(_) if is_finished_in_maker => Activity::Print,
            Mode::Watch | Mode::Edit(_) => Activity::Watch,
            Mode::Predict(_) => Activity::Predict,
            Mode::Walk(_) => Activity::Walk,
        };
        let is_paused_before_end = !self.player.is_moving() && !playhead.is_at_end();
        settings.mode = if activity == settings.activity() { None } else { Some(activity) };
        settings.step = if is_paused_before_end { Some(playhead.step()) } else { None };
        settings.focus = self.player.mazes().map(|mazes| mazes.focus).filter(|&focus| focus > 0);
        settings
    }
}
