//! The commands that a teacher uses: `mark`, `kit`, `new`, `prepare` and `starter`.

use std::path::Path;

use crate::base::error::{Error, Result};
use crate::base::words::count;
use crate::course::judges::own::Kind;
use crate::platform::terminal::{print, say};
use crate::project::{
    self, CSV_HEADER, Exercise, KitOptions, MarksFile, OwnExercise, Project, Trust, csv_line,
};

pub fn mark(exercise: &Exercise, class: &Path, trust: Trust, output: Option<&Path>) -> Result<()> {
    let file = output.map(MarksFile::new).transpose()?;
    if trust == Trust::Full {
        say(
            "This runs each file on your computer, with your rights: mark only files that you have read or trust.",
        );
    }

    let mut lines = vec![CSV_HEADER.to_string()];
    let marked = project::mark(exercise, class, trust, |name, outcome| {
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

pub fn kit(project: &Project, folder: &Path, options: KitOptions) -> Result<()> {
    project::make_kit(project, folder, options)?;
    for exercise in Exercise::all(project) {
        warn_if_changed(&exercise);
    }
    say(&format!("The kit is in {}", folder.display()));
    Ok(())
}

fn warn_if_changed(exercise: &Exercise) {
    let lesson = &exercise.lesson;
    if exercise.has_changes() {
        say(&format!(
            "You have changed {}, but students get the starter and not your version. To hand out your version, \
             run this, and then hand it out again: cargo run -- lessons starter {lesson}",
            lesson.file("exercise.rs").display()
        ));
    }
}

pub fn new(project: &Project, name: &str, kind: Kind) -> Result<()> {
    let lesson = OwnExercise::create(project, name, kind)?.exercise().lesson;
    print(&format!(
        "The folder {} has a working sample. Change these files:\n\n  \
         README.md                    the task\n  \
         solution.rs or solution.py   your solution; one of the two is enough\n  \
         exercise.rs and exercise.py  the starters, which students begin with\n  \
         hints.txt                    the hints, with an empty line between them\n\n\
         Then see what your solution gives: cargo run -- lessons prepare {lesson}",
        lesson.folder().display()
    ))
}

pub fn prepare_one(exercise: &Exercise) -> Result<()> {
    let lesson = &exercise.lesson;
    let Some(own) = exercise.as_own() else {
        return Err(Error::input(format!(
            "Lesson {lesson} is ready already. Only an own exercise has to be prepared."
        )));
    };
    print(&own.prepare()?.summary().join("\n"))?;
    print(&format!("\n{}", own.describe_origin()))?;
    warn_if_changed(exercise);
    print(&format!("The exercise is ready. To try it as a student, run: cargo run -- lessons run {lesson}"))
}

pub fn prepare_all(project: &Project) -> Result<()> {
    for own in project.own_exercises() {
        own.prepare()?;
        warn_if_changed(&own.exercise());
        print(&format!("The exercise {} is ready.", own.folder.name))?;
    }
    Ok(())
}

pub fn starter(exercise: &Exercise, file: Option<&Path>) -> Result<()> {
    let lesson = &exercise.lesson;
    let Some(earlier) = exercise.change_starter(file)? else {
        return print(&format!("That is the starter of lesson {lesson} already."));
    };
    print(&format!(
        "Your version is now the starter of lesson {lesson}, for reset, kits, the page and the classroom. \
         The earlier starter is kept as {}",
        earlier.display()
    ))?;
    let outcome = exercise.check()?;
    if outcome.has_passed() {
        say("This starter passes already, so students have nothing to do.");
    } else if outcome.state() != "not yet" {
        say(&outcome.text_for_student(lesson));
    }
    Ok(())
}
