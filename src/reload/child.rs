//! The parent's side: starts a student's program as a child process, and sends it queries.

use std::io::{self, BufReader};
use std::path::Path;
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{env, thread};

use interprocess::local_socket::{GenericNamespaced, ListenerOptions, Stream, prelude::*};

use super::frames::{self, Message, Output, SOCKET_VARIABLE};
use super::printing::Printer;
use crate::app::{Handover, Program};
use crate::base::error::{Error, Result};
use crate::base::failure::{Failure, FailureKind, TIMEOUT_SECONDS};
use crate::platform::{self, terminal};
use crate::player::{Animation, Recording, SketchNews};
use crate::project::Executable;
use crate::protocol::{Query, Reply, SendQuery};
use crate::runner::RunningSketch;
use crate::settings::Settings;

const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// The child has its own limit for each call of a student's function, and one query can need several calls.
const MAX_WAIT: Duration = Duration::from_secs(4 * TIMEOUT_SECONDS);
/// Rust exits with this status when the main thread panics. The student's functions run on another thread.
const STATUS_PANICKED: i32 = 101;

/// The child is ended when this is dropped.
struct Child {
    process: process::Child,
    /// This is `None` if the child runs the same file as its parent.
    executable: Option<Executable>,
    messages: Receiver<Box<Message>>,
    printer: Arc<Mutex<Printer>>,
    /// This is the reason why no more queries can be sent, if there is no socket.
    socket: std::result::Result<Stream, Failure>,
}

/// A program that has shown something. It runs for as long as this, or one of its functions, is kept.
pub struct Loaded(Arc<Mutex<Child>>);

/// What came of a program's `main`.
#[allow(clippy::large_enum_variant, reason = "there is only one at a time")]
pub enum FirstRun {
    Shown(Handover, Loaded),
    Refused(Error),
    Ended(Ending),
}

/// How a program ended that never showed anything.
pub struct Ending {
    pub status: ExitStatus,
    /// What it has printed, if that was held back.
    pub held_output: Vec<u8>,
    pub last_words: Failure,
}

pub struct Starter {
    /// The number or the name of the lesson that the program is expected to be.
    pub lesson: Option<String>,
    /// If the parent has just run the same `main`, we do not repeat what that printed.
    pub is_repeat: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Starter {
    /// Runs the program with this program's flags, until it shows something or ends. With no `executable`, this
    /// program itself is run again.
    pub fn start(
        &self,
        executable: Option<Executable>,
        is_canceled: &mut dyn FnMut() -> bool,
    ) -> Result<FirstRun> {
        let not_started =
            |error: io::Error| Error::failure(format!("The program could not be started: {error}."));
        let socket_name = format!("turtle-maze-{:016x}.sock", platform::random::<u64>());
        let name = socket_name.as_str().to_ns_name::<GenericNamespaced>().map_err(not_started)?;
        let listener = ListenerOptions::new().name(name).create_sync().map_err(not_started)?;
        let mut child = self.spawn(executable, &socket_name).map_err(not_started)?;

        let mut is_judging = false;
        let reply = loop {
            match child.messages.recv_timeout(POLL_INTERVAL).map(|message| *message) {
                Ok(Message::Reply(reply)) => break reply,
                Ok(Message::Judging) => is_judging = true,
                Err(RecvTimeoutError::Timeout) if is_canceled() => return Err(Error::failure("Canceled.")),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return self.ended(child, is_judging).map_err(not_started);
                }
            }
        };
        // The child connects before it replies, so this does not wait.
        child.socket = Ok(listener.accept().map_err(not_started)?);
        child.stop_if_hanging(&reply);
        if let Some(executable) = &child.executable {
            executable.remove_early();
        }
        let loaded = Loaded(Arc::new(Mutex::new(child)));
        match reply {
            Reply::Show(program) => Ok(FirstRun::Shown(program.unpack(&loaded.sender())?, loaded)),
            Reply::Refused(message) => Ok(FirstRun::Refused(Error::input(message))),
            other => Err(Error::failure(other.into_failure().to_string())),
        }
    }

    fn spawn(&self, executable: Option<Executable>, socket_name: &str) -> io::Result<Child> {
        let own_path = env::current_exe()?;
        let path: &Path = executable.as_ref().map_or(&own_path, |executable| &executable.path);
        // One pipe for both outputs keeps the lines of `println!` and `dbg!` in their order.
        let (reader, writer) = io::pipe()?;
        let process = Command::new(path)
            .args(env::args_os().skip(1))
            .env(SOCKET_VARIABLE, socket_name)
            .stdin(if self.lesson.is_some() { Stdio::null() } else { Stdio::inherit() })
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()?;

        let printer = Arc::new(Mutex::new(Printer::default()));
        lock(&printer).is_holding = self.is_repeat;
        let (sender, messages) = mpsc::channel();
        let shared_printer = printer.clone();
        thread::spawn(move || {
            let mut reader = BufReader::new(reader);
            while let Ok(output) = frames::read_output(&mut reader) {
                match output {
                    Output::Text(text) => lock(&shared_printer).add(&text),
                    Output::Message(message) => {
                        if let Message::Judging = *message {
                            let mut printer = lock(&shared_printer);
                            printer.forget();
                            printer.is_holding = true;
                        }
                        sender.send(message).ok();
                    }
                }
            }
        });
        Ok(Child { process, executable, messages, printer, socket: Err(FailureKind::Crashed.into()) })
    }

