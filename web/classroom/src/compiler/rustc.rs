//! One call of rustc, in a folder that has only the student's file.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use site::toolchain::WASM;

use super::complaint::Complaint;
use super::confined::{self, Bounds, Ending};
use super::screening::Screened;
use crate::limits;

const PROGRAM: &str = "program.wasm";
const DEP_INFO: &str = "program.d";
/// After the student's last line, so that every line keeps its number.
const LINK_WITH_GUEST: &str = "\n#[allow(unused_imports)] #[macro_use] extern crate guest as _;\n";
/// Before a file's first line, it makes rustc parse the file and then drop all of it.
const ONLY_PARSE: &str = "#![cfg(any())]";
const WITHHELD: &str = "the compiler read more than your file, so what it said is withheld. \
    Take out whatever names another file or the environment";

/// Overflow is checked, and `unsafe` forbidden, as under Cargo.
const FLAGS: &str = "--edition=2024 --crate-name=program --error-format=json --forbid=unsafe_code \
    -Cdebug-assertions -Ccodegen-units=1 -Cstrip=symbols -Clink-arg=--export-table -Clink-arg=--threads=1 \
    -Clink-arg=--compress-relocations";
/// The program may have a stack of 8 MiB, and 512 MiB in all.
const ROOM: &str = "-Clink-arg=-zstack-size=8388608 -Clink-arg=--max-memory=536870912";

pub struct Rustc {
    program: PathBuf,
    flags: Vec<String>,
}

/// With no program, there is an error among the complaints.
pub struct Output {
    pub program: Option<Vec<u8>>,
    pub complaints: Vec<Complaint>,
    /// Whether the same source would give the same again.
    pub is_lasting: bool,
}

impl Output {
    fn failed(why: &str, is_lasting: bool) -> Output {
        Output { program: None, complaints: vec![Complaint::of_ours(why)], is_lasting }
    }
}

impl Rustc {
    pub fn new(sysroot: &Path, library: &Path) -> Rustc {
        let program = sysroot.join("bin/rustc").with_extension(env::consts::EXE_EXTENSION);
        let (sysroot, library) = (sysroot.display(), library.display());
        let places = [
            format!("--target={WASM}"),
            format!("--extern=turtle_maze={library}/libturtle_maze.rlib"),
            format!("--extern=guest={library}/libguest.rlib"),
            format!("-Ldependency={library}"),
            // If Rust's own source is installed, errors and panics name its folder.
            format!("--remap-path-prefix={sysroot}=rust"),
        ];
        let fixed = FLAGS.split_whitespace().chain(ROOM.split_whitespace()).map(String::from);
        Rustc { program, flags: fixed.chain(places).collect() }
    }

    pub async fn compile(&self, file: &str, source: &str, screened: Screened) -> io::Result<Output> {
        let ending = match screened {
            Screened::Whole => LINK_WITH_GUEST,
            Screened::Unfinished => "",
            Screened::Garbled => return self.parse(file, source).await,
        };
        let (folder, ending) =
            self.call(file, &format!("{source}{ending}"), &["--emit=link,dep-info"]).await?;
        let (is_success, said) = match within_limits(ending) {
            Ok(ended) => ended,
            Err(output) => return Ok(output),
        };
        // Where rustc gave up before it could list what it had read, only what the parser says is sure to be harmless.
        let Ok(dep_info) = fs::read_to_string(folder.path().join(DEP_INFO)) else {
            return self.parse(file, source).await;
        };
        if !has_read_only(file, &dep_info) {
            return Ok(Output::failed(WITHHELD, true));
        }
        let complaints = Complaint::all_in(&said, file);
        if !is_success {
            return Ok(with_an_error(complaints, &said));
        }
        if fs::metadata(folder.path().join(PROGRAM))?.len() > limits::PROGRAM_BYTES as u64 {
            return Ok(Output::failed(
                "the program is larger than the limit of 8 MiB. Is there a huge array?",
                true,
            ));
        }
        Ok(Output { program: Some(fs::read(folder.path().join(PROGRAM))?), complaints, is_lasting: true })
    }

