//! What a robot that never gets out does over and over.

use super::slips;
use super::trip::Trip;
use crate::base::words::{count, list};
use crate::course::{places, watching};
use crate::maze::calls::Call;
use crate::maze::{Pose, Toward};
use crate::player::Verdict;

/// Of a walk with no pattern.
const MOST_MOVES_SHOWN: usize = 2000;

pub fn told(trip @ Trip { maze, calls, moves, poses, .. }: &Trip) -> Verdict {
    if !calls.last.iter().any(|note| matches!(note.call, Call::Move(_))) {
        return stands_still(trip);
    }
    let Some((first, last)) = first_lap(poses) else {
        let message = format!(
            "The robot is still inside after {}, so it has been stopped. It needs a rule that is sure to lead out.",
            count(trip.steps(), "step")
        );
        return trip.fault_at(moves.len().min(MOST_MOVES_SHOWN), message);
    };
    let (track, here) = (Pose::track(&poses[first..=last]), maze.grid.name(poses[first].cell));
    let (symptom, usual) = if track.len() == 1 {
        let lead = match moves[first..last].windows(2).any(|pair| pair[0] != pair[1]) {
            true => "It turns one way, and then back. After a turn toward an opening, it must step through.",
            false => "It faces an open way in between, but does not take it. When does it come to forward?",
        };
        (format!("The robot turns on the spot at {here}, for ever."), lead)
    } else {
        let steps = count(track.len() - 1, "step");
        let lead = match maze.is_perfect() {
            true => {
                "Its hand leaves the wall somewhere. Step through the lap, and find the opening that it misses."
            }
            false => {
                "Step through the lap, and count its turns: it must keep its hand on the wall until the count is 0, and then let go."
            }
        };
        (format!("The robot is back at {here} after {steps}, and goes round like that for ever."), lead)
    };
    let lead = slips::lead(maze, &poses[..=last], track.len() > 1).unwrap_or(usual.into());
    let lap = track.windows(2).map(|pair| places::passage(maze, pair[0], pair[1]));
    let spots = [places::ring(maze, poses[first].cell)].into_iter().chain(lap);
    trip.fault_at(last, format!("{symptom} {lead}")).at(spots)
}

fn stands_still(trip @ Trip { maze, calls, moves, .. }: &Trip) -> Verdict {
    let pose = trip.last_pose();
    let sides = [(Toward::Ahead, "ahead"), (Toward::Left, "on its left"), (Toward::Right, "on its right")];
    let walls = sides.into_iter().filter(|&(toward, _)| pose.has_wall(maze, toward)).map(|(_, words)| words);
    let walls = match Vec::from_iter(walls) {
        walls if walls.is_empty() => "no wall beside it".into(),
        walls => format!("a wall {}", list(&walls, "and")),
    };
    let lead = match calls.last.iter().any(|note| matches!(note.call, Call::Look(_))) {
        true => "It looks again and again, but no branch moves it. What should it do here?",
        false => "It no longer looks at the walls. Does it ask again in each round, inside the loop?",
    };
    let message = format!("The robot stands at {} for ever, with {walls}. {lead}", maze.grid.name(pose.cell));
    trip.fault_at(moves.len(), message).by(calls.last.back().and_then(watching::line_of))
}

/// The places of two equal poses, after the first of which all repeats.
fn first_lap(poses: &[Pose]) -> Option<(usize, usize)> {
    let (half, repeats) = (poses.len() / 2, |place: usize, lap: usize| poses[place] == poses[place + lap]);
    let lap = (1..half / 2).find(|&lap| (half..poses.len() - lap).all(|place| repeats(place, lap)))?;
    let first = (0..half).rfind(|&place| !repeats(place, lap)).map_or(0, |place| place + 1);
    Some((first, first + lap))
}
