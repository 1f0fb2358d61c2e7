//! The programming languages of the course, and the teacher's choice among them.

use std::collections::BTreeSet;

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use crate::error::{ApiError, Result};

/// A request that names no language means Rust, because earlier releases had no other.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    Rust,
    Python,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::Rust, Language::Python];

    pub fn parse(name: &str) -> Result<Language> {
        Language::ALL.into_iter().find(|language| language.name() == name).ok_or_else(|| {
            ApiError::new(
                StatusCode::BAD_REQUEST,
                format!("There is no language \"{name}\": use rust or python."),
            )
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Language::Rust => "rust",
            Language::Python => "python",
        }
    }

    /// Returns the ending of a source file's name, with its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Language::Rust => ".rs",
            Language::Python => ".py",
        }
    }

    /// Without this check, a Python program would be saved and judged as the student's Rust program.
    pub fn check_can_be_compiled(self) -> Result<()> {
        if self != Language::Rust {
            let message = "The server compiles only Rust. A Python program runs in the browser.";
            return Err(ApiError::new(StatusCode::BAD_REQUEST, message));
        }
        Ok(())
    }
}

/// The languages that the page offers to a class. There is at least one, and Rust comes before Python.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeSet<Language>")]
pub struct OfferedLanguages(BTreeSet<Language>);

impl OfferedLanguages {
    pub fn parse(names: &[impl AsRef<str>]) -> Result<OfferedLanguages> {
        let mut languages = BTreeSet::new();
        for name in names {
            languages.insert(Language::parse(name.as_ref())?);
        }
        OfferedLanguages::try_from(languages)
            .map_err(|message| ApiError::new(StatusCode::BAD_REQUEST, message))
    }

    pub fn contains(&self, language: Language) -> bool {
        self.0.contains(&language)
    }

    pub fn is_only_rust(&self) -> bool {
        !self.contains(Language::Python)
    }
}

impl Default for OfferedLanguages {
    fn default() -> OfferedLanguages {
        OfferedLanguages(BTreeSet::from([Language::Rust]))
    }
}

impl TryFrom<BTreeSet<Language>> for OfferedLanguages {
    type Error = &'static str;

    fn try_from(languages: BTreeSet<Language>) -> std::result::Result<OfferedLanguages, Self::Error> {
        if languages.is_empty() {
            return Err("A class needs at least one language: choose Rust, Python or both.");
        }
        Ok(OfferedLanguages(languages))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offered_languages_have_one_order_and_no_repeats() {
        let languages = OfferedLanguages::parse(&["python", "rust", "python"]).unwrap();
        assert_eq!(serde_json::to_string(&languages).unwrap(), r#"["rust","python"]"#);
    }

    #[test]
    fn an_empty_list_and_an_unknown_name_are_refused() {
        for (names, advice) in [(vec![], "at least one"), (vec!["rust", "java"], "no language \"java\"")] {
            let error = OfferedLanguages::parse(&names).unwrap_err();
            assert_eq!(error.status, StatusCode::BAD_REQUEST);
            assert!(error.message.contains(advice), "{}", error.message);
        }
        assert!(serde_json::from_str::<OfferedLanguages>("[]").is_err());
    }
}
