//! Measures what an estimate that is too high does. One maze may be lucky, so this uses several.

use super::findings::{Context, EstimateFault, Praise};
use super::run::{FindWithEstimate, Run, terrain};
use super::scout::Estimate;
use super::{estimates, visits};
use crate::course::judges::Check;
use crate::maze::{Grid, Maze, Recipe, Seed};
use crate::player::Verdict;

const MAZES: usize = 10;

/// Passes if the two estimates show both sides of the trade-off: fewer visits, but a more expensive path.
pub fn compare(find: FindWithEstimate, estimate: Estimate, too_high: Estimate) -> Check<Praise> {
    let mut total_with_estimate = 0;
    let mut total_with_too_high = 0;
    let mut worse_paths = 0;
    // For each cell of each maze, this holds how much higher the second estimate is.
    let mut differences = Vec::new();
    for seed in 1..=MAZES as u64 {
        let recipe = Grid::square(12, 10).map(|grid| Recipe::new(grid, Seed::from_number(seed)));
        let maze = recipe.and_then(|recipe| terrain(&recipe)).expect("the size is within the limits");
        let with_seed =
            |verdict: Verdict| verdict.without_marks_or_step().in_context(Context::WithSeed(seed));
        let with_estimate = run_and_check(&maze, find, estimate).map_err(with_seed)?;
        let with_too_high = run_and_check(&maze, find, too_high).map_err(with_seed)?;

        total_with_estimate += with_estimate.cells_visited();
        total_with_too_high += with_too_high.cells_visited();
        if with_too_high.path_cost() > with_estimate.path_cost() {
            worse_paths += 1;
        }
        for cell in maze.grid.cells() {
            differences.push(
                with_too_high.search.estimate(cell) as i64 - with_estimate.search.estimate(cell) as i64,
            );
        }
    }

    let cells_with_estimate = rounded_mean(total_with_estimate);
    let cells_with_too_high = rounded_mean(total_with_too_high);
    let fault = if differences.iter().all(|&difference| difference <= 0) {
        EstimateFault::NowhereHigher
    } else if differences.iter().all(|&difference| difference == differences[0]) {
        EstimateFault::HigherByConstant
    } else if total_with_too_high >= total_with_estimate {
        EstimateFault::SavesNothing { mazes: MAZES, cells_with_estimate, cells_with_too_high }
    } else if worse_paths == 0 {
        EstimateFault::StillCheapest { mazes: MAZES }
    } else {
        return Ok(Praise::TradeOff { mazes: MAZES, cells_with_estimate, cells_with_too_high, worse_paths });
    };
    Err(Verdict::fail(fault))
}

fn run_and_check(maze: &Maze, find: FindWithEstimate, estimate: Estimate) -> Check<Run<'_>> {
    let table = estimates::tabulate(maze, estimate)?;
    let run = Run::record(maze, table, move |scout| find(scout, estimate));
    visits::check(&run)?;
    Ok(run)
}

fn rounded_mean(total: usize) -> usize {
    (total + MAZES / 2) / MAZES
}
