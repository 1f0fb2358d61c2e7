//! One call of rustc, in a folder that has only the student's file.

use std::path::{Path, PathBuf};
use std::{env, fs};

use tempfile::TempDir;
use toolchain::WASM;

use crate::advice::Diagnostic;
use crate::compiler_message::CompilerMessage;
use crate::confined::{self, Ending, Limits};
use crate::screening::Screened;
use crate::{CompileError, CompilerProblem, Program, limits, patching, unavailable};

const PROGRAM: &str = "program.wasm";
const DEP_INFO: &str = "program.d";
/// This goes after the student's last line, so that every line keeps its number.
const LINK_WITH_GUEST: &str = "\n#[allow(unused_imports)] #[macro_use] extern crate guest as _;\n";
/// Before a file's first line, this makes rustc parse the file and then drop all of it.
const ONLY_PARSE: &str = "#![cfg(any())]";
const WITHHELD: &str = "the compiler read more than your file, so what it output is withheld. \
    Take out whatever names another file or the environment";
const MAX_EXPLANATION_CHARACTERS: usize = 400;

/// Overflow is checked, and `unsafe` forbidden, as under Cargo. The functions keep their names, for patching.rs.
const FLAGS: &str = "--edition=2024 --crate-name=program --error-format=json --forbid=unsafe_code \
    -Cdebug-assertions -Ccodegen-units=1 -Cstrip=debuginfo -Clink-arg=--export-table -Clink-arg=--threads=1 \
    -Clink-arg=--compress-relocations";
/// The program may have a stack of 8 MiB, and 512 MiB in all.
const MEMORY_FLAGS: &str = "-Clink-arg=-zstack-size=8388608 -Clink-arg=--max-memory=536870912";

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A student is waiting, so the compile must be quick.
    Browser,
    /// The program runs in an interpreter, so it must be quick itself.
    Marker,
}

pub struct Rustc {
    sysroot: PathBuf,
    flags: Vec<String>,
}

/// A run of rustc that ended within the limits.
struct RustcRun {
    folder: TempDir,
    is_success: bool,
    /// A line of JSON for each diagnostic.
    output: String,
}

impl Rustc {
    pub fn new(sysroot: &Path, library: &Path, purpose: Purpose) -> Rustc {
        let library = library.display();
        let varying = [
            format!("-Copt-level={}", if purpose == Purpose::Marker { 2 } else { 0 }),
            format!("--target={WASM}"),
            format!("--extern=turtle_maze={library}/libturtle_maze.rlib"),
            format!("--extern=guest={library}/libguest.rlib"),
            format!("-Ldependency={library}"),
            // If Rust's own source is installed, errors and panics name its folder.
            format!("--remap-path-prefix={}=rust", sysroot.display()),
        ];
        let fixed = FLAGS.split_whitespace().chain(MEMORY_FLAGS.split_whitespace()).map(String::from);
        Rustc { sysroot: sysroot.into(), flags: fixed.chain(varying).collect() }
    }

    pub async fn compile(
        &self,
        file: &str,
        source: &str,
        screened: Screened,
    ) -> Result<Program, CompileError> {
        let suffix = match screened {
            Screened::Whole => LINK_WITH_GUEST,
            Screened::Unfinished => "",
            Screened::Garbled => return self.parse(file, source).await,
        };
        // The flag wins over a `#![crate_type]` in the file, which would make something other than a program.
        let flags = ["--crate-type=bin", "--emit=link,dep-info"];
        let RustcRun { folder, is_success, output } =
            self.call(file, &format!("{source}{suffix}"), &flags).await?;
        let dep_info = fs::read_to_string(folder.path().join(DEP_INFO));
        if dep_info.as_ref().is_ok_and(|dep_info| !has_read_no_file_but(file, dep_info)) {
            return Err(one_error(WITHHELD));
        }
        if let Some(error) = errors_in(&output).into_iter().find(is_about_our_library) {
            return Err(unexplained(&message_and_last_note(&error)));
        }
        // If rustc gave up before it listed what it had read, only what its parser says is sure to be harmless.
        if dep_info.is_err() {
            return self.parse(file, source).await;
        }
        let messages = CompilerMessage::from_output(&output, file, source);
        if !is_success {
            return Err(failure_from(messages, &output));
        }
        let linked = fs::read(folder.path().join(PROGRAM))?;
        if linked.len() > limits::PROGRAM_BYTES {
            return Err(one_error("the program is larger than the limit of 8 MiB. Look for a huge array"));
        }
        let wasm = patching::patch(&linked).map_err(|error| unexplained(&error.to_string()))?;
        let mut warnings = unavailable::warnings(source);
        warnings.extend(messages);
        Ok(Program { wasm, warnings })
    }

