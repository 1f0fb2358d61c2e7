//! Reads and writes the files in the class's folder.
//!
//! A file is always replaced whole, and it is on the disk before anyone is told that it is saved.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant, SystemTime};

use axum::http::StatusCode;
use same_file::Handle;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::{ApiError, Result};

pub const ROSTER_FILE: &str = "class.json";
/// This is a copy of the roster that nobody edits by hand.
pub const ROSTER_BACKUP_FILE: &str = "class.backup.json";
const LOCK_FILE: &str = ".lock";
/// A file is written in this folder first and then moved, so that a crash never leaves half a file.
const TEMPORARY_FOLDER: &str = ".saving";
/// A nearly full disk accepts some files and not others, so one successful save must not remove the warning at once.
const MIN_WARNING_TIME: Duration = Duration::from_secs(60);

pub struct ClassFolder {
    root: PathBuf,
    last_failure: Mutex<Option<DiskFailure>>,
    has_reported_move: AtomicBool,
    /// The lock keeps a second server out. It also shows whether another folder has taken this folder's name.
    lock_file: Handle,
}

struct DiskFailure {
    time: Instant,
    warning: String,
}

impl ClassFolder {
    pub fn open(root: &Path) -> io::Result<ClassFolder> {
        create_private_folder(root)?;
        check_is_empty_or_a_class(root)?;
        let lock_file = lock_folder(root)?;
        let gitignore = root.join(".gitignore");
        if !gitignore.exists() {
            fs::write(gitignore, "*\n")?;
        }
        Ok(ClassFolder {
            root: root.into(),
            last_failure: Mutex::default(),
            has_reported_move: AtomicBool::new(false),
            lock_file,
        })
    }

    /// The class is known by the name of its folder.
    pub fn name(&self) -> String {
        let path = self.root.canonicalize().unwrap_or_else(|_| self.root.clone());
        path.file_name().map_or("class".into(), |name| name.to_string_lossy().into())
    }

    pub fn has(&self, file: &str) -> bool {
        self.root.join(file).exists()
    }

    /// Returns the names in a subfolder, except hidden ones. A subfolder that is missing counts as empty.
    pub fn list(&self, subfolder: &str) -> Vec<String> {
        let Ok(entries) = fs::read_dir(self.root.join(subfolder)) else { return Vec::new() };
        let names = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
        names.filter(|name| !name.starts_with('.')).collect()
    }

    /// Returns `None` if there is no such file.
    pub fn read(&self, file: &str) -> Result<Option<String>> {
        match fs::read(self.root.join(file)) {
            Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).into())),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                self.check_not_moved()?;
                Ok(None)
            }
            Err(error) => Err(self.report_failure(error)),
        }
    }

    /// A missing file gives the default value. If the file is damaged, the error ends with `advice`.
    pub fn read_json<T: DeserializeOwned + Default>(&self, file: &str, advice: &str) -> toolchain::Result<T> {
        let Some(text) = self.read(file).map_err(|error| error.message)? else { return Ok(T::default()) };
        serde_json::from_str(&text)
            .map_err(|error| format!("its {file} is damaged ({error}). {advice}").into())
    }

    pub fn modified(&self, file: &str) -> Result<SystemTime> {
        let time = fs::metadata(self.root.join(file)).and_then(|metadata| metadata.modified());
        time.map_err(|error| self.report_failure(error))
    }

    /// Two threads must not write the same file at once, because they would share its temporary file.
    pub fn write(&self, file: &str, content: &str) -> Result<()> {
        self.write_with_date(file, content, None)
    }

    /// The copy keeps the date of the original. If there is no original, nothing happens.
    pub fn copy(&self, from: &str, to: &str) -> Result<()> {
        let Some(content) = self.read(from)? else { return Ok(()) };
        self.write_with_date(to, &content, Some(self.modified(from)?))
    }

    fn write_with_date(&self, file: &str, content: &str, date: Option<SystemTime>) -> Result<()> {
        self.check_not_moved()?;
        let temporary = self.root.join(TEMPORARY_FOLDER).join(file);
        write_and_sync(&temporary, content, date).map_err(|error| self.report_failure(error))?;
        rename_and_sync(&temporary, &self.root.join(file)).map_err(|error| self.report_failure(error))?;
        self.check_not_moved()?;

        let mut last_failure = self.last_failure.lock().unwrap();
        if last_failure.as_ref().is_some_and(|failure| failure.time.elapsed() >= MIN_WARNING_TIME) {
            *last_failure = None;
        }
        Ok(())
    }

    pub fn write_json(&self, file: &str, value: &impl Serialize) -> Result<()> {
        let json = serde_json::to_string_pretty(value).expect("plain data can always be written as JSON");
        self.write(file, &json)
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<()> {
        self.check_not_moved()?;
        rename_and_sync(&self.root.join(from), &self.root.join(to))
            .map_err(|error| self.report_failure(error))
    }

    /// A failure is ignored, because a spare copy that stays behind does no harm.
    pub fn remove_spare_copy(&self, file: &str) {
        fs::remove_file(self.root.join(file)).ok();
    }

    pub fn remove_folder(&self, subfolder: &str) -> Result<()> {
        fs::remove_dir_all(self.root.join(subfolder)).map_err(|error| self.report_failure(error))
    }

    /// If work is not being saved at the moment, this says why.
    pub fn warning(&self) -> Option<String> {
        if self.has_moved() {
            return Some(self.moved_warning());
        }
        self.last_failure.lock().unwrap().as_ref().map(|failure| failure.warning.clone())
    }

    /// Without this check, a write would create a new folder under the old name, with one file in it and no class.
    pub fn check_not_moved(&self) -> Result<()> {
        if !self.has_moved() {
            self.has_reported_move.store(false, Ordering::Relaxed);
            return Ok(());
        }
        if !self.has_reported_move.swap(true, Ordering::Relaxed) {
            eprintln!("{}", self.moved_warning());
        }
        let message = "The class's folder is missing from the teacher's computer, so nothing was saved. Tell your teacher.";
        Err(ApiError::new(StatusCode::SERVICE_UNAVAILABLE, message))
    }

    fn has_moved(&self) -> bool {
        match Handle::from_path(self.root.join(LOCK_FILE)) {
            Ok(lock_file) => lock_file != self.lock_file,
            Err(_) => true,
        }
    }

    fn moved_warning(&self) -> String {
        format!(
            "Work is not being saved: the folder \"{}\" has been moved, renamed or deleted. Move it back, or stop the \
             server and start it with --folder and the new place. The students' browsers keep their work until then.",
            self.root.display()
        )
    }

    /// Warns the teacher, and returns the error for the student. Only the teacher's warning names the folder.
    fn report_failure(&self, error: io::Error) -> ApiError {
        let is_full = matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded);
        let problem = if is_full { "is full" } else { "cannot be used" };
        let warning =
            format!("Work is not being saved: the disk {problem}. \"{}\": {error}.", self.root.display());
        let mut last_failure = self.last_failure.lock().unwrap();
        if last_failure.is_none() {
            eprintln!("{warning}");
        }
        *last_failure = Some(DiskFailure { time: Instant::now(), warning });

        let message =
            format!("The disk of the teacher's computer {problem}, so nothing was saved. Tell your teacher.");
        ApiError::new(StatusCode::INSUFFICIENT_STORAGE, message)
    }
}

