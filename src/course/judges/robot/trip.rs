//! What a student's robot did in one maze.

use super::{Robot, bump, circling};
use crate::base::failure::{Failure, FailureKind};
use crate::base::words::count;
use crate::course::judges::Check;
use crate::course::{places, watching};
use crate::maze::calls::{Call, Calls, Listener};
use crate::maze::{Maze, Pose, Toward};
use crate::player::{Timeline, Verdict};

pub struct Trip<'a> {
    pub maze: &'a Maze,
    /// Up to the one that takes it out.
    pub moves: Vec<Toward>,
    /// Before each move, and after the last.
    pub poses: Vec<Pose>,
    pub calls: Calls,
    failure: Option<Failure>,
    ended_outside: bool,
}

impl Trip<'_> {
    pub fn of(maze: &Maze, escape: fn(&mut Robot)) -> Trip<'_> {
        let mut robot = Robot::new(maze);
        let (attempt, calls) =
            watching::watch(Listener::new(watching::ample_calls(maze)), false, move |is_out| {
                escape(&mut robot);
                *is_out = robot.pose.is_out;
            });
        let moves =
            calls.all().filter_map(|call| if let Call::Move(toward) = call { Some(toward) } else { None });
        let mut moves = Vec::from_iter(moves);
        let mut poses = Pose::all(maze, &moves);
        moves.truncate(poses.iter().take_while(|pose| !pose.is_out).count());
        poses.truncate(moves.len() + 1);
        Trip { maze, moves, poses, calls, failure: attempt.failure, ended_outside: attempt.state }
    }

    /// It ends at the step of a fault, so that an endless walk is shown going round once.
    pub fn timeline(&self, name: &str, last_step: Option<usize>) -> Timeline {
        Timeline::walked(name, self.maze, &self.moves[..last_step.unwrap_or(self.moves.len())])
    }

    pub fn steps(&self) -> usize {
        self.moves.iter().filter(|&&toward| toward == Toward::Ahead).count()
    }

    pub fn last_pose(&self) -> Pose {
        self.poses[self.moves.len()]
    }

    /// At the robot's place after so many moves.
    pub fn fault_at(&self, moves: usize, message: String) -> Verdict {
        Verdict::fail(message).at([places::ring(self.maze, self.poses[moves].cell)]).at_step(Some(moves))
    }

    /// Any way of getting out is right.
    pub fn check(&self) -> Check {
        let Some(failure) = &self.failure else {
            return if self.ended_outside { Ok(()) } else { Err(self.gave_up()) };
        };
        let verdict = if self.poses.last_chunk().is_some_and(|[before, after]| before == after) {
            bump::told(self)
        } else if !watching::is_endless(failure) {
            Verdict::from(failure.clone()).at_step(Some(self.moves.len()))
        } else if self.last_pose().is_out {
            self.never_stops()
        } else if failure.kind == FailureKind::SilentLoop || self.calls.first.is_empty() {
            watching::repetition(self.maze, failure, &self.calls)
        } else {
            circling::told(self)
        };
        Err(verdict.stopped_by(failure))
    }

    fn has_asked(&self) -> bool {
        self.calls.all().any(|call| call == Call::IsOut)
    }

    fn gave_up(&self) -> Verdict {
        let lead = match self.moves.len() {
            0 if self.has_asked() => {
                "Does its loop have a move in it, and does it run while the robot is not out? Mind the !."
            }
            _ if !self.has_asked() => "It never asks robot.is_out(). Its loop must go on until that is true.",
            1 | 2 => {
                "It has gone through its rule only once. Is that in a loop, and does something end it early?"
            }
            _ => {
                "Something ends its loop while robot.is_out() is still false. Is there a break, a return or a second test?"
            }
        };
        let (steps, here) = (count(self.steps(), "step"), self.maze.grid.name(self.last_pose().cell));
        let symptom = format!("The function ends after {steps}, with the robot still inside, at {here}.");
        self.fault_at(self.moves.len(), format!("{symptom} {lead}"))
    }

    fn never_stops(&self) -> Verdict {
        let lead = match self.calls.last.iter().any(|note| note.call == Call::IsOut) {
            true => "It asks robot.is_out(), but does not leave its loop when that is true.",
            false if self.has_asked() => {
                "Out there no wall stops it, so an inner loop must ask robot.is_out() too."
            }
            false => "It never asks robot.is_out(). Its loop must end when that is true.",
        };
        let verdict = self.fault_at(self.moves.len(), format!("The robot gets out, but never stops. {lead}"));
        verdict.by(self.calls.last.back().and_then(watching::line_of))
    }
}
