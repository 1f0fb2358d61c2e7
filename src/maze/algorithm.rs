//! The trait that every builder and every solver implements.

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::explain::Explain;
use super::{Maze, Step};

/// A state machine that takes one visible step at a time. A clone continues independently of the original.
pub trait Algorithm: Explain + CloneBox {
    /// Runs one iteration of the algorithm's loop. Returns `None` when the algorithm has finished.
    fn step(&mut self, maze: &mut Maze) -> Option<Step>;

    /// One sentence of at most 90 characters that says what the algorithm does. It is the caption while the steps
    /// go by too fast to read.
    fn summary(&self) -> &'static str;

    /// The algorithm that takes over when this one has ended, if any does.
    fn successor(&self, _maze: &Maze) -> Option<Box<dyn Algorithm>> {
        None
    }
}

/// Lets a `Box<dyn Algorithm>` be cloned, and be sent to another thread. Every algorithm that is `Clone` has this trait.
pub trait CloneBox: Send + Sync + UnwindSafe + RefUnwindSafe {
    fn clone_box(&self) -> Box<dyn Algorithm>;
}

impl<A: Algorithm + Clone + 'static> CloneBox for A
where
    A: Send + Sync + UnwindSafe + RefUnwindSafe,
{
    fn clone_box(&self) -> Box<dyn Algorithm> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Algorithm> {
    fn clone(&self) -> Self {
        (**self).clone_box()
    }
}
