//! Builds the library that students' programs are linked with: turtle_maze, guest, and all that they need.

use std::fs;
use std::path::Path;

use cargo_metadata::Message;
use toolchain::{Built, Result, WASM, cargo_build, output_of};

const SOURCES: [&str; 8] = [
    "Cargo.toml",
    "assets",
    "languages",
    "src",
    "web/Cargo.lock",
    "web/Cargo.toml",
    "web/guest",
    "web/toolchain",
];

pub fn build() -> Result<Built> {
    Built::once("library", &SOURCES, build_into)
}

/// The files are copied, so that a later build cannot change them while a class is using them.
fn build_into(folder: &Path) -> Result<()> {
    let output = output_of(cargo_build("guest", "guest")?.arg("--message-format=json-render-diagnostics"))?;
    for message in Message::parse_stream(output.as_bytes()) {
        let Message::CompilerArtifact(artifact) = message? else { continue };
        for file in &artifact.filenames {
            let is_wasm_library = file.as_str().contains(WASM) && file.extension() == Some("rlib");
            if !is_wasm_library && !artifact.target.is_proc_macro() {
                continue;
            }
            // rustc.rs needs to know this one file by its name, so the name has no hash in it.
            let name = if artifact.target.name == "turtle_maze" {
                Some("libturtle_maze.rlib")
            } else {
                file.file_name()
            };
            fs::copy(file, folder.join(name.unwrap_or_default()))?;
        }
    }
    Ok(())
}
