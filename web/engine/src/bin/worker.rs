//! Does the page's long jobs. To cancel a job, the page ends the worker.

use engine::job::{Job, JobKind, Subject, TaskReply, decode, encode};
use engine::programs::Source;
use engine::queries::query_sender;
use engine::{PageError, opening};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};
use turtle_maze::inside::{
    self, AppParts, Export, Fonts, Format, Message, Progress, Reading, Reply, SettingsExt, Task, TaskResult,
    Tone, Word, input_error, message_with_labels,
};
use turtle_maze::{Error, Settings};
use wasm_bindgen::prelude::*;

const BAD_FONT: &str =
    "Cannot use that font: it is damaged or of another kind, so choose a whole .ttf or .otf file.";

const PROGRAM_FAILED: &str = "The file could not be made, because the program failed when it was run again.";

fn main() {
    engine::report_panics();
}

#[wasm_bindgen]
extern "C" {
    /// page/worker.ts defines this function.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(fraction: f32, left_per_done: Option<f32>, warnings: Vec<String>);

    /// page/worker.ts defines this function too. It starts the student's program that came with the job.
    #[wasm_bindgen(js_name = startProgram)]
    fn start_program() -> Ts<StartedProgram>;
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StartedProgram {
    /// One of the engine's own programs, with the constants of a student's text.
    Edited { name: String, text: String, random: u32 },
    /// The reply that a compiled program has sent at the end of its `main`.
    Compiled(#[tsify(type = "Uint8Array")] ByteBuf),
}

fn on_progress(progress: &Progress) {
    report_progress(progress.fraction(), progress.left_per_done(), progress.warnings().clone());
}

#[derive(Serialize, Tsify)]
pub struct JobOutput {
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    bytes: ByteBuf,
    warnings: Vec<String>,
    /// Only the job of opening a maze has a notice. If the maze could not be read, there are no bytes.
    notice: Option<FileNotice>,
}

#[derive(Serialize, Tsify)]
pub struct FileNotice {
    text: String,
    tone: Tone,
    /// The words of the other ways to read the file.
    readings: Vec<&'static str>,
}

impl JobOutput {
    fn new(bytes: impl Into<Vec<u8>>) -> JobOutput {
        JobOutput { bytes: ByteBuf::from(bytes), warnings: Vec::new(), notice: None }
    }

    fn with_notice(self, message: Message, readings: &[Reading]) -> JobOutput {
        let readings = readings.iter().map(|reading| reading.word()).collect();
        JobOutput { notice: Some(FileNotice { text: message.text, tone: message.tone, readings }), ..self }
    }
}

#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &[u8], font: Option<Vec<u8>>) -> Result<Ts<JobOutput>, PageError> {
    let job: Job = decode(job);
    let settings = opening::read_link(&job.link, job.picture.as_deref(), 0)?;
    let progress = Progress::with_listener(on_progress);
    // A bad font is an error only for the jobs that need a font.
    let fonts = match font {
        Some(bytes) => Fonts::from_user_font(bytes).ok_or_else(|| input_error(BAD_FONT)),
        None => Ok(Fonts::default()),
    };
    let output = match job.kind {
        JobKind::FindMaze => task_output(Task::FindMaze(settings).run(fonts, &progress))?,
        JobKind::Preview(page) => task_output(Task::Preview(settings, page).run(fonts, &progress))?,
        JobKind::Open { file, name, reading } => open(&settings, &file, &name, reading.as_deref())?,
        JobKind::Outline(file) => JobOutput::new(inside::cells_of_picture(&file)?),
        JobKind::Save { extension, subject } => {
            let format = Format::read(&extension)?;
            let settings = if let Subject::Program(own) = &subject { Settings::clone(own) } else { settings };
            save(&Export { settings: &settings, fonts, format, progress: &progress }, subject)?
        }
        JobKind::Print(subject) => {
            let export = Export { settings: &settings, fonts, format: Format::Pdf, progress: &progress };
            let pages = export.pages_as_svg(&core_subject(subject, &settings)?)?;
            JobOutput { warnings: progress.warnings().clone(), ..JobOutput::new(pages.concat()) }
        }
    };
    Ok(output.into_ts().expect("the output is plain data"))
}

/// The page needs this font to write the preview exactly as the PDF is written.
#[wasm_bindgen(js_name = builtInFont)]
pub fn built_in_font() -> Vec<u8> {
    (*Fonts::default().0[0]).as_ref().to_vec()
}

/// With these lines, a test checks that the browser builds the same mazes as people have on paper.
#[wasm_bindgen(js_name = goldenLines)]
pub fn golden_lines() -> Vec<String> {
    inside::golden_lines()
}

fn task_output(done: TaskResult) -> Result<JobOutput, Error> {
    let result = match done {
        TaskResult::Maze(settings, recipe) => TaskReply::Maze(settings.for_single_maze(&recipe?).address()?),
        TaskResult::Preview(.., preview) => TaskReply::Preview(preview?),
    };
    Ok(JobOutput::new(encode(&result)))
}

/// The output is the address of the file's maze.
fn open(settings: &Settings, file: &[u8], name: &str, reading: Option<&str>) -> Result<JobOutput, Error> {
    let solid_digit = match reading.map(Reading::read).transpose()? {
        Some(Reading::Solid(digit)) => Some(digit),
        _ => None,
    };
    let opened = match inside::read_file(file, solid_digit) {
        Ok(opened) => opened,
        Err(failure) => return Ok(cannot_open(name, &failure.error, &failure.readings)),
    };
    // The page for a very large maze has no settings. So a picture that may be meant as an outline must not lead there.
    if opened.other_readings.contains(&Reading::Outline)
        && let Err(error) = opened.settings.check_animated()
    {
        return Ok(cannot_open(name, &error, &opened.other_readings));
    }
    let message = inside::file_opened_message(&opened);
    let address = opening::in_same_tab(settings.with_opened_file(opened.settings), settings)?.address()?;
    Ok(JobOutput::new(address).with_notice(message, &opened.other_readings))
}

fn cannot_open(name: &str, error: &Error, other_readings: &[Reading]) -> JobOutput {
    let tone = if other_readings.is_empty() { Tone::Bad } else { Tone::Question };
    let text = format!("Cannot open \"{name}\". {}", message_with_labels(error));
    JobOutput::new(Vec::new()).with_notice(Message { text, tone }, other_readings)
}

fn run_student_program() -> Option<AppParts> {
    match start_program().to_rust().ok()? {
        StartedProgram::Edited { name, text, random } => {
            Source::editable(&name)?.run_edited(&text, random.into()).ok()
        }
        StartedProgram::Compiled(reply) => match postcard::from_bytes(&reply) {
            Ok(Reply::Show(program)) => program.unpack(&query_sender()).ok()?.into_parts().ok(),
            _ => None,
        },
    }
}

fn core_subject(subject: Subject, settings: &Settings) -> Result<inside::Subject, Error> {
    Ok(match subject {
        Subject::Settings => inside::Subject::Settings,
        Subject::Animation => {
            let shown = opening::start_program(settings.clone())?;
            inside::Subject::Animation(Box::new(shown.player))
        }
        Subject::Program(settings) => {
            let shown = run_student_program().ok_or_else(|| input_error(PROGRAM_FAILED))?;
            // The student may have chosen another maze since the program began. A sketch has no maze.
            let player = match shown.player.recipe {
                Some(_) => shown.program.make_player(&settings, settings.first_recipe().clone())?,
                None => shown.player,
            };
            inside::Subject::Animation(Box::new(player.without_lines()))
        }
        Subject::Scene(scene) => inside::Subject::Scene(scene),
    })
}

fn save(export: &Export, subject: Subject) -> Result<JobOutput, Error> {
    let write_file = export.prepare(&core_subject(subject, export.settings)?)?;
    let mut bytes = Vec::new();
    write_file(&mut bytes).map_err(|error| input_error(&format!("The file could not be made: {error}.")))?;
    Ok(JobOutput { warnings: export.progress.warnings().clone(), ..JobOutput::new(bytes) })
}
