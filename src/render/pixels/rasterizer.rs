//! Paints each mark of a scene with the right tool.

use std::collections::HashMap;
use std::sync::Arc;

use tiny_skia::{FillRule, Path, PathBuilder};

use super::brush::{Brush, nearest_pixel};
use super::buffer::Pixels;
use super::stamp::Stamp;
use crate::base::geometry::{Curve, Placement, Point, Rect};
use crate::picture::{Layer, Scene};
use crate::render::font::{Fonts, ShapedText};
use crate::render::paths::{Segment, for_each_segment};
use crate::turtle::{Anchor, Figure, Mark};

/// The stamp of a larger or wider text would be huge, so it is not kept. These lengths are in pixels.
const MAX_CACHED_FONT_SIZE: f64 = 120.0;
const MAX_CACHED_TEXT_WIDTH: f64 = 50.0 * MAX_CACHED_FONT_SIZE;
const MAX_CACHED_TEXTS: usize = 4096;

pub struct Rasterizer {
    fonts: Fonts,
    /// Most texts come again in the next frame, so they are remembered.
    texts: HashMap<Arc<str>, CachedText>,
}

struct CachedText {
    shaped: ShapedText,
    outline: Option<Path>,
    /// The font size at which the text was last painted, and its stamp at that size.
    stamp: Option<(f64, Stamp)>,
}

impl Rasterizer {
    pub fn new(fonts: Fonts) -> Rasterizer {
        Rasterizer { fonts, texts: HashMap::new() }
    }

    /// `view` turns the scene's units into pixels, which count from the bottom left.
    pub fn paint(&mut self, scene: &Scene, view: Placement, pixels: &mut Pixels) {
        pixels.clear(Some(scene.background));
        for layer in &scene.layers {
            self.paint_marks(layer, view, pixels, Curve::straightened);
        }
    }

    pub fn paint_with_no_background(&mut self, scene: &Scene, view: Placement, pixels: &mut Pixels) {
        pixels.clear(None);
        for layer in &scene.layers {
            self.paint_marks(layer, view, pixels, Curve::straightened);
        }
        pixels.divide_by_alpha();
    }

    /// This paints for a file. No line is straightened, because a saved picture must keep its bytes in every release.
    pub(super) fn paint_layer(&mut self, layer: &Layer, view: Placement, pixels: &mut Pixels) {
        self.paint_marks(layer, view, pixels, |curve| curve);
    }

    /// `adjust` may change the curve of each stroke, once that is in pixels.
    fn paint_marks(
        &mut self,
        layer: &Layer,
        view: Placement,
        pixels: &mut Pixels,
        adjust: impl Fn(Curve) -> Curve,
    ) {
        let placement = layer.placement.then(view);
        let scale = placement.scale;
        for Mark { color, figure } in &layer.drawing.marks {
            let mut brush = Brush::new(pixels, *color);
            match *figure {
                Figure::Stroke { curve, width } => {
                    brush.stroke(adjust(placement.curve(curve)), width * scale)
                }
                Figure::Dot { center, diameter } => {
                    brush.dot(placement.point(center), diameter * scale / 2.0)
                }
                Figure::Patch(area) => brush.patch(area, placement),
                Figure::Fill { ref outline } => fill_outline(&mut brush, outline, placement),
                Figure::Text { at, ref text, size, anchor } => {
                    self.paint_text(&mut brush, text, placement.point(at), size * scale, anchor)
                }
            }
        }
    }

    fn paint_text(&mut self, brush: &mut Brush, text: &Arc<str>, at: Point, size: f64, anchor: Anchor) {
        if self.texts.len() > MAX_CACHED_TEXTS {
            self.texts.clear();
        }
        let cached = self.texts.entry(text.clone()).or_insert_with(|| {
            let shaped = self.fonts.shape(text);
            CachedText { outline: self.fonts.outline(&shaped), shaped, stamp: None }
        });
        let Some(outline) = &cached.outline else { return };
        let start = at + cached.shaped.baseline_start(anchor) * size;
        if size > MAX_CACHED_FONT_SIZE || size * cached.shaped.width > MAX_CACHED_TEXT_WIDTH {
            fill_path(brush, outline, FillRule::Winding, Placement { scale: size, shift: start });
            return;
        }
        if cached.stamp.as_ref().is_none_or(|(cached_size, _)| *cached_size != size) {
            // This clip is larger than any cached text. It only guards against a damaged font with huge glyphs.
            let clip = Rect::around(Point::ORIGIN, 120.0 * MAX_CACHED_FONT_SIZE, 6.0 * MAX_CACHED_FONT_SIZE);
            let stamp = Stamp::new(outline, FillRule::Winding, Placement::scaled(size), clip);
            cached.stamp = stamp.map(|stamp| (size, stamp));
        }
        if let Some((_, stamp)) = &cached.stamp {
            stamp.paint(brush, nearest_pixel(start.x), nearest_pixel(start.y));
        }
    }
}

fn fill_outline(brush: &mut Brush, outline: &[Curve], placement: Placement) {
    let mut builder = PathBuilder::new();
    for_each_segment(outline, |segment| match segment {
        Segment::Move(to) => builder.move_to(to.x as f32, to.y as f32),
        Segment::Line(to) => builder.line_to(to.x as f32, to.y as f32),
        Segment::Arc { to, control_points: [a, b], .. } => {
            builder.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32)
        }
    });
    if let Some(path) = builder.finish() {
        fill_path(brush, &path, FillRule::EvenOdd, placement);
    }
}

fn fill_path(brush: &mut Brush, path: &Path, rule: FillRule, placement: Placement) {
    if let Some(stamp) = Stamp::new(path, rule, placement, brush.bounds()) {
        stamp.paint(brush, 0, 0);
    }
}
