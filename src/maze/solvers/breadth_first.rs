//! Breadth-first search: it spreads from the start like water, nearest cells first.
//!
//! ```text
//!   2───3      Cells wait in a queue, and leave it in the order they came. So all cells
//!   │          1 step away are visited before any that is 2 away, and the first way
//!   1───0───1  that is found to a cell is a shortest one.
//! ```

use std::collections::VecDeque;

use super::Trail;
use crate::maze::{Cell, Maze};

#[derive(Debug, Clone)]
pub struct BreadthFirst {
    pub queue: VecDeque<Cell>,
    pub trail: Trail,
}

impl BreadthFirst {
    pub fn new(maze: &Maze, start: Cell) -> BreadthFirst {
        let mut trail = Trail::new(maze.cell_count());
        trail.add(start, start);
        BreadthFirst { queue: VecDeque::from([start]), trail }
    }

    /// Visits the next cell, if any is waiting.
    pub fn step(&mut self, maze: &Maze) -> Option<Cell> {
        let cell = self.queue.pop_front()?;
        let is_new = |next| !self.trail.has(next);
        for &next in &maze.exits_that(cell, is_new) {
            self.trail.add(next, cell);
            self.queue.push_back(next);
        }
        Some(cell)
    }

    /// A search that has visited every cell it can reach.
    pub fn finished(maze: &Maze, start: Cell) -> BreadthFirst {
        let mut search = BreadthFirst::new(maze, start);
        while search.step(maze).is_some() {}
        search
    }

    /// How many steps each cell is from `start`, by cell number. `None` where there is no way.
    pub fn distances(maze: &Maze, start: Cell) -> Vec<Option<u32>> {
        let mut distances = vec![None; maze.cell_count()];
        let mut search = BreadthFirst::new(maze, start);
        while let Some(cell) = search.step(maze) {
            let before = distances[search.trail.came_from(cell).index()];
            distances[cell.index()] = Some(before.map_or(0, |steps| steps + 1));
        }
        distances
    }
}
