//! A model of the lesson's robot, into which known mistakes can be built.
//!
//! With no mistakes, the model runs the Pledge algorithm. Its count goes up by 1 for a turn away from its
//! hand, and down by 1 for a turn toward its hand. A plain wall follower is the model with
//! [`Mistake::NeverLetsGo`].

use std::collections::VecDeque;

use crate::course::diagnosis::{Mismatch, Rules};
use crate::maze::{Cell, Maze, Pose, RelativeDirection, Side};

/// A robot that turns more often than this between two steps is taken to turn forever.
pub const MAX_TURNS_IN_A_ROW: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(prefix = "robot/", serialize_all = "kebab-case")]
pub enum Mistake {
    NeverTakesHold,
    AheadFirst,
    OtherSideBeforeAhead,
    RunsToTheWall,

    NoStepAfterTurn,
    NoElseAfterCorner,

    TurnsBackAtWall,
    /// The number is what such a turn adds to the count.
    TurnsTowardHand(i32),
    NoElseAfterStep,

    NeverLetsGo,
    Compass,
    HoldsOnAtZero,
    TakesCornerAtZero,

    NeverLetsGoAgain,
    LetsGoAtFirstCorner,
    /// The two turns in a dead end change the count by this number, and not by 2.
    UTurnCountsAs(i32),
    CountStopsAt(i32),
    /// One kind of turn changes the count by 2. The flag says whether that is the turn toward the hand.
    TurnCountsTwice {
        toward_hand: bool,
    },
    CountStartsOffByOne,
    /// When it meets a wall at a count of 0, it turns toward its hand, and the count becomes this number.
    WrongFirstTurn(i32),
}

/// The mistakes in choosing where to go.
const CHOOSING: &[Mistake] =
    &[Mistake::NeverTakesHold, Mistake::AheadFirst, Mistake::OtherSideBeforeAhead, Mistake::RunsToTheWall];
/// The mistakes at an opening beside the hand.
const AT_A_CORNER: &[Mistake] = &[Mistake::NoStepAfterTurn, Mistake::NoElseAfterCorner];
/// The mistakes at a wall ahead.
const AT_A_WALL: &[Mistake] = &[
    Mistake::TurnsBackAtWall,
    Mistake::TurnsTowardHand(1),
    Mistake::TurnsTowardHand(-1),
    Mistake::NoElseAfterStep,
];
/// The mistakes in keeping the count, and in the condition on it. They form one group, because two of them
/// together can look just like a third mistake that we do not know.
const COUNTING: &[Mistake] = &[
    Mistake::NeverLetsGo,
    Mistake::Compass,
    Mistake::HoldsOnAtZero,
    Mistake::TakesCornerAtZero,
    Mistake::NeverLetsGoAgain,
    Mistake::LetsGoAtFirstCorner,
    Mistake::UTurnCountsAs(1),
    Mistake::UTurnCountsAs(0),
    Mistake::UTurnCountsAs(3),
    Mistake::UTurnCountsAs(-1),
    Mistake::UTurnCountsAs(-2),
    Mistake::CountStopsAt(2),
    Mistake::CountStopsAt(3),
    Mistake::CountStopsAt(4),
    Mistake::TurnCountsTwice { toward_hand: true },
    Mistake::TurnCountsTwice { toward_hand: false },
    Mistake::CountStartsOffByOne,
    Mistake::WrongFirstTurn(1),
    Mistake::WrongFirstTurn(-1),
];

/// The mistakes that a robot can make without a count.
pub const FOLLOWING_GROUPS: &[&[Mistake]] = &[CHOOSING, AT_A_CORNER, AT_A_WALL];
pub const ALL_GROUPS: &[&[Mistake]] = &[CHOOSING, AT_A_CORNER, AT_A_WALL, COUNTING];

/// One step of a robot's trace.
pub enum Event<'a> {
    /// The robot starts again in another maze.
    Start(&'a Maze),
    /// It makes exactly this move.
    Move(RelativeDirection),
    /// It leaves its cell by this side, after any turns.
    Leave(Side),
    TurnForever,
}

pub struct ModelRobot<'a> {
    maze: &'a Maze,
    hand: RelativeDirection,
    mistakes: Vec<Mistake>,
    pose: Pose,
    count: i32,
    /// The model runs a whole iteration at once. These moves of it have not been handed out yet, and each
    /// comes with the pose before it.
    pending: VecDeque<(Pose, RelativeDirection)>,
}

impl<'a> ModelRobot<'a> {
    pub fn new(maze: &'a Maze, start: Cell, hand: RelativeDirection, mistakes: &[Mistake]) -> ModelRobot<'a> {
        // A count that starts at 1 does no harm: the robot just prefers another direction.
        let count = if mistakes.contains(&Mistake::CountStartsOffByOne) { -1 } else { 0 };
        ModelRobot {
            maze,
            hand,
            mistakes: mistakes.to_vec(),
            pose: Pose::at(start),
            count,
            pending: VecDeque::new(),
        }
    }

    /// Lets the model begin in the middle of a trip.
    pub fn with_pose(self, pose: Pose) -> ModelRobot<'a> {
        ModelRobot { pose, ..self }
    }

