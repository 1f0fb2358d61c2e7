//! Builds our own packages for the web, for the page, the classroom and the marker.

mod built;
mod rust;

use std::env;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub use built::Built;
pub use rust::{WASM, sysroot, tool};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub fn in_project(path: &str) -> PathBuf {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this is web/toolchain");
    if path.is_empty() { project.into() } else { project.join(path) }
}

/// A Cargo that builds one of our packages for the web.
pub fn building(package: &str, profile: &str) -> Result<Command> {
    // The places of panics would else publish the name of whoever built the page.
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let private = [env::home_dir(), cargo_home, Some(in_project("")), Some(sysroot()?)];
    let flags: Vec<String> =
        private.iter().flatten().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect();
    let mut cargo = tool("cargo")?;
    cargo.current_dir(in_project("web")).env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    cargo.args(["build", "--locked", "--profile", profile, "--package", package, "--target", WASM]);
    cargo.arg("--target-dir").arg(in_project("target/web"));
    Ok(cargo)
}

pub fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().to_string_lossy().into_owned();
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(format!("{name} failed, for the reason above.").into()),
        Err(error) => Err(format!("{name} could not be started: {error}.").into()),
    }
}

pub fn said_by(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("{} failed, for the reason above.", command.get_program().display()).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// Only where Rust's source is installed would a build show that this is missing. Of several that fit, the last counts.
#[test]
fn the_toolchains_folder_is_taken_out() {
    let cargo = building("guest", "guest").unwrap();
    let flags = cargo.get_envs().find(|(name, _)| *name == "CARGO_ENCODED_RUSTFLAGS").unwrap().1.unwrap();
    let wanted = format!("--remap-path-prefix={}=", sysroot().unwrap().display());
    assert!(flags.to_string_lossy().ends_with(&wanted), "{flags:?}");
}
