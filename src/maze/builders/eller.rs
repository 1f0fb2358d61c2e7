//! Eller's algorithm: a row at a time, remembering only which cells of that row are connected.
//!
//! ```text
//!   1   4   2      First, neighbors in two sets may be joined. Then each cell may open upward,
//!   │       │      and the last one left of a set must. Above a cell that does not, a new
//!   1───1   2      set begins. In the top row, all that is still apart is joined.
//! ```

use super::{BuilderInfo, Grids};
use crate::base::words::{commas, count};
use crate::maze::explain::*;
use crate::maze::shapes::Square;
use crate::maze::{Algorithm, Cell, Dice, DisjointSets, Maze, Side, Step};
use Rule::{Coin, MustKeep, MustOpen};

#[derive(Clone)]
struct Eller {
    square: Square,
    /// The cell whose wall is next, and which wall: its right one or its top one.
    cell: Cell,
    side: Side,
    /// The set of each column. There are never more sets than columns, so their numbers are used again.
    row: Vec<usize>,
    /// The sets that have been joined in this row.
    joined: DisjointSets,
    /// While the row opens upward: how many columns each set has, and the numbers that none has.
    sizes: Vec<usize>,
    unused: Vec<usize>,
    last_rule: Rule,
    dice: Dice,
}

#[derive(Clone, Copy, PartialEq)]
enum Rule {
    MustOpen,
    MustKeep,
    Coin,
}

impl Algorithm for Eller {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        let from = self.cell;
        let to = self.square.neighbor(from, self.side)?;
        self.last_rule = self.rule();
        let opens = match self.last_rule {
            MustKeep => false,        // #same
            MustOpen => true,         // #top #last
            Coin => self.dice.coin(), // #join #stay #rise #leave
        };
        self.update_sets(opens); // #top #join #leave
        self.move_on();
        if !opens {
            return Some(Step::Keep { from, to });
        }
        maze.connect(from, to); // #top #join #last #rise
        Some(Step::Carve { from, to })
    }

    fn summary(&self) -> &'static str {
        "The maze grows row by row. Every set of connected cells opens upward at least once."
    }
}

impl Eller {
    fn new(square: Square, dice: Dice) -> Eller {
        let cols = square.cols as usize;
        let row = (0..cols).collect(); // #start
        let joined = DisjointSets::new(cols); // #start
        let cell = Cell::FIRST;
        let side = Side::Right;
        let sizes = Vec::new();
        let unused = Vec::new();
        let mut machine = Eller { square, cell, side, row, joined, sizes, unused, last_rule: Coin, dice };
        machine.turn_at_the_edge();
        machine
    }

    fn rule(&self) -> Rule {
        match self.side {
            Side::Right if self.in_one_set() => MustKeep, // #same
            Side::Right if self.in_top_row() => MustOpen, // #top
            Side::Top if self.last_of_set() => MustOpen,  // #last
            _ => Coin,                                    // #join #stay #rise #leave
        }
    }

    fn in_one_set(&self) -> bool {
        self.set(self.col()) == self.set(self.col() + 1)
    }

    fn in_top_row(&self) -> bool {
        self.square.neighbor(self.cell, Side::Top).is_none()
    }

    fn last_of_set(&self) -> bool {
        self.sizes[self.set(self.col())] == 1
    }

    fn update_sets(&mut self, opens: bool) {
        let col = self.col();
        if self.side == Side::Right && opens {
            self.joined.join(self.row[col], self.row[col + 1]);
        } else if self.side == Side::Top && !opens {
            self.sizes[self.row[col]] -= 1;
            self.row[col] = self.unused.pop().expect("a set of several columns leaves a number unused");
        }
    }

    fn move_on(&mut self) {
        self.cell = self.cell.following();
        if self.col() == 0 {
            self.side = Side::Right;
        }
        self.turn_at_the_edge();
    }

    /// The last column has no wall to its right. So there the row starts over, to open upward.
    fn turn_at_the_edge(&mut self) {
        let cols = self.row.len();
        if self.side == Side::Right && self.col() == cols - 1 {
            self.cell = self.square.cell(self.square.row_col(self.cell).0, 0);
            self.side = Side::Top;
            self.row = (0..cols).map(|col| self.set(col)).collect();
            self.joined = DisjointSets::new(cols);
            self.sizes = vec![0; cols];
            for &set in &self.row {
                self.sizes[set] += 1;
            }
            self.unused = (0..cols).rev().filter(|&set| self.sizes[set] == 0).collect();
        }
    }

    fn col(&self) -> usize {
        self.square.row_col(self.cell).1 as usize
    }

    fn set(&self, col: usize) -> usize {
        self.joined.root(self.row[col])
    }
}

pub const ABOUT: BuilderInfo = BuilderInfo {
    word: "eller",
    label: "Eller",
    blurb: "A row at a time. It could go on for ever.",
    grids: Grids::WholeSquares,
    start: |maze, dice| Box::new(Eller::new(maze.square(), dice)),
};

