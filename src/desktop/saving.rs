//! Brings a font from the disk to the core, and a document from the core to the disk.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::file::Target;
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::export::{Export, Fonts, Subject};
use crate::picture::Scene;
use crate::settings::Settings;
use crate::turtle::Drawing;

const MAX_FONT_BYTES: u64 = 128 << 20;

impl Settings {
    /// Saves a .svg, .png, .gif, .pdf, .json or .txt file, whole or not at all. Gives any warnings.
    ///
    /// ```no_run
    /// let class_set = turtle_maze::Settings::new().with(&[("mazes", "30"), ("answers", "true")])?;
    /// class_set.save("class-set.pdf")?;
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Vec<String>> {
        let progress = Progress::default();
        save(&Subject::Settings, self, &Target::new(path)?, &progress)?;
        Ok(progress.warnings().clone())
    }
}

impl Drawing {
    /// Saves a .svg, .png or .pdf file, whole or not at all.
    ///
    /// ```no_run
    /// let mut monty = turtle_maze::Turtle::new();
    /// monty.circle(50);
    /// monty.drawing().save("circle.svg")?;
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let subject = Subject::Scene(Scene::of(self.clone()));
        save(&subject, &Settings::new(), &Target::new(path)?, &Progress::default()).map(drop)
    }
}

/// Gives the name that the file got.
pub fn save(subject: &Subject, settings: &Settings, target: &Target, progress: &Progress) -> Result<PathBuf> {
    let export = Export { settings, fonts: load_fonts(settings), format: target.format, progress };
    target.write(progress, export.content(subject)?)
}

pub fn load_fonts(settings: &Settings) -> Result<Fonts> {
    let Some(path) = &settings.paper.font else { return Ok(Fonts::default()) };
    let refusal = |why: &str| Error::input(format!("Cannot use the font \"{}\": {why}.", path.display()));
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FONT_BYTES).read_to_end(&mut bytes))
        .map_err(|error| refusal(&error.to_string()))?;
    Fonts::with(bytes)
        .ok_or_else(|| refusal("it is damaged or of another kind, so choose a whole .ttf or .otf file"))
}
