//! The language of the words on a printed page. The screens and the lessons are always in English.

use crate::base::words::Word;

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
}
