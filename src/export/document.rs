//! Decides what goes into a file, and picks the writer for its format.

use std::io::{self, Write};

use super::format::Format;
use super::gif::Movie;
use super::paper::{Booklet, PaperWording, alone_on_a_page};
use super::text::as_text;
use super::{checks, csv, json, pdf, png, svg};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::maze::{BuiltMaze, Maze};
use crate::picture::{MazePicture, Picture, Scene, Still};
use crate::player::{Animation, CanvasSize, Content, Control, Mazes, Player};
use crate::render::Fonts;
use crate::settings::{Language, Settings};

/// What a file shows.
pub enum Subject {
    /// The file shows the mazes that the settings make.
    Settings,
    /// A GIF shows the whole animation. Any other file shows its current moment.
    Animation(Box<Player>),
    Scene(Scene),
}

/// A function that writes a file. All checks are done before it is made, so a wrong setting leaves no broken file.
type FileWriter<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

pub struct Export<'a> {
    pub settings: &'a Settings,
    /// An error here matters only if the file needs a font.
    pub fonts: Result<Fonts>,
    pub format: Format,
    pub progress: &'a Progress,
}

impl<'a> Export<'a> {
    pub fn prepare(&self, subject: &Subject) -> Result<FileWriter<'a>> {
        if let Some(booklet) = self.check(subject)? {
            return self.booklet_file(booklet);
        }
        match subject {
            Subject::Settings if self.format.is_picture_of_sheet(self.settings) => self.sheet_file(),
            Subject::Settings if self.format == Format::Pdf => self.side_by_side_file(),
            Subject::Settings => self.maze_file(),
            Subject::Animation(player) => self.animation_file(player),
            Subject::Scene(scene) => self.scene_file(scene.clone()),
        }
    }

    /// Does the quick checks, and sends their warnings to `progress`.
    ///
    /// If the file is a booklet, this returns the booklet, which has no mazes yet.
    pub fn check(&self, subject: &Subject) -> Result<Option<Booklet>> {
        let Export { settings, format, progress, .. } = *self;
        progress.warn(settings.warnings());
        match subject {
            Subject::Settings if format == Format::Pdf && !format.needs_animation(settings) => {
                let mut booklet = Booklet::new(settings, self.fonts.clone()?)?;
                progress.warn(booklet.early_warnings(progress)?);
                return Ok(Some(booklet));
            }
            Subject::Settings => {
                if !format.is_picture_of_sheet(settings) {
                    progress.warn(checks::check_maze_file(settings, format)?);
                }
                progress.warn(checks::ignored_paper_warnings(settings, format));
            }
            Subject::Animation(player) => {
                if !format.is_data()
                    && let Some(maze) = player.maze()
                {
                    let frame = MazePicture::frame(maze, settings.look.view);
                    progress.warn(checks::picture_warnings(settings, format, frame, maze.cell_size));
                }
            }
            Subject::Scene(_) => {}
        }
        Ok(None)
    }

    /// The pages of the PDF as SVG pictures, which a browser can print.
    #[cfg(feature = "inside")]
    pub fn pages_as_svg(&self, subject: &Subject) -> Result<Vec<String>> {
        let settings = self.settings;
        let page = match (self.check(subject)?, subject) {
            (Some(booklet), _) => return self.booklet_as_svg(booklet),
            (None, Subject::Settings) => side_by_side_page(settings, &self.fonts.clone()?, self.progress)?,
            (None, Subject::Animation(player)) => {
                alone_on_a_page(current_scene(player, settings), settings.paper.size)
            }
            (None, Subject::Scene(scene)) => alone_on_a_page(scene.clone(), settings.paper.size),
        };
        Ok(vec![svg::page(&page)])
    }

    #[cfg(feature = "inside")]
    fn booklet_as_svg(&self, mut booklet: Booklet) -> Result<Vec<String>> {
        crate::settings::limits::check_pages_to_print(booklet.page_count())?;
        let mazes = self.settings.paper.mazes;
        self.progress.begin(mazes + booklet.page_count());
        booklet.fill(mazes, self.progress)?;
        let mut pages = Vec::new();
        for page in booklet.pages() {
            pages.push(svg::page(&page));
            self.progress.advance()?;
        }
        Ok(pages)
    }

    fn booklet_file(&self, mut booklet: Booklet) -> Result<FileWriter<'a>> {
        let paper = &self.settings.paper;
        self.progress.begin(paper.mazes + booklet.page_count());
        booklet.fill(paper.mazes, self.progress)?;
        self.progress.warn(booklet.problem_warning());
        let pages = booklet.pages().map(|page| {
            booklet.check_font_sizes(&page)?;
            self.progress.advance()?;
            Ok(page)
        });
        let bytes = pdf::document(pages, &paper.title, paper.language, &booklet.fonts)?;
        self.progress.warn(booklet.late_corridor_warning());
        Ok(Box::new(move |out| out.write_all(&bytes)))
    }

    /// A picture shows the sheet's last page, which is the answer if there is one.
    fn sheet_file(&self) -> Result<FileWriter<'a>> {
        self.settings.check_is_one_maze("This kind of file")?;
        let mut loose_pages = self.settings.clone();
        loose_pages.paper.book = false;
        let mut booklet = Booklet::new(&loose_pages, self.fonts.clone()?)?;
        booklet.fill(1, self.progress)?;
        self.progress.warn(booklet.warnings());
        self.scene_file(booklet.page(booklet.page_count() - 1))
    }

    /// The only PDF of the settings that is not a booklet is that of a comparison or a race.
    fn side_by_side_file(&self) -> Result<FileWriter<'a>> {
        let paper = &self.settings.paper;
        let fonts = self.fonts.clone()?;
        let page = side_by_side_page(self.settings, &fonts, self.progress)?;
        let bytes = pdf::document([Ok(page)].into_iter(), &paper.title, paper.language, &fonts)?;
        Ok(Box::new(move |out| out.write_all(&bytes)))
    }

    fn maze_file(&self) -> Result<FileWriter<'a>> {
        let settings = self.settings;
        let look = settings.look;
        if self.format.needs_animation(settings) {
            return self.animation_file(&finished_player(settings, self.progress)?);
        }
        let found = settings.make_single_maze("This kind of file", self.progress)?;
        if self.format.is_data() {
            return self.data_file(found, look.solution);
        }
        let solution = if look.solution { found.solution(settings.solver) } else { Vec::new() };
        let still = Still { maze: found.maze, solution, look, width: settings.width };
        if still.is_huge() {
            self.image_file(still, self.fonts.clone())
        } else {
            self.scene_file(still.scene())
        }
    }

    fn animation_file(&self, player: &Player) -> Result<FileWriter<'a>> {
        let Export { settings, progress, .. } = *self;
        if self.format.is_data() {
            let Some(recipe) = player.recipe_for_data_file(settings) else {
                return Err(Error::input(
                    "A .json, .txt or .csv file holds one maze just as a builder made it: save this as .png, .svg, \
                     .gif or .pdf.",
                ));
            };
            return self.data_file(recipe.build_and_rate(progress)?, true);
        }
        if self.format == Format::Svg {
            return self.scene_file(current_scene(&for_a_plotter(player), settings));
        }
        let scene = current_scene(player, settings);
        if self.format != Format::Gif {
            return self.scene_file(scene);
        }
        let fonts = self.fonts_for(&scene)?;
        fonts.check(&player.heading(settings.look))?;
        let movie = Movie::new(player, settings, &fonts);
        let size = png::pixel_size(movie.frame, settings.width)?;
        Ok(Box::new(move |out| movie.write(out, size, progress)))
    }

    fn data_file(&self, found: BuiltMaze, shows_solution: bool) -> Result<FileWriter<'a>> {
        let settings = self.settings;
        if self.format == Format::Json {
            return Ok(Box::new(move |out| json::write(out, &found, settings)));
        }
        if self.format == Format::Csv {
            return self.csv_file(&found.maze);
        }
        let solution = if shows_solution { found.solution(settings.solver) } else { Vec::new() };
        let text = as_text(&found.maze, &solution);
        let origin = match found.recipe.own_maze {
            Some(_) => "a maze of your own".into(),
            None => format!("seed {}", found.recipe.seed),
        };
        Ok(Box::new(move |out| writeln!(out, "{text}{} · {origin}", found.maze.grid)))
    }

    fn csv_file(&self, maze: &Maze) -> Result<FileWriter<'a>> {
        csv::check(&maze.grid)?;
        let tiles = csv::SolidTiles::new(maze);
        if !tiles.shows_start_and_goal {
            let warning = "A .csv shows the start and the goal only if they are gaps in its border: to keep these, \
                           save a .json.";
            self.progress.warn([warning.into()]);
        }
        if maze.has_mud() {
            self.progress.warn(["A .csv has no mud or water: to keep them, save a .json.".into()]);
        }
        Ok(Box::new(move |out| tiles.write(out)))
    }

    fn scene_file(&self, scene: Scene) -> Result<FileWriter<'a>> {
        let paper = &self.settings.paper;
        let fonts = self.fonts_for(&scene);
        match self.format {
            Format::Svg | Format::Png => self.image_file(scene, fonts),
            Format::Pdf => {
                let page = alone_on_a_page(scene, paper.size);
                // A scene is a picture of the screen, whose words are English.
                let bytes = pdf::document([Ok(page)].into_iter(), &paper.title, Language::English, &fonts?)?;
                Ok(Box::new(move |out| out.write_all(&bytes)))
            }
            _ => Err(Error::input("A drawing is one still picture: save it as .svg, .png or .pdf.")),
        }
    }

    /// The format is SVG or PNG.
    fn image_file(&self, picture: impl Picture + 'a, fonts: Result<Fonts>) -> Result<FileWriter<'a>> {
        let Export { settings, progress, .. } = *self;
        let size = png::pixel_size(picture.frame(), settings.width)?;
        let is_transparent = settings.look.is_transparent;
        if self.format == Format::Svg {
            let title = &settings.paper.title;
            return Ok(Box::new(move |out| svg::write(out, &picture, title, size, is_transparent, progress)));
        }
        let fonts = fonts?;
        Ok(Box::new(move |out| png::write(out, &picture, size, is_transparent, &fonts, progress)))
    }

    /// Returns the fonts if they have every character in the scene.
    fn fonts_for(&self, scene: &Scene) -> Result<Fonts> {
        let fonts = self.fonts.clone()?;
        for text in scene.texts() {
            fonts.check(text)?;
        }
        Ok(fonts)
    }
}

