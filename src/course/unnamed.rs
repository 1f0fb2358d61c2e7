//! Findings that have no id yet.

use crate::base::geometry::Curve;
use crate::player::{CodeLanguage, Finding, Verdict};
use crate::turtle::SourceLine;

impl Finding for String {
    fn id(&self) -> &str {
        "unnamed"
    }

    fn words(&self, _language: CodeLanguage) -> String {
        self.clone()
    }
}

impl Finding for &'static str {
    fn id(&self) -> &str {
        "unnamed"
    }

    fn words(&self, _language: CodeLanguage) -> String {
        self.to_string()
    }
}

impl Verdict {
    pub fn led_by(self, words: &str) -> Verdict {
        self.in_context(words.to_string())
    }

    pub fn followed_by(self, words: &str) -> Verdict {
        let message = format!("{} {words}", self.message()).trim_end().to_string();
        self.with_finding(message)
    }

    pub fn bare(self) -> Verdict {
        let mut message = self.message();
        message.truncate(message.find(". ").map_or(usize::MAX, |stop| stop + 1));
        self.with_finding(message)
    }

    pub fn by(self, line: Option<SourceLine>) -> Verdict {
        self.at_line(line)
    }

    pub fn at(self, marks: impl IntoIterator<Item = Curve>) -> Verdict {
        self.with_marks(marks)
    }

    pub fn for_certain(self) -> Verdict {
        self.certain()
    }
}