/// The folder holds passwords, so on Unix no other user may open it.
fn create_private_folder(root: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(root)
}

fn check_is_empty_or_a_class(root: &Path) -> io::Result<()> {
    let is_a_class =
        [ROSTER_FILE, ROSTER_BACKUP_FILE, "progress", "votes"].iter().any(|name| root.join(name).exists());
    let is_visible = |entry: fs::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    if !is_a_class && fs::read_dir(root)?.flatten().any(is_visible) {
        return Err(io::Error::other(
            "it has other files in it, and no class.json. Name a new or an empty folder",
        ));
    }
    Ok(())
}

fn lock_folder(root: &Path) -> io::Result<Handle> {
    let file = File::create(root.join(LOCK_FILE))?;
    match file.try_lock() {
        Ok(()) => Handle::from_file(file),
        Err(TryLockError::WouldBlock) => {
            Err(io::Error::other("another cargo classroom is using it. Stop that one first"))
        }
        Err(TryLockError::Error(error)) => Err(error),
    }
}

fn write_and_sync(path: &Path, content: &str, date: Option<SystemTime>) -> io::Result<()> {
    fs::create_dir_all(path.parent().expect("a file is in a folder"))?;
    let mut file = File::create(path)?;
    file.write_all(content.as_bytes())?;
    if let Some(date) = date {
        file.set_modified(date)?;
    }
    file.sync_all()
}

fn rename_and_sync(from: &Path, to: &Path) -> io::Result<()> {
    let folder = to.parent().expect("a file is in a folder");
    fs::create_dir_all(folder)?;
    fs::rename(from, to)?;
    // The new name survives a power cut only after the folder is synced. Windows cannot open a folder to do that.
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_student_named_class_shares_no_temporary_file_with_the_roster() {
        let root = tempfile::tempdir().unwrap();
        let folder = &ClassFolder::open(root.path()).unwrap();
        std::thread::scope(|scope| {
            for file in [ROSTER_FILE, "progress/class.json"] {
                scope.spawn(move || {
                    for _ in 0..100 {
                        assert!(folder.write(file, file).is_ok());
                        assert_eq!(folder.read(file).unwrap().unwrap(), file);
                    }
                });
            }
        });
    }

    #[test]
    fn the_warning_ends_with_a_save_a_minute_later() {
        let root = tempfile::tempdir().unwrap();
        let folder = ClassFolder::open(root.path()).unwrap();
        folder.report_failure(ErrorKind::StorageFull.into());
        folder.write("a", "").unwrap();
        assert!(folder.warning().is_some());

        folder.last_failure.lock().unwrap().as_mut().unwrap().time -= MIN_WARNING_TIME;
        assert!(folder.warning().is_some());
        folder.write("a", "").unwrap();
        assert!(folder.warning().is_none());
    }
}
