//! Saves and opens files, with the system's dialogs. All waiting happens on other threads.
//!
//! On a computer with no file dialogs, it looks just as if the user had pressed Cancel. So whenever a dialog gives
//! no file, the user is offered another way.

use std::path::{self, Path, PathBuf};

use rfd::{AsyncFileDialog, FileHandle};

use super::viewer;
use crate::app::screen::button;
use crate::app::{Action, FrontEndAction, Notice, SaveRequest};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, with_warnings};
use crate::disk::saving::{Target, save};
use crate::disk::{opening, outline_file};
use crate::export::Format;
use crate::import::Reading;
use crate::maze::Recipe;
use crate::platform::interrupt;
use crate::platform::job::Job;
use crate::player::{Message, Tone};
use crate::render::Fonts;
use crate::settings::message_with_labels;

/// A dialog cannot be attached to nannou's window, so a click on the window hides the dialog.
const HIDDEN_DIALOG_HINT: &str = "If you cannot see the dialog, it is behind this window.";
const OPEN_IN_VIEWER: &str = "The pages are open in your PDF viewer. Print them from there.";
const NO_VIEWER: &str = "No program for PDF files could be started. Save the PDF, and print that file.";
const NO_FILE_CHOSEN: &str =
    "Nothing was opened. You can also drop a file on this window, or name it on the command line.";
const NO_PICTURE_CHOSEN: &str =
    "No picture was chosen. You can also drop one on this window, or name it on the command line.";

#[derive(Default)]
pub struct Files {
    save_dialog: Option<Job<(SaveRequest, Option<PathBuf>)>>,
    /// The save that the user is offered when the dialog has given no file.
    fallback: Option<(SaveRequest, Target)>,
    /// The warnings about the file to save that the app has been given so far.
    warnings: Vec<String>,
    save_job: Option<Job<SaveResult>>,
    open_job: Option<Job<OpenResult>>,
    /// The user may ask to read this file again in another way.
    last_opened: Option<PathBuf>,
}

struct SaveResult {
    message: Message,
    /// The maze, if it can be opened again from the file.
    recipe: Option<Recipe>,
}

struct OpenResult {
    action: Action,
    path: Option<PathBuf>,
}

impl Files {
    /// Checks on the dialogs and the jobs, and returns what the app should be told.
    pub fn poll(&mut self) -> Vec<Action> {
        let mut actions = Vec::new();
        if let Some(answer) = Job::finished(&mut self.save_dialog) {
            let result = answer.and_then(|(saving, path)| self.save_as(saving, path));
            actions.push(result.unwrap_or_else(error_notice));
        }
        if let Some(job) = &self.save_job {
            let warnings = job.progress.warnings().clone();
            if warnings.len() > self.warnings.len() {
                self.warnings = warnings.clone();
                actions.push(Action::Warn(warnings));
            }
        }
        match Job::finished(&mut self.save_job) {
            Some(Ok(saved)) => {
                actions.push(notice(saved.message));
                if let Some(recipe) = saved.recipe {
                    actions.push(Action::MarkSaved(Some(Box::new(recipe))));
                }
            }
            Some(Err(error)) => actions.push(error_notice(error)),
            None => {}
        }
        match Job::finished(&mut self.open_job) {
            Some(Ok(opened)) => {
                self.last_opened = opened.path;
                // The notice "Choose a file" goes away with the dialog.
                actions.push(Action::Notify(None));
                actions.push(opened.action);
            }
            Some(Err(error)) => actions.push(error_notice(error)),
            None => {}
        }
        actions
    }

    pub fn is_busy(&self) -> bool {
        self.save_dialog.is_some() || self.save_job.is_some() || self.open_job.is_some()
    }

    pub fn is_save_dialog_open(&self) -> bool {
        self.save_dialog.is_some()
    }

    pub fn fraction_saved(&self) -> Option<f32> {
        Some(self.save_job.as_ref()?.progress.fraction())
    }

    pub fn seconds_left(&mut self) -> Option<usize> {
        self.save_job.as_mut()?.seconds_left()
    }

    /// The file is checked first, so that nobody chooses a name for a file that cannot be made.
    pub fn ask_where_to_save(&mut self, saving: SaveRequest, fonts: &Result<Fonts>) -> Action {
        match saving.check(fonts) {
            Ok(warnings) => self.warnings = warnings,
            Err(error) => return error_notice(error),
        }
        // A Mac opens dialogs only from this thread. Another thread can wait for the answer.
        let extension = saving.format.word();
        let dialog = AsyncFileDialog::new().add_filter(extension.to_uppercase(), &[extension]);
        let answer = dialog.set_title("Save as").set_file_name(&saving.name).save_file();
        self.save_dialog = Some(Job::start(move |_| Ok((saving, wait_for_path(answer)))));
        let text = format!("Choose a name. {HIDDEN_DIALOG_HINT}");
        notice(Tone::Plain.message(with_warnings(&text, &self.warnings)))
    }

    /// Saves to the path that the dialog gave.
    pub fn save_as(&mut self, saving: SaveRequest, path: Option<PathBuf>) -> Result<Action> {
        let Some(path) = path else { return self.offer_current_folder(saving) };
        let format = path.extension().and_then(|extension| Format::read(&extension.to_string_lossy()).ok());
        let target = if format == Some(saving.format) {
            Target::new(path)?
        } else {
            // The dialog has not asked whether a file with the longer name may be replaced.
            Target::with_free_name(&path.with_added_extension(saving.format.word()))?
        };
        self.start_saving(saving, target);
        Ok(Action::Notify(None))
    }

