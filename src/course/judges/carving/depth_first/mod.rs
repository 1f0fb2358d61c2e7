//! Lessons 8 and 9: why a depth-first carver went wrong, read from its calls.

mod leads;
mod slips;
mod wrong_calls;

use super::Carve;
use super::work::Work;
use crate::base::failure::FailureKind;
use crate::course::exam::SHALLOW;
use crate::course::judges::Check;
use crate::course::{places, watching};
use crate::maze::Cell;
use crate::maze::calls::{Call, Note};
use crate::player::Verdict;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Recursion,
    Stack,
}

struct Carver<'a> {
    work: &'a Work,
    form: Form,
    /// Without the dice.
    notes: Vec<&'a Note>,
}

pub fn check(work: &Work, form: Form) -> Check {
    let Some(flaw) = work.flaw(true) else { return Ok(()) };
    let notes =
        work.calls.first.iter().filter(|note| !matches!(note.call, Call::Shuffle | Call::Roll(_))).collect();
    let (carver, symptom) = (Carver { work, form, notes }, work.symptom(flaw));
    Err(match carver.wrong_call() {
        Some((note, message)) => symptom.with_finding(message).by(watching::line_of(note)),
        None => match carver.lead(flaw) {
            Some(lead) => symptom.bare().followed_by(&lead),
            None => symptom,
        },
    })
}

impl<'a> Carver<'a> {
    fn word(&self, of_recursion: &'static str, of_stack: &'static str) -> &'static str {
        if self.form == Form::Recursion { of_recursion } else { of_stack }
    }

    /// The cells whose neighbors are listed, as each is when the turtle comes to it.
    fn entries(&self) -> impl Iterator<Item = (usize, Cell)> {
        let entry = |(place, note): (usize, &&Note)| {
            if let Call::Neighbors(cell) = note.call { Some((place, cell)) } else { None }
        };
        self.notes.iter().enumerate().filter_map(entry)
    }
}

pub fn is_like_that_of(work: &Work, by_recursion: &Carve) -> Check {
    let model = Work::of(by_recursion, &work.recipe).map_err(|error| Verdict::fail(error.to_string()))?;
    // On a huge grid the recursion dies, and only what it carved until then can be compared.
    let is_too_deep = model.failure.as_ref().is_some_and(|failure| failure.kind == FailureKind::StackIsFull);
    if !(is_too_deep && work.maze.cell_count() > SHALLOW && model.bad_carve(true).is_none()) {
        check(&model, Form::Recursion)
            .map_err(|verdict| verdict.at([]).at_step(None).led_by("In by_recursion:"))?;
    }
    let mut pairs = work.distinct_carves().zip(model.distinct_carves());
    let Some(((number, _), (_, (a, b)))) =
        pairs.find(|&((_, mine), (_, (a, b)))| ![(a, b), (b, a)].contains(&mine))
    else {
        return Ok(());
    };
    let [mine, theirs] = [work, &model].map(|work| work.calls.count_of(|call| call == Call::Shuffle));
    let rolls = work.calls.count_of(|call| matches!(call, Call::Roll(_)));
    let lead = match slips::matching(work, Form::Stack) {
        Some(slip) => slip.into(),
        None if rolls > 0 => "It picks with dice.below, which the recursion never does, so the dice fall in \
                              another way."
            .into(),
        None if mine < theirs => {
            "Some frames have a list that is not shuffled. Each new one needs what the first one gets.".into()
        }
        None if mine > theirs => format!(
            "It shuffles {mine} times, and the recursion {theirs}: only for a cell that is new, and just \
             once for each."
        ),
        None => "Each list must be shuffled when its cell is reached, kept in that order, and tried from \
                 the front."
            .into(),
    };
    let theirs = places::between(&work.maze, a, b);
    Err(work.at_carve(
        number,
        format!("That is depth-first, but not the same maze: here the recursion carves {theirs}. {lead}"),
    ))
}
