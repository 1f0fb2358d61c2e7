//! The lessons that the page offers, and their solutions, which are read from the folders in lessons/.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use axum::http::StatusCode;
use serde_json::json;

use crate::error::{ApiError, Result};
use crate::lesson::{Exercise, Lesson};

pub struct Course {
    lessons: BTreeSet<Lesson>,
    solutions: BTreeMap<Exercise, String>,
    own_exercises: Vec<site::OwnExercise>,
}

impl Course {
    /// Call this after the page has been built, so that both have the same own exercises.
    pub fn read() -> toolchain::Result<Course> {
        let mut course =
            Course { lessons: BTreeSet::new(), solutions: BTreeMap::new(), own_exercises: Vec::new() };
        // Every folder whose name begins with a number, such as `05_walls`, is a lesson.
        for entry in fs::read_dir(toolchain::in_project("lessons"))?.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let prefix = name.split('_').next().unwrap_or_default();
            if let Ok(number) = prefix.parse() {
                let solutions = ["solution.rs", "solution.py"].map(|file| entry.path().join(file));
                course.add(Lesson::Numbered(number), &solutions)?;
            }
        }
        for own in site::own_exercises()? {
            course.add(Lesson::parse(&own.name).map_err(|error| error.message)?, &own.solutions)?;
            course.own_exercises.push(own);
        }
        Ok(course)
    }

    fn add(&mut self, lesson: Lesson, solutions: &[PathBuf]) -> toolchain::Result<()> {
        for exercise in lesson.exercises() {
            let name = format!("solution{}", exercise.language.extension());
            if let Some(file) = solutions.iter().find(|file| file.ends_with(&name) && file.exists()) {
                self.solutions.insert(exercise, String::from_utf8_lossy(&fs::read(file)?).into());
            }
        }
        self.lessons.insert(lesson);
        Ok(())
    }

    /// Returns the lessons in order, without the sketch.
    pub fn lessons(&self) -> &BTreeSet<Lesson> {
        &self.lessons
    }

    pub fn solution(&self, exercise: &Exercise) -> Option<&str> {
        self.solutions.get(exercise).map(String::as_str)
    }

    /// Returns the lessons that have a solution in some language.
    pub fn lessons_with_solutions(&self) -> BTreeSet<Lesson> {
        self.solutions.keys().map(|exercise| exercise.lesson.clone()).collect()
    }

    /// The page keeps the results that it was built with. If a solution has changed since, this says what to do.
    pub fn outdated_warning(&self) -> Option<String> {
        self.own_exercises.iter().find(|own| own.is_outdated()).map(restart_message)
    }

    /// A mark must never rest on the results of an earlier solution.
    pub fn check_can_be_marked(&self, lesson: &Lesson) -> Result<()> {
        match self.own_exercises.iter().find(|own| own.name == lesson.to_string() && own.is_outdated()) {
            Some(own) => Err(ApiError::new(StatusCode::SERVICE_UNAVAILABLE, restart_message(own))
                .with_details(json!({ "notChecked": true }))),
            None => Ok(()),
        }
    }

    pub fn check_exists(&self, lesson: &Lesson) -> Result<()> {
        if *lesson == Lesson::SKETCH || self.lessons.contains(lesson) {
            return Ok(());
        }
        let last = self.lessons.iter().filter(|lesson| !lesson.is_own()).count();
        let message = match lesson {
            Lesson::Numbered(number) => {
                format!("There is no lesson {number}: use 1 to {last}, or 0 for the sketch.")
            }
            Lesson::Own(name) => format!("The teacher has no exercise named \"{name}\"."),
        };
        Err(ApiError::new(StatusCode::BAD_REQUEST, message))
    }
}

fn restart_message(own: &site::OwnExercise) -> String {
    format!(
        "You have changed the solution of {}. To check students by it, start cargo classroom again, and have them \
         reload the page.",
        own.name
    )
}
