//! Hunt-and-kill: walks into new cells like the backtracker, but has no stack to go back by.
//!
//! ```text
//!   D───C          The walk A, B, C, D is stuck. The hunt goes through the cells in their order,
//!       │          and finds E, the first that is unvisited and lies beside the maze.
//!   A───B ┄ E      E is joined to it, and the next walk begins there.
//! ```

use super::{BuilderInfo, Grids};
use crate::base::words::count;
use crate::maze::explain::*;
use crate::maze::{Algorithm, Cell, CellSet, Cells, Dice, Grid, Maze, Step};

#[derive(Clone)]
struct HuntAndKill {
    here: Cell,
    visited: CellSet,
    /// Every cell below this is visited, so no hunt has to look there again.
    lowest: Cell,
    /// The turtle came here by a hunt, and not on foot.
    was_hunted: bool,
    dice: Dice,
}

impl Algorithm for HuntAndKill {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        let grid = &maze.grid;
        let here = self.here;
        if !self.visited.contains(here) {
            let old = self.visited_beside(grid, here);
            let from = self.dice.pick(&old)?; // #join
            return self.carve(maze, from, here); // #join
        }
        let new = self.visited.neighbors_outside(grid, here);
        self.was_hunted = new.is_empty();
        if let Some(to) = self.dice.pick(&new) {
            return self.carve(maze, here, to); // #walk
        }
        self.here = self.hunt(grid)?; // #hunt
        Some(Step::Start { cell: self.here })
    }

    fn summary(&self) -> &'static str {
        "The turtle carves until it is stuck, then hunts for a new cell beside the maze."
    }
}

impl HuntAndKill {
    fn new(grid: &Grid, dice: Dice) -> HuntAndKill {
        let mut visited = CellSet::new(grid.cell_count());
        let here = Cell::FIRST; // #start
        visited.insert(here); // #start
        HuntAndKill { here, visited, lowest: here, was_hunted: false, dice }
    }

    fn carve(&mut self, maze: &mut Maze, from: Cell, to: Cell) -> Option<Step> {
        maze.connect(from, to);
        self.visited.insert(to);
        self.here = to;
        Some(Step::Carve { from, to })
    }

    fn hunt(&mut self, grid: &Grid) -> Option<Cell> {
        self.lowest = grid.cells_from(self.lowest).find(|&cell| !self.visited.contains(cell))?;
        grid.cells_from(self.lowest).find(|&cell| self.is_prey(grid, cell)) // #hunt
    }

    fn is_prey(&self, grid: &Grid, cell: Cell) -> bool {
        !self.visited.contains(cell) && !self.visited_beside(grid, cell).is_empty()
    }

    fn visited_beside(&self, grid: &Grid, cell: Cell) -> Cells {
        grid.neighbors_where(cell, |next| self.visited.contains(next))
    }
}

pub const ABOUT: BuilderInfo = BuilderInfo {
    word: "hunt-and-kill",
    label: "Hunt-and-kill",
    blurb: "Long corridors, the fewest dead ends.",
    grids: Grids::All,
    start: |maze, dice| Box::new(HuntAndKill::new(&maze.grid, dice)),
};

static CODE: Listing = Listing {
    title: ABOUT.label,
    pseudocode: "
cell = the first cell, visited        #start
while some cell is unvisited:
  if cell has an unvisited neighbor:
    next = one of them, at random     #walk
    open the wall to next             #walk
    cell = next                       #walk
  else:
    cell = the first unvisited cell   #hunt
        beside a visited one          #hunt
    join it to such a one, at random  #join
  mark cell as visited                #walk #join",
    file: include_str!("hunt_and_kill.rs"),
    functions: &["step", "hunt"],
};

impl Explain for HuntAndKill {
    fn code(&self) -> &'static [Listing] {
        std::slice::from_ref(&CODE)
    }

    fn story(&self, now: Moment) -> Story {
        let (here, there) = now.cell_names();
        match now.last {
            Some(Step::Start { .. }) => story(
                "#hunt",
                format!(
                    "The walk is stuck. The hunt finds {here}, the first unvisited cell beside the maze."
                ),
            ),
            Some(_) if self.was_hunted => {
                story("#join", format!("Join {there} to its visited neighbor {here}."))
            }
            Some(_) => story("#walk", format!("Carve from {here} to {there}.")),
            None => story("#start", format!("Every wall stands. The turtle starts at {here}.")),
        }
    }

    fn status(&self, _: Moment) -> &'static str {
        if self.was_hunted { "Hunting" } else { "Carving" }
    }

    fn progress(&self, now: Moment) -> String {
        now.cells_so_far()
    }

    fn memory(&self, now: Moment) -> Memory {
        let candidates: Vec<Cell> = now
            .maze
            .grid
            .cells_from(self.lowest)
            .filter(|&cell| self.is_prey(&now.maze.grid, cell))
            .collect();
        let title = format!("No stack · {} beside the maze", count(candidates.len(), "cell"));
        Memory::new(title, candidates.len(), |index| now.row(candidates[index], "", Tint::Plain))
            .with_ends("first", "last")
    }

    fn mark(&self, _: Moment, marks: &mut Marks) {
        marks.tint(self.visited.iter(), Tint::Finished);
        marks.tint(self.was_hunted.then_some(self.here), Tint::Waiting);
        marks.turtle = Some(self.here);
    }

    fn questions(&self, now: Moment, next: Step) -> Vec<Question> {
        let grid = &now.maze.grid;
        let here = now.name(self.here);
        let (text, cells, why) = match next {
            Step::Start { cell } => {
                let order = grid.about().order;
                let text = format!("Stuck at {here}. Going {order}, which cell will the hunt find?");
                let why = format!("{} is the first that is unvisited and beside the maze.", now.name(cell));
                return vec![Question::new(text, Answer::OneCell(cell), why)];
            }
            _ if self.visited.contains(self.here) => {
                ("be next", self.visited.neighbors_outside(grid, self.here), "unvisited")
            }
            _ => ("it be joined to", self.visited_beside(grid, self.here), "visited"),
        };
        let text = format!("The turtle is at {here}. Which cells could {text}?");
        let why = format!("{} are its {why} neighbors. The dice decide among them.", now.names(&cells));
        if cells.len() > 1 {
            vec![Question::new(text, Answer::AllOf(cells.to_vec()), why)]
        } else {
            Vec::new()
        }
    }
}
