//! The search itself: each cell once, nearest first, until the goal.

use std::collections::VecDeque;

use super::Search;
use crate::base::words::count;
use crate::course::judges::{Check, is_passage};
use crate::course::{places, watching};
use crate::maze::calls::{Call, Note};
use crate::maze::{Cell, CellSet, Maze, solvers};
use crate::player::Verdict;

/// The ways in which a search leaves neighbors out.
#[derive(Clone, Copy, PartialEq)]
enum Slip {
    BreaksAtSeen,
    TakesOneNew,
    TakesTheFirst,
    TakesTheLast,
}

const SLIPS: [(Slip, &str); 4] = [
    (
        Slip::BreaksAtSeen,
        "At the first neighbor that it has seen before, it leaves out all the rest. break ends the loop, \
         and continue only one round.",
    ),
    (
        Slip::TakesOneNew,
        "Each cell puts only one new neighbor in the queue. Does something leave the loop over the \
         neighbors early?",
    ),
    (
        Slip::TakesTheFirst,
        "Each cell tries only its first neighbor. Does something leave the loop over the neighbors early?",
    ),
    (
        Slip::TakesTheLast,
        "Of each cell's new neighbors, only the last joins the queue. Is that done inside the loop over \
         them?",
    ),
];

pub fn check(search: &Search) -> Check {
    each_once(search)?;
    gets_there(search)?;
    nearest_first(search)
}

impl Search<'_> {
    fn note_of(&self, turn: usize) -> Option<&Note> {
        self.calls.first.get(self.calls.place_of(turn, |call| matches!(call, Call::Visit(_)))?)
    }

    fn fault_at(&self, turn: usize, message: String) -> Verdict {
        let verdict = Verdict::fail(message).by(self.note_of(turn).and_then(watching::line_of));
        verdict.at([places::ring(self.maze, self.visits[turn])]).at_step(Some(turn + 1))
    }

    /// The cells that were used as keys between the first visit and the next.
    fn first_keys(&self) -> Vec<Cell> {
        let after_the_first = self.calls.all().skip_while(|call| !matches!(call, Call::Visit(_))).skip(1);
        after_the_first
            .map_while(|call| if let Call::LookUp(cell) = call { Some(cell) } else { None })
            .take(16)
            .collect()
    }
}

fn each_once(search @ Search { maze, visits, .. }: &Search) -> Check {
    let Some(turn) = (0..visits.len()).find(|&turn| visits[..turn].contains(&visits[turn])) else {
        return Ok(());
    };
    let (cell, keys) = (visits[turn], search.first_keys());
    let first = visits.iter().position(|&other| other == cell).unwrap_or(0);
    let lines = [first, turn].map(|turn| search.note_of(turn).map_or(0, |note| note.line.line()));
    let times = |cell| visits.iter().filter(|&&other| other == cell).count();
    let is_swapped = matches!(keys[..], [next, key, ..] if next != visits[0] && key == visits[0]);
    let lead = if lines[0] != lines[1] {
        format!(
            "Line {} has visited it already. Call visit in one place, when a cell leaves the queue, and \
             keep its answer.",
            lines[0]
        )
    } else if visits.iter().all(|&other| other == cell) {
        "No other cell ever is. Look at which cell you put in the queue, and at which you hand to visit."
            .into()
    } else if is_swapped {
        "For a new neighbor, it is the present cell that goes into came_from as the key, so the neighbor \
         never counts as seen. Key and value have changed places."
            .into()
    } else if cell == visits[0] && visits[1..].iter().all(|&other| other == cell || times(other) == 1) {
        "The start is not marked as seen before the loop begins, so its neighbor puts it in the queue again."
            .into()
    } else if cell == visits[0] {
        "Cells join the queue though they have been seen. Does the test remember every cell that has ever \
         joined, and is push_back inside it?"
            .into()
    } else {
        "It joined the queue from two sides, so it is marked too late, or the test looks at too little. A \
         cell is seen from the moment when it joins the queue."
            .into()
    };
    Err(search.fault_at(turn, format!("{} is visited twice. {lead}", maze.grid.name(cell))))
}

/// A search may stop as soon as it sees the far end, and may begin at either end or at both.
fn gets_there(search @ Search { maze, visits, calls, .. }: &Search) -> Check {
    let has_seen = |end: Cell| visits.iter().any(|&cell| cell == end || is_passage(maze, cell, end));
    if has_seen(maze.start()) && has_seen(maze.goal()) {
        return Ok(());
    }
    // A way back from a goal that was never reached fails too, but that is not the fault.
    let is_on_the_way_back =
        calls.last.iter().rev().take(2).any(|note| note.call == Call::LookUp(maze.goal()));
    let slip = SLIPS.iter().find(|(slip, _)| visits_with(*slip, maze) == *visits);
    let lead = match (&search.failure, slip) {
        (Some(failure), None) if !is_on_the_way_back && watching::is_endless(failure) => {
            return Err(watching::repetition(maze, failure, calls));
        }
        _ if visits.len() == 1 => why_only_one(search),
        (_, Some((_, lead))) => lead,
        (Some(failure), None) if !is_on_the_way_back => return Err(failure.clone().into()),
        _ if visits.is_empty() => "Its loop never gets as far as explorer.visit. Is the start in the queue?",
        _ if is_nearest_first(maze, visits).is_ok() => {
            "It was going well until then, with cells still waiting in the queue. What ends its loop?"
        }
        _ => "Some open neighbors never join the queue, or leave it without a visit.",
    };
    let message =
        format!("The search visited {}, and never reached the goal. {lead}", count(visits.len(), "cell"));
    Err(Verdict::fail(message).at(visits.last().map(|&cell| places::ring(maze, cell))))
}

