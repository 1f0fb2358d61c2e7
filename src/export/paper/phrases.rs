//! Looks up the words on a page in languages/, where each language has one file of Fluent messages.
//!
//! Only the footer is not there. It stays in English, so that it can be typed back in.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::base::words::{Word, commas};
use crate::maze::{Builder, Solver};
use crate::settings::{Language, Level, Settings};

/// Fluent takes one plain function that writes the numbers of every language. That function puts this character
/// between the groups of digits, and the language's own separator replaces it afterwards.
const BETWEEN_THOUSANDS: &str = "\u{1f}";

/// The messages of one language.
type Catalog = FluentBundle<FluentResource>;

/// The words of one language. Each message has an id, such as `well-done`.
#[derive(Clone, Copy)]
pub struct Phrases {
    pub language: Language,
}

impl Phrases {
    pub fn new(settings: &Settings) -> Phrases {
        Phrases { language: settings.paper.language }
    }

    pub fn get(self, id: &str) -> String {
        self.format(id, &FluentArgs::new())
    }

    /// Fills in the message's variables. A number that names something, such as a page, is given as a string, so that
    /// its digits are not grouped.
    pub fn with(self, id: &str, variables: &[(&str, &str)]) -> String {
        let arguments: FluentArgs = variables.iter().copied().collect();
        self.format(id, &arguments)
    }

    /// Fills in the message's one variable with an amount, which also chooses between the singular and the plurals.
    pub fn with_amount(self, id: &str, variable: &str, amount: usize) -> String {
        let mut arguments = FluentArgs::new();
        arguments.set(variable, amount);
        self.format(id, &arguments).replace(BETWEEN_THOUSANDS, &self.get("thousands-separator"))
    }

    pub fn level(self, level: Level) -> String {
        self.get(&format!("level-{}", level.word()))
    }

    pub fn solver(self, solver: Solver) -> String {
        self.get(&format!("solver-{}", solver.word()))
    }

    /// The other builders have proper names, which are the same in every language.
    pub fn builder(self, builder: Builder) -> String {
        match builder {
            Builder::Backtracker | Builder::HuntAndKill | Builder::BinaryTree | Builder::Division => {
                self.get(&format!("builder-{}", builder.word()))
            }
            _ => builder.label(),
        }
    }

    /// A floor has several numbers if the maze has more than three dimensions.
    pub fn floor(self, numbers: &[usize]) -> String {
        if numbers == [0] {
            return self.get("ground-floor");
        }
        let numbers: Vec<String> = numbers.iter().map(usize::to_string).collect();
        self.with("floor", &[("number", &numbers.join(", "))])
    }

    /// The files are part of the program, and the tests check them. So a missing message or variable is a bug.
    fn format(self, id: &str, arguments: &FluentArgs) -> String {
        #[cfg(test)]
        super::tests::note_use_of_message(id);
        let code = self.language.word();
        let catalog = catalog(self.language);
        let Some(pattern) = catalog.get_message(id).and_then(|message| message.value()) else {
            panic!("languages/{code}.ftl has no message {id}");
        };
        let mut errors = Vec::new();
        let text = catalog.format_pattern(pattern, Some(arguments), &mut errors);
        assert!(errors.is_empty(), "{id} in languages/{code}.ftl: {errors:?}");
        // A long message takes several lines in its file, but the page breaks its own lines.
        text.replace('\n', " ")
    }
}

/// The text of the language's file.
pub fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../../languages/en.ftl"),
        Language::Spanish => include_str!("../../../languages/es.ftl"),
        Language::French => include_str!("../../../languages/fr.ftl"),
        Language::German => include_str!("../../../languages/de.ftl"),
        Language::Portuguese => include_str!("../../../languages/pt.ftl"),
        Language::Italian => include_str!("../../../languages/it.ftl"),
        Language::Dutch => include_str!("../../../languages/nl.ftl"),
    }
}

/// A file is parsed when its first message is needed, and then kept.
pub fn catalog(language: Language) -> &'static Catalog {
    const COUNT: usize = Language::WORDS.len();
    static CATALOGS: [OnceLock<Catalog>; COUNT] = [const { OnceLock::new() }; COUNT];
    CATALOGS[language as usize].get_or_init(|| parse(language.word(), source(language)))
}

/// `code` is the language's code, such as `fr`. Fluent knows the rules for its plurals by that.
pub fn parse(code: &str, source: &str) -> Catalog {
    let resource = match FluentResource::try_new(source.into()) {
        Ok(resource) => resource,
        Err((_, errors)) => panic!("languages/{code}.ftl cannot be parsed: {errors:?}"),
    };
    let mut catalog = Catalog::new_concurrent(vec![code.parse().expect("a language's word is its code")]);
    if let Err(errors) = catalog.add_resource(resource) {
        panic!("languages/{code}.ftl has a message twice: {errors:?}");
    }
    // Otherwise Fluent puts invisible marks for right-to-left text around each variable.
    catalog.set_use_isolating(false);
    catalog.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(commas(number.value as usize).replace(',', BETWEEN_THOUSANDS)),
        _ => None,
    }));
    catalog
}
