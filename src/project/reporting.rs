//! Runs a lesson's program for its report. The report comes back in a file, so nothing that a student prints can
//! be mistaken for it.

use std::io::{self, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, fs, thread};

use super::exercises::Exercise;
use super::folder::file_error;
use super::outcome::Outcome;
use super::printed::{Printed, without_control_characters};
use crate::app::Handover;
use crate::base::error::Result;
use crate::course::{LessonId, LessonReport};
use crate::platform::terminal;
use crate::player::{CodeLanguage, Finding, Verdict};

/// A lesson has its own limits for a student's function. This limit is for a `main` that never reaches the lesson.
const TIMEOUT: Duration = Duration::from_secs(30);
/// This variable has the path of the file for the report.
const REPORT_FILE: &str = "TURTLE_MAZE_ANSWER_FILE";

/// A program that is no lesson has no report.
pub fn report_of(handover: &Handover) -> Option<LessonReport> {
    let verdict = handover.animation.as_ref()?.verdict.as_ref()?;
    Some(LessonReport { lesson: handover.lesson.clone()?, report: verdict.report() })
}

/// Gives a lesson's verdict to the `lessons` command, or else prints it. Returns whether the lesson is passed.
pub fn announce(handover: &Handover) -> Result<bool> {
    let Some(report) = report_of(handover) else { return Ok(false) };
    match env::var_os(REPORT_FILE) {
        Some(file) => fs::write(&file, report.to_json()).map_err(file_error(Path::new(&file)))?,
        None => terminal::print(&report.verdict_line())?,
    }
    Ok(report.report.passed)
}

/// Runs `program` in `folder`, with `--check`.
pub fn run_for_report(program: &Path, exercise: &Exercise, folder: &Path) -> Outcome {
    let report_file = program.with_extension("json");
    let mut command = exercise.command_for(program);
    command.arg("--check").current_dir(folder).env(REPORT_FILE, &report_file);
    command.env("RUST_BACKTRACE", "0");
    let (has_ended, printed) = match run_with_timeout(command) {
        Ok(result) => result,
        Err(error) => {
            return Outcome::NotChecked(format!("The program could not be started: {error}."));
        }
    };
    outcome_from_json(
        &exercise.lesson,
        &fs::read_to_string(report_file).unwrap_or_default(),
        has_ended,
        printed,
    )
}

/// `json` is the report that the program sent. It is empty if the program sent none.
pub fn outcome_from_json(lesson: &LessonId, json: &str, has_ended: bool, printed: Printed) -> Outcome {
    let wanted = lesson.to_string();
    let mut report = match serde_json::from_str::<LessonReport>(json) {
        Ok(sent) if sent.lesson == wanted => sent.report,
        _ if !has_ended => Verdict::fail(NoReport::MainNeverEnded).report(),
        Ok(sent) => Verdict::fail(NoReport::OtherLesson { wanted, found: sent.lesson }).report(),
        Err(_) => {
            let last_line = printed.last_line().to_string();
            Verdict::fail(NoReport::EndedEarly { wanted, last_line }).report()
        }
    };
    report.message = without_control_characters(&report.message.replace('\n', " "));
    Outcome::Judged(report, printed)
}

/// Why a program sent no report for its lesson.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "program/", serialize_all = "kebab-case")]
enum NoReport {
    MainNeverEnded,
    OtherLesson { wanted: String, found: String },
    EndedEarly { wanted: String, last_line: String },
}

impl Finding for NoReport {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            NoReport::MainNeverEnded => "The program did not end.".into(),
            NoReport::OtherLesson { wanted, .. } | NoReport::EndedEarly { wanted, .. } => {
                format!("The program gave no verdict for lesson {wanted}.")
            }
        }
    }

    fn hint(&self, _language: CodeLanguage) -> Option<String> {
        match self {
            NoReport::MainNeverEnded => Some("Is there a loop in main that never ends?".into()),
            NoReport::OtherLesson { found, .. } => Some(format!("It is a program for lesson {found}.")),
            NoReport::EndedEarly { last_line, .. } if last_line.is_empty() => None,
            NoReport::EndedEarly { last_line, .. } => Some(format!("It printed last: \"{last_line}\"")),
        }
    }
}

/// Returns whether the program ended by itself, and what it printed.
pub fn run_with_timeout(mut command: Command) -> io::Result<(bool, Printed)> {
    // One pipe for both outputs keeps the lines of `println!` and `dbg!` in their order.
    let (reader, writer) = io::pipe()?;
    let mut child = command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // The pipe does not close while the command still holds its ends.
    drop(command);
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(Printed::read(BufReader::new(reader))).ok());
    let in_time = receiver.recv_timeout(TIMEOUT);
    child.kill().and_then(|()| child.wait()).ok();
    match in_time {
        Ok(printed) => Ok((true, printed)),
        // The pipe closes once the program is killed, and we then get what it had printed.
        Err(_) => Ok((false, receiver.recv_timeout(Duration::from_secs(1)).unwrap_or_default())),
    }
}
