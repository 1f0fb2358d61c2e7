//! A*: Dijkstra's algorithm with a sense of direction.
//!
//! ```text
//!   A───S───B───·───G      A and B both cost 1. But A is 4 steps from the goal, and B only 2. So
//!  1+4     1+2             B has the lower total, and goes first. The estimate knows of no wall and
//!                          no mud, so it is never too high, and the path is still the cheapest.
//! ```

use super::{Column, Costs, PriorityQueue, SolverInfo, WayBack};
use crate::base::words::commas;
use crate::maze::explain::*;
use crate::maze::{Algorithm, Cell, Maze, Step};

#[derive(Debug, Clone)]
struct AStar {
    /// Cells leave in the order of their totals. The lower estimate wins a tie.
    queue: PriorityQueue<(u32, u32)>,
    costs: Costs,
}

impl Algorithm for AStar {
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
                let estimate = maze.steps_to_goal(next); // #lower
                self.queue.put(next, (cost + estimate, estimate)); // #lower
            }
        }
        Some(Step::Visit { cell })
    }

    fn successor(&self, maze: &Maze) -> Option<Box<dyn Algorithm>> {
        WayBack::with_costs(&self.costs, self.queue.visited.clone(), maze.goal())
    }

    fn summary(&self) -> &'static str {
        "The search visits the cell with the lowest total: its cost so far plus its estimate."
    }
}

impl AStar {
    fn new(maze: &Maze) -> AStar {
        let start = maze.start();
        let mut costs = Costs::new(maze);
        let mut queue = PriorityQueue::new(maze.cell_count());
        let estimate = maze.steps_to_goal(start);
        costs.set(start, 0, start); // #start
        queue.put(start, (estimate, estimate)); // #start
        AStar { queue, costs }
    }
}

pub const ABOUT: SolverInfo = SolverInfo {
    word: "astar",
    label: "A*",
    blurb: "Heads for the goal, and still finds the cheapest path.",
    climbs_stairs: true,
    columns: &[
        Column::Visit,
        Column::Cost,
        Column::Estimate,
        Column::From,
        Column::NewCosts,
        Column::RankedQueue,
    ],
    start: |maze| Box::new(AStar::new(maze)),
};

static CODE: Listing = Listing {
    title: "A* search",
    pseudocode: "
put the start in the queue, at cost 0 #start
while the queue is not empty:
  cell = take the least total         #take
  if cell is the goal:
    stop: it is found                 #goal
  for each open neighbor of cell:
    sum = cell's cost + the passage's #sum
    if sum < the neighbor's cost:     #compare
      its cost = sum                  #lower
      point its arrow at cell         #lower
      queue it at cost + estimate     #lower
stop: there is no way",
    file: include_str!("a_star.rs"),
    functions: &["step"],
};

impl AStar {
    fn rank(&self, maze: &Maze, cell: Cell) -> (u32, u32) {
        (self.costs.of(cell) + maze.steps_to_goal(cell), maze.steps_to_goal(cell))
    }

    /// Writes a cell's cost, estimate and total, as in `7 + 4 = 11`.
    fn sum(&self, maze: &Maze, cell: Cell) -> String {
        let (total, estimate) = self.rank(maze, cell);
        let [cost, estimate, total] =
            [total - estimate, estimate, total].map(|number| commas(number as usize));
        format!("{cost} + {estimate} = {total}")
    }
}

impl Explain for AStar {
    fn code(&self) -> &'static [Listing] {
        std::slice::from_ref(&CODE)
    }

    fn story(&self, now: Moment) -> Story {
        let Some(Step::Visit { cell }) = now.last else {
            let start = now.name(now.maze.start());
            let sum = self.sum(now.maze, now.maze.start());
            return story(
                "#start",
                format!("The start, {start}, waits in the queue. Cost + estimate is {sum}."),
            );
        };
        let visit = format!("Visit {}, with {}", now.name(cell), self.sum(now.maze, cell));
        self.costs.story(now, &self.queue.visited, cell, visit)
    }

    fn status(&self, now: Moment) -> &'static str {
        now.searching(&self.queue.visited)
    }

    fn progress(&self, now: Moment) -> String {
        now.cells_visited(&self.queue.visited)
    }

    fn memory(&self, now: Moment) -> Memory {
        let named = now.beside_visit(|_, next| !self.queue.visited.contains(next));
        Memory::ranked("Queue · cost + estimate = total", &self.queue.in_order(), &named, |cell| {
            now.row(cell, self.sum(now.maze, cell), Tint::Waiting)
        })
    }

    fn mark(&self, now: Moment, marks: &mut Marks) {
        self.queue.mark(marks);
        self.costs.mark(marks);
        let estimate = |&cell: &Cell| (cell, now.maze.steps_to_goal(cell) as usize);
        marks.estimates = marks.waiting_cells.iter().map(estimate).collect();
    }

    /// There is no question about two cells of one total and one estimate, because those do not tell which is next.
    fn questions(&self, now: Moment, next: Step) -> Vec<Question> {
        let mut questions = self.costs.questions(now, &self.queue.visited, next.cells().0);
        let waiting = self.queue.in_order();
        let [first, second, ..] = waiting[..] else { return questions };
        let rank = self.rank(now.maze, first);
        let other = self.rank(now.maze, second);
        let tie = if rank.0 == other.0 { " Of equal totals, the least estimate goes first." } else { "" };
        let why = format!("{} has the least total: {}.{tie}", now.name(first), self.sum(now.maze, first));
        let fact = |cell| {
            let cost = commas(self.costs.of(cell) as usize);
            format!("{} has {cost} + {}", now.name(cell), commas(now.maze.steps_to_goal(cell) as usize))
        };
        let mut question = Question::next_from_the_queue(&waiting, fact, why);
        // The pseudocode does not say what happens in a tie.
        let tie_rule = if rank.0 == other.0 { "The lower estimate wins a tie. " } else { "" };
        question.text = format!("{tie_rule}Cost + estimate: {}", question.text);
        if rank < other {
            questions.push(question);
        }
        questions
    }
}
