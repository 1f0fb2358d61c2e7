//! The Walk mode: the user walks the turtle through the finished maze.

mod directions;
mod drawing;
mod words;

pub use directions::Direction;

use crate::base::geometry::Point;
use crate::maze::{Cell, Maze};
use directions::heading_to;

/// A finger must be this many cells closer to the next cell than to the turtle's, or a shaky one would add steps.
const FINGER_LEAD: f64 = 0.3;

#[derive(Debug, Clone)]
pub struct Walk {
    /// Every cell that the turtle has stood on, in order. It always has the start.
    visited: Vec<Cell>,
    /// Why the last move did not work. The next move clears it.
    pub bump: Option<Bump>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Bump {
    /// There is no way in this direction.
    Wall(Direction),
    /// No single corridor leads to this cell, which was clicked.
    OutOfReach(Cell),
}

impl Walk {
    pub fn new(maze: &Maze) -> Walk {
        Walk { visited: vec![maze.start()], bump: None }
    }

    pub fn here(&self) -> Cell {
        self.visited[self.steps()]
    }

    pub fn steps(&self) -> usize {
        self.visited.len() - 1
    }

    pub fn is_finished(&self, maze: &Maze) -> bool {
        self.here() == maze.goal()
    }

    /// The cells from the start to the turtle. Walking back makes the trail shorter.
    pub fn trail(&self) -> Vec<Cell> {
        let mut trail: Vec<Cell> = Vec::new();
        for &cell in &self.visited {
            let is_going_back = trail.len() >= 2 && trail[trail.len() - 2] == cell;
            if is_going_back {
                trail.pop();
            } else {
                trail.push(cell);
            }
        }
        trail
    }

    /// The turtle faces the wall that it has bumped into, or else the way that it last went.
    pub fn heading(&self, maze: &Maze) -> f64 {
        if let Some(Bump::Wall(direction)) = self.bump
            && let Some(heading) = direction.heading()
        {
            return heading;
        }
        let start = maze.start();
        let last_heading = self.visited.windows(2).rev().find_map(|step| heading_to(maze, step[0], step[1]));
        let toward_first_exit = maze.exits(start).first().and_then(|&exit| heading_to(maze, start, exit));
        last_heading.or(toward_first_exit).unwrap_or(90.0)
    }

    /// The direction of each exit from the turtle's cell.
    pub fn ways(&self, maze: &Maze) -> Vec<(Direction, Cell)> {
        directions::ways_from(maze, self.here())
    }

    pub fn go(&mut self, maze: &Maze, direction: Direction) {
        match self.ways(maze).into_iter().find(|&(way, _)| way == direction) {
            Some((_, exit)) => self.step_to(maze, exit),
            None => self.bump_into(maze, Bump::Wall(direction)),
        }
    }

    /// Walks to a cell, if a corridor leads there with no junction on the way.
    pub fn click(&mut self, maze: &Maze, target: Cell) {
        let here = self.here();
        if target == here {
            return;
        }
        let corridors = maze.exits(here).into_iter().filter_map(|exit| corridor(maze, here, exit, target));
        let Some(shortest) = corridors.min_by_key(Vec::len) else {
            return self.bump_into(maze, Bump::OutOfReach(target));
        };
        for cell in shortest {
            self.step_to(maze, cell);
        }
    }

    /// Follows a finger at this point of the grid. The finger may be two steps ahead, so it can cut a corner.
    pub fn follow(&mut self, maze: &Maze, finger: Point) {
        let Some(target) = maze.grid.cell_at(finger) else { return };
        let distance_to = |cell| maze.grid.center(cell).distance(finger);
        if distance_to(target) + FINGER_LEAD > distance_to(self.here()) {
            return;
        }
        let exits = maze.exits(self.here());
        if exits.contains(&target) {
            self.step_to(maze, target);
        } else if let Some(&corner) = exits.iter().find(|&&exit| maze.exits(exit).contains(&target)) {
            self.step_to(maze, corner);
            self.step_to(maze, target);
        }
    }

    pub fn undo(&mut self) {
        self.bump = None;
        if self.steps() > 0 {
            self.visited.pop();
        }
    }

    fn step_to(&mut self, maze: &Maze, next: Cell) {
        if !self.is_finished(maze) {
            self.bump = None;
            self.visited.push(next);
        }
    }

    fn bump_into(&mut self, maze: &Maze, bump: Bump) {
        if !self.is_finished(maze) {
            self.bump = Some(bump);
        }
    }
}

/// The cells from `first` to `target`. It is `None` if a junction or a dead end comes before the target.
fn corridor(maze: &Maze, start: Cell, first: Cell, target: Cell) -> Option<Vec<Cell>> {
    let mut cells = vec![first];
    let mut previous = start;
    let mut current = first;
    while current != target {
        let ways_on = maze.exits_where(current, |next| next != previous && next != start);
        if ways_on.len() != 1 {
            return None;
        }
        previous = current;
        current = ways_on[0];
        cells.push(current);
    }
    Some(cells)
}
