//! Work that may take too long for a frame. A front end runs the task that the app wants, and drops any other.

use super::{App, Preview, WhichPage};
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::maze::Recipe;
use crate::render::Fonts;
use crate::settings::Settings;

#[derive(Debug, Clone, PartialEq)]
pub enum Task {
    /// Looks for a maze of the settings' rating, or one that is even or worth tracing.
    Look(Settings),
    Preview(Settings, WhichPage),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Done {
    Looked(Settings, Result<Recipe>),
    /// With the page that was asked for.
    Previewed(Settings, usize, Result<Preview>),
}

impl Task {
    pub fn run(self, fonts: Result<Fonts>, progress: &Progress) -> Done {
        match self {
            Task::Look(settings) => {
                let found = settings.batch().find(progress);
                Done::Looked(settings, found.map(|found| found.recipe))
            }
            Task::Preview(settings, which) => {
                let page = which.page;
                let preview = fonts.and_then(|fonts| Preview::of(&settings, which, fonts, progress));
                Done::Previewed(settings, page, preview)
            }
        }
    }
}

impl App {
    pub fn task(&self) -> Option<Task> {
        let preview = || Some(Task::Preview(self.settings.clone(), self.page_to_make()?));
        self.waiting.clone().map(Task::Look).or_else(preview)
    }

    pub(super) fn take_in(&mut self, done: Done) -> Result<()> {
        match done {
            Done::Previewed(settings, page, preview) => self.show_page(settings, page, preview),
            Done::Looked(settings, recipe) => {
                if let Some(waiting) = self.waiting.take_if(|waiting| *waiting == settings) {
                    self.show(recipe?, waiting)?;
                }
            }
        }
        Ok(())
    }
}
