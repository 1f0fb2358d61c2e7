//! Opens a maze's file.

use std::path::Path;

use crate::base::error::Result;
use crate::import::{self, Digit, Opened, Refusal, check_size};
use crate::platform::input_file;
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
    let opened = match input_file::read(path, limits::OPENED_BYTES as u64, check_size) {
        Ok(bytes) => import::read(&bytes, solid),
        Err(error) => Err(Refusal::from(error)),
    };
    opened.map_err(|refusal| Refusal {
        error: refusal.error.prefixed(format!("Cannot open \"{}\". ", path.display())),
        readings: refusal.readings,
    })
}
