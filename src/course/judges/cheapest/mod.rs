//! Lessons 13 and 14: the cheapest path through mud and water, by Dijkstra's algorithm and by A*.

mod estimates;
mod rules;
mod run;
mod scout;
mod slips;
mod too_high;
mod visits;

use std::sync::OnceLock;

use run::Run;
pub use scout::{Estimate, Scout};

use super::{Check, rows_and_cols, shown, squares, verdict};
use crate::base::error::Result;
use crate::course::Exam;
use crate::maze::{Cell, Doors, Maze, Recipe};
use crate::player::{Animation, Timeline, Verdict};

const SIZES: [(usize, usize); 6] = [(5, 4), (8, 8), (4, 11), (15, 12), (16, 7), (20, 20)];
/// In percent: enough for many ways, of which the shortest is seldom the cheapest.
const LOOPS: usize = 60;
const MUD: usize = 30;

type FindWithEstimate = fn(&mut Scout, Estimate) -> Vec<Cell>;

/// Neither end is in a corner, so that a search can go the wrong way, and an estimate must look to all sides.
fn terrain(recipe: &Recipe) -> Result<Maze> {
    let (rows, cols) = rows_and_cols(recipe)?;
    let rough = recipe.clone().with_doors(Doors::Closed).with_loops(LOOPS).with_mud(MUD);
    rough.with_start(&[rows / 3, cols / 6]).with_goal(&[rows * 2 / 3, cols * 5 / 6]).build()
}

pub fn dijkstra(find: fn(&mut Scout) -> Vec<Cell>) -> Exam {
    Exam::new(&squares(&SIZES), move |recipe| {
        let maze = &terrain(recipe)?;
        let run = Run::of(maze, Vec::new(), find);
        let praise = format!("Cheapest cells first, and no path costs less than your {}.", run.cost());
        let verdict = verdict(run.is_right().map(|()| run.remark_on_repeats()), &praise);
        Ok(shown(run.timeline("Yours"), None, verdict))
    })
}

/// A verdict, and the search in which its fault shows.
type Fault = Box<(Verdict, Timeline)>;

pub fn a_star(find: FindWithEstimate, honest: Estimate, too_high: Estimate) -> Exam {
    let figures = OnceLock::new();
    Exam::new(&squares(&SIZES), move |recipe| {
        let maze = &terrain(recipe)?;
        let runs = match three_runs(maze, find, honest, too_high) {
            Ok(runs) => runs,
            Err(fault) => return Ok(shown(fault.1, None, fault.0)),
        };
        let verdict = match figures.get_or_init(|| too_high::comparison(find, honest, too_high)) {
            Ok(figures) => Verdict::pass(figures.clone())
                .followed_by(estimates::remark(maze, &runs[1].search.estimates))
                .followed_by(&runs[1].remark_on_repeats().unwrap_or_default()),
            Err(verdict) => in_step(3, verdict.clone()),
        };
        let names = ["No estimate", "Your estimate", "Too high"];
        let timelines = runs.iter().zip(names).map(|(run, name)| run.timeline(name)).collect();
        Ok(Animation {
            opens_at_end: !verdict.passed,
            verdict: Some(verdict),
            ..Animation::of_mazes(timelines)
        })
    })
}

fn in_step(step: usize, verdict: Verdict) -> Verdict {
    verdict.led_by(&format!("Step {step} of 3:")).for_certain()
}

/// With no estimate, with the honest one, and with the one that is too high.
fn three_runs(
    maze: &Maze,
    find: FindWithEstimate,
    honest: Estimate,
    too_high: Estimate,
) -> std::result::Result<[Run<'_>; 3], Fault> {
    let with_no_search = |step, verdict| {
        Box::new((in_step(step, verdict), Timeline::costed("Yours", maze, Default::default())))
    };
    let checked = |step, run: &Run, finding: Check| {
        finding.map_err(|verdict| Box::new((in_step(step, verdict), run.timeline("Yours"))))
    };
    let table = estimates::of_each_cell(maze, honest).map_err(|verdict| with_no_search(1, verdict))?;
    estimates::check(maze, &table).map_err(|verdict| with_no_search(1, verdict))?;
    let careful = Run::of(maze, table, move |scout| find(scout, honest));
    checked(2, &careful, careful.is_right())?;

    let with_another = |run: &Run, which: &str| {
        run.is_right().map_err(|verdict| match run.search.visits == careful.search.visits {
            true => Verdict::fail(format!(
                "With {which}, the search visits just the same cells as with your estimate. Does it call the \
                 function that it is handed, or always the same one?"
            )),
            false => verdict.led_by(&format!("With {which}:")),
        })
    };
    let blind = Run::of(maze, Vec::new(), move |scout| find(scout, |_, _| 0));
    checked(2, &blind, with_another(&blind, "an estimate of 0"))?;
    let table = estimates::of_each_cell(maze, too_high).map_err(|verdict| with_no_search(3, verdict))?;
    let hasty = Run::of(maze, table, move |scout| find(scout, too_high));
    checked(3, &hasty, with_another(&hasty, "too_high"))?;
    Ok([blind, careful, hasty])
}
