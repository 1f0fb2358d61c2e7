//! The buttons that save and copy.

use super::{App, Request};
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::base::words::Word;
use crate::export::{Export, Format, Subject};
use crate::picture::Scene;
use crate::player::{Room, Tone};
use crate::render::Fonts;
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
    /// Refuses at once a file that cannot be made, and else gives its warnings.
    pub fn check(&self, fonts: &Result<Fonts>) -> Result<Vec<String>> {
        let (settings, progress) = (&self.settings, &Progress::default());
        Export { settings, fonts: fonts.clone(), format: self.format, progress }.look_ahead(&self.subject)?;
        Ok(progress.warnings().clone())
    }
}

impl App {
    pub(super) fn save(&mut self, format: Format) -> Request {
        let mut settings = self.wanted().clone();
        if format == Format::Gif {
            settings.speed = self.speed.or(settings.speed);
        }
        if format.is_data() {
            settings.paper.mazes = 1;
        }
        let subject = if format == Format::Pdf && self.player.exact_recipe().is_some() {
            Subject::Settings
        } else {
            Subject::Animation(Box::new(self.player.clone()))
        };
        let stem = self.player.recipe.as_ref().map_or("drawing".into(), |recipe| match recipe.own {
            Some(_) => "my-maze".into(),
            None => format!("maze-{}", recipe.seed),
        });
        let stem: String = stem.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).take(40).collect();
        (self.notice, self.held_back, self.warnings) = (None, None, Vec::new());
        Request::Save(Box::new(Saving {
            subject,
            settings,
            format,
            name: format!("{stem}.{}", format.word()),
        }))
    }

    pub(super) fn copy_picture(&mut self) -> Request {
        self.say(Tone::Good.says("The picture is copied."));
        Request::CopyPicture {
            scene: self.picture(),
            width: self.settings.width,
            is_transparent: self.settings.look.is_transparent,
        }
    }

    /// The present moment, as a file has it.
    pub fn picture(&self) -> Scene {
        self.player.scene(self.settings.look, Room::of_width(self.settings.width), None)
    }

    /// Only an address on a site has the mode and the step, so any other link opens in older releases too.
    pub(super) fn copy_link(&mut self) -> Result<Request> {
        let link =
            if self.settings.site.is_some() { self.shared_with_place() } else { self.shared() }.link()?;
        self.say(Tone::Good.says("The link is copied."));
        Ok(Request::CopyText(link))
    }
}
