//! Checks files that the teacher has not read, in a sandbox where they can reach nothing on this computer.
//!
//! The program in web/marker does the work, so the lab's own build needs no WebAssembly runtime. It reads one [`Request`]
//! on each line, and answers each with a [`Reply`].

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};

use serde_json::json;

use crate::base::error::{Error, Result};
use crate::base::failure::{Failure, FailureKind};
use crate::course::LessonId;
use crate::course::judges::own::Results;
use crate::platform::terminal::say;
use crate::player::Verdict;
use crate::project::cargo::tool;
use crate::project::folder::Project;
use crate::project::outcome::Outcome;
use crate::project::printed::{Printed, without_control_characters};
use crate::project::reporting::outcome_from_json;

use super::messages::{Reply, Request};

const START_THE_MARKER: &str = "run --quiet --locked --manifest-path web/Cargo.toml --package marker --example marker --target-dir target/web";
const HOW_TO_TRUST: &str =
    "If you have read the files and trust them, add --trust to run them with your own rights.";

pub struct Sandbox {
    marker: Child,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Sandbox {
    pub fn start(project: &Project) -> Result<Sandbox> {
        if !project.root.join("web/marker").is_dir() {
            return Err(Error::input(format!(
                "This copy of the project has no web folder, which safe marking needs. Mark in the full project, \
                 and not in a kit. {HOW_TO_TRUST}"
            )));
        }
        say("Preparing the sandbox for the students' files. The first time takes a few minutes.");
        let mut cargo = tool("cargo");
        cargo.current_dir(&project.root).args(START_THE_MARKER.split(' '));
        let mut marker =
            cargo.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().map_err(|error| {
                Error::failure(format!("Could not run cargo: {error}. Is Rust installed?"))
            })?;
        let replies = BufReader::new(marker.stdout.take().expect("it is piped")).lines();
        let mut sandbox = Sandbox { marker, replies };
        // The marker sends its first reply when it is ready.
        if sandbox.next_reply().is_none() {
            return Err(Error::failure(format!(
                "The sandbox could not be prepared, for the reason above, so nothing was marked. {HOW_TO_TRUST}"
            )));
        }
        Ok(sandbox)
    }

    pub fn check(
        &mut self,
        file: &Path,
        lesson: &LessonId,
        own_results: Option<&Results>,
    ) -> Result<Outcome> {
        let source = match Outcome::read_source(file) {
            Ok(source) => source,
            Err(outcome) => return Ok(*outcome),
        };
        let stopped = || Error::failure("The sandbox has stopped, so the other files were not marked.");
        let input = self.marker.stdin.as_mut().expect("it is piped");
        let own_exercise =
            own_results.map(|results| json!({ "name": lesson.to_string(), "results": results }));
        let request = Request { source, own_exercise: own_exercise.map(|json| json.to_string()) };
        input.write_all(format!("{}\n", json!(request)).as_bytes()).map_err(|_| stopped())?;
        let reply = self.next_reply().ok_or_else(stopped)?;
        Ok(outcome_from_reply(reply, lesson))
    }

    fn next_reply(&mut self) -> Option<Reply> {
        serde_json::from_str(&self.replies.next()?.ok()?).ok()
    }
}

impl Drop for Sandbox {
    /// Waiting closes the marker's input first, and the marker then ends by itself.
    fn drop(&mut self) {
        self.marker.wait().ok();
    }
}

fn outcome_from_reply(reply: Reply, lesson: &LessonId) -> Outcome {
    let stopped_by =
        |kind: FailureKind| Outcome::Judged(Verdict::from(Failure::from(kind)).report(), Printed::default());
    match reply {
        Reply::Ready => unreachable!("only the marker's first reply says that it is ready"),
        Reply::Ended { report, printed } => {
            outcome_from_json(lesson, &report, true, Printed::read(printed.as_bytes()))
        }
        Reply::MainNeverEnded => outcome_from_json(lesson, "", false, Printed::default()),
        Reply::FunctionNeverEnded => stopped_by(FailureKind::TimedOut),
        Reply::Crashed => stopped_by(FailureKind::Crashed),
        Reply::DoesNotCompile { summary, advice } => Outcome::DoesNotCompile {
            code: None,
            summary: without_control_characters(&summary),
            advice,
            messages: String::new(),
        },
        Reply::NeedsTrust { what } => Outcome::NotChecked(format!(
            "It uses {what}, which the sandbox does not allow. Read the file. If you trust it, mark it with --trust."
        )),
        Reply::NotChecked { cause } => Outcome::NotChecked(without_control_characters(&cause)),
    }
}
