//! An algorithm's pseudocode, and its Rust, which is cut from the very file that is compiled.
//!
//! A line that does something ends in tags, such as `#open`. A step names its tags, and so lights both texts alike.

/// A longer line of Rust is broken, so that the type can be larger.
const WIDEST: usize = 50;

/// Keep it in a `static`: a `const` would put the whole file into a program twice.
pub struct Code {
    /// The algorithm's name. A second way to write it has a name for that way.
    pub title: &'static str,
    pub pseudocode: &'static str,
    pub file: &'static str,
    /// The functions of that file to show. While a line of `new` is lit, that shows in their place.
    pub functions: &'static [&'static str],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Pseudocode,
    Rust,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    pub text: String,
    pub is_lit: bool,
}

impl Code {
    pub fn lines(&self, language: Language, lit_tags: &str) -> Vec<Line> {
        let read = |line: &str, tags_begin: &str| {
            let (text, tags) = line.split_at(line.find(tags_begin).unwrap_or(line.len()));
            let is_lit = tags.split_whitespace().any(|tag| lit_tags.split_whitespace().any(|lit| lit == tag));
            Line { text: text.trim_end().into(), is_lit }
        };
        match language {
            Language::Pseudocode => self.pseudocode.lines().skip(1).map(|line| read(line, " #")).collect(),
            Language::Rust => {
                let listing = |names: &[&str]| -> Vec<Line> {
                    let lines = names.iter().flat_map(|name| function(self.file, name));
                    lines.flat_map(|line| narrowed(read(line, " // #"))).collect()
                };
                let new = listing(&["new"]);
                if new.iter().any(|line| line.is_lit) { new } else { listing(self.functions) }
            }
        }
    }
}

/// The lines of one function, moved to the left edge.
fn function<'a>(file: &'a str, name: &str) -> Vec<&'a str> {
    let heading = format!("fn {name}(");
    let mut lines = file.lines().skip_while(|line| !line.contains(&heading)).peekable();
    let indent = lines.peek().map_or(0, |line| line.len() - line.trim_start().len());
    let mut body: Vec<&str> =
        lines.map(|line| line.get(indent..).unwrap_or("").trim_start_matches("pub ")).collect();
    body.truncate(body.iter().position(|line| line.starts_with('}')).map_or(0, |last| last + 1));
    body
}

/// Half the indentation, and a long line in several.
fn narrowed(Line { text, is_lit }: Line) -> Vec<Line> {
    let indent = " ".repeat((text.len() - text.trim_start().len()) / 2);
    let (mut lines, mut rest) = (Vec::new(), indent.clone() + text.trim_start());
    while rest.len() > WIDEST {
        let code = indent.len() + 8..WIDEST + 1;
        let after = |gap: &str| Some(code.start + rest.get(code.clone())?.rfind(gap)? + gap.len());
        let Some(cut) = [") -", " = ", "|| ", ", ", "| ", " "].into_iter().find_map(after) else { break };
        let (head, tail) = rest.split_at(rest[..cut].trim_end_matches('-').len());
        lines.push(Line { text: head.trim_end().into(), is_lit });
        rest = format!("{indent}    {tail}");
    }
    lines.push(Line { text: rest, is_lit });
    lines
}
