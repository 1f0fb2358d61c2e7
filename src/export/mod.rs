//! Pixels and the bytes of files from drawings: the one font, the page layout, and a writer for each format.

pub mod csv;
mod document;
mod font;
mod gif;
mod honeycomb;
mod json;
mod paper;
mod paths;
mod pdf;
mod pixels;
mod png;
mod svg;
#[cfg(test)]
mod tests;
mod text;

pub use document::{Export, Format, Subject};
pub use font::Fonts;
pub use json::FORMAT as JSON_FORMAT;
pub use paper::Booklet;
pub use paths::{Element, elements};
pub use pixels::{Pixels, Raster};
pub use png::picture;
pub use text::{BLOCK, GROUNDS, as_text};
#[cfg(feature = "inside")]
pub use {font::HALF_CAPITAL, pixels::brush::strength_of};
