//! Checks a search: each cell at its true cost, the cheapest first, until the goal. Then it checks the path.

use super::findings::{Cause, Fault};
use super::mistakes::{Mistake, SEARCH_MISTAKES};
use super::rules::{SearchRules, Violation};
use super::run::Run;
use super::scout::Visit;
use crate::base::failure::Failure;
use crate::course::diagnosis::{Evidence, first_violation};
use crate::course::judges::Check;
use crate::course::judges::search::way_back::{self, BestWay, FinishedSearch};
use crate::course::{listening, places};
use crate::maze::calls::Call;
use crate::maze::{Cell, Solver};
use crate::player::Verdict;

/// A mistake that explains this many visits from the first wrong one onward does not fit by chance.
const MIN_VISITS_EXPLAINED: usize = 10;
/// Following more visits than this with every set of mistakes would take long, and would tell nothing new.
const MAX_VISITS_EXPLAINED: usize = 150;

pub fn check(run: &Run) -> Check {
    check_in_order(run).map_err(|verdict| listening::with_failure(verdict.certain(), &run.failure))
}

/// The checks follow the order in which the program works, because a fault in the search spoils the path too.
fn check_in_order(run: &Run) -> Check {
    let maze = run.maze;
    // With no estimate, a search from the goal toward the start is just as right.
    let is_backward = !run.has_estimates() && run.search.visits.first() == Some(&(maze.goal(), 0));
    let origin = if is_backward { maze.goal() } else { maze.start() };
    let target = if is_backward { maze.start() } else { maze.goal() };

    let mut rules = SearchRules::new(maze, &run.search, origin, &[]);
    let violation = first_violation(&mut rules, &run.visits);
    let right_visits = violation.map_or(run.visits.len(), |(index, _)| index);
    check_stops_at_goal(run, right_visits)?;
    if let Some((index, violation)) = violation {
        return Err(diagnose(run, origin, index, violation));
    }
    check_reaches(run, &rules, target)?;
    check_path(run, &rules, target)
}

/// Makes a verdict that shows one visit, and marks another cell with it.
fn fail_at(run: &Run, index: usize, other: Option<Cell>, fault: Fault) -> Verdict {
    let visit = run.visits[index];
    let mut marks = vec![places::ring(run.maze, visit.cell)];
    marks.extend(other.map(|cell| places::ring(run.maze, cell)));
    Verdict::fail(fault).at_line(Some(visit.line)).with_marks(marks).at_step(Some(index + 1))
}

fn diagnose(run: &Run, origin: Cell, index: usize, violation: Violation) -> Verdict {
    let Visit { cell, cost, .. } = run.visits[index];
    let name = run.maze.grid.name(cell);
    let symptom = match violation {
        Violation::Unreached => return fail_at(run, index, None, Fault::VisitsUnreachedCell { cell: name }),
        Violation::Again { earlier_cost } => {
            let fault = Fault::VisitsAgain { cell: name, cost, earlier_cost };
            return fail_at(run, index, None, fault).with_note(why_again(run, index, earlier_cost));
        }
        Violation::WrongCost { .. } if index == 0 => fail_at(run, index, None, Fault::StartHasCost { cost }),
        Violation::WrongCost { right_way } => {
            let step_cost = run.maze.passage_cost(right_way.from, cell) as usize;
            let from = run.maze.grid.name(right_way.from);
            let cost_before = right_way.cost - step_cost;
            fail_at(
                run,
                index,
                Some(right_way.from),
                Fault::WrongCost { cell: name, cost, from, cost_before, step_cost },
            )
        }
        Violation::TooSoon { waiting, waiting_cost } => {
            let fault = Fault::WrongOrder {
                early: run.queue_entry(cell, cost),
                waiting: run.queue_entry(waiting, waiting_cost),
            };
            fail_at(run, index, Some(waiting), fault)
        }
    };
    if let Some(mistake) = find_mistake(run, origin, index) {
        return symptom.with_note(mistake);
    }
    // If the waiting cell is visited later at its right cost, then it was in the queue, and only the choice was wrong.
    if let Violation::TooSoon { waiting, waiting_cost } = violation
        && run.visits[index..].iter().any(|visit| visit.cell == waiting && visit.cost == waiting_cost)
    {
        return symptom.with_note(Cause::ChoosesWrongEntry);
    }
    symptom
}

fn find_mistake(run: &Run, origin: Cell, first_wrong: usize) -> Option<Mistake> {
    let trace = &run.visits[..run.visits.len().min(first_wrong + MAX_VISITS_EXPLAINED)];
    let min_steps = trace.len().min(first_wrong + MIN_VISITS_EXPLAINED);
    Evidence { trace, min_steps }.find_cause(&SEARCH_MISTAKES, |mistakes| {
        if !run.has_estimates() && mistakes.iter().any(|mistake| mistake.needs_an_estimate()) {
            return Vec::new();
        }
        vec![SearchRules::new(run.maze, &run.search, origin, mistakes)]
    })
}

fn why_again(run: &Run, index: usize, earlier_cost: usize) -> Cause {
    let visit = run.visits[index];
    let visits_there: Vec<&Visit> = run.visits.iter().filter(|other| other.cell == visit.cell).collect();
    let first_line = visits_there[0].line.number;
    if first_line != visit.line.number {
        Cause::VisitsInTwoLines { first_line }
    } else if visits_there.len() == run.visits.len() {
        Cause::AlwaysSameCell
    } else if visit.cost == earlier_cost {
        Cause::QueuesEqualCost
    } else if visit.cell == run.visits[0].cell && visits_there.len() == 2 {
        Cause::StartCostNotStored
    } else {
        Cause::QueuesHigherCost
    }
}

