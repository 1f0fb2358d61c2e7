//! A maze as a scene: plain data that every output can show.

mod axes;
pub mod ground;
mod layers;
mod legend;
mod look;
mod maze_picture;
pub mod network;
mod painter;
pub mod palette;
mod scene;
mod still;
#[cfg(test)]
pub mod tests;

mod writing;

pub use axes::axes;
pub use look::{Look, Thickness, View};
pub use maze_picture::{MazePicture, NUMBER_SIZE, PATH_WIDTH};
pub use painter::{Painter, stair};
pub use scene::{Layer, Picture, Scene};
pub use still::Still;
