//! Reads the command line of `cargo classroom`.

use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};

use crate::class::secrets::ClassCode;

/// A browser stores its token under the server's address, so the port should be the same every day.
const DEFAULT_PORT: &str = "8042";

pub struct Flags {
    pub port: u16,
    pub folder: PathBuf,
    pub code: Option<ClassCode>,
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
        .args([port, folder, code, share, repair])
}
