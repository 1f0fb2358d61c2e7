//! The `lessons` command.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::base::error::Result;
use crate::base::words::{Word, count};
use crate::course::Lesson;
use crate::platform::terminal::{print, say};
use crate::project::{CSV_HEADER, CsvFile, Outcome, Project, Trust, csv_line};

const LOOK_EVERY: Duration = Duration::from_millis(200);

pub fn command() -> Command {
    let for_one = |name, about| {
        Command::new(name).about(about).arg(Arg::new("N").required(true).help("The lesson's number"))
    };
    let folder = || Arg::new("FOLDER").required(true).value_parser(value_parser!(PathBuf));
    let switch = |name, help| Arg::new(name).long(name).action(ArgAction::SetTrue).help(help);
    let output = Arg::new("output").long("output").value_name("FILE").value_parser(value_parser!(PathBuf));
    let output = output.help("Save the marks as a .csv file that Excel opens, and do not print them");
    Command::new("lessons")
        .about("List the lessons with their state, check them, and get hints")
        .subcommand(for_one("check", "Check one lesson"))
        .subcommand(for_one("hint", "Show one more hint"))
        .subcommand(Command::new("watch").about("Check an exercise each time it is saved"))
        .subcommand(for_one("reset", "Bring an exercise back, and keep your version beside it"))
        .subcommand(
            for_one("mark", "Run and check every student's .rs file in a folder or a ZIP, and print CSV")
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
    let project = Project::here()?;
    let Some((name, matches)) = matches.subcommand() else {
        return list(&project).map(|()| ExitCode::SUCCESS);
    };
    let lesson = || Lesson::named(matches.get_one::<String>("N").expect("clap requires it"));
    let folder = || matches.get_one::<PathBuf>("FOLDER").expect("clap requires it");
    match name {
        "check" => {
            return Ok(if check(&project, lesson()?)? { ExitCode::SUCCESS } else { ExitCode::FAILURE });
        }
        "hint" => hint(&project, lesson()?)?,
        "watch" => watch(&project)?,
        "reset" => reset(&project, lesson()?)?,
        "mark" => {
            let trust = if matches.get_flag("trust") { Trust::Full } else { Trust::None };
            mark(&project, lesson()?, folder(), trust, matches.get_one("output"))?
        }
        _ => {
            project.make_kit(folder(), !matches.get_flag("no-solutions"), matches.get_flag("offline"))?;
            say(&format!("The kit is in {}", folder().display()));
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// An untouched exercise is known to fail, so only the others are built.
fn list(project: &Project) -> Result<()> {
    let begun: Vec<Lesson> = Lesson::all().filter(|&lesson| !project.is_untouched(lesson)).collect();
    let outcomes = if begun.is_empty() { Vec::new() } else { project.check(&begun)? };
    let outcome =
        |lesson: Lesson| begun.iter().position(|&other| other == lesson).map(|place| &outcomes[place]);
    for lesson in Lesson::all() {
        print(&format!(
            "{:>2}  {:<27} {}",
            lesson.number(),
            lesson.label(),
            outcome(lesson).map_or("not begun", Outcome::state)
        ))?;
    }
    Lesson::all().try_for_each(|lesson| warn_of_misnamed(project, lesson))?;
    print(&match Lesson::all().find(|&lesson| !outcome(lesson).is_some_and(Outcome::has_passed)) {
        Some(next) => format!("\nNext: lesson {}. {}", next.number(), directions(next)),
        None => "\nAll the lessons are passed. Well done!".into(),
    })
}

fn directions(lesson: Lesson) -> String {
    format!("Read {}, then run: cargo run --example {}", lesson.file("README.md").display(), lesson.example())
}

fn check(project: &Project, lesson: Lesson) -> Result<bool> {
    let outcome = project.check(&[lesson])?.remove(0);
    warn_of_misnamed(project, lesson)?;
    print(&outcome.report(lesson.number()))?;
    Ok(outcome.has_passed())
}

fn warn_of_misnamed(project: &Project, lesson: Lesson) -> Result<()> {
    project.misnamed_exercises(lesson).iter().try_for_each(|(file, _)| {
        print(&format!(
            "Only exercise.rs is checked, and not {}. If your work is in that file, save it as exercise.rs. \
             In Notepad, choose All files under Save as type.",
            file.display()
        ))
    })
}

fn hint(project: &Project, lesson: Lesson) -> Result<()> {
    let (hints, all) = project.hints(lesson)?;
    let numbered: Vec<String> =
        hints.iter().zip(1..).map(|(hint, number)| format!("Hint {number} of {all}: {hint}")).collect();
    print(&numbered.join("\n\n"))
}

fn watch(project: &Project) -> Result<()> {
    let look = || -> Vec<_> {
        Lesson::all().map(|lesson| (project.exercise(lesson), project.misnamed_exercises(lesson))).collect()
    };
    let mut checked = look();
    list(project)?;
    say("Watching. Save an exercise to have it checked. Ctrl+C ends this.");
    loop {
        let before = look();
        std::thread::sleep(LOOK_EVERY);
        for (place, (lesson, now)) in Lesson::all().zip(look()).enumerate() {
            // While an editor saves, the file may be gone or half written for a moment.
            if now == before[place] && now != checked[place] {
                checked[place] = now;
                say(&format!("\nChecking lesson {}…", lesson.number()));
                match check(project, lesson) {
                    Ok(true) => lesson.next().into_iter().for_each(|next| say(&directions(next))),
                    Ok(false) => say(&format!("Stuck? Run: cargo run -- lessons hint {}", lesson.number())),
                    Err(error) => say(&error.to_string()),
                }
            }
        }
    }
}

fn reset(project: &Project, lesson: Lesson) -> Result<()> {
    let kept = project.reset(lesson)?.map(|kept| format!(" Your version is kept as {}", kept.display()));
    print(&format!("Lesson {} is as it was at first.{}", lesson.number(), kept.unwrap_or_default()))
}

fn mark(
    project: &Project,
    lesson: Lesson,
    class: &Path,
    trust: Trust,
    output: Option<&PathBuf>,
) -> Result<()> {
    let file = output.map(|path| CsvFile::new(path)).transpose()?;
    if trust == Trust::Full {
        say(
            "This runs each file on your computer, with your rights: mark only files that you have read or trust.",
        );
    }
    let mut lines = vec![CSV_HEADER.to_string()];
    let marked = project.mark(lesson, class, trust, |name, outcome| {
        lines.push(csv_line([name, outcome.state(), &outcome.reason()]));
        if file.is_some() {
            say(&format!("{:<16}  {}", outcome.state(), name.replace(char::is_control, " ")));
            return Ok(());
        }
        // The header waits for the first row, so that a refusal prints nothing.
        lines.drain(..).try_for_each(|line| print(&line))
    });
    let Some(file) = file else { return marked };
    let saved = marked.and_then(|()| file.save(&lines));
    match saved {
        Ok(()) => say(&format!("Saved {} in {}", count(lines.len() - 1, "row"), file.path().display())),
        // The work of a long run is not thrown away.
        Err(_) if lines.len() > 1 => print(&lines.join("\n"))?,
        Err(_) => {}
    }
    saved
}
