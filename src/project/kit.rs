//! A copy of the project to hand out: with fresh exercises, perhaps with no solutions, perhaps with all its crates.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::cargo::{output_of, tool};
use super::{Project, is_misnamed_exercise, trouble_with};
use crate::base::error::{Error, Result};
use crate::base::words::Word;
use crate::course::Lesson;

const FOLDERS: [&str; 7] = ["assets", "benches", "docs", "examples", "lessons", "src", "tests"];
/// These tests hold right answers too.
const ANSWERS: [&str; 2] = ["tests/answers", "tests/course"];
const FILES: [&str; 8] = [
    "Cargo.toml",
    "Cargo.lock",
    "README.md",
    "CHANGELOG.md",
    "LICENSE-MIT",
    "LICENSE-APACHE",
    "rustfmt.toml",
    ".cargo/config.toml",
];
/// Cargo wants a file for each target that it knows.
const NO_SOLUTION: &str =
    "fn main() {\n    println!(\"This copy has no solutions. Ask your teacher.\");\n}\n";
const OFFLINE: &str = "
# This kit builds from the crates in its vendor folder, with no network.
[net]
offline = true

[source.crates-io]
replace-with = \"vendored\"

[source.vendored]
directory = \"vendor\"
";

impl Project {
    pub fn make_kit(&self, kit: &Path, with_solutions: bool, with_crates: bool) -> Result<()> {
        if kit.exists() && !fs::read_dir(kit).is_ok_and(|mut entries| entries.next().is_none()) {
            return Err(Error::input(format!(
                "\"{}\" is there already: name a new folder for the kit.",
                kit.display()
            )));
        }
        let write = |name: &Path, content: &[u8]| {
            let path = kit.join(name);
            path.parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(&path, content))
                .map_err(trouble_with(&path))
        };
        let mut files: Vec<_> = FILES.map(|name| self.root.join(name)).into();
        for folder in FOLDERS {
            files.extend(files_under(&self.root.join(folder))?);
        }
        files.retain(|file| {
            !file.file_name().unwrap_or_default().to_string_lossy().starts_with("my-exercise")
                && !is_misnamed_exercise(file)
        });
        files.retain(|file| {
            with_solutions || !ANSWERS.iter().any(|tests| file.starts_with(self.root.join(tests)))
        });
        for file in &files {
            write(
                file.strip_prefix(&self.root).unwrap_or(file),
                &fs::read(file).map_err(trouble_with(file))?,
            )?;
        }
        for lesson in Lesson::all() {
            write(&lesson.file("exercise.rs"), self.original(lesson)?.as_bytes())?;
            if !with_solutions {
                write(&lesson.file("solution.rs"), NO_SOLUTION.as_bytes())?;
            }
        }
        let config = fs::read_to_string(kit.join(".cargo/config.toml"))
            .map_err(trouble_with(kit))?
            .replace(OFFLINE, "");
        if with_crates {
            self.vendor(&std::path::absolute(kit.join("vendor")).map_err(trouble_with(kit))?)?;
        }
        write(Path::new(".cargo/config.toml"), (config + if with_crates { OFFLINE } else { "" }).as_bytes())
    }

    fn vendor(&self, folder: &Path) -> Result<()> {
        let mut cargo = tool("CARGO", "cargo");
        cargo.current_dir(&self.root).args(["vendor", "--locked", "--respect-source-config"]).arg(folder);
        let output = output_of(&mut cargo)?;
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(Error::failure(format!("Cargo could not fetch the crates:\n{said}")));
        }
        Ok(())
    }
}

/// Leaves out what is hidden, and Cargo's own output.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "target")
    };
    let entries = WalkDir::new(folder).into_iter().filter_entry(is_wanted);
    let entries: Vec<DirEntry> =
        entries.collect::<walkdir::Result<_>>().map_err(|error| trouble_with(folder)(error.into()))?;
    Ok(entries.into_iter().map(DirEntry::into_path).filter(|path| !path.is_dir()).collect())
}
