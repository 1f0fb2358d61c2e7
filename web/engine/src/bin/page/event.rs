//! The events that TypeScript sends to a session.

use serde::Deserialize;
use tsify::Tsify;
use turtle_maze::Cell;
use turtle_maze::inside::{Direction, KeyPress, NamedKey, Tone};

/// Positions and lengths are in the canvas's pixels, from its top left corner.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PageEvent {
    /// The button with this id was pressed.
    Press(String),
    /// A key was pressed. `key` is the browser's name for it.
    Key {
        key: String,
        has_shift: bool,
    },
    /// A letter was pressed with Ctrl, or with ⌘ on a Mac.
    Command(char),
    Change {
        key: String,
        value: String,
    },
    Type {
        key: String,
        value: String,
    },
    EndTyping(String),
    Seek(usize),
    Swipe(Arrow),
    PointAt(Option<[f64; 2]>),
    /// The pointer is on this cell's row in the algorithm's memory.
    PointAtRow(Option<Cell>),
    Click,
    /// In Edit, a drag has begun at this position or has come to it.
    Drag([f64; 2]),
    EndDrag,
    /// Says whether the edits of the maze on show are saved in a file or a link.
    IsSaved(bool),
    Zoom {
        at: [f64; 2],
        factor: f64,
    },
    Pan([f64; 2]),
    Environment(Environment),
    /// These warnings are about the file that is being made.
    Warn(Vec<String>),
    Notify {
        text: String,
        tone: Tone,
        /// The words of other ways to read the file that the text is about.
        #[serde(default)]
        #[tsify(optional)]
        readings: Vec<String>,
    },
    /// The string encodes the cells of a picture that the worker has read.
    UseOutline(String),
}

/// The facts that only the browser knows.
#[derive(Deserialize, Tsify, Clone, Copy, Default)]
#[serde(rename_all = "camelCase")]
pub struct Environment {
    pub canvas: [usize; 2],
    /// How many rows of an algorithm's memory there is room for.
    pub memory_rows: usize,
    pub is_narrow: bool,
    pub is_full_screen: bool,
    /// While a file is being made, this says how much is done, from 0 to 1.
    #[tsify(optional)]
    pub save_progress: Option<f32>,
    #[tsify(optional)]
    pub seconds_left: Option<usize>,
}

/// The direction of an arrow key or a swipe.
#[derive(Deserialize, Tsify, Clone, Copy)]
#[serde(rename_all = "camelCase")]
pub enum Arrow {
    Right,
    Up,
    Left,
    Down,
}

impl Arrow {
    pub fn from_key(key: &str) -> Option<Arrow> {
        match key {
            "ArrowRight" => Some(Arrow::Right),
            "ArrowUp" => Some(Arrow::Up),
            "ArrowLeft" => Some(Arrow::Left),
            "ArrowDown" => Some(Arrow::Down),
            _ => None,
        }
    }

    /// The angle in degrees, as a turtle measures it.
    pub fn heading(self) -> f64 {
        match self {
            Arrow::Right => 0.0,
            Arrow::Up => 90.0,
            Arrow::Left => 180.0,
            Arrow::Down => 270.0,
        }
    }

    pub fn direction(self) -> Direction {
        match self {
            Arrow::Right => Direction::Right,
            Arrow::Up => Direction::Up,
            Arrow::Left => Direction::Left,
            Arrow::Down => Direction::Down,
        }
    }
}

/// Reads the browser's name for a key. F11 is missing, because the browser itself fills the screen for it.
pub fn read_key(key: &str) -> Option<KeyPress> {
    let named = match key {
        "ArrowRight" => NamedKey::Right,
        "ArrowUp" => NamedKey::Up,
        "ArrowLeft" => NamedKey::Left,
        "ArrowDown" => NamedKey::Down,
        "PageUp" => NamedKey::PageUp,
        "PageDown" => NamedKey::PageDown,
        "Home" => NamedKey::Home,
        "End" => NamedKey::End,
        "Enter" => NamedKey::Enter,
        "Backspace" => NamedKey::Backspace,
        "Escape" => NamedKey::Escape,
        "F1" => NamedKey::F1,
        _ => return key.to_lowercase().parse().ok().map(KeyPress::Char),
    };
    Some(KeyPress::Key(named))
}
