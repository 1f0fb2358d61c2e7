//! Saves and reads one student's files and progress.

use std::sync::{Arc, Mutex};

use axum::http::StatusCode;
use serde_json::json;
use tokio::sync::Semaphore;

use super::folder::ClassFolder;
use super::layout;
use super::progress::{Progress, ProgressByExercise, ProgressByLesson, Verdict, now, progress_in};
use super::roster::UNKNOWN_STUDENT;
use crate::compiler::CompileSlot;
use crate::digest::digest;
use crate::error::{ApiError, Result};
use crate::language::Language;
use crate::lesson::{Exercise, Lesson};
use crate::limits::{self, check_source_size};

pub struct StudentWork {
    folder: Arc<ClassFolder>,
    file_stem: String,
    /// This lock also protects the student's files. It holds `None` once the student has been removed.
    exercises: Mutex<Option<ProgressByExercise>>,
    pub compile_slot: tokio::sync::Mutex<CompileSlot>,
    pub request_limit: Arc<Semaphore>,
}

impl StudentWork {
    pub(super) fn open(folder: &Arc<ClassFolder>, file_stem: &str) -> toolchain::Result<StudentWork> {
        let mut exercises = ProgressByExercise::new();
        for language in Language::ALL {
            for (lesson, progress) in read_progress_file(folder, file_stem, language)? {
                exercises.insert(lesson.in_language(language), progress);
            }
        }
        // A saved file counts even if the progress file does not mention it, so that file can be deleted safely.
        for exercise in layout::exercises_in(folder, "") {
            let has_passed = folder.has(&layout::passing_file(file_stem, exercise));
            if has_passed || folder.has(&layout::work_file(file_stem, exercise)) {
                exercises.entry(exercise).or_insert_with(|| Progress::from_saved_file(has_passed));
            }
        }
        Ok(StudentWork {
            folder: folder.clone(),
            file_stem: file_stem.into(),
            exercises: Mutex::new(Some(exercises)),
            compile_slot: tokio::sync::Mutex::default(),
            request_limit: Arc::new(Semaphore::new(limits::MAX_REQUESTS_PER_STUDENT)),
        })
    }

    pub fn work_file(&self, exercise: Exercise) -> String {
        layout::work_file(&self.file_stem, exercise)
    }

    pub fn passing_file(&self, exercise: Exercise) -> String {
        layout::passing_file(&self.file_stem, exercise)
    }

    pub fn progress(&self) -> ProgressByExercise {
        self.exercises.lock().unwrap().clone().unwrap_or_default()
    }

    pub fn read(&self, file: &str) -> Result<Option<String>> {
        self.with_lock(|_| self.folder.read(file))
    }

    /// Saves the source, and returns its version.
    ///
    /// `base_version` is the version that the student began to edit, and is empty if there was no file yet. If the
    /// saved file has another version by now, nothing is saved.
    pub fn save(&self, exercise: Exercise, source: &str, base_version: Option<&str>) -> Result<String> {
        check_source_size(source)?;
        let file = self.work_file(exercise);
        self.with_lock(|exercises| {
            if let Some(saved) = self.folder.read(&file)? {
                if saved == source {
                    return Ok(());
                }
                check_no_conflict(&saved, base_version)?;
            }
            // Students save every second, so the progress file is written only when it must change.
            match exercises.get(&exercise) {
                None => self.update_progress(exercises, exercise, |_| {})?,
                Some(progress) if progress.mark.is_some() && !progress.is_changed_since_mark => {
                    self.update_progress(exercises, exercise, |progress| {
                        progress.is_changed_since_mark = true
                    })?;
                }
                Some(_) => {}
            }
            self.folder.write(&file, source)?;
            exercises.entry(exercise).or_default().record_edit(now());
            Ok(())
        })?;
        Ok(digest(source))
    }

    pub fn begin_run(&self, exercise: Exercise) -> Result<()> {
        self.with_lock(|exercises| {
            if exercises.get(&exercise).is_some_and(|progress| progress.last_verdict.is_some()) {
                self.update_progress(exercises, exercise, Progress::begin_run)?;
            }
            Ok(())
        })
    }

    /// If the source has passed, a copy of it is kept for Mark.
    pub fn record_run(&self, exercise: Exercise, source: &str, verdict: Verdict) -> Result<()> {
        check_source_size(source)?;
        let has_passed = verdict.passed;
        self.with_lock(|exercises| {
            self.update_progress(exercises, exercise, |progress| progress.record_run(verdict, now()))?;
            if has_passed && exercise.lesson != Lesson::SKETCH {
                self.folder.write(&self.passing_file(exercise), source)?;
            }
            Ok(())
        })
    }

    pub fn record_mark(&self, exercise: Exercise, marked_version: &str, verdict: Verdict) -> Result<()> {
        self.with_lock(|exercises| {
            let saved = self.folder.read(&self.work_file(exercise))?;
            let is_changed = saved.is_some_and(|saved| digest(&saved) != marked_version);
            self.update_progress(exercises, exercise, |progress| progress.record_mark(verdict, is_changed))
        })
    }

    pub fn record_not_checked(&self, exercise: Exercise, cause: &str) -> Result<()> {
        self.with_lock(|exercises| {
            self.update_progress(exercises, exercise, |progress| progress.record_not_checked(cause))
        })
    }

    /// Waits for a save that is under way, and makes all later ones fail.
    pub(super) fn close(&self) {
        *self.exercises.lock().unwrap() = None;
    }

    /// Runs `job` while no other thread uses this student's files. Fails if the student has been removed.
    fn with_lock<T>(&self, job: impl FnOnce(&mut ProgressByExercise) -> Result<T>) -> Result<T> {
        match self.exercises.lock().unwrap().as_mut() {
            Some(exercises) => job(exercises),
            None => Err(ApiError::new(StatusCode::UNAUTHORIZED, UNKNOWN_STUDENT)),
        }
    }

    /// The change takes effect only if it can be saved.
    fn update_progress(
        &self,
        exercises: &mut ProgressByExercise,
        exercise: Exercise,
        change: impl FnOnce(&mut Progress),
    ) -> Result<()> {
        let mut changed = exercises.clone();
        change(changed.entry(exercise).or_default());
        let file = layout::progress_file(&self.file_stem, exercise.language);
        self.folder.write_json(&file, &progress_in(&changed, exercise.language))?;
        *exercises = changed;
        Ok(())
    }
}

fn read_progress_file(
    folder: &ClassFolder,
    file_stem: &str,
    language: Language,
) -> toolchain::Result<ProgressByLesson> {
    let file = layout::progress_file(file_stem, language);
    let Some(text) = folder.read(&file).map_err(|error| error.message)? else {
        return Ok(ProgressByLesson::new());
    };
    serde_json::from_str(&text).map_err(|error| {
        let advice = "Delete that file, and press Mark again: the work is not in it";
        format!("its {file} is damaged ({error}). {advice}").into()
    })
}

/// The error includes the saved text, so that the student can choose between the two.
fn check_no_conflict(saved: &str, base_version: Option<&str>) -> Result<()> {
    let saved_version = digest(saved);
    if base_version.is_some_and(|base_version| base_version != saved_version) {
        let message = "This file has been changed in another tab or on another device.";
        let details = json!({ "version": saved_version, "source": saved });
        return Err(ApiError::new(StatusCode::CONFLICT, message).with_details(details));
    }
    Ok(())
}
