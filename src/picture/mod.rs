//! A turtle draws a maze.

mod look;
mod painter;
pub mod palette;
mod scene;
mod sheet;
#[cfg(test)]
pub mod tests;

pub use look::{Look, Thickness, View};
pub use painter::Painter;
pub use scene::{Layer, Scene};
pub use sheet::{PATH_WIDTH, SMALLEST_TYPE_PIXELS, Sheet, still};
