//! One student's files, and their progress.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use axum::http::StatusCode;
use serde_json::json;
use tokio::sync::Semaphore;

use super::folder::Folder;
use super::layout::{self, progress_file};
use super::progress::{Finding, Progress, now, one_short_line};
use crate::compiler::Turn;
use crate::lesson::{Lesson, check_size, digest};
use crate::limits;
use crate::refusal::{Result, refuse};

type Lessons = BTreeMap<Lesson, Progress>;

pub struct Desk {
    folder: Arc<Folder>,
    file: String,
    /// Whoever touches the files holds this. A student who has been removed has none.
    lessons: Mutex<Option<Lessons>>,
    pub turn: tokio::sync::Mutex<Turn>,
    pub requests: Arc<Semaphore>,
}

impl Desk {
    /// The files are the truth: work that the progress file does not know of counts too.
    pub(super) fn open(folder: &Arc<Folder>, file: &str) -> toolchain::Result<Desk> {
        let path = progress_file(file);
        let text = folder.read(&path).map_err(|refusal| refusal.sentence)?;
        let mut lessons: Lessons = serde_json::from_str(text.as_deref().unwrap_or("{}")).map_err(|error| {
            format!("its {path} is damaged ({error}). Delete that file, and press Mark again: the work is not in it")
        })?;
        for lesson in layout::lessons_in(folder, "") {
            let has_passed = folder.has(&layout::passing_file(file, lesson));
            if has_passed || folder.has(&layout::work_file(file, lesson)) {
                lessons.entry(lesson).or_insert_with(|| Progress::found_on_disk(has_passed));
            }
        }
        Ok(Desk {
            folder: folder.clone(),
            file: file.into(),
            lessons: Mutex::new(Some(lessons)),
            turn: Default::default(),
            requests: Arc::new(Semaphore::new(limits::REQUESTS_OF_A_STUDENT)),
        })
    }

    pub fn work_file(&self, lesson: Lesson) -> String {
        layout::work_file(&self.file, lesson)
    }

    pub fn passing_file(&self, lesson: Lesson) -> String {
        layout::passing_file(&self.file, lesson)
    }

    pub fn progress(&self) -> Lessons {
        self.lock().clone().unwrap_or_default()
    }

    pub fn read(&self, file: &str) -> Result<Option<String>> {
        let mut held = self.lock();
        present(&mut held)?;
        self.folder.read(file)
    }

    /// `base` is the version that the text was made from, which is empty for none. Gives the new version.
    pub fn save(&self, lesson: Lesson, source: &str, base: Option<&str>) -> Result<String> {
        check_size(source)?;
        let mut held = self.lock();
        let lessons = present(&mut held)?;
        let saved = self.folder.read(&self.work_file(lesson))?;
        if saved.as_deref() == Some(source) {
            return Ok(digest(source));
        }
        if let Some((saved, base)) = saved.zip(base)
            && digest(&saved) != base
        {
            let sentence = "This file has been changed in another tab or on another device.";
            let theirs = json!({ "version": digest(&saved), "source": saved });
            return Err(refuse(StatusCode::CONFLICT, sentence).with(theirs));
        }
        if lessons
            .get(&lesson)
            .is_none_or(|progress| progress.mark.is_some() && !progress.is_changed_since_mark)
        {
            self.note(lessons, lesson, |progress| progress.is_changed_since_mark = progress.mark.is_some())?;
        }
        self.folder.write(&self.work_file(lesson), source)?;
        lessons.entry(lesson).or_default().touch(now());
        Ok(digest(source))
    }

    pub fn begin_run(&self, lesson: Lesson) -> Result<()> {
        let mut held = self.lock();
        let lessons = present(&mut held)?;
        if lessons.get(&lesson).is_some_and(|progress| progress.last.is_some()) {
            self.note(lessons, lesson, Progress::begin_run)?;
        }
        Ok(())
    }

    /// How a run of this source has ended.
    pub fn report(&self, lesson: Lesson, source: &str, finding: Finding) -> Result<()> {
        check_size(source)?;
        let mut held = self.lock();
        let lessons = present(&mut held)?;
        let has_passed = finding.passed;
        self.note(lessons, lesson, |progress| progress.hear(finding, now()))?;
        if has_passed && lesson != Lesson::SKETCH {
            self.folder.write(&self.passing_file(lesson), source)
        } else {
            Ok(())
        }
    }

    /// `version` is that of the file that was marked.
    pub fn mark(&self, lesson: Lesson, version: &str, finding: Finding) -> Result<()> {
        let mut held = self.lock();
        let saved = self.folder.read(&self.work_file(lesson))?;
        self.note(present(&mut held)?, lesson, |progress| {
            progress.is_changed_since_mark = saved.is_some_and(|saved| digest(&saved) != version);
            // A pass that was only claimed is void, but a newer text may have earned one.
            progress.has_passed = finding.passed || progress.has_passed && progress.is_changed_since_mark;
            progress.mark = Some(finding.shortened());
            progress.not_checked = None;
        })
    }

    /// Mark has learned nothing of the file, so a pass and an earlier mark stay.
    pub fn leave_unchecked(&self, lesson: Lesson, cause: &str) -> Result<()> {
        let mut held = self.lock();
        self.note(present(&mut held)?, lesson, |progress| progress.not_checked = Some(one_short_line(cause)))
    }

    /// Waits for a save that is under way, and refuses all later ones.
    pub(super) fn close(&self) {
        self.lock().take();
    }

    fn note(&self, lessons: &mut Lessons, lesson: Lesson, change: impl FnOnce(&mut Progress)) -> Result<()> {
        let mut changed = lessons.clone();
        change(changed.entry(lesson).or_default());
        self.folder.write_json(&progress_file(&self.file), &changed)?;
        *lessons = changed;
        Ok(())
    }

    fn lock(&self) -> MutexGuard<'_, Option<Lessons>> {
        self.lessons.lock().expect("no holder panics")
    }
}

fn present(lessons: &mut Option<Lessons>) -> Result<&mut Lessons> {
    lessons.as_mut().ok_or_else(|| refuse(StatusCode::UNAUTHORIZED, super::GONE))
}
