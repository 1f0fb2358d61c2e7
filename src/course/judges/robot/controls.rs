//! The robot that a student steers.

use crate::base::guard;
use crate::maze::calls::{Call, record_call};
use crate::maze::{Maze, Pose, RelativeDirection};

/// The robot of lesson 15. It has no map and no compass, and sees only the walls beside it.
///
/// ```
/// use turtle_maze::lesson::Robot;
///
/// fn along_a_corridor(robot: &mut Robot) {
///     while !robot.is_out() {
///         if !robot.wall_ahead() {
///             robot.forward();
///         } else if !robot.wall_left() {
///             robot.turn_left();
///         } else if !robot.wall_right() {
///             robot.turn_right();
///         } else {
///             return;
///         }
///     }
/// }
/// ```
pub struct Robot {
    maze: Maze,
    pub(super) pose: Pose,
}

/// Printing it must not give away where it is.
impl std::fmt::Debug for Robot {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Robot")
    }
}

impl Robot {
    pub(super) fn new(maze: &Maze) -> Robot {
        Robot { maze: maze.clone(), pose: Pose::at(maze.start()) }
    }

    /// A robot is not `Clone`, because a student could then send a copy to look around a corner.
    #[cfg(all(feature = "inside", target_family = "wasm"))]
    pub(crate) fn twin(&self) -> Robot {
        Robot { maze: self.maze.clone(), pose: self.pose }
    }

    /// Whether a wall stands right in front of it. See [`Robot`] for an example.
    #[track_caller]
    pub fn wall_ahead(&self) -> bool {
        self.look(RelativeDirection::Ahead)
    }

    /// Whether a wall stands on its own left. See [`Robot`] for an example.
    #[track_caller]
    pub fn wall_left(&self) -> bool {
        self.look(RelativeDirection::Left)
    }

    /// Whether a wall stands on its own right. See [`Robot`] for an example.
    #[track_caller]
    pub fn wall_right(&self) -> bool {
        self.look(RelativeDirection::Right)
    }

    /// Whether it has left the maze. Outside it sees no walls. See [`Robot`] for an example.
    #[track_caller]
    pub fn is_out(&self) -> bool {
        guard::count_call();
        record_call(Call::IsOut);
        self.pose.is_out
    }

    /// Goes one cell ahead. A wall in the way stops the program. See [`Robot`] for an example.
    #[track_caller]
    pub fn forward(&mut self) {
        let is_blocked = self.pose.has_wall(&self.maze, RelativeDirection::Ahead);
        self.go(RelativeDirection::Ahead);
        assert!(!is_blocked, "The robot walks into a wall.");
    }

    /// Makes a quarter turn to the left, on the spot. See [`Robot`] for an example.
    #[track_caller]
    pub fn turn_left(&mut self) {
        self.go(RelativeDirection::Left);
    }

    /// Makes a quarter turn to the right, on the spot. See [`Robot`] for an example.
    #[track_caller]
    pub fn turn_right(&mut self) {
        self.go(RelativeDirection::Right);
    }

    #[track_caller]
    fn look(&self, toward: RelativeDirection) -> bool {
        guard::count_call();
        record_call(Call::Look(toward));
        self.pose.has_wall(&self.maze, toward)
    }

    #[track_caller]
    fn go(&mut self, toward: RelativeDirection) {
        guard::count_call();
        record_call(Call::Move(toward));
        self.pose = self.pose.after(&self.maze, toward);
    }
}
