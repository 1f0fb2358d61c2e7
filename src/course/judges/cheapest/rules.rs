//! Follows a student's visits, and says which is the first to break a set of rules.
//!
//! Of equal ranks any may go first. So a mistake is found by changing a rule, whatever the student does with ties.

use super::slips::{Keep, Order, Rules, Sum};
use crate::maze::solvers::CostedSearch;
use crate::maze::{Cell, Maze};

/// The best way to a cell that is known.
#[derive(Clone, Copy)]
pub struct Way {
    pub cost: usize,
    pub from: Cell,
    /// The least goes first. There is none if the cell is not in the queue.
    rank: Option<i64>,
}

#[derive(Clone, Copy)]
pub enum Breach {
    /// No visited cell leads to it.
    Unreached,
    WrongCost(Way),
    /// This other cell should have gone first.
    TooSoon(Cell, Way),
    /// It was visited before, at this cost, and no entry of the queue accounts for another visit.
    Again(usize),
}

#[derive(Clone, Default)]
struct Notes {
    way: Option<Way>,
    /// The least cost at which it has been visited.
    visited_at: Option<usize>,
    /// The costs with which it may have joined the queue, and how often it has left.
    entries: Vec<usize>,
    visits: usize,
}

pub struct Follower<'a> {
    maze: &'a Maze,
    search: &'a CostedSearch,
    rules: Rules,
    notes: Vec<Notes>,
    /// How many visits have kept the rules.
    pub turn: usize,
}

impl<'a> Follower<'a> {
    pub fn new(maze: &'a Maze, search: &'a CostedSearch, origin: Cell, rules: Rules) -> Follower<'a> {
        let mut notes = vec![Notes::default(); maze.cell_count()];
        notes[origin.index()].way = Some(Way { cost: 0, from: origin, rank: Some(0) });
        notes[origin.index()].entries.push(0);
        Follower { maze, search, rules, notes, turn: 0 }
    }

    pub fn first_breach(&mut self) -> Option<Breach> {
        self.search.visits.iter().find_map(|&(cell, cost)| self.visit(cell, cost).err())
    }

    pub fn way_to(&self, cell: Cell) -> Option<Way> {
        self.notes[cell.index()].way
    }

    pub fn has_visited(&self, cell: Cell) -> bool {
        self.notes[cell.index()].visits > 0
    }

    /// The waiting cell that should go before this one, if there is any.
    pub fn before(&self, cell: Cell) -> Option<(Cell, Way)> {
        let rank = self.way_to(cell)?.rank?;
        let waiting = self.maze.grid.cells().filter(|&other| !self.has_visited(other));
        let ways = waiting.filter_map(|other| Some((other, self.way_to(other)?)));
        ways.filter(|(_, way)| way.rank.is_some_and(|other| other < rank)).min_by_key(|(_, way)| way.rank)
    }

    fn visit(&mut self, cell: Cell, told: usize) -> Result<(), Breach> {
        let cost = match self.rules.sum {
            Sum::TellsTheTotal => told.wrapping_sub(self.search.estimate(cell)),
            Sum::AddsTheEstimate if self.turn == 0 => told.min(self.search.estimate(cell)),
            _ => told,
        };
        let notes = &self.notes[cell.index()];
        let way = notes.way.ok_or(Breach::Unreached)?;
        match notes.visited_at {
            // An old entry may be skipped or not, and so may a cell that has become cheaper since its visit.
            Some(before) if !notes.entries.contains(&cost) || notes.visits >= notes.entries.len() => {
                return Err(Breach::Again(before));
            }
            Some(_) => {}
            None if self.turn == 0 && self.rules.sum == Sum::AddsTheEstimate => {}
            None if cost != way.cost => return Err(Breach::WrongCost(way)),
            None => self.before(cell).map_or(Ok(()), |(other, way)| Err(Breach::TooSoon(other, way)))?,
        }
        let notes = &mut self.notes[cell.index()];
        notes.visits += 1;
        if notes.visited_at.is_none_or(|before| cost < before) {
            notes.visited_at = Some(cost);
            self.maze.exits(cell).into_iter().for_each(|next| self.offer(cell, cost, next));
        }
        self.turn += 1;
        Ok(())
    }

    fn offer(&mut self, from: Cell, so_far: usize, to: Cell) {
        let step = self.maze.passage_cost(from, to) as usize;
        let [behind, ahead] = [from, to].map(|cell| self.maze.ground_at(cell) as usize);
        let cost = match self.rules.sum {
            Sum::Right | Sum::TellsTheTotal => so_far + step,
            Sum::CountsSteps => so_far + 1,
            Sum::GroundAhead => so_far + ahead,
            Sum::GroundBehind => so_far + behind,
            Sum::BothGrounds => so_far + behind + ahead,
            Sum::OneStep => step,
            Sum::NoStep => so_far,
            Sum::AddsTheEstimate => (so_far + step).saturating_add(self.search.estimate(to)),
        };
        let rank = self.rank(from, to, cost);
        let notes = &mut self.notes[to.index()];
        let is_cheaper = notes.way.is_none_or(|way| cost < way.cost);
        if is_cheaper || notes.visits == 0 {
            notes.entries.push(cost);
        }
        notes.way = Some(match (notes.way, self.rules.keep) {
            (Some(old), Keep::TheFirst) => old,
            (Some(_), Keep::TheLast) if notes.visits == 0 => Way { cost, from, rank: Some(rank) },
            (Some(old), _) if !is_cheaper => old,
            (Some(_), Keep::OutOfTheQueue) => Way { cost, from, rank: None },
            (Some(old), _) if self.rules.order == Order::Oldest => Way { cost, from, ..old },
            _ => Way { cost, from, rank: Some(rank) },
        });
    }

    fn rank(&self, from: Cell, to: Cell, cost: usize) -> i64 {
        let [cost, estimate, own_estimate, number, turn] =
            [cost, self.search.estimate(to), self.search.estimate(from), to.index(), self.turn]
                .map(|number| number as i64);
        match self.rules.order {
            Order::Right => cost + estimate,
            Order::Dearest => -(cost + estimate),
            Order::Oldest => turn,
            Order::Newest => -turn,
            Order::LowestCell => number,
            Order::HighestCell => -number,
            Order::CostAlone => cost,
            Order::EstimateAlone => estimate,
            Order::OwnEstimate => cost + own_estimate,
            Order::LastStep => i64::from(self.maze.passage_cost(from, to)) + estimate,
            Order::CostBefore => cost - i64::from(self.maze.passage_cost(from, to)) + estimate,
        }
    }
}
