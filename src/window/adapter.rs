//! Puts a turtle's drawing into a nannou sketch.

use nannou::Draw;
use nannou::prelude::{Point2, pt2, rgb8};

use crate::base::geometry::{Curve, Point, point};
use crate::render::{Element, elements};
use crate::turtle::{Anchor, Color, Drawing};

const DEGREES_A_PIECE: f64 = 4.0;
/// nannou sets a text in a box. In this one, no line has to break.
const TEXT_BOX: f64 = 100_000.0;

impl Drawing {
    /// Adds the drawing to nannou's `draw`. Both have (0, 0) in the middle and y pointing up, and a unit is a point.
    ///
    /// The background is set only if the turtle has chosen one. `examples/nannou_sketch.rs` is a whole sketch.
    ///
    /// ```
    /// let mut monty = turtle_maze::Turtle::new();
    /// monty.circle(50);
    /// let draw = nannou::Draw::new();
    /// monty.drawing().to_nannou(&draw.scale(2.0));
    /// ```
    pub fn to_nannou(&self, draw: &Draw) {
        if let Some(Color([red, green, blue])) = self.background {
            draw.background().color(rgb8(red, green, blue));
        }
        for (Color([red, green, blue]), element) in elements(&self.marks) {
            let color = rgb8(red, green, blue);
            match element {
                Element::Stroked { curves, width } => curves.into_iter().for_each(|curve| {
                    if curve.length() == 0.0 {
                        draw.ellipse().xy(xy(curve.at(0.0))).radius(width as f32 / 2.0).color(color);
                    } else {
                        draw.polyline()
                            .weight(width as f32)
                            .caps_round()
                            .join_round()
                            .points(along(curve))
                            .color(color);
                    }
                }),
                Element::Filled { curves } => {
                    drop(draw.polygon().color(color).points(curves.into_iter().flat_map(along)))
                }
                Element::Text { at, text, size, anchor } => {
                    let words =
                        draw.text(text).font_size(size.round() as u32).color(color).w(TEXT_BOX as f32);
                    drop(match anchor {
                        Anchor::Middle => words.xy(xy(at)),
                        Anchor::BaselineMiddle => words.xy(xy(at + point(0.0, size * 0.5))),
                        Anchor::BaselineEnd => {
                            words.right_justify().xy(xy(at + point(-TEXT_BOX / 2.0, size * 0.5)))
                        }
                        Anchor::BaselineStart => {
                            words.left_justify().xy(xy(at + point(TEXT_BOX / 2.0, size * 0.5)))
                        }
                    });
                }
            }
        }
    }
}

fn xy(at: Point) -> Point2 {
    pt2(at.x as f32, at.y as f32)
}

fn along(curve: Curve) -> impl Iterator<Item = Point2> {
    let pieces = if let Curve::Arc { sweep, .. } = curve {
        (sweep.abs() / DEGREES_A_PIECE).ceil().max(1.0)
    } else {
        1.0
    };
    (0..=pieces as usize).map(move |piece| xy(curve.at(piece as f64 / pieces)))
}
