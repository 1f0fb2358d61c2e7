//! Builds lessons with Cargo, and asks each program for its verdict.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::Value;

use super::{Lesson, Workshop};
use crate::base::error::{Error, Result};
use crate::course::read_verdict_line;
use crate::player::Verdict;

/// A lesson gives up on a student's function by itself. This is for a `main` that never gets that far.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    Judged(Verdict),
    /// The compiler's first complaint in one line, and all that it said.
    Broken {
        summary: String,
        messages: String,
    },
    /// Windows does not let a running program be replaced.
    Locked,
}

/// What Cargo said in JSON, and in words.
pub struct Build {
    pub messages: Vec<Value>,
    pub remarks: String,
}

impl Outcome {
    pub fn has_passed(&self) -> bool {
        matches!(self, Outcome::Judged(verdict) if verdict.passed)
    }

    /// From the compiler's messages about one program.
    pub(super) fn of_errors<'a>(messages: impl Iterator<Item = &'a Value>) -> Option<Outcome> {
        let errors: Vec<&Value> = messages.filter(|message| message["level"] == "error").collect();
        let (first, messages) = (
            errors.first()?,
            errors.iter().filter_map(|error| error["rendered"].as_str()).collect::<String>(),
        );
        let mut spans = first["spans"].as_array().into_iter().flatten();
        let place = spans.find(|span| span["is_primary"] == true).unwrap_or(&Value::Null);
        let line = place["line_start"].as_u64().map(|line| format!("line {line}"));
        let parts = [line.as_deref(), first["message"].as_str(), place["label"].as_str()];
        let summary =
            parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ");
        Some(if is_lock(&messages) { Outcome::Locked } else { Outcome::Broken { summary, messages } })
    }
}

/// How Cargo, Microsoft's linker and GNU's each say that they cannot replace a program.
pub fn is_lock(said: &str) -> bool {
    let said = said.to_lowercase();
    said.contains(".exe")
        && ["failed to remove", "lnk1104", "lnk1168", "permission denied"]
            .iter()
            .any(|sign| said.contains(sign))
}

/// Cargo tells the programs that it runs where it is.
pub fn tool(variable: &str, name: &str) -> Command {
    Command::new(std::env::var_os(variable).unwrap_or_else(|| name.into()))
}

pub fn output_of(tool: &mut Command) -> Result<Output> {
    let name = tool.get_program().display().to_string();
    tool.output()
        .map_err(|error| Error::failure(format!("Could not run {name}: {error}. Is Rust installed?")))
}

impl Workshop {
    /// One exercise that does not compile is no hindrance to the others.
    pub fn check(&self, lessons: &[Lesson]) -> Result<Vec<Outcome>> {
        let targets: Vec<String> =
            lessons.iter().map(|lesson| format!("--example={}", lesson.example())).collect();
        let Build { messages, remarks } = self.build(&targets)?;
        let outcome = |&lesson: &Lesson| {
            let about_it = || messages.iter().filter(|message| message["target"]["name"] == lesson.example());
            match about_it().find_map(|message| message["executable"].as_str()) {
                Some(program) => Ok(Outcome::Judged(ask(&PathBuf::from(program), lesson, &self.root))),
                None => Outcome::of_errors(about_it().map(|message| &message["message"]))
                    .or(is_lock(&remarks).then_some(Outcome::Locked))
                    .ok_or_else(|| Error::failure(format!("Cargo could not build the lessons:\n{remarks}"))),
            }
        };
        lessons.iter().map(outcome).collect()
    }

    /// With this program's own features, so that the library need not be built again.
    pub(super) fn build(&self, targets: &[String]) -> Result<Build> {
        let mut cargo = tool("CARGO", "cargo");
        cargo.current_dir(&self.root).args(["build", "--keep-going", "--message-format=json"]).args(targets);
        let output = output_of(cargo.args((!cfg!(feature = "window")).then_some("--no-default-features")))?;
        Ok(Build {
            messages: json_lines(&output.stdout),
            remarks: String::from_utf8_lossy(&output.stderr).into(),
        })
    }
}

pub fn json_lines(bytes: &[u8]) -> Vec<Value> {
    String::from_utf8_lossy(bytes).lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

/// Runs a lesson's program with `--check`. Its last line is the verdict.
pub fn ask(program: &Path, lesson: Lesson, folder: &Path) -> Verdict {
    let mut command = Command::new(program);
    command
        .arg("--check")
        .current_dir(folder)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = match command.spawn() {
        Ok(child) => child,
        Err(error) => return Verdict::fail(format!("The program could not be started: {error}.")),
    };
    let last_lines = [last_line(child.stdout.take()), last_line(child.stderr.take())];
    let said = last_lines[0].recv_timeout(PATIENCE);
    child.kill().and_then(|()| child.wait()).ok();
    let Ok(said) = said else {
        return Verdict::fail("The program did not end. Is there a loop in main that never ends?");
    };
    read_verdict_line(lesson.0, &said).unwrap_or_else(|| {
        let complaint = last_lines[1].recv_timeout(Duration::from_secs(1)).unwrap_or_default();
        Verdict::fail(format!("The program gave no verdict for lesson {}. {complaint}", lesson.0).trim())
    })
}

/// A student's program may print without end, so only the last line is kept.
fn last_line(pipe: Option<impl std::io::Read + Send + 'static>) -> mpsc::Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let lines =
            pipe.into_iter().flat_map(|pipe| BufReader::new(pipe).split(b'\n')).map_while(|line| line.ok());
        sender.send(String::from_utf8_lossy(&lines.last().unwrap_or_default()).into()).ok();
    });
    receiver
}
