//! Brings a maze's file from the disk to the core.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::base::error::{Error, Result};
use crate::import::{self, Digit, Opened, Refusal, check_size};
use crate::settings::{Settings, limits};

impl Settings {
    /// Opens a file of any kind that [`Settings::from_text`] reads.
    ///
    /// ```no_run
    /// let contest = turtle_maze::Settings::open("micromouse.txt")?;
    /// contest.with(&[("solver", "astar"), ("solution", "true")])?.save("contest.png")?;
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn open(path: impl AsRef<Path>) -> Result<Settings> {
        Ok(open(path.as_ref(), None).map_err(Refusal::with_flags)?.settings)
    }
}

pub fn open(path: &Path, solid: Option<Digit>) -> std::result::Result<Opened, Refusal> {
    let opened = read(path).map_err(Refusal::from).and_then(|file| import::read(&file, solid));
    opened.map_err(|Refusal { error, readings }| Refusal {
        error: Error::input(format!("Cannot open \"{}\". {error}", path.display())),
        readings,
    })
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let unreadable = |error: std::io::Error| Error::input(format!("{error}."));
    let (file, mut bytes) = (File::open(path).map_err(unreadable)?, Vec::new());
    check_size(file.metadata().map_err(unreadable)?.len())?;
    // A pipe does not know its size.
    file.take(limits::OPENED_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}
