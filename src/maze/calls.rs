//! Notes what a student's function asks of the library, so that a lesson can say where it went wrong.

use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::panic::{Location, panic_any};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Cell, Side, Toward};
use crate::base::failure::FailureKind;
use crate::base::guard;

/// A fault shows early, and an endless loop at the end. What lies between is not kept.
const FIRST_KEPT: usize = 50_000;
const LAST_KEPT: usize = 400;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Call {
    Corner(Cell),
    HasWall(Cell, Side),
    /// A row and a column that the maze does not have.
    OffGrid(usize, usize),
    Neighbors(Cell),
    IsVisited(Cell, bool),
    /// The two need not be neighbors: then it is the last call.
    Carve(Cell, Cell),
    Shuffle,
    /// With the limit of `below`.
    Roll(usize),
    Visit(Cell),
    /// A cell is used as the key of a map or a set. The line of that is not known.
    LookUp(Cell),
    /// These three are the robot's.
    Look(Toward),
    Move(Toward),
    IsOut,
}

#[derive(Debug, Clone, Copy)]
pub struct Note {
    pub call: Call,
    pub line: &'static Location<'static>,
    /// How many bytes of the call stack were in use.
    pub depth: usize,
    /// How many commands the turtles had been given.
    pub moves: usize,
}

#[derive(Debug, Default)]
pub struct Calls {
    pub first: Vec<Note>,
    pub last: VecDeque<Note>,
    /// After so many in a row with no new carve or visit, the function is taken to be endless.
    most: usize,
    idle: usize,
    done: BTreeSet<(Cell, Cell)>,
    hears_keys: bool,
}

/// It is shared with the judge, which so has the notes even of a function that never returns.
#[derive(Debug, Clone)]
pub struct Listener(Arc<Mutex<Option<Calls>>>);

thread_local! {
    static LISTENER: RefCell<Option<Listener>> = const { RefCell::new(None) };
}

impl Listener {
    pub fn new(most: usize) -> Listener {
        Listener(Arc::new(Mutex::new(Some(Calls { most, ..Calls::default() }))))
    }

    pub fn with_keys(self) -> Listener {
        self.calls().iter_mut().for_each(|calls| calls.hears_keys = true);
        self
    }

    /// To the present thread, until [`Listener::close`].
    pub fn listen(&self) {
        LISTENER.set(Some(self.clone()));
    }

    pub fn close(&self) -> Calls {
        // In a browser, the judge and the student's function share one thread.
        LISTENER.take();
        self.calls().take().unwrap_or_default()
    }

    fn calls(&self) -> MutexGuard<'_, Option<Calls>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Does nothing unless a lesson is listening.
#[track_caller]
pub fn note(call: Call) {
    let line = Location::caller();
    let is_one_too_many = LISTENER.with_borrow(|listener| {
        let mut calls = listener.as_ref()?.calls();
        let calls = calls.as_mut().filter(|calls| calls.hears_keys || !matches!(call, Call::LookUp(_)))?;
        Some(calls.add(Note { call, line, depth: guard::depth(), moves: guard::moves() }))
    });
    match is_one_too_many {
        Some(true) => panic_any(FailureKind::TooManySteps),
        Some(false) => guard::heartbeat::beat(),
        None => {}
    }
}

impl Calls {
    fn add(&mut self, note: Note) -> bool {
        if self.first.len() < FIRST_KEPT {
            self.first.push(note);
        }
        if self.last.len() == LAST_KEPT {
            self.last.pop_front();
        }
        self.last.push_back(note);
        let is_new = match note.call {
            Call::Carve(from, to) => self.done.insert((from, to)),
            Call::Visit(cell) => self.done.insert((cell, cell)),
            _ => false,
        };
        self.idle = if is_new { 0 } else { self.idle + 1 };
        self.idle > self.most
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = Call> + Clone {
        self.first.iter().map(|note| note.call)
    }

    pub fn count_of(&self, test: impl Fn(Call) -> bool) -> usize {
        self.all().filter(|&call| test(call)).count()
    }

    pub fn find(&self, test: impl Fn(Call) -> bool) -> Option<&Note> {
        self.first.iter().find(|note| test(note.call))
    }

    /// Where in `first` the call of this number is, among those that pass the test.
    pub fn place_of(&self, number: usize, test: impl Fn(Call) -> bool) -> Option<usize> {
        (0..self.first.len()).filter(|&place| test(self.first[place].call)).nth(number)
    }
}
