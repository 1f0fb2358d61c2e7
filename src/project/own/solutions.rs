//! Runs a teacher's solution, in Rust or in Python. Each run is a new process, and leaves its results in a file.

use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::{env, fs};

use super::OwnExercise;
use crate::base::error::{Error, Result};
use crate::course::judges::own::{OwnFunction, Results};
use crate::platform::{or_exit, output};
use crate::project::cargo::tool;
use crate::project::folder::file_error;
use crate::project::outcome::Outcome;
use crate::project::reporting::run_with_timeout;
use crate::project::target::{CargoTarget, Compiled};

/// This variable has the path of the file for the results.
const RESULTS_FILE: &str = "TURTLE_MAZE_RESULTS_FILE";
const RUN_PYTHON: &str = "run --quiet --locked --manifest-path web/Cargo.toml --package site --example python-solution --target-dir target/web --";

/// This is the solution's side. If the program has been started to make results, it saves them and ends.
pub fn save_results_if_asked(function: &OwnFunction) {
    let Some(file) = env::var_os(RESULTS_FILE).map(PathBuf::from) else { return };
    output::allow_muting();
    let json = serde_json::to_string(&function.results()).expect("results are plain data");
    or_exit(fs::write(&file, json).map_err(file_error(&file)));
    process::exit(0);
}

impl OwnExercise<'_> {
    pub(super) fn run_twice(&self, solution: &'static str) -> Result<[Results; 2]> {
        let scratch = tempfile::tempdir().map_err(file_error(&env::temp_dir()))?;
        let outputs = ["first.json", "second.json"].map(|name| scratch.path().join(name));
        if let Err(outcome) = Outcome::read_source(&self.folder.path.join(solution)) {
            return Err(Error::input(outcome.line_for_teacher()));
        }
        if solution.ends_with(".py") {
            self.run_python(solution, &outputs)?;
        } else {
            self.run_rust(solution, &outputs)?;
        }
        Ok([read_output(&outputs[0])?, read_output(&outputs[1])?])
    }

    fn run_rust(&self, solution: &'static str, outputs: &[PathBuf]) -> Result<()> {
        let program =
            match CargoTarget::of_own_file(self.project, &self.folder.name, solution).build(&mut || false)? {
                Compiled::Program(program) => program,
                Compiled::Failed(Outcome::DoesNotCompile { summary, messages, .. }) => {
                    return Err(Error::input(format!(
                        "It does not compile. Begin with {summary}.\n\n{}",
                        messages.trim_end()
                    )));
                }
                Compiled::Failed(outcome) => return Err(Error::failure(outcome.line_for_teacher())),
            };
        for output in outputs {
            let mut command = Command::new(&program.path);
            command.current_dir(&self.project.root).env(RESULTS_FILE, output).env("RUST_BACKTRACE", "0");
            // If its `main` calls another lesson, this keeps the window closed.
            command.arg("--check");
            let (has_ended, printed) = run_with_timeout(command).map_err(file_error(&program.path))?;
            if !has_ended {
                return Err(Error::input("It did not end. Is there a loop that never ends?"));
            }
            if !output.exists() {
                let advice = "Its main must call lesson::answer or lesson::picture.";
                return Err(Error::input(format!("It gave no results. {advice}\n{printed}").trim_end()));
            }
        }
        Ok(())
    }

    /// The library has no Python. The page's own Python runs the solution, under Node.js.
    fn run_python(&self, solution: &str, outputs: &[PathBuf]) -> Result<()> {
        let advice = "If solution.rs is right, you can delete solution.py.";
        if !self.project.root.join("web/site").is_dir() {
            return Err(Error::input(format!("A kit cannot run Python. Use the full project. {advice}")));
        }
        let mut cargo = tool("cargo");
        cargo.current_dir(&self.project.root).args(RUN_PYTHON.split(' '));
        cargo.arg(self.folder.path.join(solution)).args(outputs);
        if !cargo.status().is_ok_and(|status| status.success()) {
            return Err(Error::failure(format!("Python could not run it, for the reason above. {advice}")));
        }
        Ok(())
    }
}

fn read_output(file: &Path) -> Result<Results> {
    let json = fs::read(file).map_err(file_error(file))?;
    match serde_json::from_slice::<std::result::Result<Results, String>>(&json) {
        Ok(outcome) => outcome.map_err(Error::input),
        Err(error) => Err(Error::input(format!("Its results cannot be read: {error}."))),
    }
}
