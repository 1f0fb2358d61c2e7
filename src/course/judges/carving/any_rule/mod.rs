//! Lesson 12: checks that a builder makes a perfect maze, and finds out why if it does not.
//!
//! The builder may follow any rule, so there is no model to compare it with. The causes are read from its
//! calls.

mod findings;
mod messages;

use std::collections::BTreeSet;

use findings::Cause;

use super::rules::{CarveViolation, NoLoops, first_flaw};
use super::run::{Carve, Run};
use super::symptoms::{symptom, why_into_visited};
use crate::base::failure::FailureKind;
use crate::course::judges::Check;
use crate::course::places;
use crate::maze::calls::Call;
use crate::maze::{Cell, DisjointSets, Side, solvers};

/// A builder that lacks no more passages than this has probably miscounted.
const MAX_MISSING_BY_MISCOUNT: usize = 2;

pub fn check(run: &Run) -> Check {
    let Some(flaw) = first_flaw(run, NoLoops::new(&run.maze)) else { return Ok(()) };
    let verdict = symptom(run, flaw);
    let cause = match flaw {
        CarveViolation::Loop(carve) => match why_into_visited(run, carve) {
            Some(cause) => return Err(verdict.with_note(cause)),
            None => why_a_loop(run, carve),
        },
        CarveViolation::Failed if run.is_endless() => why_endless(run),
        CarveViolation::Failed => why_a_panic(run),
        _ if !run.carves.is_empty() => Some(why_unconnected(run)),
        _ if run.asks_if_visited() => Some(Cause::AsksButNeverCarves),
        _ => Some(Cause::NeverReachesCarve),
    };
    Err(verdict.with_notes(cause))
}

/// Whether the builder lets each cell open at most one wall, as the binary tree does.
fn opens_one_wall_per_cell(run: &Run) -> bool {
    let cells: BTreeSet<Cell> = run.carves.iter().map(|carve| carve.from).collect();
    cells.len() == run.carves.len() && !run.is_one_corridor()
}

fn row_of(run: &Run, cell: Cell) -> usize {
    let (row, _) = places::row_col(&run.maze, cell);
    row
}

/// The cells that were passed to `maze.neighbors` in these calls.
fn listed_cells(calls: impl Iterator<Item = Call>) -> Vec<Cell> {
    let mut cells = Vec::new();
    for call in calls {
        if let Call::Neighbors(cell) = call {
            cells.push(cell);
        }
    }
    cells
}

fn why_a_loop(run: &Run, carve: Carve) -> Option<Cause> {
    if opens_one_wall_per_cell(run) {
        return Some(Cause::ChoosesOppositeWays);
    }
    // The other causes are those of builders that go row by row, such as the sidewinder.
    let mut carves_from_earlier_row = Vec::new();
    for pair in run.carves.windows(2) {
        if row_of(run, pair[1].from) < row_of(run, pair[0].from) {
            carves_from_earlier_row.push(pair[1]);
        }
    }
    let Some(first) = carves_from_earlier_row.first() else {
        return Some(Cause::RunOpensTwice { row: first_row_of_loop(run, carve)? });
    };
    let mostly_goes_by_rows =
        carves_from_earlier_row.len() < run.maze.rows() && first.number >= run.maze.cols();
    if !mostly_goes_by_rows {
        return None;
    }
    let left_over = carves_from_earlier_row.iter().rfind(|other| other.number <= carve.number)?;
    Some(Cause::CellLeftOverFromRow { cell: run.name(left_over.from) })
}

/// The row in which the builder began the loop that this carve closes.
fn first_row_of_loop(run: &Run, closing: Carve) -> Option<usize> {
    let mut maze_before = run.maze.uncarved();
    for carve in &run.carves[..closing.number] {
        maze_before.connect(carve.from, carve.to);
    }
    let cells = solvers::flood(&maze_before, closing.from).path_to(closing.to)?;
    let rows = cells.into_iter().map(|cell| row_of(run, cell));
    let carves_upward = run.carves.iter().any(|carve| row_of(run, carve.to) > row_of(run, carve.from));
    if carves_upward { rows.min() } else { rows.max() }
}

fn why_endless(run: &Run) -> Option<Cause> {
    if run.maze.is_perfect() {
        return Some(Cause::MissesTheFinish { cells: run.maze.cell_count() });
    }
    let mut region = listed_cells(run.calls.last.iter().map(|note| note.call));
    region.sort_unstable();
    region.dedup();
    match region[..] {
        [] => None,
        [cell] => Some(Cause::StuckAtCell { cell: run.name(cell) }),
        _ if run.failed_with(FailureKind::SilentLoop) => None,
        _ => Some(Cause::StuckInRegion { cells: region.len() }),
    }
}

fn why_a_panic(run: &Run) -> Option<Cause> {
    match run.calls.latest()? {
        Call::Roll(0) => why_a_limit_of_zero(run),
        Call::Roll(limit) => Some(Cause::LimitIsNotTheLength { limit }),
        Call::OffGrid(row, _) if row >= run.maze.rows() => Some(Cause::AboveTopRow),
        Call::OffGrid(..) => Some(Cause::BeyondLastColumn),
        Call::Carve(from, to) if from == to => Some(Cause::CarvesToSameCell),
        Call::Carve(from, to) if !run.maze.grid.neighbors(from).contains(&to) => {
            Some(Cause::CarvesToNonNeighbor)
        }
        _ => None,
    }
}