    fn offer_current_folder(&mut self, saving: SaveRequest) -> Result<Action> {
        let target = Target::with_free_name(Path::new(&saving.name))?;
        let offer =
            button(format!("Save here as {}", target.file.path.display()), FrontEndAction::AcceptOffer);
        self.fallback = Some((saving, target));
        let message = Tone::Plain.message(with_warnings("Not saved.", &self.warnings));
        Ok(Action::Notify(Some(Notice { message, offers: vec![offer] })))
    }

    pub fn save_in_current_folder(&mut self) {
        if let Some((saving, target)) = self.fallback.take() {
            self.start_saving(saving, target);
        }
    }

    /// The window cannot talk to a printer. So the PDF goes to a temporary folder, and opens in the system's viewer.
    pub fn print(&mut self, saving: SaveRequest) {
        let job = Job::start(move |progress| {
            let folder = tempfile::tempdir().map_err(|error| {
                Error::failure(format!("The pages could not be stored for printing: {error}."))
            })?;
            let target = Target::new(folder.path().join(&saving.name))?;
            let path = save(&saving.subject, &saving.settings, &target, progress)?;
            if !viewer::open(&path) {
                return Err(Error::failure(NO_VIEWER));
            }
            // The viewer still needs the file, and may outlive this program.
            drop(folder.keep());
            let message = Tone::Plain.message(with_warnings(OPEN_IN_VIEWER, &progress.warnings()));
            Ok(SaveResult { message, recipe: None })
        });
        self.watch_saving(job);
    }

    fn start_saving(&mut self, saving: SaveRequest, target: Target) {
        let job = Job::start(move |progress| {
            let path = save(&saving.subject, &saving.settings, &target, progress)?;
            let message = saved_message(path, &progress.warnings());
            let recipe = if saving.format == Format::Json { Some(saving.settings.recipe) } else { None };
            Ok(SaveResult { message, recipe })
        });
        self.watch_saving(job);
    }

    fn watch_saving(&mut self, job: Job<SaveResult>) {
        interrupt::cancels_and_quits(&job.progress);
        self.save_job = Some(job);
        self.warnings.clear();
    }

    pub fn cancel_saving(&self) {
        if let Some(job) = &self.save_job {
            job.progress.cancel();
        }
    }

    pub fn wait_until_saved(&mut self) -> Result<()> {
        if let Some(job) = self.save_job.take() {
            job.wait()?;
        }
        Ok(())
    }

    pub fn ask_what_to_open(&mut self) -> Action {
        if self.open_job.is_none() {
            let answer = AsyncFileDialog::new().set_title("Open a maze").pick_file();
            self.start_opening(move || match wait_for_path(answer) {
                Some(path) => OpenResult { action: read(&path, None), path: Some(path) },
                None => OpenResult { action: notice(Tone::Plain.message(NO_FILE_CHOSEN)), path: None },
            });
        }
        notice(Tone::Plain.message(format!("Choose a file. {HIDDEN_DIALOG_HINT}")))
    }

    pub fn ask_for_picture(&mut self) -> Action {
        if self.open_job.is_none() {
            let extensions = ["png", "jpg", "jpeg", "PNG", "JPG", "JPEG"];
            let dialog = AsyncFileDialog::new().add_filter("PNG or JPEG", &extensions);
            let answer = dialog.set_title("Choose a picture for the outline").pick_file();
            self.start_opening(move || match wait_for_path(answer) {
                Some(path) => OpenResult { action: read(&path, Some(Reading::Outline)), path: None },
                None => OpenResult { action: notice(Tone::Plain.message(NO_PICTURE_CHOSEN)), path: None },
            });
        }
        notice(Tone::Plain.message(format!("Choose a picture. {HIDDEN_DIALOG_HINT}")))
    }

    /// With no `reading`, the file's content decides how it is read.
    pub fn open(&mut self, path: PathBuf, reading: Option<Reading>) {
        self.start_opening(move || OpenResult { action: read(&path, reading), path: Some(path) });
    }

    pub fn open_again(&mut self, reading: Reading) {
        if let Some(path) = self.last_opened.clone() {
            self.open(path, Some(reading));
        }
    }

    fn start_opening(&mut self, work: impl FnOnce() -> OpenResult + Send + 'static) {
        self.open_job = Some(Job::start(move |_| Ok(work())));
    }
}

fn wait_for_path(dialog: impl Future<Output = Option<FileHandle>>) -> Option<PathBuf> {
    let file = pollster::block_on(dialog)?;
    Some(file.path().into())
}

/// Returns the action that shows the file, or that says why it cannot be shown.
fn read(path: &Path, reading: Option<Reading>) -> Action {
    let solid_digit = match reading {
        Some(Reading::Outline) => return read_outline(path),
        Some(Reading::Solid(digit)) => Some(digit),
        None => None,
    };
    match opening::open(path, solid_digit) {
        Ok(opened) => Action::Open(Box::new(opened)),
        Err(failure) => {
            let tone = if failure.readings.is_empty() { Tone::Bad } else { Tone::Question };
            let message = tone.message(message_with_labels(&failure.error));
            Action::Notify(Some(Notice::about_file(message, &failure.readings)))
        }
    }
}

fn read_outline(path: &Path) -> Action {
    match outline_file::cells_of(path) {
        Ok(cells) => Action::UseOutline(cells),
        Err(error) => error_notice(error),
    }
}

fn saved_message(path: PathBuf, warnings: &[String]) -> Message {
    let full_path = path::absolute(&path).unwrap_or(path);
    let tone = if warnings.is_empty() { Tone::Good } else { Tone::Plain };
    tone.message(with_warnings(&format!("Saved as {}", full_path.display()), warnings))
}

fn notice(message: Message) -> Action {
    Action::Notify(Some(message.into()))
}

pub fn error_notice(error: Error) -> Action {
    notice(Message::from_error(&error))
}
