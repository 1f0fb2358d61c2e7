//! The folder of one own exercise, and whether the files that we make in it are up to date.
//!
//! web/site compiles this file too, so it uses nothing else of the library.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub const SOLUTIONS: [&str; 2] = ["solution.rs", "solution.py"];
pub const RESULTS: &str = "results.json";
/// This is what `exercise.rs` holds before a student begins.
pub const STARTER: &str = "starter.txt";
/// `lessons new` makes this file. Until the exercise is first handed out, `exercise.rs` is the teacher's draft of the starter.
pub const DRAFT: &str = ".draft";

const MAX_NAME_LENGTH: usize = 40;
/// The page, Cargo, JavaScript or Windows has another use for each of these.
#[rustfmt::skip]
const RESERVED_NAMES: [&str; 13] = [
    "start", "sketch", "seed42", "rust", "turtle", "reference", "own", "target", "constructor", "aux", "con", "nul", "prn",
];
/// The same holds for each of these, if a number follows it.
const RESERVED_PREFIXES: [&str; 3] = ["lesson", "com", "lpt"];

pub struct OwnFolder {
    pub name: String,
    pub path: PathBuf,
}

/// The part of `results.json` that says where the results have come from.
#[derive(Default, Serialize, Deserialize)]
pub struct Origin {
    pub format: u64,
    /// The checksum that each solution had when the results were made.
    pub checksums: BTreeMap<String, String>,
    /// The solutions that give these results. The other solution, if there is one, is an unchanged sample.
    pub solutions: Vec<String>,
}

/// A name is also part of an address and of a path, so it has only plain characters.
pub fn check_name(name: &str) -> Result<(), String> {
    let is_plain = |character: char| matches!(character, 'a'..='z' | '0'..='9' | '_');
    let begins_with_letter = name.starts_with(|character: char| character.is_ascii_lowercase());
    if !begins_with_letter || !name.chars().all(is_plain) || name.len() > MAX_NAME_LENGTH {
        return Err(format!(
            "{name:?} cannot be the name of an exercise. Use up to {MAX_NAME_LENGTH} small letters from a to z, \
             digits and _, and begin with a letter, as in dead_ends."
        ));
    }
    let has_number_after =
        |prefix: &&str| name.strip_prefix(prefix).is_some_and(|rest| rest.parse::<u64>().is_ok());
    if RESERVED_NAMES.contains(&name) || RESERVED_PREFIXES.iter().any(has_number_after) {
        return Err(format!(
            "{name:?} cannot be the name of an exercise, because it has another use. Choose another."
        ));
    }
    Ok(())
}

/// Two files that differ only in how an editor has saved them have the same checksum. A missing file has none.
pub fn checksum(file: &Path) -> Option<String> {
    let text = String::from_utf8_lossy(&fs::read(file).ok()?).into_owned();
    let mut crc = flate2::Crc::new();
    for line in text.trim_start_matches('\u{feff}').lines() {
        crc.update(format!("{line}\n").as_bytes());
    }
    Some(format!("{:08x}-{}", crc.sum(), crc.amount()))
}

impl OwnFolder {
    pub fn new(project: &Path, name: &str) -> OwnFolder {
        OwnFolder { name: name.into(), path: project.join("lessons").join("own").join(name) }
    }

    /// Every folder in `lessons/own`, in the order of the names. A name may be one that `check_name` refuses.
    pub fn all(project: &Path) -> Vec<OwnFolder> {
        let mut folders = Vec::new();
        for entry in fs::read_dir(project.join("lessons/own")).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if entry.path().is_dir() && !name.starts_with('.') && name != "__MACOSX" {
                folders.push(OwnFolder::new(project, &name));
            }
        }
        folders.sort_by(|one, other| one.name.cmp(&other.name));
        folders
    }

    pub fn check_name(&self) -> Result<(), String> {
        check_name(&self.name).map_err(|why| format!("Rename the folder lessons/own/{}. {why}", self.name))
    }

    /// The checksum of each solution that is in the folder now.
    pub fn checksums(&self) -> BTreeMap<String, String> {
        let entry = |file: &str| Some((file.to_string(), checksum(&self.path.join(file))?));
        SOLUTIONS.into_iter().filter_map(entry).collect()
    }

    pub fn origin(&self) -> Option<Origin> {
        serde_json::from_slice(&fs::read(self.path.join(RESULTS)).ok()?).ok()
    }

    /// The dates of files say nothing after a copy, so the contents are compared. A solution that has been taken out
    /// of the folder leaves its results as they are.
    pub fn has_current_results(&self) -> bool {
        let Some(origin) = self.origin() else { return false };
        self.checksums().iter().all(|(file, checksum)| origin.checksums.get(file) == Some(checksum))
    }

    /// Whether `exercise.rs` is still to become the starter.
    pub fn has_draft(&self) -> bool {
        let has = |file| self.path.join(file).exists();
        has("exercise.rs") && (has(DRAFT) || !has(STARTER))
    }
}
