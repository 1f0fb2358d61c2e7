//! The table of advice. Each rule has the patterns that an error must match, and what to tell the student.

use Pattern::{At, Begins, Code, Ends, Has, Helps, Says};

pub enum Pattern {
    /// The error has this code.
    Code(&'static str),
    /// These words are in the error's message, or in the label beside its arrow.
    Says(&'static str),
    /// These words are in one of the error's notes.
    Helps(&'static str),
    /// The arrow points at exactly this text.
    At(&'static str),
    /// The student's line begins with this, after any indentation or closing brace.
    Begins(&'static str),
    /// The student's line ends with this.
    Ends(&'static str),
    /// The student's line contains this.
    Has(&'static str),
}

const COMMENT: &str = "A comment begins with // in Rust, and not with #.";
const QUOTES: &str = "A string needs double quotes: \"red\". Single quotes are for one character.";
const BRACES: &str =
    "Rust groups lines with { and }, where Python has a colon and indenting: if row > 0 { … }";
const LOGIC: &str = "Write && for and, || for or, and ! for not.";
const CONTAINS: &str =
    "To ask whether x is in a list, write list.contains(&x). For \"not in\", put ! before that.";
const RANGE: &str = "Python's range(n) is 0..n in Rust, and a loop has braces: for i in 0..n { … }";
const PRINT: &str =
    "To print, write println!(\"row is {row:?}\"); with the !, and with each name in { } inside the quotes.";
const TRUTH: &str = "Write true and false in small letters.";
const CONVERT: &str = "To turn one kind of number into another, write `col as f64` or `size as usize`.";
const CONSTANT: &str = "Outside a function, a value needs const and a type: const SIZE: usize = 3;";
const MIXED: &str =
    "Rust does not mix whole and decimal numbers. Turn the whole one into a decimal: `col as f64 * size`.";
const POINT: &str = "A decimal number is needed here. Write 25.0 in place of 25.";
const NONE: &str =
    "None is not a value of this type. What may be missing is an Option: either None, or Some(value).";
const WRAPPED: &str = "An entry goes in wrapped, and comes out so: push(Reverse((cost, cell))), and Some(Reverse((cost, cell))).";
const NO_ENDS: &str = "A BinaryHeap has no front and no back. Write queue.push(…) and queue.pop().";
const POWER: &str =
    "Rust has no **. Write x * x, or x.pow(3) for a whole number and x.powi(3) for a decimal.";

/// The first rule that matches wins, so a specific rule must be above a general one.
#[rustfmt::skip]
pub const RULES: &[(&[Pattern], &str)] = &[
    // The file is not plain text.
    (&[Says("unknown start of token: \\u{0}")], "The file is not plain UTF-8. In your editor choose Save As, and the encoding UTF-8."),
    (&[Code("E0601"), Has("\r")], "The lines end as on an old Mac, so Rust sees only one. Change the line endings to LF or CRLF."),
    (&[Begins("{\\rtf")], "This is rich text, but Rust needs plain text. In TextEdit, choose Format, Make Plain Text."),

    // Python's grammar.
    (&[Says("is unknown"), At("f"), Has("f\"")], "Rust has no f before a string. Write println!(\"row is {row}\"), or format!(…) to keep the string."),
    (&[Says("is unknown"), Begins("# ")], COMMENT),
    (&[Says("is unknown"), Has("; # ")], COMMENT),
    (&[Says("expected one of `!` or `[`")], COMMENT),
    (&[Says("character literal may only contain")], QUOTES),
    (&[Helps("if you meant to write a string literal")], QUOTES),
    (&[Says("`char: AsRef<str>`")], QUOTES),
    (&[Says("expected one of"), Begins("elif ")], "Python's elif is `else if` in Rust: } else if row > 0 {"),
    (&[Says("expected one of"), Begins("def ")], "A function begins with fn, and has types and braces: fn double(x: usize) -> usize { … }"),
    (&[Says("expected"), Begins("import ")], "Rust has `use` in place of import. Python's modules are not there."),
    (&[Says("expected"), Begins("from "), Has(" import ")], "Rust has `use` in place of import. Python's modules are not there."),
    (&[At(":"), Ends(":"), Begins("for "), Has(" in range(")], RANGE),
    (&[At(":"), Ends(":"), Begins("for ")], "Rust groups lines with { and }, where Python has a colon and indenting: for x in &list { … }"),
    (&[At(":"), Ends(":")], BRACES),
    (&[Says("expected `{`"), At(":")], BRACES),
    (&[Says("is not a logical operator")], LOGIC),
    (&[Helps("use `!` to perform logical negation")], LOGIC),
    (&[Says("expected `{`"), At("in")], CONTAINS),
    (&[Says("expected one of"), At("in"), Begins("let ")], CONTAINS),
    (&[Says("expected `{`"), At("not"), Has(" not in ")], CONTAINS),
    (&[Says("expected `{`"), At("is")], "Rust has no `is`. Compare with == or !=, or ask x.is_none()."),
    (&[Says("expected one of `:`, `@`, or `|`")], "Each argument of a function needs its type: fn double(x: usize)"),
    (&[Says("expected one of `!` or `::`, found `=`")], CONSTANT),
    (&[Says("`let` cannot be used for global variables")], CONSTANT),
    (&[Says("comparison operators cannot be chained"), Helps("split the comparison")], "Compare two things at a time: 0 < row && row < 3"),
    (&[Says("unexpected `,` in pattern")], "A pair needs its brackets: let (row, col) = spot;"),
    (&[Says("negative integers cannot be used to index")], "An index of a list is never negative. The last entry is list[list.len() - 1]."),
    (&[Says("format argument must be a string literal")], PRINT),

    // Rust's grammar.
    (&[Says("unclosed delimiter")], "A {, ( or [ is never closed. Follow the indenting to find where its partner belongs."),
    (&[Says("closing delimiter")], "The brackets do not pair up. Each {, ( and [ needs its own }, ) or ]."),
    (&[Says("unterminated double quote")], "A string has no closing \". Look for it in this line or in an earlier one."),
    (&[Says("unknown start of token")], "This character is not Rust. If it was pasted, delete it and type it again."),
    (&[Says("expected `;`"), Has("//")], "A statement ends with a semicolon, before any comment. In Rust // always begins a comment: divide with one /."),
    (&[Says("expected `;`")], "A statement ends with a semicolon. Is one missing here, or at the end of the line above?"),
    (&[Says("expected `{`"), Helps("as part of a block")], "The lines under an if, a for or a while need { and } around them, even if there is only one."),
    (&[Says("usage of an `unsafe`")], "The lab allows no unsafe code, and needs none."),

    // Python's names.
    (&[Code("E0425"), At("True")], TRUTH),
    (&[Code("E0425"), At("False")], TRUTH),
    (&[Code("E0425"), At("pass")], "Rust needs no pass. Leave the braces empty."),
    (&[Says("cannot find function `not`")], LOGIC),
    (&[Says("cannot find function `range`")], RANGE),
    (&[Says("cannot find function `len`")], "Python's len(list) is list.len() in Rust."),
    (&[Says("cannot find function `enumerate`")], "Python's enumerate(list) is list.iter().enumerate() in Rust."),
    (&[Says("cannot find function `int`")], CONVERT),
    (&[Says("cannot find function `float`")], CONVERT),
    (&[Says("cannot find type `int`")], "A count has the type usize, and a number that may be negative i32."),
    (&[Says("cannot find type `float`")], "A decimal number has the type f64."),
    (&[Says("expected function, found builtin type `str`")], "Python's str(x) is x.to_string() in Rust."),
    (&[Says("expected function, found macro `print")], PRINT),
    (&[Code("E0308"), Says("expected `&mut Vec"), Has(".append(")], "To add one entry to a list, write list.push(x). Rust's append takes a second list, as &mut other."),
    (&[Code("E0308"), Says("expected `&mut VecDeque"), Has(".append(")], "To add one entry to a queue, write queue.push_back(x)."),
    (&[Says("no method named `push` found for array")], "A list that can grow is written vec![1, 2], or Vec::new() while it is empty."),
    (&[Code("E0614"), Has("**"), Says("{integer}")], POWER),
    (&[Code("E0614"), Has("**"), Says("{float}")], POWER),
    (&[Code("E0614"), Has(" ** ")], POWER),
    (&[Code("E0308"), At("None")], NONE),
    (&[Says("can't compare"), Says("with `Option<_>`")], NONE),
    (&[Says("type annotations needed for `Option<_>`")], "Rust must know what this holds when it is not None: let best: Option<usize> = None;"),
    (&[Code("E0425"), Helps("introduce a new binding")], "A new variable needs `let`, or `let mut` if it will change. If you meant an old one, check its spelling."),

    // The priority queue.
    (&[Code("E0308"), Says("Reverse<")], WRAPPED),
    (&[Code("E0023"), Has("Reverse(")], WRAPPED),
    (&[Code("E0599"), Says("BinaryHeap"), Has("_back(")], NO_ENDS),
    (&[Code("E0599"), Says("BinaryHeap"), Has("_front(")], NO_ENDS),

    // Types.
    (&[Code("E0599"), Says("`abs`"), Says("`usize`")], "A usize is never below 0, so it has no abs. For how far apart two are, write a.abs_diff(b)."),
    (&[Code("E0308"), Helps("you might have meant to compare for equality")], "One = stores a value. Two, ==, compare."),
    (&[Code("E0308"), Helps("try adding a return type")], "A function that gives a value back says so: fn double(x: usize) -> usize. If it should give none, end the line with a semicolon."),
    (&[Code("E0308"), Says("expected `f64`, found integer")], POINT),
    (&[Code("E0308"), Says("expected `f64`, found `usize`")], "A count is not a decimal number. Turn it into one with `as f64`."),
    (&[Code("E0308"), Says("expected `usize`, found floating-point")], "A whole number is needed here, with no decimal point."),
    (&[Code("E0308"), Says("expected `u64`, found floating-point")], "A whole number is needed here, with no decimal point."),
    (&[Code("E0308"), Says("found `()`")], "Nothing is given back here. A function gives its last line's value, if that has no semicolon."),
    (&[Code("E0308"), Says("expected `bool`")], "Only true or false will do here. Write a condition, such as count > 0 or !list.is_empty()."),
    (&[Code("E0308"), Helps("to unwrap the `Option")], "This is an Option: Some(value), or None if there is none. Take the value out with `if let Some(x) = …`."),
    (&[Code("E0308"), Helps("consider borrowing")], "This wants to borrow the value. Put & before it."),
    (&[Code("E0308"), Says("differ in mutability")], "This changes what it is given. Lend a value of your own with &mut. If you were handed it as &mut, pass it on by its bare name."),
    (&[Code("E0308")], "One kind of value is needed here, and another was given. Compare \"expected\" with \"found\"."),
    (&[Says("no implementation for `"), Says("`f64`"), Says("`{integer}`")], "Rust does not mix whole and decimal numbers. Write 25.0 in place of 25, or `count as f64`."),
    (&[Says("no implementation for `"), Says("`f64`"), Says("`usize`")], MIXED),
    (&[Says("no implementation for `"), Says("`{float}`"), Says("`usize`")], MIXED),
    (&[Says("no implementation for `"), Says("`{float}`"), Says("`{integer}`")], MIXED),
    (&[Says("no implementation for `")], "This operator does not work between these two kinds of value. The message names both."),
    (&[Code("E0277"), Says("cannot be indexed by")], "An index of a list is a whole number, a usize. For a cell, use cell.index()."),
    (&[Code("E0277"), Says("Display")], "This cannot be printed with {}. Try {:?}."),
    (&[Code("E0608"), Says("of type `(")], "The parts of a pair are pair.0 and pair.1."),
    (&[Code("E0061"), Has("push")], "Count the values in the brackets. A pair needs brackets of its own: push((a, b))."),
    (&[Code("E0061")], "Count the values in the brackets. Rust wants just as many as the function has arguments."),

    // Who has a value, and who may change it.
    (&[Code("E0382"), Helps("consider iterating over a slice")], "A for loop uses its list up, unless it is only lent: for x in &list. You need no clone."),
    (&[Code("E0382"), Helps("clon")], "The value has been given away, and then it is gone. Change it first and give it away last, or lend it with &. \
        Beware of the advice to clone: a change to one copy does not reach the other, so a loop may never end."),
    (&[Code("E0382")], "The value has been given away, and then it is gone. Use it before you give it away, or lend it with &."),
    (&[Code("E0384")], "A variable can change only if it was made with `let mut`."),
    (&[Code("E0596"), Says("behind a `&` reference")], "This was lent with &, only to look at, so it cannot be changed here."),
    (&[Code("E0596"), Says("not declared as mutable")], "To change this, make it with `let mut`. But if you were handed it as &mut, pass it on by its bare name."),
    (&[Code("E0499")], "Only one part of a program may change a value at a time. Finish with the first before the second begins."),
    (&[Code("E0502")], "A value cannot change while it is being read. Keep what you read in a variable first."),

    // Names.
    (&[Code("E0423"), Says("found macro")], "This name needs a ! after it, as in println!(\"hello\")."),
    (&[Code("E0425"), Says("cannot find value")], "Rust knows no such name here. Check its spelling. A new variable needs `let`, and lives only inside its { }."),
    (&[Code("E0425"), Helps("use the `.` operator")], "This is a method in Rust, so it follows its value and a dot: x.abs()"),
    (&[Code("E0425")], "Rust knows no such name here. Check its spelling, and whether it needs a `use` line at the top."),
    (&[Code("E0432")], "Check the spelling. A lesson needs turtle_maze and std, and no other crate."),
    (&[Code("E0433")], "Check the spelling, and that the name is in a `use` line at the top."),
    (&[Code("E0599"), Says(" named `")], "This kind of value has nothing of that name. Check its spelling and its capital letters."),
    (&[Code("E0601")], "A program begins in `fn main()`, and this file has none. Reset brings it back."),
    (&[Code("E0615")], "This is a method, so it needs brackets after its name: rows()."),
    (&[Code("E0616"), Helps("call it with parentheses")], "This is a method, so it needs brackets after its name: len()."),
    (&[Code("unused_variables")], "This name is never used. That may be just what is left to do."),
];
