//! The rules of Dijkstra's algorithm and of A*, into which known mistakes can be built.
//!
//! Of several cells with the same priority, any may go first. So the rules fit a student's search whatever it
//! does with ties.

use super::mistakes::Mistake;
use super::scout::Visit;
use crate::course::diagnosis::Rules;
use crate::maze::solvers::CostedSearch;
use crate::maze::{Cell, Maze};

/// The best known way to a cell.
#[derive(Clone, Copy)]
pub struct Way {
    pub cost: usize,
    pub from: Cell,
    /// The lowest priority leaves the queue first. A cell that is not in the queue has none.
    priority: Option<i64>,
}

#[derive(Clone, Copy)]
pub enum Violation {
    /// No visited cell leads to this cell.
    Unreached,
    WrongCost {
        right_way: Way,
    },
    /// Another cell should have left the queue first.
    TooSoon {
        waiting: Cell,
        waiting_cost: usize,
    },
    /// The cell was visited before, and no entry of the queue accounts for another visit.
    Again {
        earlier_cost: usize,
    },
}

#[derive(Clone, Default)]
struct CellState {
    way: Option<Way>,
    /// The costs with which the cell may have joined the queue.
    queued_costs: Vec<usize>,
    visit_count: usize,
    lowest_visited_cost: Option<usize>,
}

pub struct SearchRules<'a> {
    maze: &'a Maze,
    /// Only the estimates of this search are used.
    search: &'a CostedSearch,
    mistakes: Vec<Mistake>,
    cells: Vec<CellState>,
    visit_count: usize,
}

