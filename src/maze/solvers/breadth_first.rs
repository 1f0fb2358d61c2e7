//! Breadth-first search: it spreads from the start like water, nearest cells first.
//!
//! ```text
//!   2───3      Cells wait in a queue, and leave it in the order they came. So all cells
//!   │          1 step away are visited before any that is 2 away, and the first way
//!   1───0───1  that is found to a cell is a shortest one.
//! ```

use std::collections::VecDeque;

use super::{CameFrom, Column, SolverInfo, WayBack, distances};
use crate::base::words::{commas, count};
use crate::maze::explain::*;
use crate::maze::{Algorithm, Cell, CellSet, Maze, Step};

#[derive(Debug, Clone)]
pub struct BreadthFirst {
    queue: VecDeque<Cell>,
    pub came_from: CameFrom,
    /// Without a goal, the search visits every cell that it can reach.
    goal: Option<Cell>,
    is_done: bool,
}

impl BreadthFirst {
    pub fn new(maze: &Maze, start: Cell, goal: Option<Cell>) -> BreadthFirst {
        let mut came_from = CameFrom::new(maze.cell_count());
        came_from.set(start, start);
        let queue = VecDeque::from([start]); // #start
        BreadthFirst { queue, came_from, goal, is_done: false }
    }

    pub fn visit(&mut self, maze: &Maze) -> Option<Cell> {
        if self.is_done || self.queue.is_empty() {
            return None; // the loop ends
        }
        let cell = self.queue.pop_front()?; // #take
        if Some(cell) == self.goal {
            self.is_done = true; // #goal
            return Some(cell);
        }
        for &next in &maze.exits(cell) {
            if !self.came_from.has(next) {
                self.came_from.set(next, cell); // #add
                self.queue.push_back(next); // #add
            }
        }
        Some(cell)
    }
}

impl Algorithm for BreadthFirst {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        self.visit(maze).map(|cell| Step::Visit { cell })
    }

    fn successor(&self, maze: &Maze) -> Option<Box<dyn Algorithm>> {
        WayBack::after(&self.came_from, self.visited(), maze.goal())
    }

    fn summary(&self) -> &'static str {
        "The search spreads out from the start, and visits the nearest cells first."
    }
}

pub const ABOUT: SolverInfo = SolverInfo {
    word: "bfs",
    label: "Breadth-first",
    blurb: "Nearest cells first: the fewest steps.",
    climbs_stairs: true,
    columns: &[Column::Visit, Column::Steps, Column::From, Column::Queue],
    start: |maze| Box::new(BreadthFirst::new(maze, maze.start(), Some(maze.goal()))),
};

static CODE: Listing = Listing {
    title: "Breadth-first search",
    pseudocode: "
put the start in the queue            #start
while the queue is not empty:
  cell = take from the front          #take
  if cell is the goal:
    stop: it is found                 #goal
  for each open neighbor of cell:
    if it has not been seen:
      point its arrow at cell         #add
      put it at the back              #add
stop: there is no way",
    file: include_str!("breadth_first.rs"),
    functions: &["visit"],
};

impl BreadthFirst {
    fn visited(&self) -> CellSet {
        let mut visited = self.came_from.cells.clone();
        for &cell in &self.queue {
            visited.remove(cell);
        }
        visited
    }

    fn distance(&self, cell: Cell) -> usize {
        self.came_from.way_back(cell).count() - 1
    }
}

impl Explain for BreadthFirst {
    fn code(&self) -> &'static [Listing] {
        std::slice::from_ref(&CODE)
    }

    fn story(&self, now: Moment) -> Story {
        let Some(Step::Visit { cell }) = now.last else {
            return story(
                "#start",
                format!("The start, {}, waits in the queue.", now.name(now.maze.start())),
            );
        };
        let visit = format!("Visit {}, {} away", now.name(cell), count(self.distance(cell), "step"));
        match &now.maze.exits_where(cell, |next| self.came_from.get(next) == Some(cell))[..] {
            _ if self.is_done => story("#take #goal", format!("{visit}. It is the goal!")),
            [] => story("#take", format!("{visit}. Nothing new lies beyond it.")),
            new => story("#take #add", format!("{visit}, and put {} in the queue.", now.names(new))),
        }
    }

    fn status(&self, _: Moment) -> &'static str {
        if self.is_done { "Found the goal" } else { "Searching" }
    }

    fn progress(&self, now: Moment) -> String {
        now.cells_visited(&self.visited())
    }

    fn memory(&self, now: Moment) -> Memory {
        // A queue holds at most two distances, the nearer first.
        let nearest = self.queue.front().map_or(0, |&cell| self.distance(cell));
        let near_ones = self.queue.partition_point(|&cell| self.distance(cell) == nearest);
        let row = |index| {
            let distance = nearest + usize::from(index >= near_ones);
            now.row(self.queue[index], format!("{} away", commas(distance)), Tint::Waiting)
        };
        let new = now.beside_visit(|cell, next| self.came_from.get(next) == Some(cell));
        let focus = first_indices(&new, self.queue.iter().copied());
        let title = format!("Queue · {} waiting", commas(self.queue.len()));
        Memory::with_focus(title, self.queue.len(), focus, row).with_ends("front", "back")
    }

    fn mark(&self, now: Moment, marks: &mut Marks) {
        marks.tint(self.came_from.cells.iter(), Tint::Searched);
        marks.tint(self.queue.iter().copied(), Tint::Waiting);
        marks.waiting_cells = self.queue.iter().copied().collect();
        self.came_from.mark(marks);
        if marks.wants_detail {
            let distances = distances(now.maze, now.maze.start());
            marks.numbers = self
                .came_from
                .cells
                .iter()
                .filter_map(|cell| Some((cell, distances[cell.index()]?)))
                .collect();
        }
    }

    /// There is no question about two cells that are equally far, because their distances do not tell which is next.
    fn questions(&self, now: Moment, _: Step) -> Vec<Question> {
        let Some((&front, &second)) = self.queue.front().zip(self.queue.get(1)) else { return Vec::new() };
        let name = now.name(front);
        let steps = self.distance(front);
        let why = format!(
            "{name} has waited longest. It is also the nearest: {} from the start.",
            count(steps, "step")
        );
        let waiting: Vec<Cell> = self.queue.iter().copied().collect();
        let fact =
            |cell| format!("{} is {} from the start", now.name(cell), count(self.distance(cell), "step"));
        let question = Question::next_from_the_queue(&waiting, fact, why);
        if steps < self.distance(second) { vec![question] } else { Vec::new() }
    }
}
