//! A drawing is a list of marks, and each mark is a figure in one color.

use std::sync::Arc;

use super::Color;
use crate::base::geometry::{Area, Curve, Point, Rect, point};

/// All that a turtle has drawn, as plain data.
///
/// ```
/// let mut monty = turtle_maze::Turtle::new();
/// monty.circle(50);
/// assert!(!monty.drawing().is_empty());
/// ```
#[derive(Debug, Clone, PartialEq, Default, serde::Serialize, serde::Deserialize)]
pub struct Drawing {
    /// Later marks cover earlier ones.
    pub(crate) marks: Vec<Mark>,
    pub(crate) background: Option<Color>,
}

#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Mark {
    pub color: Color,
    pub figure: Figure,
}

#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Figure {
    /// A straight line or an arc, with round ends.
    Stroke {
        curve: Curve,
        width: f64,
    },
    Dot {
        center: Point,
        diameter: f64,
    },
    /// A filled shape. Where its outline crosses itself, inside and outside take turns, as in Python.
    Fill {
        outline: Arc<[Curve]>,
    },
    /// A colored area of a maze, such as the floor of a cell. A turtle never draws one.
    Patch(Area),
    Text {
        at: Point,
        text: Arc<str>,
        size: f64,
        anchor: Anchor,
    },
}

/// Which point of a text is at its position.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Anchor {
    BaselineStart,
    BaselineMiddle,
    BaselineEnd,
    Middle,
}

impl Anchor {
    /// The fraction of the text's width that lies to the left of its position.
    pub fn fraction_on_the_left(self) -> f64 {
        match self {
            Anchor::BaselineStart => 0.0,
            Anchor::BaselineMiddle | Anchor::Middle => 0.5,
            Anchor::BaselineEnd => 1.0,
        }
    }
}

impl Drawing {
    /// Whether nothing has been drawn.
    ///
    /// ```
    /// assert!(turtle_maze::Turtle::new().drawing().is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    /// The smallest rectangle around all the marks.
    pub(crate) fn bounds(&self) -> Option<Rect> {
        self.marks.iter().filter_map(|mark| mark.figure.bounds()).reduce(Rect::union)
    }
}

impl Figure {
    fn bounds(&self) -> Option<Rect> {
        match *self {
            Figure::Stroke { curve, width } => Some(curve.bounds().grown(width / 2.0)),
            Figure::Dot { center, diameter } => Some(Rect::around(center, diameter, diameter)),
            Figure::Fill { ref outline } => outline.iter().map(|curve| curve.bounds()).reduce(Rect::union),
            Figure::Patch(Area::Box(rect)) => Some(rect),
            Figure::Patch(Area::Polygon(polygon)) => Some(polygon.bounds()),
            Figure::Patch(Area::Sector { outer, .. }) => {
                Some(Rect::around(Point::ORIGIN, 2.0 * outer, 2.0 * outer))
            }
            Figure::Text { at, ref text, size, anchor } => Some(estimate_text_bounds(at, text, size, anchor)),
        }
    }
}

/// A turtle knows nothing about fonts, so this is a generous guess.
fn estimate_text_bounds(at: Point, text: &str, size: f64, anchor: Anchor) -> Rect {
    let character_width = 0.7 * size;
    let width = character_width * text.chars().count() as f64;
    let height = 1.2 * size;
    let center_x = width * (0.5 - anchor.fraction_on_the_left());
    let center_y = if anchor == Anchor::Middle { 0.0 } else { 0.35 * size };
    Rect::around(at + point(center_x, center_y), width, height)
}
