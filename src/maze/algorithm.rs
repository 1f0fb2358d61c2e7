//! What every builder and every solver is.

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::explain::Explain;
use super::{Maze, Step};

/// A machine that takes one visible step at a time. A copy of it goes on by itself.
pub trait Algorithm: Explain + CloneBox {
    /// One turn of the algorithm's loop. `None` ends the loop.
    fn step(&mut self, maze: &mut Maze) -> Option<Step>;

    /// The algorithm that takes over when this one has ended, if any does.
    fn successor(&self, _maze: &Maze) -> Option<Box<dyn Algorithm>> {
        None
    }
}

/// Lets a `Box<dyn Algorithm>` be cloned, and go wherever plain data can.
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
