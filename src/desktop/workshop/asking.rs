//! Runs a lesson's program for its verdict. That comes back in a file, so nothing that a student prints can pass for it.

use std::io::{self, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, fs, thread};

use super::printed::{Printed, harmless};
use super::{Lesson, Outcome, trouble_with};
use crate::base::error::Result;
use crate::course::read_verdict_line;
use crate::desktop::cli::terminal;
use crate::player::Verdict;

/// A lesson gives up on a student's function by itself. This is for a `main` that never gets that far.
const PATIENCE: Duration = Duration::from_secs(30);
/// The variable that names the file for the answer.
const ANSWER_FILE: &str = "TURTLE_MAZE_ANSWER_FILE";

/// In a lesson's program: whether the `lessons` command has started it.
pub(super) fn is_asked() -> bool {
    env::var_os(ANSWER_FILE).is_some()
}

/// In a lesson's program: tells its verdict to the `lessons` command, or else to the terminal.
pub fn answer(line: &str) -> Result<()> {
    match env::var_os(ANSWER_FILE) {
        Some(file) => fs::write(&file, line).map_err(trouble_with(Path::new(&file))),
        None => terminal::print(line),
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

/// `answer` is the verdict line that the program gave, or empty.
pub(super) fn outcome_of(lesson: Lesson, answer: &str, has_ended: bool, printed: Printed) -> Outcome {
    let answer = harmless(answer);
    let verdict = read_verdict_line(lesson.0, &answer).unwrap_or_else(|| {
        if !has_ended {
            return Verdict::fail("The program did not end. Is there a loop in main that never ends?");
        }
        let why = match Lesson::all().find(|other| read_verdict_line(other.0, &answer).is_some()) {
            Some(other) => format!("It is a program for lesson {}.", other.0),
            None if printed.last_words().is_empty() => String::new(),
            None => format!("It printed last: \"{}\"", printed.last_words()),
        };
        Verdict::fail(format!("The program gave no verdict for lesson {}. {why}", lesson.0).trim())
    });
    Outcome::Judged(verdict, printed)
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
