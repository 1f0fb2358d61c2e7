//! Edits the constants of examples/seed42.rs, and checks the values and the errors.

use super::Value::{Float, Integer};
use super::*;

const SEED42: &str = include_str!("../../../examples/seed42.rs");

fn values_after_edit(from: &str, to: &str) -> Result<Vec<Value>, ConstantsError> {
    assert!(SEED42.contains(from));
    edited_values(SEED42, &SEED42.replacen(from, to, 1))
}

#[test]
fn comments_spaces_and_line_ends_are_no_change() {
    let as_saved = format!("\u{feff}// by Ada\n{}\n/* const SEED: u64 = 9; */", SEED42.replace("    ", "\t"));
    assert_eq!(
        edited_values(SEED42, &as_saved.replace('\n', "\r\n")),
        Ok(vec![Integer(42), Integer(12), Integer(10), Float(25.0)])
    );
}

/// Each expression is evaluated twice: as a string by this crate, and as code by the compiler.
#[test]
fn a_value_is_what_rust_makes_of_it() {
    macro_rules! check {
        ($from:literal, $index:literal, $variant:ident, $($value:expr),*) => {$(
            assert_eq!(values_after_edit($from, concat!("= ", stringify!($value), ";")).unwrap()[$index], $variant($value));
        )*};
    }
    check!(
        "= 42;",
        0,
        Integer,
        7,
        1_000,
        7_u64,
        0xff,
        0b101,
        2 + 3 * 4,
        (2 + 3) * 4,
        9 - 2 - 3,
        17 / 5 % 2,
        18446744073709551615
    );
    check!("= 25.0;", 3, Float, 18.0, 18., 1e1, 18_f64, -2.5, 360.0 / 20.0 - 1.0);
    assert_eq!(values_after_edit("= 10;", "= COLS * 2;").unwrap()[2], Integer(24));
}

#[test]
fn errors_use_the_words_of_the_compiler() {
    for (from, to, line, words) in [
        ("= 25.0", "= 18", 8, "expected `f64`, found integer. Give it a decimal point: `18.0`"),
        ("= 12", "= 20.0", 6, "expected `usize`, found floating-point number"),
        ("= 42", "= \"7\"", 5, "mismatched types"),
        ("= 42", "= -7", 5, "cannot apply unary operator `-`"),
        ("= 42", "= ", 5, "expected expression"),
        ("= 42;", "= 7", 5, "expected `;`"),
        ("= 25.0;", "= 18.0", 8, "expected `;`"),
        ("= 42", "= 99999999999999999999", 5, "literal out of range"),
        ("= 42", "= 1 - 2", 5, "out of range"),
        ("= 42", "= 1 / 0", 5, "divide by zero"),
        ("= 42", "= COLS", 5, "expected `u64`, found `usize`"),
    ] {
        let result = values_after_edit(from, to);
        let Err(ConstantsError::DoesNotCompile { line: error_line, why }) = result else {
            panic!("{to}: {result:?}")
        };
        assert_eq!(error_line, line, "{to}");
        assert!(why.contains(words), "{to}: {why}");
    }
}

#[test]
fn any_other_change_needs_the_compiler() {
    for (from, to, line) in [
        ("\"navy\"", "\"teal\"", 16),
        ("pensize(2)", "pensize(3)", 17),
        ("SEED: u64", "SEED: u32", 5),
        ("= 42", "= SEED", 5),
        ("= 42", "= 7 7", 5),
        ("= 42", "= u64::MAX", 5),
        ("= 25.0", "= 300.0 / COLS as f64", 8),
        ("= 42", &format!("= {}7", "(".repeat(50_000)), 5),
        ("fn main", "/* fn main", 10),
        ("fn main", "const MORE: u64 = 1;\nfn main", 10),
    ] {
        assert_eq!(values_after_edit(from, to), Err(ConstantsError::NeedsCompiler { line }), "{to}");
    }
    assert_eq!(edited_values(SEED42, ""), Err(ConstantsError::NeedsCompiler { line: 1 }));
    assert!(edited_values(SEED42, &format!("{SEED42}fn more() {{}}")).is_err());
}
