//! Work that goes to the worker. It travels as bytes, which TypeScript only hands on, and settings travel as their link.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::Tsify;
use turtle_maze::inside::{Format, Preview, Scene, SettingsInside, WhichPage, Word};
use turtle_maze::{Error, Settings};

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub link: String,
    /// The code of a picture for an outline. The link has only the cells of one maze, and a set may need more.
    pub picture: Option<String>,
    pub work: Work,
}

#[derive(Serialize, Deserialize)]
pub enum Work {
    Look,
    Preview(WhichPage),
    Save {
        ending: String,
        subject: Subject,
    },
    /// Reads a maze from the bytes of a file, and gives its address.
    Open {
        file: ByteBuf,
        name: String,
        /// The word of a `Reading` that the user has chosen.
        reading: Option<String>,
    },
    /// Reads a picture, and gives the value of the setting `outline-cells`.
    Outline(ByteBuf),
}

#[derive(Serialize, Deserialize)]
pub enum Subject {
    /// Just what the command line makes of the settings.
    Settings,
    /// All that the settings' program plays.
    Animation,
    Scene(Scene),
}

/// What comes back for a task of the app's.
#[derive(Serialize, Deserialize)]
pub enum Found {
    /// A link with the seed of a maze that suits the settings.
    Maze(String),
    Preview(Preview),
}

/// A file that is still to be made.
#[derive(Serialize, Tsify)]
pub struct FileToMake {
    name: String,
    #[tsify(type = "Uint8Array")]
    job: ByteBuf,
}

impl FileToMake {
    pub fn new(
        name: String,
        settings: &Settings,
        format: Format,
        subject: Subject,
    ) -> Result<FileToMake, Error> {
        Ok(FileToMake {
            name,
            job: Work::Save { ending: format.word().into(), subject }.on(settings)?.into(),
        })
    }
}

impl Work {
    pub fn on(self, settings: &Settings) -> Result<Vec<u8>, Error> {
        Ok(packed(&Job { link: settings.address()?, picture: settings.picture(), work: self }))
    }
}

pub fn packed(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("it is plain data")
}

pub fn unpacked<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("the page and its worker are built together")
}
