//! Finds the characters that look like Rust but are not: a web page's non-breaking spaces, or an iPad's curly quotes.
//!
//! Inside a string or a comment they do no harm, so they are left alone there. The page's editor resubject the others,
//! and on the desktop the advice names them. web/sandbox compiles this file too, so it uses nothing of the library.

use std::collections::BTreeSet;

const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '´'];
const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];
const MAX_LINES_NAMED: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lookalike {
    /// The character is this many bytes from the beginning of the source.
    pub offset: usize,
    pub found: char,
    /// What a keyboard would have typed. It is empty for a character that cannot be seen.
    pub meant: &'static str,
    name: &'static str,
}

impl Lookalike {
    fn at(offset: usize, found: char) -> Option<Lookalike> {
        const WIDE: &str = "！＂＃＄％＆＇（）＊＋，－．／：；＜＝＞？［］＿｛｜｝";
        const NARROW: &str = "!\"#$%&'()*+,-./:;<=>?[]_{|}";
        let (meant, name) = match found {
            _ if found.is_ascii() => return None,
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => {
                (" ", "a non-breaking or wide space")
            }
            '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' => ("", "an invisible character"),
            // At the very beginning, it is a byte order mark.
            '\u{feff}' if offset > 0 => ("", "an invisible character"),
            _ if CURLY_QUOTES.contains(&found) => ("\"", "a curly double quote"),
            _ if SINGLE_QUOTES.contains(&found) => ("'", "a curly single quote"),
            '‐'..='―' | '−' => ("-", "a long dash"),
            '…' => ("...", "three dots as one character"),
            _ => {
                let index = WIDE.chars().position(|wide| wide == found)?;
                (&NARROW[index..=index], "a wide character")
            }
        };
        Some(Lookalike { offset, found, meant, name })
    }
}

/// Finds every lookalike outside strings and comments, in order.
pub fn find(source: &str) -> Vec<Lookalike> {
    let mut found = Vec::new();
    let mut offset = 0;
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        let length = comment_length(rest)
            .or_else(|| raw_string_length(rest))
            .or_else(|| character_length(rest))
            .or_else(|| string_length(rest))
            .unwrap_or(first.len_utf8());
        found.extend(Lookalike::at(offset, first));
        // Of a string or a character, only the two quotes are code.
        if let Some((last_offset, last)) = rest[..length].char_indices().next_back()
            && last_offset > 0
            && is_quote(first)
            && is_quote(last)
        {
            found.extend(Lookalike::at(offset + last_offset, last));
        }
        offset += length;
    }
    found
}

/// One piece of advice that names every kind and its lines, so that a single edit can fix them all.
pub fn advice_on(source: &str) -> Option<String> {
    let mut kinds: Vec<(Lookalike, BTreeSet<usize>)> = Vec::new();
    let mut line = 1;
    let mut counted_to = 0;
    for lookalike in find(source) {
        line += source[counted_to..lookalike.offset].matches('\n').count();
        counted_to = lookalike.offset;
        let is_same_kind = |other: &Lookalike| other.name == lookalike.name && other.meant == lookalike.meant;
        if let Some((_, lines)) = kinds.iter_mut().find(|(first, _)| is_same_kind(first)) {
            lines.insert(line);
        } else {
            kinds.push((lookalike, BTreeSet::from([line])));
        }
    }
    if kinds.is_empty() {
        return None;
    }
    let sentences: Vec<String> = kinds.iter().map(|(lookalike, lines)| sentence(*lookalike, lines)).collect();
    let introduction =
        "Some characters here are not Rust, although they look right. They often come with pasted text.";
    Some(format!("{introduction} {}", sentences.join(" ")))
}

fn sentence(Lookalike { found, meant, name, .. }: Lookalike, lines: &BTreeSet<usize>) -> String {
    let mut numbers: Vec<String> = lines.iter().take(MAX_LINES_NAMED).map(usize::to_string).collect();
    if lines.len() > MAX_LINES_NAMED {
        numbers.push(format!("{} more", lines.len() - MAX_LINES_NAMED));
    }
    let last = numbers.pop().unwrap_or_default();
    let subject = if numbers.is_empty() {
        format!("Line {last} has")
    } else {
        format!("Lines {} and {last} have", numbers.join(", "))
    };
    let code = u32::from(found);
    match meant {
        "" => format!("{subject} {name} (U+{code:04X}): delete it."),
        " " => {
            format!("{subject} {name} (U+{code:04X}): by hand or with Replace All, make each a plain space.")
        }
        _ => format!("{subject} {name} ({found}): replace each with a plain {meant} from the keyboard."),
    }
}

fn is_quote(character: char) -> bool {
    character == '"' || CURLY_QUOTES.contains(&character) || SINGLE_QUOTES.contains(&character)
}

/// If `code` begins with a comment, this is its length in bytes.
fn comment_length(code: &str) -> Option<usize> {
    if code.starts_with("//") {
        return Some(code.find('\n').unwrap_or(code.len()));
    }
    code.strip_prefix("/*")?;
    // One such comment may lie inside another.
    let mut depth = 1;
    let mut end = "/*".len();
    while depth > 0 && end < code.len() {
        match code.as_bytes()[end..] {
            [b'/', b'*', ..] => {
                depth += 1;
                end += 2;
            }
            [b'*', b'/', ..] => {
                depth -= 1;
                end += 2;
            }
            _ => end += 1,
        }
    }
    Some(end)
}

