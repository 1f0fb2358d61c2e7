//! The clipboard, the dialogs for saving and opening, and the work that goes on in the background.

use std::borrow::Cow;
use std::path::{self, Path, PathBuf};

use arboard::{Clipboard, ImageData};

use crate::app::screen::button;
use crate::app::{Action, Done, Gesture, Notice, Saving, Task};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, with_warnings};
use crate::disk::saving::Target;
use crate::disk::saving::save;
use crate::disk::{opening, outline_file};
use crate::export::{Format, picture};
use crate::import::Reading;
use crate::maze::Recipe;
use crate::picture::Scene;
use crate::platform::interrupt;
use crate::platform::job::Job;
use crate::player::{Message, Tone};
use crate::render::{Fonts, Pixels};
use crate::settings::message_with_labels;

/// No dialog can be tied to nannou's window, so a click on the window puts that in front.
const BEHIND: &str = "If you cannot see the dialog, it is behind this window.";

pub struct System {
    pub fonts: Result<Fonts>,
    /// Kept for as long as the window, since on Linux what was copied goes with it.
    clipboard: Option<Clipboard>,
    dialog: Option<Job<(Saving, Option<PathBuf>)>>,
    /// What to save where after all, when the dialog gave no file.
    offer: Option<(Saving, Target)>,
    /// Of the file that is asked about, or being saved, as far as the app has heard of them.
    warnings: Vec<String>,
    /// It gives its news, and the maze if the file holds all of that.
    saving: Option<Job<(Message, Option<Recipe>)>>,
    /// It gives its news, and the file if one was chosen.
    opening: Option<Job<(Action, Option<PathBuf>)>>,
    /// The user may want it read in another way.
    last_opened: Option<PathBuf>,
    task: Option<Task>,
    working: Option<Job<Done>>,
}

fn notice(message: Message) -> Action {
    Action::Notify(Some(message.into()))
}

fn complaint(error: Error) -> Action {
    notice(Message::from_error(&error))
}

/// With no `reading`, the file's content alone decides how it is read.
fn read(path: &Path, reading: Option<Reading>) -> Action {
    let solid = match reading {
        Some(Reading::Outline) => {
            let cells = outline_file::cells_of(path);
            return cells.map_or_else(complaint, Action::UseOutline);
        }
        Some(Reading::Solid(digit)) => Some(digit),
        None => None,
    };
    match opening::open(path, solid) {
        Ok(opened) => Action::Open(Box::new(opened)),
        Err(refusal) => {
            let tone = if refusal.readings.is_empty() { Tone::Bad } else { Tone::Question };
            Action::Notify(Some(Notice::of_a_file(
                tone.says(message_with_labels(&refusal.error)),
                &refusal.readings,
            )))
        }
    }
}

impl System {
    pub fn new(fonts: Result<Fonts>) -> System {
        System {
            fonts,
            clipboard: None,
            dialog: None,
            offer: None,
            warnings: Vec::new(),
            saving: None,
            opening: None,
            last_opened: None,
            task: None,
            working: None,
        }
    }

    /// What the jobs that have ended have to tell the app.
    pub fn news(&mut self) -> Vec<Action> {
        let chosen = Job::finished(&mut self.dialog)
            .map(|answer| answer.and_then(|(saving, path)| self.save_as(saving, path)));
        let warnings = self.saving.as_ref().map(|job| job.progress.warnings().clone());
        let warned = warnings.filter(|warnings| warnings.len() > self.warnings.len()).map(|warnings| {
            self.warnings.clone_from(&warnings);
            Ok(Action::Warn(warnings))
        });
        let mut kept = None;
        let saved = Job::finished(&mut self.saving).map(|saved| {
            let (message, recipe) = saved?;
            kept = recipe.map(|recipe| Ok(Action::Kept(Some(Box::new(recipe)))));
            Ok(notice(message))
        });
        let opened = Job::finished(&mut self.opening).map(|opened| {
            let (news, path) = opened?;
            self.last_opened = path;
            Ok(news)
        });
        let dialog_is_gone = opened.as_ref().map(|_| Ok(Action::Notify(None)));
        let done =
            Job::finished(&mut self.working).map(|done| done.map(|done| Action::Finish(Box::new(done))));
        self.task.take_if(|_| matches!(done, Some(Ok(_))));
        [chosen, warned, saved, kept, dialog_is_gone, opened, done]
            .into_iter()
            .flatten()
            .map(|news| news.unwrap_or_else(complaint))
            .collect()
    }

    pub fn work_on(&mut self, task: Option<Task>) {
        if self.task != task {
            let fonts = self.fonts.clone();
            self.working = task.clone().map(|task| Job::start(move |progress| Ok(task.run(fonts, progress))));
            self.task = task;
        }
    }

    pub fn is_busy(&self) -> bool {
        self.is_asking() || self.saving.is_some() || self.opening.is_some() || self.working.is_some()
    }

    pub fn is_asking(&self) -> bool {
        self.dialog.is_some()
    }

    pub fn saved(&self) -> Option<f32> {
        self.saving.as_ref().map(|job| job.progress.fraction())
    }

    pub fn seconds_left(&mut self) -> Option<usize> {
        self.saving.as_mut()?.seconds_left()
    }

    /// Nobody should choose a name for a file that cannot be made, or hear too late what is wrong with it.
    pub fn ask_where_to_save(&mut self, saving: Saving) -> Action {
        match saving.check(&self.fonts) {
            Ok(warnings) => self.warnings = warnings,
            Err(refusal) => return complaint(refusal),
        }
        // A Mac opens dialogs only from this thread. The wait for the answer can be elsewhere.
        let ending = saving.format.word();
        let dialog = rfd::AsyncFileDialog::new().add_filter(ending.to_uppercase(), &[ending]);
        let answer = dialog.set_title("Save as").set_file_name(&saving.name).save_file();
        self.dialog = Some(Job::start(move |_| {
            Ok((saving, pollster::block_on(answer).map(|file| file.path().into())))
        }));
        notice(Tone::Plain.says(with_warnings(&format!("Choose a name. {BEHIND}"), &self.warnings)))
    }

