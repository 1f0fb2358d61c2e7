//! Compiles a student's file so that it can reach nothing of this computer, while it compiles or when it runs.
//!
//! The classroom sends the program to a browser, and `lessons mark` runs it in web/marker. In both places it is
//! WebAssembly, and can call only what web/guest lists.

// The advice is all that this crate needs of the library, which would take minutes to build for it.
#[path = "../../../src/course/advice/mod.rs"]
mod advice;
mod compiler_message;
mod confined;
mod library;
mod limits;
#[path = "../../../src/course/lookalikes.rs"]
mod lookalikes;
mod patching;
mod rustc;
mod screening;
mod unavailable;

use std::{fmt, io};

use toolchain::Built;

pub use compiler_message::CompilerMessage;
pub use rustc::Purpose;
use rustc::Rustc;
pub use screening::Forbidden;

/// A program that is known to be right. If it does not compile, the fault is this computer's.
const TEST_PROGRAM: &str = "fn main() { turtle_maze::Sketch::new().run(|turtle| turtle.forward(1)); }";

pub struct Sandbox {
    rustc: Rustc,
    /// While we hold this, no other process deletes the library.
    _library: Built,
}

pub struct Program {
    pub wasm: Vec<u8>,
    pub warnings: Vec<CompilerMessage>,
}

/// Why there is no program.
#[derive(Debug)]
pub enum CompileError {
    /// The first of these is an error in the student's file.
    Errors(Vec<CompilerMessage>),
    Forbidden(Forbidden),
    /// We know nothing about the student's work, so it must not count against them.
    NotChecked(CompilerProblem),
}

/// The texts are rustc's own. They may name the teacher's folders, so they are for the teacher alone.
#[derive(Debug)]
pub enum CompilerProblem {
    TooSlow,
    /// This file failed with no error in it, but the test program compiles.
    Unexplained(String),
    /// Not even the test program compiles.
    CompilerIsBroken(String),
    DiskIsFull,
}

impl Sandbox {
    /// Builds the library if that is needed, and compiles the test program.
    pub async fn new(purpose: Purpose) -> toolchain::Result<Sandbox> {
        let library = library::build()?;
        let sandbox = Sandbox {
            rustc: Rustc::new(&toolchain::sysroot()?, &library.folder, purpose),
            _library: library,
        };
        match sandbox.test_compiler().await {
            Ok(()) => Ok(sandbox),
            Err(problem) => Err(problem.to_string().into()),
        }
    }

    /// `file` is the name that errors and panics give to the source.
    pub async fn compile(&self, file: &str, source: &str) -> Result<Program, CompileError> {
        let source = source.trim_start_matches('\u{feff}');
        let screened = screening::screen(source).map_err(CompileError::Forbidden)?;
        let outcome = self.rustc.compile(file, source, screened).await;
        // If the test program fails too, the teacher must hear that the compiler itself is broken.
        if let Err(CompileError::NotChecked(_)) = outcome {
            self.test_compiler().await.map_err(CompileError::NotChecked)?;
        }
        outcome
    }

    async fn test_compiler(&self) -> Result<(), CompilerProblem> {
        match self.rustc.compile("test.rs", TEST_PROGRAM, screening::Screened::Whole).await {
            Ok(_) => Ok(()),
            Err(CompileError::NotChecked(CompilerProblem::Unexplained(output))) => {
                Err(CompilerProblem::CompilerIsBroken(output))
            }
            Err(CompileError::NotChecked(problem)) => Err(problem),
            Err(CompileError::Errors(errors)) => {
                Err(CompilerProblem::CompilerIsBroken(errors[0].message.clone()))
            }
            Err(CompileError::Forbidden(_)) => unreachable!("the test program is not screened"),
        }
    }
}

/// The name of an import or an export, without what wasm-bindgen puts before and after it.
pub fn plain_name(name: &str) -> &str {
    let name = name.trim_start_matches("__wbg_");
    match name.rsplit_once('_') {
        Some((start, hash)) if hash.len() == 16 && hash.chars().all(|c| c.is_ascii_hexdigit()) => start,
        _ => name,
    }
}

impl From<io::Error> for CompileError {
    fn from(error: io::Error) -> CompileError {
        CompileError::NotChecked(match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => CompilerProblem::DiskIsFull,
            _ => CompilerProblem::Unexplained(error.to_string()),
        })
    }
}

/// Only the teacher sees these messages.
impl fmt::Display for CompilerProblem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            CompilerProblem::TooSlow => write!(
                f,
                "Compiling took more than the limit of {} seconds. The computer may be too busy, or the file may \
                 have a constant or a macro that never ends.",
                limits::COMPILE_TIME.as_secs()
            ),
            CompilerProblem::Unexplained(output) => write!(
                f,
                "The compiler could not finish this file, and found no error in it. The compiler says: {output}"
            ),
            CompilerProblem::CompilerIsBroken(output) => write!(
                f,
                "The Rust compiler on this computer cannot compile any program. If Rust or the project has just \
                 been updated, stop the command and start it again. The compiler says: {output}"
            ),
            CompilerProblem::DiskIsFull => write!(
                f,
                "Nothing can be compiled, because the disk is full. Make room in \"{}\".",
                std::env::temp_dir().display()
            ),
        }
    }
}
