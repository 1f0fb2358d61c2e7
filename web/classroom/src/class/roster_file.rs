//! Loads and saves class.json, and makes it again if it is damaged or missing.

use toolchain::Result;

use super::folder::{ClassFolder, ROSTER_BACKUP_FILE, ROSTER_FILE};
use super::roster::{ParseError, Roster, Student};
use super::{layout, secrets};
use crate::language::OfferedLanguages;

const HOW_TO_REPAIR: &str =
    "The students' work is safe. To make class.json again, add --repair to the command";
const CANNOT_SAVE: &str = "nothing can be saved in it";

/// A roster that is not damaged is left as it is, even with `may_repair`.
pub fn load(folder: &ClassFolder, may_repair: bool) -> Result<Roster> {
    let text = read_file(folder, ROSTER_FILE)?;
    let roster = match text.as_deref().map(Roster::from_json) {
        Some(Ok(roster)) => roster,
        Some(Err(ParseError::NewerFormat(format))) => {
            return Err(
                format!("it is of format {format}, made by a newer turtle-maze. Update this one").into()
            );
        }
        None if folder.list("").is_empty() => Roster::new(),
        _ if may_repair => repair(folder)?,
        Some(Err(ParseError::Damaged(error))) => {
            return Err(format!("its class.json is damaged ({error}). {HOW_TO_REPAIR}").into());
        }
        None => return Err(format!("its class.json is missing. {HOW_TO_REPAIR}").into()),
    };
    secrets::check_teacher_secret(&roster.secret)?;
    // On a full disk the server still starts, so that the teacher can reach the work. The board shows a warning.
    if save(folder, &roster).is_err() && !folder.has(ROSTER_FILE) {
        return Err(CANNOT_SAVE.into());
    }
    Ok(roster)
}

pub fn save(folder: &ClassFolder, roster: &Roster) -> crate::error::Result<()> {
    folder.write_json(ROSTER_FILE, roster)?;
    // The change is saved by now, so a failed backup must not be reported as a failed change. The board still warns.
    folder.write_json(ROSTER_BACKUP_FILE, roster).ok();
    Ok(())
}

fn read_file(folder: &ClassFolder, file: &str) -> Result<Option<String>> {
    folder.read(file).map_err(|_| format!("its {file} cannot be read").into())
}

fn repair(folder: &ClassFolder) -> Result<Roster> {
    let backup_text = read_file(folder, ROSTER_BACKUP_FILE)?.unwrap_or_default();
    let mut roster = if let Ok(backup) = Roster::from_json(&backup_text) {
        println!(
            "class.json is repaired from its backup. The class code and the students' passwords are the same."
        );
        backup
    } else {
        println!(
            "class.json is repaired from the names of the students' files. The class code and the passwords are new: \
             click a name on the board to see that student's password."
        );
        let mut roster = Roster::new();
        // The lost file said which format the folder has, and only the newest is sure to fit.
        roster.use_newest_format();
        roster.students = layout::stems_in(folder, "").into_iter().map(Student::from_file_stem).collect();
        // The teacher's choice is lost, but the students must be able to open the work that they have.
        if let Ok(languages) = OfferedLanguages::try_from(layout::languages_with_work(folder)) {
            roster.offer_languages(languages);
        }
        roster
    };
    // The teacher may have damaged the file while replacing a secret that someone had seen, so that secret must go.
    roster.secret = secrets::random_token();
    if folder.has(ROSTER_FILE) {
        folder.rename(ROSTER_FILE, &unused_name_for_damaged_file(folder)).map_err(|_| CANNOT_SAVE)?;
    }
    Ok(roster)
}

fn unused_name_for_damaged_file(folder: &ClassFolder) -> String {
    let mut names = (1..).map(|number| format!("class.damaged-{number}.json"));
    names.find(|name| !folder.has(name)).expect("the numbers never end")
}
