//! Turns the file of each program that the page runs into a module, and lists the modules in `programs.rs`.
//!
//! In a program that a student edits, the constants become variables, so that Run can give them other values.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use constants::Program;

const PROJECT: &str = "../..";
/// The first opens a window of its own. The others are there to be changed, which needs a compiler.
const LEFT_OUT: [&str; 3] = ["nannou_sketch.rs", "own_builder.rs", "own_solver.rs"];
/// seed42.rs is compiled twice, so that running the example never changes the variables of a student's run.
const EDITABLE: [&str; 3] = ["examples/seed42.rs", "lessons/originals/02.txt", "lessons/originals/03.txt"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={PROJECT}/examples");
    println!("cargo::rerun-if-changed={PROJECT}/lessons/originals");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));

    let mut files: Vec<(PathBuf, bool)> = examples()?.into_iter().map(|file| (file, false)).collect();
    files.extend(EDITABLE.map(|file| (Path::new(PROJECT).join(file), true)));

    let mut modules = String::new();
    let mut table = String::new();
    for (number, (file, is_editable)) in files.into_iter().enumerate() {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let text = fs::read_to_string(&file)?;
        let module = out.join(if is_editable { format!("{name}_edited.rs") } else { format!("{name}.rs") });
        fs::write(&module, module_code(&text, is_editable))?;
        modules += &format!("#[path = {module:?}] mod program{number};\n");
        table += &format!(
            "Source {{ name: {name:?}, text: {text:?}, is_editable: {is_editable}, run: program{number}::run }},\n"
        );
    }
    fs::write(out.join("programs.rs"), format!("{modules}const SOURCES: &[Source] = &[\n{table}];\n"))
}

fn examples() -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(Path::new(PROJECT).join("examples"))? {
        let file = entry?.path();
        if file.extension().is_some_and(|extension| extension == "rs")
            && !LEFT_OUT.iter().any(|name| file.ends_with(name))
        {
            files.push(file);
        }
    }
    files.sort();
    Ok(files)
}

/// Adds a function `run` to the program, which sets any variables from `values` and then calls `main`.
fn module_code(source: &str, is_editable: bool) -> String {
    let mut code = source.to_string();
    let mut assignments = String::new();
    if is_editable {
        let program = Program::parse(source);
        code = constants_to_variables(source, &program);
        for (index, constant) in program.constants.iter().enumerate() {
            let name = constant.name.text;
            assignments += &format!("{name}.set(super::as_{}(values[{index}]));", constant.type_name);
        }
    }
    format!("{code}\n#[allow(unused)] pub fn run(values: &[constants::Value]) {{ {assignments} main(); }}\n")
}

/// Declares each constant as a `Cell`, and adds `.get()` wherever the program uses it.
fn constants_to_variables(source: &str, program: &Program) -> String {
    let mut code = source.to_string();
    // Working from the end keeps the positions of the earlier tokens right.
    for token in program.other_tokens.iter().rev() {
        let Some(constant) = program.constants.iter().find(|constant| constant.name.text == token.text)
        else {
            continue;
        };
        let is_the_declaration = constant.name.start == token.start;
        if is_the_declaration {
            let start = source[..token.start].rfind("const").expect("a constant begins with const");
            let end = token.start + source[token.start..].find(';').expect("a constant ends in a semicolon");
            let variable = format!(
                "thread_local!(static {}: std::cell::Cell<{}> = Default::default())",
                token.text, constant.type_name
            );
            code.replace_range(start..end, &variable);
        } else {
            code.insert_str(token.start + token.text.len(), ".get()");
        }
    }
    code
}
