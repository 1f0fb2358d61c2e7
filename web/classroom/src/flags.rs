//! Reads the command line of `cargo classroom`.

use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};

use crate::class::secrets::ClassCode;
use crate::language::OfferedLanguages;

/// A browser stores its token under the server's address, so the port should be the same every day.
const DEFAULT_PORT: &str = "8042";

pub struct Flags {
    pub port: u16,
    pub folder: PathBuf,
    pub code: Option<ClassCode>,
    pub languages: Option<OfferedLanguages>,
    pub share: bool,
    pub repair: bool,
}

impl Flags {
    /// Ends the program with a message if the command line is wrong.
    pub fn parse() -> Flags {
        let mut matches = command().get_matches();
        Flags {
            port: matches.remove_one("port").expect("the port has a default"),
            folder: matches.remove_one("folder").unwrap_or_else(|| toolchain::in_project("classroom")),
            code: matches.remove_one("code"),
            languages: matches.remove_one("languages"),
            share: matches.get_flag("share"),
            repair: matches.get_flag("repair"),
        }
    }
}

fn command() -> Command {
    let port = Arg::new("port")
        .long("port")
        .value_name("N")
        .value_parser(value_parser!(u16))
        .default_value(DEFAULT_PORT)
        .help("The port; 0 takes any that is free");
    let folder = Arg::new("folder")
        .long("folder")
        .value_name("DIR")
        .value_parser(value_parser!(PathBuf))
        .help("Where the class's names and work are kept [default: classroom, in the project]");
    let code = Arg::new("code")
        .long("code")
        .value_name("WORD")
        .value_parser(|typed: &str| ClassCode::parse(typed).map_err(|error| error.message))
        .help("The class code [default: the folder's last, or a random one]");
    let languages = Arg::new("languages")
        .long("languages")
        .value_name("rust|python|both")
        .value_parser(parse_languages)
        .help("The languages that students can choose [default: the folder's last, or rust]");
    let share = Arg::new("share")
        .long("share")
        .action(ArgAction::SetTrue)
        .help("Listen on the network, and not only on this computer");
    let repair = Arg::new("repair")
        .long("repair")
        .action(ArgAction::SetTrue)
        .help("Make a damaged or missing class.json again, and keep all the work");
    Command::new("classroom")
        .bin_name("cargo classroom")
        .about("Serve the lab to a class's browsers, and compile their programs")
        .args_override_self(true)
        .args([port, folder, code, languages, share, repair])
}

fn parse_languages(typed: &str) -> Result<OfferedLanguages, &'static str> {
    let names = if typed == "both" { vec!["rust", "python"] } else { vec![typed] };
    OfferedLanguages::parse(&names).map_err(|_| "Use rust, python or both.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_languages_are_rust_python_or_both() {
        let parse = |typed| {
            let mut matches = command().try_get_matches_from(["classroom", "--languages", typed]).ok()?;
            matches.remove_one::<OfferedLanguages>("languages")
        };
        assert_eq!(parse("rust"), Some(OfferedLanguages::default()));
        assert_eq!(parse("python"), OfferedLanguages::parse(&["python"]).ok());
        assert_eq!(parse("both"), OfferedLanguages::parse(&["rust", "python"]).ok());
        assert_eq!(parse("java"), None);
    }
}
