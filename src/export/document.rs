//! What each format means for settings, for an animation, and for a bare scene.

mod foresight;

use std::io::{self, Write};

use super::gif::Movie;
use super::paper::alone_on_a_page;
use super::{Booklet, as_text, csv, json, pdf, png, svg};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::Word;
use crate::maze::{Found, Maze};
use crate::picture::{Picture, Scene, Still};
use crate::player::{Animation, Control, Mazes, Player, Room};
use crate::render::Fonts;
use crate::settings::{Settings, Sheet};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Gif,
    Pdf,
    Json,
    Txt,
    Csv,
}

impl Word for Format {
    const KIND: &str = "file ending";
    const WORDS: &[(Self, &str)] = &[
        (Self::Svg, "svg"),
        (Self::Png, "png"),
        (Self::Gif, "gif"),
        (Self::Pdf, "pdf"),
        (Self::Json, "json"),
        (Self::Txt, "txt"),
        (Self::Csv, "csv"),
    ];
}

impl Format {
    /// Whether it holds the maze itself, and no picture of it.
    pub fn is_data(self) -> bool {
        matches!(self, Format::Json | Format::Txt | Format::Csv)
    }
}

/// What a file is to show.
pub enum Subject {
    /// The mazes that the settings make.
    Settings,
    /// The picture of this moment or, in a GIF, every moment.
    Animation(Box<Player>),
    Scene(Scene),
}

/// A file that has passed every check, and has only to be written.
type Content<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

pub struct Export<'a> {
    pub settings: &'a Settings,
    /// A font that cannot be used is no hindrance to a file that needs none.
    pub fonts: Result<Fonts>,
    pub format: Format,
    pub progress: &'a Progress,
}

