//! A teacher's own exercises. Each is one folder in `lessons/own`, and nothing outside that folder knows about it.

pub mod folder;
mod results;
mod solutions;

use std::path::{Path, PathBuf};
use std::{env, fs};

pub use solutions::save_results_if_asked;

use super::exercises::Exercise;
use super::folder::{Project, file_error};
use super::outcome::Outcome;
use crate::base::error::{Error, Result};
use crate::base::words::Word;
use crate::course::LessonId;
use crate::course::judges::own::{Kind, Results};
use crate::platform::terminal::say;
use folder::{DRAFT, OwnFolder};

/// An exercise's program does not name its exercise, so that the folder can be renamed. This variable has the folder.
pub const FOLDER_VARIABLE: &str = "TURTLE_MAZE_OWN_EXERCISE";

const DRAFT_TEXT: &str =
    "When this exercise is first handed out, exercise.rs becomes its starter, and this file is deleted.\n";

pub struct OwnExercise<'a> {
    project: &'a Project,
    pub folder: OwnFolder,
}

impl<'a> OwnExercise<'a> {
    pub fn new(project: &'a Project, name: &str) -> OwnExercise<'a> {
        OwnExercise { project, folder: OwnFolder::new(&project.root, name) }
    }

    /// Makes a folder with a working sample in it.
    pub fn create(project: &'a Project, typed_name: &str, kind: Kind) -> Result<OwnExercise<'a>> {
        let name = plain_name(typed_name);
        folder::check_name(&name).map_err(Error::input)?;
        let exercise = OwnExercise::new(project, &name);
        let path = &exercise.folder.path;
        if path.exists() {
            return Err(Error::input(format!("lessons/own/{name} is there already. Choose another name.")));
        }
        let Ok(files) = fs::read_dir(template(project, kind)) else {
            return Err(Error::input(
                "This copy has no lessons/templates folder. Make the exercise in the full project, and not in a kit.",
            ));
        };
        fs::create_dir_all(path).map_err(file_error(path))?;
        for file in files.flatten().filter(|file| file.path().is_file()) {
            fs::copy(file.path(), path.join(file.file_name())).map_err(file_error(path))?;
        }
        fs::copy(path.join("exercise.rs"), path.join(folder::STARTER)).map_err(file_error(path))?;
        fs::write(path.join(DRAFT), DRAFT_TEXT).map_err(file_error(path))?;
        Ok(exercise)
    }

    /// Gets the exercise ready for a class: it brings the results and the starter up to date.
    pub fn prepare(&self) -> Result<Results> {
        let results = self.results()?;
        if self.folder.has_draft() {
            self.finish_draft()?;
        }
        Ok(results)
    }

    /// This happens only once. After that, the teacher can try the exercise without handing out their attempt.
    fn finish_draft(&self) -> Result<()> {
        let exercise = self.exercise();
        let file = exercise.lesson.file("exercise.rs");
        let file = file.display();
        if !exercise.is_untouched() {
            match exercise.check()? {
                // A teacher may have pasted the solution there, to try the checker.
                outcome if outcome.has_passed() && exercise.starter().is_ok() => {
                    say(&format!("{file} passes already, so students get the sample starter instead."));
                }
                outcome if outcome.has_passed() => {
                    return Err(Error::input(format!("{file} passes already. Take the solution out of it.")));
                }
                Outcome::Judged(..) => {
                    exercise.save_draft_as_starter()?;
                    say(&format!("{file} is saved as the starter."));
                }
                outcome => {
                    let problem = outcome.text_for_student(&exercise.lesson);
                    return Err(Error::input(format!(
                        "{problem}\nFix {file}, because it is to be the starter."
                    )));
                }
            }
        }
        self.end_draft();
        Ok(())
    }

    pub(super) fn end_draft(&self) {
        // The file is missing if the exercise was not made by `lessons new`.
        fs::remove_file(self.folder.path.join(DRAFT)).ok();
    }

    pub fn exercise(&self) -> Exercise<'a> {
        Exercise { project: self.project, lesson: LessonId::Own(self.folder.name.clone()) }
    }

    /// The heading in the first line of its page.
    pub fn title(&self) -> String {
        let page = fs::read(self.folder.path.join("README.md")).unwrap_or_default();
        let (page, ..) = encoding_rs::UTF_8.decode(&page);
        let heading =
            page.trim_start().strip_prefix("# ").and_then(|rest| rest.lines().next()).unwrap_or_default();
        heading.trim().replace(char::is_control, " ")
    }
}

/// Turns `Dead ends` and `dead-ends` into `dead_ends`.
pub fn plain_name(typed: &str) -> String {
    typed.trim().to_lowercase().replace([' ', '-'], "_")
}

fn template(project: &Project, kind: Kind) -> PathBuf {
    project.root.join("lessons/templates").join(kind.word())
}

/// The project and the name of the own exercise that this program has been started for.
pub fn of_this_program() -> Result<(Project, String)> {
    let folder = PathBuf::from(env::var_os(FOLDER_VARIABLE).unwrap_or_default());
    match (folder.ancestors().nth(3).map(Path::to_owned), folder.file_name()) {
        (Some(root), Some(name)) => Ok((Project { root }, name.to_string_lossy().into())),
        _ => Err(Error::input(
            "This program belongs to an exercise in lessons/own. Start it with: cargo run -- lessons run NAME",
        )),
    }
}
