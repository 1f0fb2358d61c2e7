//! What a student's robot did in one maze.

use super::controls::Robot;
use super::findings::Fault;
use crate::base::failure::Failure;
use crate::course::{listening, places};
use crate::maze::calls::{Call, Calls, Listener};
use crate::maze::watch::RunLog;
use crate::maze::{Maze, Pose, RelativeDirection};
use crate::player::{Timeline, Verdict};

/// A student's function, which should lead the robot out.
pub type Escape = fn(&mut Robot);

pub struct Trip<'a> {
    pub maze: &'a Maze,
    pub escape: Escape,
    /// The turns and the steps, up to the step that takes the robot out.
    pub moves: Vec<RelativeDirection>,
    /// The pose before each move, and the pose after the last move.
    pub poses: Vec<Pose>,
    pub calls: Calls,
    log: RunLog,
    pub failure: Option<Failure>,
    /// Whether the function returned with the robot outside the maze.
    pub returned_outside: bool,
}

impl Trip<'_> {
    /// Runs the function, and stops it after `max_calls` calls.
    pub fn record(maze: &Maze, escape: Escape, max_calls: usize) -> Trip<'_> {
        let mut robot = Robot::new(maze);
        let (attempt, calls, log) = listening::run(maze, Listener::new(max_calls), false, move |is_out| {
            escape(&mut robot);
            *is_out = robot.pose.is_out;
        });
        let mut moves = Vec::new();
        for call in calls.all() {
            if let Call::Move(toward) = call {
                moves.push(toward);
            }
        }
        let mut poses = Pose::all(maze, &moves);
        moves.truncate(poses.iter().take_while(|pose| !pose.is_out).count());
        poses.truncate(moves.len() + 1);
        Trip {
            maze,
            escape,
            moves,
            poses,
            calls,
            log,
            failure: attempt.failure,
            returned_outside: attempt.state,
        }
    }

    /// The timeline ends at the step of a fault, so that an endless walk shows only its first lap.
    pub fn timeline(&self, name: &str, last_step: Option<usize>) -> Timeline {
        Timeline::from_robot_moves(name, self.maze, &self.moves[..last_step.unwrap_or(self.moves.len())])
            .with_search_log(self.log.clone())
    }

    pub fn step_count(&self) -> usize {
        self.moves.iter().filter(|&&toward| toward == RelativeDirection::Ahead).count()
    }

    pub fn last_pose(&self) -> Pose {
        self.poses[self.moves.len()]
    }

    /// A step into a wall is the only move that leaves the pose as it was.
    pub fn ends_at_a_wall(&self) -> bool {
        self.poses.last_chunk().is_some_and(|[before, after]| before == after)
    }

    pub fn has_asked_if_out(&self) -> bool {
        self.calls.all().any(|call| call == Call::IsOut)
    }

    /// Makes a verdict that shows the robot after `move_count` moves.
    pub fn fail_after(&self, move_count: usize, fault: Fault) -> Verdict {
        let ring = places::ring(self.maze, self.poses[move_count].cell);
        Verdict::fail(fault).with_marks([ring]).at_step(Some(move_count))
    }

    pub fn fail_at_end(&self, fault: Fault) -> Verdict {
        self.fail_after(self.moves.len(), fault)
    }
}