impl<'a> SearchRules<'a> {
    pub fn new(
        maze: &'a Maze,
        search: &'a CostedSearch,
        origin: Cell,
        mistakes: &[Mistake],
    ) -> SearchRules<'a> {
        let mut cells = vec![CellState::default(); maze.cell_count()];
        cells[origin.index()].way = Some(Way { cost: 0, from: origin, priority: Some(0) });
        cells[origin.index()].queued_costs.push(0);
        SearchRules { maze, search, mistakes: mistakes.to_vec(), cells, visit_count: 0 }
    }

    pub fn way_to(&self, cell: Cell) -> Option<Way> {
        self.cells[cell.index()].way
    }

    pub fn has_visited(&self, cell: Cell) -> bool {
        self.cells[cell.index()].visit_count > 0
    }

    /// The cell at the front of the queue and its cost, if that cell must go before this one.
    pub fn waiting_before(&self, cell: Cell) -> Option<(Cell, usize)> {
        let mut lowest_priority = self.way_to(cell)?.priority?;
        let mut front = None;
        for other in self.maze.grid.cells() {
            if let Some(Way { cost, priority: Some(priority), .. }) = self.way_to(other)
                && priority < lowest_priority
                && !self.has_visited(other)
            {
                lowest_priority = priority;
                front = Some((other, cost));
            }
        }
        front
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    /// A program that adds the estimate to each cost may or may not do so for the start.
    fn allows_any_cost(&self) -> bool {
        self.visit_count == 0 && self.has(Mistake::AddsEstimateToCost)
    }

    /// The cost from which the program calculates its neighbors' costs.
    fn cost_in_program(&self, visit: &Visit) -> usize {
        let estimate = self.search.estimate(visit.cell);
        if self.has(Mistake::VisitsWithTotal) {
            visit.cost.wrapping_sub(estimate)
        } else if self.allows_any_cost() {
            visit.cost.min(estimate)
        } else {
            visit.cost
        }
    }

    fn check(&self, cell: Cell, cost: usize) -> Result<(), Violation> {
        let state = &self.cells[cell.index()];
        let way = state.way.ok_or(Violation::Unreached)?;
        if let Some(earlier_cost) = state.lowest_visited_cost {
            // A program may skip an old entry of the queue, or visit its cell again.
            let has_an_entry =
                state.queued_costs.contains(&cost) && state.visit_count < state.queued_costs.len();
            return if has_an_entry { Ok(()) } else { Err(Violation::Again { earlier_cost }) };
        }
        if self.allows_any_cost() {
            return Ok(());
        }
        if cost != way.cost {
            return Err(Violation::WrongCost { right_way: way });
        }
        match self.waiting_before(cell) {
            Some((waiting, waiting_cost)) => Err(Violation::TooSoon { waiting, waiting_cost }),
            None => Ok(()),
        }
    }

    /// Considers the way to a neighbor that leads through the cell which is being visited.
    fn relax(&mut self, from: Cell, cost_so_far: usize, to: Cell) {
        let cost = self.neighbor_cost(from, cost_so_far, to);
        let new = Way { cost, from, priority: Some(self.priority(from, to, cost)) };
        let old = self.way_to(to);
        let is_cheaper = old.is_none_or(|old| cost < old.cost);
        let is_visited = self.has_visited(to);

        let kept = match old {
            None => new,
            Some(old) if self.has(Mistake::KeepsFirstCost) => old,
            Some(_) if self.has(Mistake::KeepsLastCost) && !is_visited => new,
            Some(old) if !is_cheaper => old,
            Some(_) if self.has(Mistake::DoesNotQueueAgain) => Way { priority: None, ..new },
            Some(old) if self.has(Mistake::TakesOldest) => Way { priority: old.priority, ..new },
            Some(_) => new,
        };
        let state = &mut self.cells[to.index()];
        state.way = Some(kept);
        if is_cheaper || !is_visited {
            state.queued_costs.push(cost);
        }
    }

    fn neighbor_cost(&self, from: Cell, cost_so_far: usize, to: Cell) -> usize {
        let step = self.maze.passage_cost(from, to) as usize;
        let ground_behind = self.maze.ground_at(from) as usize;
        let ground_ahead = self.maze.ground_at(to) as usize;
        for mistake in &self.mistakes {
            return match mistake {
                Mistake::CountsSteps => cost_so_far + 1,
                Mistake::AddsOneMore => cost_so_far + step + 1,
                Mistake::AddsGroundAhead => cost_so_far + ground_ahead,
                Mistake::AddsGroundBehind => cost_so_far + ground_behind,
                Mistake::AddsBothGrounds => cost_so_far + ground_behind + ground_ahead,
                Mistake::UsesLastStepAlone => step,
                Mistake::LeavesOutStep => cost_so_far,
                Mistake::AddsEstimateToCost => (cost_so_far + step).saturating_add(self.search.estimate(to)),
                _ => continue,
            };
        }
        cost_so_far + step
    }

    fn priority(&self, from: Cell, to: Cell, cost: usize) -> i64 {
        let cost = cost as i64;
        let estimate = self.search.estimate(to) as i64;
        let step = i64::from(self.maze.passage_cost(from, to));
        for mistake in &self.mistakes {
            return match mistake {
                Mistake::OrdersByCostAlone => cost,
                Mistake::OrdersByEstimateAlone => estimate,
                Mistake::TakesMostExpensive => -(cost + estimate),
                Mistake::TakesOldest => self.visit_count as i64,
                Mistake::TakesNewest => -(self.visit_count as i64),
                Mistake::TakesLowestCell => to.index() as i64,
                Mistake::TakesHighestCell => -(to.index() as i64),
                Mistake::UsesCurrentCellsEstimate => cost + self.search.estimate(from) as i64,
                Mistake::OrdersByLastStep => step + estimate,
                Mistake::OrdersByCostBeforeStep => cost - step + estimate,
                Mistake::TakesGoalAtSight if to == self.maze.goal() => i64::MIN,
                _ => continue,
            };
        }
        cost + estimate
    }
}

impl Rules for SearchRules<'_> {
    type Step = Visit;
    type Violation = Violation;

    fn follow(&mut self, visit: &Visit) -> Result<(), Violation> {
        let cost = self.cost_in_program(visit);
        self.check(visit.cell, cost)?;

        let state = &mut self.cells[visit.cell.index()];
        state.visit_count += 1;
        if state.lowest_visited_cost.is_none_or(|earlier| cost < earlier) {
            state.lowest_visited_cost = Some(cost);
            for next in self.maze.exits(visit.cell) {
                self.relax(visit.cell, cost, next);
            }
        }
        self.visit_count += 1;
        Ok(())
    }
}
