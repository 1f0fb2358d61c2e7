//! Work that may take too long for a frame. A front end runs the task that the app wants, and drops any other.

use super::App;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::export::{Booklet, Fonts};
use crate::maze::Recipe;
use crate::picture::Scene;
use crate::settings::Settings;

#[derive(Debug, Clone, PartialEq)]
pub enum Task {
    /// Looks for a maze of the settings' rating, or one that is worth tracing.
    Look(Settings),
    Preview(Settings),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Done {
    Looked(Settings, Result<Recipe>),
    Previewed(Settings, Result<Preview>),
}

/// The first page of the PDF.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub struct Preview {
    pub page: Scene,
    pub pages: usize,
    pub warnings: Vec<String>,
}

impl Task {
    pub fn run(self, fonts: Result<Fonts>, progress: &Progress) -> Done {
        match self {
            Task::Look(settings) => {
                let found = settings.batch().find(progress);
                Done::Looked(settings, found.map(|found| found.recipe))
            }
            Task::Preview(settings) => {
                let preview =
                    fonts.and_then(|fonts| Booklet::new(&settings, fonts)).and_then(|mut booklet| {
                        booklet.fill(booklet.mazes_needed_for(0), progress)?;
                        Ok(Preview {
                            page: booklet.page_on_a_desk(0),
                            pages: booklet.page_count(),
                            warnings: booklet.warnings(),
                        })
                    });
                Done::Previewed(settings, preview)
            }
        }
    }
}

impl App {
    pub fn task(&self) -> Option<Task> {
        let is_stale = self.shows_paper() && self.preview.as_ref().is_none_or(|(of, _)| *of != self.settings);
        self.waiting
            .clone()
            .map(Task::Look)
            .or_else(|| is_stale.then(|| Task::Preview(self.settings.clone())))
    }

    pub(super) fn take_in(&mut self, done: Done) -> Result<()> {
        match done {
            Done::Previewed(settings, preview) => self.preview = Some((settings, preview)),
            Done::Looked(settings, recipe) => {
                if let Some(waiting) = self.waiting.take_if(|waiting| *waiting == settings) {
                    self.show(recipe?, waiting)?;
                }
            }
        }
        Ok(())
    }
}
