//! Kruskal's algorithm: small pieces of maze join until there is only one.
//!
//! ```text
//!   A─A │ B      Cells that are connected are in one set. A wall between two sets
//!   │   ┼ │      is opened, and the sets become one. A wall inside a set is kept,
//!   A │ B─B      because opening it would make a loop.
//! ```

use std::cmp::Reverse;
use std::sync::Arc;

use super::{BuilderInfo, Grids};
use crate::base::words::{commas, count};
use crate::maze::cell::WallNumber;
use crate::maze::explain::*;
use crate::maze::{Algorithm, Cell, Dice, DisjointSets, Grid, Maze, Step};

#[derive(Debug, Clone)]
struct Kruskal {
    sets: DisjointSets,
    /// Every wall, shuffled. Copies of the machine share the list.
    walls: Arc<Vec<WallNumber>>,
    taken: usize,
}

impl Algorithm for Kruskal {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        let wall = *self.walls.get(self.taken)?; // #take
        self.taken += 1;
        let (from, to) = maze.grid.cells_beside_wall(wall);
        let joined = self.sets.join(from.index(), to.index()); // #open
        if !joined {
            return Some(Step::Keep { from, to }); // #keep
        }
        maze.connect(from, to); // #open
        Some(Step::Carve { from, to })
    }

    fn summary(&self) -> &'static str {
        "Walls are tried in a random order. A wall opens only if it joins two separate pieces."
    }
}

impl Kruskal {
    fn new(grid: &Grid, mut dice: Dice) -> Kruskal {
        let sets = DisjointSets::new(grid.cell_count()); // #start
        let mut walls = grid.inner_walls(); // #start
        dice.mix(&mut walls); // #start
        let walls = Arc::new(walls);
        Kruskal { sets, walls, taken: 0 }
    }
}

pub const ABOUT: BuilderInfo = BuilderInfo {
    word: "kruskal",
    label: "Kruskal",
    blurb: "An even texture, many wrong turns.",
    grids: Grids::All,
    start: |maze, dice| Box::new(Kruskal::new(&maze.grid, dice)),
};

static CODE: Listing = Listing {
    title: ABOUT.label,
    pseudocode: "
put each cell in a set of its own     #start
list all the inner walls              #start
shuffle the list                      #start
while the list is not empty:
  take the next wall                  #take
  if its two cells are in one set:
    keep the wall                     #keep
  else:
    open the wall                     #open
    join the two sets into one        #open",
    file: include_str!("kruskal.rs"),
    functions: &["step"],
};

impl Kruskal {
    /// The cell that stands for the set of this cell.
    fn root(&self, cell: Cell) -> Cell {
        Cell(self.sets.root(cell.index()) as u32)
    }
}

impl Explain for Kruskal {
    fn code(&self) -> &'static [Listing] {
        std::slice::from_ref(&CODE)
    }

    fn story(&self, now: Moment) -> Story {
        let (here, there) = now.cell_names();
        match now.last {
            Some(Step::Carve { .. }) => story(
                "#take #open",
                format!("{here} and {there} were in two sets: open the wall and join them."),
            ),
            Some(_) => {
                story("#take #keep", format!("{here} and {there} are in one set already: keep the wall."))
            }
            None => story("#start", "Every wall stands, and each cell is a set of its own."),
        }
    }

    fn memory(&self, now: Moment) -> Memory {
        let mut roots: Vec<Cell> = now.maze.grid.cells().filter(|&cell| self.root(cell) == cell).collect();
        roots.sort_by_cached_key(|root| Reverse(self.sets.size(root.index())));
        let title =
            format!("{} · {} to go", count(roots.len(), "set"), count(self.walls.len() - self.taken, "wall"));
        let step_roots: Vec<Cell> = now.step_cells().into_iter().map(|cell| self.root(cell)).collect();
        let focus = first_indices(&step_roots, roots.iter().copied());
        Memory::with_focus(title, roots.len(), focus, |index| {
            let root = roots[index];
            let size = self.sets.size(roots[index].index());
            now.row(root, count(size, "cell"), if size > 1 { Tint::Group(root.0) } else { Tint::Plain })
        })
    }

    fn mark(&self, now: Moment, marks: &mut Marks) {
        for cell in now.maze.grid.cells().filter(|cell| self.sets.size(cell.index()) > 1) {
            marks.tint([cell], Tint::Group(self.root(cell).0));
        }
    }

    fn questions(&self, now: Moment, next: Step) -> Vec<Question> {
        let (from, to) = next.cells();
        let both = now.names(&[from, to]);
        let is_kept = self.root(from) == self.root(to);
        let why = if is_kept {
            format!("{both} are connected already, so a passage would make a loop.")
        } else {
            format!("{both} are in two sets, so the wall is opened.")
        };
        let set_of = |cell| format!("{} is in set {}", now.name(cell), commas(self.root(cell).index() + 1));
        let text = format!("The marked wall is next. {}, and {}. Opened or kept?", set_of(from), set_of(to));
        vec![Question::choice(text, &["Opened", "Kept"], usize::from(is_kept), why).about_wall(from, to)]
    }
}
