//! Checks a search's visits: each cell once, the nearest first, until the goal.

use super::findings::{Cause, Fault};
use super::rules::{Event, KNOWN_MISTAKES, Mistake, ModelSearch, NearestFirst, Style, Violation};
use super::run::Run;
use crate::course::diagnosis::{Evidence, first_violation};
use crate::course::judges::{Check, is_passage};
use crate::course::{listening, places};
use crate::maze::Cell;
use crate::maze::calls::Call;
use crate::player::Verdict;

pub fn check(run: &Run) -> Check {
    let mut rules = NearestFirst::new(run.maze, origin(run));
    match first_violation(&mut rules, &run.visits) {
        Some((index, Violation::Twice)) => Err(visits_twice(run, index)),
        Some((index, Violation::TooSoon { waiting })) => Err(visits_too_soon(run, &rules, index, waiting)),
        None if has_seen_both_ends(run) => Ok(()),
        None => Err(stops_early(run)),
    }
}

/// A search from the goal toward the start is just as right.
fn origin(run: &Run) -> Cell {
    if run.visits.first() == Some(&run.maze.goal()) { run.maze.goal() } else { run.maze.start() }
}

/// A search may stop as soon as it sees the far end, without visiting it.
fn has_seen_both_ends(run: &Run) -> bool {
    let has_seen = |end: Cell| run.visits.iter().any(|&cell| cell == end || is_passage(run.maze, cell, end));
    has_seen(run.maze.start()) && has_seen(run.maze.goal())
}

fn fail_at(run: &Run, index: usize, fault: Fault) -> Verdict {
    let ring = places::ring(run.maze, run.visits[index]);
    Verdict::fail(fault).at_line(run.line_of_visit(index)).with_marks([ring]).at_step(Some(index + 1))
}

fn visits_twice(run: &Run, index: usize) -> Verdict {
    let cell = run.visits[index];
    let fault = Fault::VisitsTwice { cell: run.maze.grid.name(cell), is_origin: cell == origin(run) };
    let verdict = fail_at(run, index, fault);

    let line_number = |index| run.line_of_visit(index).map_or(0, |line| line.number);
    let first_index = run.visits.iter().position(|&other| other == cell).unwrap_or(index);
    let first_line = line_number(first_index);
    if first_line != line_number(index) {
        verdict.with_note(Cause::VisitsInTwoLines { first_line })
    } else if run.visits.iter().all(|&other| other == cell) {
        verdict.with_note(Cause::AlwaysSameCell)
    } else {
        verdict.with_notes(find_mistake(run))
    }
}

fn visits_too_soon(run: &Run, rules: &NearestFirst, index: usize, waiting: Cell) -> Verdict {
    let early = run.visits[index];
    let fault = Fault::NotNearestFirst {
        early: run.maze.grid.name(early),
        early_steps: rules.distance(early),
        waiting: run.maze.grid.name(waiting),
        waiting_steps: rules.distance(waiting),
    };
    let marks = [places::ring(run.maze, early), places::ring(run.maze, waiting)];
    fail_at(run, index, fault).with_notes(find_mistake(run)).with_marks(marks)
}

fn stops_early(run: &Run) -> Verdict {
    let mistake = find_mistake(run);
    // The way back from a goal that was never reached fails too, but the real fault is that the search
    // stopped.
    let mut last_calls = run.calls.last.iter().rev().take(2);
    let is_on_the_way_back = last_calls.any(|note| note.call == Call::LookUp(run.maze.goal()));
    if let Some(failure) = &run.failure
        && mistake.is_none()
        && !is_on_the_way_back
    {
        if listening::is_endless(failure) {
            return listening::endless_verdict(run.maze, failure, &run.calls);
        } else if run.visits.len() != 1 {
            return failure.clone().into();
        }
    }

    let ring = run.visits.last().map(|&cell| places::ring(run.maze, cell));
    let verdict = Verdict::fail(Fault::NeverReachesGoal { visits: run.visits.len() }).with_marks(ring);
    match run.visits.len() {
        0 => verdict.with_note(Cause::NeverVisits),
        1 => verdict.with_note(why_only_one_visit(run)),
        _ => verdict.with_notes(mistake),
    }
}

/// One visit is too short a trace for the model, but the keys show how far the first iteration got.
fn why_only_one_visit(run: &Run) -> Cause {
    let origin = run.visits[0];
    let keys = run.first_keys();
    let neighbor = run.maze.exits(origin).first().copied();
    let neighbor_lookups = keys.iter().filter(|&&key| Some(key) == neighbor).count();
    match neighbor_lookups {
        0 if keys.first() == Some(&origin) => Cause::AsksAboutCurrentCell,
        0 => Cause::IgnoresNeighbors,
        1 => Cause::NoNeighborJoins,
        _ => Cause::NeighborsNeverLeaveQueue,
    }
}

fn find_mistake(run: &Run) -> Option<Mistake> {
    let mut trace: Vec<Event> = run.visits.iter().map(|&cell| Event::Visit(cell)).collect();
    if !has_seen_both_ends(run) {
        trace.push(Event::End);
    }
    let origin = origin(run);
    // A swapped key gives almost the same visits as a late mark. So it counts only if the keys show it too:
    // the search asks about a neighbor, and then stores the current cell.
    let keys_look_swapped =
        matches!(run.first_keys()[..], [asked, stored, ..] if asked != origin && stored == origin);

    Evidence { trace: &trace, min_steps: run.visits.len() }.find_cause(&KNOWN_MISTAKES, |mistakes| {
        if mistakes.contains(&Mistake::SwapsKeyAndValue) && !keys_look_swapped {
            return Vec::new();
        }
        vec![
            ModelSearch::new(run.maze, origin, Style::MarksWhenQueued, mistakes),
            ModelSearch::new(run.maze, origin, Style::SkipsVisited, mistakes),
        ]
    })
}
