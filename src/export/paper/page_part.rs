//! What the functions that draw on a page return.

use crate::base::geometry::{Placement, Rect};
use crate::picture::{Layer, Scene};
use crate::turtle::{Color, Drawing};

/// A part of a page, such as one maze with its captions.
#[derive(Default)]
pub struct PagePart {
    /// Each maze is drawn in cells, so it has a layer with a scale of its own.
    pub mazes: Vec<Layer>,
    /// The text, tables and lines around the mazes are drawn in points.
    pub text: Drawing,
}

impl PagePart {
    pub fn from_text(text: Drawing) -> PagePart {
        PagePart { mazes: Vec::new(), text }
    }

    pub fn append(&mut self, other: PagePart) {
        self.mazes.extend(other.mazes);
        self.text.marks.extend(other.text.marks);
    }

    /// Makes a white page, with the text on top of the mazes.
    pub fn into_page(self, frame: Rect) -> Scene {
        let mut page = Scene { background: Color::WHITE, frame, layers: self.mazes };
        page.add(self.text, Placement::IDENTITY);
        page
    }
}
