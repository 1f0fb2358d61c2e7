//! Where a robot stands in a square maze, and how it moves.

use super::{Cell, Maze, Side};

/// As the robot sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub enum Toward {
    Ahead,
    Left,
    Right,
}

impl Toward {
    pub fn word(self) -> &'static str {
        ["ahead", "left", "right"][self as usize]
    }

    pub fn mirrored(self) -> Toward {
        [Toward::Ahead, Toward::Right, Toward::Left][self as usize]
    }
}

const ANTICLOCKWISE: [Side; 4] = [Side::Right, Side::Top, Side::Left, Side::Bottom];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pose {
    /// Once it is out, the last cell that it was in.
    pub cell: Cell,
    /// In quarter turns from east, anticlockwise.
    quarters: usize,
    pub is_out: bool,
}

impl Pose {
    /// A robot begins by facing up.
    pub fn at(cell: Cell) -> Pose {
        Pose { cell, quarters: 1, is_out: false }
    }

    /// In degrees, as for a turtle.
    pub fn heading(self) -> f64 {
        90.0 * self.quarters as f64
    }

    pub fn side(self, toward: Toward) -> Side {
        ANTICLOCKWISE[self.turned(toward).quarters]
    }

    /// Outside there are no walls.
    pub fn has_wall(self, maze: &Maze, toward: Toward) -> bool {
        !self.is_out && maze.stands(maze.wall(maze.square(), self.cell, self.side(toward)))
    }

    /// A move to the left or the right is a turn on the spot. A move ahead is a step, unless a wall is in the way.
    pub fn after(self, maze: &Maze, toward: Toward) -> Pose {
        if toward != Toward::Ahead || self.is_out || self.has_wall(maze, toward) {
            return self.turned(toward);
        }
        match maze.square().beyond(self.cell, self.side(toward)) {
            Some(cell) => Pose { cell, ..self },
            None => Pose { is_out: true, ..self },
        }
    }

    /// The first pose, and that after each move.
    pub fn all(maze: &Maze, moves: &[Toward]) -> Vec<Pose> {
        let mut poses = vec![Pose::at(maze.start())];
        moves.iter().for_each(|&toward| poses.push(poses[poses.len() - 1].after(maze, toward)));
        poses
    }

    /// The cells that these poses pass through, with no regard to turns.
    pub fn track(poses: &[Pose]) -> Vec<Cell> {
        let mut cells = Vec::from_iter(poses.iter().map(|pose| pose.cell));
        cells.dedup();
        cells
    }

    fn turned(self, toward: Toward) -> Pose {
        Pose { quarters: (self.quarters + [0, 1, 3][toward as usize]) % 4, ..self }
    }
}
