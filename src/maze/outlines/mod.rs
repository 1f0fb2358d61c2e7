//! Outlines: which cells of a whole grid a heart, a name or a picture keeps.
//!
//! Printed mazes depend on the result, so it can never change. It is calculated with no font, graphics library, sine or
//! cosine, because their last digits may differ between computers and between versions.

mod alphabet;
mod figures;
#[cfg(any(test, feature = "inside"))]
pub mod golden;
mod grids;
mod lettering;
mod levels;
mod name;
mod picture;
mod pieces;
mod raster;
mod silhouette;
#[cfg(test)]
mod tests;
mod text_layout;

use std::str::FromStr;

pub use figures::FIGURES;
pub use name::Name;
pub use picture::decoding;

use super::{Grid, Shape};
use crate::base::error::{Error, Result};
use crate::base::words::{list, plain_word};
use figures::OutlineFigure;
use lettering::Lettering;
use raster::Raster;
use silhouette::Silhouette;

/// What a maze looks like from afar. It keeps some of the cells of a square, hex or triangle grid, all in one piece.
///
/// ```
/// use turtle_maze::{Grid, Outline, Recipe};
/// let heart = Grid::hex(20, 20)?.with_outline(&Outline::Heart)?;
/// assert!(Recipe::new(heart, "42".parse()?).build()?.is_perfect());
/// assert_eq!("Star".parse::<Outline>()?, Outline::Star);
/// # Ok::<(), turtle_maze::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outline {
    /// A heart.
    Heart,
    /// A star with five points.
    Star,
    /// A fir.
    Tree,
    /// An egg that stands on its blunt end.
    Egg,
    /// A turtle.
    Turtle,
    /// Made by [`Outline::text`].
    #[non_exhaustive]
    Text(Lettering),
    /// Made by [`Outline::picture`].
    #[non_exhaustive]
    Picture(Silhouette),
}

/// An outline, with the five ready-made figures treated as one case.
enum Kind<'a> {
    Figure(&'static OutlineFigure),
    Text(&'a Lettering),
    Picture(&'a Silhouette),
}

impl Outline {
    /// Up to 40 characters as joined capitals: Latin with its accents, Greek, Cyrillic, digits and `- ' . ! ? + & ♥`.
    ///
    /// ```
    /// use turtle_maze::{Grid, Outline};
    /// let name = Grid::square(40, 20)?.with_outline(&Outline::text("Zoë")?)?;
    /// assert!(name.cell_count() < 40 * 20);
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn text(text: &str) -> Result<Outline> {
        Lettering::new(text).map(Outline::Text)
    }

    /// The figure that stands out from the ground, in a PNG or JPEG file of up to 70 million pixels. Only its largest
    /// piece counts, and a line drawing is filled in.
    ///
    /// ```no_run
    /// use turtle_maze::{Grid, Outline};
    /// let cat = Grid::square(40, 40)?.with_outline(&Outline::picture(&std::fs::read("cat.png")?)?)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn picture(file: &[u8]) -> Result<Outline> {
        picture::read(file).map(Outline::Picture)
    }

    /// Encodes a picture's silhouette as one line of text, so that the settings need no PNG or JPEG decoder.
    pub(crate) fn encode_picture(file: &[u8]) -> Result<String> {
        Ok(picture::read(file)?.code())
    }

    /// Only a text with a set number of lines is a name.
    pub(crate) fn name(&self) -> Option<Name> {
        if let Outline::Text(text) = self { text.name() } else { None }
    }

    /// Only a picture has a code.
    pub(crate) fn code(&self) -> Option<String> {
        if let Outline::Picture(picture) = self { Some(picture.code()) } else { None }
    }

    /// The code of the figure that brightness alone finds in a picture, if that is a different figure.
    pub(crate) fn code_by_brightness(&self) -> Option<String> {
        let Outline::Picture(picture) = self else { return None };
        Some(picture.by_brightness.as_ref()?.code())
    }

    pub(crate) fn from_code(code: &str) -> Result<Outline> {
        Silhouette::from_code(code).map(Outline::Picture)
    }

    /// Fails for a grid that cannot have an outline.
    pub(crate) fn supported_shape(grid: &Grid) -> Result<Shape> {
        Ok(Raster::from_grid(grid)?.shape)
    }

    /// A figure's name, or else `text` or `picture`.
    pub(crate) fn word(&self) -> &'static str {
        match self.kind() {
            Kind::Figure(figure) => figure.word,
            Kind::Text(_) => "text",
            Kind::Picture(_) => "picture",
        }
    }

    fn kind(&self) -> Kind<'_> {
        match self {
            Outline::Text(text) => Kind::Text(text),
            Outline::Picture(picture) => Kind::Picture(picture),
            _ => {
                let figure = FIGURES.iter().find(|figure| figure.outline == *self);
                Kind::Figure(figure.expect("every other outline is in FIGURES"))
            }
        }
    }

    /// For each cell of a whole grid, whether it is kept.
    fn cut(&self, whole: &Grid) -> Result<Vec<bool>> {
        let raster = Raster::from_grid(whole)?;
        let mut kept = match self.kind() {
            Kind::Figure(figure) => figure.cut(whole, raster),
            Kind::Text(text) => text.cut(whole, raster),
            Kind::Picture(picture) => picture.cut(whole, raster),
        };
        pieces::join(whole, &mut kept);
        Ok(kept)
    }
}

/// Reads a figure's name, such as `heart`.
impl FromStr for Outline {
    type Err = Error;

    fn from_str(text: &str) -> Result<Outline> {
        let word = plain_word(text);
        if let Some(figure) = FIGURES.iter().find(|figure| figure.word == word) {
            return Ok(figure.outline.clone());
        }
        let words: Vec<&str> = FIGURES.iter().map(|figure| figure.word).collect();
        Err(Error::input(format!("{:?} is no outline: use {}, or else ", text.trim(), list(&words, "or")))
            .setting("outline-text")
            .text(" for a name and ")
            .setting("outline-file")
            .text(" for a picture."))
    }
}
