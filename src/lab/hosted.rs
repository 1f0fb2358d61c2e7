//! In WebAssembly a program has no flags, no window and no exit. It runs inside a page, and hands over what it has to show.

use std::cell::Cell;
use std::panic::Location;

use super::Lab;
use crate::app::{Program, Shown};
use crate::base::error::{Error, Result};
use crate::base::failure::{Cause, Failure};
use crate::base::guard::{self, pulse};
use crate::course::Exam;
use crate::player::{Animation, Player, Recording, Verdict};
use crate::runner::{self, Attempt};
use crate::settings::Settings;
use crate::turtle::Turtle;

#[derive(Clone, Copy)]
pub struct Host {
    pub random: u64,
    pub show: fn(Shown),
    /// Leaves the program in the middle, when it has made a choice that cannot work, perhaps in a known line.
    pub quit: fn(Error, Option<&Location>) -> !,
    /// Calls a student's function, and says what stopped it. Only the browser can catch a panic.
    pub attempt: fn(&mut dyn FnMut()) -> Option<Failure>,
    /// Hears a beat of a watched function's pulse, and says whether that may go on.
    pub beat: fn() -> bool,
    /// Hears that no more beats are due.
    pub rest: fn(),
}

thread_local! {
    static HOST: Cell<Option<Host>> = const { Cell::new(None) };
}

impl Host {
    /// Before a program's `main`.
    pub fn take_over(self) {
        HOST.set(Some(self));
    }

    fn present() -> Host {
        HOST.get().expect("a program is started by its host")
    }
}

pub fn random() -> u64 {
    Host::present().random
}

pub fn or_exit<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| (Host::present().quit)(error, None))
}

#[track_caller]
pub fn or_quit<T>(result: Result<T>) -> T {
    let place = Location::caller();
    result.unwrap_or_else(|error| (Host::present().quit)(error, Some(place)))
}

/// Nothing unwinds here, so after a panic the state is just as the function left it.
pub fn attempt<State>(mut state: State, work: impl FnOnce(&mut State)) -> Attempt<State> {
    let mut work = Some(work);
    guard::start();
    let failure =
        (Host::present().attempt)(&mut || work.take().into_iter().for_each(|work| work(&mut state)));
    let failure = failure.or(guard::is_past_keeping().then(|| Cause::TooMuchDrawn.into()));
    guard::stop();
    Attempt { state, failure }
}

/// Only the page can end a silent loop. It then runs the program again, and has it stop at its last beat.
pub fn attempt_watched<State>(state: State, work: impl FnOnce(&mut State)) -> Attempt<State> {
    let Host { beat, rest, .. } = Host::present();
    let mut attempt = attempt(state, |state| {
        pulse::take(beat);
        work(state)
    });
    pulse::let_go();
    rest();
    // Its place is the library's own.
    if let Some(Failure { cause: Cause::FellSilent, place }) = &mut attempt.failure {
        *place = None;
    }
    attempt
}

pub struct Launch {
    pub settings: Settings,
    lesson: Option<usize>,
}

impl Launch {
    pub fn read(settings: &Settings, _has_maze: bool, _is_lesson: bool) -> Result<Launch> {
        Ok(Launch { settings: settings.clone(), lesson: None })
    }

    pub fn present(self, program: Program, player: Player) {
        (Host::present().show)(Shown { program, settings: self.settings, player, lesson: self.lesson });
    }

    /// Here a function cannot wait, either in `sleep` or for input, so it runs to its end first.
    pub fn present_sketch(self, mut recording: Recording, draw: impl FnOnce(&mut Turtle) + Send + 'static) {
        let Attempt { state: journal, failure } = runner::journal_of(draw);
        recording.extend(journal);
        let animation = Animation::of_sketch(recording, failure.map(Verdict::from));
        self.present(Program::Sketch, Player::new(animation, None));
    }
}

pub fn examine(lesson: usize, lab: &Lab, exam: Exam) {
    let mut settings = lab.settings.clone();
    let (program, player) = or_exit(Program::examined(exam, &mut settings));
    Launch { settings, lesson: Some(lesson) }.present(program, player);
}

pub fn examine_sketch(lesson: usize, judge: impl FnOnce() -> Animation) {
    Launch { settings: Settings::new(), lesson: Some(lesson) }
        .present(Program::Sketch, Player::new(judge(), None));
}
