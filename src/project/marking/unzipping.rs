//! Takes the programs out of a ZIP, and out of the ZIPs in it. No name in a ZIP is ever used as a path.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, FileReader, ZipArchive, ZipArchiveEntryWayfinder};
use unicode_normalization::UnicodeNormalization;

use super::submissions::{FileKind, FileTree, Submission, readable_name};
use crate::base::words::commas;
use crate::course::LessonId;

const MAX_PROGRAM_BYTES: u64 = 1_000_000;
const MAX_ZIP_BYTES: u64 = 2_000_000_000;
/// This limit is for one ZIP together with all the ZIPs in it.
const MAX_UNPACKED_BYTES: u64 = 4_000_000_000;
/// A large file that shrinks more than this is a ZIP bomb, which is made to fill the disk.
const MAX_COMPRESSION_RATIO: u64 = 100;
const MAX_ENTRIES: usize = 100_000;
/// These are for the school platform's ZIP, a student's ZIP in that, and one more in that. We go no deeper.
const MAX_FILES_AT_DEPTH: [usize; 3] = [5000, 200, 200];
/// The rest of a longer path counts as the file's name.
const MAX_FOLDERS: usize = 32;
const BY_HAND: &str = "If you trust it, unpack it yourself and mark the folder.";
const DAMAGED: &str = "The ZIP is damaged, or is no ZIP. Download it again, or ask for it again.";

struct ZipEntry {
    location: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
}

struct Unzipper<'a> {
    lesson: &'a LessonId,
    scratch: &'a Path,
    bytes_left: u64,
}

pub fn check_size(kind: FileKind, bytes: u64) -> Result<(), String> {
    match kind {
        FileKind::Program if bytes > MAX_PROGRAM_BYTES => {
            Err("This is larger than the limit of 1 MB for a program.".into())
        }
        FileKind::Zip if bytes > MAX_ZIP_BYTES => {
            Err(format!("This ZIP is larger than the limit of 2 GB. {BY_HAND}"))
        }
        _ => Ok(()),
    }
}

/// Unpacks each program into `scratch`. The error says why the ZIP cannot be opened.
pub fn unzip(zip: &Path, lesson: &LessonId, scratch: &Path) -> Result<Vec<Submission<PathBuf>>, String> {
    Unzipper { lesson, scratch, bytes_left: MAX_UNPACKED_BYTES }.submissions(zip, 0)
}

impl Unzipper<'_> {
    fn submissions(&mut self, zip: &Path, depth: usize) -> Result<Vec<Submission<PathBuf>>, String> {
        let Some(&max_files) = MAX_FILES_AT_DEPTH.get(depth) else {
            return Err(format!("This ZIP lies inside {depth} others, which is the limit. {BY_HAND}"));
        };
        let too_many =
            || format!("This ZIP has more than the limit of {} files to mark. {BY_HAND}", commas(max_files));
        let file = File::open(zip).map_err(|error| format!("The file could not be read: {error}."))?;
        let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
        let archive = ZipArchive::from_file(file, &mut buffer).or(Err(DAMAGED))?;
        let listed = read_tree(&archive, &mut buffer)?.into_submissions(self.lesson);
        if listed.len() > max_files {
            return Err(too_many());
        }
        let mut submissions = Vec::new();
        for Submission { path, file: entry } in listed {
            let unpacked = entry.and_then(|entry| {
                let kind = FileKind::from_name(&path[path.len() - 1])?;
                Ok((kind, self.unpack(&archive, &entry, kind)?))
            });
            match unpacked {
                Ok((FileKind::Zip, inner_zip)) => {
                    submissions.extend(inside_zip(path, self.submissions(&inner_zip, depth + 1)));
                    fs::remove_file(inner_zip).ok();
                }
                Ok((FileKind::Program, file)) => submissions.push(Submission { path, file: Ok(file) }),
                Err(why) => submissions.push(Submission { path, file: Err(why) }),
            }
            if submissions.len() > max_files {
                return Err(too_many());
            }
        }
        if submissions.is_empty() { Err("There is nothing in this ZIP.".into()) } else { Ok(submissions) }
    }

    /// The limits go by the size that the ZIP declares, and reading fails as soon as there is more than that.
    fn unpack(
        &mut self,
        archive: &ZipArchive<FileReader>,
        entry: &ZipEntry,
        kind: FileKind,
    ) -> Result<PathBuf, String> {
        let size = entry.location.uncompressed_size_hint();
        check_size(kind, size)?;
        if size > MAX_PROGRAM_BYTES && size / MAX_COMPRESSION_RATIO > entry.location.compressed_size_hint() {
            return Err(format!(
                "This would grow past the limit of {MAX_COMPRESSION_RATIO} times its size, as a ZIP bomb does."
            ));
        }
        let too_much = || format!("The ZIP has come to the limit of 4 GB unpacked. {BY_HAND}");
        self.bytes_left = self.bytes_left.checked_sub(size).ok_or_else(too_much)?;
        let packed = archive.get_entry(entry.location).or(Err(DAMAGED))?;
        let content: Box<dyn Read> = match entry.method {
            CompressionMethod::STORE => Box::new(packed.reader()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed.reader())),
            _ => return Err(format!("This is packed in an unusual way. {BY_HAND}")),
        };
        let unpacked = tempfile::tempdir_in(self.scratch).and_then(|folder| {
            let path = folder.keep().join("exercise.rs");
            io::copy(&mut packed.verifying_reader(content).take(size + 1), &mut File::create(&path)?)?;
            Ok(path)
        });
        unpacked.map_err(|error| match error.raw_os_error() {
            Some(_) => format!("This could not be unpacked: {error}."),
            None => DAMAGED.into(),
        })
    }
}

/// Puts the ZIP's own path before the path of each submission. A ZIP that could not be opened gets one row.
pub fn inside_zip(
    zip_path: Vec<String>,
    unzipped: Result<Vec<Submission<PathBuf>>, String>,
) -> Vec<Submission<PathBuf>> {
    match unzipped {
        Ok(mut submissions) => {
            for submission in &mut submissions {
                submission.path = [&zip_path[..], &submission.path].concat();
            }
            submissions
        }
        Err(why) => vec![Submission { path: zip_path, file: Err(why) }],
    }
}

fn read_tree(archive: &ZipArchive<FileReader>, buffer: &mut [u8]) -> Result<FileTree<ZipEntry>, String> {
    let mut tree = FileTree::new();
    let mut entries = archive.entries(buffer);
    let mut seen = 0;
    while let Some(record) = entries.next_entry().or(Err(DAMAGED))? {
        seen += 1;
        if seen > MAX_ENTRIES {
            return Err(format!(
                "This ZIP has more than the limit of {} entries. {BY_HAND}",
                commas(MAX_ENTRIES)
            ));
        }
        // A Mac keeps an accent apart from its letter, and PowerShell writes backslashes.
        let path: String = readable_name(record.file_path().as_bytes()).nfc().collect();
        let parts = path.splitn(MAX_FOLDERS, ['/', '\\']).filter(|part| !["", "."].contains(part));
        let entry = if record.flags().is_encrypted() {
            Err("This is locked with a password. Ask for it without one.".into())
        } else {
            Ok(ZipEntry { location: record.wayfinder(), method: record.compression_method() })
        };
        let is_folder = path.ends_with(['/', '\\']);
        tree.add(&parts.collect::<Vec<_>>(), if is_folder { None } else { Some(entry) });
    }
    // If the list of entries is cut short, the students after the cut would get no row.
    if (seen as u64) < archive.entries_hint() {
        return Err(DAMAGED.into());
    }
    Ok(tree)
}
