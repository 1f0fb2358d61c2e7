//! Makes a module of each program that the page runs, from its very file.
//!
//! The constants become variables, so that Run can give them a student's values.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use constants::Program;

/// The example that opens a window of its own.
const DESKTOP_ONLY: &str = "nannou_sketch.rs";
const LESSONS: [&str; 2] = ["02", "03"];

fn main() -> std::io::Result<()> {
    let (root, out) =
        (Path::new("../..").canonicalize()?, PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()));
    let mut files: Vec<PathBuf> =
        fs::read_dir(root.join("examples"))?.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| {
        !file.ends_with(DESKTOP_ONLY) && file.extension().is_some_and(|ending| ending == "rs")
    });
    files.sort();
    files.extend(LESSONS.map(|lesson| root.join(format!("lessons/originals/{lesson}.txt"))));
    let (mut modules, mut table) = (String::new(), String::new());
    for (number, file) in files.iter().enumerate() {
        let (name, source) =
            (file.file_stem().unwrap_or_default().to_string_lossy(), fs::read_to_string(file)?);
        let module = out.join(format!("{name}.rs"));
        fs::write(&module, with_variables(&source))?;
        writeln!(modules, "#[path = {module:?}] mod program{number};").ok();
        writeln!(table, "Source {{ name: {name:?}, text: {source:?}, run: program{number}::run }},").ok();
    }
    println!("cargo::rerun-if-changed=../../examples\ncargo::rerun-if-changed=../../lessons/originals");
    fs::write(out.join("programs.rs"), format!("{modules}const SOURCES: &[Source] = &[\n{table}];\n"))
}

/// Every line keeps its number, since a sketch lights its lines.
fn with_variables(source: &str) -> String {
    let (Program { constants, frame }, mut text, mut setting) =
        (Program::read(source), source.to_string(), String::new());
    for token in frame.iter().rev() {
        match constants.iter().find(|constant| constant.name.text == token.text) {
            Some(constant) if constant.name.start == token.start => {
                let (start, end) = (source[..token.start].rfind("const"), source[token.start..].find(';'));
                let (name, type_name) = (token.text, constant.type_name);
                let variable = format!(
                    "thread_local!(static {name}: std::cell::Cell<{type_name}> = Default::default())"
                );
                text.replace_range(
                    start.expect("it was read so")..token.start + end.expect("it compiles"),
                    &variable,
                );
            }
            Some(_) => text.insert_str(token.start + token.text.len(), ".get()"),
            None => {}
        }
    }
    for (place, constant) in constants.iter().enumerate() {
        write!(setting, "{}.set(super::as_{}(_values[{place}]));", constant.name.text, constant.type_name)
            .ok();
    }
    text + &format!(
        "pub fn run(_values: &[constants::Value]) {{ {setting} std::process::Termination::report(main()); }}\n"
    )
}
