//! Paints a scene into pixels, for the window, PNG and GIF alike.
//!
//! A frame may hold a hundred thousand walls, dots and floors, so `brush` paints those with fast code of our own.
//! Text and filled shapes go through `stamp`, which uses the tiny-skia library.

mod bands;
pub mod brush;
mod buffer;
mod rasterizer;
mod stamp;

pub use bands::Bands;
pub use buffer::{Pixels, color_indices};
pub use rasterizer::Rasterizer;
