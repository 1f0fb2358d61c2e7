//! Measures the width of a text and the level of a maze. Both are slow, so the results are remembered.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::maze::Grid;
use crate::render::Fonts;
use crate::settings::Level;

pub struct Ruler {
    fonts: Fonts,
    widths: RefCell<HashMap<String, f64>>,
    levels: RefCell<Vec<(Grid, Level)>>,
    /// No text is shrunk below this size, in points.
    pub min_font_size: f64,
}

impl Ruler {
    pub fn new(fonts: &Fonts, min_font_size: f64) -> Ruler {
        Ruler { fonts: fonts.clone(), widths: RefCell::default(), levels: RefCell::default(), min_font_size }
    }

    /// The width of the text at a font size of 1.
    pub fn width(&self, text: &str) -> f64 {
        let mut widths = self.widths.borrow_mut();
        *widths.entry(text.into()).or_insert_with(|| self.fonts.shape(text).width)
    }

    pub fn nearest_level(&self, grid: &Grid) -> Level {
        let mut levels = self.levels.borrow_mut();
        if let Some(&(_, level)) = levels.iter().find(|(known, _)| known == grid) {
            return level;
        }
        let level = Level::nearest(grid);
        levels.push((grid.clone(), level));
        level
    }
}
