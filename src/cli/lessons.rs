//! The `lessons` command.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::base::error::Result;
use crate::base::words::{Word, count};
use crate::course::Lesson;
use crate::platform::terminal::{print, say};
use crate::project::{self, CSV_HEADER, Exercise, KitOptions, MarksFile, Project, Trust, csv_line};

const POLL_INTERVAL: Duration = Duration::from_millis(200);

pub fn command() -> Command {
    let for_one_lesson = |name, about| {
        Command::new(name).about(about).arg(Arg::new("N").required(true).help("The lesson's number"))
    };
    let folder = || Arg::new("FOLDER").required(true).value_parser(value_parser!(PathBuf));
    let switch = |name, help| Arg::new(name).long(name).action(ArgAction::SetTrue).help(help);
    let output = Arg::new("output").long("output").value_name("FILE").value_parser(value_parser!(PathBuf));
    let output = output.help("Save the marks as a .csv file that Excel opens, and do not print them");
    Command::new("lessons")
        .about("List the lessons with their state, check them, and get hints")
        .subcommand(for_one_lesson("check", "Check one lesson"))
        .subcommand(for_one_lesson("hint", "Show one more hint"))
        .subcommand(Command::new("watch").about("Check an exercise each time it is saved"))
        .subcommand(for_one_lesson("reset", "Bring an exercise back, and keep your version beside it"))
        .subcommand(
            for_one_lesson(
                "mark",
                "Run and check every student's .rs file in a folder or a ZIP, and print CSV",
            )
            .args([folder().help("What the class has handed in: a folder or a ZIP"), output])
            .arg(switch("trust", "Run the files with your own rights, and not in the sandbox")),
        )
        .subcommand(Command::new("kit").about("Copy the project to a new folder, to hand out").args([
            folder(),
            switch("no-solutions", "Leave the solutions out"),
            switch("offline", "Add every crate that it needs, for computers with no network"),
        ]))
}

pub fn run(matches: &ArgMatches) -> Result<ExitCode> {
    let project = &Project::here()?;
    match matches.subcommand() {
        None => list(project)?,
        Some(("check", matches)) => {
            if !check(project, lesson_in(matches)?)? {
                return Ok(ExitCode::FAILURE);
            }
        }
        Some(("hint", matches)) => hint(Exercise { project, lesson: lesson_in(matches)? })?,
        Some(("watch", _)) => watch(project)?,
        Some(("reset", matches)) => reset(Exercise { project, lesson: lesson_in(matches)? })?,
        Some(("mark", matches)) => mark(project, matches)?,
        Some(("kit", matches)) => kit(project, matches)?,
        Some((other, _)) => unreachable!("clap knows no command {other}"),
    }
    Ok(ExitCode::SUCCESS)
}

fn lesson_in(matches: &ArgMatches) -> Result<Lesson> {
    Lesson::named(matches.get_one::<String>("N").expect("clap requires it"))
}

fn folder_in(matches: &ArgMatches) -> &Path {
    matches.get_one::<PathBuf>("FOLDER").expect("clap requires it")
}

fn list(project: &Project) -> Result<()> {
    let mut next = None;
    for lesson in Lesson::all() {
        let exercise = Exercise { project, lesson };
        // An untouched exercise is known to fail, so it is not built.
        let (state, has_passed) = if exercise.is_untouched() {
            ("not begun", false)
        } else if exercise.is_known_to_pass() {
            ("passed", true)
        } else {
            let outcome = exercise.check()?;
            (outcome.state(), outcome.has_passed())
        };
        print(&format!("{:>2}  {:<27} {state}", lesson.number(), lesson.label()))?;
        if next.is_none() && !has_passed {
            next = Some(lesson);
        }
    }
    for lesson in Lesson::all() {
        warn_of_misnamed_files(Exercise { project, lesson })?;
    }
    match next {
        Some(next) => print(&format!("\nNext: lesson {}. {}", next.number(), directions(next))),
        None => print("\nAll the lessons are passed. Well done!"),
    }
}

fn directions(lesson: Lesson) -> String {
    format!("Read {}, then run: cargo run --example {}", lesson.file("README.md").display(), lesson.example())
}

/// Returns whether the lesson is passed.
fn check(project: &Project, lesson: Lesson) -> Result<bool> {
    let outcome = Exercise { project, lesson }.check()?;
    warn_of_misnamed_files(Exercise { project, lesson })?;
    print(&outcome.text_for_student(lesson))?;
    Ok(outcome.has_passed())
}

