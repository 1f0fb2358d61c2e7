//! An algorithm's pseudocode, and its Rust, which is taken from the same file that is compiled.
//!
//! A line that does something ends in tags, such as `#open`. Each step names some tags, and the lines with
//! those tags are highlighted in both languages.

/// A longer line of Rust is broken, so that the font can be larger.
const MAX_LINE_LENGTH: usize = 50;

/// One way to write an algorithm. Keep it in a `static`, because a `const` may put the file into a program twice.
pub struct Listing {
    /// The name of the algorithm, or of this way to write it.
    pub title: &'static str,
    pub pseudocode: &'static str,
    /// The whole text of the source file.
    pub file: &'static str,
    /// The functions of that file to show. While a line of `new` is highlighted, `new` is shown instead.
    pub functions: &'static [&'static str],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Language {
    Pseudocode,
    Rust,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct CodeLine {
    /// A line of Rust has its number in its file. The rest of a line that was broken has none.
    pub number: Option<u32>,
    pub text: String,
    pub is_highlighted: bool,
}

impl Listing {
    pub fn lines(&self, language: Language, lit_tags: &str) -> Vec<CodeLine> {
        if language == Language::Pseudocode {
            // The text begins with a line break.
            let numbered = self.pseudocode.lines().skip(1).zip(1..);
            return numbered.map(|(line, number)| parse_line(line, number, " #", lit_tags)).collect();
        }
        let constructor = self.rust_lines(&["new"], lit_tags);
        if constructor.iter().any(|line| line.is_highlighted) {
            constructor
        } else {
            self.rust_lines(self.functions, lit_tags)
        }
    }

    fn rust_lines(&self, functions: &[&str], lit_tags: &str) -> Vec<CodeLine> {
        let mut lines = Vec::new();
        for name in functions {
            for (line, number) in find_function(self.file, name) {
                lines.extend(wrap(parse_line(line, number, " // #", lit_tags)));
            }
        }
        lines
    }
}

/// Removes the tags from a line, and highlights the line if one of them is in `lit_tags`.
fn parse_line(line: &str, number: u32, tags_start: &str, lit_tags: &str) -> CodeLine {
    let (text, tags) = line.split_at(line.find(tags_start).unwrap_or(line.len()));
    let is_highlighted = tags.split_whitespace().any(|tag| lit_tags.split_whitespace().any(|lit| lit == tag));
    CodeLine { number: Some(number), text: text.trim_end().into(), is_highlighted }
}

/// Finds the lines of one function in a file, with their numbers, and removes the function's own indentation.
fn find_function<'a>(file: &'a str, name: &str) -> Vec<(&'a str, u32)> {
    let heading = format!("fn {name}(");
    let mut lines = file.lines().zip(1..).skip_while(|(line, _)| !line.contains(&heading)).peekable();
    let indent = lines.peek().map_or(0, |(line, _)| indentation(line));
    let mut function = Vec::new();
    for (line, number) in lines {
        let line = line.get(indent..).unwrap_or("").trim_start_matches("pub ");
        function.push((line, number));
        if line.starts_with('}') {
            break;
        }
    }
    function
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Halves the indentation of a line, and breaks it into several lines if it is still too long.
fn wrap(line: CodeLine) -> Vec<CodeLine> {
    let indent = " ".repeat(indentation(&line.text) / 2);
    let mut lines = Vec::new();
    let mut number = line.number;
    let mut rest = format!("{indent}{}", line.text.trim_start());
    while rest.len() > MAX_LINE_LENGTH
        && let Some(index) = find_break(&rest, indent.len())
    {
        let (head, tail) = rest.split_at(index);
        lines.push(CodeLine { number: number.take(), text: head.trim_end().into(), ..line });
        rest = format!("{indent}    {tail}");
    }
    lines.push(CodeLine { number, text: rest, ..line });
    lines
}

/// Finds the best index at which to break a long line.
fn find_break(text: &str, indent: usize) -> Option<usize> {
    const MIN_HEAD_LENGTH: usize = 8;
    const BEST_FIRST: [&str; 6] = [") -", " = ", "|| ", ", ", "| ", " "];
    let start = indent + MIN_HEAD_LENGTH;
    let candidates = text.get(start..=MAX_LINE_LENGTH)?;
    for separator in BEST_FIRST {
        if let Some(index) = candidates.rfind(separator) {
            // The arrow of a return type goes on the next line.
            return Some(start + index + separator.trim_end_matches('-').len());
        }
    }
    None
}