    /// If a lesson ends inside a student's function, its drawing is lost. Its verdict is shown on an empty canvas.
    fn ended(&self, mut child: Child, is_judging: bool) -> io::Result<FirstRun> {
        let status = child.process.wait()?;
        if is_judging && !was_asked_to_stop(status) {
            let animation =
                Animation::from_sketch(Recording::new(Vec::new()), Some(failure_of(status).into()));
            let handover = Handover {
                program: Program::Sketch,
                settings: Settings::new(),
                animation: Some(animation),
                lesson: self.lesson.clone(),
            };
            return Ok(FirstRun::Shown(handover, Loaded(Arc::new(Mutex::new(child)))));
        }
        let mut printer = lock(&child.printer);
        Ok(FirstRun::Ended(Ending {
            status,
            held_output: printer.take_held(),
            last_words: printer.last_words(),
        }))
    }
}

impl Child {
    fn ask(&mut self, query: &Query) -> Reply {
        let socket = match &mut self.socket {
            Ok(socket) => socket,
            Err(failure) => return Reply::Failed(failure.clone()),
        };
        // If this fails, the child has ended, and the next line finds that out.
        frames::write(socket, query).ok();
        let reply = match self.messages.recv_timeout(MAX_WAIT).map(|message| *message) {
            Ok(Message::Reply(reply)) => reply,
            Err(RecvTimeoutError::Timeout) => Reply::Failed(self.stop(Some(FailureKind::TimedOut))),
            _ => Reply::Failed(self.stop(None)),
        };
        self.stop_if_hanging(&reply);
        if let Query::Judge(_) = query {
            self.print_held_output();
        }
        reply
    }

    /// Ending its process is the only way to end a function that hangs.
    fn stop_if_hanging(&mut self, reply: &Reply) {
        if reply.is_hang() {
            self.stop(Some(FailureKind::TimedOut));
        }
    }

    /// Returns the reason. If none is given, the child has ended by itself, and its exit status tells why.
    fn stop(&mut self, reason: Option<FailureKind>) -> Failure {
        self.process.kill().ok();
        let status = self.process.wait();
        let failure = match (reason, status) {
            (None, Ok(status)) => failure_of(status),
            (reason, _) => reason.unwrap_or(FailureKind::Crashed).into(),
        };
        self.socket = Err(failure.clone());
        self.executable = None;
        failure
    }

    fn print_held_output(&self) {
        terminal::print_bytes(&lock(&self.printer).take_held());
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.stop(None);
    }
}

impl Loaded {
    fn sender(&self) -> SendQuery {
        let child = self.0.clone();
        Arc::new(move |query| lock(&child).ask(query))
    }

    /// Prints what a lesson's functions have printed on the maze that is shown.
    pub fn print_held_output(&self) {
        lock(&self.0).print_held_output();
    }

    /// If the program is a sketch that has not ended yet, this gets its later commands.
    pub fn running_sketch(&self) -> RunningSketch {
        let send = self.sender();
        RunningSketch::new(move |_| match send(&Query::News) {
            Reply::News(news) => news.unpack(),
            other => {
                SketchNews { has_ended: true, failure: Some(other.into_failure()), ..SketchNews::default() }
            }
        })
    }

    /// `process::exit` drops nothing, so this must be called first.
    pub fn stop(&self) {
        lock(&self.0).stop(None);
    }
}

/// On Windows a crash has a status too, which begins with the hexadecimal digit C.
fn failure_of(status: ExitStatus) -> Failure {
    match status.code() {
        Some(code) if code != STATUS_PANICKED && code.cast_unsigned() >> 28 != 0xC => {
            FailureKind::Exited.into()
        }
        _ => FailureKind::Crashed.into(),
    }
}

/// The signals 1, 2 and 15 come from a closed terminal, from Ctrl+C and from a plain `kill`.
#[cfg(unix)]
fn was_asked_to_stop(status: ExitStatus) -> bool {
    use std::os::unix::process::ExitStatusExt;
    matches!(status.signal(), Some(1 | 2 | 15))
}

#[cfg(not(unix))]
fn was_asked_to_stop(_status: ExitStatus) -> bool {
    false
}
