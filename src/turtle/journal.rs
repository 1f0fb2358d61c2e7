//! All the turtles of a student's function write their commands in one journal, and so they share one picture.

use std::cell::RefCell;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::{Command, SourceLine, Turtle};
use crate::maze::watch::{self, StepKind};

thread_local! {
    /// The journal of the student's function that is running on this thread.
    static JOURNAL_OF_THIS_THREAD: RefCell<Option<Journal>> = const { RefCell::new(None) };
}
/// A thread that the student's function starts has no journal of its own, so its turtles write in this one.
static JOURNAL_OF_OTHER_THREADS: OnceLock<Journal> = OnceLock::new();

/// One command, with the turtle that got it and the line that gave it.
#[derive(Debug, Clone)]
pub struct Entry {
    /// The turtles are numbered from 0, in the order of their first commands.
    pub turtle: usize,
    pub command: Command,
    pub line: SourceLine,
}

/// A clone of a journal is the same journal. One thread can read it while another thread is still writing in it.
#[derive(Clone, Default)]
pub struct Journal(Arc<Mutex<JournalState>>);

#[derive(Default)]
struct JournalState {
    entries: Vec<Entry>,
    turtle_count: usize,
    is_closed: bool,
}

impl Journal {
    /// Calls `draw` with a new turtle. That turtle, and any other turtle that `draw` uses, writes in this journal.
    pub fn record(&self, draw: impl FnOnce(&mut Turtle)) {
        JOURNAL_OF_THIS_THREAD.set(Some(self.clone()));
        let mut turtle = Turtle::new();
        draw(&mut turtle);
        // The function may have replaced its turtle with one that drew somewhere else. Giving that turtle any
        // command brings its drawing into this journal.
        if !turtle.writer.writes_in(self) && !turtle.drawing.is_empty() {
            turtle.showturtle();
        }
    }

    /// Lets the turtles of threads that the function starts write here too. A process can do this for only one journal.
    pub fn open_to_all_threads(&self) {
        JOURNAL_OF_OTHER_THREADS.get_or_init(|| self.clone());
    }

    /// Removes and returns the entries that have been written since the last call.
    pub fn take_entries(&self) -> Vec<Entry> {
        std::mem::take(&mut self.lock().entries)
    }

    /// Returns the last entries. The student's function may still be running, but its later commands are not kept.
    pub fn close(&self) -> Vec<Entry> {
        // In a browser the same thread runs the next program, whose turtles must not write here.
        if journal_of_this_thread().is_some_and(|journal| journal.is_same_as(self)) {
            JOURNAL_OF_THIS_THREAD.set(None);
        }
        self.lock().is_closed = true;
        self.take_entries()
    }

    fn is_same_as(&self, other: &Journal) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The entries are still good after the student's function has panicked, so a poisoned lock is not an error.
    fn lock(&self) -> MutexGuard<'_, JournalState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn journal_of_this_thread() -> Option<Journal> {
    JOURNAL_OF_THIS_THREAD.with_borrow(|journal| journal.clone())
}

/// The part of a turtle that writes in a journal.
#[derive(Default)]
pub(super) struct JournalWriter {
    journal: Option<Journal>,
    /// A turtle gets its number when it writes its first entry.
    turtle_number: Option<usize>,
}

impl JournalWriter {
    pub fn for_this_thread() -> JournalWriter {
        JournalWriter { journal: journal_of_this_thread(), turtle_number: None }
    }

    /// A turtle may be made in one place and used in another. This returns whether it had to change its journal.
    pub fn switch_to_current_journal(&mut self) -> bool {
        let current = journal_of_this_thread().or_else(|| JOURNAL_OF_OTHER_THREADS.get().cloned());
        match current {
            Some(journal) if !self.writes_in(&journal) => {
                self.journal = Some(journal);
                self.turtle_number = None;
                true
            }
            _ => false,
        }
    }

    /// Whether the turtle has a journal, but has not written in it yet.
    pub fn is_new_in_journal(&self) -> bool {
        self.journal.is_some() && self.turtle_number.is_none()
    }

    /// This does nothing if the turtle has no journal, or if its journal is closed.
    pub fn write(&mut self, command: Command, line: SourceLine) {
        let Some(journal) = &self.journal else { return };
        let mut contents = journal.lock();
        if contents.is_closed {
            return;
        }
        let turtle = match self.turtle_number {
            Some(number) => number,
            None => {
                contents.turtle_count += 1;
                contents.turtle_count - 1
            }
        };
        self.turtle_number = Some(turtle);
        contents.entries.push(Entry { turtle, command, line });
        watch::count_step(StepKind::Drawing, line.file, line.number);
    }

    fn writes_in(&self, journal: &Journal) -> bool {
        self.journal.as_ref().is_some_and(|own| own.is_same_as(journal))
    }
}

/// The clone of a turtle is another turtle, so it must get its own number.
impl Clone for JournalWriter {
    fn clone(&self) -> JournalWriter {
        JournalWriter { journal: self.journal.clone(), turtle_number: None }
    }
}

/// Somebody who prints a turtle does not want to see every command of every turtle.
impl fmt::Debug for JournalWriter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.turtle_number.fmt(f)
    }
}
