//! Python calls every method of the library through `call`, by the method's name.
//!
//! An argument is a number or a string, and a cell is its index. A result that is a list goes back as JSON.

mod lab;
mod maze;
mod turtle;

use std::any::Any;
use std::hash::{DefaultHasher, Hash};

use serde::Serialize;
use turtle_maze::inside::Word;
use turtle_maze::inside::python::{PythonCaller, SourceLine, cell_with_index};
use turtle_maze::{Cell, Dice, Lab, Turtle, rgb};
use wasm_bindgen::prelude::*;

use crate::objects::{self, Handle};
use crate::{failures, watchdog};

/// This handle stands for the library itself, whose functions belong to no object.
const LIBRARY: Handle = 0;

/// If the library panics, this throws the kind of failure, as JSON.
#[wasm_bindgen]
pub fn call(
    line: u32,
    handle: Handle,
    method: &str,
    first: JsValue,
    second: JsValue,
    third: JsValue,
) -> Result<JsValue, JsError> {
    update_caller(|caller| caller.line = SourceLine { number: line, ..caller.line });
    let arguments = Arguments([first, second, third]);
    let mut result = JsValue::UNDEFINED;
    let failure = objects::with_object(handle, |mut object| {
        failures::attempt(&mut || {
            result = match object.as_deref_mut() {
                Some(object) => call_method(object, method, &arguments),
                None if handle == LIBRARY => call_function(method, &arguments),
                None => {
                    panic!("This object belongs to an earlier maze. Use the one that your function is given.")
                }
            }
        })
    });
    match failure {
        Some(failure) => Err(JsError::new(&serde_json::to_string(&failure.kind)?)),
        None => Ok(result),
    }
}

fn update_caller(change: impl FnOnce(&mut PythonCaller)) {
    let mut caller = PythonCaller::current().expect("the program has begun");
    change(&mut caller);
    caller.set();
}

fn call_method(object: &mut dyn Any, method: &str, arguments: &Arguments) -> JsValue {
    if let Some(maze) = object.downcast_mut() {
        maze::call_maze(maze, method, arguments)
    } else if let Some(turtle) = object.downcast_mut() {
        turtle::call(turtle, method, arguments)
    } else if let Some(dice) = object.downcast_mut() {
        maze::call_dice(dice, method, arguments)
    } else if let Some(explorer) = object.downcast_mut() {
        maze::call_explorer(explorer, method, arguments)
    } else if let Some(scout) = object.downcast_mut() {
        maze::call_scout(scout, method, arguments)
    } else if let Some(robot) = object.downcast_mut() {
        maze::call_robot(robot, method)
    } else if let Some(lab) = object.downcast_mut::<Lab>() {
        *lab = lab::changed(lab.clone(), method, arguments);
        JsValue::UNDEFINED
    } else {
        unknown(method)
    }
}

fn call_function(function: &str, arguments: &Arguments) -> JsValue {
    match function {
        "new_turtle" => objects::add(Turtle::new()).into(),
        "new_dice" => objects::add(Dice::new(arguments.text(0))).into(),
        "new_lab" => objects::add(Lab::new(arguments.count(0), arguments.count(1))).into(),
        "round_lab" => objects::add(Lab::round(arguments.count(0))).into(),
        "lattice_lab" => objects::add(Lab::lattice(&arguments.counts(0))).into(),
        "rgb" => rgb(arguments.number(0), arguments.number(1), arguments.number(2)).into(),
        // The judges learn from a cell's `Hash` which keys a search looks up.
        "hash" => nothing(|| arguments.cell(0).hash(&mut DefaultHasher::new())),
        "tick" => nothing(watchdog::tick),
        _ => unknown(function),
    }
}

/// Python has checked the type of each argument.
struct Arguments([JsValue; 3]);

impl Arguments {
    fn number(&self, index: usize) -> f64 {
        self.0[index].as_f64().expect("the argument is a number")
    }

    fn text(&self, index: usize) -> String {
        self.0[index].as_string().expect("the argument is a string")
    }

    fn cell(&self, index: usize) -> Cell {
        cell_with_index(self.number(index) as u32)
    }

    /// -1 becomes the largest `usize`, which the library's messages show as -1 again.
    fn row_or_col(&self, index: usize) -> usize {
        (self.number(index) as isize).cast_unsigned()
    }

    fn count(&self, index: usize) -> usize {
        not_negative(self.number(index))
    }

    fn counts(&self, index: usize) -> Vec<usize> {
        let numbers: Vec<f64> = serde_json::from_str(&self.text(index)).expect("the argument is a list");
        numbers.into_iter().map(not_negative).collect()
    }

    fn word<T: Word>(&self, index: usize) -> T {
        read_word(&self.text(index))
    }
}

fn not_negative(number: f64) -> usize {
    assert!(number >= 0.0, "This number is {number}, but it cannot be less than 0.");
    number as usize
}

fn read_word<T: Word>(word: &str) -> T {
    T::read(word).unwrap_or_else(|error| panic!("{error}"))
}

pub fn read_words<T: Word>(words: &[String]) -> Vec<T> {
    words.iter().map(|word| read_word(word)).collect()
}

fn json(value: impl Serialize) -> JsValue {
    serde_json::to_string(&value).expect("a result is plain data").into()
}

/// Runs a method that has no result.
fn nothing(work: impl FnOnce()) -> JsValue {
    work();
    JsValue::UNDEFINED
}

fn unknown(method: &str) -> ! {
    panic!("The library has no method {method:?} here.")
}
