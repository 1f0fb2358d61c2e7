//! Saves and reads one student's files, progress and votes.

use std::sync::{Arc, Mutex, RwLock};
use std::time::SystemTime;

use axum::http::StatusCode;
use serde_json::json;
use tokio::sync::Semaphore;

use super::folder::ClassFolder;
use super::layout;
use super::presence::Presence;
use super::progress::{Progress, ProgressByExercise, ProgressByLesson, Verdict, now, progress_in};
use super::questions::Answer;
use super::roster::unknown_student_error;
use super::roster_store::RosterStore;
use super::votes::Votes;
use crate::compiler::CompileSlot;
use crate::digest::digest;
use crate::error::{ApiError, Result};
use crate::language::Language;
use crate::lesson::{Exercise, Lesson};
use crate::limits::{self, check_source_size};

pub struct StudentWork {
    folder: Arc<ClassFolder>,
    roster: Arc<RosterStore>,
    /// This lock also protects the student's files. It holds `None` once the student has been removed.
    files: Mutex<Option<Files>>,
    /// Each device asks for its vote every second, so the votes have a lock that never waits for the disk.
    votes: RwLock<Arc<Votes>>,
    pub presence: Presence,
    pub compile_slot: tokio::sync::Mutex<CompileSlot>,
    pub request_limit: Arc<Semaphore>,
}

struct Files {
    stem: String,
    exercises: ProgressByExercise,
}

/// A file of the class's folder, as it goes into a ZIP.
pub struct ExportedFile {
    pub path: String,
    pub text: String,
    pub modified: SystemTime,
}

impl StudentWork {
    pub(super) fn open(
        folder: &Arc<ClassFolder>,
        roster: &Arc<RosterStore>,
        stem: &str,
    ) -> toolchain::Result<StudentWork> {
        let mut exercises = ProgressByExercise::new();
        for language in Language::ALL {
            let advice = "Delete that file, and press Mark again: the work is not in it";
            let lessons: ProgressByLesson =
                folder.read_json(&layout::progress_file(stem, language), advice)?;
            for (lesson, mut progress) in lessons {
                // Format 1 counted only the latest runs that ended in the same way.
                progress.total_runs = progress.total_runs.max(progress.same_fault_runs);
                exercises.insert(lesson.in_language(language), progress);
            }
        }
        // A saved file counts even if the progress file does not mention it, so that file can be deleted safely.
        for exercise in layout::exercises_in(folder, "") {
            let has_passed = folder.has(&layout::passing_file(stem, &exercise));
            if has_passed || folder.has(&layout::work_file(stem, &exercise)) {
                exercises.entry(exercise).or_insert_with(|| Progress::from_saved_file(has_passed));
            }
        }
        let advice = "Delete that file: only this student's votes are in it";
        let votes = folder.read_json(&layout::votes_file(stem), advice)?;
        Ok(StudentWork {
            folder: folder.clone(),
            roster: roster.clone(),
            files: Mutex::new(Some(Files { stem: stem.into(), exercises })),
            votes: RwLock::new(Arc::new(votes)),
            presence: Presence::default(),
            compile_slot: tokio::sync::Mutex::default(),
            request_limit: Arc::new(Semaphore::new(limits::MAX_REQUESTS_PER_STUDENT)),
        })
    }

    pub fn progress(&self) -> ProgressByExercise {
        self.with_lock(|files| Ok(files.exercises.clone())).unwrap_or_default()
    }

    pub fn votes(&self) -> Arc<Votes> {
        self.votes.read().unwrap().clone()
    }

    pub fn latest_source(&self, exercise: &Exercise) -> Result<Option<String>> {
        self.with_lock(|files| self.folder.read(&layout::work_file(&files.stem, exercise)))
    }

    pub fn passing_source(&self, exercise: &Exercise) -> Result<Option<String>> {
        self.with_lock(|files| self.folder.read(&layout::passing_file(&files.stem, exercise)))
    }

    /// Returns the student's sources. A text whose pass Mark has refused is not among those that passed.
    pub fn exported_files(&self) -> Result<Vec<ExportedFile>> {
        self.with_lock(|files| {
            let mut exported = Vec::new();
            for (exercise, progress) in &files.exercises {
                let mut paths = vec![layout::work_file(&files.stem, exercise)];
                if progress.counts_as_passed() {
                    paths.push(layout::passing_file(&files.stem, exercise));
                }
                for path in paths {
                    if let Some(text) = self.folder.read(&path)? {
                        exported.push(ExportedFile { modified: self.folder.modified(&path)?, path, text });
                    }
                }
            }
            Ok(exported)
        })
    }

    /// Saves the source, and returns its version.
    ///
    /// `base_version` is the version that the student began to edit, and is empty if there was no file yet. If the
    /// saved file has another version by now, nothing is saved.
    pub fn save(&self, exercise: &Exercise, source: &str, base_version: Option<&str>) -> Result<String> {
        check_source_size(source)?;
        self.with_lock(|files| {
            let file = layout::work_file(&files.stem, exercise);
            if let Some(saved) = self.folder.read(&file)? {
                if saved == source {
                    return Ok(());
                }
                check_no_conflict(&saved, base_version)?;
            }
            // Students save every second, so the progress file is written only when it must change.
            match files.exercises.get(exercise) {
                None => self.update_progress(files, exercise, |_| {})?,
                Some(progress) if progress.mark.is_some() && !progress.is_changed_since_mark => {
                    self.update_progress(files, exercise, |progress| progress.is_changed_since_mark = true)?;
                }
                Some(_) => {}
            }
            self.folder.write(&file, source)?;
            files.exercises.entry(exercise.clone()).or_default().record_edit(now());
            Ok(())
        })?;
        Ok(digest(source))
    }

