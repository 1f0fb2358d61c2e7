//! What a turtle can look like. The corners are those of CPython's `turtle` module.

use super::{Figure, Mark, Pen};
use crate::base::geometry::{Curve, Point};
use crate::base::words::Word;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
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
    /// Where the pen is: filled with its fill color, and outlined in its own.
    pub fn marks(self, pen: &Pen) -> Vec<Mark> {
        let outline = self.outline(pen.at, pen.heading);
        let mut marks = Vec::new();
        if let Some(color) = pen.fill_color.filter(|_| !outline.is_empty()) {
            marks.push(Mark { color, figure: Figure::Fill { outline: outline[..].into() } });
        }
        if let Some(color) = pen.color {
            marks.extend(
                outline.iter().map(|&curve| Mark { color, figure: Figure::Stroke { curve, width: 1.0 } }),
            );
        }
        marks
    }

    fn outline(self, at: Point, heading: f64) -> Vec<Curve> {
        // From front to back, how far ahead and how far to the left. The right half is its mirror image.
        let left_half: &[(f64, f64)] = match self {
            Sprite::Blank => return Vec::new(),
            Sprite::Circle => return vec![Curve::circle(at, 10.0)],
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
        let right_half =
            left_half.iter().rev().filter(|(_, left)| *left > 0.0).map(|&(ahead, left)| (ahead, -left));
        let place = |(ahead, left)| at.beside(heading, ahead, left);
        let corners: Vec<Point> = left_half.iter().copied().chain(right_half).map(place).collect();
        let next_corners = corners.iter().cycle().skip(1);
        corners.iter().zip(next_corners).map(|(&from, &to)| Curve::Line { from, to }).collect()
    }
}
