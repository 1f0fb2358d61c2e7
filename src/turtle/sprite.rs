//! What a turtle can look like. The corners are those of CPython's `turtle` module.

use super::{Figure, Mark, Pen};
use crate::base::geometry::{Curve, Point};
use crate::base::words::Word;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, serde::Serialize, serde::Deserialize)]
pub enum Sprite {
    Arrow,
    Blank,
    Circle,
    #[default]
    Classic,
    Square,
    Triangle,
    Turtle,
}

/// Python's `shapesize` stretches a shape by these factors, and sets the width of its outline.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Stretch {
    pub width: f64,
    pub length: f64,
    pub outline: f64,
}

/// A stretched circle is drawn as a polygon with this many corners on each side.
const CORNERS_OF_HALF_AN_OVAL: u8 = 18;

impl Word for Sprite {
    const KIND: &str = "shape for a turtle";
    const WORDS: &[(Self, &str)] = &[
        (Self::Arrow, "arrow"),
        (Self::Blank, "blank"),
        (Self::Circle, "circle"),
        (Self::Classic, "classic"),
        (Self::Square, "square"),
        (Self::Triangle, "triangle"),
        (Self::Turtle, "turtle"),
    ];
}

impl Sprite {
    /// The marks that show this sprite where the pen is. It has the fill color inside, and the pen's color around it.
    pub fn marks(self, pen: &Pen) -> Vec<Mark> {
        let outline = self.outline(pen.at, pen.heading, pen.stretch);
        let mut marks = Vec::new();
        if let Some(color) = pen.fill_color
            && !outline.is_empty()
        {
            marks.push(Mark { color, figure: Figure::Fill { outline: outline.clone().into() } });
        }
        if let Some(color) = pen.color {
            for curve in outline {
                marks.push(Mark { color, figure: Figure::Stroke { curve, width: pen.stretch.outline } });
            }
        }
        marks
    }

    fn outline(self, at: Point, heading: f64, stretch: Stretch) -> Vec<Curve> {
        // The corners go from front to back. Each says how far it is ahead of the pen, and how far to the left.
        let left_half: &[(f64, f64)] = match self {
            Sprite::Blank => return Vec::new(),
            Sprite::Circle if stretch.width == stretch.length => {
                return vec![Curve::circle(at, 10.0 * stretch.width.abs())];
            }
            Sprite::Circle => &half_circle(),
            Sprite::Arrow => &[(10.0, 0.0), (0.0, 10.0)],
            Sprite::Classic => &[(0.0, 0.0), (-9.0, 5.0), (-7.0, 0.0)],
            Sprite::Square => &[(10.0, 10.0), (-10.0, 10.0)],
            Sprite::Triangle => &[(11.55, 0.0), (-5.77, 10.0)],
            Sprite::Turtle => &[
                (16.0, 0.0),
                (14.0, 2.0),
                (10.0, 1.0),
                (7.0, 4.0),
                (9.0, 7.0),
                (8.0, 9.0),
                (5.0, 6.0),
                (1.0, 7.0),
                (-3.0, 5.0),
                (-6.0, 8.0),
                (-8.0, 6.0),
                (-5.0, 4.0),
                (-7.0, 0.0),
            ],
        };
        let mut corners = Vec::new();
        for &(ahead, left) in left_half {
            corners.push(at.beside(heading, ahead * stretch.length, left * stretch.width));
        }
        // The right half is the mirror image. A corner on the middle line is already there.
        for &(ahead, left) in left_half.iter().rev() {
            if left > 0.0 {
                corners.push(at.beside(heading, ahead * stretch.length, -left * stretch.width));
            }
        }
        polygon(&corners)
    }
}

/// The lines from each corner to the next, and from the last corner back to the first.
fn half_circle() -> Vec<(f64, f64)> {
    let degrees_per_corner = 180.0 / f64::from(CORNERS_OF_HALF_AN_OVAL);
    let corner = |number: u8| Point::polar(10.0, f64::from(number) * degrees_per_corner);
    (0..=CORNERS_OF_HALF_AN_OVAL).map(corner).map(|at| (at.x, at.y)).collect()
}

fn polygon(corners: &[Point]) -> Vec<Curve> {
    let mut sides = Vec::new();
    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % corners.len()];
        sides.push(Curve::Line { from, to });
    }
    sides
}
