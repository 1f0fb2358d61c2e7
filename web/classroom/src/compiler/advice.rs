//! Plain words for the errors that beginners meet. The first line that fits is taken.

/// Each has rustc's code, if that matters, and words that its text must have.
#[rustfmt::skip]
const ADVICE: &[(&str, &str, &str)] = &[
    ("", "unclosed delimiter", "A {, ( or [ is never closed. Follow the indenting to find where its partner belongs."),
    ("", "closing delimiter", "The brackets do not pair up. Each {, ( and [ needs its own }, ) or ]."),
    ("", "unterminated double quote", "A text has no closing \". Look for it in this line or in an earlier one."),
    ("", "unknown start of token", "This character is not Rust. If it was pasted, delete it and type it again."),
    ("", "is not a logical operator", "Write && for and, || for or, and ! for not."),
    ("", "expected one of `!` or `[`", "A comment begins with // in Rust, and not with #."),
    ("", "expected `;`", "A statement ends with a semicolon. Is one missing here, or at the end of the line above?"),
    ("", "character literal may only contain", "A text needs double quotes: \"red\". Single quotes are for one character."),
    ("", "expected `{`", "Rust groups lines with { and }, where Python has a colon and indenting."),
    ("", "usage of an `unsafe`", "The lab allows no unsafe code, and needs none."),
    ("E0308", "you might have meant to compare for equality", "One = stores a value. Two, ==, compare."),
    ("E0308", "found integer", "A decimal number is needed here. Write 25.0 in place of 25."),
    ("E0308", "expected `f64`, found `usize`", "A count is no decimal number. Turn it into one with `as f64`."),
    ("E0308", "found floating-point", "A whole number is needed here, with no decimal point."),
    ("E0308", "found `()`", "Nothing is given back here. A function gives its last line's value, if that has no semicolon."),
    ("E0308", "consider borrowing", "This wants to borrow the value. Put & before it."),
    ("E0308", "differ in mutability", "This changes what it is given. If you were handed that as &mut, pass it on by its bare name."),
    ("E0308", "", "One kind of value is needed here, and another was given. Compare \"expected\" with \"found\"."),
    ("E0277", "no implementation for `", "Rust does not mix kinds of numbers. Write 25.0 for 25, or turn a count into a decimal with `as f64`."),
    ("E0277", "cannot be indexed by", "A place in a list is a whole number, a usize. For a cell, use cell.index()."),
    ("E0277", "Display", "This cannot be printed with {}. Try {:?}."),
    ("E0061", "", "Count the values in the brackets. A pair needs brackets of its own: push((a, b))."),
    ("E0382", "", "The value has been given away, and then it is gone. Use it before you give it away, or lend it with &."),
    ("E0384", "", "A variable can change only if it was made with `let mut`."),
    ("E0596", "", "To change this, make it with `let mut`. But if you were handed it as &mut, pass it on by its bare name."),
    ("E0499", "", "Only one part of a program may change a value at a time. Finish with the first before the second begins."),
    ("E0502", "", "A value cannot change while it is being read. Keep what you read in a variable first."),
    ("E0423", "found macro", "This name needs a ! after it, as in println!(\"hello\")."),
    ("E0425", "", "Rust knows no such name here. Check its spelling. A new variable needs `let`, and lives only inside its { }."),
    ("E0432", "", "Check the spelling. In the classroom a program can use turtle_maze and std, and no other crate."),
    ("E0433", "", "Check the spelling, and that the name is in a `use` line at the top."),
    ("E0599", "", "There is nothing of that name. Check its spelling and its capital letters."),
    ("E0601", "", "A program begins in `fn main()`. Reset brings it back."),
    ("E0615", "", "This is a method, so it needs brackets after its name: rows()."),
    ("unused_variables", "", "This name is never used. That may be just what is left to do."),
];

pub fn advice_on(code: &str, message: &str, rendered: &str) -> Option<&'static str> {
    let fits = |(wanted, words, _): &&(&str, &str, &str)| {
        (wanted.is_empty() && message.contains(words))
            || (*wanted == code && !code.is_empty() && rendered.contains(words))
    };
    ADVICE.iter().find(fits).map(|(_, _, advice)| *advice)
}
