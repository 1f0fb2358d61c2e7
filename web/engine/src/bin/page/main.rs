//! The ways to a session. Each throws a refusal if there is nothing to show.

mod canvas;
mod input;
mod session;
mod straightening;
mod student;
mod tab;
mod view;

use engine::job::{Job, Work, packed};
use engine::programs::Source;
use engine::{Refusal, opening};
use turtle_maze::Settings;
use turtle_maze::inside::{Reading, SettingsInside, Word, check_size, limits};
use wasm_bindgen::prelude::*;

use session::Session;

fn main() {
    engine::report_panics();
}

/// `random` is any number that differs from call to call. `picture` is the last that was chosen for an outline.
#[wasm_bindgen]
pub fn open(link: &str, picture: Option<String>, random: u32) -> Result<Session, Refusal> {
    Session::of_settings(opening::settings_or_offer(link, picture.as_deref(), random.into())?, random.into())
}

/// A pasted link or footer as the address bar should hold it, from `#` on.
#[wasm_bindgen(js_name = addressOf)]
pub fn address_of(link: &str, picture: Option<String>, random: u32) -> Result<String, Refusal> {
    Ok(opening::settings_or_offer(link, picture.as_deref(), random.into())?.address()?)
}

/// What the user should know about how a pasted footer was read.
#[wasm_bindgen(js_name = remarkOn)]
pub fn remark_on(link: &str) -> Option<String> {
    Settings::remark_on_address(link)
}

/// A file is refused by its size alone, before any of it is read.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64, is_a_picture: bool) -> Result<(), Refusal> {
    Ok(if is_a_picture { limits::check_picture_file(bytes as u64) } else { check_size(bytes as u64) }?)
}

/// The worker has the readers of files. The link is that of the maze on show.
#[wasm_bindgen(js_name = jobOfOpening)]
pub fn job_of_opening(file: Vec<u8>, name: String, reading: Option<String>, link: String) -> Vec<u8> {
    let work = if reading.as_deref() == Some(Reading::Outline.word()) {
        Work::Outline(file.into())
    } else {
        Work::Open { file: file.into(), name, reading }
    };
    packed(&Job { link, picture: None, work })
}

/// Runs the program of this name with the constants of a student's text.
#[wasm_bindgen]
pub fn run(name: &str, text: &str, random: u32) -> Result<Session, Refusal> {
    let source = Source::editable(name).ok_or_else(|| Refusal {
        sentence: "In this lesson you write code of your own.".into(),
        needs_compiler: true,
        ..Refusal::default()
    })?;
    Ok(Session::of_lesson(source.run(text, random.into())?, random.into()))
}

/// For a session in a worker, which cannot say in time whether the browser may have a key.
#[wasm_bindgen(js_name = isALabKey)]
pub fn is_a_lab_key(key: &str) -> bool {
    input::press_of(key).is_some()
}

/// For a file that is being made while no session can tell of it.
#[wasm_bindgen(js_name = wordsOfSaving)]
pub fn words_of_saving(seconds_left: Option<usize>, warnings: Vec<String>) -> String {
    turtle_maze::inside::words_of_saving(seconds_left, &warnings)
}

#[wasm_bindgen(js_name = canRun)]
pub fn can_run(name: &str) -> bool {
    Source::editable(name).is_some()
}
