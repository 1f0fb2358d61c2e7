//! Finds the submissions in the folder, or the ZIP, that a class has handed in.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::submissions::{FileKind, FileTree, Submission, is_system_file, readable_name};
use super::unzipping::{check_size, inside_zip, unzip};
use crate::base::error::{Error, Result};
use crate::course::LessonId;
use crate::project::folder::file_error;

/// Programs in ZIPs are unpacked into `scratch`.
pub fn read(
    class: &Path,
    lesson: &LessonId,
    may_follow_links_out: bool,
    scratch: &Path,
) -> Result<Vec<Submission<PathBuf>>> {
    if class.is_file() && FileKind::from_name(&class.to_string_lossy()) == Ok(FileKind::Zip) {
        let submissions = kind_of(class).and_then(|_| unzip(class, lesson, scratch));
        return submissions
            .map_err(|why| Error::input(format!("Cannot mark \"{}\". {why}", class.display())));
    }
    if !class.is_dir() {
        return Err(Error::input(format!("There is no folder or ZIP \"{}\".", class.display())));
    }
    let mut submissions = Vec::new();
    for Submission { path, file } in read_tree(class)?.into_submissions(lesson) {
        match file.and_then(|file| Ok((kind_of(&file)?, file))) {
            Ok((_, file)) if !may_follow_links_out && leads_out_of(class, &file) => {
                let why = "This is a link to a file outside the folder. Put the file itself here.";
                submissions.push(Submission { path, file: Err(why.into()) });
            }
            Ok((FileKind::Zip, zip)) => submissions.extend(inside_zip(path, unzip(&zip, lesson, scratch))),
            Ok((FileKind::Program, file)) => submissions.push(Submission { path, file: Ok(file) }),
            Err(why) => submissions.push(Submission { path, file: Err(why) }),
        }
    }
    Ok(submissions)
}

/// A student could hand in a link to the solution, or to a private file that an error message would then quote.
fn leads_out_of(class: &Path, file: &Path) -> bool {
    match (class.canonicalize(), file.canonicalize()) {
        (Ok(class), Ok(file)) => !file.starts_with(class),
        _ => true,
    }
}

fn kind_of(file: &Path) -> std::result::Result<FileKind, String> {
    let metadata = fs::metadata(file).map_err(|error| format!("The file could not be read: {error}."))?;
    if !metadata.is_file() {
        return Err("This is a link to a folder, or a device. Put the files themselves here.".into());
    }
    let kind = FileKind::from_name(&file.file_name().unwrap_or_default().to_string_lossy())?;
    check_size(kind, metadata.len())?;
    Ok(kind)
}

fn read_tree(class: &Path) -> Result<FileTree<PathBuf>> {
    let class = std::path::absolute(class).map_err(file_error(class))?;
    let parts_of = |path: &Path| -> Vec<String> {
        let inside = path.strip_prefix(&class).unwrap_or(path);
        inside.iter().map(|part| readable_name(part.as_encoded_bytes())).collect()
    };
    let is_wanted =
        |entry: &DirEntry| entry.depth() == 0 || !is_system_file(&entry.file_name().to_string_lossy());
    let mut tree = FileTree::new();
    for entry in WalkDir::new(&class).into_iter().filter_entry(is_wanted) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => tree.add(&parts_of(entry.path()), None),
            Ok(entry) => tree.add(&parts_of(entry.path()), Some(Ok(entry.into_path()))),
            Err(error) if error.depth() == 0 => return Err(file_error(&class)(error.into())),
            Err(error) => {
                let mut path = parts_of(error.path().unwrap_or(&class));
                path.push(String::new());
                let cause = error.io_error().map(ToString::to_string).unwrap_or_default();
                tree.add(&path, Some(Err(format!("The folder could not be read: {cause}."))));
            }
        }
    }
    Ok(tree)
}
