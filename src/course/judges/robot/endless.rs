//! Finds out what a robot that never gets out does over and over, and why.

use std::ops::Range;

use super::findings::{Cause, Fault, Stage};
use super::mazes;
use super::model::{self, Event, MAX_TURNS_IN_A_ROW, Mistake, ModelRobot};
use super::trip::Trip;
use crate::course::diagnosis::{Evidence, KnownMistakes, first_violation};
use crate::course::{listening, places};
use crate::maze::calls::Call;
use crate::maze::{Grid, Maze, Pose, Recipe, RelativeDirection, Seed};
use crate::player::Verdict;
use crate::runner;

const HANDS: [RelativeDirection; 2] = [RelativeDirection::Right, RelativeDirection::Left];
/// A walk with no lap is shown only up to this move.
const MAX_MOVES_SHOWN: usize = 2000;
/// Even a right robot may circle an island a few times, so a cause must explain many more moves than one lap.
const MOVES_AFTER_FIRST_LAP: usize = 500;
/// In one maze, two mistakes often give the same walk. So the robot is also run in this many extra mazes.
const EXTRA_MAZES: u64 = 3;
const MAX_CALLS_IN_EXTRA_MAZE: usize = 1500;

pub fn diagnose(trip: &Trip, stage: Stage) -> Verdict {
    if !trip.calls.last.iter().any(|note| matches!(note.call, Call::Move(_))) {
        return stands_still(trip);
    }
    let Some(lap) = first_lap(&trip.poses) else {
        let moves_shown = trip.moves.len().min(MAX_MOVES_SHOWN);
        return trip.fail_after(moves_shown, Fault::Wanders { steps: trip.step_count() });
    };
    let verdict = repeats_lap(trip, stage, &lap);
    match find_mistake(trip, stage, lap.end + MOVES_AFTER_FIRST_LAP) {
        Some(Mistake::NeverTakesHold) => {
            let cause =
                if stage == Stage::Islands { Cause::CountStaysZero } else { Cause::SideRuleNeverHolds };
            verdict.with_note(Mistake::NeverTakesHold).with_note(cause)
        }
        Some(mistake) => verdict.with_note(mistake),
        None if stage == Stage::Islands && follows_a_wall(trip, &lap) => {
            verdict.with_note(Cause::CirclesIsland)
        }
        None => verdict,
    }
}

fn stands_still(trip: &Trip) -> Verdict {
    let pose = trip.last_pose();
    let mut walls = vec![RelativeDirection::Ahead, RelativeDirection::Left, RelativeDirection::Right];
    walls.retain(|&toward| pose.has_wall(trip.maze, toward));
    let keeps_looking = trip.calls.last.iter().any(|note| matches!(note.call, Call::Look(_)));
    trip.fail_at_end(Fault::StandsStill { cell: trip.maze.grid.name(pose.cell), walls })
        .with_note(if keeps_looking { Cause::NoBranchMoves } else { Cause::StopsLooking })
        .at_line(listening::last_line(&trip.calls))
}

/// The numbers of the first moves that are repeated from then on.
fn first_lap(poses: &[Pose]) -> Option<Range<usize>> {
    let repeats = |index: usize, length: usize| poses[index] == poses[index + length];
    // By the middle of its trip the robot has long been in its lap, so the second half gives the lap's
    // length.
    let middle = poses.len() / 2;
    let length =
        (1..middle / 2).find(|&length| (middle..poses.len() - length).all(|index| repeats(index, length)))?;
    let last_difference = (0..middle).rfind(|&index| !repeats(index, length));
    let start = last_difference.map_or(0, |index| index + 1);
    Some(start..start + length)
}

fn repeats_lap(trip: &Trip, stage: Stage, lap: &Range<usize>) -> Verdict {
    let track = Pose::track(&trip.poses[lap.start..=lap.end]);
    let cell = trip.maze.grid.name(track[0]);
    let fault = if track.len() == 1 {
        let turns_both_ways = trip.moves[lap.clone()].windows(2).any(|pair| pair[0] != pair[1]);
        Fault::TurnsOnTheSpot { cell, turns_both_ways }
    } else {
        Fault::RepeatsLap { cell, steps: track.len() - 1, stage }
    };
    let mut marks = vec![places::ring(trip.maze, track[0])];
    marks.extend(track.windows(2).map(|pair| places::passage(trip.maze, pair[0], pair[1])));
    trip.fail_after(lap.end, fault).with_marks(marks)
}

