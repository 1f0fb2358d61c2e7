//! The verdicts that lessons 8, 9 and 12 share.

use super::findings::{Cause, Fault};
use super::rules::CarveViolation;
use super::run::{Carve, Run};
use crate::base::failure::FailureKind;
use crate::course::judges::Check;
use crate::course::{listening, places};
use crate::maze::calls::{Call, CallRecord};
use crate::maze::{Cell, Seed, solvers};
use crate::player::Verdict;

/// A builder that gives the same maze for all these seeds is not random.
const OTHER_SEEDS: [u64; 3] = [101, 102, 103];

/// Says what happened and where, with no guess at why.
pub fn symptom(run: &Run, flaw: CarveViolation) -> Verdict {
    let passage = |carve: Carve| places::between(&run.maze, carve.from, carve.to);
    let verdict = match (flaw, &run.failure) {
        (CarveViolation::Loop(carve), _) => run.fail_at(carve, Fault::MakesLoop(passage(carve))),
        (CarveViolation::Twice(carve), _) => run.fail_at(carve, Fault::CarvesTwice(passage(carve))),
        (CarveViolation::OutOfTurn { carve, newer_cell }, _) => run.fail_at(
            carve,
            Fault::NotDepthFirst { passage: passage(carve), newer_cell: run.name(newer_cell) },
        ),
        (_, Some(failure)) if run.is_endless() && failure.kind != FailureKind::StackIsFull => {
            listening::endless_verdict(&run.maze, failure, &run.calls)
        }
        (_, Some(_)) if run.calls.latest() == Some(Call::Roll(0)) => {
            Verdict::fail(Fault::NothingToChooseFrom).at_line(listening::last_line(&run.calls))
        }
        (_, Some(failure)) => failure.clone().into(),
        (CarveViolation::Unreached(cell), None) if !run.carves.is_empty() => {
            let reached = solvers::flood(&run.maze, Cell::FIRST).cells.count();
            let fault = Fault::UnreachableCells { reached, total: run.maze.cell_count() };
            Verdict::fail(fault).with_marks([places::ring(&run.maze, cell)])
        }
        (_, None) => Verdict::fail(Fault::NothingCarved),
    };
    listening::with_failure(verdict, &run.failure)
}

/// Finds out why a carve went into a visited cell. There is no answer if the program never asked
/// `is_visited`.
pub fn why_into_visited(run: &Run, carve: Carve) -> Option<Cause> {
    let calls = run.calls_up_to(carve.number);
    let last_question = calls.iter().rfind(|note| matches!(note.call, Call::IsVisited(..)))?;
    let answers = |answer| -> Vec<&CallRecord> {
        calls.iter().filter(|note| note.call == Call::IsVisited(carve.to, answer)).collect()
    };
    let heard_new = answers(false);
    let heard_visited = answers(true);
    let cell = run.name(carve.to);

    // The first answer of "new" led to the right carve into this cell, so it is the second that is out of
    // date.
    if let Some(question) = heard_new.get(1) {
        return Some(Cause::AsksTooEarly { line: question.line.number, cell });
    }
    let has_asked_once = heard_new.len() + heard_visited.len() == 1;
    if let Some(question) = heard_visited.last()
        && (question.call == last_question.call || has_asked_once)
    {
        return Some(Cause::IgnoresAnswer { line: question.line.number, cell });
    }
    if matches!(last_question.call, Call::IsVisited(asked, _) if asked == carve.from) {
        return Some(Cause::AsksAboutWrongCell {
            line: last_question.line.number,
            from: run.name(carve.from),
            to: cell,
        });
    }
    Some(Cause::DoesNotAskFirst { cell })
}

pub fn check_is_random(run: &Run) -> Check {
    // On a huge grid this check would take long, and would tell nothing that the small grids have not.
    if run.is_huge() || !run.is_large_enough_to_compare() {
        return Ok(());
    }
    let gives_the_same_maze = |seed| {
        let other = run.trial(Run::any_rule, &run.recipe.with_seed(Seed::from_number(seed)));
        other.is_ok_and(|other| other.maze == run.maze)
    };
    if !OTHER_SEEDS.into_iter().all(gives_the_same_maze) {
        return Ok(());
    }

    let verdict = Verdict::fail(Fault::NotRandom);
    if let Some(roll) = run.calls.find(|call| matches!(call, Call::Shuffle | Call::Roll(2..))) {
        Err(verdict.with_note(Cause::IgnoresDice).at_line(listening::line_of(roll)))
    } else if let Some(roll) = run.calls.find(|call| call == Call::Roll(1)) {
        Err(verdict.with_note(Cause::AlwaysOneChoice).at_line(listening::line_of(roll)))
    } else {
        Err(verdict.with_note(Cause::NeverUsesDice))
    }
}