static CODE: Listing = Listing {
    title: ABOUT.label,
    pseudocode: "
give each cell of row 0 its own set   #start
for each row, from the bottom:
  for each two cells side by side:
    if in one set: keep the wall      #same
    else if in the top row, or heads: #top #join
      open the wall, join the sets    #top #join
    else: keep the wall               #stay
  for each cell, if a row is above:
    if the last of its set: open up   #last
    else if heads: open up            #rise
    else: keep the wall, leave the    #leave
        set, and begin one above      #leave",
    file: include_str!("eller.rs"),
    functions: &["step", "rule"],
};

impl Eller {
    /// The one cell of each column that is remembered, with its set, which people count from 1.
    fn remembered(&self) -> Vec<(Cell, usize)> {
        let (row, turn) = self.square.row_col(self.cell);
        let cell = |col| self.square.cell(row + u32::from(self.side == Side::Top && col < turn), col);
        (0..self.square.cols).map(|col| (cell(col), self.set(col as usize) + 1)).collect()
    }

    /// Says all that the rule for the next wall depends on. That wall is between `from` and `to`.
    fn facts(&self, now: Moment, from: Cell, to: Cell) -> String {
        let set = self.set(self.col());
        let first = format!("{} is in set {}", now.name(from), commas(set + 1));
        if self.side == Side::Top {
            return format!("{first}, which has {} in the remembered row.", count(self.sizes[set], "cell"));
        }
        let second = format!("{} is in set {}", now.name(to), commas(self.set(self.col() + 1) + 1));
        let row = if self.in_top_row() { "This is the top row." } else { "There is a row above." };
        format!("{first}, and {second}. {row}")
    }
}

impl Explain for Eller {
    fn code(&self) -> &'static [Listing] {
        std::slice::from_ref(&CODE)
    }

    fn story(&self, now: Moment) -> Story {
        let Some(step) = now.last else {
            return story("#start", "Every wall stands. Each cell of the first row is a set of its own.");
        };
        let (from, to) = step.cells();
        let (here, there) = now.cell_names();
        let is_upward = self.square.neighbor(from, Side::Top) == Some(to);
        match (is_upward, self.last_rule, matches!(step, Step::Carve { .. })) {
            (_, MustKeep, _) => {
                story("#same", format!("{here} and {there} are in one set already: keep the wall."))
            }
            (false, MustOpen, _) => story(
                "#top",
                format!("{here} and {there} were in two sets. In the top row they must be joined."),
            ),
            (false, Coin, true) => {
                story("#join", format!("{here} and {there} were in two sets. Heads: join them."))
            }
            (false, Coin, false) => {
                story("#stay", format!("{here} and {there} are in two sets. Tails: keep the wall."))
            }
            (true, MustOpen, _) => story(
                "#last",
                format!("{here} was the last one left of its set, so it must open upward, to {there}."),
            ),
            (true, Coin, true) => {
                story("#rise", format!("Heads: {here} opens upward, and {there} takes its place in the set."))
            }
            (true, Coin, false) => {
                story("#leave", format!("Tails: {here} keeps its top wall, and {there} begins a new set."))
            }
        }
    }

    fn memory(&self, now: Moment) -> Memory {
        let cells = self.remembered();
        let sets: std::collections::BTreeSet<usize> = cells.iter().map(|&(_, set)| set).collect();
        let row = |col: usize| {
            now.row(cells[col].0, format!("set {}", commas(cells[col].1)), Tint::Group(cells[col].1 as u32))
        };
        let focus = first_indices(&now.step_cells(), cells.iter().map(|&(cell, _)| cell));
        Memory::with_focus(format!("One row · {}", count(sets.len(), "set")), cells.len(), focus, row)
            .with_ends("left", "right")
    }

    fn mark(&self, now: Moment, marks: &mut Marks) {
        let row = self.remembered();
        let lowest = row.iter().map(|(cell, _)| cell.index()).min().unwrap_or(0);
        marks.tint(now.maze.grid.cells().take(lowest), Tint::Finished);
        for &(cell, set) in &row {
            marks.tint([cell], Tint::Group(set as u32));
        }
        marks.numbers = row;
    }

    fn questions(&self, now: Moment, next: Step) -> Vec<Question> {
        let (from, to) = next.cells();
        let here = now.name(from);
        let both = now.names(&[from, to]);
        let why = match (self.side, self.rule()) {
            (_, MustKeep) => format!("{both} are in one set, so a passage would make a loop."),
            (Side::Top, MustOpen) => {
                format!("{here} is the last one left of its set, which would be cut off.")
            }
            (_, MustOpen) => format!("{both} are in two sets, and no row above can join them."),
            (Side::Top, Coin) => {
                format!("The set of {here} has another cell to go on by, so either will do.")
            }
            (_, Coin) => format!("{both} are in two sets, which can still be joined further up."),
        };
        let text =
            format!("The marked wall is next. {} What becomes of the wall?", self.facts(now, from, to));
        let right = match self.rule() {
            MustOpen => 0,
            MustKeep => 1,
            Coin => 2,
        };
        let options = &["Opened", "Kept", "A coin decides"];
        vec![Question::choice(text, options, right, why).about_wall(from, to)]
    }
}
