//! What can be refused, or warned of, before the work is done.

use super::{Booklet, Export, Format, Subject, csv, png};
use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::maze::Maze;
use crate::picture::MazePicture;
use crate::settings::{Settings, Sheet, limits};

/// With fewer pixels to a cell, its walls run together.
const FEWEST_PIXELS: f64 = 3.0;

impl Export<'_> {
    /// The warnings go to `progress`. If the file is a booklet, it gives that, still empty.
    pub fn look_ahead(&self, subject: &Subject) -> Result<Option<Booklet>> {
        self.progress.warn(self.settings.warnings());
        match subject {
            Subject::Settings if self.format == Format::Pdf && !self.is_animated() => {
                let mut booklet = Booklet::new(self.settings, self.fonts.clone()?)?;
                self.progress.warn(booklet.early_warnings(self.progress)?);
                return Ok(Some(booklet));
            }
            Subject::Settings if self.is_a_sheets_picture() => self.warn_of_lost_paper(),
            Subject::Settings => {
                self.check_picture()?;
                self.warn_of_lost_paper()
            }
            Subject::Animation(player) => {
                if let Some(maze) = player.maze().filter(|_| self.is_a_picture()) {
                    self.warn_of_picture(MazePicture::frame(maze, self.settings.look.view), maze.cell_size);
                }
            }
            Subject::Scene(_) => {}
        }
        Ok(None)
    }

    pub(super) fn warn_if(&self, applies: bool, warning: &str) {
        self.progress.warn(applies.then(|| warning.into()));
    }

    fn warn_of_lost_paper(&self) {
        let paper = &self.settings.paper;
        self.warn_if(
            paper.sheet != Sheet::Puzzle && !self.is_a_sheets_picture(),
            "This file has only the maze: for its sheet, save a .pdf, .png or .svg.",
        );
        let advice =
            if self.format == Format::Pdf { "leave out the comparison or the race" } else { "save a .pdf" };
        self.warn_if(paper.book, &format!("This file is no book: for one, {advice}."));
    }

    fn is_a_picture(&self) -> bool {
        !self.format.is_data()
    }

    fn check_picture(&self) -> Result<()> {
        let Settings { recipe, look, width, .. } = self.settings;
        if self.is_animated() {
            limits::check_animated(&recipe.grid).and(limits::check_animated_walk(recipe))?;
        }
        if self.format == Format::Csv {
            csv::check(&recipe.grid)?;
        }
        if self.is_a_picture() {
            let frame = MazePicture::frame(&Maze::new(recipe.grid.clone()), look.view);
            png::size_of(frame, *width)?;
            self.warn_of_picture(frame, Maze::DEFAULT_CELL_SIZE);
        }
        Ok(())
    }

    fn warn_of_picture(&self, frame: Rect, cell_size: f64) {
        let look = self.settings.look;
        let can_be_transparent = matches!(self.format, Format::Png | Format::Svg);
        // Nobody knows what will lie behind a transparent picture.
        if !(look.is_transparent && can_be_transparent) {
            self.progress.warn(look.warnings());
        }
        self.warn_if(
            look.is_transparent && self.format == Format::Gif,
            "A GIF has a white background: for a transparent one, save a .png or a .svg.",
        );
        let needed = (frame.width() / cell_size * FEWEST_PIXELS).ceil() as usize;
        let is_possible = needed <= limits::PIXELS_A_SIDE && png::size_of(frame, needed).is_ok();
        let wider = if is_possible { format!("{needed} pixels of --width, or ") } else { String::new() };
        self.warn_if(
            matches!(self.format, Format::Png | Format::Gif) && self.settings.width < needed,
            &format!("The walls run together at this size: a clear picture needs {wider}a .svg."),
        );
    }
}
