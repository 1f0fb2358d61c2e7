//! The panel's Save and Copy buttons.

use std::path::{self, Path, PathBuf};

use super::{Job, Maker, Notice};
use crate::base::error::Result;
use crate::base::words::Word;
use crate::desktop::file::{Target, free_name};
use crate::desktop::saving::{load_fonts, save};
use crate::export::{Booklet, Format, Pixels, Subject, picture};
use crate::playback::{Room, Tone};

impl Maker {
    /// A name with the seed in it, as far as every file system can hold it.
    pub fn file_name(&self, format: Format) -> String {
        let seed = self.session.recipe.as_ref().map(|recipe| format!("maze-{}", recipe.seed));
        let plain = |c: char| if c.is_alphanumeric() { c } else { '-' };
        let stem: String = seed.as_deref().unwrap_or("drawing").chars().map(plain).take(40).collect();
        format!("{stem}.{}", format.word())
    }

    /// Says at once why a PDF cannot be made, so that nobody chooses a name for nothing.
    pub fn can_save(&mut self, format: Format) -> bool {
        self.notice = None;
        if format == Format::Pdf && self.is_reproducible {
            self.complain(
                load_fonts(&self.settings).and_then(|fonts| Booklet::new(&self.settings(), fonts)).map(drop),
            );
        }
        self.notice.is_none()
    }

    /// Takes what the dialog gave. A missing dialog looks just like Cancel, so then another way is offered.
    pub fn save_as(&mut self, format: Format, chosen: Option<PathBuf>) {
        let Some(path) = chosen else {
            let offer = Some(free_name(Path::new(&self.file_name(format))));
            self.notice = Some(Notice { offer, ..Notice::new("Not saved.", Tone::Plain) });
            return;
        };
        let ending = path.extension().and_then(|ending| Format::read(&ending.to_string_lossy()).ok());
        // The dialog has not asked about replacing a file of the longer name.
        self.save(&if ending == Some(format) {
            path
        } else {
            free_name(&path.with_added_extension(format.word()))
        });
    }

    pub fn save(&mut self, path: &Path) {
        let (path, settings, session) = (path.to_owned(), self.settings(), self.session.clone());
        let is_reproducible = self.is_reproducible;
        self.notice = None;
        self.saving = Some(Job::start(move |progress| {
            let target = Target::new(&path)?;
            let is_booklet = target.format == Format::Pdf && is_reproducible;
            let subject = if is_booklet { Subject::Settings } else { Subject::Animation(Box::new(session)) };
            let warnings = save(&subject, &settings, &target, progress)?;
            let saved = format!("Saved as {}", path::absolute(&path).unwrap_or(path).display());
            let tone = if warnings.is_empty() { Tone::Good } else { Tone::Plain };
            Ok(Notice::new([vec![saved], warnings].concat().join("\n⚠ "), tone))
        }));
    }

    /// Lets a save that is under way come to its end, so that closing the window loses nothing.
    pub fn close(mut self) -> Result<()> {
        self.saving.take().map_or(Ok(()), |job| job.wait().map(drop))
    }

    /// The picture on screen, for the clipboard.
    pub fn picture(&self) -> Result<Pixels> {
        let width = self.settings.width;
        picture(&self.session.picture(Room::of_width(width)), width, &load_fonts(&self.settings)?)
    }
}
