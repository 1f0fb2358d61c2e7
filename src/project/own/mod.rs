//! A teacher's own exercises. Each is one folder in `lessons/own`, and nothing outside that folder knows about it.

pub mod folder;
mod results;
mod solutions;

use std::path::{Path, PathBuf};
use std::{env, fs};

pub use solutions::save_results_if_asked;

use super::exercises::Exercise;
use super::folder::{Project, file_error};
use crate::base::error::{Error, Result};
use crate::base::words::Word;
use crate::course::LessonId;
use crate::course::judges::own::{Kind, Results};
use crate::platform::terminal::say;
use folder::{DRAFT, OwnFolder};

/// An exercise's program does not name its exercise, so that the folder can be renamed. This variable has the folder.
pub const FOLDER_VARIABLE: &str = "TURTLE_MAZE_OWN_EXERCISE";

const DRAFT_TEXT: &str =
    "While this file is here, exercise.rs becomes the starter whenever the exercise is handed out.\n";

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
        if self.folder.has_new_starter() {
            let exercise = self.exercise();
            // A teacher may have pasted the solution there, to try the checker.
            if exercise.check()?.has_passed() {
                let file = exercise.lesson.file("exercise.rs");
                let message = format!("{} passes already, so it cannot be the starter.", file.display());
                if exercise.starter().is_err() {
                    return Err(Error::input(format!(
                        "{message} Take the solution out of it, and try again."
                    )));
                }
                say(&format!("{message} Students get the starter that is in {}.", folder::STARTER));
            } else {
                exercise.save_draft_as_starter()?;
            }
        }
        Ok(results)
    }

    pub fn exercise(&self) -> Exercise<'a> {
        Exercise { project: self.project, lesson: LessonId::Own(self.folder.name.clone()) }
    }

    /// The first heading of its page.
    pub fn title(&self) -> String {
        let page = fs::read(self.folder.path.join("README.md")).unwrap_or_default();
        let (page, ..) = encoding_rs::UTF_8.decode(&page);
        let heading = page.lines().find_map(|line| line.strip_prefix("# ")).unwrap_or_default();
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