    /// Only parses the file, to find its errors. This never gives a program.
    async fn parse(&self, file: &str, source: &str) -> Result<Program, CompileError> {
        let flags = ["--crate-type=lib", "--emit=dep-info"];
        let RustcRun { output, .. } = self.call(file, &format!("{ONLY_PARSE}{source}"), &flags).await?;
        let output = output.replace(ONLY_PARSE, &" ".repeat(ONLY_PARSE.len()));
        let mut messages = CompilerMessage::from_output(&output, file, source);
        for message in &mut messages {
            message.remove_prefix(ONLY_PARSE);
        }
        Err(failure_from(messages, &output))
    }

    async fn call(&self, file: &str, text: &str, more_flags: &[&str]) -> Result<RustcRun, CompileError> {
        let folder = tempfile::Builder::new().prefix("turtle-maze-compile-").tempdir()?;
        fs::write(folder.path().join(file), text)?;
        let mut arguments = self.flags.clone();
        arguments.extend(more_flags.iter().map(|flag| flag.to_string()));
        arguments.extend([format!("--remap-path-prefix={}=", folder.path().display()), file.into()]);
        let rustc = self.sysroot.join("bin/rustc").with_extension(env::consts::EXE_EXTENSION);
        let allowed = Limits { time: limits::COMPILE_TIME, memory: limits::COMPILE_MEMORY };
        match confined::run(&rustc, &self.sysroot.join("lib"), &arguments, folder.path(), allowed).await? {
            Ending::Ended { is_success: false, output } if reports_full_disk(&output) => {
                Err(CompileError::NotChecked(CompilerProblem::DiskIsFull))
            }
            Ending::Ended { is_success, output } => Ok(RustcRun { folder, is_success, output }),
            Ending::TooSlow => Err(CompileError::NotChecked(CompilerProblem::TooSlow)),
            Ending::TooLarge => Err(one_error(
                "compiling took more than the limit of 768 MiB of memory. Look for a huge array or macro",
            )),
        }
    }
}

/// A student could put these words in a file, but then they are in a line of JSON that names that file.
fn reports_full_disk(output: &str) -> bool {
    let is_rustcs_own = |line: &&str| !line.contains("\"file_name\"");
    output
        .lines()
        .filter(is_rustcs_own)
        .any(|line| line.contains("No space left") || line.contains("(os error 112)"))
}

fn errors_in(output: &str) -> Vec<Diagnostic> {
    Diagnostic::read_all(output).into_iter().filter(Diagnostic::is_error).collect()
}

/// A library that is missing, or that another Rust has built, also causes errors in correct lines of the student's.
fn is_about_our_library(error: &Diagnostic) -> bool {
    let quoted_line = error.spans.first().and_then(|span| span.text.first());
    let is_in_our_line = quoted_line.is_some_and(|line| line.text == LINK_WITH_GUEST.trim());
    let lacks_std = error.code() == "E0463" && quoted_line.is_none();
    is_in_our_line || lacks_std || error.is_about_a_library()
}

fn one_error(message: &str) -> CompileError {
    CompileError::Errors(vec![CompilerMessage::error(message)])
}