/// Finds the mistake with which the model walks as the student's robot does, in this maze and in the extra
/// ones.
fn find_mistake(trip: &Trip, stage: Stage, max_moves: usize) -> Option<Mistake> {
    let extra_mazes = extra_mazes();
    let mut exact_trace = exact_moves(trip, max_moves);
    let mut route_trace = route(trip, 0..max_moves);
    for maze in &extra_mazes {
        let extra_trip = runner::as_trial(|| Trip::record(maze, trip.escape, MAX_CALLS_IN_EXTRA_MAZE));
        // No model hangs, and each further hang would keep the student waiting.
        if extra_trip.failure.as_ref().is_some_and(|failure| failure.kind.is_hang()) {
            return None;
        }
        exact_trace.push(Event::Start(maze));
        exact_trace.extend(exact_moves(&extra_trip, usize::MAX));
        route_trace.push(Event::Start(maze));
        route_trace.extend(route(&extra_trip, 0..usize::MAX));
    }

    let groups = match stage {
        Stage::NoIslands => model::FOLLOWING_GROUPS,
        Stage::Islands => model::ALL_GROUPS,
    };
    let models_with = |mistakes: &[Mistake]| models(trip.maze, stage, mistakes);
    // The exact moves tell more mistakes apart. The route also fits a robot that makes its turns in another
    // way.
    Evidence::whole(&exact_trace).find_cause(&KnownMistakes { groups, max_at_once: 1 }, models_with).or_else(
        || Evidence::whole(&route_trace).find_cause(&KnownMistakes { groups, max_at_once: 2 }, models_with),
    )
}

fn extra_mazes() -> Vec<Maze> {
    let build =
        |seed| mazes::build(&Recipe::new(Grid::square(9, 7)?, Seed::from_number(seed)), Stage::Islands);
    (1..=EXTRA_MAZES).map(|seed| build(seed).expect("the size is within the limits")).collect()
}

/// A robot may use either hand. With no islands, it may count its turns or not.
fn models<'a>(maze: &'a Maze, stage: Stage, mistakes: &[Mistake]) -> Vec<ModelRobot<'a>> {
    let mut models = Vec::new();
    for hand in HANDS {
        models.push(ModelRobot::new(maze, maze.start(), hand, mistakes));
        if stage == Stage::NoIslands {
            let without_count = [mistakes, &[Mistake::NeverLetsGo]].concat();
            models.push(ModelRobot::new(maze, maze.start(), hand, &without_count));
        }
    }
    models
}

/// Whether the robot keeps one hand on the wall for its whole lap.
fn follows_a_wall(trip: &Trip, lap: &Range<usize>) -> bool {
    // Just after a step, the way that the robot faces does not depend on how it makes its turns.
    let Some(step) = lap.clone().find(|&index| trip.moves[index] == RelativeDirection::Ahead) else {
        return false;
    };
    let pose = trip.poses[step + 1];
    let trace = route(trip, step + 1..step + 1 + lap.len());
    HANDS.into_iter().any(|hand| {
        let mut follower =
            ModelRobot::new(trip.maze, pose.cell, hand, &[Mistake::NeverLetsGo]).with_pose(pose);
        first_violation(&mut follower, &trace).is_none()
    })
}

fn exact_moves<'a>(trip: &Trip, max_moves: usize) -> Vec<Event<'a>> {
    trip.moves.iter().take(max_moves).map(|&toward| Event::Move(toward)).collect()
}

/// The steps among these moves, without the turns between them.
fn route<'a>(trip: &Trip, moves: Range<usize>) -> Vec<Event<'a>> {
    let mut events = Vec::new();
    let mut turns_in_a_row = 0;
    for index in moves.start..moves.end.min(trip.moves.len()) {
        if trip.moves[index] == RelativeDirection::Ahead {
            events.push(Event::Leave(trip.poses[index].side(RelativeDirection::Ahead)));
            turns_in_a_row = 0;
        } else {
            turns_in_a_row += 1;
        }
    }
    if turns_in_a_row > MAX_TURNS_IN_A_ROW {
        events.push(Event::TurnForever);
    }
    events
}
