//! Dijkstra's algorithm: it spreads from the start, cheapest cells first.
//!
//! ```text
//!   S──1──A──9──G      When A is visited, G costs 1 + 9 = 10. Later C offers 6 + 1 = 7, and G takes that.
//!   │           │1     A cell leaves the queue only when no waiting cell is cheaper. So no way
//!   └─1──B──5───C      that is found later can be better, and its cost is final.
//! ```

use super::{Column, Costs, PriorityQueue, SolverInfo, WayBack};
use crate::base::words::commas;
use crate::maze::explain::*;
use crate::maze::{Algorithm, Cell, Maze, Step};

#[derive(Debug, Clone)]
struct Dijkstra {
    queue: PriorityQueue<u32>,
    costs: Costs,
}

impl Algorithm for Dijkstra {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        if self.queue.visited.contains(maze.goal()) {
            return None; // the loop ends
        }
        let cell = self.queue.take_least()?; // #take
        if cell == maze.goal() {
            return Some(Step::Visit { cell }); // #goal
        }
        for &next in &maze.exits(cell) {
            let cost = self.costs.of(cell) + maze.passage_cost(cell, next); // #sum
            let is_cheaper = cost < self.costs.of(next); // #compare
            if is_cheaper {
                self.costs.set(next, cost, cell); // #lower
                self.queue.put(next, cost); // #lower
            }
        }
        Some(Step::Visit { cell })
    }

    fn successor(&self, maze: &Maze) -> Option<Box<dyn Algorithm>> {
        WayBack::with_costs(&self.costs, self.queue.visited.clone(), maze.goal())
    }

    fn summary(&self) -> &'static str {
        "The search spreads out from the start, and visits the cheapest cells first."
    }
}

impl Dijkstra {
    fn new(maze: &Maze) -> Dijkstra {
        let start = maze.start();
        let mut costs = Costs::new(maze);
        let mut queue = PriorityQueue::new(maze.cell_count());
        costs.set(start, 0, start); // #start
        queue.put(start, 0); // #start
        Dijkstra { queue, costs }
    }
}

pub const ABOUT: SolverInfo = SolverInfo {
    word: "dijkstra",
    label: "Dijkstra",
    blurb: "Cheapest cells first: the cheapest path.",
    climbs_stairs: true,
    columns: &[Column::Visit, Column::Cost, Column::From, Column::NewCosts, Column::RankedQueue],
    start: |maze| Box::new(Dijkstra::new(maze)),
};

static CODE: Listing = Listing {
    title: "Dijkstra's algorithm",
    pseudocode: "
put the start in the queue, at cost 0 #start
while the queue is not empty:
  cell = take the cheapest            #take
  if cell is the goal:
    stop: it is found                 #goal
  for each open neighbor of cell:
    sum = cell's cost + the passage's #sum
    if sum < the neighbor's cost:     #compare
      its cost = sum                  #lower
      point its arrow at cell         #lower
      queue it at that cost           #lower
stop: there is no way",
    file: include_str!("dijkstra.rs"),
    functions: &["step"],
};

impl Dijkstra {
    fn cost(&self, cell: Cell) -> String {
        commas(self.costs.of(cell) as usize)
    }
}

impl Explain for Dijkstra {
    fn code(&self) -> &'static [Listing] {
        std::slice::from_ref(&CODE)
    }

    fn story(&self, now: Moment) -> Story {
        let Some(Step::Visit { cell }) = now.last else {
            let start = now.name(now.maze.start());
            return story("#start", format!("The start, {start}, waits in the queue at cost 0."));
        };
        let visit = format!("Visit {}, at cost {}", now.name(cell), self.cost(cell));
        self.costs.story(now, &self.queue.visited, cell, visit)
    }

    fn status(&self, now: Moment) -> &'static str {
        now.searching(&self.queue.visited)
    }

    fn progress(&self, now: Moment) -> String {
        now.cells_visited(&self.queue.visited)
    }

    fn memory(&self, now: Moment) -> Memory {
        let title = "Queue · cheapest first";
        let named = now.beside_visit(|_, next| !self.queue.visited.contains(next));
        Memory::ranked(title, &self.queue.in_order(), &named, |cell| {
            now.row(cell, format!("cost {}", self.cost(cell)), Tint::Waiting)
        })
    }

    fn mark(&self, _: Moment, marks: &mut Marks) {
        self.queue.mark(marks);
        self.costs.mark(marks);
    }

    /// There is no question about two cells of one cost, because their costs do not tell which is next.
    fn questions(&self, now: Moment, next: Step) -> Vec<Question> {
        let mut questions = self.costs.questions(now, &self.queue.visited, next.cells().0);
        let waiting = self.queue.in_order();
        if let [first, second, ..] = waiting[..]
            && self.costs.of(first) < self.costs.of(second)
        {
            let why =
                format!("{} is the cheapest of the waiting cells, at {}.", now.name(first), self.cost(first));
            let fact = |cell| format!("{} costs {}", now.name(cell), self.cost(cell));
            questions.push(Question::next_from_the_queue(&waiting, fact, why));
        }
        questions
    }
}