/// Dijkstra's algorithm may go on to give every cell its cost, but the purpose of A* is to save visits.
fn check_stops_at_goal(run: &Run, right_visits: usize) -> Check {
    let goal = run.maze.goal();
    let arrival = run.visits[..right_visits].iter().position(|visit| visit.cell == goal);
    match arrival {
        Some(index) if run.has_estimates() && index + 1 < run.visits.len() => {
            Err(fail_at(run, index + 1, Some(goal), Fault::GoesOnAfterGoal))
        }
        _ => Ok(()),
    }
}

/// The search need not visit its target, as long as the target is next in the queue.
fn check_reaches(run: &Run, rules: &SearchRules, target: Cell) -> Check {
    let way = rules.way_to(target);
    let waiting = rules.waiting_before(target);
    if rules.has_visited(target) || (way.is_some() && waiting.is_none()) {
        return Ok(());
    }
    if let Some(failure) = &run.failure
        && !failed_on_the_way_back(run, failure, target)
    {
        return Err(failed_in_the_search(run, rules, failure));
    }

    let ring = |cell| places::ring(run.maze, cell);
    let last_visited = run.visits.last().map(|visit| visit.cell);
    let verdict = if let Some(way) = way
        && let Some((other, other_cost)) = waiting
    {
        let fault = Fault::StopsTooSoon {
            goal: run.queue_entry(target, way.cost),
            waiting: run.queue_entry(other, other_cost),
        };
        let verdict = Verdict::fail(fault).with_marks([ring(target), ring(other)]);
        if Some(way.from) == last_visited { verdict.with_note(Cause::StopsAtSightOfGoal) } else { verdict }
    } else {
        let cause = match run.visits.len() {
            0 => Cause::NeverVisits,
            1 if run.has_estimates() => Cause::SkipsNeighborsByTotal,
            1 => Cause::SkipsNeighbors,
            _ => Cause::LoopEndsEarly,
        };
        let fault = Fault::NeverReachesGoal { visits: run.visits.len() };
        Verdict::fail(fault).with_note(cause).with_marks(last_visited.map(ring))
    };
    Err(verdict.at_step(Some(run.visits.len())))
}

/// The cell that was used as a key just before the function stopped.
fn last_key(run: &Run) -> Option<Cell> {
    match run.calls.latest() {
        Some(Call::LookUp(cell)) => Some(cell),
        _ => None,
    }
}

/// The way back from a goal that was never reached fails too, but the real fault is that the search stopped.
fn failed_on_the_way_back(run: &Run, failure: &Failure, target: Cell) -> bool {
    let key = last_key(run);
    if key == Some(target) {
        return true;
    }
    // An empty map does not look at its key. So if `came_from` is empty, the last key that we see is the one
    // with which the search finished its first iteration.
    let exits = run.maze.exits(run.maze.start());
    let has_finished_first_iteration = match run.visits.len() {
        0 => key == Some(run.maze.start()),
        1 => exits.len() > 1 && key == exits.last().copied(),
        _ => false,
    };
    failure.kind.is_missing_key() && has_finished_first_iteration
}

fn failed_in_the_search(run: &Run, rules: &SearchRules, failure: &Failure) -> Verdict {
    if listening::is_endless(failure) {
        return listening::endless_verdict(run.maze, failure, &run.calls);
    }
    let verdict = Verdict::from(failure.clone());
    if failure.kind.is_missing_key() && last_key(run).is_some_and(|key| !rules.has_visited(key)) {
        return verdict.with_note(Cause::ReadsMissingCost);
    }
    verdict
}

/// `rules` have followed the whole search, so they know what each cell costs.
fn check_path(run: &Run, rules: &SearchRules, target: Cell) -> Check {
    let maze = run.maze;
    let path = &run.search.path;
    let visits: Vec<Cell> = run.visits.iter().map(|visit| visit.cell).collect();
    let cheapest = Solver::Dijkstra.search(maze);
    way_back::check(&FinishedSearch {
        maze,
        visits: &visits,
        path,
        calls: &run.calls,
        failure: &run.failure,
        right_path: cheapest.path().unwrap_or_default(),
        best_way: BestWay::Cheapest,
    })?;

    let cost_of = |cell| rules.way_to(cell).map(|way| way.cost);
    let least_cost = cost_of(target).unwrap_or_default();
    if run.path_cost() <= least_cost {
        return Ok(());
    }
    let is_on_a_cheapest_way = |step: &[Cell]| match (cost_of(step[0]), cost_of(step[1])) {
        (Some(before), Some(after)) => before.abs_diff(after) == maze.path_cost(step),
        _ => false,
    };
    let step = path.windows(2).find(|step| !is_on_a_cheapest_way(step)).unwrap_or(&path[..2]);
    let fault = Fault::PathTooExpensive {
        least_cost,
        path_cost: run.path_cost(),
        from: maze.grid.name(step[0]),
        to: maze.grid.name(step[1]),
    };
    Err(Verdict::fail(fault)
        .with_marks([places::ring(maze, step[1]), places::passage(maze, step[0], step[1])]))
}
