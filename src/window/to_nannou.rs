//! Puts a turtle's drawing into a nannou sketch.

use nannou::Draw;
use nannou::prelude::{Point2, Rgb8, pt2, rgb8};

use crate::base::geometry::{Curve, Point, point};
use crate::picture::{Painter, palette};
use crate::render::{Element, elements};
use crate::turtle::{Anchor, Color, Drawing, Turtle};

const TURTLE_SIZE: f64 = 24.0;
/// nannou wraps a text inside a box. This box is so wide that no line has to wrap.
const TEXT_BOX_WIDTH: f64 = 100_000.0;

impl Turtle {
    /// Adds the turtle's drawing to nannou's `draw`, with the turtle itself on top, unless it is hidden.
    ///
    /// ```
    /// let mut monty = turtle_maze::Turtle::new();
    /// monty.circle(50);
    /// monty.to_nannou(&nannou::Draw::new());
    /// ```
    pub fn to_nannou(&self, draw: &Draw) {
        self.drawing.to_nannou(draw);
        let mut painter = Painter::default();
        if self.pen.visible {
            painter.sprite(&self.pen, TURTLE_SIZE, palette::TURTLE);
        }
        painter.finish().to_nannou(draw);
    }
}

impl Drawing {
    /// Adds the drawing to nannou's `draw`. Both have (0, 0) in the middle and y pointing up, and a unit is a point.
    ///
    /// This leaves out the turtle itself, which [`Turtle::to_nannou`] adds.
    /// The background is set only if the turtle has chosen one. `examples/nannou_sketch.rs` is a whole sketch.
    ///
    /// ```
    /// let mut monty = turtle_maze::Turtle::new();
    /// monty.circle(50);
    /// let draw = nannou::Draw::new();
    /// monty.drawing().to_nannou(&draw.scale(2.0));
    /// ```
    pub fn to_nannou(&self, draw: &Draw) {
        if let Some(background) = self.background {
            draw.background().color(rgb(background));
        }
        for (color, element) in elements(&self.marks) {
            let color = rgb(color);
            match element {
                Element::Stroked { curves, width } => {
                    for curve in curves {
                        draw_curve(draw, curve, width as f32, color);
                    }
                }
                Element::Filled { curves } => {
                    draw.polygon().color(color).points(curves.into_iter().flat_map(points_along));
                }
                Element::Text { at, text, size, anchor } => draw_text(draw, text, at, size, anchor, color),
            }
        }
    }
}

fn draw_curve(draw: &Draw, curve: Curve, width: f32, color: Rgb8) {
    if curve.length() == 0.0 {
        draw.ellipse().xy(xy(curve.at(0.0))).radius(width / 2.0).color(color);
    } else {
        draw.polyline().weight(width).caps_round().join_round().points(points_along(curve)).color(color);
    }
}

/// nannou places a text by the middle of its box, so the box is moved to suit the anchor.
fn draw_text(draw: &Draw, text: &str, at: Point, size: f64, anchor: Anchor, color: Rgb8) {
    let text = draw.text(text).font_size(size.round() as u32).color(color).w(TEXT_BOX_WIDTH as f32);
    let half_width = TEXT_BOX_WIDTH / 2.0;
    let half_height = size / 2.0;
    match anchor {
        Anchor::Middle => text.xy(xy(at)),
        Anchor::BaselineMiddle => text.xy(xy(at + point(0.0, half_height))),
        Anchor::BaselineEnd => text.right_justify().xy(xy(at + point(-half_width, half_height))),
        Anchor::BaselineStart => text.left_justify().xy(xy(at + point(half_width, half_height))),
    };
}

fn rgb(Color([red, green, blue]): Color) -> Rgb8 {
    rgb8(red, green, blue)
}

fn xy(at: Point) -> Point2 {
    pt2(at.x as f32, at.y as f32)
}

fn points_along(curve: Curve) -> impl Iterator<Item = Point2> {
    curve.points().map(xy)
}
