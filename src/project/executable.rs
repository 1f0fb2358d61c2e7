//! A program in a folder of its own, where no other build can replace it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::folder::file_error;
use crate::base::error::Result;

const FOLDER_PREFIX: &str = ".turtle-maze-";
/// A folder of this age was left behind by a process that was killed.
const MAX_AGE: Duration = Duration::from_secs(600);

/// The program and its folder are deleted when this is dropped.
pub struct Executable {
    pub folder: TempDir,
    pub path: PathBuf,
}

impl Executable {
    /// Makes only the folder. The caller then puts the program at `path`.
    ///
    /// `parent` is in Cargo's `target` folder, because a school may not let programs run from the temporary folder.
    pub fn new_in(parent: &Path, name: &str) -> Result<Executable> {
        remove_old_folders(parent);
        let folder = TempDir::with_prefix_in(FOLDER_PREFIX, parent).map_err(file_error(parent))?;
        let path = folder.path().join(name).with_extension(std::env::consts::EXE_EXTENSION);
        Ok(Executable { folder, path })
    }

    /// After Ctrl+C nothing is dropped, so a program is deleted while it is still running, where the system allows it.
    pub fn remove_early(&self) {
        fs::remove_dir_all(&self.folder).ok();
    }
}

/// A program that is still running takes no harm: Windows refuses to delete it, and elsewhere it needs no file.
fn remove_old_folders(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(FOLDER_PREFIX) && age() > Some(MAX_AGE) {
            fs::remove_dir_all(entry.path()).ok();
        }
    }
}
