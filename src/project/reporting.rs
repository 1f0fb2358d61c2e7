//! Runs a lesson's program for its verdict. That comes back in a file, so nothing that a student prints can pass for it.

use std::io::{self, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, fs, thread};

use super::printed::{Printed, harmless};
use super::{Outcome, trouble_with};
use crate::base::error::Result;
use crate::course::Lesson;
use crate::course::LessonReport;
use crate::platform::terminal;
use crate::player::{CodeLanguage, Finding, Verdict};

/// A lesson gives up on a student's function by itself. This is for a `main` that never gets that far.
const PATIENCE: Duration = Duration::from_secs(30);
/// The variable that names the file for the answer.
const ANSWER_FILE: &str = "TURTLE_MAZE_ANSWER_FILE";

/// In a lesson's program: whether the `lessons` command has started it.
pub(super) fn is_asked() -> bool {
    env::var_os(ANSWER_FILE).is_some()
}

/// In a lesson's program: tells its verdict to the `lessons` command, or else to the terminal.
pub fn send_report(report: &LessonReport) -> Result<()> {
    match env::var_os(ANSWER_FILE) {
        Some(file) => fs::write(&file, report.to_json()).map_err(trouble_with(Path::new(&file))),
        None => terminal::print(&report.verdict_line()),
    }
}

/// Runs `program` in `folder`, with `--check`.
pub(super) fn ask(program: &Path, lesson: Lesson, folder: &Path) -> Outcome {
    let answer_file = program.with_extension("answer");
    let mut command = Command::new(program);
    command.arg("--check").current_dir(folder).env(ANSWER_FILE, &answer_file);
    command.env("RUST_BACKTRACE", "0");
    let (has_ended, printed) = match listen_to(command) {
        Ok(heard) => heard,
        Err(error) => {
            return Outcome::NotChecked(format!("The program could not be started: {error}."));
        }
    };
    outcome_of(lesson, &fs::read_to_string(answer_file).unwrap_or_default(), has_ended, printed)
}

/// `json` is the report that the program sent. It is empty if the program sent none.
pub(super) fn outcome_of(lesson: Lesson, json: &str, has_ended: bool, printed: Printed) -> Outcome {
    let number = lesson.number();
    let mut report = match serde_json::from_str::<LessonReport>(json) {
        Ok(sent) if sent.lesson == number => sent.report,
        _ if !has_ended => Verdict::fail(NoReport::MainNeverEnded).report(),
        Ok(sent) => Verdict::fail(NoReport::OtherLesson { wanted: number, found: sent.lesson }).report(),
        Err(_) => {
            let last_line = printed.last_words().to_string();
            Verdict::fail(NoReport::EndedEarly { wanted: number, last_line }).report()
        }
    };
    report.message = harmless(&report.message.replace('\n', " "));
    Outcome::Judged(report, printed)
}

/// Why a program sent no report for its lesson.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "program/", serialize_all = "kebab-case")]
enum NoReport {
    MainNeverEnded,
    OtherLesson { wanted: usize, found: usize },
    EndedEarly { wanted: usize, last_line: String },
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

/// Whether it ended by itself, and what it printed. One pipe keeps `println!` and `dbg!` in their order.
fn listen_to(mut command: Command) -> io::Result<(bool, Printed)> {
    let (reader, writer) = io::pipe()?;
    let mut child = command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // The pipe does not close while the command still holds its ends.
    drop(command);
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(Printed::read(BufReader::new(reader))).ok());
    let in_time = receiver.recv_timeout(PATIENCE);
    child.kill().and_then(|()| child.wait()).ok();
    Ok((
        in_time.is_ok(),
        in_time.or_else(|_| receiver.recv_timeout(Duration::from_secs(1))).unwrap_or_default(),
    ))
}