    pub fn gets_out_within(mut self, max_moves: usize) -> bool {
        (0..max_moves).any(|_| self.next_move().0.is_out)
    }

    fn next_move(&mut self) -> (Pose, RelativeDirection) {
        if self.pending.is_empty() {
            self.run_iteration();
        }
        self.pending.pop_front().expect("every iteration makes a move")
    }

    /// The side by which the model leaves its cell next, unless it turns forever.
    fn next_exit(&mut self) -> Option<Side> {
        for _ in 0..=MAX_TURNS_IN_A_ROW {
            if let (pose, RelativeDirection::Ahead) = self.next_move() {
                return Some(pose.side(RelativeDirection::Ahead));
            }
        }
        None
    }

    /// Follows the lesson's three rules once.
    fn run_iteration(&mut self) {
        let waits_for_a_wall = self.has(Mistake::AheadFirst) && self.is_open(RelativeDirection::Ahead);
        if self.holds_the_wall() && self.is_open(self.hand) && !waits_for_a_wall {
            self.turn_the_corner();
            if !self.has(Mistake::NoElseAfterCorner) {
                return;
            }
        }

        let prefers_other_side =
            self.has(Mistake::OtherSideBeforeAhead) && self.is_open(self.hand.mirrored());
        if prefers_other_side {
            self.turn_at_a_wall();
            self.step();
        } else if self.is_open(RelativeDirection::Ahead) {
            self.go_ahead();
        } else {
            self.turn_at_a_wall();
        }
    }

    fn holds_the_wall(&self) -> bool {
        for mistake in &self.mistakes {
            match mistake {
                Mistake::NeverTakesHold => return false,
                Mistake::NeverLetsGo => return true,
                Mistake::Compass => return self.count % 4 != 0,
                Mistake::HoldsOnAtZero => return self.count == 0,
                Mistake::TakesCornerAtZero => {
                    return self.count != 0 || !self.is_open(RelativeDirection::Ahead);
                }
                _ => {}
            }
        }
        self.count != 0
    }

    /// Rule 1: turn toward the hand, and step through the opening.
    fn turn_the_corner(&mut self) {
        self.make(self.hand);
        if self.has(Mistake::LetsGoAtFirstCorner) {
            self.count = 0;
        } else if self.has(Mistake::TurnCountsTwice { toward_hand: true }) {
            self.count -= 2;
        } else if !self.has(Mistake::NeverLetsGoAgain) {
            self.count -= 1;
        }
        if !self.has(Mistake::NoStepAfterTurn) {
            self.step();
        }
    }

    /// Rule 2: step forward.
    fn go_ahead(&mut self) {
        self.step();
        while self.has(Mistake::RunsToTheWall) && self.is_open(RelativeDirection::Ahead) && !self.pose.is_out
        {
            self.step();
        }
        if self.has(Mistake::NoElseAfterStep) && !self.is_open(RelativeDirection::Ahead) {
            self.turn_at_a_wall();
        }
    }

    /// Rule 3: turn away from the hand.
    fn turn_at_a_wall(&mut self) {
        let away = self.hand.mirrored();
        let mut turn = away;
        let mut is_u_turn = false;
        let mut change = 1;
        for &mistake in &self.mistakes {
            match mistake {
                Mistake::TurnsTowardHand(number) => {
                    turn = self.hand;
                    change = number;
                }
                Mistake::TurnsBackAtWall => {
                    is_u_turn = true;
                    change = 2;
                }
                Mistake::UTurnCountsAs(number) if !self.is_open(away) => {
                    is_u_turn = true;
                    change = number;
                }
                Mistake::TurnCountsTwice { toward_hand: false } => change *= 2,
                Mistake::CountStopsAt(max) => change = change.min(max - self.count),
                Mistake::WrongFirstTurn(number) if self.count == 0 => {
                    turn = self.hand;
                    change = number;
                }
                _ => {}
            }
        }

        self.count += change;
        self.make(turn);
        if is_u_turn {
            self.make(turn);
        }
        if self.has(Mistake::TurnsBackAtWall) && self.is_open(RelativeDirection::Ahead) {
            self.step();
        }
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    fn is_open(&self, toward: RelativeDirection) -> bool {
        !self.pose.has_wall(self.maze, toward)
    }

    fn step(&mut self) {
        self.make(RelativeDirection::Ahead);
    }

    fn make(&mut self, a_move: RelativeDirection) {
        self.pending.push_back((self.pose, a_move));
        self.pose = self.pose.after(self.maze, a_move);
    }
}

impl<'a> Rules for ModelRobot<'a> {
    type Step = Event<'a>;
    type Violation = Mismatch;

    fn follow(&mut self, event: &Event<'a>) -> Result<(), Mismatch> {
        let is_the_same = match *event {
            Event::Start(maze) => {
                *self = ModelRobot::new(maze, maze.start(), self.hand, &self.mistakes);
                true
            }
            Event::Move(toward) => self.next_move().1 == toward,
            Event::Leave(side) => self.next_exit() == Some(side),
            Event::TurnForever => self.next_exit().is_none(),
        };
        if is_the_same { Ok(()) } else { Err(Mismatch) }
    }
}
