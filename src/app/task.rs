//! Work that may take too long for a frame. A front end runs the task that the app wants, and drops any other.

use super::preview::{PageRequest, Preview};
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::maze::Recipe;
use crate::render::Fonts;
use crate::settings::Settings;

#[derive(Debug, Clone, PartialEq)]
pub enum Task {
    /// Looks for a maze of the settings' rating, or for a maze that suits an even set or a trace sheet.
    FindMaze(Settings),
    /// Makes one page of the print preview.
    Preview(Settings, PageRequest),
}

/// The result of a task. It repeats the settings, because the user may have changed them in the meantime.
#[derive(Debug, Clone, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum TaskResult {
    Maze(Settings, Result<Recipe>),
    /// The number is the index of the page that was asked for.
    Preview(Settings, usize, Result<Preview>),
}

impl Task {
    pub fn run(self, fonts: Result<Fonts>, progress: &Progress) -> TaskResult {
        match self {
            Task::FindMaze(settings) => {
                let found = settings.batch().next_maze(progress);
                TaskResult::Maze(settings, found.map(|found| found.recipe))
            }
            Task::Preview(settings, which) => {
                let page = which.page;
                let preview = fonts.and_then(|fonts| Preview::new(&settings, which, fonts, progress));
                TaskResult::Preview(settings, page, preview)
            }
        }
    }
}
