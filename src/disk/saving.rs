//! Saves pictures and worksheets, and reads the font that they may need.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::{Word, list};
use crate::export::{Export, Format, Subject};
use crate::maze::Maze;
use crate::picture::Scene;
use crate::platform::output_file::{OutputFile, cannot_save};
use crate::platform::terminal;
use crate::render::Fonts;
use crate::settings::Settings;
use crate::turtle::Drawing;

const MAX_FONT_BYTES: u64 = 128 << 20;

/// A file to save, and the format that its name asks for.
#[derive(Debug, Clone)]
pub struct Target {
    pub file: OutputFile,
    format: Format,
}

impl Target {
    pub fn new(path: impl AsRef<Path>) -> Result<Target> {
        let path = path.as_ref();
        Ok(Target { format: format_of(path)?, file: OutputFile::new(path)? })
    }

    /// See [`OutputFile::with_free_name`].
    pub fn with_free_name(path: &Path) -> Result<Target> {
        Ok(Target { format: format_of(path)?, file: OutputFile::with_free_name(path)? })
    }
}

fn format_of(path: &Path) -> Result<Format> {
    Format::read(&path.extension().unwrap_or_default().to_string_lossy()).map_err(|_| {
        let endings: Vec<String> = Format::words().iter().map(|word| format!(".{word}")).collect();
        cannot_save(path, &format!("end its name with {}", list(&endings, "or")))
    })
}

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

impl Maze {
    /// Saves this maze as a .svg, .png, .gif, .pdf, .json, .txt or .csv file, whole or not at all.
    ///
    /// ```no_run
    /// use turtle_maze::{Grid, Maze};
    /// let mut maze = Maze::new(Grid::square(2, 1)?);
    /// maze.carve(maze.start(), maze.goal());
    /// maze.save("tiny.png")?;
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let settings = Settings::new().with_own_maze(self.clone());
        terminal::warn(&settings.save(path)?);
        Ok(())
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
        let subject = Subject::Scene(Scene::from_drawing(self.clone()));
        save(&subject, &Settings::new(), &Target::new(path)?, &Progress::default())?;
        Ok(())
    }
}

/// Returns the name that the file got.
pub fn save(subject: &Subject, settings: &Settings, target: &Target, progress: &Progress) -> Result<PathBuf> {
    let export = Export { settings, fonts: load_fonts(settings), format: target.format, progress };
    target.file.write(progress, export.prepare(subject)?)
}

pub fn load_fonts(settings: &Settings) -> Result<Fonts> {
    let Some(path) = &settings.paper.font else { return Ok(Fonts::default()) };
    let unusable = |why: &str| Error::input(format!("Cannot use the font \"{}\": {why}.", path.display()));
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FONT_BYTES).read_to_end(&mut bytes))
        .map_err(|error| unusable(&error.to_string()))?;
    Fonts::from_user_font(bytes)
        .ok_or_else(|| unusable("it is damaged or of another kind, so choose a whole .ttf or .otf file"))
}
