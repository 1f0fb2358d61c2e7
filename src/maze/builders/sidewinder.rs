//! Sidewinder: each row is cut into runs, and each run opens upward once.
//!
//! ```text
//!   ·───·───·───·      A coin says whether a run goes on to the right. When it ends, the
//!       │       │      dice choose one of its cells to open upward: here B of the run
//!   A───B───C   D      A, B, C. The top row has nothing above it, so it is one long run.
//! ```

use super::{BuilderInfo, Grids};
use crate::base::words::{count, list};
use crate::maze::explain::*;
use crate::maze::shapes::Square;
use crate::maze::{Algorithm, Cell, Dice, Maze, Side, Step};

#[derive(Clone)]
struct Sidewinder {
    square: Square,
    /// The cells of the run, from left to right. It is never empty.
    run: Vec<Cell>,
    dice: Dice,
}

impl Algorithm for Sidewinder {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        let end = *self.run.last()?;
        let is_top = self.above(end).is_none();
        if let Some(to) = self.right_of(end)
            && (is_top || self.dice.coin())
        {
            maze.connect(end, to); // #on
            self.run.push(to); // #on
            return Some(Step::Carve { from: end, to });
        }
        let from = self.dice.pick(&self.run)?; // #up
        let to = self.above(from)?;
        maze.connect(from, to); // #up
        self.run.clear(); // #new
        self.run.push(end.following()); // #new
        Some(Step::Carve { from, to })
    }

    fn summary(&self) -> &'static str {
        "Each row is cut into runs of cells, and each run opens upward once."
    }
}

impl Sidewinder {
    fn new(square: Square, dice: Dice) -> Sidewinder {
        let run = vec![Cell::FIRST]; // #start
        Sidewinder { square, run, dice }
    }

    fn above(&self, cell: Cell) -> Option<Cell> {
        self.square.neighbor(cell, Side::Top)
    }

    fn right_of(&self, cell: Cell) -> Option<Cell> {
        self.square.neighbor(cell, Side::Right)
    }
}

pub const ABOUT: BuilderInfo = BuilderInfo {
    word: "sidewinder",
    label: "Sidewinder",
    blurb: "Easy from below: no dead end points up.",
    grids: Grids::WholeSquares,
    start: |maze, dice| Box::new(Sidewinder::new(maze.square(), dice)),
};

static CODE: Listing = Listing {
    title: ABOUT.label,
    pseudocode: "
run = the first cell                  #start
until the run reaches the last cell:
  if it is in the top row, or has
      room and a coin says heads:
    open the wall to its right        #on
    add that cell to the run          #on
  else:
    pick one of its cells, at random  #up
    open that cell's top wall         #up
    run = the cell after the run      #new",
    file: include_str!("sidewinder.rs"),
    functions: &["step"],
};

impl Explain for Sidewinder {
    fn code(&self) -> &'static [Listing] {
        std::slice::from_ref(&CODE)
    }

    fn story(&self, now: Moment) -> Story {
        let (here, there) = now.cell_names();
        let first = self.run[0];
        let rises = format!("the run ends. Of its cells, {here} opens upward, to {there}.");
        match now.last.map(Step::cells) {
            None => story("#start", format!("Every wall stands. The first run begins at {here}.")),
            Some((from, _)) if self.above(from).is_none() => {
                story("#on", format!("The top row is one run: on from {here} to {there}."))
            }
            Some(_) if self.run.len() > 1 => {
                story("#on", format!("Heads: the run goes on, from {here} to {there}."))
            }
            Some(_) if self.square.row_col(first).1 == 0 => {
                story("#up #new", format!("The row is full: {rises}"))
            }
            Some(_) => story("#up #new", format!("Tails: {rises}")),
        }
    }

    fn memory(&self, now: Moment) -> Memory {
        let row = |index| now.row(self.run[index], "", Tint::Snake);
        let focus = first_indices(&now.step_cells(), self.run.iter().copied());
        Memory::with_focus(format!("Run · {}", count(self.run.len(), "cell")), self.run.len(), focus, row)
            .with_ends("first", "last")
    }

    fn mark(&self, now: Moment, marks: &mut Marks) {
        marks.tint(now.maze.grid.cells().take(self.run[0].index()), Tint::Finished);
        marks.snake = self.run.clone();
    }

    fn questions(&self, now: Moment, next: Step) -> Vec<Question> {
        let end = self.run[self.run.len() - 1];
        let (right, why) = match (self.above(end), self.right_of(end)) {
            (None, _) => (0, "The top row cannot open upward, so it is one long run."),
            (_, None) => (1, "The run is at the end of its row, so it has to end."),
            _ => (2, "There is room to the right and a row above, so the coin decides."),
        };
        let text = format!("The run has come to {}. What does it do?", now.name(end));
        let options = &["It goes on", "It ends", "A coin decides"];
        let mut questions = vec![Question::choice(text, options, right, why).about_room(end, end)];
        let (from, to) = next.cells();
        if self.above(from) == Some(to) && (2..=5).contains(&self.run.len()) {
            let above: Vec<Cell> = self.run.iter().filter_map(|&cell| self.above(cell)).collect();
            let names: Vec<String> = above.iter().map(|&cell| now.name(cell)).collect();
            let why = format!("Any cell of the run may open upward: to {}.", list(&names, "or"));
            questions.push(Question::new(
                "The run ends here. Which cells could it open into?",
                Answer::AllOf(above),
                why,
            ));
        }
        questions
    }
}
