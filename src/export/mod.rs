//! Pixels and files from drawings: the one font, the page layout, and a writer for each format.

mod file;
mod font;
mod gif;
mod json;
mod outline;
mod paper;
mod pdf;
mod pixels;
mod png;
mod saving;
mod svg;
#[cfg(test)]
mod tests;
mod text;

pub use file::{Format, Target, free_name};
pub use font::Fonts;
pub use paper::Booklet;
pub use pixels::{Pixels, Raster};
pub use png::picture;
pub use saving::{save_maze, save_session};
pub use text::as_text;
