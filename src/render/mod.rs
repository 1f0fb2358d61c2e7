//! Turns a scene into glyphs, paths and pixels. The window and the file writers both draw with these.

pub mod font;
pub mod paths;
pub mod pixels;
mod straight;

pub use font::Fonts;
pub use paths::{Element, elements};
pub use pixels::{Pixels, Rasterizer};
#[cfg(feature = "inside")]
pub use {font::HALF_CAPITAL_HEIGHT, pixels::brush::line_opacity};
