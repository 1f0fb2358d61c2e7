//! A turtle draws a maze.

mod look;
mod maze_picture;
mod painter;
pub mod palette;
mod scene;
#[cfg(test)]
pub mod tests;

pub use look::{Look, Thickness, View};
pub use maze_picture::{MazePicture, PATH_WIDTH, SMALLEST_TYPE_PIXELS, still};
pub use painter::Painter;
pub use scene::{Layer, Scene};
