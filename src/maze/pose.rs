//! Where a robot stands in a square maze, and how it moves.

use super::{Cell, Maze, Side};

/// A direction, as the robot sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum RelativeDirection {
    Ahead,
    Left,
    Right,
}

impl RelativeDirection {
    pub fn word(self) -> &'static str {
        match self {
            RelativeDirection::Ahead => "ahead",
            RelativeDirection::Left => "left",
            RelativeDirection::Right => "right",
        }
    }

    pub fn mirrored(self) -> RelativeDirection {
        match self {
            RelativeDirection::Ahead => RelativeDirection::Ahead,
            RelativeDirection::Left => RelativeDirection::Right,
            RelativeDirection::Right => RelativeDirection::Left,
        }
    }
}

const ANTICLOCKWISE: [Side; 4] = [Side::Right, Side::Top, Side::Left, Side::Bottom];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pose {
    /// Once the robot has left the maze, this is the last cell that it was in.
    pub cell: Cell,
    /// The direction that the robot faces, counted anticlockwise from east.
    quarter_turns: usize,
    pub is_out: bool,
}

impl Pose {
    /// A robot begins by facing up.
    pub fn at(cell: Cell) -> Pose {
        Pose { cell, quarter_turns: 1, is_out: false }
    }

    /// The direction that the robot faces in degrees, like a turtle's heading.
    pub fn heading(self) -> f64 {
        90.0 * self.quarter_turns as f64
    }

    pub fn side(self, toward: RelativeDirection) -> Side {
        ANTICLOCKWISE[self.turned(toward).quarter_turns]
    }

    /// Outside there are no walls.
    pub fn has_wall(self, maze: &Maze, toward: RelativeDirection) -> bool {
        !self.is_out && maze.wall_stands(maze.wall(maze.square(), self.cell, self.side(toward)))
    }

    /// A move to the left or the right is a turn on the spot. A move ahead is a step, unless a wall is in the way.
    pub fn after(self, maze: &Maze, toward: RelativeDirection) -> Pose {
        if toward != RelativeDirection::Ahead || self.is_out || self.has_wall(maze, toward) {
            return self.turned(toward);
        }
        match maze.square().neighbor(self.cell, self.side(toward)) {
            Some(cell) => Pose { cell, ..self },
            None => Pose { is_out: true, ..self },
        }
    }

    /// The first pose, followed by the pose after each move.
    pub fn all(maze: &Maze, moves: &[RelativeDirection]) -> Vec<Pose> {
        let mut pose = Pose::at(maze.start());
        let mut poses = vec![pose];
        for &toward in moves {
            pose = pose.after(maze, toward);
            poses.push(pose);
        }
        poses
    }

    /// The cells that these poses pass through. A turn does not repeat its cell.
    pub fn track(poses: &[Pose]) -> Vec<Cell> {
        let mut cells: Vec<Cell> = poses.iter().map(|pose| pose.cell).collect();
        cells.dedup();
        cells
    }

    fn turned(self, toward: RelativeDirection) -> Pose {
        let turns = match toward {
            RelativeDirection::Ahead => 0,
            RelativeDirection::Left => 1,
            RelativeDirection::Right => 3,
        };
        Pose { quarter_turns: (self.quarter_turns + turns) % 4, ..self }
    }
}
