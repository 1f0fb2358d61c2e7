//! The binary tree: each cell opens upward or to the right. It needs no memory at all.
//!
//! ```text
//!   A───B───C      A coin decides. But the top row can open only to the right, and the last
//!   │       │      column only upward. So both are one long corridor, and from any cell
//!   D   E───F      the way to the top right corner never goes down or to the left.
//! ```

use super::{BuilderInfo, Grids};
use crate::maze::explain::*;
use crate::maze::shapes::Square;
use crate::maze::{Algorithm, Cell, Dice, Maze, Side, Step};

#[derive(Clone)]
struct BinaryTree {
    square: Square,
    /// The cell whose turn is next.
    next: Cell,
    dice: Dice,
}

impl Algorithm for BinaryTree {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        let from = self.next;
        let to = match self.up_and_right(from) {
            (None, None) => return None,  // the last cell
            (None, Some(right)) => right, // #right
            (Some(up), None) => up,       // #up
            (Some(up), Some(right)) => {
                let heads = self.dice.coin(); // #coin
                if heads { up } else { right } // #heads #tails
            }
        };
        maze.connect(from, to);
        self.next = from.following();
        Some(Step::Carve { from, to })
    }

    fn summary(&self) -> &'static str {
        "Each cell in turn opens its top wall or its right wall, as a coin decides."
    }
}

impl BinaryTree {
    fn new(square: Square, dice: Dice) -> BinaryTree {
        let next = Cell::FIRST; // #start
        BinaryTree { square, next, dice }
    }

    fn up_and_right(&self, cell: Cell) -> (Option<Cell>, Option<Cell>) {
        (self.square.neighbor(cell, Side::Top), self.square.neighbor(cell, Side::Right))
    }
}

pub const ABOUT: BuilderInfo = BuilderInfo {
    word: "binary-tree",
    label: "Binary tree",
    blurb: "All ways lead up and to the right.",
    grids: Grids::WholeSquares,
    start: |maze, dice| Box::new(BinaryTree::new(maze.square(), dice)),
};

static CODE: Listing = Listing {
    title: ABOUT.label,
    pseudocode: "
for each cell but the last:           #start
  if it is in the top row:
    open its right wall               #right
  else if it is in the last column:
    open its top wall                 #up
  else:
    toss a coin                       #coin
    heads: open its top wall          #heads
    tails: open its right wall        #tails",
    file: include_str!("binary_tree.rs"),
    functions: &["step"],
};

impl Explain for BinaryTree {
    fn code(&self) -> &'static [Listing] {
        std::slice::from_ref(&CODE)
    }

    fn story(&self, now: Moment) -> Story {
        let (here, there) = now.cell_names();
        let Some((from, to)) = now.last.map(Step::cells) else {
            return story("#start", format!("Every wall stands. {here} has the first turn."));
        };
        match self.up_and_right(from) {
            (None, _) => story("#right", format!("{here} is in the top row: open to the right, to {there}.")),
            (_, None) => story("#up", format!("{here} is in the last column: open upward, to {there}.")),
            (up, _) if up == Some(to) => {
                story("#coin #heads", format!("Heads at {here}: open upward, to {there}."))
            }
            _ => story("#coin #tails", format!("Tails at {here}: open to the right, to {there}.")),
        }
    }

    fn memory(&self, now: Moment) -> Memory {
        let has_a_turn = self.next.index() + 1 < now.maze.cell_count();
        Memory::new("Nothing but whose turn it is".into(), usize::from(has_a_turn), |_| {
            now.row(self.next, "is next", Tint::Waiting)
        })
    }

    fn mark(&self, now: Moment, marks: &mut Marks) {
        marks.tint(now.maze.grid.cells().take(self.next.index()), Tint::Finished);
        marks.waiting_cells.extend((self.next.index() + 1 < now.maze.cell_count()).then_some(self.next));
        marks.tint(marks.waiting_cells.clone(), Tint::Waiting);
    }

    fn questions(&self, now: Moment, _: Step) -> Vec<Question> {
        let here = now.name(self.next);
        let (right, why) = match self.up_and_right(self.next) {
            (_, None) => (0, "is in the last column, so it can open only upward"),
            (None, _) => (1, "is in the top row, so it can open only to the right"),
            _ => (2, "has a neighbor above and one to its right, so the coin decides"),
        };
        let text = format!("{here} is next. Which way does it open?");
        let options = &["Upward", "To the right", "A coin decides"];
        let question = Question::choice(text, options, right, format!("{here} {why}."));
        vec![question.about_room(self.next, self.next)]
    }
}
