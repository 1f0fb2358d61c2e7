//! The search itself: each cell at its true cost, the least first, until the goal.

use std::cmp::Reverse;

use super::rules::{Breach, Follower};
use super::run::Run;
use super::slips::Rules;
use crate::base::failure::{Failure, FailureKind};
use crate::base::words::{commas, count};
use crate::course::judges::Check;
use crate::course::{places, watching};
use crate::maze::Cell;
use crate::maze::calls::Call;
use crate::player::Verdict;

/// A mistake that explains so many visits beyond the first wrong one does not fit by chance.
const VISITS_FOR_A_PATTERN: usize = 10;
/// Following more with every set of rules would take long, and tell nothing new.
const MOST_VISITS_EXPLAINED: usize = 150;

/// Gives the costs that the search has found, by cell number.
pub fn check(run @ Run { maze, search, .. }: &Run) -> Check<Vec<Option<usize>>> {
    // With no estimate, a search from the goal toward the start is just as right.
    let is_backward = search.estimates.is_empty() && search.visits.first() == Some(&(maze.goal(), 0));
    let (origin, end) = if is_backward { (maze.goal(), maze.start()) } else { (maze.start(), maze.goal()) };
    let mut follower = Follower::new(maze, search, origin, Rules::default());
    let breach = follower.first_breach();
    stops_at_the_goal(run, follower.turn)?;
    if let Some(breach) = breach {
        return Err(told(run, origin, follower.turn, breach));
    }
    gets_there(run, &follower, end)?;
    Ok(maze.grid.cells().map(|cell| Some(follower.way_to(cell)?.cost)).collect())
}

fn fault_at(run: &Run, turn: usize, other: Option<Cell>, message: String) -> Verdict {
    let rings = [run.search.visits[turn].0].into_iter().chain(other).map(|cell| places::ring(run.maze, cell));
    Verdict::fail(message).by(Some(run.lines[turn])).at(rings).at_step(Some(turn + 1))
}

