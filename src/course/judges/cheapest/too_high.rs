//! What an estimate that is too high does. One maze may be lucky, so it is measured on several.

use super::run::Run;
use super::{Estimate, FindWithEstimate, estimates, terrain};
use crate::course::judges::Check;
use crate::maze::{Grid, Recipe, Seed};
use crate::player::Verdict;

const MAZES: usize = 10;

/// The figures, if they show both sides of the bargain: fewer cells, and a dearer path.
pub fn comparison(find: FindWithEstimate, honest: Estimate, too_high: Estimate) -> Check<String> {
    let (mut cells, mut dearer, mut excesses) = ([0, 0], 0, Vec::new());
    for seed in 1..=MAZES {
        let recipe = Grid::square(12, 10).map(|grid| Recipe::new(grid, Seed::number(seed as u64)));
        let maze = &recipe.and_then(|recipe| terrain(&recipe)).expect("it is within the limits");
        let run = |estimate: Estimate| {
            let run =
                Run::of(maze, estimates::of_each_cell(maze, estimate)?, move |scout| find(scout, estimate));
            run.is_right().map(|()| run)
        };
        let elsewhere =
            |verdict: Verdict| verdict.at([]).at_step(None).led_by(&format!("With --seed {seed}:"));
        let (careful, hasty) = (run(honest).map_err(elsewhere)?, run(too_high).map_err(elsewhere)?);
        cells = [cells[0] + careful.cells_visited(), cells[1] + hasty.cells_visited()];
        dearer += usize::from(hasty.cost() > careful.cost());
        let excess = |cell| hasty.search.estimate(cell) as i64 - careful.search.estimate(cell) as i64;
        excesses.extend(maze.grid.cells().map(excess));
    }
    let [careful, hasty] = cells.map(|cells| (cells + MAZES / 2) / MAZES);
    let fault = if excesses.iter().all(|&excess| excess <= 0) {
        "A* is right. But too_high is nowhere higher than your estimate. Multiply that by a number, and see \
         what the third search does."
            .into()
    } else if excesses.iter().all(|&excess| excess == excesses[0]) {
        "too_high adds the same to every cell, so the order in the queue stays as it was. It must grow faster \
         with the distance: multiply."
            .into()
    } else if cells[1] >= cells[0] {
        format!(
            "With too_high the search saves nothing: it visits {hasty} cells and not {careful}, as means of \
             {MAZES} mazes. It must still be lower near the goal than far from it."
        )
    } else if dearer == 0 {
        format!("With too_high the path was still the cheapest on each of {MAZES} mazes. Make it higher.")
    } else {
        return Ok(format!(
            "On {MAZES} mazes, your estimate always gave the cheapest path, and visited {careful} cells on \
             average. With too_high that fell to {hasty} cells, but the path was dearer on {dearer} of them."
        ));
    };
    Err(Verdict::fail(fault))
}
