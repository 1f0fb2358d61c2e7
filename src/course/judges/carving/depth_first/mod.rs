//! Lessons 8 and 9: checks that a carver works depth first, and finds out why if it does not.

mod causes;
mod findings;
mod messages;
mod model;
mod wrong_calls;

pub use findings::Form;
use findings::{Cause, InForm};

use super::findings::{Context, Fault};
use super::rules::{CarveViolation, DepthFirstRules, first_flaw};
use super::run::Run;
use super::symptoms::{symptom, why_into_visited};
use crate::base::failure::FailureKind;
use crate::course::judges::Check;
use crate::course::{listening, places};
use crate::maze::calls::Call;
use crate::player::Verdict;

pub fn check(run: &Run, form: Form) -> Check {
    match first_flaw(run, DepthFirstRules::new(&run.maze)) {
        Some(flaw) => Err(diagnose(run, form, flaw)),
        None => Ok(()),
    }
}

fn diagnose(run: &Run, form: Form, flaw: CarveViolation) -> Verdict {
    let verdict = symptom(run, flaw);
    if let Some((note, wrong_call)) = wrong_calls::find(run) {
        return verdict.with_finding(InForm(form, wrong_call)).at_line(listening::line_of(&note));
    }
    let cause = match flaw {
        CarveViolation::Loop(carve) | CarveViolation::Twice(carve) => match why_into_visited(run, carve) {
            Some(cause) => return verdict.with_note(cause),
            None => Some(Cause::NeverAsksIfVisited { cell: run.name(carve.to) }),
        },
        CarveViolation::Failed => causes::why_it_failed(run),
        _ if let Some(mistake) = model::why_not_depth_first(run) => {
            return verdict.with_note(InForm(form, mistake));
        }
        CarveViolation::OutOfTurn { carve, newer_cell } => causes::why_out_of_turn(run, carve, newer_cell),
        CarveViolation::Unreached(_) => causes::why_unfinished(run),
    };
    verdict.with_notes(cause.map(|cause| InForm(form, cause)))
}

/// Checks that a run with a stack, which has passed [`check`], makes the same carves as the recursion.
pub fn check_is_same_maze(run: &Run, recursion: &Run) -> Check {
    match first_flaw(recursion, DepthFirstRules::new(&recursion.maze)) {
        None => {}
        // On a huge grid even a right recursion fills the call stack. Then we compare what it has carved so
        // far.
        Some(CarveViolation::Failed)
            if recursion.is_huge() && recursion.failed_with(FailureKind::StackIsFull) => {}
        Some(flaw) => {
            let verdict = diagnose(recursion, Form::Recursion, flaw);
            return Err(verdict.without_marks_or_step().in_context(Context::InRecursion));
        }
    }

    for (carve, expected) in run.distinct_carves().into_iter().zip(recursion.distinct_carves()) {
        if carve.joins(expected.from, expected.to) {
            continue;
        }
        let recursions_passage = places::between(&run.maze, expected.from, expected.to);
        let verdict = run.fail_at(carve, Fault::DiffersFromRecursion { recursions_passage });
        return Err(match model::why_another_maze(run) {
            Some(mistake) => verdict.with_note(InForm(Form::Stack, mistake)),
            None => verdict
                .with_notes(compare_use_of_dice(run, recursion).map(|cause| InForm(Form::Stack, cause))),
        });
    }
    Ok(())
}

fn compare_use_of_dice(run: &Run, recursion: &Run) -> Option<Cause> {
    let shuffles = run.calls.count(|call| call == Call::Shuffle);
    let recursions_shuffles = recursion.calls.count(|call| call == Call::Shuffle);
    if run.calls.all().any(|call| matches!(call, Call::Roll(_))) {
        Some(Cause::PicksInsteadOfShuffling)
    } else if shuffles < recursions_shuffles {
        Some(Cause::TooFewShuffles)
    } else if shuffles > recursions_shuffles {
        Some(Cause::TooManyShuffles { shuffles, recursions_shuffles })
    } else {
        None
    }
}
