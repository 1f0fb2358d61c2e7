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

mod sealed {
    pub trait Sealed: Copy {
        fn to_f64(self) -> f64;
    }
}

macro_rules! numbers {
    ($($kind:ty)*) => {$(
        impl Number for $kind {}
        impl sealed::Sealed for $kind {
            fn to_f64(self) -> f64 {
                self as f64
            }
        }
    )*};
}
numbers!(f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

/// Beyond this, sums of coordinates lose the precision that a picture needs.
const LARGEST: f64 = 1e12;

/// The number as an `f64`. One that nothing can be drawn with stops the program at the student's line.
#[track_caller]
pub fn usable(what: &str, number: impl Number) -> f64 {
    let value = number.to_f64();
    assert!(!value.is_nan(), "The {what} is NaN, which means \"not a number\". Was 0 divided by 0?");
    assert!(value.is_finite(), "The {what} is {value}, which is endless. Was something divided by 0?");
    assert!(value.abs() <= LARGEST, "The {what} is {value:e}, and the turtle's numbers end at {LARGEST:e}.");
    value
}

/// As [`usable`], for a width or a size.
#[track_caller]
pub fn positive(what: &str, number: impl Number) -> f64 {
    let value = usable(what, number);
    assert!(value > 0.0, "The {what} is {value}, but it must be more than 0.");
    value
}
