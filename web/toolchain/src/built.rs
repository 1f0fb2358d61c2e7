//! A folder that is built once for each state of its sources. After that, the classroom starts at once, with no
//! network and no Node.js.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::commands::{Result, in_project, output_of};
use crate::rust::tool;

/// This file is made last. A program holds a lock on it for as long as it uses the folder.
const READY: &str = "ready";

pub struct Built {
    pub folder: PathBuf,
    _in_use: File,
}

impl Built {
    /// `sources` are files and folders of the project. `build` fills the folder that it is given.
    pub fn once(name: &str, sources: &[&str], build: impl FnOnce(&Path) -> Result<()>) -> Result<Built> {
        let all_versions = in_project("target/built").join(name);
        fs::create_dir_all(&all_versions)?;
        let one_at_a_time = File::create(all_versions.join("lock"))?;
        one_at_a_time.lock()?;
        let version = all_versions.join(digest(sources)?);
        let folder = version.join(name);
        if !version.join(READY).exists() {
            eprintln!("Building the {name} for the students' programs. The first time takes a few minutes.");
            remove_unused(&all_versions)?;
            fs::create_dir_all(&folder)?;
            build(&folder)?;
            File::create(version.join(READY))?;
        }
        let in_use = File::open(version.join(READY))?;
        in_use.lock_shared()?;
        Ok(Built { folder, _in_use: in_use })
    }
}

/// This changes whenever a source or the compiler does.
fn digest(sources: &[&str]) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    output_of(tool("rustc")?.arg("-vV"))?.hash(&mut hasher);
    for entry in sources.iter().flat_map(|source| WalkDir::new(in_project(source)).sort_by_file_name()) {
        let entry = entry?;
        // A teacher may well try the Rust exercises, and the page has only their starters.
        let name = entry.file_name().to_string_lossy();
        let is_an_attempt = name == "exercise.rs" || name.starts_with("my-exercise");
        if entry.file_type().is_file() && !is_an_attempt && !name.starts_with('.') {
            (entry.path(), fs::read(entry.path())?).hash(&mut hasher);
        }
    }
    Ok(format!("{:016x}", hasher.finish()))
}

fn remove_unused(all: &Path) -> Result<()> {
    for folder in fs::read_dir(all)?.flatten().map(|entry| entry.path()).filter(|path| path.is_dir()) {
        let is_in_use = File::open(folder.join(READY)).is_ok_and(|ready| ready.try_lock().is_err());
        if !is_in_use {
            fs::remove_dir_all(folder)?;
        }
    }
    Ok(())
}