fn told(run @ Run { maze, search, .. }: &Run, origin: Cell, turn: usize, breach: Breach) -> Verdict {
    let ((cell, cost), name) = (search.visits[turn], |cell| maze.grid.name(cell));
    let visit = format!("{} is visited at cost {}", name(cell), commas(cost));
    let [of_sum, of_keep, of_order] = leads(run, origin, turn);
    let first =
        |leads: [&'static str; 4]| leads.into_iter().find(|lead| !lead.is_empty()).unwrap_or_default();
    let (other, message) = match breach {
        Breach::Unreached => (
            None,
            format!(
                "{} is visited, but no cell that has been visited leads there. The search begins at the start, \
                 and only the cells that visit gives may join the queue.",
                name(cell)
            ),
        ),
        Breach::WrongCost(_) if turn == 0 => {
            let lead =
                first([of_sum, "Look at its entry in the queue, and at what you hand to visit.", "", ""]);
            (
                None,
                format!("The start is visited at cost {}, but it costs 0 to be there. {lead}", commas(cost)),
            )
        }
        Breach::WrongCost(way) => {
            let step = maze.passage_cost(way.from, cell) as usize;
            let sum = format!("{} + {step} = {}", commas(way.cost - step), commas(way.cost));
            let usual = "Look at the sum, at which of two costs is kept, and at what you hand to visit.";
            let lead = first([of_sum, of_keep, of_order, usual]);
            (Some(way.from), format!("{visit}, but the way by {} costs {sum}. {lead}", name(way.from)))
        }
        Breach::TooSoon(other, way) => {
            let [early, late] = [(cell, cost), (other, way.cost)]
                .map(|(cell, cost)| format!("{}, at {}", name(cell), search.rank_in_words(cell, cost)));
            let usual = "Does every neighbor with a new or lower cost join the queue? Look at what its entry \
                         holds, and at which entries are skipped.";
            let lead = first([of_order, of_sum, of_keep, usual]);
            (Some(other), format!("The least does not go first: {early}, comes before {late}. {lead}"))
        }
        Breach::Again(before) => {
            let (lead, before) = (why_again(run, turn, before), commas(before));
            (None, format!("{visit}, though it has been visited at cost {before}. {lead}"))
        }
    };
    fault_at(run, turn, other, message)
}

/// Of the rules that explain the most visits, those with the fewest mistakes.
fn leads(Run { maze, search, .. }: &Run, origin: Cell, turn: usize) -> [&'static str; 3] {
    let mut search = search.clone();
    search.visits.truncate(turn + MOST_VISITS_EXPLAINED);
    let possible =
        Rules::all().filter(|(rules, _)| !(search.estimates.is_empty() && rules.needs_an_estimate()));
    let explained = possible.map(|(rules, leads)| {
        let mut follower = Follower::new(maze, &search, origin, rules);
        follower.first_breach();
        (follower.turn, leads)
    });
    let mistakes = |leads: &[&str; 3]| leads.iter().filter(|lead| !lead.is_empty()).count();
    let best = explained.min_by_key(|(turns, leads)| (Reverse(*turns), mistakes(leads)));
    let enough = search.visits.len().min(turn + VISITS_FOR_A_PATTERN);
    best.filter(|&(turns, _)| turns >= enough).map_or([""; 3], |(_, leads)| leads)
}

fn why_again(Run { search, lines, .. }: &Run, turn: usize, before: usize) -> String {
    let (cell, cost) = search.visits[turn];
    let first = search.visits.iter().position(|&(other, _)| other == cell).unwrap_or(0);
    let times = |cell| search.visits.iter().filter(|&&(other, _)| other == cell).count();
    if lines[first].number != lines[turn].number {
        let line = lines[first].number;
        return format!("That was in line {line}. Call visit in one place, and keep its answer.");
    }
    let lead = if times(cell) == search.visits.len() {
        "No other cell ever is. Look at which cell you put in the queue, and at which you hand to visit."
    } else if cost == before {
        "Only a way that is cheaper may put a cell in the queue again, and not one that costs the same. Is \
         the test < or <=? Is it the new sum that it compares? And does a cell leave the queue when it is taken?"
    } else if first == 0 && times(cell) == 2 {
        "Is the start's own cost noted before the loop begins? If not, its neighbor takes it for a new cell."
    } else {
        "Only a cheaper way may put a cell in the queue again. Is the test the right way round, is the push \
         inside it, and is each new cost noted?"
    };
    lead.into()
}

/// Dijkstra's algorithm may go on to give every cell its cost. But A* is there to save visits.
fn stops_at_the_goal(run @ Run { maze, search, .. }: &Run, sound_turns: usize) -> Check {
    let arrival = search.visits[..sound_turns].iter().position(|&(cell, _)| cell == maze.goal());
    match arrival.filter(|turn| !search.estimates.is_empty() && turn + 1 < search.visits.len()) {
        None => Ok(()),
        Some(turn) => {
            let message = "The search goes on after it has visited the goal, so the estimate saves nothing. \
                           It should leave its loop there.";
            Err(fault_at(run, turn + 1, Some(maze.goal()), message.into()))
        }
    }
}

fn misses_a_key(failure: &Failure) -> bool {
    matches!(&failure.kind, FailureKind::Panicked(said) if said.contains("no entry found"))
}

/// An empty came_from never looks at its key. So when the way back fails on one, the last key is the search's.
fn has_left_its_first_round(Run { maze, search, .. }: &Run, last_key: Option<Cell>) -> bool {
    let exits = maze.exits(maze.start());
    match search.visits.len() {
        0 => last_key == Some(maze.start()),
        1 => exits.len() > 1 && last_key == exits.last().copied(),
        _ => false,
    }
}

/// It need not call visit for the far end, as long as that is next in the queue.
fn gets_there(run @ Run { maze, search, calls, failure, .. }: &Run, follower: &Follower, end: Cell) -> Check {
    let (way, before) = (follower.way_to(end), follower.before(end));
    if follower.has_visited(end) || (way.is_some() && before.is_none()) {
        return Ok(());
    }
    // A way back from a goal that was never reached fails too, but that is not the fault.
    let last_key =
        calls.last.back().and_then(|note| if let Call::LookUp(key) = note.call { Some(key) } else { None });
    let last = search.visits.last().map(|&(cell, _)| cell);
    match failure {
        Some(_) if last_key == Some(end) => {}
        Some(failure) if watching::is_endless(failure) => {
            return Err(watching::repetition(maze, failure, calls));
        }
        Some(failure) if misses_a_key(failure) && has_left_its_first_round(run, last_key) => {}
        Some(failure) => {
            let is_a_new_key =
                misses_a_key(failure) && last_key.is_some_and(|key| !follower.has_visited(key));
            let lead = "A cell that is seen for the first time has no cost yet. Ask contains_key first: a way is \
                        better if the cell has no cost, or if the sum is less. Mind the ! and the ||.";
            return Err(Verdict::from(failure.clone()).followed_by(if is_a_new_key { lead } else { "" }));
        }
        None => {}
    }
    if let (Some(way), Some((other, other_way))) = (way, before) {
        let lead = if Some(way.from) == last {
            "To see the goal is not enough, as a cheaper way to it may still turn up. Stop only when it \
             leaves the queue."
        } else {
            "What ends its loop, or keeps that cell out of the queue?"
        };
        let verdict = Verdict::fail(format!(
            "The search stops with the goal at {}, while {} still waits at {}. {lead}",
            search.rank_in_words(end, way.cost),
            maze.grid.name(other),
            search.rank_in_words(other, other_way.cost)
        ));
        return Err(verdict
            .at([end, other].map(|cell| places::ring(maze, cell)))
            .at_step(Some(search.visits.len())));
    }
    let lead = match search.visits.len() {
        0 => {
            "Its loop never gets as far as scout.visit. Is the start in the queue, and is its entry skipped?"
        }
        1 if !search.estimates.is_empty() => {
            "Do its neighbors join the queue? If so, they are all skipped as old entries: that test must \
             compare a cost with a cost. So the total with the estimate belongs in an entry's first part alone."
        }
        1 => {
            "Do its neighbors join the queue, also those with no cost yet? If so, they are skipped as old \
             entries: the queue and costs must both get the neighbor, with the same sum."
        }
        _ => {
            "It was going well until then, with cells still waiting. What ends its loop? To skip one entry, use continue."
        }
    };
    let visited = count(search.visits.len(), "cell");
    let verdict = Verdict::fail(format!("The search visited {visited}, and never reached the goal. {lead}"));
    Err(verdict.at(last.map(|cell| places::ring(maze, cell))).at_step(Some(search.visits.len())))
}