    pub fn begin_run(&self, exercise: &Exercise) -> Result<()> {
        self.with_lock(|files| {
            if files.exercises.get(exercise).is_some_and(|progress| progress.last_verdict.is_some()) {
                self.update_progress(files, exercise, Progress::begin_run)?;
            }
            Ok(())
        })
    }

    /// If the source has passed, a copy of it is kept for Mark.
    pub fn record_run(&self, exercise: &Exercise, source: &str, verdict: Verdict) -> Result<()> {
        check_source_size(source)?;
        let has_passed = verdict.passed;
        self.with_lock(|files| {
            let is_refused = has_passed && self.has_mark_refused(files, exercise, source)?;
            self.update_progress(files, exercise, |progress| {
                progress.record_run(verdict, now());
                progress.has_passed &= !is_refused;
            })?;
            if has_passed && !is_refused && exercise.lesson != Lesson::SKETCH {
                self.keep_as_passing(files, exercise, source)?;
            }
            Ok(())
        })
    }

    /// Whether Mark has found that this very text does not pass.
    fn has_mark_refused(&self, files: &Files, exercise: &Exercise, source: &str) -> Result<bool> {
        let Some(progress) = files.exercises.get(exercise) else { return Ok(false) };
        let has_failed =
            progress.mark.as_ref().is_some_and(|mark| !mark.passed) && !progress.is_changed_since_mark;
        Ok(has_failed
            && self.folder.read(&layout::work_file(&files.stem, exercise))?.as_deref() == Some(source))
    }

    /// The hints of a lesson open one after another, so `count` says which of them the student has seen.
    pub fn record_hints(&self, exercise: &Exercise, count: u8) -> Result<()> {
        self.with_lock(|files| {
            if count > files.exercises.get(exercise).map_or(0, |progress| progress.hints) {
                self.update_progress(files, exercise, |progress| progress.hints = count)?;
            }
            Ok(())
        })
    }

    /// `is_of_earlier_version` means that the marked version has failed, and that the last passing text has passed again.
    pub fn record_mark(
        &self,
        exercise: &Exercise,
        marked_version: &str,
        is_of_earlier_version: bool,
        verdict: Verdict,
    ) -> Result<()> {
        self.with_lock(|files| {
            let saved = self.folder.read(&layout::work_file(&files.stem, exercise))?;
            let is_changed = saved.as_ref().is_some_and(|saved| digest(saved) != marked_version);
            // What the student's browser claimed to pass gives way to what has really passed.
            if let Some(saved) = saved
                && verdict.passed
                && !is_changed
                && !is_of_earlier_version
            {
                self.keep_as_passing(files, exercise, &saved)?;
            }
            self.update_progress(files, exercise, |progress| progress.record_mark(verdict, is_changed))
        })
    }

    pub fn record_not_checked(&self, exercise: &Exercise, cause: &str) -> Result<()> {
        self.with_lock(|files| {
            self.update_progress(files, exercise, |progress| progress.record_not_checked(cause))
        })
    }

    /// A student has one vote in each round, however many devices they have.
    pub(super) fn record_vote(&self, question_id: &str, round: u32, answer: Answer) -> Result<()> {
        self.with_lock(|files| {
            let mut votes = Votes::clone(&self.votes());
            match votes.in_round(question_id, round) {
                Some(earlier) if *earlier == answer => return Ok(()),
                Some(_) => return Err(ApiError::new(StatusCode::CONFLICT, "You have already answered.")),
                None => votes.insert(question_id, round, answer),
            }
            self.folder.write_json(&layout::votes_file(&files.stem), &votes)?;
            *self.votes.write().unwrap() = Arc::new(votes);
            Ok(())
        })
    }

    /// `change` gets the stem of the student's files, and returns their new stem. No save can come in between.
    pub(super) fn change_stem(&self, change: impl FnOnce(&str) -> Result<String>) -> Result<()> {
        self.with_lock(|files| {
            files.stem = change(&files.stem)?;
            Ok(())
        })
    }

    /// Waits for a save that is under way, and makes all later ones fail.
    pub(super) fn close(&self) {
        *self.files.lock().unwrap() = None;
    }

    /// Runs `job` while no other thread uses this student's files. Fails if the student has been removed.
    fn with_lock<T>(&self, job: impl FnOnce(&mut Files) -> Result<T>) -> Result<T> {
        match self.files.lock().unwrap().as_mut() {
            Some(files) => job(files),
            None => Err(unknown_student_error()),
        }
    }

    /// A text that has passed before is not written again, so its file keeps the date of the first pass.
    fn keep_as_passing(&self, files: &Files, exercise: &Exercise, source: &str) -> Result<()> {
        let file = layout::passing_file(&files.stem, exercise);
        if self.folder.read(&file)?.as_deref() != Some(source) {
            self.folder.write(&file, source)?;
        }
        Ok(())
    }

    /// The change takes effect only if it can be saved.
    fn update_progress(
        &self,
        files: &mut Files,
        exercise: &Exercise,
        change: impl FnOnce(&mut Progress),
    ) -> Result<()> {
        let mut changed = files.exercises.clone();
        let progress = changed.entry(exercise.clone()).or_default();
        change(progress);
        if exercise.lesson.is_own() || exercise.language != Language::Rust || !progress.fits_format_1() {
            self.roster.require_newest_format()?;
        }
        let file = layout::progress_file(&files.stem, exercise.language);
        self.folder.write_json(&file, &progress_in(&changed, exercise.language))?;
        files.exercises = changed;
        Ok(())
    }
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
