//! The public functions that read a maze's file.

use crate::base::error::Result;
use crate::base::words::Word;
use crate::import::{Digit, read};
use crate::launch::import_errors::with_flags;
use crate::settings::Settings;

impl Settings {
    /// Reads the content of a maze file: our .json, .txt or .csv, walls or blocks as text, a grid of 0 and 1, a black
    /// and white PNG, or a Moving AI map. A .json brings its other settings along.
    ///
    /// ```
    /// let maze = turtle_maze::Settings::from_text("S.#\n..G")?.recipe()?.build()?;
    /// assert_eq!((maze.cell_count(), maze.solve().unwrap().len()), (5, 4));
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn from_text(text: impl AsRef<[u8]>) -> Result<Settings> {
        Ok(read(text.as_ref(), None).map_err(with_flags)?.settings)
    }

    /// As [`Settings::from_text`], but you say which digit is solid in a grid of 0 and 1, as `--solid` does.
    ///
    /// ```
    /// let maze = turtle_maze::Settings::from_text_with_solid("1,1,1\n1,0,0", 0)?.recipe()?.build()?;
    /// assert_eq!(maze.cell_count(), 4);
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn from_text_with_solid(text: impl AsRef<[u8]>, solid: u8) -> Result<Settings> {
        let solid = Digit::read(&solid.to_string())?;
        Ok(read(text.as_ref(), Some(solid)).map_err(with_flags)?.settings)
    }

    /// Opens a file of any kind that [`Settings::from_text`] reads.
    ///
    /// ```no_run
    /// let contest = turtle_maze::Settings::open("micromouse.txt")?;
    /// contest.with(&[("solver", "astar"), ("solution", "true")])?.save("contest.png")?;
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    #[cfg(not(target_family = "wasm"))]
    pub fn open(path: impl AsRef<std::path::Path>) -> Result<Settings> {
        Ok(crate::disk::opening::open(path.as_ref(), None).map_err(with_flags)?.settings)
    }
}