    /// Takes what the dialog gave. A missing dialog looks just like Cancel, so then another way is offered.
    pub fn save_as(&mut self, saving: Saving, chosen: Option<PathBuf>) -> Result<Action> {
        let Some(path) = chosen else {
            let target = Target::with_free_name(Path::new(&saving.name))?;
            let offer = format!("Save here as {}", target.file.path.display());
            self.offer = Some((saving, target));
            let message = Tone::Plain.says(with_warnings("Not saved.", &self.warnings));
            return Ok(Action::Notify(Some(Notice {
                message,
                offers: vec![button(offer, Gesture::AcceptOffer)],
            })));
        };
        let ending = path.extension().and_then(|ending| Format::read(&ending.to_string_lossy()).ok());
        // The dialog has not asked about replacing a file of the longer name.
        let target = match ending == Some(saving.format) {
            true => Target::new(path)?,
            false => Target::with_free_name(&path.with_added_extension(saving.format.word()))?,
        };
        self.save(saving, target);
        Ok(Action::Notify(None))
    }

    pub fn ask_what_to_open(&mut self) -> Action {
        if self.opening.is_none() {
            let answer = rfd::AsyncFileDialog::new().set_title("Open a maze").pick_file();
            self.open(move || pollster::block_on(answer).map(|file| file.path().into()));
        }
        notice(Tone::Plain.says(format!("Choose a file. {BEHIND}")))
    }

    pub fn ask_for_a_picture(&mut self) -> Action {
        const NONE: &str =
            "No picture was chosen. You can also drop one on this window, or name it on the command line.";
        if self.opening.is_none() {
            let dialog = rfd::AsyncFileDialog::new()
                .add_filter("PNG or JPEG", &["png", "jpg", "jpeg", "PNG", "JPG", "JPEG"]);
            let answer = dialog.set_title("Choose a picture for the outline").pick_file();
            self.opening = Some(Job::start(move |_| match pollster::block_on(answer) {
                Some(file) => Ok((read(file.path(), Some(Reading::Outline)), None)),
                None => Ok((notice(Tone::Plain.says(NONE)), None)),
            }));
        }
        notice(Tone::Plain.says(format!("Choose a picture. {BEHIND}")))
    }

    /// `chosen` may wait for a dialog. A missing one looks just like Cancel, so then the other ways are named.
    pub fn open(&mut self, chosen: impl FnOnce() -> Option<PathBuf> + Send + 'static) {
        const NONE: &str =
            "Nothing was opened. You can also drop a file on this window, or name it on the command line.";
        self.opening = Some(Job::start(move |_| match chosen() {
            Some(path) => Ok((read(&path, None), Some(path))),
            None => Ok((notice(Tone::Plain.says(NONE)), None)),
        }));
    }

    pub fn read_again(&mut self, reading: Reading) {
        if let Some(path) = self.last_opened.clone() {
            self.opening = Some(Job::start(move |_| Ok((read(&path, Some(reading)), Some(path)))));
        }
    }

    pub fn accept_offer(&mut self) {
        self.offer.take().into_iter().for_each(|(saving, target)| self.save(saving, target));
    }

    pub fn cancel_saving(&self) {
        self.saving.iter().for_each(|job| job.progress.cancel());
    }

    /// Lets a save that is under way come to its end, so that closing the window loses nothing.
    pub fn close(&mut self) -> Result<()> {
        self.saving.take().map_or(Ok(()), |job| job.wait().map(drop))
    }

    fn save(&mut self, Saving { subject, settings, format, .. }: Saving, target: Target) {
        let job = Job::start(move |progress| {
            let (path, warnings) = (save(&subject, &settings, &target, progress)?, progress.warnings());
            let saved = format!("Saved as {}", path::absolute(&path).unwrap_or(path).display());
            let tone = if warnings.is_empty() { Tone::Good } else { Tone::Plain };
            Ok((
                tone.says(with_warnings(&saved, &warnings)),
                (format == Format::Json).then_some(settings.recipe),
            ))
        });
        interrupt::cancels_and_quits(&job.progress);
        (self.saving, self.warnings) = (Some(job), Vec::new());
    }

    pub fn pasted(&mut self) -> Option<String> {
        self.with_clipboard(Clipboard::get_text).ok()
    }

    /// Gives a complaint if it fails, as does `copy_picture`.
    pub fn copy_text(&mut self, text: &str) -> Option<Action> {
        self.with_clipboard(|clipboard| clipboard.set_text(text)).err().map(complaint)
    }

    pub fn copy_picture(&mut self, scene: &Scene, width: usize, is_transparent: bool) -> Option<Action> {
        let pixels = self.fonts.clone().and_then(|fonts| picture(scene, width, &fonts, is_transparent));
        let copied = pixels.and_then(|Pixels { width, height, data }| {
            let image = ImageData { width, height, bytes: Cow::Borrowed(data.as_flattened()) };
            self.with_clipboard(|clipboard| clipboard.set_image(image))
        });
        copied.err().map(complaint)
    }

    fn with_clipboard<T>(
        &mut self,
        work: impl FnOnce(&mut Clipboard) -> std::result::Result<T, arboard::Error>,
    ) -> Result<T> {
        let clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok);
        clipboard
            .and_then(|clipboard| work(self.clipboard.insert(clipboard)))
            .map_err(|error| Error::failure(format!("The clipboard cannot be used here: {error}")))
    }
}