/// The one page of a comparison's or a race's PDF.
pub fn side_by_side_page(settings: &Settings, fonts: &Fonts, progress: &Progress) -> Result<Scene> {
    let player = finished_player(settings, progress)?;
    let room = CanvasSize::from_width(settings.width);
    let picture = player.scene_with_wording(settings.look, room, &[], &PaperWording::new(settings, fonts));
    Ok(alone_on_a_page(picture, settings.paper.size))
}

/// The animation of the settings, at its last step.
fn finished_player(settings: &Settings, progress: &Progress) -> Result<Player> {
    let found = settings.make_single_maze("This kind of file", progress)?;
    let mazes = Mazes::from_recipe(&found.recipe, settings, Maze::DEFAULT_CELL_SIZE, 0)?;
    let animation = Animation { fills_canvas: true, ..Animation::from_mazes(mazes) };
    let mut player = Player::new(animation, Some(found.recipe));
    player.control(Control::ToEnd);
    Ok(player)
}

/// A plotter or a laser cutter draws every line of an SVG, and would draw a sketch's turtle too.
fn for_a_plotter(player: &Player) -> Player {
    let mut player = player.clone();
    if let Content::Sketch(recording) = &mut player.animation.content {
        recording.hides_pointer = true;
    }
    player
}

fn current_scene(player: &Player, settings: &Settings) -> Scene {
    player.scene(settings.look, CanvasSize::from_width(settings.width), &[])
}
