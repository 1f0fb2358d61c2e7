//! Calls Cargo, and reads its messages.

use std::path::PathBuf;
use std::process::{Command, Output};

use serde::Deserialize;

use super::folder::Project;
use crate::base::error::{Error, Result};
use crate::course::advice::Diagnostic;

pub struct Build {
    pub messages: Vec<CargoMessage>,
    /// What Cargo printed for people to read.
    pub log: String,
}

/// One line of `cargo build --message-format=json`. Each kind of message has only some of these fields.
///
/// The crate cargo_metadata has these types too, but every student would have to wait for it to build.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct CargoMessage {
    pub target: CargoTarget,
    /// The files that were built.
    pub filenames: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
    /// The folders in which a build script wants the linker to look.
    pub linked_paths: Vec<String>,
    #[serde(rename = "message")]
    pub diagnostic: Option<Diagnostic>,
}

#[derive(Default, Deserialize)]
pub struct CargoTarget {
    pub name: String,
}

/// When Cargo runs a program, it sets `CARGO` to its own path. Users may set `RUSTC` in the same way.
pub fn tool(name: &str) -> Command {
    Command::new(std::env::var_os(name.to_uppercase()).unwrap_or_else(|| name.into()))
}

pub fn output_of(tool: &mut Command) -> Result<Output> {
    let name = tool.get_program().display().to_string();
    tool.output()
        .map_err(|error| Error::failure(format!("Could not run {name}: {error}. Is Rust installed?")))
}

pub fn build(project: &Project, targets: &[String]) -> Result<Build> {
    let mut cargo = tool("cargo");
    cargo.current_dir(&project.root).args(["build", "--keep-going", "--message-format=json"]).args(targets);
    // With the same features as this program, Cargo does not have to build the library again.
    if !cfg!(feature = "window") {
        cargo.arg("--no-default-features");
    }
    let output = output_of(&mut cargo)?;
    let json = String::from_utf8_lossy(&output.stdout);
    Ok(Build {
        messages: json.lines().filter_map(|line| serde_json::from_str(line).ok()).collect(),
        log: String::from_utf8_lossy(&output.stderr).into(),
    })
}
