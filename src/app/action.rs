//! What goes between the app and a front end.

use super::{Done, Edit, Notice, Saving};
use crate::base::geometry::Point;
use crate::export::Format;
use crate::import::{Opened, Reading};
use crate::maze::{Cell, Recipe};
use crate::picture::Scene;
use crate::player::{Control, Room};
use crate::settings::Key;

/// Something that the user does, or that a front end has to tell. A key and its button give the same action.
#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Control(Control),
    /// On whatever is pointed at.
    Click,
    Faster,
    Slower,
    NextView,
    NewSeed,
    /// Plays from where the search begins.
    WatchSearch,
    /// A setting's value, just as a flag would give it.
    Change(Key, String),
    /// Likewise, but from a box that still has the focus.
    Type(Key, String),
    EndTyping(Key),

    FoldSettings,
    ShowTab(PanelTab),
    /// Of the preview: forward by so many, or back.
    TurnPages(i32),
    FoldCode,
    OtherLanguage,
    OtherForm,
    FoldShortcuts,
    Leave,

    Save(Format),
    CopyPicture,
    CopyLink,
    /// `None` closes the box.
    TypeLink(Option<String>),
    OpenLink,
    /// Although its check does not match.
    OpenChangedLink,
    /// What a front end has read from a file.
    Open(Box<Opened>),
    /// The cells of a picture that a front end has read.
    UseOutline(String),
    Edit(Edit),
    /// The answer to the question whether to lose unsaved edits.
    DiscardEdits(bool),
    StopLooking,
    Gesture(Gesture),

    Notify(Option<Notice>),
    /// Of the file that is being saved.
    Warn(Vec<String>),
    Report(Device),
    Finish(Box<Done>),
    /// The maze that is now safe in a file or a link. With none, that on show is not.
    Kept(Option<Box<Recipe>>),
}

/// Which settings the panel shows. With the paper's, a page takes the place of the maze.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub enum PanelTab {
    #[default]
    Maze,
    Search,
    Paper,
}

/// Something that the user does to the front end itself.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Gesture {
    FullScreen,
    LargerType,
    SmallerType,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    AcceptOffer,
    CancelSaving,
    OpenFile,
    /// The file that was opened last, in another way.
    ReadAgain(Reading),
    /// For an outline.
    ChoosePicture,
    Quit,
}

/// What only a front end can do.
pub enum Request {
    Gesture(Gesture),
    CopyText(String),
    CopyPicture { scene: Scene, width: usize, is_transparent: bool },
    Save(Box<Saving>),
}

/// What only a front end knows.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Device {
    /// Zooming in gives the picture more room.
    pub canvas: Room,
    pub pointer: Option<Pointer>,
    pub is_zoomed: bool,
    pub is_narrow: bool,
    pub is_full_screen: bool,
    /// A dialog for saving is open.
    pub is_asking: bool,
    /// How far a file has come, from 0 to 1.
    pub saved: Option<f32>,
    pub seconds_left: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pointer {
    /// At this point of the scene.
    OnCanvas(Point),
    /// On this cell's row in the memory.
    OnRow(Cell),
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

impl From<Gesture> for Action {
    fn from(gesture: Gesture) -> Action {
        Action::Gesture(gesture)
    }
}
