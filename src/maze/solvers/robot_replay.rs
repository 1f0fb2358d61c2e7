//! The moves of a student's robot, played again.

use std::sync::Arc;

use crate::base::words::{commas, count};
use crate::maze::explain::*;
use crate::maze::{Algorithm, Maze, Pose, RelativeDirection, Step};

#[derive(Clone)]
pub struct RobotReplay {
    moves: Arc<[RelativeDirection]>,
    /// The pose before each move, and the pose after the last move.
    poses: Arc<[Pose]>,
    taken: usize,
}

impl RobotReplay {
    pub fn new(maze: &Maze, moves: &[RelativeDirection]) -> RobotReplay {
        RobotReplay { moves: moves.into(), poses: Pose::all(maze, moves).into(), taken: 0 }
    }

    fn describe_move(&self, index: usize) -> &'static str {
        let before = self.poses[index];
        let after = self.poses[index + 1];
        match self.moves[index] {
            RelativeDirection::Left => "turn left",
            RelativeDirection::Right => "turn right",
            RelativeDirection::Ahead if after.is_out => "forward, and out",
            RelativeDirection::Ahead if after == before => "into a wall",
            RelativeDirection::Ahead => "forward",
        }
    }

    /// What the robot would count: one up for each left turn, and one down for each right turn.
    fn turns(&self) -> isize {
        let made =
            |toward| self.moves[..self.taken].iter().filter(|&&other| other == toward).count() as isize;
        made(RelativeDirection::Left) - made(RelativeDirection::Right)
    }
}

impl Algorithm for RobotReplay {
    fn step(&mut self, _: &mut Maze) -> Option<Step> {
        let before = self.poses[self.taken].cell;
        let cell = self.poses.get(self.taken + 1)?.cell;
        self.taken += 1;
        Some(if cell == before { Step::Skip { cell } } else { Step::Visit { cell } })
    }

    fn summary(&self) -> &'static str {
        "The robot moves and turns as your code tells it to."
    }
}

impl Explain for RobotReplay {
    fn story(&self, now: Moment) -> Story {
        let pose = self.poses[self.taken];
        let Some(last) = self.taken.checked_sub(1) else {
            return story("", format!("The robot stands at {}, and faces up.", now.name(now.maze.start())));
        };
        let here = now.name(pose.cell);
        let turns = self.turns();
        let sentence = match self.moves[last] {
            _ if pose.is_out => "Forward, through the gap. The robot is out!".into(),
            RelativeDirection::Ahead if pose == self.poses[last] => {
                format!("Forward from {here}, into a wall.")
            }
            RelativeDirection::Ahead => format!("Forward to {here}."),
            side => format!("Turn {} at {here}. Left turns less right turns: {turns}.", side.word()),
        };
        story("", sentence)
    }

    fn status(&self, _: Moment) -> &'static str {
        if self.poses[self.taken].is_out {
            "Out"
        } else if self.taken < self.moves.len() {
            "Walking"
        } else {
            "Still inside"
        }
    }

    fn progress(&self, _: Moment) -> String {
        let steps = self.poses[..=self.taken].windows(2).zip(&self.moves[..]);
        let steps = steps.filter(|(pair, toward)| **toward == RelativeDirection::Ahead && pair[0] != pair[1]);
        format!("{} walked", count(steps.count(), "step"))
    }

    fn memory(&self, now: Moment) -> Memory {
        let row = |depth: usize| {
            let index = self.taken - 1 - depth;
            now.row(self.poses[index].cell, self.describe_move(index), Tint::Searched)
        };
        Memory::new(format!("Your moves · {}", commas(self.taken)), self.taken, row)
            .with_ends("newest", "oldest")
    }

    fn mark(&self, _: Moment, marks: &mut Marks) {
        let pose = self.poses[self.taken];
        let track = Pose::track(&self.poses[..=self.taken]);
        marks.tint(track.iter().copied(), Tint::Searched);
        marks.walker = Some((pose.cell, pose.heading()));
        marks.track = track;
    }
}
