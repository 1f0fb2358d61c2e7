//! From a search's arrows to its path.
//!
//! ```text
//!   S ← A ← B      Each arrow points to where its cell came from. So the arrows lead from
//!       ↑   ↑      the goal back to the start: G, B, A, S. Turned around, that is the path.
//!       C   G
//! ```

use std::sync::Arc;

use super::{CameFrom, Costs};
use crate::base::words::{commas, count};
use crate::maze::explain::*;
use crate::maze::{Algorithm, Cell, CellSet, Maze, Step};

#[derive(Clone)]
pub struct WayBack {
    came_from: Arc<CameFrom>,
    visited: Arc<CellSet>,
    /// The costs, if the search has calculated any.
    costs: Option<Arc<Costs>>,
    path: Vec<Cell>,
    /// How many passages are drawn. The path is turned around just before the first.
    drawn: usize,
    /// A student's search gives a whole path, with no arrows and no code.
    is_students: bool,
}

impl Algorithm for WayBack {
    fn step(&mut self, _: &mut Maze) -> Option<Step> {
        if self.drawn == 0 {
            let from = *self.path.last()?;
            if let Some(to) = self.came_from.get(from) {
                self.path.push(to); // #follow
                return Some(Step::Backtrack { from, to });
            }
            self.path.reverse(); // #turn
        }
        let from = self.path[self.drawn];
        let to = *self.path.get(self.drawn + 1)?;
        self.drawn += 1;
        Some(Step::Trace { from, to }) // #draw
    }

    fn summary(&self) -> &'static str {
        if self.is_students {
            "The path that your search returned is drawn, cell by cell."
        } else {
            "The arrows lead back from the goal to the start. Turned around, that is the path."
        }
    }
}

impl WayBack {
    /// Returns `None` if the search did not reach the goal.
    pub fn after(came_from: &CameFrom, visited: CellSet, goal: Cell) -> Option<Box<dyn Algorithm>> {
        if !came_from.has(goal) {
            return None;
        }
        Some(Box::new(WayBack::new(came_from.clone(), visited, vec![goal])))
    }

    /// Does what `after` does, but keeps showing the costs on the cells.
    pub fn with_costs(costs: &Costs, visited: CellSet, goal: Cell) -> Option<Box<dyn Algorithm>> {
        if !costs.came_from.has(goal) {
            return None;
        }
        let way = WayBack::new(costs.came_from.clone(), visited, vec![goal]);
        Some(Box::new(WayBack { costs: Some(Arc::new(costs.clone())), ..way }))
    }

    pub fn from_student(
        maze: &Maze,
        visited: CellSet,
        costs: Option<&Costs>,
        path: &[Cell],
    ) -> Box<dyn Algorithm> {
        let way =
            WayBack::new(CameFrom::new(maze.cell_count()), visited, path.iter().rev().copied().collect());
        Box::new(WayBack { is_students: true, costs: costs.cloned().map(Arc::new), ..way })
    }

    fn new(came_from: CameFrom, visited: CellSet, path: Vec<Cell>) -> WayBack {
        let came_from = Arc::new(came_from);
        let visited = Arc::new(visited);
        WayBack { came_from, visited, costs: None, path, drawn: 0, is_students: false }
    }
}

static CODE: Listing = Listing {
    title: "The way back",
    pseudocode: "
path = a list with just the goal
cell = the goal
while cell is not the start:
  cell = where its arrow points       #follow
  add cell to the path                #follow
turn the path around                  #turn
for each step along the path:
  draw it in red                      #draw",
    file: include_str!("way_back.rs"),
    functions: &["step"],
};

impl Explain for WayBack {
    fn code(&self) -> &'static [Listing] {
        if self.is_students { &[] } else { std::slice::from_ref(&CODE) }
    }

    fn story(&self, now: Moment) -> Story {
        let (here, there) = now.cell_names();
        match self.drawn {
            0 if self.path.last() == Some(&now.maze.start()) => {
                story("#follow", format!("The arrow of {here} points to {there}. That is the start!"))
            }
            0 => story("#follow", format!("The arrow of {here} points to {there}: add it to the path.")),
            1 if !self.is_students => {
                story("#turn #draw", format!("Turn the path around, and draw it from {here} to {there}."))
            }
            _ => story("#draw", format!("Draw the path from {here} to {there}.")),
        }
    }

    fn status(&self, _: Moment) -> &'static str {
        if self.drawn == 0 { "Going back" } else { "Tracing" }
    }

    fn progress(&self, _: Moment) -> String {
        match self.drawn {
            0 => format!("{} from the goal", count(self.path.len() - 1, "step")),
            drawn => format!("{} of {}", commas(drawn), count(self.path.len() - 1, "step")),
        }
    }

    fn memory(&self, now: Moment) -> Memory {
        let row = |index: usize| match self.path[index] {
            cell if self.drawn > 0 && index <= self.drawn => now.row(cell, "drawn", Tint::Path),
            cell => now.row(cell, "", Tint::Snake),
        };
        let focus = first_indices(&now.step_cells(), self.path.iter().copied());
        Memory::with_focus(format!("Path · {}", count(self.path.len(), "cell")), self.path.len(), focus, row)
            .with_ends("first", "last")
    }

    fn mark(&self, _: Moment, marks: &mut Marks) {
        marks.tint(self.visited.iter(), Tint::Searched);
        match &self.costs {
            Some(costs) => costs.mark(marks),
            None => self.came_from.mark(marks),
        }
        if self.drawn == 0 {
            marks.snake = self.path.clone();
        } else {
            marks.snake = self.path[self.drawn..].iter().rev().copied().collect();
            marks.path = self.path[..=self.drawn].to_vec();
        }
    }

    /// Only asks at a fork, because in a corridor there is nowhere else to go.
    fn questions(&self, now: Moment, next: Step) -> Vec<Question> {
        let Step::Backtrack { from, to } = next else { return Vec::new() };
        let here = now.name(from);
        let there = now.name(to);
        let mut cells = vec![to];
        cells.extend(now.maze.exits_where(from, |next| self.came_from.get(next) == Some(from)));
        if now.maze.exits(from).len() < 3 || cells.len() < 2 {
            return Vec::new();
        }
        let fact = |cell| {
            let other = now.name(cell);
            if cell == to { format!("from {other} to {here}") } else { format!("from {here} to {other}") }
        };
        let text = |facts: &str| {
            format!("The way back has come to {here}. The search went {facts}. Which cell is next?")
        };
        let why = format!("The search came to {here} from {there}, so its arrow points there.");
        vec![Question::among(&cells, fact, text, why)]
    }
}
