//! The marks, as a spreadsheet reads them.

use std::fs::File;
use std::path::Path;

use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::course::csv;
use crate::platform::output_file::OutputFile;

pub const CSV_HEADER: &str = "file,verdict,reason";

pub fn csv_line(fields: [&str; 3]) -> String {
    fields.map(csv::field).join(",")
}

pub struct CsvFile(OutputFile);

impl CsvFile {
    /// Marking takes minutes, so a file that cannot be written is refused now. Nothing is changed yet.
    pub fn new(path: &Path) -> Result<CsvFile> {
        let refusal = |why: String| Error::input(format!("Cannot save \"{}\": {why}.", path.display()));
        if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv")) {
            return Err(refusal("end its name with .csv".into()));
        }
        let target = OutputFile::new(path)?;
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

    pub fn save(&self, lines: &[String]) -> Result<()> {
        self.0.write(&Progress::default(), |out| out.write_all(csv::file(lines).as_bytes())).map(drop)
    }
}
