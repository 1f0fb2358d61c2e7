//! Measures text.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::render::Fonts;

pub struct Ruler {
    fonts: Fonts,
    /// Measuring is slow, and page after page has the same text, so each width is remembered.
    widths: RefCell<HashMap<String, f64>>,
    /// No text is shrunk below this size, in points.
    pub min_font_size: f64,
}

impl Ruler {
    pub fn new(fonts: &Fonts, min_font_size: f64) -> Ruler {
        Ruler { fonts: fonts.clone(), widths: RefCell::default(), min_font_size }
    }

    /// The width of the text at a font size of 1.
    pub fn width(&self, text: &str) -> f64 {
        let mut widths = self.widths.borrow_mut();
        *widths.entry(text.into()).or_insert_with(|| self.fonts.shape(text).width)
    }
}
