//! Wilson's algorithm: random walks, with their loops erased, are added to the maze one by one.
//!
//! ```text
//!   A───B───C      The walk A, B, C, D, E comes to B again, so it is cut back to A, B.
//!       │   │      When it meets the maze, what is left of it is carved.
//!       E───D      Of all the mazes that a grid can have, each is equally likely.
//! ```

use super::{BuilderInfo, Grids};
use crate::base::words::{commas, count};
use crate::maze::explain::*;
use crate::maze::{Algorithm, Cell, CellSet, Dice, Grid, Maze, Step};

#[derive(Clone)]
struct Wilson {
    in_maze: CellSet,
    /// The cells from where the walk began to the turtle.
    walk: Vec<Cell>,
    on_walk: CellSet,
    /// The turtle's cell is on the walk twice.
    has_loop: bool,
    /// Every cell below this is in the maze.
    lowest: Cell,
    dice: Dice,
}

impl Algorithm for Wilson {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        let Some(&here) = self.walk.last() else {
            return self.start_walk(&maze.grid); // #start
        };
        if self.has_loop {
            self.erase_loop(here); // #erase
            return Some(Step::Erase { cell: here });
        }
        if self.in_maze.contains(here) {
            return self.carve_back(maze); // #carve
        }
        let around = maze.grid.neighbors(here);
        let to = self.dice.pick(&around)?; // #walk
        self.has_loop = self.on_walk.contains(to);
        self.on_walk.insert(to);
        self.walk.push(to); // #walk
        Some(Step::Walk { from: here, to })
    }

    fn summary(&self) -> &'static str {
        "The turtle walks at random and erases its loops. A walk that meets the maze is carved."
    }
}

impl Wilson {
    fn new(grid: &Grid, mut dice: Dice) -> Wilson {
        let cells = grid.cell_count();
        let mut in_maze = CellSet::new(cells);
        in_maze.insert(Cell(dice.roll(cells) as u32)); // #first
        let on_walk = CellSet::new(cells);
        Wilson { in_maze, walk: Vec::new(), on_walk, has_loop: false, lowest: Cell::FIRST, dice }
    }

    fn start_walk(&mut self, grid: &Grid) -> Option<Step> {
        self.lowest = grid.cells_from(self.lowest).find(|&cell| !self.in_maze.contains(cell))?;
        self.on_walk.insert(self.lowest);
        self.walk.push(self.lowest);
        Some(Step::Start { cell: self.lowest })
    }

    fn erase_loop(&mut self, here: Cell) {
        self.walk.pop();
        while let Some(cell) = self.walk.pop_if(|cell| *cell != here) {
            self.on_walk.remove(cell); // #erase
        }
        self.has_loop = false;
    }

    /// Carves the walk's last passage, and takes it off the walk.
    fn carve_back(&mut self, maze: &mut Maze) -> Option<Step> {
        let from = self.walk.pop()?;
        let to = *self.walk.last()?;
        maze.connect(from, to);
        self.in_maze.insert(to);
        self.on_walk.remove(from);
        if self.walk.len() == 1 {
            self.walk.clear();
            self.on_walk.remove(to);
        }
        Some(Step::Carve { from, to })
    }
}

pub const ABOUT: BuilderInfo = BuilderInfo {
    word: "wilson",
    label: "Wilson",
    blurb: "Fair: every maze is equally likely.",
    grids: Grids::ByWalk(|grid| {
        grid.random_walk_steps_across() + 2.0 * grid.cell_count() as f64 * (grid.cell_count() as f64).ln()
    }),
    start: |maze, dice| Box::new(Wilson::new(&maze.grid, dice)),
};

static CODE: Listing = Listing {
    title: ABOUT.label,
    pseudocode: "
put one random cell in the maze       #first
while some cell is outside it:
  start a walk at the first one       #start
  until the walk meets the maze:
    step to a random neighbor         #walk
    if that is on the walk already:
      erase the loop                  #erase
  for each step of it, last first:
    open the wall                     #carve
    put the cell in the maze          #carve",
    file: include_str!("wilson.rs"),
    functions: &["step", "erase_loop"],
};

