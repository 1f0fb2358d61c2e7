//! A turtle draws a maze.

mod axes;
pub mod ground;
mod legend;
mod look;
mod maze_picture;
pub mod network;
mod painter;
pub mod palette;
mod scene;
#[cfg(test)]
pub mod tests;

mod writing;

pub use axes::axes;
pub use look::{Look, Thickness, View};
pub use maze_picture::{MazePicture, NUMBER_SIZE, PATH_WIDTH, still};
pub use painter::{Painter, stair};
pub use scene::{Layer, Scene};
