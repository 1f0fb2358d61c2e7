//! The questions that a rule can ask about an error.

use super::Diagnostic;

pub enum Pattern {
    /// The error has this code.
    Code(&'static str),
    /// These words are in the error's message, or in the label beside its arrow.
    Says(&'static str),
    /// These words are in one of the error's notes.
    Helps(&'static str),
    /// A note suggests that the student derives this trait for a type of their own.
    Lacks(&'static str),
    /// The arrow points at exactly this text.
    At(&'static str),
    /// The arrow points at exactly one of these texts.
    AtOneOf(&'static [&'static str]),
    /// This comes just before the arrow, apart from spaces.
    Follows(&'static str),
    /// This comes just after the arrow, apart from spaces.
    Precedes(&'static str),
    /// The student's line begins with this, after any indentation or closing brace.
    Begins(&'static str),
    /// The student's line ends with this.
    Ends(&'static str),
    /// The student's line contains this.
    Has(&'static str),
    /// At least one of these patterns matches.
    Any(&'static [Pattern]),
    Not(&'static Pattern),
}

impl Pattern {
    pub fn matches(&self, diagnostic: &Diagnostic) -> bool {
        let quoted = diagnostic.quoted_line();
        let line = quoted.map_or("", |quoted| &quoted.text);
        match *self {
            Pattern::Code(code) => diagnostic.code() == code,
            Pattern::Says(words) => diagnostic.message.contains(words) || diagnostic.label().contains(words),
            Pattern::Helps(_) | Pattern::Lacks(_) => self.note_in(diagnostic).is_some(),
            Pattern::At(text) => quoted.is_some_and(|quoted| quoted.highlighted() == text),
            Pattern::AtOneOf(texts) => texts.iter().any(|text| Pattern::At(text).matches(diagnostic)),
            Pattern::Follows(text) => {
                quoted.is_some_and(|quoted| quoted.before_arrow().trim().ends_with(text))
            }
            Pattern::Precedes(text) => {
                quoted.is_some_and(|quoted| quoted.after_arrow().trim().starts_with(text))
            }
            Pattern::Begins(text) => line.trim_start_matches([' ', '\t', '}']).starts_with(text),
            Pattern::Ends(text) => line.trim_end().ends_with(text),
            Pattern::Has(text) => line.contains(text),
            Pattern::Any(patterns) => patterns.iter().any(|pattern| pattern.matches(diagnostic)),
            Pattern::Not(pattern) => !pattern.matches(diagnostic),
        }
    }

    /// The note that this pattern matches, if it is a pattern for notes.
    pub fn note_in<'a>(&self, diagnostic: &'a Diagnostic) -> Option<&'a Diagnostic> {
        match *self {
            Pattern::Helps(words) => diagnostic.note_with(words),
            Pattern::Lacks(name) => {
                let note = diagnostic.note_with("consider annotating")?;
                // Whole words are compared, because `PartialOrd` must not count as `Ord`.
                let mut words = note.message.split(|character: char| !character.is_alphanumeric());
                if words.any(|word| word == name) { Some(note) } else { None }
            }
            _ => None,
        }
    }
}
