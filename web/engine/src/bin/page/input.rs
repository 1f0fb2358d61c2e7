//! What TypeScript tells a session, and what it is asked to do in return.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use turtle_maze::Cell;
use turtle_maze::inside::{Direction, Named, Press, Tone};

use engine::job::FileToMake;

/// Places and lengths are in the canvas's pixels, from its top left corner.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PageEvent {
    /// A button, by its id.
    Press(String),
    /// A key, as the browser names it.
    Key {
        key: String,
        has_shift: bool,
    },
    /// A letter with Ctrl, or ⌘ on a Mac.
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
    Swipe(Way),
    PointAt(Option<[f64; 2]>),
    /// A row of the memory, by the id of its cell.
    PointAtRow(Option<Cell>),
    Click,
    /// In Edit: a drag has begun at, or come to, this place.
    Drag([f64; 2]),
    Lift,
    /// Whether the maze on show is safe in a file, or was edited and is not.
    IsKept(bool),
    Zoom {
        at: [f64; 2],
        factor: f64,
    },
    Pan([f64; 2]),
    Report(Surroundings),
    /// Of the file that is being made.
    Warn(Vec<String>),
    Notify {
        text: String,
        tone: Tone,
        /// The words of other ways to read the file that the text is about.
        #[serde(default)]
        #[tsify(optional)]
        readings: Vec<String>,
    },
    /// The cells of a picture that the worker has read.
    UseOutline(String),
}

#[derive(Deserialize, Tsify, Clone, Copy, Default)]
#[serde(rename_all = "camelCase")]
pub struct Surroundings {
    pub canvas: [usize; 2],
    pub memory_rows: usize,
    pub is_narrow: bool,
    pub is_full_screen: bool,
    /// How far a file has come, from 0 to 1.
    #[tsify(optional)]
    pub saved: Option<f32>,
    #[tsify(optional)]
    pub seconds_left: Option<usize>,
}

#[derive(Deserialize, Tsify, Clone, Copy)]
#[serde(rename_all = "camelCase")]
pub enum Way {
    Right,
    Up,
    Left,
    Down,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", content = "with", rename_all = "camelCase")]
pub enum Errand {
    /// The key means nothing here, so the browser may have it.
    PassOn,
    FullScreen,
    /// By so many sizes.
    EnlargeType(i32),
    /// To this address, from `#` on.
    Go(String),
    CopyLink(String),
    AskForLink,
    AskForFile,
    AskForPicture,
    /// The last file, in the way that this word names.
    ReadAgain(&'static str),
    CopyPicture(FileToMake),
    Save(FileToMake),
    CancelSaving,
    /// The link's maze was not found, so there is none to show.
    Refuse(String),
}

impl Way {
    pub fn of_key(key: &str) -> Option<Way> {
        match key {
            "ArrowRight" => Some(Way::Right),
            "ArrowUp" => Some(Way::Up),
            "ArrowLeft" => Some(Way::Left),
            "ArrowDown" => Some(Way::Down),
            _ => None,
        }
    }

    pub fn heading(self) -> f64 {
        90.0 * f64::from(self as u8)
    }

    pub fn direction(self) -> Direction {
        [Direction::Right, Direction::Up, Direction::Left, Direction::Down][self as usize]
    }
}

/// F11, and keys with Ctrl but for undo and redo, are left to the browser, which does the same with them.
pub fn press_of(key: &str) -> Option<Press> {
    let named = match key {
        "ArrowRight" => Named::Right,
        "ArrowUp" => Named::Up,
        "ArrowLeft" => Named::Left,
        "ArrowDown" => Named::Down,
        "PageUp" => Named::PageUp,
        "PageDown" => Named::PageDown,
        "Home" => Named::Home,
        "End" => Named::End,
        "Enter" => Named::Enter,
        "Backspace" => Named::Backspace,
        "Escape" => Named::Escape,
        "F1" => Named::F1,
        _ => return key.to_lowercase().parse().ok().map(Press::Char),
    };
    Some(Press::Key(named))
}
