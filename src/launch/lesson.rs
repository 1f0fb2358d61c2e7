//! Runs a lesson as two processes: the child judges the student's functions, and the parent shows the result.
//!
//! The guard stops a runaway function as soon as it calls the library. But a function that never calls the library
//! can crash its whole process, and then the parent can still explain that.
//!
//! Cargo may have started a program that was built from an older text. So the parent never trusts its own copy of the
//! exercise: its child is built from the file, just as after a save.

use std::process;

use super::ProgramKind;
use super::desktop::Launch;
use crate::app::{Handover, Program};
use crate::base::error::{Error, Result};
use crate::base::words::Word;
use crate::course::judges::own::{OwnExam, OwnFunction};
use crate::course::{Exam, Lesson, LessonId};
use crate::platform::{or_exit, terminal};
use crate::player::Animation;
use crate::project::{self, CargoTarget, Compiled, OwnExercise, own};
use crate::reload::{FirstRun, Follower, Loaded, Parent, Starter};
use crate::settings::Settings;

pub fn check_lesson(lesson: Lesson, settings: &Settings, exam: Exam) {
    let launch = or_exit(Launch::read(settings, ProgramKind::MazeLesson));
    check(lesson.into(), CargoTarget::of_this_program(), launch, |settings| {
        Program::check_lesson(exam, settings)
    });
}

pub fn check_sketch(lesson: Lesson, judge: impl FnOnce() -> Animation) {
    let launch = or_exit(Launch::read(&Settings::new(), ProgramKind::SketchLesson));
    check(lesson.into(), CargoTarget::of_this_program(), launch, |_| Ok((Program::Sketch, judge())));
}

pub fn check_own_exercise(settings: &Settings, function: OwnFunction) {
    own::save_results_if_asked(&function);
    let (project, name) = or_exit(own::of_this_program());
    let exercise = OwnExercise::new(&project, &name);
    let lesson = LessonId::Own(name);
    let launch = or_exit(Launch::read(settings, ProgramKind::MazeLesson));
    // The `lessons` command has only just built this program, and `lessons mark` has built it from another file.
    let target = if launch.only_checks { None } else { Some(CargoTarget::of_lesson(&project, &lesson)) };
    check(lesson, target, launch, |settings| {
        Program::check_own_exercise(OwnExam::new(function, exercise.results()?)?, settings)
    });
}

/// The child is built from `target`. With no target, it is this same program.
fn check(
    lesson: LessonId,
    target: Option<CargoTarget>,
    launch: Launch,
    judge: impl FnOnce(&mut Settings) -> Result<(Program, Animation)>,
) {
    if !Parent::exists() {
        run_as_parent(&lesson, target, launch);
    }
    let parent = or_exit(Parent::connect());
    parent.announce_judging();
    let mut settings = launch.settings;
    match judge(&mut settings) {
        Ok((program, animation)) => parent.serve(
            Handover { program, settings, animation: Some(animation), lesson: Some(lesson.to_string()) },
            None,
        ),
        Err(error) => parent.refuse(&error),
    }
}

/// For a `main` that has gone wrong before it came to its lesson. The student may have fixed that line since.
pub fn run_again_if_exercise() {
    if !Parent::exists()
        && let Some(target) = CargoTarget::of_this_program()
        && let Some(lesson) = Lesson::all().find(|lesson| lesson.example() == target.name())
    {
        let launch = or_exit(Launch::read(&Settings::new(), ProgramKind::MazeLesson));
        run_as_parent(&lesson.into(), Some(target), launch);
    }
}

fn run_as_parent(lesson: &LessonId, target: Option<CargoTarget>, launch: Launch) -> ! {
    let follower = target.map(|target| Follower::new(target, Some(lesson.to_string())));
    let (handover, child) = or_exit(start_child(lesson, follower.as_ref().map(Follower::target)));
    child.print_held_output();
    let announced = project::announce(&handover);
    if launch.only_checks || announced.is_err() {
        child.stop();
        process::exit(if or_exit(announced) { 0 } else { 1 });
    }
    launch.show_child(handover, child, follower)
}

fn start_child(lesson: &LessonId, target: Option<&CargoTarget>) -> Result<(Handover, Loaded)> {
    let executable = match target.map(|target| target.build(&mut || false)).transpose()? {
        Some(Compiled::Failed(outcome)) => return Err(Error::failure(outcome.text_for_student(lesson))),
        Some(Compiled::Program(executable)) => Some(executable),
        None => None,
    };
    match (Starter { lesson: Some(lesson.to_string()), is_repeat: true }).start(executable, &mut || false)? {
        FirstRun::Shown(handover, child) => Ok((handover, child)),
        FirstRun::Refused(error) => Err(error),
        FirstRun::Ended(ending) => {
            terminal::say(String::from_utf8_lossy(&ending.held_output).trim_end());
            match ending.status.code() {
                Some(0) => Err(Error::failure(format!("The program gave no verdict for lesson {lesson}."))),
                code => process::exit(code.unwrap_or(1)),
            }
        }
    }
}
