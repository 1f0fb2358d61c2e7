//! Saves the marks as a CSV file.

use std::fs::File;
use std::path::Path;

use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::course::csv;
use crate::platform::output_file::{OutputFile, cannot_save};

pub const CSV_HEADER: &str = "file,verdict,reason";

pub fn csv_line(fields: [&str; 3]) -> String {
    fields.map(csv::field).join(",")
}

pub struct MarksFile(OutputFile);

impl MarksFile {
    /// Marking takes minutes, so a file that cannot be written is refused now. Nothing is changed yet.
    pub fn new(path: &Path) -> Result<MarksFile> {
        if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv")) {
            return Err(cannot_save(path, "end its name with .csv"));
        }
        let file = OutputFile::new(path)?;
        let is_locked = path.metadata().is_ok_and(|old| {
            old.permissions().readonly() || File::options().append(true).open(path).is_err()
        });
        if is_locked {
            return Err(cannot_save(path, "it is read-only, or open in another program"));
        }
        tempfile::tempfile_in(Path::new(".").join(path).with_file_name("."))
            .map_err(|_| cannot_save(path, "no file can be made in its folder, so choose another"))?;
        Ok(MarksFile(file))
    }

    pub fn path(&self) -> &Path {
        &self.0.path
    }

    pub fn save(&self, lines: &[String]) -> Result<()> {
        self.0.write(&Progress::default(), |out| out.write_all(csv::file(lines).as_bytes()))?;
        Ok(())
    }
}
