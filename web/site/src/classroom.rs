//! What the classroom serves and compiles with. It is built once for each state of the sources, so that on the day
//! the server starts at once, with no network and no Node.js.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use serde_json::Value;
use walkdir::WalkDir;

use crate::toolchain::{WASM, sysroot, tool};
use crate::{Result, build_page, building, in_project, said_by};

const SOURCES: [&str; 15] = [
    "Cargo.toml",
    "assets",
    "docs/turtle.md",
    "examples",
    "lessons",
    "src",
    "web/Cargo.lock",
    "web/Cargo.toml",
    "web/bundle",
    "web/constants",
    "web/engine",
    "web/guest",
    "web/package-lock.json",
    "web/page",
    "web/site",
];
/// It is made last, and a server holds it while it runs.
const READY: &str = "ready";

pub struct Built {
    pub page: PathBuf,
    /// Has `libturtle_maze.rlib`, `libguest.rlib`, and all that they need.
    pub library: PathBuf,
    /// Of the Rust that built them.
    pub sysroot: PathBuf,
    _in_use: File,
}

pub fn build() -> Result<Built> {
    let all = in_project("target/classroom");
    fs::create_dir_all(&all)?;
    let one_at_a_time = File::create(all.join("lock"))?;
    one_at_a_time.lock()?;
    let folder = all.join(digest()?);
    let (page, library) = (folder.join("page"), folder.join("library"));
    if !folder.join(READY).exists() {
        eprintln!(
            "Building the page and the library for students' programs. The first time takes some minutes."
        );
        remove_unused(&all)?;
        build_page("classroom", &page)?;
        build_library(&library)?;
        File::create(folder.join(READY))?;
    }
    let in_use = File::open(folder.join(READY))?;
    in_use.lock_shared()?;
    Ok(Built { page, library, sysroot: sysroot()?, _in_use: in_use })
}

fn digest() -> Result<String> {
    let mut hasher = DefaultHasher::new();
    said_by(tool("rustc")?.arg("-vV"))?.hash(&mut hasher);
    for entry in SOURCES.iter().flat_map(|source| WalkDir::new(in_project(source)).sort_by_file_name()) {
        let entry = entry?;
        // A teacher may well try the exercises, and the page has only their originals.
        let name = entry.file_name().to_string_lossy();
        if entry.file_type().is_file() && !name.contains("exercise") && !name.starts_with('.') {
            (entry.path(), fs::read(entry.path())?).hash(&mut hasher);
        }
    }
    Ok(format!("{:016x}", hasher.finish()))
}

fn remove_unused(all: &Path) -> Result<()> {
    for folder in fs::read_dir(all)?.flatten().map(|entry| entry.path()).filter(|path| path.is_dir()) {
        if !File::open(folder.join(READY)).is_ok_and(|ready| ready.try_lock().is_err()) {
            fs::remove_dir_all(folder)?;
        }
    }
    Ok(())
}

/// The files are copied, so that no later build changes them under a class.
fn build_library(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let said = said_by(building("guest", "guest")?.arg("--message-format=json-render-diagnostics"))?;
    for message in said.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()) {
        let (name, is_macro) = (&message["target"]["name"], message["target"]["kind"][0] == "proc-macro");
        let files = message["filenames"].as_array().into_iter().flatten().filter_map(Value::as_str);
        for file in
            files.filter(|file| is_macro || file.contains(WASM) && file.ends_with(".rlib")).map(Path::new)
        {
            let copy =
                if name == "turtle_maze" { Some("libturtle_maze.rlib".as_ref()) } else { file.file_name() };
            fs::copy(file, folder.join(copy.unwrap_or_default()))?;
        }
    }
    Ok(())
}
