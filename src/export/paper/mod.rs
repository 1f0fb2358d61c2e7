//! Mazes on paper. A page is a scene whose units are points, so the preview shows just what is printed.

mod contents;
mod distances;
mod exam;
mod filling;
mod fit;
mod layout;
mod puzzle;
mod ruler;
#[cfg(test)]
mod tests;
mod wrapping;

use std::ops::Range;

pub use layout::alone_on_a_page;

use super::Fonts;
use crate::base::error::Result;
use crate::base::plane::{Area, Placement, Rect};
use crate::maze::{Found, Grid, Recipe};
use crate::picture::{Painter, Scene, palette};
use crate::settings::{Plan, Settings, Sheet, footer};
use crate::turtle::Color;
use contents::{Contents, Page};
use exam::Problem;
use layout::PageLayout;
use ruler::Ruler;
use wrapping::Block;

/// The pages for some settings: first all the questions, then the answers.
pub struct Booklet {
    settings: Settings,
    pub fonts: Fonts,
    ruler: Ruler,
    layout: PageLayout,
    contents: Contents,
    mazes: Vec<Found>,
    /// The place of the first of those.
    first_made: usize,
}

/// One maze in its place on a page.
#[derive(Clone, Copy)]
struct Entry<'a> {
    found: &'a Found,
    number: usize,
    slot: Rect,
    is_answer: bool,
}

impl Booklet {
    /// Refuses what cannot be printed, before any maze is made.
    pub fn new(settings: &Settings, fonts: Fonts) -> Result<Booklet> {
        fonts.check(&settings.paper.title)?;
        fonts.check(&settings.recipe.seed.to_string())?;
        let ruler = Ruler::new(&fonts);
        let (layout, contents) = (PageLayout::new(settings, &ruler), Contents::of(&settings.paper));
        let booklet = Booklet {
            settings: settings.clone(),
            fonts,
            ruler,
            layout,
            contents,
            mazes: Vec::new(),
            first_made: 0,
        };
        booklet.check_settings()?;
        Plan::new(settings)?.grids()?.iter().try_for_each(|grid| booklet.check_fit(grid))?;
        Ok(booklet)
    }

    pub fn page_count(&self) -> usize {
        self.contents.page_count()
    }

    /// Pages and mazes count from 0.
    fn mazes_on(&self, page: usize) -> Range<usize> {
        let (Page::Puzzles(mazes) | Page::Answers(mazes)) = self.contents.page(page);
        mazes
    }

    pub fn pages(&self) -> impl Iterator<Item = Scene> {
        (0..self.page_count()).map(|page| self.page(page))
    }

    /// For the preview.
    pub fn page_on_a_desk(&self, page: usize) -> Scene {
        let page = self.page(page);
        let (mut desk, mut paper) =
            (Scene::new(palette::FINISHED, page.frame.grown(12.0)), Painter::default());
        paper.patch(Area::Box(page.frame), Color::WHITE);
        desk.add(paper.finish(), Placement::SAME);
        desk.insert(page, Placement::SAME);
        desk
    }

    pub fn page(&self, page: usize) -> Scene {
        let (mazes, is_answer) = match self.contents.page(page) {
            Page::Puzzles(mazes) => (mazes, false),
            Page::Answers(mazes) => (mazes, true),
        };
        let (mut page, mut words) = (Scene::new(Color::WHITE, self.layout.page), Painter::default());
        self.layout.write_head(&mut words, is_answer);
        for (index, &slot) in mazes.zip(&self.layout.slots) {
            let found = self.maze(index);
            let entry = Entry { found, number: index + 1, slot, is_answer };
            match self.settings.paper.sheet {
                Sheet::Puzzle => self.draw_puzzle(entry, &mut page, &mut words),
                Sheet::Distances => self.draw_distances(entry, &mut page, &mut words),
                Sheet::Trace => {
                    let problem = Problem::of_search(&found.maze, self.settings.solver);
                    self.draw_problem(&problem, entry, &mut page, &mut words);
                }
                Sheet::Carving => {
                    self.draw_problem(&Problem::of_carving(found), entry, &mut page, &mut words)
                }
            }
        }
        page.add(words.finish(), Placement::SAME);
        page
    }

    fn write_footer(&self, words: &mut Painter, recipe: &Recipe, room: Rect) {
        let ([choices, seed], size) = (footer::write(recipe, &self.settings), self.layout.type_size * 0.85);
        let together = format!("{choices} · {seed}");
        let fits_a_line = self.ruler.width(&together) * size <= room.width();
        let parts: &[&str] = if fits_a_line { &[&together] } else { &[&choices, &seed] };
        Block::fitting(parts, footer::JOINER, size, [room.width(), room.height()], &self.ruler)
            .write(words, room);
    }

    /// In cells.
    fn outside_of_walls(&self, grid: &Grid) -> Rect {
        grid.bounds().grown(self.settings.look.thickness.in_cells() / 2.0)
    }
}
