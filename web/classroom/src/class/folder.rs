//! The class's files. Each is replaced whole, and is on the disk before anyone is told that it is saved.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use axum::http::StatusCode;
use serde::Serialize;

use crate::refusal::{Refusal, Result, refuse};

pub const ROSTER: &str = "class.json";
const LOCK: &str = ".lock";
/// Has each file while it is being written.
const DRAFTS: &str = ".saving";

pub struct Folder {
    root: PathBuf,
    /// Why the last write failed, if it did.
    trouble: Mutex<Option<String>>,
    _lock: File,
}

impl Folder {
    pub fn open(root: &Path) -> io::Result<Folder> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(root)?;
        let shows = |entry: fs::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
        if !root.join(ROSTER).exists() && fs::read_dir(root)?.flatten().any(shows) {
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
        fs::create_dir_all(root.join(DRAFTS))?;
        if !root.join(".gitignore").exists() {
            fs::write(root.join(".gitignore"), "*\n")?;
        }
        Ok(Folder { root: root.into(), trouble: Mutex::default(), _lock: lock })
    }

    pub fn has(&self, file: &str) -> bool {
        self.root.join(file).exists()
    }

    pub fn read(&self, file: &str) -> io::Result<Option<String>> {
        match fs::read(self.root.join(file)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => Ok(Some(String::from_utf8_lossy(&read?).into())),
        }
    }

    /// Files of one name share their draft, so their owner writes one at a time.
    pub fn write(&self, file: &str, content: &str) -> Result<()> {
        let path = self.root.join(file);
        let draft = self.root.join(DRAFTS).join(path.file_name().expect("a file has a name"));
        let written = File::create(&draft).and_then(|mut open| {
            open.write_all(content.as_bytes())?;
            open.sync_all()
        });
        written.and_then(|()| self.put(&draft, &path)).map_err(|error| self.failed(error))?;
        *self.trouble.lock().expect("no holder panics") = None;
        Ok(())
    }

    pub fn write_json(&self, file: &str, value: &impl Serialize) -> Result<()> {
        self.write(file, &serde_json::to_string_pretty(value).expect("it is plain data"))
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<()> {
        self.put(&self.root.join(from), &self.root.join(to)).map_err(|error| self.failed(error))
    }

    fn put(&self, from: &Path, to: &Path) -> io::Result<()> {
        let folder = to.parent().expect("a file is in a folder");
        fs::create_dir_all(folder)?;
        fs::rename(from, to)?;
        // Windows cannot open a folder.
        if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
    }

    pub fn trouble(&self) -> Option<String> {
        self.trouble.lock().expect("no holder panics").clone()
    }

    pub fn failed(&self, error: io::Error) -> Refusal {
        self.failed_in(&self.root, "saved", &error)
    }

    /// The teacher is told where, and the student only what.
    pub fn failed_in(&self, folder: &Path, done: &str, error: &io::Error) -> Refusal {
        let is_full = matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded);
        let what = if is_full { "is full" } else { "cannot be used" };
        let trouble =
            format!("Work is not being {done}: the disk {what}. \"{}\": {error}.", folder.display());
        if self.trouble.lock().expect("no holder panics").replace(trouble.clone()).is_none() {
            eprintln!("{trouble}");
        }
        let sentence =
            format!("The disk of the teacher's computer {what}, so nothing was {done}. Tell your teacher.");
        refuse(StatusCode::INSUFFICIENT_STORAGE, sentence)
    }
}
