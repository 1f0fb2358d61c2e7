//! Paints a scene on the browser's canvas, whose y runs downward and whose angles run clockwise.

use std::f64::consts::TAU;

use turtle_maze::inside::{
    Anchor, Area, Color, Curve, Figure, HALF_CAPITAL_HEIGHT, Mark, Placement, Point, Rect, Scene,
    line_opacity, marks, point,
};
use web_sys::{CanvasRenderingContext2d, CanvasWindingRule};

/// page/fonts.ts adds the first two: the user's font and the PDF's. Verdana looks much like the PDF's font.
const FONTS: &str = r#""Chosen", "Built in", "DejaVu Sans", Verdana, sans-serif"#;
/// Floors overlap by this many pixels, so that no seam shows between two of them.
const OVERLAP: f64 = 0.4;
/// A line of up to this many pixels is too thin for its round ends to show, and a rectangle is quicker.
const MAX_THIN_LINE: f64 = 2.0;

/// Everything that decides what the canvas shows.
#[derive(Clone, PartialEq)]
pub struct Frame {
    pub scene: Scene,
    /// Maps the scene to the pixels, which count from the bottom left.
    pub view: Placement,
    pub size: [usize; 2],
}

impl Frame {
    pub fn paint(&self, context: &CanvasRenderingContext2d) {
        let [width, height] = self.size;
        let mut painter =
            Painter { context, height: height as f64, color: None, alpha: None, font_size: None };
        context.save();
        context.set_line_cap("round");
        painter.set_color(self.scene.background, 1.0);
        context.fill_rect(0.0, 0.0, width as f64, height as f64);
        let canvas = Rect::between(Point::ORIGIN, point(width as f64, height as f64));
        for layer in &self.scene.layers {
            let placement = layer.placement.then(self.view);
            for mark in marks(&layer.drawing) {
                if may_be_visible(&mark.figure, placement, canvas) {
                    painter.paint(mark, placement);
                }
            }
        }
        context.restore();
    }
}

/// Most of a zoomed maze lies outside the canvas, and painting its many lines and labels would take most of a frame.
fn may_be_visible(figure: &Figure, placement: Placement, canvas: Rect) -> bool {
    let bounds = match *figure {
        Figure::Stroke { curve: Curve::Line { from, to }, width } => Rect::between(from, to).grown(width),
        Figure::Text { at, ref text, size, .. } => {
            // No letter is twice as wide as its size.
            Rect::between(at, at).grown(2.0 * size * text.len() as f64)
        }
        _ => return true,
    };
    // A thin line is painted at least one pixel wide.
    placement.rect(bounds).grown(1.0).overlaps(canvas)
}

/// Each call to the browser takes time, so the painter remembers what it has already set.
struct Painter<'a> {
    context: &'a CanvasRenderingContext2d,
    height: f64,
    color: Option<Color>,
    alpha: Option<f64>,
    font_size: Option<f64>,
}

