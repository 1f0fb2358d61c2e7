//! Lets the turtle take any type of number, and checks that it can draw with the value.

use super::error::{Error, Result};
use super::guard;

/// Any of Rust's own number types, so that `forward(100)` and `goto(col, 2.5)` both work.
///
/// ```
/// let mut monty = turtle_maze::Turtle::new();
/// let col: usize = 3;
/// monty.goto(col, 2.5);
/// assert_eq!(monty.position(), (3.0, 2.5));
/// ```
#[diagnostic::on_unimplemented(
    message = "a number is needed here, such as `100` or `2.5`, but this is `{Self}`"
)]
pub trait Number: sealed::Sealed {}

/// No other crate can name this trait, so no other crate can implement `Number`.
mod sealed {
    pub trait Sealed: Copy {
        const IS_DECIMAL: bool;
        fn to_f64(self) -> f64;
    }
}

macro_rules! numbers {
    ($is_decimal:literal: $($kind:ty)*) => {$(
        impl Number for $kind {}
        impl sealed::Sealed for $kind {
            const IS_DECIMAL: bool = $is_decimal;
            fn to_f64(self) -> f64 {
                self as f64
            }
        }
    )*};
}
numbers!(true: f32 f64);
numbers!(false: i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

/// Whether the number's type has a decimal point, whatever its value.
pub fn is_decimal<N: Number>(_: N) -> bool {
    N::IS_DECIMAL
}

/// Beyond this, sums of coordinates lose the precision that a picture needs.
const LARGEST: f64 = 1e12;

/// The number as an `f64`. NaN, infinity or a huge number stops the program at the student's line.
#[track_caller]
#[inline]
pub fn usable(what: &str, number: impl Number) -> f64 {
    let value = number.to_f64();
    if value.abs() <= LARGEST { value } else { guard::or_panic(Err(unusable(what, value))) }
}

/// Like [`usable`], for a width or a size that must be more than 0.
#[track_caller]
pub fn positive(what: &str, number: impl Number) -> f64 {
    guard::or_panic(checked_positive(what, number))
}

/// Like [`usable`], for a size that may be 0.
#[track_caller]
pub fn not_negative(what: &str, number: impl Number) -> f64 {
    let value = usable(what, number);
    assert!(value >= 0.0, "The {what} is {value}, but it cannot be less than 0.");
    value
}

pub fn checked_positive(what: &str, number: impl Number) -> Result<f64> {
    let value = number.to_f64();
    if value > 0.0 && value <= LARGEST { Ok(value) } else { Err(unusable(what, value)) }
}

#[cold]
fn unusable(what: &str, value: f64) -> Error {
    Error::input(if value.is_nan() {
        format!("The {what} is NaN, which means \"not a number\". Was 0 divided by 0?")
    } else if value.is_infinite() {
        format!("The {what} is {value}, which is endless. Was something divided by 0?")
    } else if value.abs() > LARGEST {
        format!("The {what} is {value:e}, and the turtle's numbers end at {LARGEST:e}.")
    } else {
        format!("The {what} is {value}, but it must be more than 0.")
    })
}
