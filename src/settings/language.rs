//! The language of the words on a printed page. The screens and the lessons are always in English.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::base::error::{Error, Result};
use crate::base::words::{Word, list, plain_word};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Language {
    #[default]
    English,
    Spanish,
    French,
    German,
    Portuguese,
    Italian,
    Dutch,
}

impl Word for Language {
    const KIND: &str = "language";
    const WORDS: &[(Self, &str)] = &[
        (Self::English, "en"),
        (Self::Spanish, "es"),
        (Self::French, "fr"),
        (Self::German, "de"),
        (Self::Portuguese, "pt"),
        (Self::Italian, "it"),
        (Self::Dutch, "nl"),
    ];

    /// Each language has its own name for itself, so that its speakers can find it in a list.
    fn label(self) -> String {
        let label = match self {
            Self::English => "English",
            Self::Spanish => "Español",
            Self::French => "Français",
            Self::German => "Deutsch",
            Self::Portuguese => "Português",
            Self::Italian => "Italiano",
            Self::Dutch => "Nederlands",
        };
        label.into()
    }

    /// Reads a code such as `ES`, a tag such as `es-MX` or `pt_BR.UTF-8`, or a name such as `Spanish` or `español`.
    fn read(text: &str) -> Result<Language> {
        let plain = without_accents(&plain_word(text));
        let words: Vec<&str> =
            plain.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        // Names come first, because "en español" begins with the code for English.
        let by_name = Language::all().find(|language| words.iter().any(|word| language.has_name(word)));
        // Only the first part of a tag is its language: `ca-ES` is Catalan, in Spain.
        let by_code = Language::all().find(|language| words.first() == Some(&language.word()));
        by_name.or(by_code).ok_or_else(|| {
            let codes = list(&Language::words(), "or");
            Error::input(format!("Pages cannot be printed in the language {:?}: use {codes}.", text.trim()))
        })
    }
}

impl Language {
    /// `name` must be in lowercase letters, with no accents.
    fn has_name(self, name: &str) -> bool {
        let other_names: &[&str] = match self {
            Self::English => &[],
            Self::Spanish => &["spanish", "castellano"],
            Self::French => &["french"],
            Self::German => &["german"],
            Self::Portuguese => &["portuguese"],
            Self::Italian => &["italian"],
            Self::Dutch => &["dutch", "flemish", "vlaams"],
        };
        other_names.contains(&name) || without_accents(&self.label().to_lowercase()) == name
    }
}

fn without_accents(text: &str) -> String {
    text.nfd().filter(|&character| !is_combining_mark(character)).collect()
}

#[test]
fn a_language_is_read_as_people_and_browsers_write_it() {
    let cases: [(Language, &[&str]); 7] = [
        (Language::English, &["en", "en-GB", "English"]),
        (
            Language::Spanish,
            &["ES", "es-MX", "es-419", "Spanish", "español", "espan\u{303}ol", "espanol", "en español"],
        ),
        (Language::French, &[" fr ", "fr-CA", "FRANÇAIS", "francais", "French"]),
        (Language::German, &["de_AT.UTF-8", "de-IT", "Deutsch", "german"]),
        (Language::Portuguese, &["pt_BR", "Português (Brasil)", "portugues", "Brazilian Portuguese"]),
        (Language::Italian, &["it-CH", "Italiano", "Italian"]),
        (Language::Dutch, &["nl-BE", "Nederlands", "Dutch"]),
    ];
    for (language, spellings) in cases {
        for typed in spellings {
            assert_eq!(Language::read(typed), Ok(language), "{typed}");
        }
    }
    for typed in ["", "pl", "ca-ES", "fy-NL", "est", "Polish"] {
        assert!(Language::read(typed).unwrap_err().to_string().contains("use en, es, fr"), "{typed}");
    }
}
