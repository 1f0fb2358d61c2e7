//! Finds the project's folder.

use std::io;
use std::path::{Path, PathBuf};

use crate::base::error::{Error, Result};

pub struct Project {
    /// The folder that has Cargo.toml.
    pub root: PathBuf,
}

impl Project {
    /// The project that the current folder is in.
    pub fn here() -> Result<Project> {
        let here = std::env::current_dir().map_err(file_error(Path::new(".")))?;
        for folder in here.ancestors() {
            if folder.join("Cargo.toml").is_file() && folder.join("lessons/originals").is_dir() {
                return Ok(Project { root: folder.into() });
            }
        }
        Err(Error::input(
            "The lessons are not here: go to the project's folder, the one with Cargo.toml and lessons in it, \
             and try again.",
        ))
    }
}

/// Returns a function for `map_err` that puts the file's name into the error.
pub fn file_error(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::failure(format!("Could not use \"{}\": {error}.", path.display()))
}
