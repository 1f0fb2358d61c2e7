//! The `lessons` command. This file reads its arguments, and the others carry it out.

mod student;
mod teacher;
mod watching;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::base::error::Result;
use crate::base::words::Word;
use crate::course::judges::own::Kind;
use crate::project::{Exercise, KitOptions, Project, Trust};

pub fn command() -> Command {
    let lesson = || Arg::new("N").required(true).help("The lesson's number, or the name of an own exercise");
    let for_one_lesson = |name, about| Command::new(name).about(about).arg(lesson());
    let path = |name| Arg::new(name).value_parser(value_parser!(PathBuf));
    let folder = || path("FOLDER").required(true);
    let switch = |name, help| Arg::new(name).long(name).action(ArgAction::SetTrue).help(help);

    let flags = Arg::new("FLAGS").num_args(0..).trailing_var_arg(true).allow_hyphen_values(true);
    let run = for_one_lesson("run", "Open an exercise in the window").arg(
        flags
            .value_parser(value_parser!(OsString))
            .help("Flags for the exercise, such as --save picture.png"),
    );
    let output = path("output").long("output").value_name("FILE");
    let mark =
        for_one_lesson("mark", "Run and check every student's .rs file in a folder or a ZIP, and print CSV")
            .args([
                folder().help("What the class has handed in: a folder or a ZIP"),
                output.help("Save the marks as a .csv file that Excel opens, and do not print them"),
                switch("trust", "Run the files with your own rights, and not in the sandbox"),
            ]);
    let kit = Command::new("kit").about("Copy the project to a new folder, to hand out").args([
        folder(),
        switch("no-solutions", "Leave the solutions out"),
        switch("no-hints", "Leave the hints out"),
        switch("offline", "Add every crate that it needs, for computers with no network"),
    ]);
    let kind = Arg::new("kind").long("kind").value_name("answer|picture").default_value("answer");
    let new = Command::new("new").about("Make an exercise of your own, in lessons/own").args([
        Arg::new("NAME").required(true).help("A name such as dead_ends"),
        kind.help("Whether the student's function returns an answer or draws a picture"),
    ]);
    let prepare = Command::new("prepare")
        .about("Get your own exercises ready to share, and show what their solutions give")
        .arg(
            lesson()
                .required(false)
                .value_name("NAME")
                .help("One own exercise. With no name, all are prepared"),
        );
    let starter = for_one_lesson("starter", "Make your version of an exercise the starter that students get")
        .arg(path("FILE").help("The file with your version, if that is not exercise.rs"));
    Command::new("lessons")
        .about("List the lessons with their state, check them, and get hints")
        .subcommand(run)
        .subcommand(for_one_lesson("check", "Check one lesson"))
        .subcommand(for_one_lesson("hint", "Show one more hint"))
        .subcommand(Command::new("watch").about("Check an exercise each time it is saved"))
        .subcommand(for_one_lesson("reset", "Bring the starter back, and keep your version beside it"))
        .subcommands([mark, kit, new, prepare, starter])
}

pub fn run(matches: &ArgMatches) -> Result<ExitCode> {
    let project = &Project::here()?;
    let Some((name, matches)) = matches.subcommand() else {
        return student::list(project).map(|()| ExitCode::SUCCESS);
    };
    let text = |name| matches.get_one::<String>(name).expect("clap requires it");
    let exercise = || Exercise::named(project, text("N"));
    let path = |name| matches.get_one::<PathBuf>(name).map(PathBuf::as_path);
    let folder = || -> &Path { path("FOLDER").expect("clap requires it") };
    match name {
        "run" => {
            let status = exercise()?.run(&flags_after(text("N")))?;
            return Ok(ExitCode::from(status.code().unwrap_or(1) as u8));
        }
        "check" if !student::check(&exercise()?)? => return Ok(ExitCode::FAILURE),
        "check" => {}
        "hint" => student::hint(&exercise()?)?,
        "watch" => watching::watch(project)?,
        "reset" => student::reset(&exercise()?)?,
        "mark" => {
            let trust = if matches.get_flag("trust") { Trust::Full } else { Trust::None };
            teacher::mark(&exercise()?, folder(), trust, path("output"))?;
        }
        "kit" => {
            let options = KitOptions {
                with_solutions: !matches.get_flag("no-solutions"),
                with_hints: !matches.get_flag("no-hints"),
                offline: matches.get_flag("offline"),
            };
            teacher::kit(project, folder(), options)?;
        }
        "new" => teacher::new(project, text("NAME"), Kind::read(text("kind"))?)?,
        "prepare" if matches.contains_id("N") => teacher::prepare_one(&exercise()?)?,
        "prepare" => teacher::prepare_all(project)?,
        "starter" => teacher::starter(&exercise()?, path("FILE"))?,
        other => unreachable!("clap knows no command {other}"),
    }
    Ok(ExitCode::SUCCESS)
}

/// Clap would keep a flag such as `--seed` for this program, so the flags are taken from the command line itself.
fn flags_after(lesson: &str) -> Vec<OsString> {
    let after_run = std::env::args_os().skip_while(|argument| argument != "run").skip(1);
    after_run.skip_while(|argument| argument != lesson).skip(1).filter(|argument| argument != "--").collect()
}
