//! In WebAssembly a program has no flags, no window and no exit. It runs inside a page, and hands over what it has to show.

use std::cell::{Cell, RefCell};

use super::Lab;
use crate::app::Program;
use crate::base::error::{Error, Result};
use crate::course::Exam;
use crate::player::{Animation, Player};
use crate::settings::Settings;

/// All that an app is made of.
pub struct Shown {
    pub program: Program,
    pub settings: Settings,
    pub player: Player,
}

#[derive(Clone, Copy)]
pub struct Host {
    pub random: u64,
    /// Leaves the program in the middle, when it has made a choice that cannot work.
    pub quit: fn(Error) -> !,
}

thread_local! {
    static HOST: Cell<Option<Host>> = const { Cell::new(None) };
    static SHOWN: RefCell<Option<Shown>> = const { RefCell::new(None) };
}

impl Host {
    /// Runs a program's `main`, and gives what it showed, if it did.
    pub fn run(self, main: impl FnOnce()) -> Option<Shown> {
        HOST.set(Some(self));
        main();
        SHOWN.take()
    }

    fn present() -> Host {
        HOST.get().expect("a program is started by its host")
    }
}

pub fn random() -> u64 {
    Host::present().random
}

pub fn or_exit<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| (Host::present().quit)(error))
}

pub use or_exit as or_quit;

pub struct Launch {
    pub settings: Settings,
}

impl Launch {
    pub fn read(settings: &Settings, _has_maze: bool, _is_lesson: bool) -> Result<Launch> {
        Ok(Launch { settings: settings.clone() })
    }

    pub fn present(self, program: Program, player: Player) {
        SHOWN.set(Some(Shown { program, settings: self.settings, player }));
    }
}

pub fn examine(_lesson: usize, lab: &Lab, exam: Exam) {
    let mut settings = lab.settings.clone();
    let (program, player) = or_exit(Program::examined(exam, &mut settings));
    Launch { settings }.present(program, player);
}

pub fn examine_sketch(_lesson: usize, judge: impl FnOnce() -> Animation) {
    Launch { settings: Settings::new() }.present(Program::Sketch, Player::new(judge(), None));
}
