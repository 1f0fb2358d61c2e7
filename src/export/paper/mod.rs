//! Mazes on paper. A page is a scene whose units are points, so the preview shows just what is printed.

mod layout;
mod puzzle;
mod wrapping;

pub use layout::alone_on_a_page;

use super::Fonts;
use crate::base::error::{Error, Result};
use crate::base::plane::{Area, Placement, Rect};
use crate::base::progress::Progress;
use crate::base::words::{Word, commas, count};
use crate::maze::{Cell, Found, Grid, Recipe, Shape};
use crate::picture::{Painter, Scene, palette};
use crate::settings::{Settings, footer, limits};
use crate::turtle::Color;
use layout::{MILLIMETER, PageLayout};
use wrapping::Block;

const NARROWEST_CELL: f64 = 1.0 * MILLIMETER;
const PENCIL: f64 = 4.0 * MILLIMETER;

/// The pages for some settings: first all the puzzles, then the answers.
pub struct Booklet {
    settings: Settings,
    pub fonts: Fonts,
    layout: PageLayout,
    mazes: Vec<Found>,
}

impl Booklet {
    /// Refuses what cannot be printed, before any maze is made.
    pub fn new(settings: &Settings, fonts: Fonts) -> Result<Booklet> {
        let paper = &settings.paper;
        if paper.mazes > limits::MAZES_IN_PDF {
            let (asked, limit) = (commas(paper.mazes), commas(limits::MAZES_IN_PDF));
            return Err(Error::input(format!("A PDF cannot hold {asked} mazes: the limit is {limit}.")));
        }
        fonts.check(&paper.title)?;
        fonts.check(&settings.recipe.seed.to_string())?;
        let booklet = Booklet {
            layout: PageLayout::new(paper, settings.recipe.doors, &fonts),
            settings: settings.clone(),
            fonts,
            mazes: Vec::new(),
        };
        if booklet.cell_width() < NARROWEST_CELL { Err(booklet.too_fine()) } else { Ok(booklet) }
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

    pub fn warnings(&self) -> Vec<String> {
        let narrow = (self.corridor_width() < PENCIL).then(|| {
            let millimeters = (self.corridor_width() / MILLIMETER * 10.0).floor() / 10.0;
            format!("The corridors are {millimeters} mm wide, and a pencil needs 4: choose a smaller maze, or fewer to a page.")
        });
        let pale = (!self.settings.look.wall_color.shows_on(Color::WHITE))
            .then(|| "The wall color will hardly show on white paper: choose a darker one.".to_string());
        let unsolved = (self.settings.look.solution && !self.settings.paper.answers).then(|| {
            "A solution is printed only on answer pages: turn on the answers to get them.".to_string()
        });
        [narrow, pale, unsolved].into_iter().flatten().collect()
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
        let (mut scene, mut words) = (Scene::new(Color::WHITE, self.layout.page), Painter::default());
        self.layout.write_head(&mut words, is_answer);
        for ((found, &slot), number) in mazes.iter().zip(&self.layout.slots).zip(first_number..) {
            let places = self.layout.places(slot, self.outside_of_walls());
            let answer = is_answer.then(|| found.solution(self.settings.solver));
            let label = self.label(found, number, answer.as_deref());
            words.label(places.label, &label, self.layout.type_size * 1.15, palette::INK);
            puzzle::draw(
                &mut scene,
                &found.maze,
                self.settings.look,
                answer.as_deref().unwrap_or_default(),
                places.maze,
                self.layout.type_size,
            );
            self.footer(&found.recipe, places.footer.width(), places.footer.height())
                .write(&mut words, places.footer);
        }
        scene.add(words.finish(), Placement::SAME);
        scene
    }

    fn label(&self, Found { maze, report, .. }: &Found, number: usize, answer: Option<&[Cell]>) -> String {
        if let Some(path) = answer {
            let figure = match report {
                _ if path.is_empty() && maze.solve().is_none() => "there is no way".into(),
                _ if path.is_empty() => format!("{} finds no way", self.settings.solver.label()),
                _ if maze.has_mud() => format!("cost {}", commas(maze.path_cost(path))),
                Some(report) if maze.passage_count() < maze.cell_count() => {
                    count(report.wrong_turns(), "wrong turn")
                }
                _ => count(path.len() - 1, "step"),
            };
            return format!("Answer {number} · {figure}");
        }
        let paper = &self.settings.paper;
        let number = (paper.mazes > 1 || paper.answers).then(|| format!("Maze {number}"));
        let legend = [(maze.entrance, "Start at ●"), (maze.exit, "End at ★")];
        let legend =
            legend.into_iter().filter(|(door, _)| door.gap.is_none()).map(|(_, words)| words.to_string());
        number.into_iter().chain(legend).collect::<Vec<_>>().join(" · ")
    }

    fn footer(&self, recipe: &Recipe, width: f64, height: f64) -> Block {
        let ([choices, seed], size) = (footer::write(recipe), self.layout.type_size * 0.85);
        let together = format!("{choices} · {seed}");
        let parts: &[&str] =
            if self.fonts.set(&together).width * size <= width { &[&together] } else { &[&choices, &seed] };
        Block::fitting(parts, footer::JOINER, size, [width, height], &self.fonts)
    }

    fn cell_width(&self) -> f64 {
        self.layout.places(self.layout.slots[0], self.outside_of_walls()).maze.scale
    }

    /// In cells.
    fn outside_of_walls(&self) -> Rect {
        self.settings.recipe.grid.bounds().grown(self.settings.look.thickness.in_cells() / 2.0)
    }

    fn corridor_width(&self) -> f64 {
        self.cell_width() * (1.0 - self.settings.look.thickness.in_cells())
    }

    fn too_fine(&self) -> Error {
        let (room, grid): (_, &Grid) = (self.layout.room(self.layout.slots[0]), &self.settings.recipe.grid);
        let wall = self.settings.look.thickness.in_cells();
        let [cols, rows] =
            [room.width(), room.height()].map(|length| (length / NARROWEST_CELL - wall) as usize);
        let largest = match grid.shape() {
            Some(Shape::Round) => format!("{} rings", cols.min(rows) / 2),
            _ => format!("{cols}×{rows}"),
        };
        Error::input(format!(
            "A maze of {grid} would be finer than the limit of 1 mm a cell: with {} to a page, the largest that fits is {largest}.",
            self.settings.paper.per_page.0
        ))
    }
}
