//! Greedy best-first search: it always goes on from the cell that looks nearest to the goal.
//!
//! ```text
//!   S──3──2──1 ┃ G      The numbers are estimates, which know of no wall and no mud. It never
//!   │          ┃ │      asks what a way has cost. So it is often quick, and easily fooled.
//!   └────────────┘
//! ```

use super::{CameFrom, Column, PriorityQueue, SolverInfo, WayBack};
use crate::base::words::{commas, count};
use crate::maze::explain::*;
use crate::maze::{Algorithm, Cell, Maze, Step};

#[derive(Debug, Clone)]
struct Greedy {
    queue: PriorityQueue<u32>,
    came_from: CameFrom,
}

impl Algorithm for Greedy {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        if self.queue.visited.contains(maze.goal()) {
            return None; // the loop ends
        }
        let cell = self.queue.take_least()?; // #take
        if cell == maze.goal() {
            return Some(Step::Visit { cell }); // #goal
        }
        for &next in &maze.exits(cell) {
            if !self.came_from.has(next) {
                self.came_from.set(next, cell); // #add
                self.queue.put(next, maze.steps_to_goal(next)); // #add
            }
        }
        Some(Step::Visit { cell })
    }

    fn successor(&self, maze: &Maze) -> Option<Box<dyn Algorithm>> {
        WayBack::after(&self.came_from, self.queue.visited.clone(), maze.goal())
    }

    fn summary(&self) -> &'static str {
        "The search always visits the waiting cell that looks nearest to the goal."
    }
}

impl Greedy {
    fn new(maze: &Maze) -> Greedy {
        let start = maze.start();
        let cells = maze.cell_count();
        let mut queue = PriorityQueue::new(cells);
        let mut came_from = CameFrom::new(cells);
        came_from.set(start, start);
        queue.put(start, maze.steps_to_goal(start)); // #start
        Greedy { queue, came_from }
    }
}

pub const ABOUT: SolverInfo = SolverInfo {
    word: "greedy",
    label: "Greedy",
    blurb: "Rushes toward the goal, whatever that costs.",
    climbs_stairs: true,
    columns: &[Column::Visit, Column::Estimate, Column::From, Column::RankedQueue],
    start: |maze| Box::new(Greedy::new(maze)),
};

static CODE: Listing = Listing {
    title: "Greedy search",
    pseudocode: "
put the start in the queue            #start
while the queue is not empty:
  cell = take the least estimate      #take
  if cell is the goal:
    stop: it is found                 #goal
  for each open neighbor of cell:
    if it has not been seen:
      point its arrow at cell         #add
      queue it at its estimate        #add
stop: there is no way",
    file: include_str!("greedy.rs"),
    functions: &["step"],
};

fn estimate(now: Moment, cell: Cell) -> usize {
    now.maze.steps_to_goal(cell) as usize
}

impl Explain for Greedy {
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
        let name = now.name(cell);
        let visit = format!("Visit {name}, which looks {} from the goal", count(estimate(now, cell), "step"));
        match &now.maze.exits_where(cell, |next| self.came_from.get(next) == Some(cell))[..] {
            _ if cell == now.maze.goal() => story("#take #goal", format!("Visit {name}. It is the goal!")),
            [] => story("#take", format!("{visit}. Nothing new lies beyond it.")),
            new => story("#take #add", format!("{visit}, and put {} in the queue.", now.names(new))),
        }
    }

    fn status(&self, now: Moment) -> &'static str {
        now.searching(&self.queue.visited)
    }

    fn progress(&self, now: Moment) -> String {
        now.cells_visited(&self.queue.visited)
    }

    fn memory(&self, now: Moment) -> Memory {
        let new = now.beside_visit(|cell, next| self.came_from.get(next) == Some(cell));
        Memory::ranked("Queue · least estimate first", &self.queue.in_order(), &new, |cell| {
            now.row(cell, format!("estimate {}", commas(estimate(now, cell))), Tint::Waiting)
        })
    }

    fn mark(&self, now: Moment, marks: &mut Marks) {
        self.queue.mark(marks);
        self.came_from.mark(marks);
        if marks.wants_detail {
            marks.numbers = self.came_from.cells.iter().map(|cell| (cell, estimate(now, cell))).collect();
        }
    }

    /// There is no question about two cells of one estimate, because their estimates do not tell which is next.
    fn questions(&self, now: Moment, _: Step) -> Vec<Question> {
        let waiting = self.queue.in_order();
        let [first, second, ..] = waiting[..] else { return Vec::new() };
        let steps = count(estimate(now, first), "step");
        let why = format!("{} looks nearest to the goal: {steps}, if there were no walls.", now.name(first));
        let fact = |cell| format!("{} has the estimate {}", now.name(cell), commas(estimate(now, cell)));
        let question = Question::next_from_the_queue(&waiting, fact, why);
        if estimate(now, first) < estimate(now, second) { vec![question] } else { Vec::new() }
    }
}