fn warn_of_misnamed_files(exercise: Exercise) -> Result<()> {
    for (file, _) in exercise.misnamed_files() {
        print(&format!(
            "Only exercise.rs is checked, and not {}. If your work is in that file, save it as exercise.rs. \
             In Notepad, choose All files under Save as type.",
            file.display()
        ))?;
    }
    Ok(())
}

fn hint(exercise: Exercise) -> Result<()> {
    let hints = exercise.one_more_hint()?;
    let mut paragraphs = Vec::new();
    for (index, hint) in hints.shown.iter().enumerate() {
        paragraphs.push(format!("Hint {} of {}: {hint}", index + 1, hints.total));
    }
    print(&paragraphs.join("\n\n"))
}

/// The contents of one lesson's files at one moment. Comparing bytes sees a save on any file system.
#[derive(PartialEq)]
struct LessonFiles {
    exercise: Vec<u8>,
    misnamed_files: Vec<(PathBuf, Vec<u8>)>,
}

fn take_snapshots(project: &Project) -> Vec<LessonFiles> {
    let exercises = Lesson::all().map(|lesson| Exercise { project, lesson });
    exercises
        .map(|files| LessonFiles { exercise: files.bytes(), misnamed_files: files.misnamed_files() })
        .collect()
}

fn watch(project: &Project) -> Result<()> {
    let mut checked = take_snapshots(project);
    list(project)?;
    say("Watching. Save an exercise to have it checked. Ctrl+C ends this.");
    loop {
        let before = take_snapshots(project);
        std::thread::sleep(POLL_INTERVAL);
        for (index, (lesson, now)) in Lesson::all().zip(take_snapshots(project)).enumerate() {
            // While an editor saves, the file may be gone or half written, so we wait until it stays the same.
            if now == before[index] && now != checked[index] {
                checked[index] = now;
                check_and_advise(project, lesson);
            }
        }
    }
}

fn check_and_advise(project: &Project, lesson: Lesson) {
    say(&format!("\nChecking lesson {}…", lesson.number()));
    match check(project, lesson) {
        Ok(true) => {
            if let Some(next) = lesson.next() {
                say(&directions(next));
            }
        }
        Ok(false) => say(&format!("Stuck? Run: cargo run -- lessons hint {}", lesson.number())),
        Err(error) => say(&error.to_string()),
    }
}

fn reset(exercise: Exercise) -> Result<()> {
    let mut message = format!("Lesson {} is as it was at first.", exercise.lesson.number());
    if let Some(backup) = exercise.reset()? {
        message += &format!(" Your version is kept as {}", backup.display());
    }
    print(&message)
}

fn mark(project: &Project, matches: &ArgMatches) -> Result<()> {
    let lesson = lesson_in(matches)?;
    let file = matches.get_one::<PathBuf>("output").map(|path| MarksFile::new(path)).transpose()?;
    let trust = if matches.get_flag("trust") { Trust::Full } else { Trust::None };
    if trust == Trust::Full {
        say(
            "This runs each file on your computer, with your rights: mark only files that you have read or trust.",
        );
    }

    let mut lines = vec![CSV_HEADER.to_string()];
    let marked = project::mark(project, lesson, folder_in(matches), trust, |name, outcome| {
        lines.push(csv_line([name, outcome.state(), &outcome.line_for_teacher()]));
        if file.is_some() {
            say(&format!("{:<16}  {}", outcome.state(), name.replace(char::is_control, " ")));
        } else {
            // The header is printed with the first row, so that nothing is printed if marking cannot start.
            for line in lines.drain(..) {
                print(&line)?;
            }
        }
        Ok(())
    });
    let Some(file) = file else { return marked };
    let saved = marked.and_then(|()| file.save(&lines));
    let rows = lines.len() - 1;
    if saved.is_ok() {
        say(&format!("Saved {} in {}", count(rows, "row"), file.path().display()));
    } else if rows > 0 {
        // Marking may have taken minutes, so the marks are printed instead of being lost.
        print(&lines.join("\n"))?;
    }
    saved
}

fn kit(project: &Project, matches: &ArgMatches) -> Result<()> {
    let folder = folder_in(matches);
    let options = KitOptions {
        with_solutions: !matches.get_flag("no-solutions"),
        offline: matches.get_flag("offline"),
    };
    project::make_kit(project, folder, options)?;
    say(&format!("The kit is in {}", folder.display()));
    Ok(())
}
