//! Paints a scene into pixels, for the window, PNG and GIF alike.
//!
//! Walls, dots and floors have painters of their own in `brush.rs`, since a frame may hold a hundred thousand.
//! tiny-skia fills everything else.

pub mod brush;
mod rows;

pub use rows::Rows;

use std::collections::HashMap;
use std::sync::Arc;

use tiny_skia::{FillRule, Mask, Path, PathBuilder, Transform};

use super::Fonts;
use super::font::Line;
use super::paths::path_of;
use crate::base::geometry::{Curve, Placement, Point, Rect, point};
use crate::picture::{Layer, Scene};
use crate::turtle::{Anchor, Color, Figure, Mark};
use brush::{Brush, nearest};

/// Larger letters are filled anew each time, since their stamps would be huge.
const LARGEST_STAMP: f64 = 120.0;
const MOST_TEXTS_KEPT: usize = 4096;

/// Red, green, blue and alpha, row by row from the top. While it is painted, each color is multiplied by its alpha.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    pub data: Vec<[u8; 4]>,
}

impl Pixels {
    pub fn new(width: usize, height: usize) -> Pixels {
        Pixels { width, height, data: vec![[0; 4]; width * height] }
    }

    /// With no background, it is transparent.
    fn clear(&mut self, background: Option<Color>) {
        self.data.fill(background.map_or([0; 4], |Color([red, green, blue])| [red, green, blue, u8::MAX]));
    }

    /// Divides each color by its alpha again, as a file needs it.
    fn unmultiply(&mut self) {
        for pixel in self.data.iter_mut().filter(|pixel| (1..u8::MAX).contains(&pixel[3])) {
            let alpha = u32::from(pixel[3]);
            for channel in &mut pixel[..3] {
                *channel = ((u32::from(*channel) * 255 + alpha / 2) / alpha).min(255) as u8;
            }
        }
    }
}

/// Remembers the texts that it has painted, which mostly come again in the next frame.
pub struct Raster {
    fonts: Fonts,
    texts: HashMap<Arc<str>, Text>,
}

struct Text {
    line: Line,
    outline: Option<Path>,
    /// The size at which it was last painted, and how.
    stamp: Option<(f64, Stamp)>,
}

/// How much of each pixel a shape covers. Its first row is the lowest.
struct Stamp {
    mask: Mask,
    corner: [i64; 2],
}

impl Raster {
    pub fn new(fonts: Fonts) -> Raster {
        Raster { fonts, texts: HashMap::new() }
    }

    /// `view` leads from the scene to pixels, which count from the bottom left.
    pub fn paint(&mut self, scene: &Scene, view: Placement, pixels: &mut Pixels) {
        pixels.clear(Some(scene.background));
        scene.layers.iter().for_each(|layer| self.paint_layer(layer, view, pixels));
    }

    pub fn paint_with_no_background(&mut self, scene: &Scene, view: Placement, pixels: &mut Pixels) {
        pixels.clear(None);
        for layer in &scene.layers {
            self.paint_layer(layer, view, pixels);
        }
        pixels.unmultiply();
    }

    fn paint_layer(&mut self, layer: &Layer, view: Placement, pixels: &mut Pixels) {
        let place = layer.place.then(view);
        for Mark { color, figure } in &layer.drawing.marks {
            let mut brush = Brush::new(pixels, *color);
            match *figure {
                Figure::Stroke { curve, width } => brush.stroke(place.curve(curve), width * place.scale),
                Figure::Dot { center, diameter } => {
                    brush.dot(place.point(center), diameter * place.scale / 2.0)
                }
                Figure::Patch(area) => brush.patch(area, place),
                Figure::Fill { ref outline } => fill(&mut brush, outline, place),
                Figure::Text { at, ref text, size, anchor } => {
                    self.write(pixels, *color, text, place.point(at), size * place.scale, anchor)
                }
            }
        }
    }

    fn write(
        &mut self,
        pixels: &mut Pixels,
        color: Color,
        text: &Arc<str>,
        at: Point,
        size: f64,
        anchor: Anchor,
    ) {
        if self.texts.len() > MOST_TEXTS_KEPT {
            self.texts.clear();
        }
        let Text { line, outline, stamp } = self.texts.entry(text.clone()).or_insert_with(|| {
            let line = self.fonts.set(text);
            Text { outline: self.fonts.outline(&line), line, stamp: None }
        });
        let Some(outline) = outline else { return };
        let (start, mut brush) = (at + line.shift(anchor) * size, Brush::new(pixels, color));
        if size > LARGEST_STAMP || size * line.width > 50.0 * LARGEST_STAMP {
            let place = Placement { scale: size, shift: start };
            return Stamp::of(outline, FillRule::Winding, place, brush.bounds())
                .iter()
                .for_each(|stamp| stamp.press(&mut brush, [0, 0]));
        }
        if stamp.as_ref().is_none_or(|(stamped_size, _)| *stamped_size != size) {
            let anywhere = Rect::around(Point::ORIGIN, 120.0 * LARGEST_STAMP, 6.0 * LARGEST_STAMP);
            *stamp = Stamp::of(outline, FillRule::Winding, Placement::scaled(size), anywhere)
                .map(|stamp| (size, stamp));
        }
        stamp.iter().for_each(|(_, stamp)| stamp.press(&mut brush, [nearest(start.x), nearest(start.y)]));
    }
}

/// The number of each pixel's color in a table, which is how GIF and most PNG files hold a picture.
pub fn numbered(row: &[[u8; 4]], mut number_of: impl FnMut([u8; 4]) -> u8) -> Vec<u8> {
    let mut numbers = Vec::with_capacity(row.len());
    for run in row.chunk_by(|a, b| a == b) {
        numbers.resize(numbers.len() + run.len(), number_of(run[0]));
    }
    numbers
}

fn fill(brush: &mut Brush, outline: &[Curve], place: Placement) {
    let path = path_of!(PathBuilder::new(), outline, |number| number as f32);
    if let Some(stamp) = path.and_then(|path| Stamp::of(&path, FillRule::EvenOdd, place, brush.bounds())) {
        stamp.press(brush, [0, 0]);
    }
}

impl Stamp {
    /// The part of a path that lies `within`, if any does.
    fn of(path: &Path, rule: FillRule, place: Placement, within: Rect) -> Option<Stamp> {
        let edges = path.bounds();
        let [low, high] = [(edges.left(), edges.top()), (edges.right(), edges.bottom())]
            .map(|(x, y)| point(x.into(), y.into()));
        let Rect { min, max } = place.rect(Rect::between(low, high)).grown(1.0);
        let corner = [nearest(min.x.max(within.min.x)), nearest(min.y.max(within.min.y))];
        let length = |far: f64, near: i64| u32::try_from(nearest(far) - near).ok();
        let mut mask = Mask::new(
            length(max.x.min(within.max.x), corner[0])?,
            length(max.y.min(within.max.y), corner[1])?,
        )?;
        let (scale, shift) = (place.scale as f32, place.shift - point(corner[0] as f64, corner[1] as f64));
        mask.fill_path(
            path,
            rule,
            true,
            Transform::from_row(scale, 0.0, 0.0, scale, shift.x as f32, shift.y as f32),
        );
        Some(Stamp { mask, corner })
    }

    fn press(&self, brush: &mut Brush, [x, y]: [i64; 2]) {
        for (row, y) in self.mask.data().chunks(self.mask.width() as usize).zip(y + self.corner[1]..) {
            let left = x + self.corner[0];
            brush.row(y, left..left + row.len() as i64, |x| f64::from(row[(x - left) as usize]) / 255.0);
        }
    }
}
