//! Builds our own packages for the web, for the page, the classroom and the marker.

mod built;
mod commands;
mod rust;

use std::env;
use std::path::PathBuf;
use std::process::Command;

pub use built::Built;
pub use commands::{Result, in_project, output_of, run};
pub use rust::{WASM, sysroot, tool};

/// Returns a Cargo command that builds one of our packages for the web.
pub fn cargo_build(package: &str, profile: &str) -> Result<Command> {
    // A panic's message has the path of its file, which would publish the name of whoever built the page.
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

/// A build would show that this flag is missing only where Rust's source is installed. The last matching flag wins.
#[test]
fn the_toolchains_folder_is_taken_out() {
    let cargo = cargo_build("guest", "guest").unwrap();
    let flags = cargo.get_envs().find(|(name, _)| *name == "CARGO_ENCODED_RUSTFLAGS").unwrap().1.unwrap();
    let wanted = format!("--remap-path-prefix={}=", sysroot().unwrap().display());
    assert!(flags.to_string_lossy().ends_with(&wanted), "{flags:?}");
}
