//! Turns a maze into a scene, which is plain data that the window, the page and every kind of file can show.

mod axes;
mod coordinates;
mod floors;
pub mod ground;
mod labels;
mod legend;
mod look;
mod maze_picture;
pub mod network;
mod painter;
pub mod palette;
mod scene;
#[cfg(test)]
mod screen_tests;
mod still;
#[cfg(test)]
pub mod tests;
mod wording;

pub use axes::axes;
pub use labels::NUMBER_FONT_SIZE;
pub use look::{Look, Thickness, View};
pub use maze_picture::{MazePicture, PATH_WIDTH};
pub use painter::{Painter, stair_position};
pub use scene::{Layer, Picture, Scene};
pub use still::Still;
pub use wording::{Phrase, ScreenWording, Wording};
