//! A link gets the oldest version that can hold its settings, so that older releases can open as many links as possible.

pub const NEWEST_VERSION: u32 = 3;

/// In version 1, these keys can have any value.
const VERSION_1_KEYS: [&str; 14] = [
    "cols",
    "rows",
    "rings",
    "seed",
    "solution",
    "wall-color",
    "background",
    "width",
    "title",
    "mazes",
    "name-line",
    "answers",
    "paused",
    "speed",
];

/// In version 1, these keys can have only the values that are listed here.
const VERSION_1_VALUES: [(&str, &[&str]); 9] = [
    ("shape", &["square", "round"]),
    ("builder", &["backtracker", "prim", "kruskal"]),
    ("dice", &["chacha", "python"]),
    ("doors", &["top-bottom", "left-right", "corners", "farthest", "random", "closed", "centre", "across"]),
    ("rating", &["very-easy", "easy", "medium", "hard", "very-hard"]),
    ("view", &["walls", "network", "both", "distance"]),
    ("thickness", &["thin", "normal", "thick"]),
    ("paper", &["a4", "letter"]),
    ("per-page", &["1", "2", "4", "6"]),
];

const VERSION_3_KEYS: [&str; 5] = ["focus", "language", "lines", "stairs", "fit-pencil"];

/// The first version that has this key with this value.
pub fn first_version_with(key: &str, value: &str) -> u32 {
    let is_in_version_1 = VERSION_1_KEYS.contains(&key)
        || VERSION_1_VALUES.iter().any(|(known_key, values)| *known_key == key && values.contains(&value));
    if VERSION_3_KEYS.contains(&key) || (key == "background" && value == "none") {
        3
    } else if is_in_version_1 {
        1
    } else {
        2
    }
}
