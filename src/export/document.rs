//! What each format means for settings, for an animation, and for a bare scene.

use std::io::{self, Write};

use super::gif::Movie;
use super::paper::alone_on_a_page;
use super::{Booklet, Fonts, as_text, json, pdf, png, svg};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::Word;
use crate::maze::{Found, Maze};
use crate::picture::{MazePicture, Scene, still};
use crate::player::{Animation, Control, Mazes, Player, Room};
use crate::settings::{Settings, Sheet, limits};

/// With fewer pixels to a cell, its walls run together.
const FEWEST_PIXELS: f64 = 3.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Gif,
    Pdf,
    Json,
    Txt,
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
    ];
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
pub struct Document<'a> {
    pub content: Content<'a>,
    pub warnings: Vec<String>,
}

type Content<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

pub struct Export<'a> {
    pub settings: &'a Settings,
    /// A font that cannot be used is no hindrance to a file that needs none.
    pub fonts: Result<Fonts>,
    pub format: Format,
    pub progress: &'a Progress,
}

impl<'a> Export<'a> {
    pub fn document(&self, subject: &Subject) -> Result<Document<'a>> {
        let Document { content, warnings } = self.of_subject(subject)?;
        Ok(Document { content, warnings: [self.settings.outline_warnings(), warnings].concat() })
    }

    fn of_subject(&self, subject: &Subject) -> Result<Document<'a>> {
        let (mut warnings, content) = match subject {
            Subject::Settings if self.format == Format::Pdf && !self.is_animated() => return self.booklet(),
            Subject::Settings if self.settings.paper.sheet != Sheet::Puzzle => self.sheet()?,
            Subject::Settings => (self.check_picture()?, self.only_maze()?),
            Subject::Animation(player) => (Vec::new(), self.animation(player)?),
            Subject::Scene(scene) => (Vec::new(), self.scene(scene.clone())?),
        };
        if self.settings.paper.book && matches!(subject, Subject::Settings) {
            let advice = if self.format == Format::Pdf {
                "leave out the comparison or the race"
            } else {
                "save a .pdf"
            };
            warnings.push(format!("This file is no book: for one, {advice}."));
        }
        Ok(Document { content, warnings })
    }

    fn booklet(&self) -> Result<Document<'a>> {
        let Export { settings, progress, .. } = *self;
        let mut booklet = Booklet::new(settings, self.fonts.clone()?)?;
        progress.begin(settings.paper.mazes + booklet.page_count());
        booklet.fill(settings.paper.mazes, progress)?;
        let pages =
            booklet.pages().map(|page| booklet.check_type(&page).and(progress.advance()).map(|()| page));
        let bytes = pdf::document(pages, &settings.paper.title, &booklet.fonts)?;
        Ok(Document { content: Box::new(move |out| out.write_all(&bytes)), warnings: booklet.warnings() })
    }

    /// A picture shows the sheet's last page, which has any answers. Other files can hold only its maze.
    fn sheet(&self) -> Result<(Vec<String>, Content<'a>)> {
        if !matches!(self.format, Format::Png | Format::Svg) {
            let mut warnings = self.check_picture()?;
            warnings.push("This file has only the maze: for its sheet, save a .pdf, .png or .svg.".into());
            return Ok((warnings, self.only_maze()?));
        }
        self.settings.check_is_one_maze("This kind of file")?;
        let mut loose = self.settings.clone();
        loose.paper.book = false;
        let mut booklet = Booklet::new(&loose, self.fonts.clone()?)?;
        booklet.fill(1, self.progress)?;
        let page = booklet.pages().last().expect("a maze has a page");
        Ok((booklet.warnings(), self.scene(page)?))
    }

    /// Refuses a picture that is past a limit, before any maze is made. Gives any warnings.
    fn check_picture(&self) -> Result<Vec<String>> {
        let Settings { recipe, look, width, .. } = self.settings;
        match self.format {
            _ if self.is_animated() => limits::check_animated(&recipe.grid)?,
            Format::Json | Format::Txt => return Ok(Vec::new()),
            _ => {}
        }
        let frame = MazePicture::frame(&Maze::new(recipe.grid.clone()), look.view);
        png::size_of(frame, *width)?;
        let mut warnings = look.warnings();
        let needed = (frame.width() / Maze::DEFAULT_CELL_SIZE * FEWEST_PIXELS).ceil() as usize;
        if matches!(self.format, Format::Png | Format::Gif) && *width < needed {
            let is_possible = needed <= limits::PIXELS_A_SIDE && png::size_of(frame, needed).is_ok();
            let wider = if is_possible { format!("{needed} pixels of --width, or ") } else { String::new() };
            warnings
                .push(format!("The walls run together at this size: a clear picture needs {wider}a .svg."));
        }
        Ok(warnings)
    }

    /// Mazes side by side are pictured as the window shows them at their end.
    fn is_animated(&self) -> bool {
        match self.format {
            Format::Gif => true,
            Format::Json | Format::Txt => !self.settings.compared.is_empty(),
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
            Format::Json | Format::Txt => Ok(self.data(found, look.solution)),
            _ => {
                let solution = if look.solution { found.solution(settings.solver) } else { Vec::new() };
                self.scene(still(&found.maze, &solution, look, settings.width))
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
            Format::Json | Format::Txt => match player.recipe_of_the_one_maze() {
                Some(recipe) => Ok(self.data(recipe.make(progress)?, true)),
                None => Err(Error::input(
                    "A .json or .txt file holds one maze just as a builder made it: save this as .png, .svg, .gif or .pdf.",
                )),
            },
            _ => self.scene(picture),
        }
    }

    fn data(&self, found: Found, is_solved: bool) -> Content<'a> {
        let settings = self.settings;
        if self.format == Format::Json {
            return Box::new(move |out| json::write(out, &found, settings));
        }
        let text =
            as_text(&found.maze, &if is_solved { found.solution(settings.solver) } else { Vec::new() });
        let origin =
            found.recipe.own.map_or(format!("seed {}", found.recipe.seed), |_| "a maze of your own".into());
        Box::new(move |out| writeln!(out, "{text}{} · {origin}", found.maze.grid))
    }

    fn scene(&self, scene: Scene) -> Result<Content<'a>> {
        let Settings { paper, width, .. } = self.settings;
        match self.format {
            Format::Svg => {
                let size = png::size_of(scene.frame, *width)?;
                Ok(Box::new(move |out| svg::write(out, &scene, &paper.title, size)))
            }
            Format::Png => {
                let (size, fonts) = (png::size_of(scene.frame, *width)?, self.fonts_for(&scene)?);
                Ok(Box::new(move |out| png::write(out, &scene, size, &fonts)))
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
