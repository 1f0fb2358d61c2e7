//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::base::error::{Error, Result};
use crate::base::progress::Progress;

/// After writing this many bytes, we check whether the user has canceled.
const PIECE_BYTES: u64 = 4 << 20;
const MAX_LINKS_IN_A_ROW: usize = 40;

/// A file to save. Its path is checked before the work starts, so that a typing mistake costs no waiting.
#[derive(Debug, Clone)]
pub struct OutputFile {
    pub path: PathBuf,
    may_replace: bool,
}

pub fn cannot_save(path: &Path, why: &str) -> Error {
    Error::input(format!("Cannot save \"{}\": {why}.", path.display()))
}

impl OutputFile {
    pub fn new(path: &Path) -> Result<OutputFile> {
        let real_path = follow_links(path);
        let folder = folder_of(&real_path);
        if real_path.is_symlink() {
            return Err(cannot_save(path, "it is a link that leads in a circle, so choose another name"));
        }
        if !folder.is_dir() {
            let why = format!("there is no folder \"{}\", so make that first", folder.display());
            return Err(cannot_save(path, &why));
        }
        if path.exists() && !path.is_file() {
            return Err(cannot_save(path, "a folder or a device has that name, so choose another"));
        }
        Ok(OutputFile { path: path.into(), may_replace: true })
    }

    /// The user has not chosen this name, so no file is replaced. If the name is taken, the file gets another.
    pub fn with_free_name(path: &Path) -> Result<OutputFile> {
        Ok(OutputFile { may_replace: false, ..OutputFile::new(&free_name(path))? })
    }

    /// Returns the name that the file got.
    pub fn write(
        &self,
        progress: &Progress,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<PathBuf> {
        let written =
            self.write_draft(progress, content).and_then(|draft| self.put_in_place(draft, progress));
        let error = match written {
            Ok(name) => return Ok(name),
            Err(error) => error,
        };
        progress.check_canceled()?;
        let cause = match error.kind() {
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                "the file or its folder is read-only, or open in another program".to_string()
            }
            io::ErrorKind::StorageFull => "the disk is full".to_string(),
            _ => error.to_string(),
        };
        let path = self.path.display();
        Err(Error::failure(format!(
            "Could not save \"{path}\": {cause}. Nothing was changed; try another place."
        )))
    }

    /// The draft is a file with no name, so nothing is left behind if the process is killed.
    fn write_draft(
        &self,
        progress: &Progress,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<File> {
        if self.old_permissions().is_some_and(|old| old.readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let file = tempfile::tempfile_in(folder_of(&follow_links(&self.path)))?;
        let mut out = BufWriter::with_capacity(1 << 16, CancelableFile { file, progress });
        content(&mut out)?;
        Ok(out.into_inner()?.file)
    }

    /// Only a file with a name can replace another in one step, so the draft is first copied to such a file.
    fn put_in_place(&self, mut draft: File, progress: &Progress) -> io::Result<PathBuf> {
        let _lock = lock_saving();
        let real_path = follow_links(&self.path);
        let mut copy =
            tempfile::Builder::new().make_in(folder_of(&real_path), |name| File::create_new(name))?;
        if let Some(permissions) = self.old_permissions() {
            // This may fail on a memory stick, where files have no permissions.
            copy.as_file().set_permissions(permissions).ok();
        }
        draft.rewind()?;
        while io::copy(&mut (&draft).take(PIECE_BYTES), copy.as_file_mut())? > 0 {
            copy.as_file().sync_all()?;
            progress.check_canceled().map_err(io::Error::other)?;
        }
        let name = if self.may_replace { self.path.clone() } else { claim_free_name(&self.path)? };
        copy.persist(follow_links(&name))?;
        Ok(name)
    }

    /// The permissions of the file that this one will replace.
    fn old_permissions(&self) -> Option<fs::Permissions> {
        if !self.may_replace {
            return None;
        }
        fs::metadata(&self.path).ok().map(|old| old.permissions())
    }
}

/// While this lock is held, no other thread is half way through putting a file in its place.
pub fn lock_saving() -> MutexGuard<'static, ()> {
    static LOCK: Mutex<()> = Mutex::new(());
    LOCK.lock().unwrap_or_else(PoisonError::into_inner)
}

/// We write to the file that a symbolic link points to, even if it does not exist yet. The link stays a link.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS_IN_A_ROW {
        let Ok(next) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(next);
    }
    path
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// A file whose writes fail once the job is canceled.
struct CancelableFile<'a> {
    file: File,
    progress: &'a Progress,
}

impl Write for CancelableFile<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.progress.check_canceled().map_err(io::Error::other)?;
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Returns the path if no file has it, and else the first free one of `NAME-2`, `NAME-3` and so on.
fn free_name(path: &Path) -> PathBuf {
    let mut candidate = path.to_owned();
    let mut number = 1;
    while candidate.symlink_metadata().is_ok() {
        number += 1;
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        candidate = path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default());
    }
    candidate
}

/// Creates an empty file with a free name, so that no other program can take that name too.
pub fn claim_free_name(path: &Path) -> io::Result<PathBuf> {
    loop {
        let name = free_name(path);
        match File::create_new(&name) {
            Ok(_) => return Ok(name),
            // Another program was quicker, so we try the next name.
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists && name != free_name(path) => {}
            Err(error) => return Err(error),
        }
    }
}

#[test]
fn a_failed_or_canceled_save_leaves_the_old_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = OutputFile::new(&folder.path().join("maze.TXT")).unwrap();
    fs::write(&file.path, "old").unwrap();

    let full = file.write(&Progress::default(), |out| {
        out.write_all(&[0; 100_000])?;
        Err(io::ErrorKind::StorageFull.into())
    });
    assert!(full.unwrap_err().to_string().contains("the disk is full"));

    let canceled = Progress::default();
    canceled.cancel();
    let stopped = file.write(&canceled, |out| out.write_all(b"new"));
    assert!(stopped.unwrap_err().to_string().contains("Nothing was saved"));

    assert_eq!(fs::read_to_string(&file.path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(free_name(&file.path), folder.path().join("maze-2.TXT"));
}

#[test]
fn a_file_that_takes_the_name_during_the_work_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let wanted = folder.path().join("maze.txt");
    let saved = OutputFile::with_free_name(&wanted).unwrap().write(&Progress::default(), |out| {
        assert_eq!(fs::read_dir(&folder)?.count(), 0);
        fs::write(&wanted, "theirs")?;
        out.write_all(b"ours")
    });
    assert_eq!(saved, Ok(folder.path().join("maze-2.txt")));
    assert_eq!(fs::read_to_string(wanted).unwrap(), "theirs");
    assert_eq!(fs::read_to_string(saved.unwrap()).unwrap(), "ours");
}
