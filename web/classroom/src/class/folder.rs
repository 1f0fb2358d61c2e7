//! The class's files. Each is replaced whole, and is on the disk before anyone is told that it is saved.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use same_file::Handle;
use serde::Serialize;

use super::layout::{ROSTER, ROSTER_BACKUP};
use crate::refusal::{Refusal, Result, refuse};

const LOCK: &str = ".lock";
/// Has each file while it is being written.
const DRAFTS: &str = ".saving";
/// A disk that is nearly full takes some files and not others, and the teacher must still get to see that.
const TROUBLE_LASTS: Duration = Duration::from_secs(60);

pub struct Folder {
    root: PathBuf,
    /// When the disk last failed, and why.
    trouble: Mutex<Option<(Instant, String)>>,
    has_told_of_moving: AtomicBool,
    /// It also tells this folder from another that has taken its name.
    lock: Handle,
}

impl Folder {
    pub fn open(root: &Path) -> io::Result<Folder> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(root)?;
        let shows = |entry: fs::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
        let is_a_class = [ROSTER, ROSTER_BACKUP, "progress"].iter().any(|name| root.join(name).exists());
        if !is_a_class && fs::read_dir(root)?.flatten().any(shows) {
            return Err(io::Error::other(
                "it has other files in it, and no class.json. Name a new or an empty folder",
            ));
        }
        let lock = File::create(root.join(LOCK))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => {
                io::Error::other("another cargo classroom is using it. Stop that one first")
            }
            TryLockError::Error(error) => error,
        })?;
        if !root.join(".gitignore").exists() {
            fs::write(root.join(".gitignore"), "*\n")?;
        }
        Ok(Folder {
            root: root.into(),
            trouble: Mutex::default(),
            has_told_of_moving: false.into(),
            lock: Handle::from_file(lock)?,
        })
    }

    pub fn has(&self, file: &str) -> bool {
        self.root.join(file).exists()
    }

    /// The files and folders in one folder, if that is there.
    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        names.filter(|name| !name.starts_with('.')).collect()
    }

    pub fn read(&self, file: &str) -> Result<Option<String>> {
        match fs::read(self.root.join(file)) {
            Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).into())),
            Err(error) if error.kind() == ErrorKind::NotFound => self.check_it_is_in_place().map(|()| None),
            Err(error) => Err(self.failed(error)),
        }
    }

    /// A file has one draft, so its owner writes it one at a time.
    pub fn write(&self, file: &str, content: &str) -> Result<()> {
        self.check_it_is_in_place()?;
        let draft = self.root.join(DRAFTS).join(file);
        let write = || {
            fs::create_dir_all(draft.parent().expect("a file is in a folder"))?;
            let mut open = File::create(&draft)?;
            open.write_all(content.as_bytes())?;
            open.sync_all()
        };
        write().and_then(|()| self.put(&draft, &self.root.join(file))).map_err(|error| self.failed(error))?;
        self.check_it_is_in_place()?;
        self.trouble.lock().expect("no holder panics").take_if(|(since, _)| since.elapsed() >= TROUBLE_LASTS);
        Ok(())
    }

    pub fn write_json(&self, file: &str, value: &impl Serialize) -> Result<()> {
        self.write(file, &serde_json::to_string_pretty(value).expect("it is plain data"))
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<()> {
        self.check_it_is_in_place()?;
        self.put(&self.root.join(from), &self.root.join(to)).map_err(|error| self.failed(error))
    }

    pub fn remove_folder(&self, folder: &str) -> Result<()> {
        fs::remove_dir_all(self.root.join(folder)).map_err(|error| self.failed(error))
    }

    fn put(&self, from: &Path, to: &Path) -> io::Result<()> {
        let folder = to.parent().expect("a file is in a folder");
        fs::create_dir_all(folder)?;
        fs::rename(from, to)?;
        // Windows cannot open a folder.
        if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
    }

    /// Why work is not being saved, if it is not.
    pub fn trouble(&self) -> Option<String> {
        if !self.is_in_place() {
            return Some(self.words_of_moving());
        }
        self.trouble.lock().expect("no holder panics").clone().map(|(_, why)| why)
    }

    fn is_in_place(&self) -> bool {
        Handle::from_path(self.root.join(LOCK)).is_ok_and(|lock| lock == self.lock)
    }

    /// Without this check, a write would make a new folder under the old name, with one file in it and no class.
    pub fn check_it_is_in_place(&self) -> Result<()> {
        if self.is_in_place() {
            self.has_told_of_moving.store(false, Relaxed);
            return Ok(());
        }
        if !self.has_told_of_moving.swap(true, Relaxed) {
            eprintln!("{}", self.words_of_moving());
        }
        let sentence = "The class's folder is missing from the teacher's computer, so nothing was saved. Tell your teacher.";
        Err(refuse(StatusCode::SERVICE_UNAVAILABLE, sentence))
    }

    fn words_of_moving(&self) -> String {
        format!(
            "Work is not being saved: the folder \"{}\" has been moved, renamed or deleted. Move it back, or stop the \
             server and start it with --folder and the new place. The students' browsers keep their work until then.",
            self.root.display()
        )
    }

    /// The teacher is told where, and the student only what.
    fn failed(&self, error: io::Error) -> Refusal {
        let is_full = matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded);
        let what = if is_full { "is full" } else { "cannot be used" };
        let trouble =
            format!("Work is not being saved: the disk {what}. \"{}\": {error}.", self.root.display());
        if self.trouble.lock().expect("no holder panics").replace((Instant::now(), trouble.clone())).is_none()
        {
            eprintln!("{trouble}");
        }
        let sentence =
            format!("The disk of the teacher's computer {what}, so nothing was saved. Tell your teacher.");
        refuse(StatusCode::INSUFFICIENT_STORAGE, sentence)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_student_named_class_shares_no_draft_with_the_roster() {
        let root = tempfile::tempdir().unwrap();
        let folder = &Folder::open(root.path()).unwrap();
        std::thread::scope(|scope| {
            for file in [ROSTER, "progress/class.json"] {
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
    fn trouble_ends_with_a_save_a_minute_later() {
        let root = tempfile::tempdir().unwrap();
        let folder = Folder::open(root.path()).unwrap();
        let is_troubled_after_a_save = || folder.write("a", "").is_ok() && folder.trouble().is_some();
        folder.failed(ErrorKind::StorageFull.into());
        assert!(is_troubled_after_a_save());
        folder.trouble.lock().unwrap().as_mut().unwrap().0 -= TROUBLE_LASTS;
        assert!(folder.trouble().is_some() && !is_troubled_after_a_save());
    }
}
