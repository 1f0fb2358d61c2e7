//! Compares a student's answer with the solution's.

mod value;

use std::mem::discriminant;
use std::sync::Arc;

pub use value::{Answer, Value, write_number};

use super::findings::{AnswerCause, Fault, Legend};
use super::picture::cross;
use crate::base::geometry::Curve;
use crate::course::judges::Check;
use crate::course::{listening, places};
use crate::maze::calls::Listener;
use crate::maze::watch::RunLog;
use crate::maze::{Cell, Maze};
use crate::player::Verdict;

/// The time to compare two lists grows with the square of their length.
const MAX_ITEMS_COMPARED: usize = 2000;

pub type Function = Arc<dyn Fn(&Maze) -> Value + Send + Sync>;

/// Returns the function's answer, and the values that it has watched.
pub fn run(function: &Function, maze: &Maze) -> (Check<Value>, RunLog) {
    // The function runs on another thread, so it needs its own copies.
    let function = function.clone();
    let own_maze = maze.clone();
    let listener = Listener::new(usize::MAX);
    let (attempt, calls, log) =
        listening::run(maze, listener, None, move |answer| *answer = Some(function(&own_maze)));
    let answer = match (attempt.failure, attempt.state) {
        (Some(failure), _) if failure.kind.is_hang() => {
            Err(listening::endless_verdict(maze, &failure, &calls))
        }
        (Some(failure), _) => Err(failure.into()),
        (None, Some(answer)) => match answer.unusable_number() {
            Some(number) => Err(Verdict::fail(Fault::UnusableNumber(number))),
            None => Ok(answer),
        },
        (None, None) => unreachable!("a function that has not failed has returned"),
    };
    (answer, log)
}

pub fn compare(maze: &Maze, given: &Value, right: &Value) -> Check {
    if given.is_same_as(right) {
        return Ok(());
    }
    let fault = Verdict::fail(Fault::WrongAnswer { given: given.clone(), right: right.clone() });
    let (missing, extra) = (cells_only_in(maze, right, given), cells_only_in(maze, given, right));
    let mut marks: Vec<Curve> = missing.iter().map(|&cell| places::ring(maze, cell)).collect();
    marks.extend(extra.iter().flat_map(|&cell| cross(places::center(maze, cell))));
    let legend = Legend::new(!missing.is_empty(), !extra.is_empty());
    Err(fault.with_notes(cause(given, right)).with_notes(legend).with_marks(marks))
}

/// What the two answers do not show at first sight.
fn cause(given: &Value, right: &Value) -> Option<AnswerCause> {
    match (given, right) {
        (Value::List(given), Value::List(right)) => Some(cause_in_lists(given, right)),
        (Value::Text(given), Value::Text(right)) => {
            let index = given.chars().zip(right.chars()).take_while(|(one, another)| one == another).count();
            Some(AnswerCause::StringCharacter { index })
        }
        _ if discriminant(given) != discriminant(right) => {
            Some(AnswerCause::WrongType { given: given.type_name(), right: right.type_name() })
        }
        _ => None,
    }
}

fn cause_in_lists(given: &[Value], right: &[Value]) -> AnswerCause {
    if given.len() != right.len() {
        return AnswerCause::ListLength { given: given.len(), right: right.len() };
    }
    if given.len() <= MAX_ITEMS_COMPARED && have_same_items(given, right) {
        return AnswerCause::ListOrder;
    }
    let index = given.iter().zip(right).take_while(|(one, another)| one.is_same_as(another)).count();
    let (given, right) = (given[index].clone(), right[index].clone());
    if discriminant(&given) != discriminant(&right) {
        return AnswerCause::WrongTypeOfItems { given: given.type_name(), right: right.type_name() };
    }
    AnswerCause::ListItem { index, given, right }
}

fn have_same_items(one: &[Value], another: &[Value]) -> bool {
    let times_in = |list: &[Value], item: &Value| list.iter().filter(|other| other.is_same_as(item)).count();
    one.iter().all(|item| times_in(one, item) == times_in(another, item))
}

fn cells_only_in(maze: &Maze, one: &Value, another: &Value) -> Vec<Cell> {
    let is_only_in_one = |&cell: &Cell| {
        let value = cell.to_value(maze);
        contains(one, &value) && !contains(another, &value)
    };
    maze.grid.cells().filter(is_only_in_one).collect()
}

fn contains(answer: &Value, wanted: &Value) -> bool {
    match answer {
        Value::List(items) => items.iter().any(|item| contains(item, wanted)),
        _ => answer == wanted,
    }
}
