//! A student's search, played again.

use std::sync::Arc;

use super::{WayBack, distances};
use crate::base::words::{commas, count};
use crate::maze::explain::*;
use crate::maze::{Algorithm, Cell, CellSet, Maze, Step};

#[derive(Clone)]
pub struct SearchReplay {
    visits: Arc<[Cell]>,
    path: Arc<[Cell]>,
    distances: Arc<[usize]>,
    taken: usize,
}

impl SearchReplay {
    pub fn new(maze: &Maze, visits: &[Cell], path: &[Cell]) -> SearchReplay {
        let distances = distances(maze, maze.start()).into_iter().map(Option::unwrap_or_default).collect();
        SearchReplay { visits: visits.into(), path: path.into(), distances, taken: 0 }
    }

    fn visited(&self, maze: &Maze) -> CellSet {
        let mut visited = CellSet::new(maze.cell_count());
        for &cell in &self.visits[..self.taken] {
            visited.insert(cell);
        }
        visited
    }

    fn how_far(&self, cell: Cell) -> String {
        format!("{} from the start", count(self.distances[cell.index()], "step"))
    }
}

impl Algorithm for SearchReplay {
    fn step(&mut self, _: &mut Maze) -> Option<Step> {
        let cell = *self.visits.get(self.taken)?;
        self.taken += 1;
        Some(Step::Visit { cell })
    }

    fn successor(&self, maze: &Maze) -> Option<Box<dyn Algorithm>> {
        Some(WayBack::from_student(maze, self.visited(maze), None, &self.path))
    }

    fn summary(&self) -> &'static str {
        "Your search visits the cells, one after another."
    }
}

impl Explain for SearchReplay {
    fn story(&self, now: Moment) -> Story {
        match now.last.map(|step| step.cells().0) {
            Some(cell) if cell == now.maze.goal() => {
                story("", format!("Visit {}. It is the goal!", now.name(cell)))
            }
            Some(cell) => story("", format!("Visit {}, {}.", now.name(cell), self.how_far(cell))),
            None => story("", "No cell has been visited yet."),
        }
    }

    fn status(&self, _: Moment) -> &'static str {
        if self.taken < self.visits.len() { "Searching" } else { "Searched" }
    }

    fn progress(&self, now: Moment) -> String {
        now.cells_visited(&self.visited(now.maze))
    }

    fn memory(&self, now: Moment) -> Memory {
        let row = |&cell: &Cell| now.row(cell, self.how_far(cell), Tint::Searched);
        Memory::stack(format!("Your visits · {}", commas(self.taken)), &self.visits[..self.taken], row)
            .with_ends("newest", "oldest")
    }

    fn mark(&self, _: Moment, marks: &mut Marks) {
        marks.tint(self.visits[..self.taken].iter().copied(), Tint::Searched);
        marks.numbers =
            self.visits[..self.taken].iter().map(|&cell| (cell, self.distances[cell.index()])).collect();
    }
}
