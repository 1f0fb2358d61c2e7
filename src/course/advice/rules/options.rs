//! An `Option`, such as `pop` or `get` returns, that is used as if it were the value inside it.

use super::Pattern::{self, *};
use super::Rule;

/// These are the errors for an argument, an operator, a method, an index or a field of the wrong type.
const MISUSED: Pattern = Any(&[
    Code("E0277"),
    Code("E0308"),
    Code("E0368"),
    Code("E0369"),
    Code("E0599"),
    Code("E0600"),
    Code("E0605"),
    Code("E0608"),
    Code("E0609"),
    Code("E0614"),
]);
/// A misspelled method of `Option` itself is a different mistake.
const NOT_MISSPELLED: Pattern = Any(&[Not(&Helps("similar name")), Helps("exists on the type")]);

#[rustfmt::skip]
pub const RULES: &[Rule] = &[
    (&[Code("E0425"), Helps("meant to use pattern matching")], "To take a value out of an Option, this condition needs let: `if let Some(x) = …` or `while let Some(x) = …`"),
    (&[Says("type annotations needed for `Option<_>`")], "Rust must know what this Option holds when it is not None: let best: Option<usize> = None;"),
    (&[Says("the `?` operator can only")], "The ? works only in a function that returns an Option or a Result. Here, use `if let Some(x) = …`, or .unwrap() if the value is sure to be there."),
    (&[Says("expected `bool`, found `Option<")], "An Option is not true or false. To ask whether it holds a value, add .is_some(). To use that value too, write `if let Some(x) = …`."),
    (&[Code("E0308"), Helps("wrapping the pattern in `Some`")], "The value on the right is an Option, because there may be nothing to return. Write `while let Some((a, b)) = stack.pop() { … }` or `if let`, or add .unwrap() if it cannot be None."),
    (&[Code("E0308"), Helps("wrapping the expression in `Some`")], "An Option is needed here, and this is a plain value. Wrap it: Some(value)"),
    (&[Says("expected `Option<"), Says("found `Option<&")], "One Option holds a value, and the other only borrows it. Add .cloned() after the call of get, first or last."),
    (&[MISUSED, NOT_MISSPELLED, Says("`Option<&"), Not(&Says("`Option<&mut")), Not(&Says("found `()`"))], "Methods such as get, first and last return an Option, because the entry may be missing. If it cannot be missing, add .cloned().unwrap() after that call. Otherwise write `if let Some(x) = … { … }`."),
    (&[MISUSED, NOT_MISSPELLED, Says("`Option<"), Not(&Says("found `()`"))], "This value is an Option: Some(value), or None if there was nothing to return, as when pop finds a list empty. Take the value out with `if let Some(x) = … { … }`, or with .unwrap() if it cannot be None."),
];
