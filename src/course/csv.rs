//! Writes marks as CSV that a spreadsheet opens safely. `lessons mark` and the classroom both use this file.

/// Turns any text into one field, in such a way that a spreadsheet keeps it as text.
pub fn field(text: &str) -> String {
    // A spreadsheet that expects semicolons or tabs ignores our quotes, and begins a new cell at each of these.
    let cells = text.split_inclusive([';', '\t', '\n', '\r']);
    let text: String = cells.map(with_apostrophe_if_needed).collect();
    if text.contains([',', ';', '"', '\n', '\r', '\t']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

/// Excel reads a CSV file as UTF-8 only if it begins with a byte order mark.
pub fn file(lines: &[String]) -> String {
    format!("\u{feff}{}\r\n", lines.join("\r\n"))
}

/// A spreadsheet would take `=1+1` for a formula, and `007` or `3-4` for a number or a date. An apostrophe stops that.
fn with_apostrophe_if_needed(cell: &str) -> String {
    let start = cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
    let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let has_letters = cell.contains(|c: char| c.is_alphabetic() && c != 'e' && c != 'E');
    let is_number = cell.ends_with(|last: char| last.is_ascii_digit()) && !has_letters;
    if is_formula || is_number { format!("'{cell}") } else { cell.into() }
}

#[cfg(test)]
mod tests {
    use super::field;

    #[test]
    fn a_formula_stays_text_wherever_a_cell_may_begin() {
        assert_eq!(["=1+1.rs", "-a", " ＠a"].map(field), ["'=1+1.rs", "'-a", "' ＠a"]);
        assert_eq!(field("a;=1+1;b"), "\"a;'=1+1;b\"");
        assert_eq!(field("a\t+b\r\n@c; \"=d"), "\"a\t'+b\r\n'@c;' \"\"=d\"");
    }

    #[test]
    fn a_name_of_digits_stays_text_too() {
        assert_eq!(["007", "3-4", "1e5"].map(field), ["'007", "'3-4", "'1e5"]);
    }

    #[test]
    fn other_text_is_only_quoted() {
        assert_eq!(["007.rs", "3-4/", "line 4"].map(field), ["007.rs", "3-4/", "line 4"]);
        assert_eq!(field("(0, 0) is \"shut\""), "\"(0, 0) is \"\"shut\"\"\"");
    }
}
