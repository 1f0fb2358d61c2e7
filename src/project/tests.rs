//! Whole programs, right and wrong, are tried in `tests/course`.

use serde_json::json;

use super::Outcome;
use super::printed::Printed;

#[test]
fn a_failure_of_the_linker_is_not_the_students() {
    let error =
        json!({ "level": "error", "message": "linking with `cc` failed: exit status: 1", "spans": [] });
    let outcome = Outcome::of_errors(&[&error], "").unwrap();
    assert_eq!(outcome.state(), "not checked");
    assert!(outcome.reason().contains("linking with `cc` failed"));
}

#[test]
fn what_is_printed_is_cut_short_and_cannot_steer_the_terminal() {
    let numbers: String = (1..=5000).map(|number| format!("{number}\n")).collect();
    let output = format!("\x1b[2J\rgone\r\n{}\n{numbers}no end", "é".repeat(100_000));
    let shown = Printed::read(output.as_bytes()).to_string();
    let lines: Vec<&str> = shown.lines().skip(1).collect();
    assert_eq!(lines[..3], ["  | \u{fffd}[2J\u{fffd}gone", &format!("  | {}…", "é".repeat(150)), "  | 1"]);
    assert_eq!(lines[19..22], ["  | 18", "  … 4,973 lines left out …", "  | 4992"]);
    assert_eq!(lines[29..], ["  | 5000", "  | no end"]);
    assert_eq!(Printed::read(&b""[..]).to_string(), "");
}
