//! Why a robot walked into a wall. That shows in what it had looked at since its last step.

use super::trip::Trip;
use crate::base::geometry::{Curve, Point};
use crate::course::{places, watching};
use crate::maze::calls::Call;
use crate::maze::{Pose, Toward};
use crate::player::Verdict;

pub fn told(trip @ Trip { maze, calls, .. }: &Trip) -> Verdict {
    let (pose, looks) = (trip.last_pose(), looks_since_the_last_step(trip));
    let ahead = pose.side(Toward::Ahead);
    let opening = looks.last().filter(|(then, toward)| !then.has_wall(maze, *toward));
    let lead = match opening {
        Some(&(then, toward)) if then == pose => {
            format!("It has found its {} open, but forward goes where it faces. Turn first.", toward.word())
        }
        Some(&(then, toward)) if then.side(toward.mirrored()) == ahead => {
            format!("It has found its {} open, and then turned {}.", toward.word(), toward.mirrored().word())
        }
        Some(_) => "It has found an open way, but then turned to face another. Count its turns.".into(),
        None if looks.is_empty() => "It has not looked before this step. Each forward needs a fresh look, inside the loop.".into(),
        None if looks.last().is_some_and(|(then, toward)| then.side(*toward) == ahead) => {
            "It has just seen that very wall. A test such as wall_ahead() is true when the way is shut, so is \
             a ! missing, or an else?"
                .into()
        }
        None if looks.iter().all(|(then, _)| *then == pose) => {
            "It has looked to the side, but does not go by wall_ahead().".into()
        }
        None => "It has turned away from one wall, but has not looked again. At a dead end, there is another."
            .into(),
    };
    let center = places::center(maze, pose.cell);
    let beyond = center + Point::polar(maze.cell_size * 0.7, pose.heading());
    let message =
        format!("The robot walks into the {} wall of {}. {lead}", ahead.word(), maze.grid.name(pose.cell));
    let verdict = trip.fault_at(trip.moves.len(), message).by(calls.last.back().and_then(watching::line_of));
    verdict.at([places::ring(maze, pose.cell), Curve::Line { from: center, to: beyond }])
}

/// Each with the pose from which it looked.
fn looks_since_the_last_step(Trip { calls, poses, .. }: &Trip) -> Vec<(Pose, Toward)> {
    let (mut looks, mut moves) = (Vec::new(), 0);
    for call in calls.all() {
        match call {
            Call::Look(toward) => looks.push((poses[moves], toward)),
            Call::Move(_) => {
                moves += 1;
                if poses[moves].cell != poses[moves - 1].cell {
                    looks.clear();
                }
            }
            _ => {}
        }
    }
    looks
}