impl<'a> Export<'a> {
    pub fn content(&self, subject: &Subject) -> Result<Content<'a>> {
        if let Some(booklet) = self.look_ahead(subject)? {
            return self.booklet(booklet);
        }
        match subject {
            Subject::Settings if self.is_a_sheets_picture() => self.sheet(),
            Subject::Settings => self.only_maze(),
            Subject::Animation(player) => self.animation(player),
            Subject::Scene(scene) => self.scene(scene.clone()),
        }
    }

    fn is_a_sheets_picture(&self) -> bool {
        self.settings.paper.sheet != Sheet::Puzzle && matches!(self.format, Format::Png | Format::Svg)
    }

    fn booklet(&self, mut booklet: Booklet) -> Result<Content<'a>> {
        let Export { settings, progress, .. } = *self;
        progress.begin(settings.paper.mazes + booklet.page_count());
        booklet.fill(settings.paper.mazes, progress)?;
        progress.warn(booklet.problem_warning());
        let pages = booklet
            .pages()
            .map(|page| booklet.check_font_sizes(&page).and(progress.advance()).map(|()| page));
        let bytes = pdf::document(pages, &settings.paper.title, &booklet.fonts)?;
        // The signs at one maze's doors may need more room than those of the sample did.
        progress.warn(booklet.late_corridor_warning());
        Ok(Box::new(move |out| out.write_all(&bytes)))
    }

    /// A picture shows the sheet's last page, which has any answers.
    fn sheet(&self) -> Result<Content<'a>> {
        self.settings.check_is_one_maze("This kind of file")?;
        let mut loose = self.settings.clone();
        loose.paper.book = false;
        let mut booklet = Booklet::new(&loose, self.fonts.clone()?)?;
        booklet.fill(1, self.progress)?;
        self.progress.warn(booklet.warnings());
        self.scene(booklet.pages().last().expect("a maze has a page"))
    }

    /// Mazes side by side are pictured as the window shows them at their end.
    fn is_animated(&self) -> bool {
        match self.format {
            Format::Gif => true,
            format if format.is_data() => !self.settings.compared.is_empty(),
            _ => self.settings.is_side_by_side(),
        }
    }

    fn only_maze(&self) -> Result<Content<'a>> {
        let (settings, look) = (self.settings, self.settings.look);
        let found = settings.only_maze("This kind of file", self.progress)?;
        match self.format {
            _ if self.is_animated() => {
                let mazes = Mazes::built(&found.recipe, settings, Maze::DEFAULT_CELL_SIZE, 0)?;
                let mut player =
                    Player::new(Animation { fills_canvas: true, ..Animation::of(mazes) }, Some(found.recipe));
                player.control(Control::ToEnd);
                self.animation(&player)
            }
            format if format.is_data() => self.data(found, look.solution),
            _ => {
                let solution = if look.solution { found.solution(settings.solver) } else { Vec::new() };
                let still = Still { maze: found.maze, solution, look, width: settings.width };
                if still.is_huge() {
                    self.picture(still, self.fonts.clone())
                } else {
                    self.scene(still.scene())
                }
            }
        }
    }

    fn animation(&self, player: &Player) -> Result<Content<'a>> {
        let Export { settings, progress, .. } = *self;
        let picture = player.scene(settings.look, Room::of_width(settings.width), None);
        match self.format {
            Format::Gif => {
                let fonts = self.fonts_for(&picture)?;
                fonts.check(&player.heading(settings.look))?;
                let movie = Movie::new(player, settings, &fonts);
                let size = png::size_of(movie.frame, settings.width)?;
                Ok(Box::new(move |out| movie.write(out, size, progress)))
            }
            format if format.is_data() => match player.recipe_of_the_one_maze() {
                Some(recipe) => self.data(recipe.make(progress)?, true),
                None => Err(Error::input(
                    "A .json, .txt or .csv file holds one maze just as a builder made it: save this as .png, .svg, .gif or .pdf.",
                )),
            },
            _ => self.scene(picture),
        }
    }

    fn data(&self, found: Found, is_solved: bool) -> Result<Content<'a>> {
        let settings = self.settings;
        if self.format == Format::Json {
            return Ok(Box::new(move |out| json::write(out, &found, settings)));
        }
        if self.format == Format::Csv {
            return self.tile_map(&found.maze);
        }
        let text =
            as_text(&found.maze, &if is_solved { found.solution(settings.solver) } else { Vec::new() });
        let origin =
            found.recipe.own.map_or(format!("seed {}", found.recipe.seed), |_| "a maze of your own".into());
        Ok(Box::new(move |out| writeln!(out, "{text}{} · {origin}", found.maze.grid)))
    }

    fn tile_map(&self, maze: &Maze) -> Result<Content<'a>> {
        csv::check(&maze.grid)?;
        let tiles = csv::Tiles::of(maze);
        self.warn_if(
            !tiles.shows_the_ends,
            "A .csv shows the start and the goal only if they are gaps in its border: to keep these, save a .json.",
        );
        self.warn_if(maze.has_mud(), "A .csv has no mud or water: to keep them, save a .json.");
        Ok(Box::new(move |out| tiles.write(out)))
    }

    /// As SVG or PNG.
    fn picture(&self, picture: impl Picture + 'a, fonts: Result<Fonts>) -> Result<Content<'a>> {
        let Export { settings, progress, .. } = *self;
        let size = png::size_of(picture.frame(), settings.width)?;
        let is_transparent = settings.look.is_transparent;
        if self.format == Format::Svg {
            return Ok(Box::new(move |out| {
                svg::write(out, &picture, &settings.paper.title, size, is_transparent, progress)
            }));
        }
        let fonts = fonts?;
        Ok(Box::new(move |out| png::write(out, &picture, size, is_transparent, &fonts, progress)))
    }

    fn scene(&self, scene: Scene) -> Result<Content<'a>> {
        let paper = &self.settings.paper;
        match self.format {
            Format::Svg | Format::Png => {
                let fonts = self.fonts_for(&scene);
                self.picture(scene, fonts)
            }
            Format::Pdf => {
                let (fonts, page) = (self.fonts_for(&scene)?, alone_on_a_page(scene, paper.size));
                let bytes = pdf::document([Ok(page)].into_iter(), &paper.title, &fonts)?;
                Ok(Box::new(move |out| out.write_all(&bytes)))
            }
            _ => Err(Error::input("A drawing is one still picture: save it as .svg, .png or .pdf.")),
        }
    }

    fn fonts_for(&self, scene: &Scene) -> Result<Fonts> {
        let fonts = self.fonts.clone()?;
        scene.texts().try_for_each(|text| fonts.check(text))?;
        Ok(fonts)
    }
}