/// If `code` begins with `r"…"` or `r#"…"#`, this is its length in bytes.
fn raw_string_length(code: &str) -> Option<usize> {
    let after_r = code.strip_prefix('r')?;
    let inside = after_r.trim_start_matches('#').strip_prefix('"')?;
    let closing = format!("\"{}", &after_r[..after_r.len() - inside.len() - 1]);
    let length_inside = inside.find(&closing).map_or(inside.len(), |end| end + closing.len());
    Some(code.len() - inside.len() + length_inside)
}

/// If `code` begins with a character such as `'a'`, and not with a lifetime, this is its length in bytes.
fn character_length(code: &str) -> Option<usize> {
    let inside = code.strip_prefix(SINGLE_QUOTES)?;
    let mut characters = inside.strip_prefix('\\').unwrap_or(inside).chars();
    characters.next()?;
    let after = characters.as_str().strip_prefix(SINGLE_QUOTES)?;
    Some(code.len() - after.len())
}

/// If `code` begins with a string, this is its length in bytes. Rust's own lexer would not see a curly quote as its end.
fn string_length(code: &str) -> Option<usize> {
    let mut characters = code.char_indices();
    let (_, opening) =
        characters.next().filter(|&(_, character)| character == '"' || CURLY_QUOTES.contains(&character))?;
    let mut is_first_line = true;
    let mut is_in_a_quotation = false;
    while let Some((offset, character)) = characters.next() {
        let end = offset + character.len_utf8();
        match character {
            // The character after a backslash never ends the string.
            '\\' => {
                characters.next();
            }
            '"' => return Some(end),
            '\n' => is_first_line = false,
            _ if !CURLY_QUOTES.contains(&character) => {}
            _ if opening != '"' => return Some(end),
            // The two curly quotes of "Say “hello”" belong to the text.
            _ if is_in_a_quotation => is_in_a_quotation = false,
            _ if is_first_line && ends_the_string(&code[end..]) => return Some(end),
            _ => is_in_a_quotation = true,
        }
    }
    Some(code.len())
}

/// Whether a curly quote with this text after it is meant to end a string that began with a plain quote.
fn ends_the_string(after: &str) -> bool {
    const MAX_LINE_LENGTH: usize = 1000;
    let line: String =
        after.chars().take(MAX_LINE_LENGTH).take_while(|&character| character != '\n').collect();
    let follows_a_string =
        |code: &str| code.trim_start().chars().next().is_none_or(|character| ")]},;.".contains(character));
    let has_a_plain_end = line.split_once('"').is_some_and(|(_, code)| follows_a_string(code));
    follows_a_string(&line) && !has_a_plain_end
}

#[cfg(test)]
mod tests {
    use super::*;

    fn straightened(source: &str) -> String {
        let mut text = source.to_string();
        for Lookalike { offset, found, meant, .. } in find(source).into_iter().rev() {
            text.replace_range(offset..offset + found.len_utf8(), meant);
        }
        text
    }

    #[test]
    fn code_is_straightened() {
        for (pasted, meant) in [
            ("\u{a0}\u{a0}t.left(90);\u{200b}", "  t.left(90);"),
            ("const SEED:\u{a0}u64 =\u{202f}7；", "const SEED: u64 = 7;"),
            ("t.pencolor(“teal”);", "t.pencolor(\"teal\");"),
            ("t.pencolor(„teal“); // “so”", "t.pencolor(\"teal\"); // “so”"),
            ("t.pencolor(\"teal”);\nt.dot(8, \"gold\");", "t.pencolor(\"teal\");\nt.dot(8, \"gold\");"),
            ("t.pencolor(“teal\");", "t.pencolor(\"teal\");"),
            ("t.color(\"red”, \"blue”);", "t.color(\"red\", \"blue\");"),
            ("t.write(“it’s\u{a0}5 – 3”);", "t.write(\"it’s\u{a0}5 – 3\");"),
            ("let text = \"row “", "let text = \"row \""),
            ("let c = ‘a’; fn f<’a>() { –1 }", "let c = 'a'; fn f<'a>() { -1 }"),
            ("let c = ‘\"’;\u{a0}", "let c = '\"'; "),
        ] {
            assert_eq!(straightened(pasted), meant);
            assert_eq!(find(meant), []);
        }
    }

    #[test]
    fn strings_and_comments_are_left_alone() {
        for source in [
            "\u{feff}// it’s “fine”\u{a0}–",
            "/* “a /* ” */ ’ */",
            "t.write(\"Say “hello”, Zoë\");",
            "t.write(\"Say “hello”\");",
            "t.write(\"12”, or so\");",
            "t.write(\"a \\\" “ b\");",
            "let s = \"“One line,\n and another”\";",
            "let s = r#\"a \" “\u{a0}\"#;",
            "let c = ['’', '“', '\u{a0}', '\\''];",
            "let größe = 1;",
        ] {
            assert_eq!(find(source), [], "{source}");
        }
    }

    #[test]
    fn the_advice_names_every_kind_and_every_line() {
        let advice = advice_on("fn main() {\n\u{a0}\u{a0}a(“b”);\n\u{a0}c(–1);\n}").unwrap();
        for part in
            ["Lines 2 and 3 have a non-breaking", "Line 2 has a curly double", "Line 3 has a long dash"]
        {
            assert!(advice.contains(part), "{advice}");
        }
        assert!(advice_on(&"\u{a0}\n".repeat(20)).unwrap().contains("7, 8 and 12 more have"));
        assert_eq!(advice_on("fn main() {}"), None);
    }
}
