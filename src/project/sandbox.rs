//! Judges files that nobody has vouched for. They can reach nothing on this computer.
//!
//! The program in web/marker does the work, so the lab's own build needs no WebAssembly runtime. It reads one source on
//! each line, as a JSON string, and answers each with a line of JSON.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use super::cargo::tool;
use super::printed::{Printed, harmless};
use super::reporting::outcome_of;
use super::{Outcome, Project};
use crate::base::error::{Error, Result};
use crate::base::failure::{Failure, FailureKind};
use crate::course::Lesson;
use crate::platform::terminal::say;
use crate::player::Verdict;

const START_THE_MARKER: &str = "run --quiet --locked --manifest-path web/Cargo.toml --package marker --example marker --target-dir target/web";
const HOW_TO_TRUST: &str =
    "If you have read the files and trust them, add --trust to run them with your own rights.";

pub struct Sandbox {
    marker: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Project {
    pub(super) fn sandbox(&self) -> Result<Sandbox> {
        if !self.root.join("web/marker").is_dir() {
            return Err(Error::input(format!(
                "This copy of the project has no web folder, which safe marking needs. Mark in the full project, \
                 and not in a kit. {HOW_TO_TRUST}"
            )));
        }
        say("Preparing the sandbox for the students' files. The first time takes a few minutes.");
        let mut cargo = tool("CARGO", "cargo");
        cargo.current_dir(&self.root).args(START_THE_MARKER.split(' '));
        let mut marker =
            cargo.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().map_err(|error| {
                Error::failure(format!("Could not run cargo: {error}. Is Rust installed?"))
            })?;
        let answers = BufReader::new(marker.stdout.take().expect("it is piped")).lines();
        let mut sandbox = Sandbox { marker, answers };
        if sandbox.next_answer().is_none() {
            return Err(Error::failure(format!(
                "The sandbox could not be prepared, for the reason above, so nothing was marked. {HOW_TO_TRUST}"
            )));
        }
        Ok(sandbox)
    }
}

impl Sandbox {
    pub fn judge(&mut self, file: &Path, lesson: Lesson) -> Result<Outcome> {
        let source = match Outcome::read_source(file) {
            Ok(source) => source,
            Err(outcome) => return Ok(*outcome),
        };
        let stopped = || Error::failure("The sandbox has stopped, so the other files were not marked.");
        let input = self.marker.stdin.as_mut().expect("it is piped");
        input.write_all(format!("{}\n", json!(source)).as_bytes()).map_err(|_| stopped())?;
        let answer = self.next_answer().ok_or_else(stopped)?;
        Ok(outcome_of_answer(&answer, lesson))
    }

    fn next_answer(&mut self) -> Option<Value> {
        self.answers.next()?.ok()?.parse().ok()
    }
}

impl Drop for Sandbox {
    /// Waiting closes the marker's input first, and the marker then ends by itself.
    fn drop(&mut self) {
        self.marker.wait().ok();
    }
}

/// The kinds are those of `Answer` in web/marker.
fn outcome_of_answer(answer: &Value, lesson: Lesson) -> Outcome {
    let text = |name: &str| answer[name].as_str().unwrap_or_default();
    let stopped_by = |cause: FailureKind| {
        Outcome::Judged(Verdict::from(Failure::from(cause)).report(), Printed::default())
    };
    match text("kind") {
        "Ended" => outcome_of(lesson, text("report"), true, Printed::read(text("printed").as_bytes())),
        "MainNeverEnded" => outcome_of(lesson, "", false, Printed::default()),
        "FunctionNeverEnded" => stopped_by(FailureKind::TimedOut),
        "Crashed" => stopped_by(FailureKind::Crashed),
        "DoesNotCompile" => Outcome::Broken {
            summary: harmless(text("summary")),
            advice: answer["advice"].as_str().map(String::from),
            messages: String::new(),
        },
        "NeedsTrust" => Outcome::NotChecked(format!(
            "It uses {}, which the sandbox does not allow. Read the file. If you trust it, mark it with --trust.",
            text("what")
        )),
        _ => Outcome::NotChecked(harmless(text("cause"))),
    }
}
