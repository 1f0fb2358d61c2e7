//! Calls Cargo, and reads its messages.

use std::process::{Command, Output};

use serde_json::Value;

use super::Project;
use crate::base::error::{Error, Result};

/// What Cargo said in JSON, and in words.
pub struct Build {
    pub messages: Vec<Value>,
    pub remarks: String,
}

/// Cargo tells the programs that it runs where it is.
pub fn tool(variable: &str, name: &str) -> Command {
    Command::new(std::env::var_os(variable).unwrap_or_else(|| name.into()))
}

pub fn output_of(tool: &mut Command) -> Result<Output> {
    let name = tool.get_program().display().to_string();
    tool.output()
        .map_err(|error| Error::failure(format!("Could not run {name}: {error}. Is Rust installed?")))
}

impl Project {
    /// With this program's own features, so that the library need not be built again.
    pub(super) fn build(&self, targets: &[String]) -> Result<Build> {
        let mut cargo = tool("CARGO", "cargo");
        cargo.current_dir(&self.root).args(["build", "--keep-going", "--message-format=json"]).args(targets);
        let output = output_of(cargo.args((!cfg!(feature = "window")).then_some("--no-default-features")))?;
        Ok(Build {
            messages: json_lines(&output.stdout),
            remarks: String::from_utf8_lossy(&output.stderr).into(),
        })
    }
}

pub fn json_lines(bytes: &[u8]) -> Vec<Value> {
    String::from_utf8_lossy(bytes).lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

pub fn errors_among<'a>(diagnostics: impl IntoIterator<Item = &'a Value>) -> Vec<&'a Value> {
    diagnostics.into_iter().filter(|diagnostic| diagnostic["level"] == "error").collect()
}
