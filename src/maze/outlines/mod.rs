//! Outlines: which cells of a whole grid a heart, a name or a picture keeps.
//!
//! Printed mazes depend on that, so it can never change. It is worked out with no font, rasteriser, sine or cosine, whose
//! last digits may differ from one computer to the next.

mod alphabet;
mod figures;
#[cfg(any(test, feature = "inside"))]
pub mod golden;
mod grids;
mod lettering;
mod levels;
mod mesh;
mod picture;
mod pieces;
mod silhouette;
#[cfg(test)]
mod tests;

use std::str::FromStr;

pub use figures::FIGURES;
pub use picture::decoding;

use super::{Grid, Shape};
use crate::base::error::{Error, Result};
use crate::base::words::{list, plain_word};
use figures::Figure;
use lettering::Lettering;
use mesh::Mesh;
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

enum Kind<'a> {
    Figure(&'static Figure),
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

    /// A picture's small copy as one line of text. So the settings, and the page's own thread, need no decoder.
    pub(crate) fn code_of_picture(file: &[u8]) -> Result<String> {
        Ok(picture::read(file)?.code())
    }

    /// Only a picture has one.
    pub(crate) fn code(&self) -> Option<String> {
        if let Outline::Picture(picture) = self { Some(picture.code()) } else { None }
    }

    /// The code of what a picture gives by its brightness alone, if that is another figure.
    pub(crate) fn code_by_brightness(&self) -> Option<String> {
        let Outline::Picture(picture) = self else { return None };
        Some(picture.by_brightness.as_ref()?.code())
    }

    pub(crate) fn from_code(code: &str) -> Result<Outline> {
        Silhouette::from_code(code).map(Outline::Picture)
    }

    /// Refuses a grid that cannot have one.
    pub(crate) fn shape_of(grid: &Grid) -> Result<Shape> {
        Ok(Mesh::of(grid)?.shape)
    }

    /// Of a figure, and else `text` or `picture`.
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
                Kind::Figure(FIGURES.iter().find(|figure| figure.outline == *self).expect("each has a line"))
            }
        }
    }

    /// For each cell of a whole grid, whether it is kept.
    fn cut(&self, whole: &Grid) -> Result<Vec<bool>> {
        let mesh = Mesh::of(whole)?;
        let mut kept = match self.kind() {
            Kind::Figure(figure) => figure.cut(whole, mesh),
            Kind::Text(text) => text.cut(whole, mesh),
            Kind::Picture(picture) => picture.cut(whole, mesh),
        };
        pieces::join(whole, &mut kept);
        Ok(kept)
    }
}

/// Reads a figure's word.
impl FromStr for Outline {
    type Err = Error;

    fn from_str(text: &str) -> Result<Outline> {
        let (word, words) = (plain_word(text), FIGURES.each_ref().map(|figure| figure.word));
        FIGURES.iter().find(|figure| figure.word == word).map(|figure| figure.outline.clone()).ok_or_else(|| {
            Error::input(format!(
                "{:?} is no outline: use {}, or else --outline-text for a name and --outline-file for a picture.",
                text.trim(),
                list(&words, "or")
            ))
        })
    }
}
