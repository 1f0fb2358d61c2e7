//! Runs other programs, and finds the project's files for them.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub fn in_project(path: &str) -> PathBuf {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this is web/toolchain");
    if path.is_empty() { project.into() } else { project.join(path) }
}

pub fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().to_string_lossy().into_owned();
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(format!("{name} failed, for the reason above.").into()),
        Err(error) => Err(format!("{name} could not be started: {error}.").into()),
    }
}

pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("{} failed, for the reason above.", command.get_program().display()).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
