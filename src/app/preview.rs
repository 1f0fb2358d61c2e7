//! The pages of the PDF, one at a time, in place of the maze.

use super::screen::{Button, button};
use super::{Action, App, Named, Press};
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::base::words::commas;
use crate::export::Booklet;
use crate::picture::Scene;
use crate::render::Fonts;
use crate::settings::Settings;

/// Past either end of any PDF.
const ALL_THE_WAY: i32 = 1_000_000;

/// Which page is to be made, from 0.
#[derive(Debug, Clone, PartialEq, Default)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub struct WhichPage {
    pub page: usize,
    /// What earlier previews of the same mazes have found out about their seeds.
    bookmark: Vec<u64>,
}

/// One page of the PDF.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub struct Preview {
    pub page: Scene,
    pub pages: usize,
    pub warnings: Vec<String>,
    bookmark: Vec<u64>,
}

/// Where the user is in the PDF.
#[derive(Default)]
pub struct Leafing {
    wanted: usize,
    shown: usize,
    /// As of the last preview that could be made.
    pages: usize,
}

/// What turns the pages.
#[derive(Debug, PartialEq)]
pub struct Pager {
    /// The buttons on either side of the label, each with whether it can be used now.
    pub back: [(Button, bool); 2],
    pub label: String,
    pub forward: [(Button, bool); 2],
}

impl Preview {
    /// Past the last page, it is of the last.
    pub fn of(settings: &Settings, which: WhichPage, fonts: Fonts, progress: &Progress) -> Result<Preview> {
        let mut booklet = Booklet::new(settings, fonts)?;
        let pages = booklet.page_count();
        let page = which.page.min(pages - 1);
        let bookmark = booklet.fill_page(page, which.bookmark, progress)?;
        Ok(Preview { page: booklet.page_on_a_desk(page), pages, warnings: booklet.warnings(), bookmark })
    }
}

impl App {
    /// There is none if the page on show is the one that is wanted.
    pub(super) fn page_to_make(&self) -> Option<WhichPage> {
        let bookmark = match &self.preview {
            _ if !self.shows_paper() => return None,
            Some((of, _)) if *of == self.settings && self.leafing.shown == self.leafing.wanted => {
                return None;
            }
            Some((of, Ok(preview))) if of.has_the_set_of(&self.settings) => preview.bookmark.clone(),
            _ => Vec::new(),
        };
        Some(WhichPage { page: self.leafing.wanted, bookmark })
    }

    pub(super) fn show_page(&mut self, of: Settings, page: usize, preview: Result<Preview>) {
        let pages = preview.as_ref().map_or(self.leafing.pages, |preview| preview.pages);
        let [wanted, shown] = [self.leafing.wanted, page].map(|page| page.min(pages.saturating_sub(1)));
        (self.leafing, self.preview) = (Leafing { wanted, shown, pages }, Some((of, preview)));
    }

    pub(super) fn turn_pages(&mut self, by: i32) {
        let Leafing { wanted, pages, .. } = &mut self.leafing;
        *wanted = wanted.saturating_add_signed(by as isize).min(pages.saturating_sub(1));
    }

    /// A later page may fail where the first ones do not, so there is always a way back.
    fn has_pages_to_turn(&self) -> bool {
        let is_made = matches!(self.preview, Some((_, Ok(_))));
        self.shows_paper() && (is_made && self.leafing.pages > 1 || self.leafing.wanted > 0)
    }

    pub(super) fn pager(&self) -> Option<Pager> {
        let Leafing { wanted, shown, pages } = self.leafing;
        let turn = |label, by| {
            (button(label, Action::TurnPages(by)), if by < 0 { wanted > 0 } else { wanted + 1 < pages })
        };
        let is_coming = if wanted == shown { "" } else { "…" };
        self.has_pages_to_turn().then(|| Pager {
            back: [turn("First", -ALL_THE_WAY), turn("‹ Previous", -1)],
            label: format!("Page {} of {}{is_coming}", commas(wanted + 1), commas(pages)),
            forward: [turn("Next ›", 1), turn("Last", ALL_THE_WAY)],
        })
    }

    pub(super) fn page_turn_for(&self, press: Press) -> Option<Action> {
        let by = match press {
            Press::Key(Named::Left | Named::PageUp) => -1,
            Press::Key(Named::Right | Named::PageDown) => 1,
            Press::Key(Named::Up) => -10,
            Press::Key(Named::Down) => 10,
            Press::Key(Named::Home) => -ALL_THE_WAY,
            Press::Key(Named::End) => ALL_THE_WAY,
            _ => return None,
        };
        self.has_pages_to_turn().then_some(Action::TurnPages(by))
    }
}
