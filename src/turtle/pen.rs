//! The state of a turtle: where it is, where it faces, and how it draws.

use super::{Color, Sprite, Stretch};
use crate::base::geometry::Point;

#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Pen {
    pub at: Point,
    /// The heading is in degrees: 0 is east and 90 is north.
    pub heading: f64,
    pub down: bool,
    pub width: f64,
    /// A pen with no color leaves no mark.
    pub color: Option<Color>,
    pub fill_color: Option<Color>,
    /// The speed goes from 1 (slow) to 10 (fast). At 0, the turtle does not wait at all.
    pub speed: f64,
    pub visible: bool,
    /// Until the program chooses a sprite, the window shows its own turtle, and a stamp has the classic shape.
    pub sprite: Option<Sprite>,
    pub stretch: Stretch,
}

impl Default for Pen {
    fn default() -> Pen {
        Pen {
            at: Point::ORIGIN,
            heading: 0.0,
            down: true,
            width: 1.0,
            color: Some(Color::BLACK),
            fill_color: Some(Color::BLACK),
            speed: 3.0,
            visible: true,
            sprite: None,
            stretch: Stretch { width: 1.0, length: 1.0, outline: 1.0 },
        }
    }
}
