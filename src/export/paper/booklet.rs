//! All the pages for some settings, with the mazes that go on them.

use std::ops::Range;

use super::contents::{PageKind, Section};
use super::page_layout::PageLayout;
use super::ruler::Ruler;
use super::units::MIN_FONT_SIZE;
use super::{book, fit, page, setting_warnings, warnings};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::Word;
use crate::maze::BuiltMaze;
use crate::picture::Scene;
use crate::render::Fonts;
use crate::settings::{Series, Settings};

/// A booklet has no mazes at first. Call `fill` or `fill_page` before you ask for a page. Pages count from 0.
pub struct Booklet {
    settings: Settings,
    pub fonts: Fonts,
    ruler: Ruler,
    layout: PageLayout,
    /// These are the mazes that have been made. The preview makes only those of one page.
    mazes: Vec<BuiltMaze>,
    /// How many of the booklet's mazes come before `mazes`.
    first_index: usize,
    has_warned_of_corridors: bool,
}

impl Booklet {
    /// Returns an error if the settings cannot be printed. This is quick, because it makes no maze.
    pub fn new(settings: &Settings, fonts: Fonts) -> Result<Booklet> {
        fonts.check(&settings.paper.title)?;
        fonts.check(&settings.paper.instruction)?;
        fonts.check(&settings.recipe.seed.to_string())?;
        let ruler = Ruler::new(&fonts, if settings.paper.book { MIN_FONT_SIZE } else { 0.0 });
        fit::check(settings, &ruler)?;
        Ok(Booklet {
            settings: settings.clone(),
            fonts,
            layout: PageLayout::new(settings, &ruler),
            ruler,
            mazes: Vec::new(),
            first_index: 0,
            has_warned_of_corridors: false,
        })
    }

    /// Makes the first `count` mazes. They all differ.
    pub fn fill(&mut self, count: usize, progress: &Progress) -> Result<()> {
        self.make_mazes(0..count.min(self.settings.paper.mazes), Vec::new(), progress)?;
        Ok(())
    }

    /// Makes only the mazes of this page. It takes a [`Series::bookmark`], and returns a newer one.
    pub fn fill_page(&mut self, page: usize, bookmark: Vec<u64>, progress: &Progress) -> Result<Vec<u64>> {
        self.make_mazes(self.layout.contents.mazes_on(page), bookmark, progress)
    }

    fn make_mazes(
        &mut self,
        indices: Range<usize>,
        bookmark: Vec<u64>,
        progress: &Progress,
    ) -> Result<Vec<u64>> {
        let mut series = Series::new(&self.settings)?;
        series.resume_from(bookmark);
        self.mazes.clear();
        self.first_index = indices.start;
        for index in indices {
            self.mazes.push(series.find(index, progress)?);
            progress.advance()?;
        }
        Ok(series.bookmark())
    }

    pub fn page_count(&self) -> usize {
        self.layout.contents.page_count
    }

    pub fn page(&self, page: usize) -> Scene {
        page::draw(&self.settings, &self.layout, page, self.mazes_on(page), &self.ruler)
    }

    pub fn pages(&self) -> impl Iterator<Item = Scene> {
        (0..self.page_count()).map(|page| self.page(page))
    }

    /// A page of puzzles with their answers drawn in, which no PDF has. Any other page gives `None`.
    pub fn solved_page(&self, page: usize) -> Option<Scene> {
        if !matches!(self.layout.contents.kind(page), PageKind::Mazes(Section::Puzzles)) {
            return None;
        }
        let mut with_answers = self.settings.clone();
        with_answers.paper.answers = true;
        with_answers.paper.answers_per_page = None;
        let layout = PageLayout::new(&with_answers, &self.ruler);
        let answer_page =
            layout.contents.page_of(Section::Answers, self.layout.contents.mazes_on(page).start);
        Some(page::draw(&with_answers, &layout, answer_page, self.mazes_on(page), &self.ruler))
    }

    pub fn is_an_answer_page(&self, page: usize) -> bool {
        matches!(self.layout.contents.kind(page), PageKind::Mazes(Section::Answers))
    }

    /// The first maze on a page, with its index in the whole booklet.
    pub fn first_maze_on(&self, page: usize) -> Option<(usize, &BuiltMaze)> {
        let maze = self.mazes_on(page).first()?;
        Some((self.layout.contents.mazes_on(page).start, maze))
    }

    fn mazes_on(&self, page: usize) -> &[BuiltMaze] {
        let indices = self.layout.contents.mazes_on(page);
        if indices.is_empty() {
            return &[];
        }
        &self.mazes[indices.start - self.first_index..indices.end - self.first_index]
    }

    /// Returns an error if a book's page has text that is too small. That is known only once the page is drawn.
    pub fn check_font_sizes(&self, page: &Scene) -> Result<()> {
        if !self.settings.paper.book || !book::has_tiny_text(page) {
            return Ok(());
        }
        let sheet = self.settings.paper.sheet.word();
        let error = Error::input(format!(
            "A book's type is 7 pt or more, and this {sheet} sheet has no room for that: choose a smaller maze that \
             is about as wide as high, or leave out "
        ));
        Err(error.setting("book").text("."))
    }

    /// All the warnings about the settings and about the mazes that have been made.
    pub fn warnings(&self) -> Vec<String> {
        let mut all = Vec::new();
        all.extend(self.corridor_warning());
        all.extend(self.setting_warnings());
        all.extend(self.problem_warning());
        all
    }

    /// The warnings that can be given before the booklet is filled.
    pub fn early_warnings(&mut self, progress: &Progress) -> Result<Vec<String>> {
        let mut all = Vec::new();
        if let Some(warning) = warnings::predict_narrow_corridors(&self.settings, &self.ruler, progress)? {
            self.has_warned_of_corridors = true;
            all.push(warning);
        }
        all.extend(self.setting_warnings());
        Ok(all)
    }

    /// The early warning looks at one maze only, and another maze's markers may need more room.
    pub fn late_corridor_warning(&self) -> Option<String> {
        if self.has_warned_of_corridors { None } else { self.corridor_warning() }
    }

    pub fn problem_warning(&self) -> Option<String> {
        warnings::about_problems(&self.settings, &self.mazes)
    }

    /// The warning about the mazes that have been made, or else about the other sizes of a set.
    pub fn any_corridor_warning(&self, progress: &Progress) -> Result<Option<String>> {
        let warning = self.corridor_warning();
        if warning.is_some() || !self.settings.paper.has_varying_grids() {
            return Ok(warning);
        }
        warnings::predict_narrow_corridors(&self.settings, &self.ruler, progress)
    }

    fn setting_warnings(&self) -> Vec<String> {
        setting_warnings(&self.settings).into_iter().map(|(_, warning)| warning).collect()
    }

    fn corridor_warning(&self) -> Option<String> {
        warnings::about_corridors(&self.settings, &self.mazes, self.first_index, &self.ruler)
    }

    #[cfg(test)]
    pub fn mazes(&self) -> &[BuiltMaze] {
        &self.mazes
    }
}
