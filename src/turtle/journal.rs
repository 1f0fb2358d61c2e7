//! All the turtles of a student's function write their commands in one journal, and so share one picture.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::{Arrival, Command, Pen, SourceLine, Turtle};

/// One command, as it was given.
#[derive(Debug, Clone)]
pub struct Entry {
    /// Turtles count from 0, in the order of their first commands.
    pub turtle: usize,
    pub command: Command,
    pub line: SourceLine,
}

/// A clone is the same journal. It can be read while the function that writes it is still running.
#[derive(Clone, Default)]
pub struct Journal(Arc<Mutex<Pages>>);

#[derive(Default)]
struct Pages {
    entries: Vec<Entry>,
    turtles: usize,
    is_closed: bool,
}

thread_local! {
    static OF_THIS_THREAD: RefCell<Option<Journal>> = const { RefCell::new(None) };
}
static OF_OTHER_THREADS: OnceLock<Journal> = OnceLock::new();

impl Journal {
    /// Hands a fresh turtle to `draw`. Any other turtle that it uses writes here too.
    pub fn follow(&self, draw: impl FnOnce(&mut Turtle)) {
        OF_THIS_THREAD.set(Some(self.clone()));
        let mut turtle = Turtle::new();
        draw(&mut turtle);
        // The function may have put a turtle in its place that drew elsewhere.
        if !turtle.place.is_in(self) && !turtle.drawing.is_empty() {
            turtle.showturtle();
        }
    }

    /// Takes in the turtles of threads that the function starts. A process can do so for one journal only.
    pub fn open_to_all_threads(&self) {
        OF_OTHER_THREADS.get_or_init(|| self.clone());
    }

    /// What has been written since this was last asked.
    pub fn take_entries(&self) -> Vec<Entry> {
        std::mem::take(&mut self.pages().entries)
    }

    pub fn entries_to_take(&self) -> usize {
        self.pages().entries.len()
    }

    /// A function that is given up on may run on, but nothing more is kept of it.
    pub fn close(&self) -> Vec<Entry> {
        // In a browser the thread goes on, and its later turtles must not write here.
        OF_THIS_THREAD.with_borrow_mut(|open| open.take_if(|open| open.is(self)));
        self.pages().is_closed = true;
        self.take_entries()
    }

    fn is(&self, other: &Journal) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    fn pages(&self) -> MutexGuard<'_, Pages> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The journal that a turtle belongs to, and its number there once it has been given a command.
#[derive(Default)]
pub(super) struct Place {
    journal: Option<Journal>,
    number: Option<usize>,
}

impl Place {
    pub(super) fn here() -> Place {
        Place { journal: OF_THIS_THREAD.with_borrow(Clone::clone), number: None }
    }

    fn is_in(&self, journal: &Journal) -> bool {
        self.journal.as_ref().is_some_and(|own| own.is(journal))
    }

    /// Follows the turtle into whichever function uses it now. Says whether that is another than before.
    fn move_in(&mut self) -> bool {
        let other = OF_THIS_THREAD.with_borrow(|open| {
            let open = open.as_ref().or_else(|| OF_OTHER_THREADS.get());
            open.filter(|open| !self.is_in(open)).cloned()
        });
        other.map(|journal| *self = Place { journal: Some(journal), number: None }).is_some()
    }
}

/// A clone is another turtle.
impl Clone for Place {
    fn clone(&self) -> Place {
        Place { journal: self.journal.clone(), number: None }
    }
}

/// Whoever prints a turtle does not want every command of every turtle.
impl std::fmt::Debug for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.number.fmt(f)
    }
}

impl Turtle {
    /// Notes a command that is about to be obeyed, if any function is being followed.
    pub(super) fn note(&mut self, command: &Command, line: SourceLine) {
        let is_from_elsewhere = self.place.move_in();
        let Some(journal) = &self.place.journal else { return };
        let arrival = self.place.number.is_none().then(|| self.arrival(is_from_elsewhere)).flatten();
        let mut pages = journal.pages();
        if pages.is_closed {
            return;
        }
        let turtle = *self.place.number.get_or_insert(pages.turtles);
        pages.turtles = pages.turtles.max(turtle + 1);
        if let Some(arrival) = arrival {
            pages.entries.push(Entry { turtle, command: Command::Arrive(arrival), line });
        }
        pages.entries.push(Entry { turtle, command: command.clone(), line });
    }

    /// How this turtle differs from a new one. The marks that a clone was born with are in the picture already.
    fn arrival(&self, is_from_elsewhere: bool) -> Option<Arc<Arrival>> {
        let arrival = Arrival {
            pen: self.pen.clone(),
            outline: self.filling.as_ref().map(|filling| filling.outline.clone()),
            drawing: if is_from_elsewhere { self.drawing.clone() } else { Default::default() },
        };
        (arrival != Arrival { pen: Pen::default(), outline: None, drawing: Default::default() })
            .then(|| Arc::new(arrival))
    }
}
