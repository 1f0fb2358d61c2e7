//! The data that all requests share.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::{fs, io};

use axum::body::Bytes;

use crate::class::Class;
use crate::compiler::{CompileSlot, Compiler};
use crate::course::Course;
use crate::destination::LastDestination;
use crate::error::Result;
use crate::guess_limiter::GuessLimiter;
use crate::lesson::Lesson;
use crate::sign_in_link::SignInLink;

pub struct AppState {
    pub class: Class,
    pub compiler: Compiler,
    pub course: Course,
    pub destination: LastDestination,
    pub guess_limiter: GuessLimiter,
    pub sign_in_link: SignInLink,
    pub teacher_compile_slot: tokio::sync::Mutex<CompileSlot>,
    /// The page's files are kept in memory by name, so that no request is ever turned into a path on the disk.
    pub page_files: HashMap<String, Bytes>,
    pub student_urls: Vec<String>,
}

impl AppState {
    pub fn new(
        class: Class,
        compiler: Compiler,
        sign_in_link: SignInLink,
        page_folder: &Path,
        student_urls: Vec<String>,
    ) -> toolchain::Result<AppState> {
        Ok(AppState {
            class,
            compiler,
            course: Course::read()?,
            destination: LastDestination::default(),
            guess_limiter: GuessLimiter::default(),
            sign_in_link,
            teacher_compile_slot: tokio::sync::Mutex::default(),
            page_files: read_files(page_folder)?,
            student_urls,
        })
    }

    /// A page that was open before the teacher deleted an own exercise must still be able to save its text.
    pub fn check_lesson(&self, lesson: &Lesson) -> Result<()> {
        if lesson.is_own() && self.class.has_work_on(lesson) {
            Ok(())
        } else {
            self.course.check_exists(lesson)
        }
    }

    /// Returns the lessons whose solutions the students can see.
    pub fn shown_solutions(&self) -> BTreeSet<Lesson> {
        let roster = self.class.roster();
        self.course
            .lessons_with_solutions()
            .into_iter()
            .filter(|lesson| roster.shows_solution(lesson))
            .collect()
    }
}

fn read_files(folder: &Path) -> io::Result<HashMap<String, Bytes>> {
    let mut files = HashMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        files.insert(name, fs::read(entry.path())?.into());
    }
    Ok(files)
}

/// Runs a job that waits for the disk on a thread of its own. The job finishes even if the client disconnects.
pub async fn run_blocking<T: Send + 'static>(job: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(job).await.expect("the job does not panic")
}
