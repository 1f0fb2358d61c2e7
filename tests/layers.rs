//! Each folder of src/ uses only the folders before it, and only window/ names the window's libraries.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

#[rustfmt::skip]
const ORDER: [&str; 22] = [
    "base", "platform",
    // The core.
    "maze", "turtle", "picture", "render", "settings", "player", "runner", "export", "import", "course", "app",
    "protocol",
    // The front ends.
    "disk", "project", "reload", "window", "launch", "cli", "lab", "inside",
];
/// The core reaches the platform only here, to run a student's function.
const CORE_WITH_PLATFORM: &str = "runner";

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each line of code in a folder, with its file. Comments and tests are left out, because they may name anything.
fn code_in(folder: &str) -> Vec<(String, String)> {
    let mut lines = Vec::new();
    for entry in WalkDir::new(src().join(folder)) {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(src()).unwrap().display().to_string();
        if !name.ends_with(".rs") || name.contains("tests") {
            continue;
        }
        for line in fs::read_to_string(&path).unwrap().lines() {
            if line == "#[test]" || line == "mod tests {" {
                break;
            }
            if !line.trim_start().starts_with("//") {
                lines.push((name.clone(), line.to_string()));
            }
        }
    }
    assert!(!lines.is_empty(), "src/{folder} has no code");
    lines
}

/// The first name after each `crate::`. It is empty for `crate::{`, which could hide any folder.
fn folders_used(line: &str) -> Vec<&str> {
    // A public macro expands in the student's crate, which can use only the library's public names.
    if line.contains("$crate::record_values") {
        return Vec::new();
    }
    let paths = line.split("crate::").skip(1);
    paths.map(|path| path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()).collect()
}

#[test]
fn every_folder_has_its_place_in_the_order() {
    for entry in fs::read_dir(src()).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(name.contains('.') || ORDER.contains(&name.as_str()), "src/{name} is not in ORDER");
    }
}

#[test]
fn a_folder_uses_only_the_folders_before_it() {
    for (index, folder) in ORDER.into_iter().enumerate() {
        for (file, line) in code_in(folder) {
            for used in folders_used(&line) {
                assert!(ORDER[..=index].contains(&used), "{file} points upward: {line}");
            }
        }
    }
}

#[test]
fn the_core_leaves_the_platform_alone_and_names_no_flag() {
    let core =
        ORDER.into_iter().skip_while(|&folder| folder != "maze").take_while(|&folder| folder != "disk");
    for folder in core {
        for (file, line) in code_in(folder) {
            assert!(
                folder == CORE_WITH_PLATFORM || !folders_used(&line).contains(&"platform"),
                "{file}: {line}"
            );
            let has_flag = line.split(" --").skip(1).any(|rest| rest.starts_with(char::is_lowercase));
            assert!(!has_flag, "{file} names a flag, so use Error::setting: {line}");
        }
    }
}

#[test]
fn only_the_window_names_its_libraries() {
    for folder in ORDER.into_iter().filter(|&folder| folder != "window") {
        for (file, line) in code_in(folder) {
            for library in ["nannou::", "egui::", "arboard::", "rfd::"] {
                assert!(!line.contains(library), "{file}: {line}");
            }
        }
    }
}
