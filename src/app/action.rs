//! The actions that a front end sends to the app, and the requests that it gets back.

use super::{Edit, Notice, SaveRequest, TaskResult};
use crate::base::geometry::Point;
use crate::export::Format;
use crate::import::{Opened, Reading};
use crate::maze::{Cell, Recipe};
use crate::picture::Scene;
use crate::player::{CanvasSize, Control};
use crate::settings::Key;

/// Something that the user does, or that a front end has to report. A key and its button give the same action.
#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Control(Control),
    /// Clicks whatever the pointer is on.
    Click,
    /// In Walk and Edit, a drag has begun at this point of the scene, or has come to it.
    Drag(Point),
    EndDrag,
    SetSpeed(Speed),
    Faster,
    Slower,
    NextView,
    NewSeed,
    /// Plays from where the search begins.
    WatchSearch,
    /// Gives a setting a new value, written as it would be after its flag.
    Change(Key, String),
    /// The text in a setting's box has changed, and the user may still be typing.
    Type(Key, String),
    EndTyping(Key),
    /// Chooses the settings for many different mazes, each with a line for the name, and their answers.
    MakeClassSet,
    /// Chooses a maze of the same size with more wrong turns.
    Harder,
    Easier,

    ToggleSettings,
    ShowTab(PanelTab),
    /// Goes back from the maze to the maze maker's print preview.
    ShowPreview,
    /// Turns this many pages of the preview. A negative number turns back.
    TurnPages(i32),
    ToggleCode,
    ToggleLanguage,
    ToggleForm,
    ToggleShortcuts,
    /// Closes a dialog, or else the settings, or else leaves the mode or full screen.
    Escape,

    /// Saves what is on show. In the print preview, a PDF has all the pages, and a PNG or an SVG has this page.
    Save(Format),
    /// In the print preview, this saves the page's maze without the page around it.
    SaveMazeAlone(Format),
    Print,
    CopyPicture,
    CopyLink,
    /// Sets the text in the box for a link. `None` closes the box.
    TypeLink(Option<String>),
    OpenLink,
    /// Opens the link in the box, although its checksum does not match.
    OpenChangedLink,
    /// Shows a maze that the front end has read from a file.
    Open(Box<Opened>),
    /// Takes the outline from a picture that the front end has read. The string encodes its cells.
    UseOutline(String),
    Edit(Edit),
    /// Goes from an edited maze to the one that the program's code has chosen.
    ShowProgramsMaze,
    /// Answers the question whether to discard unsaved edits.
    DiscardEdits(bool),
    /// Cancels the search for a maze that suits the settings.
    CancelFindingMaze,
    FrontEnd(FrontEndAction),

    Notify(Option<Notice>),
    /// Shows warnings about the file that is being saved.
    Warn(Vec<String>),
    SetDevice(Device),
    FinishTask(Box<TaskResult>),
    /// Makes the preview again, after it has failed through no fault of the settings.
    #[cfg(any(test, feature = "inside"))]
    RetryPreview,
    /// This maze has been saved in a file or a link. `None` means that the maze on show is unsaved.
    MarkSaved(Option<Box<Recipe>>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

/// Which settings the panel shows.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub enum PanelTab {
    /// Only the maze maker has this tab. It has the few settings that most people need.
    Basics,
    #[default]
    Maze,
    Search,
    Paper,
}

/// An action that the app hands back, because it concerns the front end itself.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FrontEndAction {
    FullScreen,
    LargerText,
    SmallerText,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    AcceptOffer,
    CancelSaving,
    OpenFile,
    /// Reads the file that was opened last in another way.
    ReadAgain(Reading),
    /// Asks the user for a picture to use as an outline.
    ChoosePicture,
    Quit,
}

/// Work that only a front end can do.
pub enum Request {
    FrontEnd(FrontEndAction),
    CopyText(String),
    CopyPicture {
        scene: Scene,
        width: usize,
        is_transparent: bool,
    },
    Save(Box<SaveRequest>),
    /// The request is for a PDF, which goes to the printer and not to a folder.
    Print(Box<SaveRequest>),
}

/// The facts that only a front end knows.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Device {
    /// Zooming in gives the picture more room.
    pub canvas: CanvasSize,
    pub pointer: Option<Pointer>,
    pub is_zoomed: bool,
    /// The user points with a finger, and may have no keyboard.
    pub is_touch: bool,
    pub is_full_screen: bool,
    /// A dialog for saving is open.
    pub is_dialog_open: bool,
    /// While a file is being saved, this says how much is done, from 0 to 1.
    pub save_progress: Option<f32>,
    pub seconds_left: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pointer {
    /// The pointer is at this point of the scene.
    Canvas(Point),
    /// The pointer is on this cell's row in the algorithm's memory.
    Row(Cell),
    /// The pointer is on the watched value with this index: on one of its items, or else on its name.
    Value { value: usize, item: Option<usize> },
}

impl From<Control> for Action {
    fn from(control: Control) -> Action {
        Action::Control(control)
    }
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Action {
        Action::Edit(edit)
    }
}

impl From<FrontEndAction> for Action {
    fn from(gesture: FrontEndAction) -> Action {
        Action::FrontEnd(gesture)
    }
}
