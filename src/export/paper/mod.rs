//! Mazes on paper. A page is a scene whose units are points, so the preview shows just what is printed.

mod distances;
mod exam;
mod fit;
mod layout;
mod puzzle;
mod ruler;
#[cfg(test)]
mod tests;
mod wrapping;

pub use layout::alone_on_a_page;

use super::Fonts;
use crate::base::error::Result;
use crate::base::plane::{Area, Placement, Rect};
use crate::base::progress::Progress;
use crate::maze::{Found, Recipe};
use crate::picture::{Painter, Scene, palette};
use crate::settings::{Settings, Sheet, footer};
use crate::turtle::Color;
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
    mazes: Vec<Found>,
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
        let layout = PageLayout::new(settings, &ruler);
        let booklet = Booklet { settings: settings.clone(), fonts, ruler, layout, mazes: Vec::new() };
        booklet.check_fit().map(|()| booklet)
    }

    /// Makes the first so many mazes. They all differ.
    pub fn fill(&mut self, mazes: usize, progress: &Progress) -> Result<()> {
        let mut batch = self.settings.batch().all_different();
        for _ in 0..mazes.min(self.settings.paper.mazes) {
            self.mazes.push(batch.find(progress)?);
            progress.advance()?;
        }
        Ok(())
    }

    pub fn page_count(&self) -> usize {
        let paper = &self.settings.paper;
        paper.mazes.div_ceil(paper.per_page.0) * (1 + usize::from(paper.answers))
    }

    pub fn pages(&self) -> impl Iterator<Item = Scene> {
        let per_page = self.layout.slots.len();
        let kinds = [false, true].into_iter().take(1 + usize::from(self.settings.paper.answers));
        kinds.flat_map(move |is_answer| {
            self.mazes
                .chunks(per_page)
                .enumerate()
                .map(move |(page, mazes)| self.page(mazes, page * per_page + 1, is_answer))
        })
    }

    /// For the preview. The booklet must have been filled with at least one maze.
    pub fn first_page_on_a_desk(&self) -> Scene {
        let page = self.pages().next().expect("there is a maze");
        let (mut desk, mut paper) =
            (Scene::new(palette::FINISHED, page.frame.grown(12.0)), Painter::default());
        paper.patch(Area::Box(page.frame), Color::WHITE);
        desk.add(paper.finish(), Placement::SAME);
        desk.insert(page, Placement::SAME);
        desk
    }

    fn page(&self, mazes: &[Found], first_number: usize, is_answer: bool) -> Scene {
        let (mut page, mut words) = (Scene::new(Color::WHITE, self.layout.page), Painter::default());
        self.layout.write_head(&mut words, is_answer);
        for ((found, &slot), number) in mazes.iter().zip(&self.layout.slots).zip(first_number..) {
            let entry = Entry { found, number, slot, is_answer };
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
    fn outside_of_walls(&self) -> Rect {
        self.settings.recipe.grid.bounds().grown(self.settings.look.thickness.in_cells() / 2.0)
    }
}
