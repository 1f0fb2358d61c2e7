//! The commands that a student uses: the list of lessons, `check`, `hint` and `reset`.

use crate::base::error::Result;
use crate::base::words::Word;
use crate::course::{Lesson, LessonId};
use crate::platform::terminal::print;
use crate::project::{Exercise, Project};

pub fn list(project: &Project) -> Result<()> {
    let mut next = None;
    for lesson in Lesson::all() {
        let (state, has_passed) = state_of(&Exercise { project, lesson: lesson.into() })?;
        print(&format!("{:>2}  {:<27} {state}", lesson.number(), lesson.label()))?;
        if next.is_none() && !has_passed {
            next = Some(lesson);
        }
    }
    list_own_exercises(project)?;
    for exercise in Exercise::all(project) {
        warn_of_misnamed_files(&exercise)?;
    }
    match next {
        Some(next) => print(&format!("\nNext: lesson {}. {}", next.number(), directions(next))),
        None => print("\nAll the lessons are passed. Well done!"),
    }
}

fn list_own_exercises(project: &Project) -> Result<()> {
    let exercises = project.own_exercises();
    if !exercises.is_empty() {
        print("\nMore exercises are in lessons/own. To open one, run: cargo run -- lessons run NAME")?;
    }
    for own in exercises {
        match own.folder.check_name() {
            Ok(()) => {
                let (state, _) = state_of(&own.exercise())?;
                print(format!("    {:<27} {state:<16} {}", own.folder.name, own.title()).trim_end())?;
            }
            Err(why) => print(&format!("    {why}"))?,
        }
    }
    Ok(())
}

/// Returns the words for the list, and whether the exercise is passed.
fn state_of(exercise: &Exercise) -> Result<(&'static str, bool)> {
    // An untouched exercise is known to fail, so it is not built.
    if exercise.is_untouched() {
        return Ok(("not begun", false));
    }
    if exercise.is_known_to_pass() {
        return Ok(("passed", true));
    }
    let outcome = exercise.check()?;
    Ok((outcome.state(), outcome.has_passed()))
}

pub fn directions(lesson: Lesson) -> String {
    let page = LessonId::from(lesson).file("README.md");
    format!("Read {}, then run: cargo run --example {}", page.display(), lesson.example())
}

/// Returns whether the lesson is passed.
pub fn check(exercise: &Exercise) -> Result<bool> {
    let outcome = exercise.check()?;
    warn_of_misnamed_files(exercise)?;
    print(&outcome.text_for_student(&exercise.lesson))?;
    Ok(outcome.has_passed())
}

fn warn_of_misnamed_files(exercise: &Exercise) -> Result<()> {
    for (file, _) in exercise.misnamed_files() {
        print(&format!(
            "Only exercise.rs is checked, and not {}. If your work is in that file, save it as exercise.rs. \
             In Notepad, choose All files under Save as type.",
            file.display()
        ))?;
    }
    Ok(())
}

pub fn hint(exercise: &Exercise) -> Result<()> {
    let hints = exercise.one_more_hint()?;
    if hints.total == 0 {
        return print(&format!("There are no hints for lesson {}. Ask your teacher.", exercise.lesson));
    }
    let mut paragraphs = Vec::new();
    for (index, hint) in hints.shown.iter().enumerate() {
        paragraphs.push(format!("Hint {} of {}: {hint}", index + 1, hints.total));
    }
    print(&paragraphs.join("\n\n"))
}

pub fn reset(exercise: &Exercise) -> Result<()> {
    let lesson = &exercise.lesson;
    let Some(backup) = exercise.reset()? else {
        return print(&format!("Lesson {lesson} is as it was at first."));
    };
    let backup = backup.display();
    print(&format!(
        "Lesson {lesson} is as it was at first. Your version is kept as {backup}\n\
         If you are the teacher, and students should begin with your version, run: \
         cargo run -- lessons starter {lesson} {backup}"
    ))
}
