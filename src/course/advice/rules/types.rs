//! Numbers, strings, return values and arguments of the wrong type.

use super::Pattern::{self, *};
use super::Rule;

const DECIMAL: Pattern = Any(&[Says("`f64`"), Says("`{float}`")]);
const WHOLE: Pattern =
    Any(&[Says("`usize`"), Says("`i32`"), Says("`u32`"), Says("`i64`"), Says("`u64`"), Says("`isize`")]);

const JOIN: &str =
    "To join strings and numbers, write format!(\"row {row} of {rows}\") with each name in { }.";
const CONVERT: &str = "These are two different types of whole number, and Rust does not mix them. Convert one with \
    `as`: `row as i32`, or `step as usize` if it is not negative.";

#[rustfmt::skip]
pub const RULES: &[Rule] = &[
    // Numbers.
    (&[Any(&[Says("`usize: Neg`"), Says("operator `-` to type `usize`")])], "A usize, such as a row or an index, cannot be negative. For a number that can be, use i32. To add a step such as -1 to a row, write `if let Some(next) = row.checked_add_signed(step) { … }`."),
    (&[Code("E0599"), Says("`abs`"), Says("`usize`")], "A usize is never below 0, so it has no abs. For the difference of two, write a.abs_diff(b)."),
    (&[Code("E0599"), WHOLE, AtOneOf(&["sqrt", "sin", "cos", "powf", "powi", "floor", "round"])], "Only a decimal number has this method. Convert the whole number first: (count as f64).$name(…)"),
    (&[Code("E0689")], "Rust does not know yet which type of number this is. Give its variable a type, such as `let x: f64 = 2.0;` or `let n: i32 = 2;`"),
    (&[Code("E0308"), Says("expected `f64`, found integer")], "A decimal number is needed here. Write 25.0 in place of 25."),
    (&[Code("E0308"), Any(&[Says("expected `f64`"), Says("expected floating-point")]), Any(&[WHOLE, Says("found integer")])], "A decimal number is needed here, and this is a whole number. Convert it with `as f64`."),
    (&[Code("E0308"), Any(&[WHOLE, Says("expected integer")]), Any(&[Says("found floating-point"), Says("found `f64`")])], "A whole number is needed here. Write it with no decimal point, or convert it with `as`: size as usize"),
    (&[Code("E0308"), WHOLE, Any(&[Says("`usize`, found `i"), Says("32`, found `usize`"), Says("64`, found `usize`"), Says("`isize`, found `u"), Says("`usize`, found `u")])], CONVERT),
    (&[Says("no implementation for `"), Says("`f64`"), Says("`{integer}`")], "Rust does not mix whole and decimal numbers. Write 25.0 in place of 25, or `count as f64`."),
    (&[Says("no implementation for `"), DECIMAL, Any(&[WHOLE, Says("`{integer}`")])], "Rust does not mix whole and decimal numbers. Convert the whole number: `col as f64 * size`. To get a whole number back, write (…) as usize."),
    (&[Says("no implementation for `"), Says("`usize`"), Any(&[Says("`i32`"), Says("`isize`"), Says("`i64`")])], CONVERT),

    // Strings.
    (&[Code("E0369"), Says("cannot add"), Says(" to `&str`")], JOIN),
    (&[Code("E0308"), Says("expected `String`, found `&str`")], "Text in quotes is a &str, and a String is needed here. Add .to_string() after it."),

    // Conditions and return values.
    (&[Code("E0308"), Helps("you might have meant to compare for equality")], "One = stores a value. Two, ==, compare."),
    (&[Code("E0308"), Helps("try adding a return type")], "A function that returns a value needs a return type: fn double(x: usize) -> usize. If it should return nothing, end the line with a semicolon."),
    (&[Code("E0308"), Says("incompatible types")], "Every branch of this if or match must have a value of the same type. Compare \"expected\" with \"found\", and look for a missing or extra semicolon."),
    (&[Code("E0317")], "This if must have a value in every case, so it needs an else."),
    (&[Code("E0308"), Helps("remove this semicolon")], "A function returns the value of its last line only if that line has no semicolon. Take the semicolon away."),
    (&[Code("E0308"), Says("found `()`")], "A value is needed here, but there is none. A function must end with the value that it returns, with no semicolon. Methods such as push, sort and reverse return nothing."),
    (&[Code("E0308"), Says("expected `()`")], "This line has a value that nothing uses. End it with a semicolon, or put `return` before it if the function should return that value."),
    (&[Code("E0308"), Says("expected `bool`")], "Only true or false will do here. Write a condition, such as count > 0 or !list.is_empty()."),

    // Cells.
    (&[Code("E0605"), Says("Cell`")], "A Cell cannot be converted with `as`. Use cell.index() for its number, or maze.row_col(cell) for its row and column."),
    (&[Any(&[Code("E0608"), Code("E0609"), Code("E0616")]), Says("Cell`"), Not(&Says("<"))], "A Cell only names a place, and has no fields or parts. Ask the maze about it: maze.row_col(cell), maze.center(cell) or maze.is_visited(cell)."),
    (&[Code("E0308"), Says("`Cell`"), Any(&[WHOLE, Says("integer")]), Not(&Says("incompatible types"))], "A Cell is not a number. Check the order of the arguments, or of the parts of a pair. To get a cell's number, write cell.index()."),
    (&[Code("E0308"), Says("Cell`"), Any(&[Says("found `("), Says("expected `(")])], "A Cell is not a pair of a row and a column. Convert with maze.cell(row, col) and maze.row_col(cell)."),

    // Any other mismatch.
    (&[Code("E0308"), Says("expected `Duration`")], "This needs a Duration, and not a number. Write std::time::Duration::from_millis(500) for half a second."),
    (&[Code("E0308"), Says("expected `Vec<"), Says("found `[")], "A Vec is needed here. Write vec![1, 2] in place of [1, 2]."),
    (&[Code("E0308"), Says("expected `Vec<"), Says("found `&")], "A Vec of its own is needed here, and this one is only borrowed. Add .to_vec() to make a copy."),
    (&[Code("E0308"), Any(&[Helps("swap these arguments"), Helps("reorder these arguments")])], "These arguments are in the wrong order. Compare them with the first line of the function's definition."),
    (&[Code("E0308"), Says("expected a tuple with")], "These two tuples have different numbers of parts. Use the same parts, in the same order, wherever you make such a tuple or take one apart."),
    (&[Code("E0308"), Says("expected `Side`")], "A Side is needed here: Side::Top, Side::Bottom, Side::Left or Side::Right."),
    (&[Code("E0308"), Any(&[Says("found fn item"), Helps("use parentheses to call")])], "This is the name of a function. To call the function, put its arguments in parentheses after the name."),
    (&[Code("E0308")], "One type of value is needed here, and another was given. Compare \"expected\" with \"found\"."),
    (&[Code("E0600"), Says("operator `!`")], "! works on true and false. To ask whether a list is empty, write list.is_empty()."),
    (&[Code("E0069")], "This function has a return type, so each return needs a value: return found;"),
    (&[Code("E0277"), Says("cannot be known at compilation time")], "A str or a [list] can only be used through a borrow. Write the type as &str or &[Cell], or own the value with String or Vec<Cell>."),
    (&[Code("E0618")], "This is a value, and not a function, so take the parentheses after it away. If a function has the same name, give the variable another name. To multiply, write *."),
    (&[Any(&[Says("no implementation for `"), Code("E0368"), Code("E0369")])], "This operator does not work between these two types of value. The message names the types."),
    (&[Code("E0061"), At("push")], "push takes one argument. A pair needs parentheses of its own: push((a, b))."),
    (&[Code("E0061"), Says("takes 0 arguments")], "This call takes no arguments, so leave its parentheses empty."),
    (&[Code("E0061")], "Count the values in the parentheses. A call needs exactly one value for each argument of the function, because Rust has no optional arguments."),
    (&[Code("E0107"), Says("missing generics")], "`$name` needs to know what it holds. Put that in < > after it, as in Vec<Cell> or HashMap<Cell, usize>."),
];
