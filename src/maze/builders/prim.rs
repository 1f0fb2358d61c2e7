//! Prim's algorithm: the maze grows outward from one cell, like frost on a window.
//!
//! ```text
//!     ┄ ┄        The frontier (┄ ┆) is the walls on the edge of what is carved.
//!   ┆ A─B ┆      Any of them may be next. It is opened if the far cell is still new,
//!     ┄ ┄        and kept if the maze has reached that cell another way since.
//! ```

use super::{BuilderInfo, Grids};
use crate::base::words::count;
use crate::maze::explain::*;
use crate::maze::{Algorithm, Cell, CellSet, Dice, Grid, Maze, Step};

#[derive(Debug, Clone)]
struct Prim {
    /// Each wall as its carved cell and its far cell.
    frontier: Vec<(Cell, Cell)>,
    visited: CellSet,
    dice: Dice,
}

impl Algorithm for Prim {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        let (from, to) = self.dice.take(&mut self.frontier)?; // #pick
        if self.visited.contains(to) {
            return Some(Step::Keep { from, to }); // #keep
        }
        maze.connect(from, to); // #open
        self.enter(&maze.grid, to); // #open
        Some(Step::Carve { from, to })
    }

    fn summary(&self) -> &'static str {
        "The maze grows outward from one cell, through random walls on its edge."
    }
}

impl Prim {
    fn new(grid: &Grid, dice: Dice) -> Prim {
        let mut machine = Prim { frontier: Vec::new(), visited: CellSet::new(grid.cell_count()), dice };
        machine.enter(grid, Cell::FIRST);
        machine
    }

    fn enter(&mut self, grid: &Grid, cell: Cell) {
        self.visited.insert(cell); // #start #open
        for &next in &self.visited.neighbors_outside(grid, cell) {
            self.frontier.push((cell, next)); // #start #open
        }
    }
}

pub const ABOUT: BuilderInfo = BuilderInfo {
    word: "prim",
    label: "Prim",
    blurb: "A direct way, many short dead ends.",
    grids: Grids::All,
    start: |maze, dice| Box::new(Prim::new(&maze.grid, dice)),
};

static CODE: Listing = Listing {
    title: ABOUT.label,
    pseudocode: "
mark the first cell as visited        #start
put its walls in the frontier         #start
while the frontier is not empty:
  take a wall out, at random          #pick
  if its far cell is visited:
    keep the wall                     #keep
  else:
    open the wall                     #open
    mark the far cell as visited      #open
    put its walls to unvisited        #open
        cells in the frontier         #open",
    file: include_str!("prim.rs"),
    functions: &["step", "enter"],
};

impl Explain for Prim {
    fn code(&self) -> &'static [Listing] {
        std::slice::from_ref(&CODE)
    }

    fn story(&self, now: Moment) -> Story {
        let (here, there) = now.cell_names();
        let pick = format!("Pick the wall from {here} to {there}.");
        match now.last {
            Some(Step::Carve { .. }) => story("#pick #open", format!("{pick} The far cell is new: open it.")),
            Some(_) => story("#pick #keep", format!("{pick} The far cell is visited: keep it.")),
            None => story("#start", format!("Every wall stands. The walls around {here} are the frontier.")),
        }
    }

    fn progress(&self, now: Moment) -> String {
        now.cells_so_far()
    }

    fn memory(&self, now: Moment) -> Memory {
        let walls = self.frontier.len();
        let focus = first_indices(&now.step_cells(), self.frontier.iter().rev().map(|&(from, _)| from));
        Memory::with_focus(format!("Frontier · {}", count(walls, "wall")), walls, focus, |index| {
            let (from, to) = self.frontier[walls - 1 - index];
            now.row(from, format!("toward {}", now.name(to)), Tint::Waiting)
        })
    }

    fn mark(&self, _: Moment, marks: &mut Marks) {
        marks.tint(self.visited.iter(), Tint::Finished);
        marks.waiting_walls = self.frontier.clone();
    }

    fn questions(&self, now: Moment, next: Step) -> Vec<Question> {
        let (from, to) = next.cells();
        let here = now.name(from);
        let there = now.name(to);
        let is_kept = self.visited.contains(to);
        let text = format!("The marked wall, between {here} and {there}, is next. Opened or kept?");
        let why = if is_kept {
            format!("{there} is in the maze already, so a passage would make a loop.")
        } else {
            format!("{there} is not in the maze yet, so the wall is opened.")
        };
        vec![Question::choice(text, &["Opened", "Kept"], usize::from(is_kept), why).about_wall(from, to)]
    }
}
