//! Depth-first search: it follows one corridor to its end before it tries another.
//!
//! Cells wait on a stack, and the newest leaves first. The way that it finds need not be the shortest.

use super::{CameFrom, Column, SolverInfo, WayBack};
use crate::base::words::commas;
use crate::maze::explain::*;
use crate::maze::{Algorithm, Cell, Maze, Step};

#[derive(Debug, Clone)]
struct DepthFirst {
    /// Each waiting cell, and the cell from which it was seen. Where there are loops, a cell may wait twice.
    stack: Vec<(Cell, Cell)>,
    came_from: CameFrom,
}

impl Algorithm for DepthFirst {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        if self.came_from.has(maze.goal()) {
            return None; // the loop ends
        }
        let (cell, from) = self.stack.pop()?; // #pop
        if self.came_from.has(cell) {
            return Some(Step::Skip { cell }); // #skip
        }
        self.came_from.set(cell, from); // #visit
        if cell == maze.goal() {
            return Some(Step::Visit { cell }); // #goal
        }
        for &next in &maze.exits(cell) {
            if !self.came_from.has(next) {
                self.stack.push((next, cell)); // #push
            }
        }
        Some(Step::Visit { cell })
    }

    fn successor(&self, maze: &Maze) -> Option<Box<dyn Algorithm>> {
        WayBack::after(&self.came_from, self.came_from.cells.clone(), maze.goal())
    }

    fn summary(&self) -> &'static str {
        "The search follows one corridor to its end before it tries another."
    }
}

impl DepthFirst {
    fn new(maze: &Maze) -> DepthFirst {
        let came_from = CameFrom::new(maze.cell_count());
        let stack = vec![(maze.start(), maze.start())]; // #start
        DepthFirst { stack, came_from }
    }
}

pub const ABOUT: SolverInfo = SolverInfo {
    word: "dfs",
    label: "Depth-first",
    blurb: "One corridor at a time: any path will do.",
    climbs_stairs: true,
    columns: &[Column::Skipped, Column::Visit, Column::From, Column::Stack],
    start: |maze| Box::new(DepthFirst::new(maze)),
};

static CODE: Listing = Listing {
    title: "Depth-first search",
    pseudocode: "
push the start on the stack           #start
while the stack is not empty:
  cell = pop the top                  #pop
  if cell is visited already:
    skip it, and pop again            #skip
  mark cell as visited                #visit
  point its arrow at who pushed it    #visit
  if cell is the goal:
    stop: it is found                 #goal
  for each open neighbor of cell:
    if it is unvisited, push it       #push
stop: there is no way",
    file: include_str!("depth_first.rs"),
    functions: &["step"],
};

impl DepthFirst {
    /// The first few different cells from the top of the stack that have not been visited.
    fn newest_waiting(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for &(cell, _) in self.stack.iter().rev() {
            if cells.len() < MAX_CANDIDATES && !self.came_from.has(cell) && !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        cells
    }
}

impl Explain for DepthFirst {
    fn code(&self) -> &'static [Listing] {
        std::slice::from_ref(&CODE)
    }

    fn story(&self, now: Moment) -> Story {
        let (name, _) = now.cell_names();
        match now.last {
            Some(Step::Visit { cell }) if cell == now.maze.goal() => {
                story("#pop #visit #goal", format!("Pop {name} and visit it. It is the goal!"))
            }
            Some(Step::Visit { cell }) => {
                match &now.maze.exits_where(cell, |next| !self.came_from.has(next))[..] {
                    [] => story("#pop #visit", format!("Pop {name} and visit it. There is nothing to push.")),
                    new => story(
                        "#pop #visit #push",
                        format!("Pop {name} and visit it. Push {}.", now.names(new)),
                    ),
                }
            }
            Some(_) => story(
                "#pop #skip",
                format!("Pop {name}. It was visited by another way while it waited: skip it."),
            ),
            None => {
                story("#start", format!("The start, {}, waits on the stack.", now.name(now.maze.start())))
            }
        }
    }

    fn status(&self, now: Moment) -> &'static str {
        now.searching(&self.came_from.cells)
    }

    fn progress(&self, now: Moment) -> String {
        now.cells_visited(&self.came_from.cells)
    }

    fn memory(&self, now: Moment) -> Memory {
        let cells: Vec<Cell> = self.stack.iter().rev().map(|&(cell, _)| cell).collect();
        let mut named = now.beside_visit(|_, next| !self.came_from.has(next)).to_vec();
        named.extend(now.step_cells());
        let focus = first_indices(&named, cells.iter().copied());
        let row = |index: usize| {
            if self.came_from.has(cells[index]) {
                now.row(cells[index], "visited", Tint::Searched)
            } else {
                now.row(cells[index], "", Tint::Waiting)
            }
        };
        Memory::with_focus(format!("Stack · {} waiting", commas(cells.len())), cells.len(), focus, row)
            .with_ends("top", "bottom")
    }

    fn mark(&self, _: Moment, marks: &mut Marks) {
        marks.waiting_cells = self.stack.iter().map(|&(cell, _)| cell).collect();
        marks.tint(marks.waiting_cells.clone(), Tint::Waiting);
        marks.tint(self.came_from.cells.iter(), Tint::Searched);
        self.came_from.mark(marks);
    }

    /// There is no question about a cell that will be skipped, because the picture does not show that it waits.
    fn questions(&self, now: Moment, next: Step) -> Vec<Question> {
        let Step::Visit { cell: top } = next else { return Vec::new() };
        let newest = self.newest_waiting();
        if newest.len() < 2 {
            return Vec::new();
        }
        let fact = |cell| {
            let turn = if cell == top {
                "last"
            } else if newest.last() == Some(&cell) {
                "first"
            } else {
                "second"
            };
            format!("{} was pushed {turn}", now.name(cell))
        };
        let text = |facts: &str| format!("Of these cells, {facts}. Which leaves the stack next?");
        let why = format!("{} came last, and a stack gives back the newest first.", now.name(top));
        vec![Question::among(&newest, fact, text, why)]
    }
}
