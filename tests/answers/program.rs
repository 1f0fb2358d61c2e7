//! Compiles all of a lesson's answers into one program. That is many times quicker than a program for each.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value;
use tempfile::TempDir;

use crate::answers::Answer;
use crate::common::{Folder, ROOT, Ran, lesson_file, run};

/// What a judge said.
#[derive(Debug, Deserialize)]
pub struct Report {
    pub passed: bool,
    pub id: String,
    pub context_ids: Vec<String>,
    pub message: String,
}

/// Returns the report of each answer that compiles, in order.
pub fn check_all(lesson: usize, answers: &[Answer]) -> Vec<Option<Report>> {
    let solution = lesson_file(lesson, "solution.rs");
    let compiling = answers.iter().filter(|answer| answer.compiles());
    let sources: Vec<String> = compiling.map(|answer| answer.made_from(&solution)).collect();
    check_sources(&sources)
}

/// Returns the report of each of these whole programs, in order.
pub fn check_sources(sources: &[String]) -> Vec<Option<Report>> {
    let program = Program::compile(sources);
    (0..sources.len()).map(|number| program.check(number)).collect()
}

/// Returns what each of these whole programs prints, with its flags, in a folder of its own.
pub fn output_of(programs: &[(String, &str)]) -> Vec<Ran> {
    let sources: Vec<String> = programs.iter().map(|(source, _)| source.clone()).collect();
    let program = Program::compile(&sources);
    let output = |(number, (_, flags)): (usize, &(String, &str))| {
        run(Folder::new().command(program.path(), flags).env("ANSWER", number.to_string()))
    };
    programs.iter().enumerate().map(output).collect()
}

struct Program {
    folder: TempDir,
}

/// The flags with which rustc finds the library. Cargo's messages say where its files are.
static LIBRARY_FLAGS: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(ROOT).args(["build", "--lib", "--message-format=json"]);
    if !cfg!(feature = "window") {
        cargo.arg("--no-default-features");
    }
    let mut flags = BTreeSet::new();
    for line in run(&mut cargo).ok().lines() {
        let message: Value = serde_json::from_str(line).unwrap();
        for file in message["filenames"].as_array().into_iter().flatten() {
            let file = Path::new(file.as_str().unwrap());
            flags.insert(format!("-Ldependency={}", file.parent().unwrap().display()));
            if message["target"]["name"] == "turtle_maze" {
                flags.insert(format!("--extern=turtle_maze={}", file.display()));
            }
        }
        for folder in message["linked_paths"].as_array().into_iter().flatten() {
            flags.insert(format!("-L{}", folder.as_str().unwrap()));
        }
    }
    flags
});

impl Program {
    /// Each source becomes a module. The variable `ANSWER` chooses whose `main` runs.
    fn compile(sources: &[String]) -> Program {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let flags: Vec<String> = LIBRARY_FLAGS.iter().cloned().collect();
        let mut modules = String::new();
        let mut arms = String::new();
        for (number, source) in sources.iter().enumerate() {
            let own_folder = folder.path().join(number.to_string());
            fs::create_dir(&own_folder).unwrap();
            fs::write(own_folder.join("exercise.rs"), source.replace("fn main(", "pub fn main(")).unwrap();
            modules += &format!("#[path = \"{number}/exercise.rs\"] mod answer{number};\n");
            arms += &format!("\"{number}\" => answer{number}::main(),\n");
        }
        let main =
            format!("fn main() {{ match &*std::env::var(\"ANSWER\").unwrap() {{ {arms} _ => {{}} }} }}");
        fs::write(folder.path().join("main.rs"), modules + &main).unwrap();
        fs::write(folder.path().join("flags"), flags.join("\n")).unwrap();

        let program = Program { folder };
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.current_dir(program.folder.path());
        run(rustc.args(["--edition=2024", "-Awarnings", "@flags", "main.rs", "-o"]).arg(program.path())).ok();
        program
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("answers").with_extension(std::env::consts::EXE_EXTENSION)
    }

    /// Runs one answer as `lessons check` does. There is no report if its `main` ends before it reaches the judge.
    fn check(&self, number: usize) -> Option<Report> {
        let report_file = self.folder.path().join(format!("{number}.json"));
        let mut command = Command::new(self.path());
        command.arg("--check").env("ANSWER", number.to_string()).env("TURTLE_MAZE_ANSWER_FILE", &report_file);
        run(&mut command);
        let sent: Value = serde_json::from_slice(&fs::read(report_file).ok()?).unwrap();
        let mut report = Report::deserialize(&sent["report"]).unwrap();
        // A panic names its file, which has a folder only in this program.
        report.message = report.message.replace(&format!("{number}/exercise.rs"), "exercise.rs");
        Some(report)
    }
}
