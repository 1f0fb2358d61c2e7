//! A picture as `results.json` stores it. It has a form of its own, so that the library's `Drawing` is free to change.

use serde::{Deserialize, Serialize};

use crate::base::geometry::{Curve, Point, point, rounded};
use crate::base::words::{count, list};
use crate::course::judges::own::answer::write_number;
use crate::turtle::{Anchor, Color, Drawing, Figure, Mark};

/// The size of a text is not compared, so it is not stored.
const TEXT_SIZE: f64 = 12.0;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Picture {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    background: Option<Rgb>,
    /// Later parts cover earlier ones.
    parts: Vec<(Shape, Rgb)>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Shape {
    Line { from: Xy, to: Xy, width: Number },
    Arc { center: Xy, radius: Number, start: Number, sweep: Number, width: Number },
    Dot { center: Xy, diameter: Number },
    Fill { corners: Vec<Xy> },
    Text { at: Xy, text: String },
}

type Rgb = [u8; 3];
type Xy = [Number; 2];

/// Two decimals are more than an eye can see, and they keep the file small.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct Number(#[serde(serialize_with = "write_number")] f64);

fn number(value: f64) -> Number {
    Number(rounded(value, 2))
}

fn xy(at: Point) -> Xy {
    [number(at.x), number(at.y)]
}

fn to_point([x, y]: Xy) -> Point {
    point(x.0, y.0)
}

impl Picture {
    pub fn new(drawing: &Drawing) -> Picture {
        let parts = drawing.marks.iter().filter_map(|mark| Some((Shape::new(&mark.figure)?, mark.color.0)));
        Picture { background: drawing.background.map(|color| color.0), parts: parts.collect() }
    }

    pub fn to_drawing(&self) -> Drawing {
        let marks =
            self.parts.iter().map(|(shape, rgb)| Mark { color: Color(*rgb), figure: shape.to_figure() });
        Drawing { marks: marks.collect(), background: self.background.map(Color) }
    }

    /// The colors that a student may have to match: not the paper's, and not those of texts.
    pub fn colors(&self) -> impl Iterator<Item = Rgb> {
        self.parts_in_color()
            .filter(|(shape, _)| !matches!(shape, Shape::Text { .. }))
            .map(|&(_, color)| color)
    }

    pub fn is_blank(&self) -> bool {
        self.parts_in_color().next().is_none()
    }

    fn parts_in_color(&self) -> impl Iterator<Item = &(Shape, Rgb)> {
        let paper = self.background.unwrap_or(Color::WHITE.0);
        self.parts.iter().filter(move |(_, color)| *color != paper)
    }

    /// Counts the parts, as in `4 lines and 2 dots`.
    pub fn summary(&self) -> String {
        let mut counts = Vec::new();
        for noun in ["line", "arc", "dot", "filled shape", "text"] {
            let number = self.parts.iter().filter(|(shape, _)| shape.noun() == noun).count();
            if number > 0 {
                counts.push(count(number, noun));
            }
        }
        if counts.is_empty() { "nothing".into() } else { list(&counts, "and") }
    }
}

impl Shape {
    fn new(figure: &Figure) -> Option<Shape> {
        Some(match *figure {
            Figure::Stroke { curve: Curve::Line { from, to }, width } => {
                Shape::Line { from: xy(from), to: xy(to), width: number(width) }
            }
            Figure::Stroke { curve: Curve::Arc { center, radius, start, sweep }, width } => Shape::Arc {
                center: xy(center),
                radius: number(radius),
                start: number(start),
                sweep: number(sweep),
                width: number(width),
            },
            Figure::Dot { center, diameter } => Shape::Dot { center: xy(center), diameter: number(diameter) },
            Figure::Fill { ref outline } => {
                let mut corners: Vec<Point> = outline.iter().flat_map(|curve| curve.points()).collect();
                corners.dedup();
                Shape::Fill { corners: corners.into_iter().map(xy).collect() }
            }
            Figure::Text { at, ref text, .. } => Shape::Text { at: xy(at), text: text.to_string() },
            Figure::Patch(_) => return None,
        })
    }

    fn to_figure(&self) -> Figure {
        let line = |from, to| Curve::Line { from: to_point(from), to: to_point(to) };
        match *self {
            Shape::Line { from, to, width } => Figure::Stroke { curve: line(from, to), width: width.0 },
            Shape::Arc { center, radius, start, sweep, width } => Figure::Stroke {
                curve: Curve::Arc {
                    center: to_point(center),
                    radius: radius.0,
                    start: start.0,
                    sweep: sweep.0,
                },
                width: width.0,
            },
            Shape::Dot { center, diameter } => Figure::Dot { center: to_point(center), diameter: diameter.0 },
            Shape::Fill { ref corners } => {
                Figure::Fill { outline: corners.windows(2).map(|pair| line(pair[0], pair[1])).collect() }
            }
            Shape::Text { at, ref text } => Figure::Text {
                at: to_point(at),
                text: text.as_str().into(),
                size: TEXT_SIZE,
                anchor: Anchor::Middle,
            },
        }
    }

    fn noun(&self) -> &'static str {
        match self {
            Shape::Line { .. } => "line",
            Shape::Arc { .. } => "arc",
            Shape::Dot { .. } => "dot",
            Shape::Fill { .. } => "filled shape",
            Shape::Text { .. } => "text",
        }
    }
}
