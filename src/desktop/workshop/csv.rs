//! The marks, as a spreadsheet reads them.

use std::fs::File;
use std::path::Path;

use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::desktop::file::Target;
use crate::export::Format;

pub const CSV_HEADER: &str = "file,verdict,reason";

/// A spreadsheet would take `=1+1.rs` for a formula, and `007` or `3-4` for a number or a date. An apostrophe before
/// such a field keeps it text.
pub fn csv_line(fields: [&str; 3]) -> String {
    let field = |text: &str| {
        let is_formula =
            text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
        let is_number = text.ends_with(|last: char| last.is_ascii_digit())
            && !text.contains(|letter: char| letter.is_alphabetic() && !"eE".contains(letter));
        let text = format!("{}{text}", if is_formula || is_number { "'" } else { "" });
        if text.contains([',', ';', '"', '\n', '\r', '\t']) {
            format!("\"{}\"", text.replace('"', "\"\""))
        } else {
            text
        }
    };
    fields.map(field).join(",")
}

pub struct CsvFile(Target);

impl CsvFile {
    /// Marking takes minutes, so a file that cannot be written is refused now. Nothing is changed yet.
    pub fn new(path: &Path) -> Result<CsvFile> {
        let refusal = |why: String| Error::input(format!("Cannot save \"{}\": {why}.", path.display()));
        if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv")) {
            return Err(refusal("end its name with .csv".into()));
        }
        let target = Target::of_format(path, Format::Txt)?;
        let is_locked = path.metadata().is_ok_and(|old| {
            old.permissions().readonly() || File::options().append(true).open(path).is_err()
        });
        if is_locked {
            return Err(refusal("it is read-only, or open in another program".into()));
        }
        tempfile::tempfile_in(Path::new(".").join(path).with_file_name("."))
            .map_err(|_| refusal("no file can be made in its folder, so choose another".into()))?;
        Ok(CsvFile(target))
    }

    pub fn path(&self) -> &Path {
        &self.0.path
    }

    /// Excel takes a CSV for UTF-8 only if it begins with a byte order mark.
    pub fn save(&self, lines: &[String]) -> Result<()> {
        self.0.write(&Progress::default(), |out| write!(out, "\u{feff}{}\r\n", lines.join("\r\n"))).map(drop)
    }
}