    async fn parse(&self, file: &str, source: &str) -> io::Result<Output> {
        let flags = ["--crate-type=lib", "--emit=dep-info"];
        let (_folder, ending) = self.call(file, &format!("{ONLY_PARSE}{source}"), &flags).await?;
        Ok(within_limits(ending).map_or_else(
            |output| output,
            |(_, said)| {
                let complaints =
                    Complaint::all_in(&said, file).into_iter().map(|one| one.without(ONLY_PARSE));
                with_an_error(complaints.collect(), &said)
            },
        ))
    }

    async fn call(&self, file: &str, text: &str, more: &[&str]) -> io::Result<(tempfile::TempDir, Ending)> {
        let folder = tempfile::Builder::new().prefix("turtle-maze-compile-").tempdir()?;
        fs::write(folder.path().join(file), text)?;
        let own = [format!("--remap-path-prefix={}=", folder.path().display()), file.into()];
        let arguments =
            [&self.flags[..], &Vec::from_iter(more.iter().map(|&flag| flag.into())), &own].concat();
        let bounds = Bounds { time: limits::COMPILE_TIME, memory: limits::COMPILE_MEMORY };
        let ending = confined::run(&self.program, &arguments, folder.path(), bounds).await?;
        if matches!(&ending, Ending::Ended { is_success: false, said } if is_of_a_full_disk(said)) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        Ok((folder, ending))
    }
}

/// A student's own words are always in a message that has a place.
fn is_of_a_full_disk(said: &str) -> bool {
    let is_rustcs_own = |line: &&str| !line.contains("\"file_name\"");
    said.lines()
        .filter(is_rustcs_own)
        .any(|line| line.contains("No space left") || line.contains("(os error 112)"))
}

fn within_limits(ending: Ending) -> Result<(bool, String), Output> {
    let why = match ending {
        Ending::Ended { is_success, said } => return Ok((is_success, said)),
        Ending::TooSlow => {
            "compiling took more than the limit of 20 seconds. Does a constant or a macro never end?"
        }
        Ending::TooLarge => {
            "compiling took more than the limit of 768 MiB of memory. Is there a huge array or macro?"
        }
    };
    Err(Output::failed(why, false))
}

/// What rustc says of anything but the student's file is for the teacher alone.
fn with_an_error(complaints: Vec<Complaint>, said: &str) -> Output {
    if complaints.iter().any(|complaint| complaint.is_error) {
        return Output { program: None, complaints, is_lasting: true };
    }
    let start = String::from_iter(said.chars().filter(|c| !c.is_control()).take(600));
    eprintln!("A compile failed with no error in the student's file. {start}");
    Output::failed(
        "the compiler could not finish this program. Is there a huge array, or a macro that never ends?",
        false,
    )
}

/// Each line of dep-info says that something was made from the student's file, or is that file's own empty rule.
fn has_read_only(file: &str, dep_info: &str) -> bool {
    let harmless =
        [String::new(), format!("{DEP_INFO}: {file}"), format!("{PROGRAM}: {file}"), format!("{file}:")];
    dep_info.lines().all(|line| harmless.iter().any(|harmless| line == harmless))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With no screening before it, and no library.
    async fn said_of(source: &str) -> String {
        let mut rustc = Rustc::new(&site::toolchain::sysroot().unwrap(), Path::new("."));
        rustc.flags.retain(|flag| !flag.starts_with("--extern"));
        let output = rustc.compile("exercise.rs", source, Screened::Unfinished).await.unwrap();
        format!("{} {:?}", output.program.is_some(), output.complaints)
    }

    /// Only where Rust's source is installed would a compile show that this is missing.
    #[test]
    fn the_toolchains_folder_is_taken_out() {
        let Rustc { flags, .. } = Rustc::new(Path::new("/teacher/rust"), Path::new("."));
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
            let said = said_of(&format!("{reading} fn main() {{}}")).await;
            assert!(
                said.starts_with("false") && !said.contains("swordfish") && !said.contains("/tmp"),
                "{said}"
            );
            assert!(said.contains("withheld") || !is_listed, "{said}");
        }
        assert_eq!(said_of("fn main() {}").await, "true []");
    }
}
