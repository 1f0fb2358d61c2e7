//! New seeds. The core is handed a random number, and makes a seed of it.

use super::launch::random;
use crate::maze::Seed;
use crate::settings::Settings;

impl Seed {
    /// A new seed, short and easy to read aloud.
    ///
    /// ```
    /// assert_eq!(turtle_maze::Seed::random().to_string().len(), 6);
    /// ```
    pub fn random() -> Seed {
        Seed::drawn(random())
    }
}

impl Settings {
    /// The defaults, with a new random seed.
    pub fn new() -> Settings {
        Settings::drawn(random())
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings::new()
    }
}
