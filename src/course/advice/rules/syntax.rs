//! Files that are not plain text, and mistakes in Rust's own syntax.

use super::Pattern::*;
use super::Rule;

#[rustfmt::skip]
pub const RULES: &[Rule] = &[
    // The file is not plain text.
    (&[Says("unknown start of token: \\u{0}")], "The file is not plain UTF-8. In your editor choose Save As, and the encoding UTF-8."),
    (&[Code("E0601"), Has("\r")], "The lines end as on an old Mac, so Rust sees only one line. Change the line endings to LF or CRLF."),
    (&[Begins("{\\rtf")], "This is rich text, but Rust needs plain text. In TextEdit, choose Format, Make Plain Text."),

    (&[Says("unclosed delimiter")], "A {, ( or [ is never closed. Follow the indentation to find where its }, ) or ] belongs."),
    (&[Says("closing delimiter")], "The brackets do not pair up. Each {, ( and [ needs its own }, ) or ]."),
    (&[Says("unterminated double quote")], "A string has no closing \". Look for it in this line or in an earlier one."),
    (&[Says("unknown start of token")], "This character is not Rust. If it was pasted, delete it and type it again."),
    (&[Says("expected `;`"), Has("//")], "A statement ends with a semicolon, before any comment. In Rust // always begins a comment: divide with one /."),
    (&[Says("expected `;`")], "A statement ends with a semicolon. Is one missing here, or at the end of the line above?"),
    (&[Says("expected `{`"), Helps("as part of a block")], "The lines under an if, a for or a while need { and } around them, even if there is only one."),
    (&[Says("missing type for `")], "A constant needs its type after its name: `const SIZE: usize = 3;` Use usize for a count, f64 for a decimal number and &str for a string."),
    (&[Any(&[Says("increment operator"), Says("decrement operator")])], "Rust has no ++ or --. Write count += 1; or count -= 1;"),
    (&[Says("expected one of"), Says("`|`"), AtOneOf(&[":", "->", "="]), Not(&Has("fn "))], "In a match, each arm is a pattern, then =>, then its code and a comma: Side::Top => monty.left(90),"),
    (&[Says("expected one of `!`, `.`, `::`, `?`, `]`"), At(",")], "Each index needs its own square brackets: grid[row][col]"),
    (&[Any(&[Says("invalid format string"), Says("in format string"), Says("never used"), Says("formatting arguments")]), Code("")], "Each { } in the string needs one value. A plain name may go inside, as in {row}. Anything else goes after the string: println!(\"{}\", list.len());"),
    (&[Says("expected one of")], "Rust cannot read the code at the arrow. Look just before it for a missing or extra comma, semicolon, parenthesis or operator."),
    (&[Any(&[Code("E0267"), Code("E0268")])], "break and continue work only directly inside a loop. To leave a function, write return."),
    (&[Code("E0070")], "Only a variable, a field or an entry of a list can be on the left of =. A constant cannot change. To compare two values, write ==."),
    (&[Any(&[Code("E0015"), Code("E0010")])], "A constant cannot hold a value that is made while the program runs, such as a Vec or a HashMap. Make it with `let` inside a function, and pass it on as an argument."),
    (&[Code("E0435")], "The length of an array and the value of a const must be known before the program runs. Use `let` for a value, and vec![0; length] for a list."),
    (&[Says("usage of an `unsafe`")], "The lab allows no unsafe code, and needs none."),
];