impl Wilson {
    /// The cells that the walk has been to since it first was at this one.
    fn walk_since(&self, cell: Cell) -> &[Cell] {
        &self.walk[self.walk.iter().position(|&other| other == cell).unwrap_or(0)..]
    }
}

impl Explain for Wilson {
    fn code(&self) -> &'static [Listing] {
        std::slice::from_ref(&CODE)
    }

    fn story(&self, now: Moment) -> Story {
        let (here, there) = now.cell_names();
        let step = format!("Step from {here} to {there}");
        let order = now.maze.grid.about().order;
        match now.last {
            Some(Step::Start { .. }) => {
                story("#start", format!("Start a walk at {here}, the first cell outside the maze, {order}."))
            }
            Some(Step::Walk { .. }) if self.has_loop => {
                story("#walk", format!("{step}. The walk has been there: that closes a loop."))
            }
            Some(Step::Walk { to, .. }) if self.in_maze.contains(to) => {
                story("#walk", format!("{step}. The walk has met the maze."))
            }
            Some(Step::Walk { .. }) => story("#walk", format!("{step}, at random.")),
            Some(Step::Erase { .. }) => story(
                "#erase",
                format!(
                    "Erase the loop. The walk ends at {here}, and has {} left.",
                    count(self.walk.len(), "cell")
                ),
            ),
            Some(_) => story("#carve", format!("Carve back along the walk, from {here} to {there}.")),
            None => story(
                "#first",
                format!(
                    "Every wall stands. The maze is just {}.",
                    now.names(&self.in_maze.iter().collect::<Vec<Cell>>())
                ),
            ),
        }
    }

    fn status(&self, now: Moment) -> &'static str {
        match now.last {
            Some(Step::Start { .. } | Step::Walk { .. }) => "Wandering",
            Some(Step::Erase { .. }) => "Erasing a loop",
            _ => "Carving",
        }
    }

    /// The maze does not grow during a walk, which may be long. So the walk's length shows that something happens.
    fn progress(&self, now: Moment) -> String {
        if self.walk.is_empty() {
            return now.cells_so_far();
        }
        format!("{}, walk of {}", now.cells_so_far(), commas(self.walk.len()))
    }

    fn memory(&self, now: Moment) -> Memory {
        let twice = if self.has_loop { self.walk.last() } else { None };
        let row = |cell: &Cell| match cell {
            _ if Some(cell) == twice => now.row(*cell, "on it twice", Tint::Snake),
            _ if self.in_maze.contains(*cell) => now.row(*cell, "in the maze", Tint::Finished),
            _ => now.row(*cell, "", Tint::Snake),
        };
        Memory::stack(format!("Walk · {}", count(self.walk.len(), "cell")), &self.walk, row)
            .with_ends("last", "first")
    }

    fn mark(&self, _: Moment, marks: &mut Marks) {
        marks.tint(self.in_maze.iter(), Tint::Finished);
        marks.snake = self.walk.clone();
        if self.has_loop
            && let Some(&here) = self.walk.last()
        {
            marks.closed_loop = self.walk_since(here).to_vec();
        }
    }

    fn questions(&self, now: Moment, next: Step) -> Vec<Question> {
        let Step::Walk { from, to } = next else { return Vec::new() };
        let there = now.name(to);
        let (right, why) = match (self.on_walk.contains(to), self.in_maze.contains(to)) {
            (true, _) => (1, format!("{there} is on the walk already, so that closes a loop.")),
            (_, true) => (2, format!("{there} is in the maze, so the walk ends and is carved.")),
            _ => (0, format!("{there} is neither on the walk nor in the maze.")),
        };
        let dice = format!("The dice send the turtle across the marked wall, to {there}.");
        let options = &["Walk on", "Erase a loop", "Carve"];
        let mut questions =
            vec![Question::choice(format!("{dice} What then?"), options, right, why).about_wall(from, to)];
        let lost = if right == 1 { &self.walk_since(to)[1..] } else { &[] };
        // More cells would take too long to click.
        if (2..=7).contains(&lost.len()) {
            let why = format!("The walk is cut back to {there}, and loses {}.", now.names(lost));
            let text = format!("{dice} Which cells will the walk lose?");
            questions.push(Question::new(text, Answer::AllOf(lost.to_vec()), why).about_wall(from, to));
        }
        questions
    }
}
