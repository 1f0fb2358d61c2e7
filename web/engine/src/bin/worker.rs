//! Does the page's long work. To cancel it, the page ends the worker.

use engine::job::{Found, Job, Subject, Work, packed, unpacked};
use engine::{Refusal, opening};
use serde::Serialize;
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};
use turtle_maze::inside::{
    self, Done, Export, Fonts, Format, Progress, Reading, SettingsInside, Task, Tone, Word,
    message_with_labels, refusal,
};
use turtle_maze::{Error, Settings};
use wasm_bindgen::prelude::*;

fn main() {
    engine::report_panics();
}

#[wasm_bindgen]
extern "C" {
    /// The worker's script has it.
    #[wasm_bindgen(js_name = tellProgress)]
    fn tell_progress(fraction: f32, times_left: Option<f32>, warnings: Vec<String>);
}

fn tell(progress: &Progress) {
    tell_progress(progress.fraction(), progress.left_per_done(), progress.warnings().clone());
}

#[derive(Serialize, Tsify)]
pub struct Made {
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    bytes: ByteBuf,
    warnings: Vec<String>,
    /// Of a file that was read. If it was refused, there are no bytes.
    news: Option<FileNews>,
}

#[derive(Serialize, Tsify)]
pub struct FileNews {
    text: String,
    tone: Tone,
    /// The words of the other ways to read the file.
    readings: Vec<&'static str>,
}

impl Made {
    fn of(bytes: impl Into<Vec<u8>>) -> Made {
        Made { bytes: bytes.into().into(), warnings: Vec::new(), news: None }
    }
}

#[wasm_bindgen]
pub fn work(job: &[u8], font: Option<Vec<u8>>) -> Result<Ts<Made>, Refusal> {
    let (Job { link, picture, work }, progress) = (unpacked(job), Progress::with_listener(tell));
    let settings = opening::settings(&link, picture.as_deref(), 0)?;
    let unusable = || {
        refusal(
            "Cannot use that font: it is damaged or of another kind, so choose a whole .ttf or .otf file.",
        )
    };
    let fonts = font.map_or_else(|| Ok(Fonts::default()), |bytes| Fonts::with(bytes).ok_or_else(unusable));
    let made = match work {
        Work::Look => found(Task::Look(settings).run(fonts, &progress))?,
        Work::Preview(which) => found(Task::Preview(settings, which).run(fonts, &progress))?,
        Work::Open { file, name, reading } => open(&settings, &file, &name, reading.as_deref())?,
        Work::Outline(file) => Made::of(inside::cells_of_picture(&file)?),
        Work::Save { ending, subject } => save(
            &Export { settings: &settings, fonts, format: Format::read(&ending)?, progress: &progress },
            subject,
        )?,
    };
    Ok(made.into_ts().expect("it is plain data"))
}

/// So that the preview is written in the very font of the PDF.
#[wasm_bindgen(js_name = builtInFont)]
pub fn built_in_font() -> Vec<u8> {
    (*Fonts::default().0[0]).as_ref().to_vec()
}

/// For the tests, which hold the browser to the mazes that people have on paper.
#[wasm_bindgen(js_name = goldenLines)]
pub fn golden_lines() -> Vec<String> {
    inside::golden_lines()
}

fn found(done: Done) -> Result<Made, Error> {
    let found = match done {
        Done::Looked(settings, recipe) => Found::Maze(settings.alone_with(&recipe?).address()?),
        Done::Previewed(.., preview) => Found::Preview(preview?),
    };
    Ok(Made::of(packed(&found)))
}

/// Gives the address of the file's maze.
fn open(settings: &Settings, file: &[u8], name: &str, reading: Option<&str>) -> Result<Made, Error> {
    let solid = match reading.map(Reading::read).transpose()? {
        Some(Reading::Solid(digit)) => Some(digit),
        _ => None,
    };
    let with_news = |address: String, text: String, tone, readings: &[Reading]| {
        let readings = readings.iter().map(|reading| reading.word()).collect();
        Made { news: Some(FileNews { text, tone, readings }), ..Made::of(address) }
    };
    let refused = |error: &Error, readings: &[Reading]| {
        let tone = if readings.is_empty() { Tone::Bad } else { Tone::Question };
        with_news(
            String::new(),
            format!("Cannot open \"{name}\". {}", message_with_labels(error)),
            tone,
            readings,
        )
    };
    let opened = match inside::read_file(file, solid) {
        Ok(opened) => opened,
        Err(refusal) => return Ok(refused(&refusal.error, &refusal.readings)),
    };
    // The page of a very large maze has no outline to set, so a picture that may be one stays here.
    if opened.other_readings.contains(&Reading::Outline)
        && let Err(error) = opened.settings.check_animated()
    {
        return Ok(refused(&error, &opened.other_readings));
    }
    let news = inside::news_of(&opened);
    Ok(with_news(
        settings.with_file(opened.settings).address()?,
        news.text,
        news.tone,
        &opened.other_readings,
    ))
}

fn save(export: &Export, subject: Subject) -> Result<Made, Error> {
    let subject = match subject {
        Subject::Settings => inside::Subject::Settings,
        Subject::Animation => {
            inside::Subject::Animation(Box::new(opening::shown(Settings::clone(export.settings))?.player))
        }
        Subject::Scene(scene) => inside::Subject::Scene(scene),
    };
    let mut bytes = Vec::new();
    export.content(&subject)?(&mut bytes)
        .map_err(|error| refusal(&format!("The file could not be made: {error}.")))?;
    Ok(Made { warnings: export.progress.warnings().clone(), ..Made::of(bytes) })
}
