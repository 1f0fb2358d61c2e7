//! Measures texts. Setting one is slow, and page after page has the same, so each is set only once.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::render::Fonts;

pub struct Ruler {
    fonts: Fonts,
    widths: RefCell<HashMap<String, f64>>,
    /// In points: no text is shrunk below it.
    pub smallest_type: f64,
}

impl Ruler {
    pub fn new(fonts: &Fonts, smallest_type: f64) -> Ruler {
        Ruler { fonts: fonts.clone(), widths: RefCell::default(), smallest_type }
    }

    /// In ems.
    pub fn width(&self, text: &str) -> f64 {
        *self.widths.borrow_mut().entry(text.into()).or_insert_with(|| self.fonts.set(text).width)
    }
}
