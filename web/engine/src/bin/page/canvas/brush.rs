//! One mark in the canvas's own calls. Its y runs downward, and its angles clockwise.

use std::f64::consts::TAU;

use turtle_maze::inside::{
    Anchor, Area, Color, Curve, Figure, HALF_CAPITAL, Mark, Placement, Point, Rect, point, strength_of,
};
use web_sys::{CanvasRenderingContext2d, CanvasWindingRule};

/// The first two are the user's font and the PDF's, once they have been loaded. Verdana is much like the second.
const FONTS: &str = r#""Chosen", "Built in", "DejaVu Sans", Verdana, sans-serif"#;
/// In pixels. Floors overlap by this, so that no seam shows between two of them.
const OVERLAP: f64 = 0.4;

/// It lifts its clip when it is dropped.
pub struct Brush<'a> {
    context: &'a CanvasRenderingContext2d,
    height: f64,
    // Each call to the browser takes time, so it is told only of a change.
    color: Option<Color>,
    strength: f64,
    type_size: f64,
}

impl Brush<'_> {
    /// Clears these parts of the canvas, and keeps to them.
    pub fn within(
        context: &CanvasRenderingContext2d,
        [width, height]: [usize; 2],
        parts: impl Iterator<Item = Rect>,
        background: Color,
    ) -> Brush<'_> {
        let mut brush = Brush { context, height: height as f64, color: None, strength: 1.0, type_size: 0.0 };
        context.save();
        context.begin_path();
        parts.for_each(|part| {
            context.rect(part.min.x, brush.height - part.max.y, part.width(), part.height())
        });
        context.clip();
        context.set_line_cap("round");
        brush.dip(background, 1.0);
        context.fill_rect(0.0, 0.0, width as f64, brush.height);
        brush
    }

    pub fn paint(&mut self, Mark { color, figure }: &Mark, place: Placement) {
        let strength =
            if let Figure::Stroke { width, .. } = figure { strength_of(width * place.scale) } else { 1.0 };
        self.dip(*color, strength);
        match *figure {
            Figure::Stroke { curve, width } => {
                self.stroke(place.curve(curve), (width * place.scale).max(1.0))
            }
            Figure::Dot { center, diameter } => {
                self.fill([place.curve(Curve::circle(center, diameter / 2.0))])
            }
            Figure::Fill { ref outline } => self.fill(outline.iter().map(|&curve| place.curve(curve))),
            Figure::Patch(Area::Box(rect)) => self.block(place.rect(rect)),
            Figure::Patch(Area::Polygon(polygon)) => {
                self.fill(place.polygon(polygon).grown(OVERLAP).outline())
            }
            Figure::Patch(Area::Sector { inner, outer, start, sweep }) => {
                let (inner, outer) =
                    ((inner * place.scale - OVERLAP).max(0.0), outer * place.scale + OVERLAP);
                let more =
                    if sweep.abs() < 360.0 { (OVERLAP / outer).to_degrees().copysign(sweep) } else { 0.0 };
                let (start, sweep) = (start - more, sweep + 2.0 * more);
                let arc = |radius, start, sweep| Curve::Arc { center: place.shift, radius, start, sweep };
                self.fill([arc(outer, start, sweep), arc(inner, start + sweep, -sweep)]);
            }
            Figure::Text { at, ref text, size, anchor } => {
                self.write(text, place.point(at), size * place.scale, anchor)
            }
        }
    }

    fn dip(&mut self, color: Color, strength: f64) {
        if self.color.replace(color) != Some(color) {
            let css = color.to_string();
            self.context.set_fill_style_str(&css);
            self.context.set_stroke_style_str(&css);
        }
        if std::mem::replace(&mut self.strength, strength) != strength {
            self.context.set_global_alpha(strength);
        }
    }

    /// A level or upright line is moved onto whole pixels, so that all walls look equally sharp and thick.
    fn stroke(&self, curve: Curve, width: f64) {
        let (curve, width) = match curve {
            Curve::Line { from, to } if from.x == to.x || from.y == to.y => {
                let half = width.round() / 2.0;
                let [from, to] =
                    [from, to].map(|end| point((end.x - half).round() + half, (end.y - half).round() + half));
                match half {
                    ..=1.0 => return self.block(Rect::between(from, to).grown(half)),
                    _ if from == to => return self.fill([Curve::circle(from, half)]),
                    _ => (Curve::Line { from, to }, 2.0 * half),
                }
            }
            _ => (curve, width),
        };
        self.context.set_line_width(width);
        self.trace([curve]);
        self.context.stroke();
    }

    fn block(&self, Rect { min, max }: Rect) {
        let [left, right, bottom, top] = [min.x, max.x, min.y, max.y].map(f64::round);
        self.context.fill_rect(left, self.height - top, right - left, top - bottom);
    }

    fn fill(&self, outline: impl IntoIterator<Item = Curve>) {
        self.trace(outline);
        self.context.fill_with_canvas_winding_rule(CanvasWindingRule::Evenodd);
    }

    fn trace(&self, curves: impl IntoIterator<Item = Curve>) {
        self.context.begin_path();
        for curve in curves {
            match curve {
                Curve::Line { from, to } => {
                    [from, to].iter().for_each(|end| self.context.line_to(end.x, self.height - end.y))
                }
                Curve::Arc { center, radius, start, sweep } => {
                    let (from, y) = (-start.to_radians(), self.height - center.y);
                    let to = from - sweep.to_radians().clamp(-TAU, TAU);
                    self.context
                        .arc_with_anticlockwise(center.x, y, radius.abs(), from, to, sweep > 0.0)
                        .ok();
                }
            }
        }
    }

    fn write(&mut self, text: &str, at: Point, size: f64, anchor: Anchor) {
        if std::mem::replace(&mut self.type_size, size) != size {
            self.context.set_font(&format!("{size:.2}px {FONTS}"));
        }
        let (align, drop) = match anchor {
            Anchor::BaselineStart => ("left", 0.0),
            Anchor::BaselineMiddle => ("center", 0.0),
            Anchor::BaselineEnd => ("right", 0.0),
            Anchor::Middle => ("center", HALF_CAPITAL * size),
        };
        self.context.set_text_align(align);
        self.context.fill_text(text, at.x, self.height - at.y + drop).ok();
    }
}

impl Drop for Brush<'_> {
    fn drop(&mut self) {
        self.context.restore();
    }
}
