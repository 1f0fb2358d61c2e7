//! In a browser, a program has no flags and no window. It hands what it has to show to the page.

use std::cell::Cell;
use std::panic::Location;

use super::ProgramKind;
use crate::app::{AppParts, Program};
use crate::base::error::Result;
use crate::course::{Exam, Lesson};
use crate::platform::browser::Browser;
use crate::platform::or_exit;
use crate::player::{Animation, Player, Recording, Verdict};
use crate::runner;
use crate::settings::Settings;
use crate::turtle::Turtle;

thread_local! {
    static SHOW: Cell<Option<fn(AppParts)>> = const { Cell::new(None) };
}

/// The page calls this before the program's `main`. It hands over the function that will show the program.
pub fn connect_page(browser: Browser, show: fn(AppParts)) {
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
    lesson: Option<usize>,
}

impl Launch {
    pub fn read(settings: &Settings, _kind: ProgramKind) -> Result<Launch> {
        Ok(Launch { settings: settings.clone(), lesson: None })
    }

    pub fn show(self, program: Program, player: Player) {
        let show = SHOW.get().expect("the page connects before main");
        show(AppParts { program, settings: self.settings, player, lesson: self.lesson });
    }

    /// In a browser a function can neither sleep nor wait for input, so it runs to its end before it is shown.
    pub fn show_sketch(self, mut recording: Recording, draw: impl FnOnce(&mut Turtle) + Send + 'static) {
        let attempt = runner::journal_of(draw);
        recording.extend(attempt.state);
        let animation = Animation::from_sketch(recording, attempt.failure.map(Verdict::from));
        self.show(Program::Sketch, Player::new(animation, None));
    }
}

pub fn check_lesson(lesson: Lesson, settings: &Settings, exam: Exam) {
    let mut settings = settings.clone();
    let (program, player) = or_exit(Program::check_lesson(exam, &mut settings));
    Launch { settings, lesson: Some(lesson.number()) }.show(program, player);
}

pub fn check_sketch(lesson: Lesson, judge: impl FnOnce() -> Animation) {
    let launch = Launch { settings: Settings::new(), lesson: Some(lesson.number()) };
    launch.show(Program::Sketch, Player::new(judge(), None));
}
