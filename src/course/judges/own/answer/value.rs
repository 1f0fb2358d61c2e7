//! An answer as plain data, which is the same in Rust and in Python.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize, Serializer};

use crate::maze::{Cell, Maze};
use crate::player::CodeLanguage;

/// Above this, an `f64` cannot hold every whole number, so two different answers could look the same.
const MAX_NUMBER: f64 = 9e15;
/// Two right calculations can round differently. So numbers may differ by this fraction of their size.
const ROUNDING_ERROR: f64 = 1e-6;
const MAX_ITEMS_SHOWN: usize = 8;
const MAX_CHARACTERS_SHOWN: usize = 60;

/// What the function of a teacher's own exercise may return: a number, a `bool`, a string, a [`Cell`], or a `Vec` of
/// any of those. See [`answer`](crate::lesson::answer) for an example.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be an answer: return a number, a bool, a String, a Cell, or a Vec of those"
)]
pub trait Answer {
    #[doc(hidden)]
    fn to_value(&self, maze: &Maze) -> Value;
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Bool(bool),
    Number(#[serde(serialize_with = "write_number")] f64),
    Text(String),
    List(Vec<Value>),
    /// The cell's row and column.
    Cell {
        cell: (usize, usize),
    },
}

/// Writes 3, and not 3.0.
pub fn write_number<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    let is_whole = number.fract() == 0.0 && number.abs() <= MAX_NUMBER;
    if is_whole { serializer.serialize_i64(*number as i64) } else { serializer.serialize_f64(*number) }
}

impl Value {
    pub fn is_same_as(&self, other: &Value) -> bool {
        match (self, other) {
            (Value::Number(a), Value::Number(b)) if a.fract() != 0.0 || b.fract() != 0.0 => {
                (a - b).abs() <= (ROUNDING_ERROR * a.abs().max(b.abs())).clamp(ROUNDING_ERROR, 0.01)
            }
            (Value::List(a), Value::List(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(one, another)| one.is_same_as(another))
            }
            _ => self == other,
        }
    }

    /// The first number that is too large to compare, or that is no number at all, such as `0.0 / 0.0`.
    pub fn unusable_number(&self) -> Option<f64> {
        match self {
            Value::Number(number) if number.is_nan() || number.abs() > MAX_NUMBER => Some(*number),
            Value::List(items) => items.iter().find_map(Value::unusable_number),
            _ => None,
        }
    }

    /// The value as a program would write it. A long one is cut short.
    pub fn text(&self, language: CodeLanguage) -> String {
        match self {
            Value::Bool(true) if language == CodeLanguage::Python => "True".into(),
            Value::Bool(false) if language == CodeLanguage::Python => "False".into(),
            Value::Bool(truth) => truth.to_string(),
            Value::Number(number) => number.to_string(),
            Value::Text(text) if text.chars().count() > MAX_CHARACTERS_SHOWN => {
                format!("{:?}…", text.chars().take(MAX_CHARACTERS_SHOWN).collect::<String>())
            }
            Value::Text(text) => format!("{text:?}"),
            Value::Cell { cell: (row, col) } => format!("({row}, {col})"),
            Value::List(items) => {
                let shown: Vec<String> =
                    items.iter().take(MAX_ITEMS_SHOWN).map(|item| item.text(language)).collect();
                let rest = if items.len() > shown.len() { ", …" } else { "" };
                format!("[{}{rest}]", shown.join(", "))
            }
        }
    }

    /// The name of the value's type, for a message.
    pub fn type_name(&self) -> &'static str {
        match self {
            Value::Bool(_) => "a Boolean",
            Value::Number(_) => "a number",
            Value::Text(_) => "a string",
            Value::Cell { .. } => "a cell",
            Value::List(_) => "a list",
        }
    }
}

macro_rules! numbers_are_answers {
    ($($number:ty),*) => {$(
        impl Answer for $number {
            fn to_value(&self, _: &Maze) -> Value {
                Value::Number(*self as f64)
            }
        }
    )*};
}

numbers_are_answers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, f32, f64);

impl Answer for bool {
    fn to_value(&self, _: &Maze) -> Value {
        Value::Bool(*self)
    }
}

impl Answer for String {
    fn to_value(&self, _: &Maze) -> Value {
        Value::Text(self.clone())
    }
}

impl Answer for &str {
    fn to_value(&self, _: &Maze) -> Value {
        Value::Text(self.to_string())
    }
}

impl Answer for char {
    fn to_value(&self, _: &Maze) -> Value {
        Value::Text(self.to_string())
    }
}

impl Answer for Cell {
    fn to_value(&self, maze: &Maze) -> Value {
        Value::Cell { cell: crate::course::places::row_col(maze, *self) }
    }
}

impl<A: Answer> Answer for Vec<A> {
    fn to_value(&self, maze: &Maze) -> Value {
        Value::List(self.iter().map(|item| item.to_value(maze)).collect())
    }
}

impl<A: Answer> Answer for VecDeque<A> {
    fn to_value(&self, maze: &Maze) -> Value {
        Value::List(self.iter().map(|item| item.to_value(maze)).collect())
    }
}

/// A pair counts as a list, as a tuple does in Python.
impl<A: Answer, B: Answer> Answer for (A, B) {
    fn to_value(&self, maze: &Maze) -> Value {
        Value::List(vec![self.0.to_value(maze), self.1.to_value(maze)])
    }
}

impl<A: Answer, const LENGTH: usize> Answer for [A; LENGTH] {
    fn to_value(&self, maze: &Maze) -> Value {
        Value::List(self.iter().map(|item| item.to_value(maze)).collect())
    }
}

/// A Python function's answer arrives as a value already.
impl Answer for Value {
    fn to_value(&self, _: &Maze) -> Value {
        self.clone()
    }
}
