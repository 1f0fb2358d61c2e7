//! Calls Cargo, and reads its messages.

use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde::Deserialize;

use crate::base::error::{Error, Result};
use crate::course::advice::Diagnostic;

const POLL_INTERVAL: Duration = Duration::from_millis(50);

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
    pub target: TargetName,
    /// The files that were built.
    pub filenames: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
    /// The folders in which a build script wants the linker to look.
    pub linked_paths: Vec<String>,
    #[serde(rename = "message")]
    pub diagnostic: Option<Diagnostic>,
}

#[derive(Default, Deserialize)]
pub struct TargetName {
    pub name: String,
}

/// When Cargo runs a program, it sets `CARGO` to its own path. Users may set `RUSTC` in the same way.
pub fn tool(name: &str) -> Command {
    Command::new(std::env::var_os(name.to_uppercase()).unwrap_or_else(|| name.into()))
}

pub fn output_of(tool: &mut Command) -> Result<Output> {
    tool.output().map_err(cannot_run(tool))
}

pub fn cannot_run(tool: &Command) -> impl Fn(io::Error) -> Error + use<> {
    let name = tool.get_program().display().to_string();
    move |error| Error::failure(format!("Could not run {name}: {error}. Is Rust installed?"))
}

/// A command such as `cargo build`, for the package in this folder.
pub fn command(root: &Path, action: &str) -> Command {
    let mut cargo = tool("cargo");
    cargo.current_dir(root).args([action, "--message-format=json"]).args(feature_flags());
    cargo
}

/// With the same features as this program, Cargo does not have to build the library again.
pub fn feature_flags() -> &'static [&'static str] {
    if cfg!(feature = "window") { &[] } else { &["--no-default-features"] }
}

/// Runs Cargo to its end, or until `is_canceled` says that its result is no longer wanted.
pub fn run(mut cargo: Command, is_canceled: &mut dyn FnMut() -> bool) -> Result<Build> {
    // In a group of their own, Cargo and the compilers that it starts can be ended together.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut cargo, 0);
    let (reader, writer) = io::pipe().map_err(cannot_run(&cargo))?;
    let same_writer = writer.try_clone().map_err(cannot_run(&cargo))?;
    let started = cargo.stdin(Stdio::null()).stdout(writer).stderr(same_writer).spawn();
    let mut process = started.map_err(cannot_run(&cargo))?;
    // The pipe does not close while the command still holds its ends.
    drop(cargo);

    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read_build(BufReader::new(reader))).ok());
    loop {
        if let Ok(build) = receiver.recv_timeout(POLL_INTERVAL) {
            process.wait().ok();
            return Ok(build);
        }
        if is_canceled() {
            end_with_its_compilers(&mut process);
            return Err(Error::failure("The build was canceled."));
        }
    }
}

fn read_build(output: impl BufRead) -> Build {
    let mut build = Build { messages: Vec::new(), log: String::new() };
    for line in output.split(b'\n').map_while(io::Result::ok) {
        match serde_json::from_slice(&line) {
            Ok(message) => build.messages.push(message),
            Err(_) => build.log += &format!("{}\n", String::from_utf8_lossy(&line)),
        }
    }
    build
}

/// On Windows, Cargo itself has arranged that its compilers end with it.
fn end_with_its_compilers(cargo: &mut Child) {
    #[cfg(unix)]
    rustix::process::kill_process_group(
        rustix::process::Pid::from_child(cargo),
        rustix::process::Signal::KILL,
    )
    .ok();
    cargo.kill().and_then(|()| cargo.wait()).ok();
}
