//! Small robots with one mistake each. The one that walks just as the student's does names the cause.

use crate::maze::{Cell, Maze, Pose, Toward};

#[derive(Clone, Copy, PartialEq)]
pub enum Slip {
    NeverLetsGo,
    LetsGoOnlyAtFirst,
    Compass,
    NeverTakesHold,
    HoldsOnAtZero,
    AheadFirst,
    NoStepAfterTheTurn,
    TurnsToItsHand,
    NoElse,
    CountsButAheadFirst,
    UTurnCountsOnce,
}

const LEADS: [(Slip, &str); 11] = [
    (
        Slip::NeverLetsGo,
        "Its hand is on an island: a wall that is not joined to the outer one. It never lets go. Count its \
         turns, and while the count is 0, leave the wall and go straight on.",
    ),
    (
        Slip::LetsGoOnlyAtFirst,
        "Its hand is on an island, and it never lets go again. Does the count come back to 0? One kind of turn \
         must add 1, and the other take 1 away.",
    ),
    (
        Slip::Compass,
        "It lets go of the wall whenever it faces up, and so walks back into the same trap. A count of 4 is \
         not 0: that is a whole turn, which must be undone first.",
    ),
    (
        Slip::NeverTakesHold,
        "It turns only where a wall stops it, and passes every opening at its side. To keep its hand on the \
         wall, it must turn into those.",
    ),
    (
        Slip::HoldsOnAtZero,
        "It follows the wall only while its count is 0. That is the wrong way round: 0 is when it lets go.",
    ),
    (
        Slip::AheadFirst,
        "It goes ahead whenever it can, so its hand leaves the wall at each opening. Ask about the side first.",
    ),
    (
        Slip::NoStepAfterTheTurn,
        "It turns toward an opening, but looks again before it has stepped through. Then it sees the way that \
         it came by, and turns once more. That turn needs a forward after it.",
    ),
    (
        Slip::TurnsToItsHand,
        "At a wall it turns toward its hand, where there is a wall too, and so goes back the way that it came. \
         It must turn away from its hand.",
    ),
    (
        Slip::NoElse,
        "After stepping round a corner it moves on, with no new look to the side. Only one rule may act in a \
         round: is an else missing?",
    ),
    (
        Slip::CountsButAheadFirst,
        "It goes ahead whenever it can, even while its count is not 0, so its hand leaves the wall at each opening. \
         Ask about the side first.",
    ),
    (
        Slip::UTurnCountsOnce,
        "In a dead end it makes two turns, but its count changes by only 1. So the count comes back to 0 too early. \
         Count every quarter turn.",
    ),
];

impl Slip {
    /// Its poses, without end.
    fn walk(self, maze: &Maze, start: Cell, hand: Toward) -> impl Iterator<Item = Pose> {
        let (mut pose, mut turns, mut due) = (Pose::at(start), 0, Vec::new());
        let later = std::iter::repeat_with(move || {
            if due.is_empty() {
                due = self.round(maze, pose, hand, &mut turns);
            }
            pose = pose.after(maze, due.remove(0));
            pose
        });
        std::iter::once(Pose::at(start)).chain(later)
    }

    /// The moves of one round of its loop.
    fn round(self, maze: &Maze, pose: Pose, hand: Toward, turns: &mut i32) -> Vec<Toward> {
        let holds_on = match self {
            Slip::LetsGoOnlyAtFirst | Slip::UTurnCountsOnce => *turns != 0,
            Slip::CountsButAheadFirst => *turns != 0 && pose.has_wall(maze, Toward::Ahead),
            Slip::Compass => *turns % 4 != 0,
            Slip::HoldsOnAtZero => *turns == 0,
            Slip::NeverTakesHold => false,
            Slip::AheadFirst => pose.has_wall(maze, Toward::Ahead),
            _ => true,
        };
        if holds_on && !pose.has_wall(maze, hand) {
            *turns -= i32::from(self != Slip::LetsGoOnlyAtFirst);
            let is_blocked_next =
                pose.after(maze, hand).after(maze, Toward::Ahead).has_wall(maze, Toward::Ahead);
            match self {
                Slip::NoStepAfterTheTurn => vec![hand],
                Slip::NoElse if is_blocked_next => vec![hand, Toward::Ahead, hand.mirrored()],
                Slip::NoElse => vec![hand, Toward::Ahead, Toward::Ahead],
                _ => vec![hand, Toward::Ahead],
            }
        } else if !pose.has_wall(maze, Toward::Ahead) {
            vec![Toward::Ahead]
        } else if self == Slip::UTurnCountsOnce && pose.has_wall(maze, hand.mirrored()) {
            *turns += 1;
            vec![hand.mirrored(), hand.mirrored()]
        } else {
            *turns += 1;
            vec![if self == Slip::TurnsToItsHand { hand } else { hand.mirrored() }]
        }
    }

    /// By then it has stood in every cell in every way, and has made every move there.
    pub fn gets_out(self, maze: &Maze, start: Cell, hand: Toward) -> bool {
        self.walk(maze, start, hand).take(8 * maze.cell_count()).any(|pose| pose.is_out)
    }
}

/// `poses` go up to the end of the first lap. A robot that `travels` is also known by its track, however it turns.
pub fn lead(maze: &Maze, poses: &[Pose], travels: bool) -> Option<String> {
    let (slip, lead) = likest(maze, poses, travels)?;
    let is_counting = slip == Slip::NeverTakesHold && !maze.is_perfect();
    let of_the_count =
        " Look at the test of its count. Does the count ever leave 0, and is it made before the loop?";
    Some(format!("{lead}{}", if is_counting { of_the_count } else { "" }))
}

fn likest(maze: &Maze, poses: &[Pose], travels: bool) -> Option<(Slip, &'static str)> {
    let (track, mut by_track) = (Pose::track(poses), Vec::new());
    for (slip, lead) in LEADS {
        for hand in [Toward::Right, Toward::Left] {
            let own = Vec::from_iter(slip.walk(maze, maze.start(), hand).take(4 * poses.len()));
            if slip.gets_out(maze, maze.start(), hand) {
                continue;
            } else if own.starts_with(poses) {
                return Some((slip, lead));
            } else if travels && Pose::track(&own).starts_with(&track) {
                by_track.push((slip, lead));
            }
        }
    }
    by_track.first().copied()
}