/// Only an error in the student's file counts against the student.
fn failure_from(messages: Vec<CompilerMessage>, output: &str) -> CompileError {
    if messages.iter().any(|message| message.is_error) {
        return CompileError::Errors(messages);
    }
    match errors_in(output).first() {
        Some(error) => unexplained(&message_and_last_note(error)),
        None => unexplained(output),
    }
}

/// When the linker fails, the cause is in the last note. The notes before it only repeat the command.
fn message_and_last_note(error: &Diagnostic) -> String {
    match error.children.last() {
        Some(note) => format!("{}: {}", error.message, note.message),
        None => error.message.clone(),
    }
}

fn unexplained(output: &str) -> CompileError {
    let words: Vec<&str> =
        output.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
    let line = if words.is_empty() { "nothing".into() } else { words.join(" ") };
    CompileError::NotChecked(CompilerProblem::Unexplained(
        line.chars().take(MAX_EXPLANATION_CHARACTERS).collect(),
    ))
}

/// Each line of dep-info says that something was made from the student's file, or is that file's own empty rule.
fn has_read_no_file_but(file: &str, dep_info: &str) -> bool {
    let harmless =
        [String::new(), format!("{DEP_INFO}: {file}"), format!("{PROGRAM}: {file}"), format!("{file}:")];
    dep_info.lines().all(|line| harmless.iter().any(|harmless| line == harmless))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With no screening before it, and no library.
    async fn result_of(source: &str) -> String {
        let mut rustc = Rustc::new(&toolchain::sysroot().unwrap(), Path::new("."), Purpose::Browser);
        rustc.flags.retain(|flag| !flag.starts_with("--extern"));
        match rustc.compile("exercise.rs", source, Screened::Unfinished).await {
            Ok(program) => format!("true {:?}", program.warnings),
            Err(failure) => format!("false {failure:?}"),
        }
    }

    #[tokio::test]
    async fn a_missing_compiler_or_library_is_not_the_students_error() {
        let source = "use turtle_maze::Turtle; fn main() { Turtle::new(); }";
        for (sysroot, cause) in [("/no/rust".into(), "/no/rust"), (toolchain::sysroot().unwrap(), "libguest")]
        {
            let rustc = Rustc::new(&sysroot, Path::new("/no/library"), Purpose::Browser);
            match rustc.compile("exercise.rs", source, Screened::Whole).await.err() {
                Some(CompileError::NotChecked(CompilerProblem::Unexplained(output))) => {
                    assert!(output.contains(cause), "{output}")
                }
                other => panic!("{other:?}"),
            }
        }
    }

    /// Only where Rust's source is installed would a compile show that this is missing.
    #[test]
    fn the_toolchains_folder_is_taken_out() {
        let Rustc { flags, .. } = Rustc::new(Path::new("/teacher/rust"), Path::new("."), Purpose::Browser);
        assert!(flags.iter().any(|flag| flag == "--remap-path-prefix=/teacher/rust=rust"));
    }

    #[tokio::test]
    async fn what_was_read_is_withheld_even_with_no_screening() {
        let folder = tempfile::tempdir().unwrap();
        let [secret, broken] = ["secret", "broken"].map(|name| folder.path().join(name));
        fs::write(&secret, "swordfish").unwrap();
        fs::write(&broken, "\"swordfish").unwrap();
        for (reading, is_listed) in [
            (format!("const A: &str = include_str!({secret:?});"), true),
            (format!("compile_error!(include_str!({secret:?}));"), true),
            (format!("#[path = {secret:?}] mod a;"), true),
            ("compile_error!(env!(\"TMPDIR\"));".into(), true),
            (format!("compile_error!(include_str!({secret:?})); include!({broken:?});"), false),
        ] {
            let output = result_of(&format!("{reading} fn main() {{}}")).await;
            assert!(
                output.starts_with("false") && !output.contains("swordfish") && !output.contains("/tmp"),
                "{output}"
            );
            assert!(output.contains("withheld") || !is_listed, "{output}");
        }
        assert_eq!(result_of("fn main() {}").await, "true []");
    }
}
