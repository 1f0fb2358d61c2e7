//! In a browser, a program has no flags and no window. It hands what it has to show to the page.

use std::cell::Cell;
use std::panic::Location;

use super::ProgramKind;
use crate::app::{Handover, LabOptions, Program};
use crate::base::error::{Error, Result};
use crate::course::judges::own::{OwnExam, OwnFunction, Results};
use crate::course::{Exam, Lesson};
use crate::platform::browser::Browser;
use crate::platform::or_exit;
use crate::player::{Animation, Recording, Verdict};
use crate::runner;
use crate::settings::Settings;
use crate::turtle::Turtle;

thread_local! {
    static SHOW: Cell<Option<fn(Handover)>> = const { Cell::new(None) };
    static OWN_EXERCISE: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
}

/// The page sends this as JSON.
#[derive(serde::Deserialize)]
struct OwnExercise {
    name: String,
    results: Results,
}

/// If the program is for a teacher's own exercise, the page calls this before `main`, with its name and its results.
pub fn set_own_exercise(json: Vec<u8>) {
    OWN_EXERCISE.set(json);
}

/// The page calls this before the program's `main`. It hands over the function that will show the program.
pub fn connect_page(browser: Browser, show: fn(Handover)) {
    browser.install();
    SHOW.set(Some(show));
}

/// Returns the value, or ends the program with the error and the caller's line.
#[track_caller]
pub fn or_quit<T>(result: Result<T>) -> T {
    let caller = Location::caller();
    result.unwrap_or_else(|error| (Browser::installed().quit)(error, Some(caller)))
}

pub struct Launch {
    pub settings: Settings,
}

fn hand_over(handover: Handover) {
    SHOW.get().expect("the page connects before main")(handover);
}

impl Launch {
    pub fn read(settings: &Settings, _kind: ProgramKind) -> Result<Launch> {
        Ok(Launch { settings: settings.clone() })
    }

    pub fn show_lab(self, lab: LabOptions) {
        hand_over(Handover {
            program: Program::Lab(lab),
            settings: self.settings,
            animation: None,
            lesson: None,
        });
    }

    /// In a browser a function can neither sleep nor wait for input, so it runs to its end before it is shown.
    pub fn show_sketch(self, mut recording: Recording, draw: impl FnOnce(&mut Turtle) + Send + 'static) {
        let attempt = runner::journal_of(None, draw);
        let (entries, log) = attempt.state;
        recording.shows_every_command = log.is_traced();
        recording.extend(entries);
        recording.log = log;
        let animation = Some(Animation::from_sketch(recording, attempt.failure.map(Verdict::from)));
        hand_over(Handover { program: Program::Sketch, settings: self.settings, animation, lesson: None });
    }
}

pub fn check_lesson(lesson: Lesson, settings: &Settings, exam: Exam) {
    let mut settings = settings.clone();
    let (program, animation) = or_exit(Program::check_lesson(exam, &mut settings));
    hand_over(Handover {
        program,
        settings,
        animation: Some(animation),
        lesson: Some(lesson.number().to_string()),
    });
}

pub fn check_own_exercise(settings: &Settings, function: OwnFunction) {
    let message = "Only a teacher's own exercise can call this checker. Open that exercise under Lessons.";
    let exercise = serde_json::from_slice(&OWN_EXERCISE.take()).map_err(|_| Error::input(message));
    let OwnExercise { name, results } = or_exit(exercise);
    let mut settings = settings.clone();
    let exam = or_exit(OwnExam::new(function, results));
    let (program, animation) = or_exit(Program::check_own_exercise(exam, &mut settings));
    hand_over(Handover { program, settings, animation: Some(animation), lesson: Some(name) });
}

pub fn check_sketch(lesson: Lesson, judge: impl FnOnce() -> Animation) {
    let lesson = Some(lesson.number().to_string());
    hand_over(Handover {
        program: Program::Sketch,
        settings: Settings::new(),
        animation: Some(judge()),
        lesson,
    });
}
