//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::{Word, list};
use crate::export::Format;

/// A file to save. It is looked at before the work is done, so that a slip in its name costs no wait.
#[derive(Debug, Clone)]
pub struct Target {
    pub path: PathBuf,
    pub format: Format,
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
        let folder = folder_of(path);
        if !folder.is_dir() {
            return Err(refusal(format!("there is no folder \"{}\", so make that first", folder.display())));
        }
        if path.exists() && !path.is_file() {
            return Err(refusal("a folder or a device has that name, so choose another".into()));
        }
        Ok(Target { path: path.into(), format })
    }

    /// The content goes to a file beside the target, which takes its place only when all is written.
    pub(super) fn write(
        &self,
        progress: &Progress,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        self.replace(progress, content).or_else(|error| {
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

    fn replace(
        &self,
        progress: &Progress,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        // A symbolic link stays a link, and the file behind it is replaced.
        let path = fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone());
        let draft = tempfile::Builder::new().make_in(folder_of(&path), |name| File::create_new(name))?;
        if let Ok(old) = fs::metadata(&path) {
            if old.permissions().readonly() {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            // A memory stick may have no permissions to copy.
            draft.as_file().set_permissions(old.permissions()).ok();
        }
        let mut out = BufWriter::with_capacity(1 << 16, Stoppable { file: draft.as_file(), progress });
        content(&mut out)?;
        out.into_inner()?.file.sync_all()?;
        draft.persist(path)?;
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file that takes no more once the job is canceled.
struct Stoppable<'a> {
    file: &'a File,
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

/// This path or, if a file has it, the first of `NAME-2`, `NAME-3`... that none has.
pub fn free_name(path: &Path) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    };
    [path.to_owned()].into_iter().chain((2..).map(numbered)).find(|path| !path.exists()).unwrap_or_default()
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
