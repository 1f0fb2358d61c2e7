//! The rules of breadth-first search, and a model of the search into which known mistakes can be built.

use std::collections::VecDeque;

use crate::course::diagnosis::{KnownMistakes, Mismatch, Rules};
use crate::maze::{Cell, CellSet, Maze, solvers};

/// A right search visits each cell once, and the nearest cells first. It need not use a queue for that.
pub struct NearestFirst {
    distances: Vec<usize>,
    /// The cells that have not been visited, the nearest first.
    unvisited: VecDeque<Cell>,
}

pub enum Violation {
    Twice,
    TooSoon { waiting: Cell },
}

impl NearestFirst {
    pub fn new(maze: &Maze, origin: Cell) -> NearestFirst {
        let distances: Vec<usize> =
            solvers::distances(maze, origin).into_iter().map(Option::unwrap_or_default).collect();
        let mut cells: Vec<Cell> = maze.grid.cells().collect();
        cells.sort_by_key(|cell| distances[cell.index()]);
        NearestFirst { distances, unvisited: cells.into() }
    }

    pub fn distance(&self, cell: Cell) -> usize {
        self.distances[cell.index()]
    }
}

impl Rules for NearestFirst {
    type Step = Cell;
    type Violation = Violation;

    fn follow(&mut self, &cell: &Cell) -> Result<(), Violation> {
        let index = self.unvisited.iter().position(|&other| other == cell).ok_or(Violation::Twice)?;
        let nearest = self.unvisited[0];
        if self.distance(nearest) < self.distance(cell) {
            return Err(Violation::TooSoon { waiting: nearest });
        }
        self.unvisited.remove(index);
        Ok(())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(prefix = "search/", serialize_all = "kebab-case")]
pub enum Mistake {
    UsesStack,

    StartNotMarked,
    SwapsKeyAndValue,
    MarksTooLate,
    NeverMarks,

    BreaksAtSeenNeighbor,
    QueuesOneNewNeighbor,
    TriesOnlyFirstNeighbor,
    QueuesOnlyLastNeighbor,
}

pub const KNOWN_MISTAKES: KnownMistakes<Mistake> = KnownMistakes {
    groups: &[
        &[Mistake::UsesStack],
        &[Mistake::StartNotMarked, Mistake::SwapsKeyAndValue, Mistake::MarksTooLate, Mistake::NeverMarks],
        &[
            Mistake::BreaksAtSeenNeighbor,
            Mistake::QueuesOneNewNeighbor,
            Mistake::TriesOnlyFirstNeighbor,
            Mistake::QueuesOnlyLastNeighbor,
        ],
    ],
    max_at_once: 2,
};

/// The two right ways to avoid a second visit.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// A cell is marked when it joins the queue, as in the lesson.
    MarksWhenQueued,
    /// A cell is marked when it is visited, and is skipped if it leaves the queue again.
    SkipsVisited,
}

/// One step of a search's trace.
pub enum Event {
    Visit(Cell),
    /// The search makes no more visits.
    End,
}

pub struct ModelSearch<'a> {
    maze: &'a Maze,
    style: Style,
    mistakes: Vec<Mistake>,
    /// Each batch holds the neighbors that one visit has added. A program may take those in any order.
    queue: VecDeque<Vec<Cell>>,
    marked: CellSet,
}

impl<'a> ModelSearch<'a> {
    pub fn new(maze: &'a Maze, origin: Cell, style: Style, mistakes: &[Mistake]) -> ModelSearch<'a> {
        let mut marked = CellSet::new(maze.cell_count());
        if !mistakes.contains(&Mistake::StartNotMarked) && !mistakes.contains(&Mistake::NeverMarks) {
            marked.insert(origin);
        }
        ModelSearch {
            maze,
            style,
            mistakes: mistakes.to_vec(),
            queue: VecDeque::from([vec![origin]]),
            marked,
        }
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    fn take_from_queue(&mut self, cell: Cell) -> Result<(), Mismatch> {
        let batch = if self.has(Mistake::UsesStack) { self.queue.back_mut() } else { self.queue.front_mut() };
        let batch = batch.ok_or(Mismatch)?;
        let index = batch.iter().position(|&other| other == cell).ok_or(Mismatch)?;
        batch.remove(index);
        if self.style == Style::SkipsVisited {
            for batch in &mut self.queue {
                batch.retain(|&other| other != cell);
            }
        }
        Ok(())
    }

    fn queue_neighbors(&mut self, cell: Cell) {
        let mut batch = Vec::new();
        for next in self.maze.exits(cell) {
            let is_new = !self.marked.contains(next);
            if is_new {
                batch.push(next);
            }
            let leaves_loop =
                if is_new { Mistake::QueuesOneNewNeighbor } else { Mistake::BreaksAtSeenNeighbor };
            if self.has(leaves_loop) || self.has(Mistake::TriesOnlyFirstNeighbor) {
                break;
            }
        }
        self.mark(cell, &batch);
        if self.has(Mistake::QueuesOnlyLastNeighbor) {
            batch = batch.pop().into_iter().collect();
        }
        self.queue.push_back(batch);
        self.queue.retain(|batch| !batch.is_empty());
    }

    fn mark(&mut self, cell: Cell, new_neighbors: &[Cell]) {
        if self.has(Mistake::MarksTooLate) || self.style == Style::SkipsVisited {
            self.marked.insert(cell);
        } else if !self.has(Mistake::NeverMarks) {
            for &next in new_neighbors {
                self.marked.insert(if self.has(Mistake::SwapsKeyAndValue) { cell } else { next });
            }
        }
    }
}

impl Rules for ModelSearch<'_> {
    type Step = Event;
    type Violation = Mismatch;

    fn follow(&mut self, event: &Event) -> Result<(), Mismatch> {
        match *event {
            Event::Visit(cell) => {
                self.take_from_queue(cell)?;
                self.queue_neighbors(cell);
                Ok(())
            }
            Event::End if self.queue.is_empty() => Ok(()),
            Event::End => Err(Mismatch),
        }
    }
}
