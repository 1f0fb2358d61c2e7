//! Opens a link, a footer or a file.

use super::screen::button;
use super::{Action, App, Notice, news_of};
use crate::base::error::Result;
use crate::import::Opened;
use crate::player::{Message, Tone};
use crate::settings::{CHANGED_LINK, Key, OPEN_AS_IT_STANDS, Settings};

const LINK_IS_OPEN: &str = "The link is open.";

impl App {
    pub(super) fn open_link(&mut self) -> Result<()> {
        let link = self.panels.link.clone().unwrap_or_default();
        match Settings::from_link_with(&link, self.settings.picture().as_deref()) {
            Ok(settings) => {
                self.open(settings)?;
                let remark = Settings::remark_on_link(&link).map(|remark| Tone::Plain.says(remark));
                self.say(remark.unwrap_or(Tone::Good.says(LINK_IS_OPEN)));
            }
            Err(_) if Settings::from_changed_link(&link).is_ok() => {
                let offers = vec![button(OPEN_AS_IT_STANDS, Action::OpenChangedLink)];
                self.notice = Some(Notice { message: Tone::Question.says(CHANGED_LINK), offers });
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    pub(super) fn open_changed_link(&mut self) -> Result<()> {
        self.open(Settings::from_changed_link(self.panels.link.as_deref().unwrap_or_default())?)?;
        self.say(Tone::Good.says(LINK_IS_OPEN));
        Ok(())
    }

    pub(super) fn open_file(&mut self, opened: Opened) {
        let news = news_of(&opened);
        let message = match self.open(self.settings.after_opening(opened.settings)) {
            Ok(()) => news,
            Err(error) => Message::from_error(&error),
        };
        self.notice = Some(Notice::of_a_file(message, &opened.other_readings));
    }

    /// A maze of one's own has no builder to fill an outline, so a new maze takes its place.
    pub(super) fn use_outline(&mut self, cells: String) -> Result<()> {
        if self.wanted().built().is_some() {
            return self.change(Key::OutlineCells, &cells);
        }
        let random = self.dice.below(u32::MAX as usize) as u64;
        let new = self.wanted().with_mazes_of(&Settings::drawn(random));
        self.adopt(new.changed(&[(Key::OutlineCells, cells)])?)
    }

    fn open(&mut self, mut settings: Settings) -> Result<()> {
        settings.paper.font = self.settings.paper.font.clone();
        settings.site = self.settings.site.clone();
        self.adopt(settings)?;
        if self.wanted().speed.is_some() {
            self.speed = None;
        }
        self.panels.link = None;
        self.keep(Some(self.settings.recipe.clone()));
        Ok(())
    }
}
