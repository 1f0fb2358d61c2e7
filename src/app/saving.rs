//! Decides what a saved file holds, which is always what is on show. The front end does the writing.

use super::App;
use super::file_name::file_name;
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::Word;
use crate::export::{Export, Format, Subject};
use crate::picture::View;
use crate::render::Fonts;
use crate::settings::{Settings, Sheet};

/// All that a file needs except its folder. It is a copy, so nothing that the user does next can change the file.
pub struct SaveRequest {
    pub subject: Subject,
    pub settings: Settings,
    pub format: Format,
    /// The name to suggest for the file.
    pub name: String,
}

impl SaveRequest {
    /// Finds out quickly whether the file can be made, and returns its warnings.
    pub fn check(&self, fonts: &Result<Fonts>) -> Result<Vec<String>> {
        let progress = &Progress::default();
        let export = Export { settings: &self.settings, fonts: fonts.clone(), format: self.format, progress };
        export.check(&self.subject)?;
        Ok(progress.warnings().clone())
    }
}

impl App {
    /// Only one file is saved at a time, and only once its maze has been found.
    pub(super) fn can_save(&self) -> bool {
        !self.device.is_dialog_open && self.device.save_progress.is_none() && self.pending_settings.is_none()
    }

    pub(super) fn save(&mut self, format: Format) -> Result<Box<SaveRequest>> {
        let settings = self.chosen_settings().clone();
        let paper = &settings.paper;
        let wants_pages = paper.mazes > 1 || paper.answers || paper.book;
        // Mazes side by side have no such pages. Their PDF then says so, where a picture of the moment would not.
        let prints_the_settings = self.shows_paper()
            || self.player.exact_recipe().is_some()
            || (settings.is_side_by_side() && wants_pages);
        if format == Format::Pdf && prints_the_settings {
            let name = file_name(&self.link_settings(), None, format);
            return Ok(self.request(Subject::Settings, settings, format, name));
        }
        match format {
            _ if !self.shows_paper() => Ok(self.save_animation(format)),
            Format::Png | Format::Svg => self.save_page(format),
            _ => Ok(self.save_maze_alone(format)),
        }
    }

    fn save_page(&mut self, format: Format) -> Result<Box<SaveRequest>> {
        let preview = self.shown_page().ok_or_else(|| Error::input("There is no page to save yet."))?;
        let number = if preview.page_count > 1 { Some(self.paging.shown_number()) } else { None };
        let subject = Subject::Scene(preview.page_on_screen());
        let name = file_name(&self.link_settings(), number, format);
        Ok(self.request(subject, self.settings.clone(), format, name))
    }

    /// Saves the first maze of the page on show, with its solution if the page shows that.
    pub(super) fn save_maze_alone(&mut self, format: Format) -> Box<SaveRequest> {
        let mut settings = self.settings_of_players_maze();
        if let Some(maze) = self.maze_on_page() {
            settings = settings.with_recipe(&maze.recipe);
            settings.look.solution = maze.is_solved;
            settings.look.view = View::Walls;
            if settings.paper.sheet == Sheet::Puzzle && matches!(format, Format::Png | Format::Svg) {
                settings.solver = settings.solver_for_answers();
            }
        }
        settings.paper.book = false;
        if format != Format::Json {
            settings.paper.sheet = Sheet::Puzzle;
        }
        let name = file_name(&settings, None, format);
        self.request(Subject::Settings, settings, format, name)
    }

    fn save_animation(&mut self, format: Format) -> Box<SaveRequest> {
        let mut settings = self.settings_of_players_maze();
        if format == Format::Gif {
            settings.speed = self.speed.or(settings.speed);
        }
        let name = match self.player.recipe {
            Some(_) => file_name(&settings, None, format),
            None => format!("drawing.{}", format.word()),
        };
        self.request(Subject::Animation(Box::new(self.player.clone())), settings, format, name)
    }

    /// The settings for that one maze, and not for a set that begins with it.
    fn settings_of_players_maze(&self) -> Settings {
        let mut settings = match &self.player.recipe {
            Some(recipe) => self.settings.with_recipe(recipe),
            None => self.settings.clone(),
        };
        settings.paper.keep_one_maze();
        settings
    }

    fn request(
        &mut self,
        subject: Subject,
        settings: Settings,
        format: Format,
        name: String,
    ) -> Box<SaveRequest> {
        self.notice = None;
        self.unconfirmed_action = None;
        self.warnings.clear();
        Box::new(SaveRequest { subject, settings, format, name })
    }
}
