//! Makes a kit: a copy of the project to hand out to students, with fresh exercises.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::cargo::{output_of, tool};
use super::exercises::{Exercise, is_misnamed_exercise};
use super::folder::{Project, file_error};
use crate::base::error::{Error, Result};

const FOLDERS: [&str; 8] = ["assets", "benches", "docs", "examples", "languages", "lessons", "src", "tests"];
/// These folders contain right answers, so a kit with no solutions leaves them out.
const FOLDERS_WITH_ANSWERS: [&str; 3] = ["lessons/templates", "tests/answers", "tests/course"];
const FILES: [&str; 9] = [
    "Cargo.toml",
    "Cargo.lock",
    "README.md",
    "CONTRIBUTING.md",
    "CHANGELOG.md",
    "LICENSE-MIT",
    "LICENSE-APACHE",
    "rustfmt.toml",
    ".cargo/config.toml",
];
/// Cargo needs a file for each target in Cargo.toml, so this takes the place of each solution.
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

pub struct KitOptions {
    pub with_solutions: bool,
    pub with_hints: bool,
    /// Whether to add every crate that the project needs, so that it builds with no network.
    pub offline: bool,
}

pub fn make_kit(project: &Project, kit: &Path, options: KitOptions) -> Result<()> {
    let is_empty_folder = fs::read_dir(kit).is_ok_and(|mut entries| entries.next().is_none());
    if kit.exists() && !is_empty_folder {
        return Err(Error::input(format!(
            "\"{}\" is there already: name a new folder for the kit.",
            kit.display()
        )));
    }

    // This comes first, so that a solution that fails leaves no half of a kit.
    let own_exercises = project.own_exercises();
    for own in &own_exercises {
        own.prepare()?;
    }

    let mut files = FILES.map(|name| project.root.join(name)).to_vec();
    for folder in FOLDERS {
        files.extend(files_under(&project.root.join(folder))?);
    }
    for file in &files {
        let name = file.strip_prefix(&project.root).unwrap_or(file);
        let is_left_out = is_students_own(name)
            || own_exercises
                .iter()
                .any(|own| file.starts_with(&own.folder.path) && own.is_unused_solution(file))
            || (has_answers(name) && !options.with_solutions)
            || (has_hints(name) && !options.with_hints);
        if !is_left_out {
            write(&kit.join(name), fs::read(file).map_err(file_error(file))?)?;
        }
    }

    for exercise in Exercise::all(project) {
        let is_own = exercise.as_own().is_some();
        // An own exercise may be only for Python.
        if !is_own || exercise.starter().is_ok() {
            write(&kit.join(exercise.lesson.file("exercise.rs")), exercise.starter()?)?;
        }
        if !options.with_solutions && !is_own {
            write(&kit.join(exercise.lesson.file("solution.rs")), NO_SOLUTION)?;
        }
    }

    // The project may be an offline kit itself.
    let config_file = kit.join(".cargo/config.toml");
    let mut config = fs::read_to_string(&config_file).map_err(file_error(kit))?.replace(OFFLINE, "");
    if options.offline {
        copy_crates(project, &std::path::absolute(kit.join("vendor")).map_err(file_error(kit))?)?;
        config += OFFLINE;
    }
    write(&config_file, config)
}

fn lowercase_name(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_students_own(file: &Path) -> bool {
    lowercase_name(file).starts_with("my-exercise") || is_misnamed_exercise(file)
}

fn has_answers(file: &Path) -> bool {
    is_lesson_text_named(file, "solution")
        || FOLDERS_WITH_ANSWERS.iter().any(|folder| file.starts_with(folder))
}

fn has_hints(file: &Path) -> bool {
    is_lesson_text_named(file, "hints")
}

/// This also finds an editor's copy, such as `solution.rs.bak`. A picture belongs to the page, whatever its name.
fn is_lesson_text_named(file: &Path, word: &str) -> bool {
    let name = lowercase_name(file);
    file.starts_with("lessons") && name.contains(word) && !name.ends_with(".png")
}

fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(file_error(path))?;
    }
    fs::write(path, content).map_err(file_error(path))
}

fn copy_crates(project: &Project, folder: &Path) -> Result<()> {
    let mut cargo = tool("cargo");
    cargo.current_dir(&project.root).args(["vendor", "--locked", "--respect-source-config"]).arg(folder);
    let output = output_of(&mut cargo)?;
    if !output.status.success() {
        let log = String::from_utf8_lossy(&output.stderr);
        return Err(Error::failure(format!("Cargo could not fetch the crates:\n{log}")));
    }
    Ok(())
}

/// Hidden files and Cargo's own output are left out.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "target")
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).into_iter().filter_entry(is_wanted) {
        let path = entry.map_err(|error| file_error(folder)(error.into()))?.into_path();
        if !path.is_dir() {
            files.push(path);
        }
    }
    Ok(files)
}