/// The builder called `dice.below(0)`. Either its list was empty, or it took 1 from the list's length.
fn why_a_limit_of_zero(run: &Run) -> Option<Cause> {
    if run.maze.is_perfect() {
        return Some(Cause::PicksFromEmptyList);
    }
    // The questions just before the roll show what the list held.
    let mut answers = Vec::new();
    for note in run.calls.last.iter().rev().skip(1) {
        let Call::IsVisited(_, is_visited) = note.call else { break };
        answers.push(is_visited);
    }
    if !answers.is_empty() {
        let had_a_choice = answers.contains(&false);
        return Some(if had_a_choice { Cause::LimitIsOneTooLow } else { Cause::PicksFromEmptyList });
    }
    // A builder that chooses between two ways, with a limit that is one too low, never rolls with a limit of
    // 2.
    let never_has_a_choice = !run.calls.all().any(|call| matches!(call, Call::Roll(2..)));
    let roll_count = run.calls.count(|call| matches!(call, Call::Roll(_)));
    if never_has_a_choice && (run.carves.is_empty() || roll_count > 2) {
        Some(Cause::LimitIsOneTooLow)
    } else {
        None
    }
}

/// The maze has no loop, but not all of its cells are connected.
fn why_unconnected(run: &Run) -> Cause {
    let maze = &run.maze;
    let mut connected = DisjointSets::new(maze.cell_count());
    for carve in &run.carves {
        connected.join(carve.from.index(), carve.to.index());
    }
    let carved_pieces: BTreeSet<usize> =
        run.carves.iter().map(|carve| connected.root(carve.from.index())).collect();

    if is_sweep(run) && !run.asks_if_visited() {
        why_a_sweep_has_gaps(run)
    } else if carved_pieces.len() == 1 {
        why_growth_stops(run)
    } else if run.asks_if_visited() {
        Cause::NeverJoinsPieces
    } else {
        // With no loops, each passage makes one piece fewer.
        let cells = maze.cell_count();
        let passages = maze.passage_count();
        Cause::SeveralPieces { pieces: cells - passages, cells, passages }
    }
}

/// Whether the builder goes through the grid in order, and lets most cells open one wall each.
fn is_sweep(run: &Run) -> bool {
    let by_rows: Vec<(usize, usize)> =
        run.carves.iter().map(|carve| places::row_col(&run.maze, carve.from)).collect();
    let by_columns: Vec<(usize, usize)> = by_rows.iter().map(|&(row, col)| (col, row)).collect();
    let is_in_order = |cells: &[(usize, usize)]| cells.is_sorted() || cells.iter().rev().is_sorted();
    (is_in_order(&by_rows) || is_in_order(&by_columns))
        && opens_one_wall_per_cell(run)
        && run.carves.len() * 2 > run.maze.cell_count()
}

fn why_a_sweep_has_gaps(run: &Run) -> Cause {
    let maze = &run.maze;
    let has_carved_a_passage_twice = maze.passage_count() < run.carves.len();
    if has_carved_a_passage_twice {
        return Cause::ChoosesOppositeWays;
    }
    let opens_nothing = |&cell: &Cell| run.carves.iter().all(|carve| carve.from != cell);
    let idle_cells: Vec<Cell> = maze.grid.cells().filter(opens_nothing).collect();
    let cells = idle_cells.len();
    let example = run.name(idle_cells[0]);

    let is_at = |cell: Cell, side: Side| maze.grid.outer_wall(cell, side.into()).is_some();
    let is_at_an_edge = |&cell: &Cell| Side::ALL.into_iter().any(|side| is_at(cell, side));
    if !idle_cells.iter().all(is_at_an_edge) {
        return Cause::CellsOpenNothing { cells, example, band: places::band(maze, &idle_cells) };
    }
    let is_idle =
        |&side: &Side| maze.grid.cells().all(|cell| !is_at(cell, side) || idle_cells.contains(&cell));
    match Side::ALL.into_iter().find(is_idle) {
        Some(side) => Cause::WholeEdgeOpensNothing(side),
        None => Cause::EdgeCellsOpenNothing { cells, example },
    }
}

/// All the carves form one piece, which has stopped growing too soon.
fn why_growth_stops(run: &Run) -> Cause {
    let maze = &run.maze;
    let cells = maze.cell_count();
    let passages = maze.passage_count();
    let listed = listed_cells(run.calls.all());
    let newest_cell = run.carves[run.carves.len() - 1].to;
    let is_at_a_dead_end =
        maze.grid.neighbors(newest_cell).into_iter().all(|next| !maze.exits(next).is_empty());
    let is_a_walk = listed.len() > passages
        && listed.windows(2).all(|pair| maze.grid.neighbors(pair[0]).contains(&pair[1]));
    let ends_with_a_carve = matches!(run.calls.latest(), Some(Call::Carve(..)));

    if ends_with_a_carve && cells - 1 - passages <= MAX_MISSING_BY_MISCOUNT {
        Cause::StopsJustShort { cells, passages }
    } else if !listed.is_empty() && listed.iter().all(|&cell| cell == listed[0]) {
        Cause::CarvesFromOneCell { cell: run.name(listed[0]) }
    } else if is_at_a_dead_end && run.is_one_corridor() {
        Cause::EndsAtFirstDeadEnd
    } else if is_a_walk {
        Cause::CountsSteps { steps: listed.len(), passages }
    } else {
        Cause::StopsTooSoon { passages }
    }
}
