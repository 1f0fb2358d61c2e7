//! What a session asks TypeScript to do in answer to an event.

use engine::job::FileJob;
use serde::Serialize;
use tsify::Tsify;

use crate::class_question::AskedQuestion;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", content = "with", rename_all = "camelCase")]
pub enum Effect {
    /// The key means nothing here, so the browser may handle it.
    Unhandled,
    FullScreen,
    /// Makes the text this many sizes larger. A negative number makes it smaller.
    ChangeTextSize(i32),
    /// Goes to this address, which begins with `#`.
    Navigate(String),
    CopyLink(String),
    AskForLink,
    AskForFile,
    AskForPicture,
    /// Reads the last file again, in the way that this word names.
    ReadAgain(&'static str),
    CopyPicture(FileJob),
    Save(FileJob),
    Print(FileJob),
    CancelSaving,
    AskClass(AskedQuestion),
    /// Closes the session and shows this message, because the link's maze was not found.
    Fail(String),
}
