//! Makes sure that Rust can compile for the web.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::commands::{Result, output_of, run};

pub const WASM: &str = "wasm32-unknown-unknown";

/// The folder in which Rust is installed.
pub fn sysroot() -> Result<PathBuf> {
    Ok(output_of(tool("rustc")?.args(["--print", "sysroot"]))?.trim().into())
}

/// Returns a command for `cargo` or `rustc`. If Rust has no WebAssembly target yet, rustup adds it first.
pub fn tool(name: &str) -> Result<Command> {
    let libraries =
        Command::new("rustc").args(["--print", "target-libdir", "--target", WASM]).output()?.stdout;
    let has_target = Path::new(String::from_utf8_lossy(&libraries).trim()).is_dir();
    // rustup must print to stderr, because `lessons mark` reads the marker's replies from its stdout.
    if !has_target && run(Command::new("rustup").args(["target", "add", WASM]).stdout(io::stderr())).is_err()
    {
        return Err(format!(
            "Rust's target {WASM} could not be fetched: install it as you installed Rust, and try again."
        )
        .into());
    }
    Ok(Command::new(name))
}
