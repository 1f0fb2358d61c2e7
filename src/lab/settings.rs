//! The public functions of `Seed` and `Settings` that need the system: for a random number, or to read a file.

use crate::base::error::{Error, Result};
use crate::base::words::{Word, nearest, plain_word};
use crate::maze::Seed;
use crate::platform;
use crate::settings::{Key, Settings};

impl Seed {
    /// A new seed, short and easy to read aloud.
    ///
    /// ```
    /// assert_eq!(turtle_maze::Seed::random().to_string().len(), 6);
    /// ```
    pub fn random() -> Seed {
        Seed::from_random(platform::random())
    }
}

impl Settings {
    /// The defaults, with a new random seed.
    pub fn new() -> Settings {
        Settings::from_random_number(platform::random())
    }

    /// These settings with some changed. Each change is a flag's name and its value. See [`Settings`] for an example.
    pub fn with(&self, changes: &[(&str, &str)]) -> Result<Settings> {
        let mut keys = Vec::new();
        for &(name, value) in changes {
            keys.push((key_named(name)?, value.to_string()));
        }
        #[cfg(not(target_family = "wasm"))]
        let keys = crate::disk::outline_file::replace_with_cells(keys)?;
        self.with_user_changes(&keys)
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings::new()
    }
}

fn key_named(name: &str) -> Result<Key> {
    Key::read(name).map_err(|_| {
        let advice = match nearest(&plain_word(name), Key::words()) {
            Some(word) => format!("Did you mean \"{word}\"?"),
            None => "Use the name of a flag, such as \"seed\".".to_string(),
        };
        Error::input(format!("There is no setting {name:?}. {advice}"))
    })
}
