//! Opens more walls of a finished maze. Each makes a loop, so that there is more than one way to the goal.

use std::sync::Arc;

use super::explain::*;
use super::{Algorithm, Cell, Maze, Step};
use crate::base::words::{commas, count};

#[derive(Clone)]
pub struct ExtraPassages {
    pub walls: Arc<[(Cell, Cell)]>,
    pub opened: usize,
}

impl Algorithm for ExtraPassages {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        let &(from, to) = self.walls.get(self.opened)?;
        self.opened += 1;
        maze.connect(from, to); // #open
        Some(Step::Carve { from, to })
    }

    fn summary(&self) -> &'static str {
        "More walls are opened. Each one makes a loop, so there are more ways to the goal."
    }
}

static CODE: Listing = Listing {
    title: "Extra passages",
    pseudocode: "
choose some walls that still stand
for each of them:
  open the wall                       #open",
    file: include_str!("extra_passages.rs"),
    functions: &["step"],
};

impl Explain for ExtraPassages {
    fn code(&self) -> &'static [Listing] {
        std::slice::from_ref(&CODE)
    }

    fn story(&self, now: Moment) -> Story {
        let (here, there) = now.cell_names();
        story("#open", format!("Open one more wall, between {here} and {there}. That makes a loop."))
    }

    fn progress(&self, _: Moment) -> String {
        format!("{} of {}", commas(self.opened), count(self.walls.len(), "extra passage"))
    }

    fn memory(&self, now: Moment) -> Memory {
        let left = &self.walls[self.opened..];
        let focus = first_indices(&now.step_cells(), left.iter().map(|&(from, _)| from));
        Memory::with_focus(format!("{} to open", count(left.len(), "wall")), left.len(), focus, |index| {
            let (from, to) = left[index];
            now.row(from, format!("toward {}", now.name(to)), Tint::Waiting)
        })
    }

    fn mark(&self, _: Moment, marks: &mut Marks) {
        marks.waiting_walls = self.walls[self.opened..].to_vec();
    }
}
