//! Finds a Rust that can compile for the web, or fetches one.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use crate::{Result, run, said_by};

pub const WASM: &str = "wasm32-unknown-unknown";
/// conda-forge has the target for this version, and for none that is older.
const CONDA_RUST: &str = "1.96.0";

/// The folder of that Rust.
pub fn sysroot() -> Result<PathBuf> {
    Ok(said_by(tool("rustc")?.args(["--print", "sysroot"]))?.trim().into())
}

/// Such as `cargo` or `rustc`.
pub fn tool(name: &str) -> Result<Command> {
    let libraries =
        Command::new("rustc").args(["--print", "target-libdir", "--target", WASM]).output()?.stdout;
    let cache =
        env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or(env::home_dir().map(|home| home.join(".cache")));
    let prefix = cache.unwrap_or_default().join("turtle-maze").join(format!("rust-{CONDA_RUST}"));
    let is_in_prefix = prefix.join("lib/rustlib").join(WASM).is_dir();
    if Path::new(String::from_utf8_lossy(&libraries).trim()).is_dir()
        || !is_in_prefix && fetch(Command::new("rustup").args(["target", "add", WASM])).is_ok()
    {
        return Ok(Command::new(name));
    }
    // For computers on which rustup can fetch nothing.
    let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{WASM}={CONDA_RUST}")];
    let mut micromamba = Command::new("micromamba");
    if !is_in_prefix
        && fetch(micromamba.args(["create", "-qy", "-c", "conda-forge", "-p"]).arg(&prefix).args(packages))
            .is_err()
    {
        return Err(format!(
            "Rust's target {WASM} could not be fetched: install it as you installed Rust, and try again."
        )
        .into());
    }
    let usual = env::var_os("PATH").unwrap_or_default();
    let mut tool = Command::new(prefix.join("bin").join(name));
    tool.env("PATH", env::join_paths([prefix.join("bin")].into_iter().chain(env::split_paths(&usual)))?);
    Ok(tool)
}

/// What it prints goes to stderr, because `lessons mark` reads the marker's stdout as answers.
fn fetch(installer: &mut Command) -> Result<()> {
    run(installer.stdout(io::stderr()))
}
