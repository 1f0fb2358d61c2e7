//! The `lessons` command.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::terminal::{print, say};
use crate::base::error::Result;
use crate::course::verdict_line;
use crate::desktop::workshop::{Lesson, Outcome, Workshop, csv_line};

const LOOK_EVERY: Duration = Duration::from_millis(300);

pub fn command() -> Command {
    let for_one = |name, about| {
        Command::new(name).about(about).arg(Arg::new("N").required(true).help("The lesson's number"))
    };
    let folder = || Arg::new("FOLDER").required(true).value_parser(value_parser!(PathBuf));
    let switch = |name, help| Arg::new(name).long(name).action(ArgAction::SetTrue).help(help);
    Command::new("lessons")
        .about("List the lessons with their state, check them, and get hints")
        .subcommand(for_one("check", "Check one lesson"))
        .subcommand(for_one("hint", "Show one more hint"))
        .subcommand(Command::new("watch").about("Check an exercise each time it is saved"))
        .subcommand(for_one("reset", "Bring an exercise back, and keep your version beside it"))
        .subcommand(
            for_one("mark", "Run and check every student's .rs file in a folder, and print CSV")
                .arg(folder()),
        )
        .subcommand(Command::new("kit").about("Copy the project to a new folder, to hand out").args([
            folder(),
            switch("no-solutions", "Leave the solutions out"),
            switch("offline", "Add every crate that it needs, for computers with no network"),
        ]))
}

pub fn run(matches: &ArgMatches) -> Result<ExitCode> {
    let workshop = Workshop::here()?;
    let Some((name, matches)) = matches.subcommand() else {
        return list(&workshop).map(|()| ExitCode::SUCCESS);
    };
    let lesson = || Lesson::read(matches.get_one::<String>("N").expect("clap requires it"));
    let folder = || matches.get_one::<PathBuf>("FOLDER").expect("clap requires it");
    match name {
        "check" => {
            return Ok(if check(&workshop, lesson()?)? { ExitCode::SUCCESS } else { ExitCode::FAILURE });
        }
        "hint" => hint(&workshop, lesson()?)?,
        "watch" => watch(&workshop)?,
        "reset" => reset(&workshop, lesson()?)?,
        "mark" => mark(&workshop, lesson()?, folder())?,
        _ => {
            workshop.make_kit(folder(), !matches.get_flag("no-solutions"), matches.get_flag("offline"))?;
            say(&format!("The kit is in {}", folder().display()));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn state(outcome: &Outcome) -> &'static str {
    match outcome {
        Outcome::Judged(verdict) if verdict.passed => "passed",
        Outcome::Judged(_) => "not yet",
        Outcome::Broken { .. } => "does not compile",
        Outcome::Locked => "window open",
    }
}

/// An untouched exercise is known to fail, so only the others are built.
fn list(workshop: &Workshop) -> Result<()> {
    let begun: Vec<Lesson> = Lesson::all().filter(|&lesson| !workshop.is_untouched(lesson)).collect();
    let outcomes = if begun.is_empty() { Vec::new() } else { workshop.check(&begun)? };
    let outcome =
        |lesson: Lesson| begun.iter().position(|&other| other == lesson).map(|place| &outcomes[place]);
    for lesson in Lesson::all() {
        print(&format!(
            "{:>2}  {:<27} {}",
            lesson.0,
            lesson.title(),
            outcome(lesson).map_or("not begun", state)
        ))?;
    }
    print(&match Lesson::all().find(|&lesson| !outcome(lesson).is_some_and(Outcome::has_passed)) {
        Some(next) => format!("\nNext: lesson {}. {}", next.0, directions(next)),
        None => "\nAll twelve are passed. Well done!".into(),
    })
}

fn directions(lesson: Lesson) -> String {
    format!("Read {}, then run: cargo run --example {}", lesson.file("README.md").display(), lesson.example())
}

fn check(workshop: &Workshop, lesson: Lesson) -> Result<bool> {
    let outcome = workshop.check(&[lesson])?.remove(0);
    print(&match &outcome {
        Outcome::Judged(verdict) => verdict_line(lesson.0, verdict),
        Outcome::Broken { summary, messages } => {
            format!("{messages}Lesson {}: does not compile. Begin with {summary}.", lesson.0)
        }
        Outcome::Locked => {
            format!("Lesson {}: its program is still running. Close its window, then save again.", lesson.0)
        }
    })?;
    Ok(outcome.has_passed())
}

fn hint(workshop: &Workshop, lesson: Lesson) -> Result<()> {
    let (hints, all) = workshop.hints(lesson)?;
    let numbered: Vec<String> =
        hints.iter().zip(1..).map(|(hint, number)| format!("Hint {number} of {all}: {hint}")).collect();
    print(&numbered.join("\n\n"))
}

fn watch(workshop: &Workshop) -> Result<()> {
    let exercises = || Lesson::all().map(|lesson| workshop.exercise(lesson)).collect::<Vec<_>>();
    let mut seen = exercises();
    list(workshop)?;
    say("Watching. Save an exercise to have it checked. Ctrl+C ends this.");
    loop {
        std::thread::sleep(LOOK_EVERY);
        for (lesson, (before, now)) in Lesson::all().zip(seen.iter_mut().zip(exercises())) {
            // While an editor saves, the file may be gone or empty for a moment.
            if !now.is_empty() && std::mem::replace(before, now.clone()) != now {
                say(&format!("\nChecking lesson {}…", lesson.0));
                match check(workshop, lesson) {
                    Ok(true) => {
                        Lesson::all().nth(lesson.0).into_iter().for_each(|next| say(&directions(next)))
                    }
                    Ok(false) => say(&format!("Stuck? Run: cargo run -- lessons hint {}", lesson.0)),
                    Err(error) => say(&error.to_string()),
                }
            }
        }
    }
}

fn reset(workshop: &Workshop, lesson: Lesson) -> Result<()> {
    let kept = workshop.reset(lesson)?.map(|kept| format!(" Your version is kept as {}", kept.display()));
    print(&format!("Lesson {} is as it was at first.{}", lesson.0, kept.unwrap_or_default()))
}

fn mark(workshop: &Workshop, lesson: Lesson, folder: &Path) -> Result<()> {
    say(
        "This runs each file on your computer, with your rights: mark only files that you have read or trust. \
         For work from cargo classroom, use Mark on its board, which keeps each program inside the browser.",
    );
    let mut header = Some("file,verdict,reason");
    workshop.mark(lesson, folder, |file, outcome| {
        header.take().map_or(Ok(()), print)?;
        let reason = match &outcome {
            Outcome::Judged(verdict) => &verdict.message,
            Outcome::Broken { summary, .. } => summary,
            Outcome::Locked => "The program could not be written.",
        };
        print(&csv_line([&file.to_string_lossy(), state(&outcome), reason]))
    })
}
