//! Lesson 15: a robot gets out of a perfect maze, and then out of a maze with islands.

mod bump;
mod controls;
mod endless;
mod findings;
mod mazes;
mod messages;
mod model;
mod trip;

pub use controls::Robot;
use findings::{Cause, Fault, Praise, Stage};
use trip::{Escape, Trip};

use super::{Check, animate_verdict, squares};
use crate::base::error::Result;
use crate::base::failure::{Failure, FailureKind};
use crate::course::{Exam, listening};
use crate::maze::Recipe;
use crate::maze::calls::Call;
use crate::player::{Animation, Verdict};

const SIZES: [(usize, usize); 6] = [(5, 4), (8, 8), (4, 11), (15, 12), (16, 7), (20, 20)];

pub fn robot(without_islands: Escape, with_islands: Escape) -> Exam {
    Exam::new(&squares(&SIZES), move |recipe| judge(recipe, without_islands, with_islands))
        .with_test_mazes(&mazes::TRAPS)
}

fn judge(recipe: &Recipe, without_islands: Escape, with_islands: Escape) -> Result<Animation> {
    let mut timelines = Vec::new();
    let mut steps = Vec::new();
    for (stage, escape) in [(Stage::NoIslands, without_islands), (Stage::Islands, with_islands)] {
        let maze = mazes::build(recipe, stage)?;
        let trip = Trip::record(&maze, escape, listening::max_idle_calls(maze.cell_count()));
        if let Err(verdict) = check(&trip, stage) {
            let timeline = trip.timeline(stage.label(), verdict.step);
            return Ok(animate_verdict(timeline, None, verdict.in_context(stage).certain()));
        }
        timelines.push(trip.timeline(stage.label(), None));
        steps.push(trip.step_count());
    }
    let praise = Praise::GetsOut { steps_without_islands: steps[0], steps_with_islands: steps[1] };
    Ok(Animation { verdict: Some(Verdict::pass(praise)), ..Animation::from_timelines(timelines) })
}

/// Any way of getting out is right.
fn check(trip: &Trip, stage: Stage) -> Check {
    let Some(failure) = &trip.failure else {
        return if trip.returned_outside { Ok(()) } else { Err(ends_inside(trip)) };
    };
    let verdict = if trip.ends_at_a_wall() {
        bump::diagnose(trip)
    } else if !listening::is_endless(failure) {
        panics(trip, failure)
    } else if trip.last_pose().is_out {
        never_stops(trip)
    } else if failure.kind == FailureKind::SilentLoop || trip.calls.first.is_empty() {
        listening::endless_verdict(trip.maze, failure, &trip.calls)
    } else {
        endless::diagnose(trip, stage)
    };
    Err(verdict.stopped_by(failure))
}

fn panics(trip: &Trip, failure: &Failure) -> Verdict {
    let verdict = Verdict::from(failure.clone()).at_step(Some(trip.moves.len()));
    if failure.kind.is_below_zero() { verdict.with_note(Cause::CountBelowZero) } else { verdict }
}

fn ends_inside(trip: &Trip) -> Verdict {
    let cause = match trip.moves.len() {
        _ if !trip.has_asked_if_out() => Cause::NeverAsksIfOut,
        0 => Cause::LoopNeverMoves,
        1 | 2 => Cause::OnlyOneIteration,
        _ => Cause::LoopEndsEarly,
    };
    let cell = trip.maze.grid.name(trip.last_pose().cell);
    trip.fail_at_end(Fault::EndsInside { steps: trip.step_count(), cell }).with_note(cause)
}

fn never_stops(trip: &Trip) -> Verdict {
    let cause = if trip.calls.last.iter().any(|note| note.call == Call::IsOut) {
        Cause::IgnoresBeingOut
    } else if trip.has_asked_if_out() {
        Cause::InnerLoopNeverAsks
    } else {
        Cause::NeverAsksIfOut
    };
    trip.fail_at_end(Fault::NeverStops).with_note(cause).at_line(listening::last_line(&trip.calls))
}

#[test]
fn every_known_mistake_traps_a_robot_of_either_hand_in_some_maze() {
    use crate::maze::{Grid, RelativeDirection, Seed};
    use model::ModelRobot;
    const PLENTY_OF_MOVES: usize = 20_000;

    let mut trials = mazes::TRAPS.to_vec();
    for ((cols, rows), seed) in SIZES.into_iter().zip(1..) {
        trials.push((cols, rows, seed));
    }
    let mut mazes = Vec::new();
    for (cols, rows, seed) in trials {
        let recipe = Recipe::new(Grid::square(cols, rows).unwrap(), Seed::from_number(seed));
        mazes.push(mazes::build(&recipe, Stage::Islands).unwrap());
    }

    let mut always_get_out = Vec::new();
    for mistake in model::ALL_GROUPS.concat() {
        for hand in [RelativeDirection::Left, RelativeDirection::Right] {
            if mazes.iter().all(|maze| {
                ModelRobot::new(maze, maze.start(), hand, &[mistake]).gets_out_within(PLENTY_OF_MOVES)
            }) {
                always_get_out.push((mistake, hand));
            }
        }
    }
    assert_eq!(always_get_out, []);
}
