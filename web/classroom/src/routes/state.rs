//! The data that all requests share.

use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

use axum::body::Bytes;

use crate::class::Class;
use crate::compiler::{CompileSlot, Compiler};
use crate::error::Result;
use crate::guess_limiter::GuessLimiter;
use crate::lesson::Course;
use crate::sign_in_link::SignInLink;

pub struct AppState {
    pub class: Class,
    pub compiler: Compiler,
    pub course: Course,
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
    ) -> io::Result<AppState> {
        Ok(AppState {
            class,
            compiler,
            course: Course::read()?,
            guess_limiter: GuessLimiter::default(),
            sign_in_link,
            teacher_compile_slot: tokio::sync::Mutex::default(),
            page_files: read_files(page_folder)?,
            student_urls,
        })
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
