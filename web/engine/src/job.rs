//! The jobs that the page sends to its worker. A job travels as bytes, which TypeScript passes on without reading.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::Tsify;
use turtle_maze::inside::{Format, PageRequest, Preview, Scene, SettingsExt, Word};
use turtle_maze::{Error, Settings};

use crate::opening;

#[derive(Serialize, Deserialize)]
pub struct Job {
    /// The settings travel as their link.
    pub link: String,
    /// The picture of an outline. The link has only the cells of one maze, and a set of mazes may need finer ones.
    pub picture: Option<String>,
    pub kind: JobKind,
}

#[derive(Serialize, Deserialize)]
pub enum JobKind {
    /// Finds a maze that suits the settings, such as one of their rating.
    FindMaze,
    Preview(PageRequest),
    Save {
        extension: String,
        subject: Subject,
    },
    /// Makes the pages of the PDF as SVG elements, one after another.
    Print(Subject),
    /// Reads a maze from the bytes of a file, and returns its address.
    Open {
        file: ByteBuf,
        name: String,
        /// The word of a `Reading` that the user has chosen.
        reading: Option<String>,
    },
    /// Reads a picture, and returns the value for the setting `outline-cells`.
    Outline(ByteBuf),
}

/// What a saved file shows.
#[derive(Serialize, Deserialize)]
pub enum Subject {
    /// The file is the same as the one that the command line makes from the settings.
    Settings,
    /// The file has the whole animation of the settings' program.
    Animation,
    /// The file has the whole animation of a student's program, which the worker runs again with these settings.
    Program(Box<Settings>),
    Scene(Scene),
}

/// The worker's answer to one of the app's tasks.
#[derive(Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum TaskReply {
    /// The link has the seed of a maze that suits the settings.
    Maze(String),
    Preview(Preview),
}

/// The name of a file, and the job that will make it.
#[derive(Serialize, Tsify)]
pub struct FileJob {
    name: String,
    #[tsify(type = "Uint8Array")]
    job: ByteBuf,
}

impl Job {
    pub fn new(settings: &Settings, kind: JobKind) -> Result<Job, Error> {
        Ok(Job { link: settings.address()?, picture: settings.outline_picture(), kind })
    }
}

impl FileJob {
    pub fn new(
        name: String,
        settings: &Settings,
        format: Format,
        subject: Subject,
    ) -> Result<FileJob, Error> {
        let settings = settings_to_send(settings, &subject)?;
        let job = Job::new(&settings, JobKind::Save { extension: format.word().into(), subject })?;
        Ok(FileJob { name, job: encode(&job).into() })
    }

    pub fn for_printing(name: String, settings: &Settings, subject: Subject) -> Result<FileJob, Error> {
        let job = Job::new(&settings_to_send(settings, &subject)?, JobKind::Print(subject))?;
        Ok(FileJob { name, job: encode(&job).into() })
    }
}

/// A student's maze may have no link, as in four dimensions. Its picture and its program need none.
fn settings_to_send(settings: &Settings, subject: &Subject) -> Result<Settings, Error> {
    let needs_the_link = matches!(subject, Subject::Settings | Subject::Animation);
    if needs_the_link || settings.address().is_ok() {
        Ok(settings.clone())
    } else {
        opening::default_settings()
    }
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("the value is plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("the page and its worker are built together")
}
