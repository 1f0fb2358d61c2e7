//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::{Word, list};
use crate::export::Format;

/// So much goes to the disk between two looks at whether to stop.
const PIECE_BYTES: u64 = 4 << 20;
const MOST_LINKS_IN_A_ROW: usize = 40;

/// A file to save. It is looked at before the work is done, so that a slip in its name costs no wait.
#[derive(Debug, Clone)]
pub struct Target {
    pub path: PathBuf,
    pub format: Format,
    may_replace: bool,
}

impl Target {
    pub fn new(path: impl AsRef<Path>) -> Result<Target> {
        let path = path.as_ref();
        let refusal = |why: String| Error::input(format!("Cannot save \"{}\": {why}.", path.display()));
        let format = Format::read(&path.extension().unwrap_or_default().to_string_lossy()).map_err(|_| {
            let endings: Vec<String> = Format::words().iter().map(|word| format!(".{word}")).collect();
            refusal(format!("end its name with {}", list(&endings, "or")))
        })?;
        Target::of_format(path, format)
    }

    /// Whatever its name ends with.
    pub(super) fn of_format(path: &Path, format: Format) -> Result<Target> {
        let refusal = |why: String| Error::input(format!("Cannot save \"{}\": {why}.", path.display()));
        let real = behind_links(path);
        let folder = folder_of(&real);
        if real.is_symlink() {
            return Err(refusal("it is a link that leads in a circle, so choose another name".into()));
        }
        if !folder.is_dir() {
            return Err(refusal(format!("there is no folder \"{}\", so make that first", folder.display())));
        }
        if path.exists() && !path.is_file() {
            return Err(refusal("a folder or a device has that name, so choose another".into()));
        }
        Ok(Target { path: path.into(), format, may_replace: true })
    }

    /// For a name that the user has not chosen. If it is taken by the time of saving, the file gets another.
    pub fn sparing(path: &Path) -> Result<Target> {
        Ok(Target { may_replace: false, ..Target::new(free_name(path))? })
    }

    /// Gives the name that the file got.
    pub(super) fn write(
        &self,
        progress: &Progress,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<PathBuf> {
        self.draft(progress, content).and_then(|draft| self.put_in_place(draft, progress)).or_else(|error| {
            progress.go_on()?;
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
        })
    }

    /// The draft has no name, so however the process ends, nothing stays behind.
    fn draft(
        &self,
        progress: &Progress,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<File> {
        if self.old_permissions().is_some_and(|old| old.readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let file = tempfile::tempfile_in(folder_of(&behind_links(&self.path)))?;
        let mut out = BufWriter::with_capacity(1 << 16, Stoppable { file, progress });
        content(&mut out)?;
        Ok(out.into_inner()?.file)
    }

    /// Only a file with a name can take another's place in one move, so the draft is copied to one.
    fn put_in_place(&self, mut draft: File, progress: &Progress) -> io::Result<PathBuf> {
        let (_whole, real) = (between_files(), behind_links(&self.path));
        let mut copy = tempfile::Builder::new().make_in(folder_of(&real), |name| File::create_new(name))?;
        // A memory stick may have no permissions to copy.
        self.old_permissions().map(|old| copy.as_file().set_permissions(old));
        draft.rewind()?;
        while io::copy(&mut (&draft).take(PIECE_BYTES), copy.as_file_mut())? > 0 {
            copy.as_file().sync_all()?;
            progress.go_on().map_err(io::Error::other)?;
        }
        let name = if self.may_replace { self.path.clone() } else { claim_free_name(&self.path)? };
        copy.persist(behind_links(&name))?;
        Ok(name)
    }

    fn old_permissions(&self) -> Option<fs::Permissions> {
        fs::metadata(&self.path).ok().filter(|_| self.may_replace).map(|old| old.permissions())
    }
}

/// While this is held, no other thread is half way through putting a file in its place.
pub fn between_files() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A symbolic link stays a link, even if there is no file behind it yet.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.into()), follow).take(MOST_LINKS_IN_A_ROW).last().unwrap_or_default()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file that takes no more once the job is canceled.
struct Stoppable<'a> {
    file: File,
    progress: &'a Progress,
}

impl Write for Stoppable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.progress.go_on().map_err(io::Error::other)?;
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// This path or, if anything has it, the first of `NAME-2`, `NAME-3`... that nothing has.
pub fn free_name(path: &Path) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    };
    let mut names = [path.to_owned()].into_iter().chain((2..).map(numbered));
    names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}

/// Makes an empty file of a free name, so that no other program can take that name too.
pub fn claim_free_name(path: &Path) -> io::Result<PathBuf> {
    loop {
        let name = free_name(path);
        match File::create_new(&name) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists && name != free_name(path) => {}
            made => return made.map(|_| name),
        }
    }
}

#[test]
fn a_failed_or_canceled_save_leaves_the_old_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (target, canceled) = (Target::new(folder.path().join("maze.TXT")).unwrap(), Progress::default());
    fs::write(&target.path, "old").unwrap();
    canceled.cancel();
    let full = target.write(&Progress::default(), |out| {
        out.write_all(&[0; 100_000]).and(Err(io::ErrorKind::StorageFull.into()))
    });
    assert!(full.unwrap_err().to_string().contains("the disk is full"));
    assert!(
        target
            .write(&canceled, |out| out.write_all(b"new"))
            .unwrap_err()
            .to_string()
            .contains("Nothing was saved")
    );
    assert_eq!(
        (fs::read_to_string(&target.path).unwrap(), fs::read_dir(&folder).unwrap().count()),
        ("old".into(), 1)
    );
    assert_eq!(free_name(&target.path), folder.path().join("maze-2.TXT"));
}

#[test]
fn a_name_that_is_taken_during_the_work_is_spared() {
    let folder = tempfile::tempdir().unwrap();
    let wanted = folder.path().join("maze.txt");
    let saved = Target::sparing(&wanted).unwrap().write(&Progress::default(), |out| {
        assert_eq!(fs::read_dir(&folder)?.count(), 0);
        fs::write(&wanted, "theirs").and(out.write_all(b"ours"))
    });
    assert_eq!(saved, Ok(folder.path().join("maze-2.txt")));
    assert_eq!([wanted, saved.unwrap()].map(|path| fs::read_to_string(path).unwrap()), ["theirs", "ours"]);
}