fn why_only_one(search: &Search) -> &'static str {
    let (start, keys) = (search.visits[0], search.first_keys());
    let neighbor = search.maze.exits(start).first().copied();
    match keys.iter().filter(|&&key| Some(key) == neighbor).count() {
        0 if keys.first() == Some(&start) => {
            "It asks whether the present cell has been seen, which it always has. Ask about the neighbor."
        }
        0 => {
            "It looks at no neighbor of the start. Is there a break or a continue whose test is true for the \
             start? And is its loop a loop at all?"
        }
        1 => {
            "No neighbor joins the queue: nothing puts it there, or the test for \"seen\" is the wrong way \
             round."
        }
        _ => {
            "Its neighbors are noted in came_from, but never come out of the queue. Is each put there? And \
             is it asked about before it is noted?"
        }
    }
}

fn visits_with(slip: Slip, maze: &Maze) -> Vec<Cell> {
    let (mut queue, mut seen, mut visits) =
        (VecDeque::from([maze.start()]), CellSet::new(maze.cell_count()), Vec::new());
    seen.insert(maze.start());
    while let Some(cell) = queue.pop_front() {
        visits.push(cell);
        let (exits, is_new) = (maze.exits(cell).into_iter(), |next: &Cell| !seen.contains(*next));
        let new: Vec<Cell> = match slip {
            Slip::BreaksAtSeen => exits.take_while(is_new).collect(),
            Slip::TakesOneNew => exits.filter(is_new).take(1).collect(),
            Slip::TakesTheFirst => exits.take(1).filter(is_new).collect(),
            Slip::TakesTheLast => exits.filter(is_new).collect(),
        };
        new.iter().for_each(|&next| seen.insert(next));
        queue.extend(&new[if slip == Slip::TakesTheLast { new.len().saturating_sub(1) } else { 0 }..]);
    }
    visits
}

/// A search from the goal toward the start is just as right. The error is the turn of the first cell that came too
/// soon, with the distances.
fn is_nearest_first(maze: &Maze, visits: &[Cell]) -> Result<(), (usize, Vec<usize>)> {
    let origin = if visits.first() == Some(&maze.goal()) { maze.goal() } else { maze.start() };
    let distances =
        Vec::from_iter(solvers::distances(maze, origin).into_iter().map(Option::unwrap_or_default));
    let mut rising = distances.clone();
    rising.sort_unstable();
    match visits.iter().zip(rising).position(|(cell, due)| distances[cell.index()] != due) {
        Some(turn) => Err((turn, distances)),
        None => Ok(()),
    }
}

fn nearest_first(search @ Search { maze, visits, .. }: &Search) -> Check {
    let Err((turn, distances)) = is_nearest_first(maze, visits) else { return Ok(()) };
    let waiting = maze.grid.cells().filter(|cell| !visits[..turn].contains(cell));
    let passed_over = waiting.min_by_key(|cell| distances[cell.index()]).unwrap_or(maze.start());
    let [early, late] = [visits[turn], passed_over]
        .map(|cell| format!("{}, {} away", maze.grid.name(cell), count(distances[cell.index()], "step")));
    let lead = match SLIPS.iter().find(|(slip, _)| visits_with(*slip, maze).starts_with(visits)) {
        Some((_, lead)) => lead,
        None if takes_the_newest(maze, visits) => {
            "It always takes the cell that it has seen last, so its queue works as a stack. Cells must join \
             at one end and leave at the other."
        }
        None => {
            "Every new neighbor must join the queue, and cells must leave it in the order in which they \
             joined. Look at how they go in, and at how they come out."
        }
    };
    let verdict = search.fault_at(
        turn,
        format!("The cells are not visited nearest first: {early}, comes before {late}. {lead}"),
    );
    Err(verdict.at([visits[turn], passed_over].map(|cell| places::ring(maze, cell))))
}

fn takes_the_newest(maze: &Maze, visits: &[Cell]) -> bool {
    // The cells that are waiting, each with the turn in which it was seen.
    let mut waiting: Vec<(Cell, usize)> = vec![(visits[0], 0)];
    visits.iter().enumerate().all(|(turn, &cell)| {
        let newest = waiting.last().map(|&(_, seen)| seen);
        let is_newest = waiting.iter().any(|&(other, seen)| other == cell && Some(seen) == newest);
        waiting.retain(|&(other, _)| other != cell);
        let new = maze.exits_that(cell, |next| {
            !visits[..turn].contains(&next) && waiting.iter().all(|&(other, _)| other != next)
        });
        waiting.extend(new.into_iter().map(|next| (next, turn + 1)));
        is_newest
    })
}
