//! The print preview, which shows one page of the PDF at a time instead of the maze.

use super::action::Action;
use super::screen::{Button, Icon, button};
use super::shortcuts::{KeyPress, NamedKey};
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::base::words::commas;
use crate::export::{Booklet, on_a_background, side_by_side_page};
use crate::maze::{Recipe, Report};
use crate::picture::Scene;
use crate::render::Fonts;
use crate::settings::Settings;

/// Turning this many pages reaches either end of any PDF.
const ALL_PAGES: i32 = 1_000_000;

/// The page that is to be made.
#[derive(Debug, Clone, PartialEq, Default, serde::Serialize, serde::Deserialize)]
pub struct PageRequest {
    /// The first page has the index 0.
    pub page: usize,
    /// What earlier previews of the same mazes have found out about their seeds.
    bookmark: Vec<u64>,
}

/// One page of the PDF.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Preview {
    pub page: Scene,
    /// The same page with its solution, if the user wants to look at that. It is never printed.
    solved_page: Option<Scene>,
    /// The number of pages in the whole PDF.
    pub page_count: usize,
    /// A book's title page has no maze, and the page of a comparison has no single one.
    pub maze: Option<MazeOnPage>,
    pub corridor_warning: Option<String>,
    pub problem_warning: Option<String>,
    bookmark: Vec<u64>,
}

/// The first maze on a page.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct MazeOnPage {
    /// The first maze of the PDF has the number 1.
    pub number: usize,
    pub recipe: Recipe,
    /// Only a perfect maze has wrong turns that can be counted.
    pub wrong_turns: Option<usize>,
    pub is_solved: bool,
}

impl Preview {
    /// If the PDF is too short to have that page, this makes its last page.
    pub fn new(
        settings: &Settings,
        which: PageRequest,
        fonts: Fonts,
        progress: &Progress,
    ) -> Result<Preview> {
        if settings.is_side_by_side() {
            return Ok(Preview::from_single_page(side_by_side_page(settings, &fonts, progress)?));
        }
        let mut booklet = Booklet::new(settings, fonts)?;
        let page_count = booklet.page_count();
        let page = which.page.min(page_count - 1);
        let bookmark = booklet.fill_page(page, which.bookmark, progress)?;
        let maze = booklet.first_maze_on(page).map(|(index, found)| MazeOnPage {
            number: index + 1,
            recipe: found.recipe.clone(),
            wrong_turns: found.report.as_ref().map(Report::wrong_turns),
            is_solved: settings.look.solution || booklet.is_an_answer_page(page),
        });
        Ok(Preview {
            page: booklet.page(page),
            solved_page: if settings.look.solution { booklet.solved_page(page) } else { None },
            page_count,
            maze,
            corridor_warning: booklet.any_corridor_warning(progress)?,
            problem_warning: booklet.problem_warning(),
            bookmark,
        })
    }

    pub fn page_on_screen(&self) -> Scene {
        self.solved_page.as_ref().unwrap_or(&self.page).clone()
    }

    /// The page with the edges of its paper.
    pub fn scene(&self) -> Scene {
        let stamp = if self.solved_page.is_some() { Some("Solution: on screen only") } else { None };
        on_a_background(self.page_on_screen(), stamp)
    }

    fn from_single_page(page: Scene) -> Preview {
        Preview {
            page,
            solved_page: None,
            page_count: 1,
            maze: None,
            corridor_warning: None,
            problem_warning: None,
            bookmark: Vec::new(),
        }
    }
}

/// The row of buttons that turn the pages.
#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Pager {
    /// The buttons to the left of the label.
    pub back: [Button; 2],
    pub label: String,
    /// The buttons to the right of the label.
    pub forward: [Button; 2],
}

/// Where the user is in the PDF. A page takes time to make, so the page on screen can lag behind.
#[derive(Clone, Default)]
pub struct Paging {
    wanted: usize,
    shown: usize,
    /// This comes from the last preview that could be made.
    page_count: usize,
}

impl Paging {
    /// It returns `None` if the last preview shows the wanted page already.
    pub fn page_to_make(
        &self,
        settings: &Settings,
        last: Option<&(Settings, Result<Preview>)>,
    ) -> Option<PageRequest> {
        let mut bookmark = Vec::new();
        if let Some((last_settings, last_preview)) = last {
            if last_settings == settings && self.shown == self.wanted {
                return None;
            }
            if let Ok(preview) = last_preview
                && last_settings.has_same_set_as(settings)
            {
                bookmark = preview.bookmark.clone();
            }
        }
        Some(PageRequest { page: self.wanted, bookmark })
    }

    /// Records that this page has been made, or has failed.
    pub fn show(&mut self, page: usize, preview: &Result<Preview>) {
        if let Ok(preview) = preview {
            self.page_count = preview.page_count;
        }
        self.wanted = self.wanted.min(self.last_page());
        self.shown = page.min(self.last_page());
    }

    /// The first page has the number 1.
    pub fn shown_number(&self) -> usize {
        self.shown + 1
    }

    /// A negative count turns back.
    pub fn turn(&mut self, count: i32) {
        self.wanted = self.wanted.saturating_add_signed(count as isize).min(self.last_page());
    }

    /// A later page may fail where the first pages do not, so the user can always turn back.
    pub fn can_turn(&self, has_preview: bool) -> bool {
        (has_preview && self.page_count > 1) || self.wanted > 0
    }

    pub fn pager(&self) -> Pager {
        let turn = |label, icon, count| button(label, Action::TurnPages(count)).with_icon(icon);
        let has_previous = self.wanted > 0;
        let has_next = self.wanted < self.last_page();
        let dots = if self.wanted == self.shown { "" } else { "…" };
        Pager {
            back: [
                turn("First page", Icon::First, -ALL_PAGES).enabled_if(has_previous),
                turn("Previous page", Icon::Previous, -1).enabled_if(has_previous),
            ],
            label: format!("Page {} of {}{dots}", commas(self.wanted + 1), commas(self.page_count)),
            forward: [
                turn("Next page", Icon::Next, 1).enabled_if(has_next),
                turn("Last page", Icon::Last, ALL_PAGES).enabled_if(has_next),
            ],
        }
    }

    fn last_page(&self) -> usize {
        self.page_count.saturating_sub(1)
    }
}

/// How many pages a key turns.
pub fn pages_turned_by(press: KeyPress) -> Option<i32> {
    match press {
        KeyPress::Key(NamedKey::Left | NamedKey::PageUp) => Some(-1),
        KeyPress::Key(NamedKey::Right | NamedKey::PageDown) => Some(1),
        KeyPress::Key(NamedKey::Up) => Some(-10),
        KeyPress::Key(NamedKey::Down) => Some(10),
        KeyPress::Key(NamedKey::Home) => Some(-ALL_PAGES),
        KeyPress::Key(NamedKey::End) => Some(ALL_PAGES),
        _ => None,
    }
}
