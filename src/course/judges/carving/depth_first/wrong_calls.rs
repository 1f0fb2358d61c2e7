//! Finds a single call that is itself the fault, so that the flaw in the maze is only its result.

use super::findings::WrongCall;
use crate::course::judges::carving::run::Run;
use crate::maze::Cell;
use crate::maze::calls::{Call, CallRecord};

/// A carver that lists neighbors this often before its first carve is not going to carve.
const LISTINGS_WITHOUT_A_CARVE: usize = 4;

/// Returns the call, and what is wrong with it.
pub fn find(run: &Run) -> Option<(CallRecord, WrongCall)> {
    let mut notes = run.calls.first.clone();
    notes.retain(|note| !matches!(note.call, Call::Shuffle | Call::Roll(_)));
    let first_carve = notes.iter().position(|note| matches!(note.call, Call::Carve(..)));
    let (before_first_carve, from_first_carve) = notes.split_at(first_carve.unwrap_or(notes.len()));

    impossible_carve(run, &notes)
        .or_else(|| goes_on_without_carving(run, before_first_carve))
        .or_else(|| skips_new_cell(run, &notes))
        .or_else(|| stays_at_first_cell(run, from_first_carve))
        .or_else(|| goes_on_into_visited(run, &notes))
}

/// The calls of `maze.neighbors`, each with its cell. A carver makes one whenever it comes to a cell.
fn listings(notes: &[CallRecord]) -> Vec<(CallRecord, Cell)> {
    let mut listings = Vec::new();
    for &note in notes {
        if let Call::Neighbors(cell) = note.call {
            listings.push((note, cell));
        }
    }
    listings
}

fn impossible_carve(run: &Run, notes: &[CallRecord]) -> Option<(CallRecord, WrongCall)> {
    let grid = &run.maze.grid;
    let &last = run.calls.last.back()?;
    let Call::Carve(from, to) = last.call else { return None };
    if from.max(to).index() >= grid.cell_count() || grid.neighbors(from).contains(&to) {
        return None;
    }
    let &(_, newest_cell) = listings(notes).last()?;
    let has_just_moved_on = run.carves.last().is_some_and(|carve| carve.to == newest_cell);
    let wrong_call = if from == to {
        WrongCall::CarvesToSameCell { cell: run.name(from) }
    } else if has_just_moved_on && grid.neighbors(newest_cell).contains(&to) {
        WrongCall::CarvesFromEarlierCell { from: run.name(from), to: run.name(to) }
    } else {
        WrongCall::CarvesWithOtherList { from: run.name(from), to: run.name(to) }
    };
    Some((last, wrong_call))
}

fn goes_on_without_carving(run: &Run, before_first_carve: &[CallRecord]) -> Option<(CallRecord, WrongCall)> {
    let listings = listings(before_first_carve);
    let first_listings = listings.get(..LISTINGS_WITHOUT_A_CARVE)?;
    let (second_listing, cell) = first_listings[1];
    if first_listings.iter().all(|&(_, other)| other == cell) {
        Some((second_listing, WrongCall::StaysWithoutCarving { cell: run.name(cell) }))
    } else {
        Some((second_listing, WrongCall::GoesOnBeforeCarving { cell: run.name(cell) }))
    }
}

fn skips_new_cell(run: &Run, notes: &[CallRecord]) -> Option<(CallRecord, WrongCall)> {
    if !run.carves.is_empty() {
        return None;
    }
    for &note in notes.iter().rev() {
        if let Call::IsVisited(cell, false) = note.call {
            return Some((note, WrongCall::SkipsNewCell { cell: run.name(cell) }));
        }
    }
    None
}

/// Explains a carver that never gets beyond the neighbors of its first cell.
fn stays_at_first_cell(run: &Run, from_first_carve: &[CallRecord]) -> Option<(CallRecord, WrongCall)> {
    if !run.carves.iter().all(|carve| carve.touches(Cell::FIRST)) {
        return None;
    }
    let first_carve = run.carves.first()?;
    let new_cell = first_carve.from.max(first_carve.to);
    let (&carve_call, later) = from_first_carve.split_first()?;
    let listings = listings(later);
    let next_question = later.iter().find(|note| matches!(note.call, Call::IsVisited(..)));

    if let Some(&(listing, _)) = listings.first()
        && listings.iter().all(|&(_, cell)| cell == Cell::FIRST)
    {
        let wrong_call =
            WrongCall::ListsOldCellAgain { new_cell: run.name(new_cell), old_cell: run.name(Cell::FIRST) };
        Some((listing, wrong_call))
    } else if let Some(&question) = next_question
        && question.call == Call::IsVisited(new_cell, true)
        && !run.is_endless()
    {
        Some((question, WrongCall::AsksAfterCarving { cell: run.name(new_cell) }))
    } else if listings.is_empty() && next_question.is_some() {
        Some((carve_call, WrongCall::NeverGoesOn { cell: run.name(new_cell) }))
    } else {
        None
    }
}

/// Explains a carver that goes on to a cell every time that it has found the cell to be visited.
fn goes_on_into_visited(run: &Run, notes: &[CallRecord]) -> Option<(CallRecord, WrongCall)> {
    let mut questions = Vec::new();
    for pair in notes.windows(2) {
        if let Call::IsVisited(cell, true) = pair[0].call {
            if pair[1].call != Call::Neighbors(cell) {
                return None;
            }
            questions.push((pair[0], cell));
        }
    }
    // One such question may be a coincidence.
    let &(question, cell) = questions.get(1)?;
    Some((question, WrongCall::GoesOnIntoVisited { cell: run.name(cell) }))
}
