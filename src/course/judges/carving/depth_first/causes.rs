//! Finds the cause of a flaw that neither a single call nor the model explains.

use super::findings::{Cause, Skipped};
use crate::base::failure::FailureKind;
use crate::course::judges::carving::run::{Carve, Run};
use crate::maze::Cell;
use crate::maze::calls::Call;

/// With more unfinished cells than this, the whole carving has stopped, and not just one cell's loop.
const MAX_CELLS_LEFT_BY_ONE_SKIP: usize = 3;

pub fn why_it_failed(run: &Run) -> Option<Cause> {
    let lists_neighbors_again = run.calls.last.iter().any(|note| matches!(note.call, Call::Neighbors(_)));
    match &run.failure.as_ref()?.kind {
        FailureKind::StackIsFull if run.is_huge() => Some(Cause::TooDeepForRecursion),
        FailureKind::StackIsFull => Some(Cause::NoBaseCase),
        kind if kind.is_out_of_bounds() => Some(Cause::IndexBeyondList),
        _ if !run.is_endless() || run.calls.last.is_empty() => None,
        FailureKind::SilentLoop => Some(Cause::SilentLoop),
        _ if lists_neighbors_again => Some(Cause::FreshListEachTime),
        _ => Some(Cause::ListNeverShrinks),
    }
}

/// `carve` was made while `newer_cell` still had an unvisited neighbor.
pub fn why_out_of_turn(run: &Run, carve: Carve, newer_cell: Cell) -> Option<Cause> {
    if newer_cell == run.maze.goal() {
        Some(Cause::StopsAtGoal)
    } else if carve.number == 1 && run.carves.iter().any(|carve| carve.from != Cell::FIRST) {
        Some(Cause::OpensAllWallsFirst)
    } else if run.is_huge() {
        Some(Cause::HasALimit)
    } else if run.carves[carve.number..].iter().any(|later| later.from == newer_cell) {
        Some(Cause::ComesBackLater)
    } else {
        why_cell_is_left(run, newer_cell, Some(carve))
    }
}

/// All the carves were right, but the function returned before it had reached every cell.
pub fn why_unfinished(run: &Run) -> Option<Cause> {
    let last_carve = run.carves.last()?;
    let unfinished = unfinished_cells(run);
    if last_carve.to == run.maze.goal() || unfinished == [run.maze.goal()] {
        Some(Cause::StopsAtGoal)
    } else if run.is_huge() {
        Some(Cause::HasALimit)
    } else if asks_nothing_after_last_carve(run) {
        Some(Cause::EndsAfterACarve)
    } else if run.is_one_corridor() {
        Some(Cause::NeverBacktracks)
    } else if unfinished.len() > MAX_CELLS_LEFT_BY_ONE_SKIP {
        Some(Cause::EndsWithCellsWaiting)
    } else {
        why_cell_is_left(run, *unfinished.first()?, None)
    }
}

fn asks_nothing_after_last_carve(run: &Run) -> bool {
    let last = run.calls.all().rfind(|call| matches!(call, Call::IsVisited(..) | Call::Carve(..)));
    run.asks_if_visited() && matches!(last, Some(Call::Carve(..)))
}

/// The visited cells that still have an unvisited neighbor at the end.
fn unfinished_cells(run: &Run) -> Vec<Cell> {
    let maze = &run.maze;
    let is_unvisited = |cell| maze.exits(cell).is_empty();
    let is_unfinished =
        |&cell: &Cell| !is_unvisited(cell) && maze.grid.neighbors(cell).into_iter().any(is_unvisited);
    maze.grid.cells().filter(is_unfinished).collect()
}

/// Finds out why the carver left a cell with an unvisited neighbor, and then made `next_carve` or returned.
fn why_cell_is_left(run: &Run, cell: Cell, next_carve: Option<Carve>) -> Option<Cause> {
    let carves_before = &run.carves[..next_carve.map_or(run.carves.len(), |carve| carve.number)];
    let neighbors = run.maze.grid.neighbors(cell);
    let &neighbor = neighbors.iter().find(|&&next| !carves_before.iter().any(|carve| carve.touches(next)))?;
    let skipped = Skipped { cell: run.name(cell), neighbor: run.name(neighbor) };
    let asked = cells_asked_about(run, cell, next_carve);

    // A carver that removes each pick from its list comes down to a last choice, which is `dice.below(1)`.
    let picks_with_repeats = run.calls.all().any(|call| matches!(call, Call::Roll(_)))
        && !run.calls.all().any(|call| matches!(call, Call::Shuffle | Call::Roll(1)));
    let cause = if picks_with_repeats {
        Cause::PicksWithRepeats(skipped)
    } else if asked.contains(&neighbor) {
        Cause::IgnoresNewNeighbor(skipped)
    } else if !run.calls.all().any(|call| matches!(call, Call::Neighbors(_))) {
        Cause::OwnListLacksNeighbor(skipped)
    } else if asked.first().is_some_and(|first| neighbors.contains(first)) {
        Cause::SkipsOneNeighbor(skipped)
    } else {
        Cause::TriesNoNeighbor(skipped)
    };
    Some(cause)
}

/// The cells that were passed to `is_visited` between the arrival at `cell` and `next_carve`.
fn cells_asked_about(run: &Run, cell: Cell, next_carve: Option<Carve>) -> Vec<Cell> {
    let calls = match next_carve {
        Some(carve) => run.calls_up_to(carve.number),
        None => &run.calls.first,
    };
    let mut has_arrived = false;
    let mut asked = Vec::new();
    for note in calls {
        match note.call {
            Call::Carve(from, to) if from == cell || to == cell => has_arrived = true,
            Call::IsVisited(other, _) if has_arrived => asked.push(other),
            _ => {}
        }
    }
    if next_carve.is_some() {
        // The last question was asked for that carve.
        asked.pop();
    }
    asked
}
