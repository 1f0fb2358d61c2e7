//! The backtracker: depth-first search, with a stack of its own.
//!
//! ```text
//!   C───D      The stack is the way from the first cell to the turtle: A, B, C, D.
//!   │          Carving pushes a cell. At a dead end, popping one steps back
//!   B───A      to where there may be something left to try.
//! ```

#[cfg(test)]
mod recursive;
mod replay;

pub use replay::CarveReplay;

use super::{BuilderInfo, Grids};
use crate::base::words::commas;
use crate::maze::explain::*;
use crate::maze::{Algorithm, Cell, CellSet, Cells, Dice, Grid, Maze, Step};

#[derive(Debug, Clone)]
struct Backtracker {
    stack: Vec<Frame>,
    visited: CellSet,
    dice: Dice,
}

/// What one call of the recursive function would remember.
#[derive(Debug, Clone)]
struct Frame {
    cell: Cell,
    /// The neighbor to try next is at the end.
    to_try: Cells,
}

impl Algorithm for Backtracker {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        let top = self.stack.last_mut()?;
        let from = top.cell;
        while let Some(to) = top.to_try.pop() {
            if !self.visited.contains(to) {
                maze.connect(from, to); // #carve
                self.enter(&maze.grid, to); // #push
                return Some(Step::Carve { from, to });
            }
        }
        self.stack.pop(); // #pop
        let to = self.stack.last()?.cell;
        Some(Step::Backtrack { from, to })
    }

    fn summary(&self) -> &'static str {
        "The turtle carves into new cells, and goes back whenever it is stuck."
    }
}

impl Backtracker {
    fn new(grid: &Grid, dice: Dice) -> Backtracker {
        let mut machine = Backtracker { stack: Vec::new(), visited: CellSet::new(grid.cell_count()), dice };
        machine.enter(grid, Cell::FIRST);
        machine
    }

    fn enter(&mut self, grid: &Grid, cell: Cell) {
        self.visited.insert(cell); // #enter
        let mut to_try = self.visited.neighbors_outside(grid, cell);
        self.dice.mix(&mut to_try); // #enter
        to_try.reverse();
        self.stack.push(Frame { cell, to_try }); // #enter
    }
}

pub const ABOUT: BuilderInfo = BuilderInfo {
    word: "backtracker",
    label: "Backtracker",
    blurb: "Long winding corridors, few dead ends.",
    grids: Grids::All,
    start: |maze, dice| Box::new(Backtracker::new(&maze.grid, dice)),
};

const RECURSIVE: Listing = Listing {
    title: ABOUT.label,
    pseudocode: "
carve_from(cell):
  mark cell as visited                #enter
  list its unvisited neighbors        #enter
  shuffle the list                    #enter
  for each next in the list:
    if next is still unvisited:
      open the wall to next           #carve
      carve_from(next)                #push
  return to the cell before           #pop",
    file: include_str!("backtracker/recursive.rs"),
    functions: &["carve"],
};

const WITH_A_STACK: Listing = Listing {
    title: "With a stack",
    pseudocode: "
mark the first cell as visited        #first
push it on the stack                  #first
while the stack is not empty:
  cell = the top of the stack
  if cell has an unvisited neighbor:
    next = one of them, at random     #carve
    open the wall to next             #carve
    mark next as visited              #push
    push next on the stack            #push
  else:
    pop cell off the stack            #pop",
    file: include_str!("backtracker.rs"),
    functions: &["step", "enter"],
};

static CODE: [Listing; 2] = [RECURSIVE, WITH_A_STACK];

impl Explain for Backtracker {
    fn code(&self) -> &'static [Listing] {
        &CODE
    }

    fn story(&self, now: Moment) -> Story {
        let (here, there) = now.cell_names();
        match now.last {
            Some(Step::Carve { .. }) => story(
                "#carve #push #enter",
                format!("Carve from {here} to {there}, and push it on the stack."),
            ),
            Some(Step::Backtrack { from, .. }) if now.maze.exits(from).len() == 1 => {
                story("#pop", format!("Dead end at {here}: back to {there}."))
            }
            Some(_) => story("#pop", format!("Nothing left to try at {here}: back to {there}.")),
            None => story("#first #enter", format!("Every wall stands. The turtle starts at {here}.")),
        }
    }

    fn progress(&self, now: Moment) -> String {
        now.cells_so_far()
    }

    fn memory(&self, now: Moment) -> Memory {
        Memory::stack(format!("Stack · depth {}", commas(self.stack.len())), &self.stack, |frame| {
            // A neighbor that has been visited since it was listed will be passed over.
            let left = frame.to_try.iter().rev().filter(|&&cell| !self.visited.contains(cell));
            let names: Vec<String> = left.map(|&cell| now.name(cell)).collect();
            let detail = if names.is_empty() {
                "nothing to try".into()
            } else {
                format!("to try {}", names.join(" "))
            };
            now.row(frame.cell, detail, Tint::Snake)
        })
    }

    fn mark(&self, _: Moment, marks: &mut Marks) {
        marks.snake = self.stack.iter().map(|frame| frame.cell).collect();
        marks.tint(self.visited.iter(), Tint::Finished);
        marks.tint(marks.snake.clone(), Tint::Snake);
    }

    fn questions(&self, now: Moment, _: Step) -> Vec<Question> {
        let unvisited = |cell| self.visited.neighbors_outside(&now.maze.grid, cell);
        let Some(top) = self.stack.last() else { return Vec::new() };
        let here = now.name(top.cell);
        let ways_on = unvisited(top.cell);
        let mut questions = Vec::new();
        if self.stack.len() > 1 {
            let (right, why) = match ways_on.first() {
                Some(&next) => {
                    (0, format!("Its neighbor {} is still unvisited, so it carves.", now.name(next)))
                }
                None => (1, format!("Every neighbor of {here} has been visited, so it backtracks.")),
            };
            let text = format!("The turtle is at {here}. Carve or backtrack?");
            questions.push(Question::choice(text, &["Carve", "Backtrack"], right, why));
        }
        if ways_on.len() > 1 {
            let text = format!("Which cells could be next after {here}?");
            let why = format!("{} are its unvisited neighbors. The dice decide.", now.names(&ways_on));
            questions.push(Question::new(text, Answer::AllOf(ways_on.to_vec()), why));
        }
        let is_dead_end = ways_on.is_empty() && matches!(now.last, Some(Step::Carve { .. }));
        let mut forks = self.stack.iter().map(|frame| frame.cell).filter(|&cell| !unvisited(cell).is_empty());
        if is_dead_end && let Some(fork) = forks.next_back() {
            let text = format!("Dead end at {here}. To which cell will it back up before it carves again?");
            let why =
                format!("{} is the newest cell on the stack with an unvisited neighbor.", now.name(fork));
            questions.push(Question::new(text, Answer::OneCell(fork), why));
        }
        questions
    }
}
