//! Lessons 13 and 14: the cheapest path through mud and water, by Dijkstra's algorithm and by A*.

mod estimates;
mod findings;
mod messages;
mod mistakes;
mod rules;
mod run;
mod scout;
mod too_high;
mod visits;

use std::sync::OnceLock;

use findings::{Context, EstimateKind, Fault, Praise, Remark};
use run::{FindWithEstimate, Run, terrain};
pub use scout::{Estimate, Scout};

use super::{animate_verdict, pass_with_remark, squares};
use crate::course::Exam;
use crate::maze::{Cell, Maze};
use crate::player::{Animation, Timeline, Verdict};
use crate::runner;

const SIZES: [(usize, usize); 6] = [(5, 4), (8, 8), (4, 11), (15, 12), (16, 7), (20, 20)];

pub fn dijkstra(find: fn(&mut Scout) -> Vec<Cell>) -> Exam {
    Exam::new(&squares(&SIZES), move |recipe| {
        let maze = terrain(recipe)?;
        let run = Run::record(&maze, Vec::new(), find);
        let check = visits::check(&run).map(|()| remark_on_repeats(&run));
        let verdict = pass_with_remark(check, Praise::CheapestPath { cost: run.path_cost() });
        Ok(animate_verdict(run.timeline(messages::YOURS), None, verdict))
    })
}

pub fn a_star(find: FindWithEstimate, estimate: Estimate, too_high: Estimate) -> Exam {
    // The comparison uses mazes of its own, so one is enough for all trials.
    let comparison = OnceLock::new();
    Exam::new(&squares(&SIZES), move |recipe| {
        let maze = terrain(recipe)?;
        let runs = match run_three_searches(&maze, find, estimate, too_high) {
            Ok(runs) => runs,
            Err(failed) => return Ok(animate_verdict(failed.timeline, None, failed.verdict)),
        };
        let compare = || runner::as_trial(|| too_high::compare(find, estimate, too_high));
        let verdict = match comparison.get_or_init(compare).clone() {
            Ok(praise) => Verdict::pass(praise)
                .with_notes(estimates::remark(&maze, &runs.with_estimate.search.estimates))
                .with_notes(remark_on_repeats(&runs.with_estimate)),
            Err(verdict) => in_step(3, verdict),
        };
        let timelines = vec![
            runs.with_zero.timeline(messages::NO_ESTIMATE),
            runs.with_estimate.timeline(messages::YOUR_ESTIMATE),
            runs.with_too_high.timeline(messages::TOO_HIGH),
        ];
        Ok(Animation {
            opens_at_end: !verdict.passed,
            verdict: Some(verdict),
            ..Animation::from_timelines(timelines)
        })
    })
}

/// A second visit to a cell does no harm, so it only gets a remark.
fn remark_on_repeats(run: &Run) -> Option<Remark> {
    let repeats = run.visits.len() - run.cells_visited();
    if repeats > 0 { Some(Remark::RepeatedVisits { repeats }) } else { None }
}

fn in_step(step: usize, verdict: Verdict) -> Verdict {
    verdict.in_context(Context::Step(step)).certain()
}

struct ThreeRuns<'a> {
    with_zero: Run<'a>,
    with_estimate: Run<'a>,
    with_too_high: Run<'a>,
}

/// A verdict, and the search in which its fault shows.
struct FailedStep {
    verdict: Verdict,
    timeline: Timeline,
}

fn run_three_searches(
    maze: &Maze,
    find: FindWithEstimate,
    estimate: Estimate,
    too_high: Estimate,
) -> Result<ThreeRuns<'_>, Box<FailedStep>> {
    let failed_in = |run: &Run, step, verdict| {
        Box::new(FailedStep { verdict: in_step(step, verdict), timeline: run.timeline(messages::YOURS) })
    };
    let failed_before_search = |step, verdict| {
        let timeline = Timeline::from_costed_search(messages::YOURS, maze, Default::default());
        Box::new(FailedStep { verdict: in_step(step, verdict), timeline })
    };

    let table = estimates::tabulate(maze, estimate).map_err(|verdict| failed_before_search(1, verdict))?;
    estimates::check(maze, &table).map_err(|verdict| failed_before_search(1, verdict))?;

    let with_estimate = Run::record(maze, table, move |scout| find(scout, estimate));
    visits::check(&with_estimate).map_err(|verdict| failed_in(&with_estimate, 2, verdict))?;

    // All three searches are shown, but the output of one is enough.
    let with_zero = runner::muted(|| Run::record(maze, Vec::new(), move |scout| find(scout, |_, _| 0)));
    check_other_estimate(&with_zero, EstimateKind::Zero, &with_estimate)
        .map_err(|verdict| failed_in(&with_zero, 2, verdict))?;

    let table = estimates::tabulate(maze, too_high).map_err(|verdict| failed_before_search(3, verdict))?;
    let with_too_high = runner::muted(|| Run::record(maze, table, move |scout| find(scout, too_high)));
    check_other_estimate(&with_too_high, EstimateKind::TooHigh, &with_estimate)
        .map_err(|verdict| failed_in(&with_too_high, 3, verdict))?;

    Ok(ThreeRuns { with_zero, with_estimate, with_too_high })
}

/// Checks a run with another estimate, after `right_run` has passed with the student's own.
fn check_other_estimate(run: &Run, kind: EstimateKind, right_run: &Run) -> super::Check {
    let Err(verdict) = visits::check(run) else { return Ok(()) };
    if run.search.visits == right_run.search.visits {
        return Err(Verdict::fail(Fault::IgnoresGivenEstimate(kind)));
    }
    Err(verdict.in_context(Context::WithEstimate(kind)))
}
