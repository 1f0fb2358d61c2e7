//! Decides which key leads to which exit of a cell, on any shape of maze.

use crate::base::geometry::turn_between;
use crate::maze::{Cell, Maze};

/// An arrow key leads only to an exit that is less than this many degrees off its heading.
const MAX_ANGLE_TO_EXIT: f64 = 80.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
    /// A digit key, from 1. Digits are for stairs, and for any exit that no arrow points to.
    Other(usize),
}

impl Direction {
    pub const ARROWS: [Direction; 4] = [Direction::Right, Direction::Up, Direction::Left, Direction::Down];

    /// The heading of an arrow, in degrees.
    pub fn heading(self) -> Option<f64> {
        match self {
            Direction::Right => Some(0.0),
            Direction::Up => Some(90.0),
            Direction::Left => Some(180.0),
            Direction::Down => Some(270.0),
            Direction::Other(_) => None,
        }
    }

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

/// An arrow key that could lead to an exit.
struct Candidate {
    arrow: Direction,
    exit: Cell,
    angle: f64,
}

/// Each arrow goes to the exit that lies closest to its heading. The exits that are left get the digits.
pub fn ways_from(maze: &Maze, cell: Cell) -> Vec<(Direction, Cell)> {
    let exits = maze.exits(cell);
    let mut candidates = Vec::new();
    for &exit in exits.iter() {
        for arrow in Direction::ARROWS {
            if let Some(heading) = heading_to(maze, cell, exit)
                && let Some(arrow_heading) = arrow.heading()
            {
                candidates.push(Candidate { arrow, exit, angle: turn_between(heading, arrow_heading).abs() });
            }
        }
    }
    candidates.sort_by(|a, b| a.angle.total_cmp(&b.angle));

    let mut ways = Vec::new();
    for Candidate { arrow, exit, angle } in candidates {
        let are_both_free = ways.iter().all(|&(way, taken)| way != arrow && taken != exit);
        if are_both_free && angle < MAX_ANGLE_TO_EXIT {
            ways.push((arrow, exit));
        }
    }
    let mut digit = 1;
    for exit in exits {
        if ways.iter().all(|&(_, taken)| taken != exit) {
            ways.push((Direction::Other(digit), exit));
            digit += 1;
        }
    }
    ways.sort_by_key(|&(direction, _)| direction);
    ways
}

/// A stair has no heading, because it leads to another floor.
pub fn heading_to(maze: &Maze, from: Cell, to: Cell) -> Option<f64> {
    maze.grid.inner_wall(from, to)?;
    Some((maze.grid.center(to) - maze.grid.center(from)).angle())
}
