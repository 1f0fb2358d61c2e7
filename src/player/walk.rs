//! The Walk mode: the user walks the turtle through the finished maze.

use crate::base::geometry::turn_between;
use crate::base::words::{commas, count, list};
use crate::maze::{Cell, Maze};
use crate::picture::stair_position;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Right,
    Up,
    Left,
    Down,
    /// A digit key, from 1. Digits are for stairs, and for any exit that no arrow points to.
    Other(usize),
}

/// The heading of each arrow key, in degrees.
const ARROWS: [(Direction, f64); 4] =
    [(Direction::Right, 0.0), (Direction::Up, 90.0), (Direction::Left, 180.0), (Direction::Down, 270.0)];
/// An arrow key leads only to an exit that is less than this many degrees off its heading.
const MAX_ANGLE_TO_EXIT: f64 = 80.0;

impl Direction {
    pub fn symbol(self) -> String {
        match self {
            Direction::Right => "→".into(),
            Direction::Up => "↑".into(),
            Direction::Left => "←".into(),
            Direction::Down => "↓".into(),
            Direction::Other(digit) => digit.to_string(),
        }
    }
}

#[derive(Debug, Clone)]
pub struct Walk {
    /// The cells from the start to the turtle. Walking back makes the trail shorter.
    pub trail: Vec<Cell>,
    pub heading: f64,
    pub steps: usize,
    cost: usize,
}

/// An arrow key that could lead to an exit.
struct Candidate {
    arrow: Direction,
    exit: Cell,
    angle: f64,
}

impl Walk {
    pub fn new(maze: &Maze) -> Walk {
        let start = maze.start();
        let toward_first_exit = maze.exits(start).first().and_then(|&exit| heading_to(maze, start, exit));
        Walk { trail: vec![start], heading: toward_first_exit.unwrap_or(90.0), steps: 0, cost: 0 }
    }

    pub fn here(&self) -> Cell {
        self.trail[self.trail.len() - 1]
    }

    /// The key for each exit. Each arrow goes to the exit that lies closest to its heading.
    pub fn keys(&self, maze: &Maze) -> Vec<(Direction, Cell)> {
        let exits = maze.exits(self.here());
        let mut candidates = Vec::new();
        for &exit in exits.iter() {
            let Some(heading) = heading_to(maze, self.here(), exit) else { continue };
            for (arrow, arrow_heading) in ARROWS {
                candidates.push(Candidate { arrow, exit, angle: turn_between(heading, arrow_heading).abs() });
            }
        }
        candidates.sort_by(|a, b| a.angle.total_cmp(&b.angle));

        let mut keys = Vec::new();
        for Candidate { arrow, exit, angle } in candidates {
            let are_both_free = keys.iter().all(|&(key, cell)| key != arrow && cell != exit);
            if are_both_free && angle < MAX_ANGLE_TO_EXIT {
                keys.push((arrow, exit));
            }
        }
        let mut digit = 1;
        for exit in exits {
            if keys.iter().all(|&(_, cell)| cell != exit) {
                keys.push((Direction::Other(digit), exit));
                digit += 1;
            }
        }
        keys
    }

    pub fn press(&mut self, maze: &Maze, direction: Direction) {
        if let Some(&(_, exit)) = self.keys(maze).iter().find(|(key, _)| *key == direction) {
            self.step_to(maze, exit);
        }
    }

    /// Walks to a cell, if a corridor leads there with no junction on the way.
    pub fn click(&mut self, maze: &Maze, target: Cell) {
        let here = self.here();
        let corridors = maze.exits(here).into_iter().filter_map(|exit| corridor(maze, here, exit, target));
        for cell in corridors.min_by_key(Vec::len).unwrap_or_default() {
            self.step_to(maze, cell);
        }
    }

    fn step_to(&mut self, maze: &Maze, next: Cell) {
        if self.here() == maze.goal() {
            return;
        }
        self.heading = heading_to(maze, self.here(), next).unwrap_or(self.heading);
        self.steps += 1;
        self.cost += maze.passage_cost(self.here(), next) as usize;
        let is_going_back = self.trail.ends_with(&[next, self.here()]);
        if is_going_back {
            self.trail.pop();
        } else {
            self.trail.push(next);
        }
    }

    /// Compares a finished walk with the best one. In a maze with mud, the cost counts instead of the steps.
    pub fn summary(&self, shortest_steps: usize, cheapest_cost: Option<usize>) -> String {
        let steps = count(self.steps, "step");
        let cost = commas(self.cost);
        match cheapest_cost {
            Some(least) if self.cost == least => format!("Out at a cost of {cost}. There is no cheaper way!"),
            Some(least) => format!("Out at a cost of {cost}. The cheapest way costs {}.", commas(least)),
            None if self.steps == shortest_steps => format!("Out in {steps}. There is no shorter way!"),
            None => format!("Out in {steps}. The shortest way takes {}.", count(shortest_steps, "step")),
        }
    }

    pub fn hint(&self, maze: &Maze) -> String {
        let mut hints = Vec::new();
        for (key, exit) in self.keys(maze) {
            if let Direction::Other(digit) = key {
                hints.push(format!("{digit} {}", describe_exit(maze, self.here(), exit)));
            }
        }
        if hints.is_empty() {
            "Walk to the goal with the arrow keys, or click along a corridor.".into()
        } else {
            format!("Press {}.", list(&hints, "or"))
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

/// Gives words such as "to take the stair ▲ to (1, 0, 0)".
fn describe_exit(maze: &Maze, from: Cell, to: Cell) -> String {
    let name = maze.grid.name(to);
    if !maze.grid.is_stair(from, to) {
        return format!("to go to {name}");
    }
    let (_, heading) = stair_position(&maze.grid, from, to);
    let triangle = ["▶", "▲", "◀", "▼"][(heading / 90.0) as usize];
    format!("to take the stair {triangle} to {name}")
}

/// A stair has no heading, because it leads to another floor.
fn heading_to(maze: &Maze, from: Cell, to: Cell) -> Option<f64> {
    maze.grid.inner_wall(from, to)?;
    Some((maze.grid.center(to) - maze.grid.center(from)).angle())
}
