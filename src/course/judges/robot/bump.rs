//! Finds out why a robot walked into a wall, from what it had looked at since its last step.

use super::findings::{Cause, Fault};
use super::trip::Trip;
use crate::base::geometry::{Curve, Point};
use crate::course::{listening, places};
use crate::maze::calls::Call;
use crate::maze::{Pose, RelativeDirection};
use crate::player::Verdict;

/// The line that marks the step reaches a little beyond the wall.
const MARK_LENGTH_IN_CELLS: f64 = 0.7;

/// One look for a wall.
#[derive(Clone, Copy)]
struct WallCheck {
    from: Pose,
    toward: RelativeDirection,
}

pub fn diagnose(trip: &Trip) -> Verdict {
    let maze = trip.maze;
    let pose = trip.last_pose();
    let center = places::center(maze, pose.cell);
    let beyond_the_wall = center + Point::polar(maze.cell_size * MARK_LENGTH_IN_CELLS, pose.heading());
    trip.fail_at_end(Fault::WalksIntoWall {
        side: pose.side(RelativeDirection::Ahead),
        cell: maze.grid.name(pose.cell),
    })
    .with_note(find_cause(trip))
    .at_line(listening::last_line(&trip.calls))
    .with_marks([places::ring(maze, pose.cell), Curve::Line { from: center, to: beyond_the_wall }])
}

fn find_cause(trip: &Trip) -> Cause {
    let pose = trip.last_pose();
    let wall = pose.side(RelativeDirection::Ahead);
    let looks = looks_since_the_last_step(trip);
    let Some(&WallCheck { from, toward }) = looks.last() else { return Cause::StepsWithoutLooking };

    if !from.has_wall(trip.maze, toward) {
        if from == pose {
            Cause::StepsWithoutTurning { opening: toward }
        } else if from.side(toward.mirrored()) == wall {
            Cause::TurnsAwayFromOpening { opening: toward }
        } else {
            Cause::TurnsPastOpening
        }
    } else if from.side(toward) == wall {
        Cause::MissingNot
    } else if looks.iter().all(|look| look.from == pose) {
        Cause::IgnoresWallAhead
    } else {
        Cause::NoLookAfterTurn
    }
}

fn looks_since_the_last_step(trip: &Trip) -> Vec<WallCheck> {
    let mut looks = Vec::new();
    let mut move_count = 0;
    for call in trip.calls.all() {
        match call {
            Call::Look(toward) => looks.push(WallCheck { from: trip.poses[move_count], toward }),
            Call::Move(_) => {
                move_count += 1;
                if trip.poses[move_count].cell != trip.poses[move_count - 1].cell {
                    looks.clear();
                }
            }
            _ => {}
        }
    }
    looks
}
