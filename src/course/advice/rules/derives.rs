//! The student's own structs and enums: the traits that they lack, and the cases that a `match` leaves out.

use super::Pattern::{self, *};
use super::Rule;

/// The error is about a decimal number, which can be neither a key nor in a strict order.
const DECIMAL: Pattern =
    Any(&[Says("`f64: "), Says("`f32: "), Says("`{float}: "), Helps("`f64: "), Helps("`{float}: ")]);

const ORDER: &str = "To be sorted or to go in a BinaryHeap, `$type` needs all four of these above its definition: \
    #[derive(PartialEq, Eq, PartialOrd, Ord)]. The first field is compared first.";
const KEY: &str = "To be a key of a HashMap or to go in a HashSet, `$type` needs all three of these above its \
    definition: #[derive(PartialEq, Eq, Hash)]";

#[rustfmt::skip]
pub const RULES: &[Rule] = &[
    // Decimal numbers.
    (&[DECIMAL, AtOneOf(&["sort", "sort_unstable"])], "Decimal numbers have no strict order, so sort() does not take them. Write list.sort_by(f64::total_cmp);"),
    (&[DECIMAL, AtOneOf(&["min", "max"])], "Decimal numbers have no strict order. For the largest of a list, write list.iter().copied().reduce(f64::max), and use f64::min for the smallest."),
    (&[DECIMAL, Any(&[Says(": Ord`"), Says(": Eq`"), Says(": Hash`"), Says("trait bounds were not")])], "A decimal number cannot be a key of a HashMap, go in a HashSet or a BinaryHeap, or derive Eq, Ord or Hash. Use a Cell or a whole number instead, such as (cost * 1000.0) as i64."),

    // Derives.
    (&[Lacks("Debug")], "To show a value of the type `$type`, Rust needs Debug. Put #[derive(Debug)] above its definition."),
    (&[Says("doesn't implement"), Says("Display`"), Helps("{:?}")], "This value cannot be printed with {}. Try {:?}. For that, a struct or an enum of your own needs #[derive(Debug)] above its definition."),
    (&[Says("doesn't implement"), Says("Display`")], "This value cannot be shown as text by itself. Turn it into a string with format!(\"{:?}\", value)."),
    (&[Lacks("Ord")], ORDER),
    (&[Any(&[Lacks("PartialOrd"), Lacks("Eq")]), Helps("bound in `Ord`")], "A type that derives Ord needs all four of these: #[derive(PartialEq, Eq, PartialOrd, Ord)]"),
    (&[Lacks("Hash")], KEY),
    (&[Lacks("Eq"), Helps("Hash")], KEY),
    (&[Lacks("Eq")], "The type `$type` needs both of these above its definition: #[derive(PartialEq, Eq)]"),
    (&[Lacks("PartialOrd")], "To be compared with < or >, `$type` needs both of these above its definition: #[derive(PartialEq, PartialOrd)]"),
    (&[Lacks("PartialEq")], "To be compared with == or !=, `$type` needs PartialEq. Put #[derive(PartialEq)] above its definition, or add PartialEq to the list that is there."),
    (&[Lacks("Copy")], "To be copied, `$type` needs both of these above its definition: #[derive(Clone, Copy)]"),
    (&[Lacks("Clone")], "To be cloned, `$type` needs Clone. Put #[derive(Clone)] above its definition, or add Clone to the list that is there."),
    (&[Code("E0599"), At("clone"), Helps("implement")], "A struct or an enum of your own can be cloned only if it has #[derive(Clone)] above its definition."),
    (&[Code("E0204")], "A type that holds a Vec, a String or another value that is not Copy cannot be Copy. Take Copy out of the derive, and call .clone() where you need a copy."),
    (&[Code("E0119")], "This type gets the same trait twice. Name each trait only once in #[derive(…)]."),

    // Patterns.
    (&[Code("E0004"), Any(&[Says("_` not covered"), Says("..")])], "A match must cover every possible value, even those that you do not expect. Add a last arm `_ => …` for all the other values."),
    (&[Code("E0004")], "A match must cover every possible value, and this one leaves out `$name`. Add an arm for each missing value, or a last arm `_ => …` for all the others."),
    (&[Code("E0005"), Says("`None`")], "The value may be None, and a plain let cannot handle that. Write `if let Some(x) = … { … }`, or `let Some(x) = … else { return };`"),
    (&[Code("E0005")], "This pattern does not fit every possible value, and a plain let or for needs one that does. Use `if let` or match."),

    // Fields.
    (&[Code("E0027")], "A pattern for a struct must name every field. Add the missing fields, or end the pattern with two dots: Item { cost, .. }"),
    (&[Code("E0072")], "A type cannot hold itself directly, because it would have no end. Put the inner value in a Box or a Vec, or keep an index in its place."),
    (&[Code("E0424")], "self exists only in a method that has it as its first argument: fn step(&mut self)"),
    (&[Code("E0063")], "A new struct needs a value for every field. Add the field `$name`, and any others that are missing."),
    (&[Code("E0423"), Helps("use struct literal syntax")], "A struct is made with braces and the names of its fields: $name { field: value, … }"),
    (&[Code("E0425"), Helps("available field")], "Inside a method, a field is reached through self: self.$name"),
];
