//! What a class really hands in, and the marks that its teacher gets.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::path::EntryPath;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use crate::common::{Folder, PROGRAM, ROOT, Ran, run};
use crate::lesson_file;

/// For lesson 2.
pub fn mark(class: &Path, flags: &[&str]) -> Ran {
    run(Command::new(PROGRAM).current_dir(ROOT).args(["lessons", "mark", "2"]).arg(class).args(flags))
}

/// Without the header, and without quotes.
pub fn rows_of(csv: &str) -> Vec<String> {
    assert!(csv.starts_with("file,verdict,reason"), "{csv}");
    csv.lines().skip(1).map(|line| line.replace('"', "")).collect()
}

#[track_caller]
pub fn assert_rows(csv: &str, starts: &[&str]) {
    let rows = rows_of(csv);
    let all_fit = rows.iter().zip(starts).all(|(row, start)| row.starts_with(start));
    assert!(rows.len() == starts.len() && all_fit, "{csv}");
}

fn solved() -> Vec<u8> {
    lesson_file(2, "solution.rs").into()
}

/// Each name is written just as it is given.
fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let files: Vec<_> = files.iter().map(|(name, content)| (name.as_bytes(), *content)).collect();
    zip_with_raw_names(&files)
}

fn zip_with_raw_names(files: &[(&[u8], &[u8])]) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, content) in files {
        let file = archive.new_file(EntryPath::verbatim(*name));
        let (mut entry, config) = file.compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(content).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

/// Writes over a field of the first file's record in the ZIP's list.
fn with_field(mut zip: Vec<u8>, offset: usize, value: &[u8]) -> Vec<u8> {
    let record = zip.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[record + offset..][..value.len()].copy_from_slice(value);
    zip
}

const FLAGS: usize = 8;
const CHECKSUM: usize = 16;
const SIZE: usize = 24;

pub fn folder_of(files: &[(&str, &[u8])]) -> Folder {
    let folder = Folder::new();
    for (name, content) in files {
        fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
        fs::write(folder.path(name), content).unwrap();
    }
    folder
}

#[test]
fn everything_in_a_folder_gets_a_row() {
    let class = folder_of(&[
        (".DS_Store", b"litter"),
        (".hidden.rs", b"fn main() { panic!(\"oh\") }"),
        ("007/._exercise.rs", b"litter"),
        ("Ada/exercise.rs.txt", &solved()),
        ("Ben.docx", b"PK"),
        ("Cem.png", b"PNG"),
        ("Dan.rs", b""),
        ("Eva.rs", b"// caf\xe9"),
        ("Fay.zip", &zip(&[("exercise.rs", &solved())])),
        ("Gus.zip", b"PK half a download"),
        ("Hal.7z", b"7z"),
        ("Ida.rs", &vec![b' '; 1_000_001]),
        ("Jon/target/debug/build.rs", b"Cargo's"),
        ("Kim/notes.txt", b"Sorry"),
    ]);
    assert_rows(
        &mark(&class.path(""), &[]).ok(),
        &[
            ".hidden.rs,not yet,The program gave no verdict for lesson 2. It printed last: oh",
            "007/,not checked,There is nothing in this folder",
            "Ada/exercise.rs.txt,passed,",
            "Ben.docx,not checked,This is a document",
            "Cem.png,not checked,This is a picture",
            "Dan.rs,not checked,The file is empty",
            "Eva.rs,does not compile,the file's encoding, which is not UTF-8. Save the file as UTF-8",
            "Fay.zip/exercise.rs,passed,",
            "Gus.zip,not checked,The ZIP is damaged",
            "Hal.7z,not checked,Only a ZIP",
            "Ida.rs,not checked,This is larger than the limit of 1 MB",
            "Jon/,not checked,There is nothing in this folder",
            "Kim/notes.txt,not checked,This is not a .rs file",
        ],
    );
}

#[cfg(unix)]
#[test]
fn what_cannot_be_read_gets_a_row() {
    let class = Folder::new();
    std::os::unix::fs::symlink("gone", class.path("Ada.rs")).unwrap();
    std::os::unix::fs::symlink(".", class.path("Ben")).unwrap();
    let ran = mark(&class.path(""), &[]);
    assert_rows(
        &ran.out,
        &["Ada.rs,not checked,The file could not be read", "Ben,not checked,This is a link"],
    );
    assert!(ran.status == Some(2) && ran.err.contains("There is no .rs file"), "{ran:?}");
}

#[test]
fn a_platforms_zip_is_read_with_the_zips_in_it() {
    let project = zip(&[
        ("maze/.git/HEAD", b"main"),
        ("maze/Cargo.toml", b"ours"),
        ("maze/lessons/01_turtle/exercise.rs", b"another lesson"),
        ("maze/lessons/02_seed/exercise.rs", lesson_file(2, "exercise.rs").as_bytes()),
        ("maze/lessons/02_seed/hints.txt", b"ours"),
        ("maze/lessons/02_seed/solution.rs", &solved()),
        ("maze/lessons/02_seed/target.rs", b"ours"),
        ("maze/my notes/why.pdf", b"PDF"),
        ("maze/src/lib.rs", b"ours"),
        ("maze/target/debug/build/out.rs", b"Cargo's"),
    ]);
    let download = zip(&[
        ("Zoe\u{308} Ng_17_assignsubmission_file/exercise.rs", &solved()),
        ("__MACOSX/Ada/._exercise.rs", b"litter"),
        ("Ada/maze.ZIP", &project),
        ("Ben\\exercise.rs", b"fn main( {"),
        ("Ben\\exercise.rs", b""),
        ("Cem\\", b""),
        ("Dan.zip", &zip(&[])),
        ("../../out.rs", b""),
    ]);
    let class = folder_of(&[("class.zip", &download)]);
    assert_rows(
        &mark(&class.path("class.zip"), &[]).ok(),
        &[
            "../../out.rs,not checked,The file is empty",
            "Ada/maze.ZIP/maze/.,not checked,The rest of a copy of the course, with its other lessons: 6 files.",
            "Ada/maze.ZIP/maze/lessons/02_seed/exercise.rs,not yet,The seed is 42",
            "Ada/maze.ZIP/maze/my notes/why.pdf,not checked,",
            "Ben/exercise.rs,does not compile,",
            "Ben/exercise.rs,not checked,The file is empty",
            "Cem/,not checked,There is nothing in this folder",
            "Dan.zip,not checked,There is nothing in this ZIP",
            "Zoë Ng_17_assignsubmission_file/exercise.rs,passed,",
        ],
    );
}

#[test]
fn names_in_an_old_code_page_stay_apart() {
    let download = zip_with_raw_names(&[(b"Zo\x82/exercise.rs", &solved()), (b"Zo\x89/", b"")]);
    let class = folder_of(&[("class.zip", &download)]);
    assert_rows(
        &mark(&class.path("class.zip"), &[]).ok(),
        &["Zoé/exercise.rs,passed,", "Zoë/,not checked,There is nothing in this folder"],
    );
}

#[test]
fn a_bad_zip_costs_only_its_own_row() {
    let good = zip(&[("a.rs", &solved())]);
    let spaces = vec![b' '; 2_000_000];
    let names: Vec<String> = (0..201).map(|number| format!("{number}.png")).collect();
    let many: Vec<(&str, &[u8])> = names.iter().map(|name| (&**name, &b""[..])).collect();
    let download = zip(&[
        ("bomb.zip", &spaces),
        ("changed.zip", &with_field(good.clone(), CHECKSUM, &[0; 4])),
        ("cut.zip", &good[..good.len() / 2]),
        ("deep.zip", &zip(&[("b.zip", &zip(&[("c.zip", &good)]))])),
        ("large.zip", &zip(&[("a.rs", &spaces)])),
        ("locked.zip", &with_field(good.clone(), FLAGS, &[1])),
        ("lying.zip", &with_field(zip(&[("a.rs", &spaces)]), SIZE, &[9, 0, 0, 0])),
        ("many.zip", &zip(&many)),
        ("right.zip", &good),
    ]);
    let class = folder_of(&[("class.zip", &download), ("half.zip", &download[..download.len() / 2])]);
    assert_rows(
        &mark(&class.path("class.zip"), &[]).ok(),
        &[
            "bomb.zip,not checked,This would grow past the limit",
            "changed.zip/a.rs,not checked,The ZIP is damaged",
            "cut.zip,not checked,The ZIP is damaged",
            "deep.zip/b.zip/c.zip,not checked,This ZIP lies inside 3 others",
            "large.zip/a.rs,not checked,This is larger than the limit of 1 MB",
            "locked.zip/a.rs,not checked,This is locked with a password",
            "lying.zip/a.rs,not checked,The ZIP is damaged",
            "many.zip,not checked,This ZIP has more than the limit of 200 files",
            "right.zip/a.rs,passed,",
        ],
    );
    let ran = mark(&class.path("half.zip"), &[]);
    assert!(ran.status == Some(2) && ran.out.is_empty() && ran.err.contains("damaged"), "{ran:?}");
}

#[test]
fn the_output_is_for_excel_and_replaces_nothing_on_a_failure() {
    let desk = folder_of(&[("class/Zoë.rs", &solved()), ("essays/Ada.pdf", b"PDF"), ("marks.csv", b"old")]);
    let mark_to = |class, file| mark(&desk.path(class), &["--output", desk.path(file).to_str().unwrap()]);
    for class in ["essays", "nowhere"] {
        assert_eq!((mark_to(class, "marks.csv").status, desk.read("marks.csv")), (Some(2), b"old".into()));
    }

    assert_eq!(mark_to("class", "marks.csv").ok(), "");
    let saved = String::from_utf8(desk.read("marks.csv")).unwrap();
    assert!(
        saved.starts_with("\u{feff}file,verdict,reason\r\nZoë.rs,passed,") && saved.ends_with("\r\n"),
        "{saved}"
    );

    let mut permissions = desk.path("marks.csv").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path("marks.csv"), permissions).unwrap();
    for (file, why) in [("marks.csv", "read-only"), ("no/marks.csv", "no folder"), ("class/Zoë.rs", ".csv")]
    {
        let ran = mark_to("class", file);
        assert!(
            ran.status == Some(2) && ran.err.starts_with("Cannot save") && ran.err.contains(why),
            "{ran:?}"
        );
    }
    assert_eq!(desk.names(), ["class", "essays", "marks.csv"]);
}
