//! The functions that the page calls to open a session. Each throws a `PageError` if there is nothing to show.
//!
//! Wherever a function takes `random`, that is any number which differs from call to call.

mod address;
mod canvas;
mod class_question;
mod controller;
mod effect;
mod event;
mod lookalikes;
mod session;
mod student;
mod tab;
mod values;
mod verdict;
mod view;

use engine::job::{Job, JobKind, encode};
use engine::programs::Source;
use engine::{PageError, opening};
use turtle_maze::Settings;
use turtle_maze::inside::{self, Reading, SettingsExt, Word, limits};
use wasm_bindgen::prelude::*;

use session::Session;

fn main() {
    engine::report_panics();
}

/// `picture` is the last one that was chosen for an outline. `languages` are the browser's, such as `es-MX`.
#[wasm_bindgen]
pub fn open(
    link: &str,
    picture: Option<String>,
    languages: Vec<String>,
    random: u32,
) -> Result<Session, PageError> {
    let settings = opening::read_link_or_offer(link, picture.as_deref(), random.into())?;
    Session::from_settings(opening::in_browser_language(settings, link, &languages), random.into())
}

/// Turns a pasted link or footer into an address for the address bar, from its `#` on.
/// `current` is the address of the maze on show.
#[wasm_bindgen(js_name = addressOf)]
pub fn address_of(
    link: &str,
    picture: Option<String>,
    current: &str,
    random: u32,
) -> Result<String, PageError> {
    let mut settings = opening::read_link_or_offer(link, picture.as_deref(), random.into())?;
    if Settings::is_footer(link) {
        let current = opening::read_link(current, picture.as_deref(), random.into())?;
        settings = opening::after_footer(settings, &current)?;
    }
    Ok(settings.address()?)
}

/// Returns what the user should know about how a pasted footer was read.
#[wasm_bindgen(js_name = noteOnLink)]
pub fn note_on_link(link: &str) -> Option<String> {
    Settings::note_on_address(link)
}

/// The page checks a file's size before it reads any of the file.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64, is_a_picture: bool) -> Result<(), PageError> {
    if is_a_picture {
        limits::check_picture_file(bytes as u64)?;
    } else {
        inside::check_size(bytes as u64)?;
    }
    Ok(())
}

/// Makes the job of reading a file, which only the worker can do. `link` is the address of the maze on show.
#[wasm_bindgen(js_name = openFileJob)]
pub fn open_file_job(file: Vec<u8>, name: String, reading: Option<String>, link: String) -> Vec<u8> {
    let kind = if reading.as_deref() == Some(Reading::Outline.word()) {
        JobKind::Outline(file.into())
    } else {
        JobKind::Open { file: file.into(), name, reading }
    };
    encode(&Job { link, picture: None, kind })
}

#[wasm_bindgen(js_name = canRun)]
pub fn can_run(name: &str) -> bool {
    Source::editable(name).is_some()
}

/// Runs the program of this name with the constants of a student's text.
#[wasm_bindgen]
pub fn run(name: &str, text: &str, random: u32) -> Result<Session, PageError> {
    let Some(source) = Source::editable(name) else {
        return Err(PageError {
            needs_compiler: true,
            ..PageError::new("In this lesson you write code of your own.")
        });
    };
    let shown = source.run_edited(text, random.into())?;
    Ok(Session::from_lesson(shown, random.into()))
}

/// A session in a worker answers too late to say whether the browser may handle a key, so the page asks this.
#[wasm_bindgen(js_name = isALabKey)]
pub fn is_a_lab_key(key: &str) -> bool {
    event::read_key(key).is_some()
}

/// The page shows this message if a file is still being made when its session has closed.
#[wasm_bindgen(js_name = savingMessage)]
pub fn saving_message(seconds_left: Option<usize>, warnings: Vec<String>) -> String {
    inside::saving_message(seconds_left, &warnings)
}
