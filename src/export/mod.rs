//! Turns mazes and drawings into the bytes of files: the page layout, and a writer for each format.

pub mod csv;
mod document;
mod gif;
mod json;
mod paper;
mod pdf;
mod png;
mod svg;
#[cfg(test)]
mod tests;
mod text;

pub use document::{Export, Format, Subject};
pub use json::FORMAT as JSON_FORMAT;
pub use paper::Booklet;
pub use png::picture;
pub use text::{BLOCK, GROUNDS, as_text};
