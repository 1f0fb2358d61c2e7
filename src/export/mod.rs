//! Turns mazes and drawings into the bytes of files. It has the page layout, and a writer for each format.

mod checks;
pub mod csv;
mod document;
mod format;
mod gif;
mod json;
mod paper;
mod pdf;
mod png;
mod svg;
#[cfg(test)]
mod tests;
mod text;

pub use checks::side_by_side_warnings;
pub use document::{Export, Subject, side_by_side_page};
pub use format::Format;
pub use json::FORMAT as JSON_FORMAT;
pub use paper::{Booklet, on_a_background, setting_warnings};
pub use png::paint_pixels;
pub use text::{BLOCK, GROUNDS, as_text};
