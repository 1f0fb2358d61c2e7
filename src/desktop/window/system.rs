//! The clipboard and the dialog for saving.

use std::borrow::Cow;
use std::path::PathBuf;

use arboard::{Clipboard, ImageData};

use crate::base::error::{Error, Result};
use crate::base::words::Word;
use crate::desktop::job::Job;
use crate::desktop::maker::Maker;
use crate::export::{Format, Pixels};

#[derive(Default)]
pub struct System {
    /// Kept for as long as the window, since on Linux what was copied goes with it.
    clipboard: Option<Clipboard>,
    dialog: Option<Job<(Format, Option<PathBuf>)>>,
}

impl System {
    pub fn pasted(&mut self) -> Option<String> {
        self.with_clipboard(Clipboard::get_text).ok()
    }

    pub fn copy_text(&mut self, text: &str) -> Result<()> {
        self.with_clipboard(|clipboard| clipboard.set_text(text))
    }

    pub fn copy_picture(&mut self, Pixels { width, height, data }: Pixels) -> Result<()> {
        self.with_clipboard(|clipboard| {
            clipboard.set_image(ImageData { width, height, bytes: Cow::Borrowed(data.as_flattened()) })
        })
    }

    pub fn ask_where_to_save(&mut self, format: Format, name: &str) {
        // A Mac opens dialogs only from this thread. The wait for the answer can be elsewhere.
        let dialog = rfd::AsyncFileDialog::new().add_filter(format.word().to_uppercase(), &[format.word()]);
        let answer = dialog.set_title("Save as").set_file_name(name).save_file();
        self.dialog = Some(Job::start(move |_| {
            Ok((format, pollster::block_on(answer).map(|file| file.path().into())))
        }));
    }

    pub fn is_asking(&self) -> bool {
        self.dialog.is_some()
    }

    pub fn take_chosen_file(&mut self, maker: &mut Maker) {
        if let Some(answer) = Job::finished(&mut self.dialog) {
            let taken = answer.map(|(format, path)| maker.save_as(format, path));
            maker.complain(taken);
        }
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
