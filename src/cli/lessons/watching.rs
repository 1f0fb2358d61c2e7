//! `lessons watch` checks each exercise when its file is saved.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use super::student;
use crate::base::error::Result;
use crate::course::LessonId;
use crate::platform::terminal::say;
use crate::project::{Exercise, Project};

const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// The contents of one lesson's files at one moment. Comparing bytes sees a save on any file system.
#[derive(PartialEq)]
struct LessonFiles {
    sources: Vec<Vec<u8>>,
    misnamed_files: Vec<(PathBuf, Vec<u8>)>,
}

impl LessonFiles {
    fn read(exercise: &Exercise) -> LessonFiles {
        let read = |file| fs::read(exercise.path(file)).unwrap_or_default();
        let sources = exercise.lesson.files_that_decide_the_verdict().iter().copied().map(read).collect();
        LessonFiles { sources, misnamed_files: exercise.misnamed_files() }
    }
}

fn take_snapshots(project: &Project) -> HashMap<String, LessonFiles> {
    Exercise::all(project)
        .iter()
        .map(|exercise| (exercise.lesson.to_string(), LessonFiles::read(exercise)))
        .collect()
}

pub fn watch(project: &Project) -> Result<()> {
    let mut checked = take_snapshots(project);
    student::list(project)?;
    say("Watching. Save an exercise to have it checked. Ctrl+C ends this.");
    loop {
        let before = take_snapshots(project);
        std::thread::sleep(POLL_INTERVAL);
        for exercise in Exercise::all(project) {
            let lesson = exercise.lesson.to_string();
            let now = LessonFiles::read(&exercise);
            // While an editor saves, the file may be gone or half written, so we wait until it stays the same.
            if before.get(&lesson) == Some(&now) && checked.get(&lesson) != Some(&now) {
                checked.insert(lesson, now);
                check_and_advise(&exercise);
            }
        }
    }
}

fn check_and_advise(exercise: &Exercise) {
    let lesson = &exercise.lesson;
    say(&format!("\nChecking lesson {lesson}…"));
    match student::check(exercise) {
        Ok(true) => {
            if let LessonId::Numbered(lesson) = lesson
                && let Some(next) = lesson.next()
            {
                say(&student::directions(next));
            }
        }
        Ok(false) if exercise.hints().is_empty() => {}
        Ok(false) => say(&format!("Stuck? Run: cargo run -- lessons hint {lesson}")),
        Err(error) => say(&error.to_string()),
    }
}
