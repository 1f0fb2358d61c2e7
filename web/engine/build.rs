//! Makes a module of each program that the page runs, from its very file.
//!
//! In those that a student edits, the constants become variables, so that Run can give them other values.

use std::path::{Path, PathBuf};
use std::{env, fs};

use constants::Program;

/// It opens a window of its own.
const DESKTOP_ONLY: &str = "examples/nannou_sketch.rs";
const EDITABLE: [&str; 3] = ["examples/seed42.rs", "lessons/originals/02.txt", "lessons/originals/03.txt"];

fn main() -> std::io::Result<()> {
    let (root, out) = (Path::new("../.."), PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()));
    let examples = fs::read_dir(root.join("examples"))?.flatten().map(|entry| entry.path());
    let is_an_example = |file: &PathBuf| {
        file.extension().is_some_and(|ending| ending == "rs") && !file.ends_with(DESKTOP_ONLY)
    };
    let mut files = Vec::from_iter(examples.filter(is_an_example).map(|file| (file, false)));
    files.sort();
    // seed42.rs comes twice, so that running the example never changes the variables of a student's run.
    files.extend(EDITABLE.map(|file| (root.join(file), true)));
    let (mut modules, mut table) = (String::new(), String::new());
    for (number, (file, is_editable)) in files.iter().enumerate() {
        let (name, text) =
            (file.file_stem().unwrap_or_default().to_string_lossy(), fs::read_to_string(file)?);
        let (code, setting) =
            if *is_editable { with_variables(&text) } else { (text.clone(), String::new()) };
        let module = out.join(format!("{name}{}.rs", if *is_editable { "_edited" } else { "" }));
        let run = format!("#[allow(unused)] pub fn run(values: &[constants::Value]) {{ {setting} main(); }}");
        fs::write(&module, format!("{code}\n{run}\n"))?;
        modules += &format!("#[path = {module:?}] mod program{number};\n");
        table += &format!(
            "Source {{ name: {name:?}, text: {text:?}, is_editable: {is_editable}, run: program{number}::run }},\n"
        );
    }
    println!("cargo::rerun-if-changed=../../examples\ncargo::rerun-if-changed=../../lessons/originals");
    fs::write(out.join("programs.rs"), format!("{modules}const SOURCES: &[Source] = &[\n{table}];\n"))
}

/// The changed program, and the statements that set its variables from `values`.
fn with_variables(source: &str) -> (String, String) {
    let (Program { constants, frame }, mut code) = (Program::read(source), source.to_string());
    for token in frame.iter().rev() {
        match constants.iter().find(|constant| constant.name.text == token.text) {
            Some(constant) if constant.name.start == token.start => {
                let start = source[..token.start].rfind("const").expect("it was read so");
                let end =
                    token.start + source[token.start..].find(';').expect("a constant ends in a semicolon");
                let (name, type_name) = (token.text, constant.type_name);
                code.replace_range(
                    start..end,
                    &format!(
                        "thread_local!(static {name}: std::cell::Cell<{type_name}> = Default::default())"
                    ),
                );
            }
            Some(_) => code.insert_str(token.start + token.text.len(), ".get()"),
            None => {}
        }
    }
    let setting = constants.iter().enumerate().map(|(place, constant)| {
        format!("{}.set(super::as_{}(values[{place}]));", constant.name.text, constant.type_name)
    });
    (code, setting.collect())
}
