//! The events that TypeScript sends to a session.

use serde::Deserialize;
use tsify::Tsify;
use turtle_maze::Cell;
use turtle_maze::inside::{KeyPress, NamedKey, Tone};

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
    PointAt(Option<[f64; 2]>),
    /// The pointer is on this cell's row in the algorithm's memory.
    PointAtRow(Option<Cell>),
    /// The pointer is on the watched value with this index: on one of its items, or else on its name.
    PointAtValue {
        value: usize,
        #[tsify(optional)]
        item: Option<usize>,
    },
    Click,
    /// In Walk and Edit, a drag has begun at this position or has come to it.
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
    /// The worker could not be fetched for the preview, and now it can.
    RetryPreview,
    /// The teacher wants to ask the class the question on screen.
    AskClass,
    /// The class has voted, and has seen the answer.
    PlayAskedStep,
}

/// The facts that only the browser knows.
#[derive(Deserialize, Tsify, Clone, Copy, Default)]
#[serde(rename_all = "camelCase")]
pub struct Environment {
    pub canvas: [usize; 2],
    /// How many of the canvas's pixels one CSS pixel has.
    pub pixel_ratio: f64,
    /// How many rows of an algorithm's memory there is room for.
    pub memory_rows: usize,
    pub is_touch: bool,
    pub is_full_screen: bool,
    /// While a file is being made, this says how much is done, from 0 to 1.
    #[tsify(optional)]
    pub save_progress: Option<f32>,
    #[tsify(optional)]
    pub seconds_left: Option<usize>,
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
