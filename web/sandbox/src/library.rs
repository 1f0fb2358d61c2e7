//! The library that students' programs are linked with: `libturtle_maze.rlib`, `libguest.rlib`, and all that they need.

use std::fs;
use std::path::Path;

use serde_json::Value;
use toolchain::{Built, Result, WASM, building, said_by};

const SOURCES: [&str; 7] =
    ["Cargo.toml", "assets", "src", "web/Cargo.lock", "web/Cargo.toml", "web/guest", "web/toolchain"];

pub fn build() -> Result<Built> {
    Built::once("library", &SOURCES, build_into)
}

/// The files are copied, so that no later build changes them under a class.
fn build_into(folder: &Path) -> Result<()> {
    let said = said_by(building("guest", "guest")?.arg("--message-format=json-render-diagnostics"))?;
    for message in said.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()) {
        let (name, is_macro) = (&message["target"]["name"], message["target"]["kind"][0] == "proc-macro");
        let files = message["filenames"].as_array().into_iter().flatten().filter_map(Value::as_str);
        for file in
            files.filter(|file| is_macro || file.contains(WASM) && file.ends_with(".rlib")).map(Path::new)
        {
            let copy =
                if name == "turtle_maze" { Some("libturtle_maze.rlib".as_ref()) } else { file.file_name() };
            fs::copy(file, folder.join(copy.unwrap_or_default()))?;
        }
    }
    Ok(())
}
