//! When the print preview replaces the maze, and what the rest of the app needs to know about it.

use super::App;
use super::action::PanelTab;
use super::preview::{MazeOnPage, Pager, Preview};
use super::program::Program;
use crate::base::error::{Error, Result};
use crate::player::{Control, Mode};
use crate::settings::Settings;

impl App {
    /// Whether a page of the PDF is shown instead of the maze. A lab shows one only on the tab Paper.
    pub(super) fn shows_paper(&self) -> bool {
        let is_wanted = if self.is_maker() {
            self.panels.preview
        } else {
            self.panels.tab == PanelTab::Paper && self.player.exact_recipe().is_some()
        };
        is_wanted && self.panels.settings && matches!(self.player.mode, Mode::Watch)
    }

    /// Whether the whole screen is a print dialog, with no player.
    pub(super) fn is_print_dialog(&self) -> bool {
        self.is_maker() && self.shows_paper()
    }

    #[cfg(feature = "inside")]
    pub fn shows_basics(&self) -> bool {
        self.panels.tab == PanelTab::Basics
    }

    pub(super) fn is_maker(&self) -> bool {
        matches!(self.program, Program::Maker)
    }

    pub(super) fn show_preview(&mut self) {
        self.panels.preview = true;
        self.panels.settings = true;
        self.player.control(Control::Watch);
        self.player.control(Control::ToEnd);
    }

    pub(super) fn leave_paper(&mut self) {
        self.panels.preview = false;
        if self.panels.tab == PanelTab::Paper && !self.is_maker() {
            self.panels.tab = PanelTab::Maze;
        }
    }

    /// The page on show. It may still be that of earlier settings, until the new one has been made.
    pub fn shown_page(&self) -> Option<&Preview> {
        match &self.preview {
            Some((_, Ok(preview))) if self.shows_paper() => Some(preview),
            _ => None,
        }
    }

    pub(super) fn maze_on_page(&self) -> Option<&MazeOnPage> {
        self.shown_page()?.maze.as_ref()
    }

    /// Why no page is on show.
    pub(super) fn preview_error(&self) -> Option<&Error> {
        match &self.preview {
            Some((_, Err(error))) if self.shows_paper() => Some(error),
            _ => None,
        }
    }

    pub(super) fn set_preview(&mut self, settings: Settings, page: usize, preview: Result<Preview>) {
        // An error stays at the setting that caused it, while the user goes on to change others.
        if preview.as_ref().err() != self.preview_error() {
            self.cause_of_preview_error = self.last_changed;
        }
        self.paging.show(page, &preview);
        self.preview = Some((settings, preview));
    }

    pub(super) fn pager(&self) -> Option<Pager> {
        if self.can_turn_pages() { Some(self.paging.pager()) } else { None }
    }

    pub(super) fn can_turn_pages(&self) -> bool {
        self.shows_paper() && self.paging.can_turn(self.shown_page().is_some())
    }
}
