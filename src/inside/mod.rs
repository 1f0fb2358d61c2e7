//! Opens the core's private parts to the page in `web/`. They change between releases, so no program should use them.

#[cfg(feature = "page")]
pub mod page_button;
#[cfg(target_family = "wasm")]
pub mod python;
#[cfg(feature = "page")]
mod screen;
mod settings_ext;

pub use crate::app::screen::{Button, CodePanel, Input, Item, Menu, SettingsPanel, saving_message};
pub use crate::app::{
    Action, App, AppParts, Device, Edit, FrontEndAction, Handover, KeyPress, LabOptions, NamedKey, Notice,
    PageRequest, Pointer, Preview, Program, Request, SaveRequest, Screen, Task, TaskResult, Viewport,
    file_opened_message,
};
pub use crate::base::failure::{Failure, FailureKind, TIMEOUT_SECONDS};
pub use crate::base::geometry::{Area, Curve, Placement, Point, Rect, point};
#[cfg(target_family = "wasm")]
pub use crate::base::guard::browser_stack;
pub use crate::base::guard::heartbeat::LONGEST_SILENCE;
pub use crate::base::progress::Progress;
pub use crate::base::words::{Word, commas, plain_word};
pub use crate::course::{LessonReport, lookalikes};
pub use crate::export::{Export, Format, Subject};
pub use crate::import::{Reading, check_size, read as read_file};
#[cfg(target_family = "wasm")]
pub use crate::launch::browser::{connect_page, set_own_exercise};
pub use crate::maze::explain::{FoldedRow as MemoryLine, Language, Memory};
pub use crate::maze::golden::golden_lines;
pub use crate::maze::watch::WatchedValue;
pub use crate::maze::watch::trace::CALL_STACK;
pub use crate::picture::{Scene, palette};
#[cfg(target_family = "wasm")]
pub use crate::platform::browser::{Browser, print};
pub use crate::player::{
    Control, Direction, DrawingPart, Message, Mode, Motion, QuestionSheet, Tone, Verdict, VerdictReport,
};
pub use crate::protocol::{Query, Reply, Responder, SendQuery};
pub use crate::render::{Fonts, HALF_CAPITAL_HEIGHT, line_opacity};
pub use crate::settings::{
    Activity, CHANGED_LINK_MESSAGE, Key, OPEN_ANYWAY_LABEL, limits, message_with_labels,
};
pub use crate::turtle::{Anchor, Color, Figure, Mark};
pub use settings_ext::SettingsExt;

use crate::base::error::Error;
use crate::maze::Outline;
use crate::turtle::Drawing;

pub fn marks(drawing: &Drawing) -> &[Mark] {
    &drawing.marks
}

/// Reads a picture's file, and returns the value for the setting `outline-cells`.
pub fn cells_of_picture(file: &[u8]) -> Result<String, Error> {
    Outline::encode_picture(file)
}

pub fn input_error(message: &str) -> Error {
    Error::input(message)
}

/// An error that is no fault of the user's, such as a failed download.
pub fn failure_error(message: &str) -> Error {
    Error::failure(message)
}
