//! Takes the programs out of a ZIP, and out of the ZIPs in it. No name in a ZIP is ever used as a path.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, FileReader, ZipArchive, ZipArchiveEntryWayfinder};
use unicode_normalization::UnicodeNormalization;

use super::handed_in::{Folder, Kind, Row, readable_name};
use crate::base::words::commas;
use crate::course::Lesson;

const MOST_PROGRAM_BYTES: u64 = 1_000_000;
const MOST_ZIP_BYTES: u64 = 2_000_000_000;
/// Out of one ZIP and all that are in it.
const MOST_UNPACKED_BYTES: u64 = 4_000_000_000;
/// A ZIP is packed already. One that shrinks more than this when it is packed again is a bomb.
const MOST_SHRINKING: u64 = 100;
const MOST_ENTRIES: usize = 100_000;
/// For the platform's ZIP, a student's ZIP in that, and one more in that. None lies deeper.
const MOST_ROWS: [usize; 3] = [5000, 200, 200];
/// What is left of a longer path counts as the file's name.
const MOST_FOLDERS: usize = 32;
const BY_HAND: &str = "If you trust it, unpack it yourself and mark the folder.";
const DAMAGED: &str = "The ZIP is damaged, or is no ZIP. Download it again, or ask for it again.";

struct Entry {
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
}

pub struct Unzipper<'a> {
    lesson: Lesson,
    scratch: &'a Path,
    bytes_left: u64,
}

/// Whether a file of this size may be opened.
pub fn check_size(kind: Kind, bytes: u64) -> Result<(), String> {
    match kind {
        Kind::Program if bytes > MOST_PROGRAM_BYTES => {
            Err("This is larger than the limit of 1 MB for a program.".into())
        }
        Kind::Zip if bytes > MOST_ZIP_BYTES => {
            Err(format!("This ZIP is larger than the limit of 2 GB. {BY_HAND}"))
        }
        _ => Ok(()),
    }
}

impl Unzipper<'_> {
    /// The ZIP's rows, with each program as a file under `scratch`. Or else why it cannot be opened.
    pub fn open(zip: &Path, lesson: Lesson, scratch: &Path) -> Result<Vec<Row<PathBuf>>, String> {
        Unzipper { lesson, scratch, bytes_left: MOST_UNPACKED_BYTES }.rows(zip, 0)
    }

    fn rows(&mut self, zip: &Path, depth: usize) -> Result<Vec<Row<PathBuf>>, String> {
        let too_deep =
            || format!("This ZIP lies inside {} others, which is the limit. {BY_HAND}", MOST_ROWS.len());
        let most_rows = *MOST_ROWS.get(depth).ok_or_else(too_deep)?;
        let too_many =
            || format!("This ZIP has more than the limit of {} files to mark. {BY_HAND}", commas(most_rows));
        let file = File::open(zip).map_err(|error| format!("The file could not be read: {error}."))?;
        let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
        let archive = ZipArchive::from_file(file, &mut buffer).or(Err(DAMAGED))?;
        let listed = contents(&archive, &mut buffer)?.rows(self.lesson);
        if listed.len() > most_rows {
            return Err(too_many());
        }
        let mut rows = Vec::new();
        for (name, entry) in listed {
            let unpacked = entry.and_then(|entry| {
                let kind = Kind::of(&name[name.len() - 1])?;
                Ok((kind, self.unpack(&archive, &entry, kind)?))
            });
            match unpacked {
                Ok((Kind::Zip, inner)) => {
                    rows.extend(under(name, self.rows(&inner, depth + 1)));
                    fs::remove_file(inner).ok();
                }
                other => rows.push((name, other.map(|(_, program)| program))),
            }
            if rows.len() > most_rows {
                return Err(too_many());
            }
        }
        if rows.is_empty() { Err("There is nothing in this ZIP.".into()) } else { Ok(rows) }
    }

    /// The limits go by the size that the ZIP declares, and reading fails as soon as there is more than that.
    fn unpack(
        &mut self,
        archive: &ZipArchive<FileReader>,
        entry: &Entry,
        kind: Kind,
    ) -> Result<PathBuf, String> {
        let size = entry.place.uncompressed_size_hint();
        check_size(kind, size)?;
        if size > MOST_PROGRAM_BYTES && size / MOST_SHRINKING > entry.place.compressed_size_hint() {
            return Err(format!(
                "This would grow past the limit of {MOST_SHRINKING} times its size, as a ZIP bomb does."
            ));
        }
        let too_much = || format!("The ZIP has come to the limit of 4 GB unpacked. {BY_HAND}");
        self.bytes_left = self.bytes_left.checked_sub(size).ok_or_else(too_much)?;
        let packed = archive.get_entry(entry.place).or(Err(DAMAGED))?;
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

/// The rows of the ZIP that has this name, or else one row that says why it has none.
pub fn under(name: Vec<String>, rows: Result<Vec<Row<PathBuf>>, String>) -> Vec<Row<PathBuf>> {
    match rows {
        Ok(rows) => rows.into_iter().map(|(rest, file)| ([&name[..], &rest].concat(), file)).collect(),
        Err(why) => vec![(name, Err(why))],
    }
}

fn contents(archive: &ZipArchive<FileReader>, buffer: &mut [u8]) -> Result<Folder<Entry>, String> {
    let (mut folder, mut entries, mut seen) = (Folder::new(), archive.entries(buffer), 0);
    while let Some(record) = entries.next_entry().or(Err(DAMAGED))? {
        seen += 1;
        if seen > MOST_ENTRIES {
            return Err(format!(
                "This ZIP has more than the limit of {} entries. {BY_HAND}",
                commas(MOST_ENTRIES)
            ));
        }
        // A Mac keeps an accent apart from its letter, and PowerShell writes backslashes.
        let path: String = readable_name(record.file_path().as_bytes()).nfc().collect();
        let name = path.splitn(MOST_FOLDERS, ['/', '\\']).filter(|part| !["", "."].contains(part));
        let entry = if record.flags().is_encrypted() {
            Err("This is locked with a password. Ask for it without one.".into())
        } else {
            Ok(Entry { place: record.wayfinder(), method: record.compression_method() })
        };
        folder.add(&name.collect::<Vec<_>>(), (!path.ends_with(['/', '\\'])).then_some(entry));
    }
    // A list that breaks off would lose the students after the break.
    if (seen as u64) < archive.entries_hint() {
        return Err(DAMAGED.into());
    }
    Ok(folder)
}
