//! Gets the exercises ready before they go into the page.

#[path = "../../../src/project/own/folder.rs"]
mod folder;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use folder::{OwnFolder, SOLUTIONS, STARTER, checksum};
use toolchain::{Result, in_project};

const PREPARE: &str = "run --quiet --no-default-features -- lessons prepare";

/// One of the teacher's own exercises.
pub struct OwnExercise {
    pub name: String,
    /// These solutions give the results by which students are judged, so they may be shown.
    pub solutions: Vec<PathBuf>,
    /// The checksums of the solutions from which the page has its results.
    checksums: BTreeMap<String, String>,
}

impl OwnExercise {
    /// Whether a solution has been changed since the page was built.
    pub fn is_outdated(&self) -> bool {
        let now = OwnFolder::new(&in_project(""), &self.name).checksums();
        now.iter().any(|(file, checksum)| self.checksums.get(file) != Some(checksum))
    }
}

/// Call this after the page has been built.
pub fn own_exercises() -> Result<Vec<OwnExercise>> {
    let mut exercises = Vec::new();
    for folder in OwnFolder::all(&in_project("")) {
        let origin = folder.origin().ok_or(format!("lessons/own/{} has no results.", folder.name))?;
        // The names come from our own list, because a shared results.json could name any file of this computer.
        let used = SOLUTIONS.into_iter().filter(|&file| origin.solutions.iter().any(|name| name == file));
        let solutions = used.map(|file| folder.path.join(file)).collect();
        exercises.push(OwnExercise { name: folder.name, solutions, checksums: origin.checksums });
    }
    Ok(exercises)
}

/// The program `turtle-maze` does the work. It takes a while to build, so it runs only if something has changed.
pub fn prepare() -> Result<()> {
    let folders = OwnFolder::all(&in_project(""));
    for folder in &folders {
        folder.check_name()?;
    }
    if folders.iter().any(|folder| !folder.has_current_results() || folder.has_draft()) {
        eprintln!("Preparing the exercises in lessons/own. The first time takes a few minutes.");
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        if !cargo.current_dir(in_project("")).args(PREPARE.split(' ')).status()?.success() {
            return Err("Fix that exercise, or move its folder out of lessons/own, and try again.".into());
        }
    }

    for entry in fs::read_dir(in_project("lessons"))?.flatten() {
        if let Some((number, _)) = entry.file_name().to_string_lossy().split_once('_') {
            let starter = in_project(&format!("lessons/originals/{number}.txt"));
            warn_if_changed(number.trim_start_matches('0'), entry.path(), starter);
        }
    }
    for folder in &folders {
        warn_if_changed(&folder.name, folder.path.clone(), folder.path.join(STARTER));
    }
    Ok(())
}

fn warn_if_changed(lesson: &str, folder: PathBuf, starter: PathBuf) {
    if let (Some(exercise), Some(starter)) = (checksum(&folder.join("exercise.rs")), checksum(&starter))
        && exercise != starter
    {
        eprintln!(
            "You have changed exercise.rs of lesson {lesson}, but the page has the starter and not your version. \
             To hand out your version, run: cargo run -- lessons starter {lesson}"
        );
    }
}
