//! A link holds the settings as one line of text that survives chat and mail.
//!
//! ```text
//!   turtle-maze:#v=1&check=0a3f3773&shape=square&cols=12&rows=10&builder=backtracker&doors=corners&seed=42
//! ```
//!
//! `v` is the version of the format. `check` is a checksum, which shows whether the link was changed or cut off.

mod pasted;
mod reading;
mod versions;
mod writing;

pub use reading::{CHANGED_LINK_MESSAGE, OPEN_ANYWAY_LABEL};
pub use writing::keys_in_link;

use super::{Settings, footer, limits, outline};
use crate::base::error::{Error, Result};
use crate::base::words::commas;
use reading::Checksum;

impl Settings {
    /// The link that opens these settings again: with a `site`, an address on that site. It never holds a file's path.
    /// See [`Settings`] for an example.
    pub fn link(&self) -> Result<String> {
        let address = self.site.as_deref().unwrap_or("turtle-maze:");
        let link = format!("{address}#{}", self.fragment()?);
        let may_hold_cells = self.recipe.own_maze.is_some() || self.recipe.grid.has_outline();
        if may_hold_cells && link.len() > limits::MAX_LINK_BYTES {
            return Err(Error::input(format!(
                "This maze would need a link of {} bytes, and the limit is 8 KiB: save it as .json, and share that.",
                commas(link.len())
            )));
        }
        Ok(link)
    }

    /// The part of the link after the `#`.
    pub(crate) fn fragment(&self) -> Result<String> {
        writing::fragment(self)
    }

    /// Reads a link, with whatever it picked up on its way: quotes, line breaks, a signature or a mail filter's address.
    /// The footer of a printed maze counts as a link. See [`Settings`] for an example.
    pub fn from_link(text: &str) -> Result<Settings> {
        Settings::from_link_with_picture(text, None)
    }

    /// Like [`Settings::from_link`]. `picture` is the code of a picture, which a footer needs if its outline is one.
    pub(crate) fn from_link_with_picture(text: &str, picture: Option<&str>) -> Result<Settings> {
        reading::check_length(text)?;
        Settings::from_link_or_example(text, picture, no_example)
    }

    /// Like [`Settings::from_link_with_picture`], but the link may name an example. `example` returns its settings.
    pub(crate) fn from_link_or_example(
        text: &str,
        picture: Option<&str>,
        example: impl Fn(&str) -> Result<Settings>,
    ) -> Result<Settings> {
        let read = |text: &str| reading::read(text, picture, &example, Checksum::MustMatch);
        let mut settings = match read(text) {
            Ok(settings) => settings,
            Err(error) => match pasted::find_links(text).as_slice() {
                [] => return Err(error),
                [link] => read(link)?,
                links => {
                    let count = links.len();
                    return Err(Error::input(format!(
                        "That text has {count} different links: copy one of them."
                    )));
                }
            },
        };
        if let Some(picture) = picture {
            outline::restore_picture(&mut settings, picture);
        }
        Ok(settings)
    }

    /// Reads a link even if its checksum does not match, as after somebody has typed another seed into it.
    pub(crate) fn from_changed_link(text: &str) -> Result<Settings> {
        Settings::from_changed_link_or_example(text, no_example)
    }

    pub(crate) fn from_changed_link_or_example(
        text: &str,
        example: impl Fn(&str) -> Result<Settings>,
    ) -> Result<Settings> {
        reading::read(text, None, &example, Checksum::Ignored)
    }

    /// What the user should know about how this link or footer was read.
    pub(crate) fn remark_on_link(text: &str) -> Option<String> {
        if Settings::is_a_footer(text) { footer::remark_on_seed(text) } else { None }
    }

    /// Whether a text that [`Settings::from_link`] can read is a printed footer, and not a link.
    pub(crate) fn is_a_footer(text: &str) -> bool {
        !reading::looks_like_a_link(text) && pasted::find_links(text).is_empty()
    }
}

/// Only the web page has examples.
fn no_example(name: &str) -> Result<Settings> {
    Err(Error::input(format!("The link is to the page's example {name:?}: open it in a browser.")))
}