impl Painter<'_> {
    fn paint(&mut self, mark: &Mark, placement: Placement) {
        let alpha = match mark.figure {
            Figure::Stroke { width, .. } => line_opacity(width * placement.scale),
            _ => 1.0,
        };
        self.set_color(mark.color, alpha);
        match mark.figure {
            Figure::Stroke { curve, width } => {
                self.stroke(placement.curve(curve), (width * placement.scale).max(1.0))
            }
            Figure::Dot { center, diameter } => {
                self.fill([placement.curve(Curve::circle(center, diameter / 2.0))])
            }
            Figure::Fill { ref outline } => self.fill(outline.iter().map(|&curve| placement.curve(curve))),
            Figure::Patch(Area::Box(rect)) => self.fill_rect(placement.rect(rect)),
            Figure::Patch(Area::Polygon(polygon)) => {
                self.fill(placement.polygon(polygon).grown(OVERLAP).outline())
            }
            Figure::Patch(Area::Sector { inner, outer, start, sweep }) => self.fill_sector(
                placement.shift,
                inner * placement.scale,
                outer * placement.scale,
                start,
                sweep,
            ),
            Figure::Text { at, ref text, size, anchor } => {
                self.write(text, placement.point(at), size * placement.scale, anchor)
            }
        }
    }

    fn set_color(&mut self, color: Color, alpha: f64) {
        if self.color != Some(color) {
            self.color = Some(color);
            let css = color.to_string();
            self.context.set_fill_style_str(&css);
            self.context.set_stroke_style_str(&css);
        }
        if self.alpha != Some(alpha) {
            self.alpha = Some(alpha);
            self.context.set_global_alpha(alpha);
        }
    }

    fn stroke(&self, curve: Curve, width: f64) {
        match curve.straightened() {
            Curve::Line { from, to } if from.x == to.x || from.y == to.y => {
                self.stroke_on_whole_pixels(from, to, width.round())
            }
            _ => self.stroke_exactly(curve, width),
        }
    }

    /// Moves a horizontal or vertical line onto whole pixels, so that all walls look equally sharp and thick.
    fn stroke_on_whole_pixels(&self, from: Point, to: Point, width: f64) {
        let half = width / 2.0;
        let snap = |end: Point| point((end.x - half).round() + half, (end.y - half).round() + half);
        let from = snap(from);
        let to = snap(to);
        if width <= MAX_THIN_LINE {
            self.fill_rect(Rect::between(from, to).grown(half));
        } else if from == to {
            self.fill([Curve::circle(from, half)]);
        } else {
            self.stroke_exactly(Curve::Line { from, to }, width);
        }
    }

    fn stroke_exactly(&self, curve: Curve, width: f64) {
        self.context.set_line_width(width);
        self.set_path([curve]);
        self.context.stroke();
    }

    fn fill_rect(&self, rect: Rect) {
        let left = rect.min.x.round();
        let right = rect.max.x.round();
        let bottom = rect.min.y.round();
        let top = rect.max.y.round();
        self.context.fill_rect(left, self.height - top, right - left, top - bottom);
    }

    fn fill_sector(&self, center: Point, inner: f64, outer: f64, mut start: f64, mut sweep: f64) {
        let inner = (inner - OVERLAP).max(0.0);
        let outer = outer + OVERLAP;
        if sweep.abs() < 360.0 {
            let overlap_angle = (OVERLAP / outer).to_degrees().copysign(sweep);
            start -= overlap_angle;
            sweep += 2.0 * overlap_angle;
        }
        self.fill([
            Curve::Arc { center, radius: outer, start, sweep },
            Curve::Arc { center, radius: inner, start: start + sweep, sweep: -sweep },
        ]);
    }

    fn fill(&self, outline: impl IntoIterator<Item = Curve>) {
        self.set_path(outline);
        self.context.fill_with_canvas_winding_rule(CanvasWindingRule::Evenodd);
    }

    fn set_path(&self, curves: impl IntoIterator<Item = Curve>) {
        self.context.begin_path();
        for curve in curves {
            match curve {
                Curve::Line { from, to } => {
                    self.context.line_to(from.x, self.height - from.y);
                    self.context.line_to(to.x, self.height - to.y);
                }
                Curve::Arc { center, radius, start, sweep } => {
                    let y = self.height - center.y;
                    let from = -start.to_radians();
                    let to = from - sweep.to_radians().clamp(-TAU, TAU);
                    // The browser reports an error only for a negative radius.
                    self.context
                        .arc_with_anticlockwise(center.x, y, radius.abs(), from, to, sweep > 0.0)
                        .ok();
                }
            }
        }
    }

    fn write(&mut self, text: &str, at: Point, size: f64, anchor: Anchor) {
        if self.font_size != Some(size) {
            self.font_size = Some(size);
            self.context.set_font(&format!("{size:.2}px {FONTS}"));
        }
        let (align, down_to_baseline) = match anchor {
            Anchor::BaselineStart => ("left", 0.0),
            Anchor::BaselineMiddle => ("center", 0.0),
            Anchor::BaselineEnd => ("right", 0.0),
            Anchor::Middle => ("center", HALF_CAPITAL_HEIGHT * size),
        };
        self.context.set_text_align(align);
        self.context.fill_text(text, at.x, self.height - at.y + down_to_baseline).ok();
    }
}
