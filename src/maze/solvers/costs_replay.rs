//! A student's search for the cheapest path, played again with the costs that it gave.

use std::sync::Arc;

use super::{Costs, WayBack};
use crate::base::words::commas;
use crate::maze::explain::*;
use crate::maze::{Algorithm, Cell, CellSet, Maze, Step};

/// A wrong program may give any number at all, so larger numbers are shown as this one.
const MAX_SHOWN: usize = 999_999_999;

/// What a student's program has reported about its search.
#[derive(Debug, Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct CostedSearch {
    pub visits: Vec<(Cell, usize)>,
    /// The estimate of each cell. The list is empty for Dijkstra's algorithm.
    pub estimates: Vec<usize>,
    pub path: Vec<Cell>,
    /// Whether the search may visit its cells in any order. Then nobody knows which cells are waiting.
    pub is_any_order: bool,
}

impl CostedSearch {
    pub fn estimate(&self, cell: Cell) -> usize {
        self.estimates.get(cell.index()).map_or(0, |&estimate| estimate.min(MAX_SHOWN))
    }

    /// Writes `cost 7`, or `7 + 4 = 11` if there are estimates.
    pub fn rank_in_words(&self, cell: Cell, cost: usize) -> String {
        let cost = cost.min(MAX_SHOWN);
        let estimate = self.estimate(cell);
        if self.estimates.is_empty() {
            format!("cost {}", commas(cost))
        } else {
            format!("{} + {} = {}", commas(cost), commas(estimate), commas(cost + estimate))
        }
    }
}

#[derive(Clone)]
pub struct CostsReplay {
    search: Arc<CostedSearch>,
    taken: usize,
    visited: CellSet,
    /// A visited cell has the lowest cost that the student gave it. A waiting cell has the cost that follows from those.
    costs: Costs,
}

impl Algorithm for CostsReplay {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        let &(cell, cost) = self.search.visits.get(self.taken)?;
        let cost = cost.min(MAX_SHOWN) as u32;
        self.taken += 1;
        // Each cell comes from itself, as nobody knows where the student's arrows point.
        if !self.visited.contains(cell) || cost < self.costs.of(cell) {
            self.costs.set(cell, cost, cell);
        }
        self.visited.insert(cell);
        let goes_on = cell != maze.goal() && !self.search.is_any_order;
        for next in maze.exits_where(cell, |next| goes_on && !self.visited.contains(next)) {
            self.costs.set(next, self.costs.of(next).min(cost + maze.passage_cost(cell, next)), next);
        }
        Some(Step::Visit { cell })
    }

    fn successor(&self, maze: &Maze) -> Option<Box<dyn Algorithm>> {
        Some(WayBack::from_student(maze, self.visited.clone(), Some(&self.costs), &self.search.path))
    }

    fn summary(&self) -> &'static str {
        "Your search visits the cells, and gives each one a cost."
    }
}

impl CostsReplay {
    pub fn new(maze: &Maze, search: Arc<CostedSearch>) -> CostsReplay {
        CostsReplay { search, taken: 0, visited: CellSet::new(maze.cell_count()), costs: Costs::new(maze) }
    }

    fn waiting(&self) -> Vec<Cell> {
        let found = self.costs.came_from.cells.iter();
        let mut cells: Vec<Cell> = found.filter(|&cell| !self.visited.contains(cell)).collect();
        cells.sort_unstable_by_key(|&cell| (self.costs.of(cell) as usize + self.search.estimate(cell), cell));
        cells
    }
}

impl Explain for CostsReplay {
    fn story(&self, now: Moment) -> Story {
        let Some((&(cell, cost), earlier)) = self.search.visits[..self.taken].split_last() else {
            return story("", "No cell has been visited yet.");
        };
        let again = if earlier.iter().any(|&(other, _)| other == cell) { " again" } else { "" };
        let goal = if cell == now.maze.goal() { " It is the goal!" } else { "" };
        let rank = self.search.rank_in_words(cell, cost);
        story("", format!("Visit {}{again}, at {rank}.{goal}", now.name(cell)))
    }

    fn status(&self, _: Moment) -> &'static str {
        if self.taken < self.search.visits.len() { "Searching" } else { "Searched" }
    }

    fn progress(&self, now: Moment) -> String {
        now.cells_visited(&self.visited)
    }

    /// Only `watch!` can show the student's own queue.
    fn memory(&self, now: Moment) -> Memory {
        if self.search.is_any_order {
            let visits = &self.search.visits[..self.taken];
            let row = |&(cell, cost): &(Cell, usize)| {
                now.row(cell, self.search.rank_in_words(cell, cost), Tint::Searched)
            };
            return Memory::stack(format!("Your visits · {}", commas(self.taken)), visits, row)
                .with_ends("newest", "oldest");
        }
        Memory::ranked("What should be waiting", &self.waiting(), &now.step_cells(), |cell| {
            now.row(cell, self.search.rank_in_words(cell, self.costs.of(cell) as usize), Tint::Waiting)
        })
    }

    fn mark(&self, _: Moment, marks: &mut Marks) {
        marks.waiting_cells = self.waiting();
        marks.tint(self.visited.iter(), Tint::Searched);
        marks.tint(marks.waiting_cells.clone(), Tint::Waiting);
        self.costs.mark(marks);
        if !self.search.estimates.is_empty() {
            let estimate = |&cell: &Cell| (cell, self.search.estimate(cell));
            marks.estimates = marks.waiting_cells.iter().map(estimate).collect();
        }
    }
}
