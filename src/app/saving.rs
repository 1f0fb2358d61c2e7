//! A file that the user has asked to save.

use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::base::words::Word;
use crate::export::{Export, Format, Subject};
use crate::maze::Recipe;
use crate::render::Fonts;
use crate::settings::Settings;

const MAX_NAME_LENGTH: usize = 40;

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

/// The name has the seed in it, but only in characters that every file system allows.
pub fn file_name(recipe: Option<&Recipe>, format: Format) -> String {
    let title = match recipe {
        Some(recipe) if recipe.own_maze.is_some() => "my-maze".into(),
        Some(recipe) => format!("maze-{}", recipe.seed),
        None => "drawing".into(),
    };
    let safe_characters = title.chars().map(|c| if c.is_alphanumeric() { c } else { '-' });
    let stem: String = safe_characters.take(MAX_NAME_LENGTH).collect();
    format!("{stem}.{}", format.word())
}
