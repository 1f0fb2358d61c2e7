//! Aldous and Broder's algorithm: one random walk, which carves whenever it comes to a new cell.
//!
//! ```text
//!   E───A───B      The walk goes A, B, C, D, A, E. The step from D to A carves nothing, since
//!           │      A is not new. Of all the mazes that a grid can have, each is equally likely,
//!       D───C      but the last few cells take very long to find.
//! ```

use super::{BuilderInfo, Grids};
use crate::base::words::count;
use crate::maze::explain::*;
use crate::maze::{Algorithm, Cell, CellSet, Dice, Grid, Maze, Step};

#[derive(Clone)]
struct AldousBroder {
    here: Cell,
    visited: CellSet,
    unvisited: usize,
    dice: Dice,
}

impl Algorithm for AldousBroder {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        if self.unvisited == 0 {
            return None; // the loop ends
        }
        let from = self.here;
        let around = maze.grid.neighbors(from);
        let to = self.dice.pick(&around)?; // #pick
        self.here = to; // #move
        if self.visited.contains(to) {
            return Some(Step::Walk { from, to });
        }
        maze.connect(from, to); // #open
        self.visited.insert(to); // #open
        self.unvisited -= 1;
        Some(Step::Carve { from, to })
    }

    fn summary(&self) -> &'static str {
        "The turtle walks at random, and carves whenever it comes to a new cell."
    }
}

impl AldousBroder {
    fn new(grid: &Grid, dice: Dice) -> AldousBroder {
        let mut visited = CellSet::new(grid.cell_count());
        let here = Cell::FIRST; // #start
        visited.insert(here); // #start
        let unvisited = grid.cell_count() - 1;
        AldousBroder { here, visited, unvisited, dice }
    }
}

pub const ABOUT: BuilderInfo = BuilderInfo {
    word: "aldous-broder",
    label: "Aldous-Broder",
    blurb: "As fair as Wilson, and far slower.",
    grids: Grids::ByWalk(|grid| {
        grid.random_walk_steps_across()
            + 0.5 * grid.cell_count() as f64 * (grid.cell_count() as f64).ln().powi(2)
    }),
    start: |maze, dice| Box::new(AldousBroder::new(&maze.grid, dice)),
};

static CODE: Listing = Listing {
    title: ABOUT.label,
    pseudocode: "
cell = the first cell                 #start
mark it as visited                    #start
while some cell is unvisited:
  next = any neighbor, at random      #pick
  if next is unvisited:
    open the wall to next             #open
    mark next as visited              #open
  cell = next                         #move",
    file: include_str!("aldous_broder.rs"),
    functions: &["step"],
};

impl Explain for AldousBroder {
    fn code(&self) -> &'static [Listing] {
        std::slice::from_ref(&CODE)
    }

    fn story(&self, now: Moment) -> Story {
        let (here, there) = now.cell_names();
        match now.last {
            Some(Step::Carve { .. }) => {
                story("#pick #open #move", format!("Step from {here} to {there}. It is new: open the wall."))
            }
            Some(_) => {
                story("#pick #move", format!("Step from {here} to {there}. It is visited: change nothing."))
            }
            None => story("#start", format!("Every wall stands. The turtle starts at {here}.")),
        }
    }

    fn progress(&self, now: Moment) -> String {
        now.cells_so_far()
    }

    fn memory(&self, now: Moment) -> Memory {
        let left: Vec<Cell> = now.maze.grid.cells().filter(|&cell| !self.visited.contains(cell)).collect();
        Memory::new(format!("Unvisited · {}", count(self.unvisited, "cell")), left.len(), |index| {
            now.row(left[index], "", Tint::Plain)
        })
    }

    fn mark(&self, _: Moment, marks: &mut Marks) {
        marks.tint(self.visited.iter(), Tint::Finished);
        marks.turtle = Some(self.here);
    }

    fn questions(&self, now: Moment, next: Step) -> Vec<Question> {
        let (from, to) = next.cells();
        let there = now.name(to);
        let is_old = self.visited.contains(to);
        let text = format!("The dice send the turtle across the marked wall, to {there}. Does it carve?");
        let why = if is_old {
            format!("{there} has been visited, so it is in the maze already.")
        } else {
            format!("{there} is new, so the wall is opened.")
        };
        let question = Question::choice(text, &["It carves", "It only steps"], usize::from(is_old), why);
        if !now.maze.are_connected(from, to) { vec![question.about_wall(from, to)] } else { Vec::new() }
    }
}
