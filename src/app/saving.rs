//! The buttons that save and copy.

use super::{App, Request};
use crate::base::error::Result;
use crate::base::words::Word;
use crate::export::{Booklet, Fonts, Format, Subject};
use crate::player::{Room, Tone};
use crate::settings::Settings;

/// All that a file needs but its place. Whatever the user does next, it stays as it was at the click.
pub struct Saving {
    pub subject: Subject,
    pub settings: Settings,
    pub format: Format,
    /// It has the seed in it, as far as every file system can hold that.
    pub name: String,
}

impl Saving {
    /// Refuses at once a worksheet that cannot be made.
    pub fn check(&self, fonts: &Result<Fonts>) -> Result<()> {
        match self.subject {
            Subject::Settings => Booklet::new(&self.settings, fonts.clone()?).map(drop),
            _ => Ok(()),
        }
    }
}

impl App {
    pub(super) fn save(&mut self, format: Format) -> Request {
        let mut settings = self.wanted().clone();
        if format == Format::Gif {
            settings.speed = self.speed.or(settings.speed);
        }
        let subject = if format == Format::Pdf && self.player.exact_recipe().is_some() {
            Subject::Settings
        } else {
            Subject::Animation(Box::new(self.player.clone()))
        };
        let stem =
            self.player.recipe.as_ref().map_or("drawing".into(), |recipe| format!("maze-{}", recipe.seed));
        let stem: String = stem.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).take(40).collect();
        self.notice = None;
        Request::Save(Box::new(Saving {
            subject,
            settings,
            format,
            name: format!("{stem}.{}", format.word()),
        }))
    }

    pub(super) fn copy_picture(&mut self) -> Request {
        let Settings { look, width, .. } = self.settings;
        self.say(Tone::Good.says("The picture is copied."));
        Request::CopyPicture { scene: self.player.scene(look, Room::of_width(width), None), width }
    }

    /// A link to one maze has that maze's own seed. A link to a set has the seed that the set begins with.
    pub(super) fn copy_link(&mut self) -> Result<Request> {
        let link = match &self.player.recipe {
            Some(recipe) if self.settings.paper.mazes == 1 => self.settings.pinned_to(recipe).link()?,
            _ => self.settings.link()?,
        };
        self.say(Tone::Good.says("The link is copied."));
        Ok(Request::CopyText(link))
    }
}
