//! Reads the roster when the server starts, and makes it again if it is damaged or missing.

use toolchain::Result;

use super::folder::Folder;
use super::layout::{self, ROSTER, ROSTER_BACKUP};
use super::roster::{Roster, Student, Unreadable};
use super::secrets;

const HOW_TO_REPAIR: &str =
    "The students' work is safe. To make class.json again, add --repair to the command";

/// With `may_repair`, a sound roster is still left as it is.
pub fn open_roster(folder: &Folder, may_repair: bool) -> Result<Roster> {
    let roster = match read(folder, ROSTER)?.as_deref().map(Roster::read) {
        Some(Ok(roster)) => roster,
        Some(Err(Unreadable::Newer(format))) => {
            return Err(
                format!("it is of format {format}, made by a newer turtle-maze. Update this one").into()
            );
        }
        None if folder.names_in("").is_empty() => Roster::new(),
        _ if may_repair => repair(folder)?,
        Some(Err(Unreadable::Damaged(error))) => {
            return Err(format!("its class.json is damaged ({error}). {HOW_TO_REPAIR}").into());
        }
        None => return Err(format!("its class.json is missing. {HOW_TO_REPAIR}").into()),
    };
    secrets::check_secret(&roster.secret)?;
    // A full disk must not keep the teacher from the work, and the board tells of it.
    if save(folder, &roster).is_err() && !folder.has(ROSTER) {
        return Err("nothing can be saved in it".into());
    }
    Ok(roster)
}

pub fn save(folder: &Folder, roster: &Roster) -> crate::refusal::Result<()> {
    folder.write_json(ROSTER, roster)?;
    // The change has been made, so a failure here must not be told as a refusal. The board still shows it.
    folder.write_json(ROSTER_BACKUP, roster).ok();
    Ok(())
}

fn read(folder: &Folder, file: &str) -> Result<Option<String>> {
    Ok(folder.read(file).or(Err(format!("its {file} cannot be read")))?)
}

fn repair(folder: &Folder) -> Result<Roster> {
    let mut roster = if let Some(Ok(backup)) = read(folder, ROSTER_BACKUP)?.as_deref().map(Roster::read) {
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
        roster.students = layout::stems_in(folder, "").into_iter().map(Student::of_file).collect();
        roster
    };
    // The teacher may have damaged the file while changing a secret that someone had seen.
    roster.secret = secrets::token();
    if folder.has(ROSTER) {
        let aside = (1..).map(|number| format!("class.damaged-{number}.json")).find(|name| !folder.has(name));
        folder.rename(ROSTER, &aside.expect("the numbers go on")).or(Err("nothing can be saved in it"))?;
    }
    Ok(roster)
}
