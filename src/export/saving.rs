//! What each file ending means for settings, for an animation, and for a bare drawing.

use std::path::Path;

use super::gif::Movie;
use super::paper::alone_on_a_page;
use super::{Booklet, Fonts, Format, Target, as_text, json, pdf, png, svg};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::maze::{Found, Maze};
use crate::picture::{MazePicture, Scene, still};
use crate::playback::{Act, Plan, Room, Session};
use crate::settings::{Settings, limits};
use crate::turtle::Drawing;

/// With fewer pixels to a cell, its walls run together.
const FEWEST_PIXELS: f64 = 3.0;

impl Settings {
    /// Saves a .svg, .png, .gif, .pdf, .json or .txt file, whole or not at all. Gives any warnings.
    ///
    /// ```no_run
    /// let class_set = turtle_maze::Settings::new().with(&[("mazes", "30"), ("answers", "true")])?;
    /// class_set.save("class-set.pdf")?;
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Vec<String>> {
        save_maze(self, &Target::new(path)?, &Progress::default())
    }
}

impl Drawing {
    /// Saves a .svg, .png or .pdf file, whole or not at all.
    ///
    /// ```no_run
    /// let mut monty = turtle_maze::Turtle::new();
    /// monty.circle(50);
    /// monty.drawing().save("circle.svg")?;
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        save_scene(Scene::of(self.clone()), &Settings::new(), &Target::new(path)?, &Progress::default())
    }
}

/// Gives any warnings.
pub fn save_maze(settings: &Settings, target: &Target, progress: &Progress) -> Result<Vec<String>> {
    let (grid, mut warnings) = (&settings.recipe.grid, Vec::new());
    match target.format {
        Format::Pdf => return save_booklet(settings, target, progress),
        Format::Gif => limits::check_animated(grid)?,
        _ => {}
    }
    if matches!(target.format, Format::Svg | Format::Png | Format::Gif) {
        let frame = MazePicture::frame(&Maze::new(grid.clone()), settings.look.view);
        png::size_of(frame, settings.width)?;
        warnings = settings.look.warnings();
        let needed = (frame.width() / Maze::DEFAULT_CELL_SIZE * FEWEST_PIXELS).ceil() as usize;
        if target.format != Format::Svg && settings.width < needed {
            let is_possible = needed <= limits::PIXELS_A_SIDE && png::size_of(frame, needed).is_ok();
            let wider = if is_possible { format!("{needed} pixels of --width, or ") } else { String::new() };
            warnings
                .push(format!("The walls run together at this size: a clear picture needs {wider}a .svg."));
        }
    }
    let found = settings.only_maze("This kind of file", progress)?;
    match target.format {
        Format::Gif => {
            let act = Act::of_plans(vec![Plan::new(&found.recipe, Maze::DEFAULT_CELL_SIZE, 0)?]);
            let mut session =
                Session::new(act, Some(found.recipe), settings.look).paced(false, settings.speed);
            session.fills_canvas = true;
            save_session(&session, settings, target, progress)?;
        }
        Format::Json | Format::Txt => save_data(&found, settings, settings.look.solution, target, progress)?,
        _ => save_scene(
            still(&found.maze, found.report.solution(), settings.look),
            settings,
            target,
            progress,
        )?,
    }
    Ok(warnings)
}

/// The picture that a session shows now or, for a GIF, all of its animation.
pub fn save_session(
    session: &Session,
    settings: &Settings,
    target: &Target,
    progress: &Progress,
) -> Result<()> {
    match target.format {
        Format::Gif => {
            let fonts = Fonts::load(settings.paper.font.as_deref())?;
            fonts.check(&session.heading())?;
            session.picture(Room::of_width(settings.width)).texts().try_for_each(|text| fonts.check(text))?;
            let movie = Movie::new(session, &fonts);
            let size = png::size_of(movie.frame, settings.width)?;
            target.write(progress, |out| movie.write(out, size, progress))
        }
        Format::Json | Format::Txt => {
            let found = session.found().ok_or_else(|| {
                Error::input("A .json or .txt file holds one maze just as a builder made it: save this as .png, .svg, .gif or .pdf.")
            })?;
            save_data(&found, settings, true, target, progress)
        }
        _ => save_scene(session.picture(Room::of_width(settings.width)), settings, target, progress),
    }
}

fn save_data(
    found: &Found,
    settings: &Settings,
    solved: bool,
    target: &Target,
    progress: &Progress,
) -> Result<()> {
    let path = if solved { found.report.solution() } else { &[] };
    target.write(progress, |out| match target.format {
        Format::Json => json::write(out, found, settings),
        _ => writeln!(out, "{}{} · seed {}", as_text(&found.maze, path), found.maze.grid, found.recipe.seed),
    })
}

fn save_scene(scene: Scene, settings: &Settings, target: &Target, progress: &Progress) -> Result<()> {
    let fonts = || {
        let fonts = Fonts::load(settings.paper.font.as_deref())?;
        scene.texts().try_for_each(|text| fonts.check(text)).map(|()| fonts)
    };
    match target.format {
        Format::Svg => {
            let size = png::size_of(scene.frame, settings.width)?;
            target.write(progress, |out| svg::write(out, &scene, &settings.paper.title, size))
        }
        Format::Png => {
            let (size, fonts) = (png::size_of(scene.frame, settings.width)?, fonts()?);
            target.write(progress, |out| png::write(out, &scene, size, &fonts))
        }
        Format::Pdf => {
            let page = alone_on_a_page(scene.clone(), settings.paper.size);
            let bytes = pdf::document([Ok(page)].into_iter(), &settings.paper.title, &fonts()?)?;
            target.write(progress, |out| out.write_all(&bytes))
        }
        _ => Err(Error::input("A drawing is one still picture: save it as .svg, .png or .pdf.")),
    }
}

fn save_booklet(settings: &Settings, target: &Target, progress: &Progress) -> Result<Vec<String>> {
    let mut booklet = Booklet::new(settings)?;
    progress.begin(settings.paper.mazes + booklet.page_count());
    booklet.fill(settings.paper.mazes, progress)?;
    let pages = booklet.pages().map(|page| progress.advance().map(|()| page));
    let bytes = pdf::document(pages, &settings.paper.title, &booklet.fonts)?;
    target.write(progress, |out| out.write_all(&bytes))?;
    Ok(booklet.warnings())
}
