//! Fills a path once with tiny-skia, so that it can then be painted anywhere and in any color.

use tiny_skia::{FillRule, Mask, Path, Transform};

use super::brush::{Brush, nearest_pixel};
use crate::base::geometry::{Placement, Rect, point};

pub struct Stamp {
    /// This says how much of each pixel the shape covers. Its first row is the lowest.
    mask: Mask,
    left: i64,
    bottom: i64,
}

impl Stamp {
    /// Keeps only the part of the path that is inside `clip`. It returns `None` if there is no such part.
    pub fn new(path: &Path, rule: FillRule, placement: Placement, clip: Rect) -> Option<Stamp> {
        let edges = path.bounds();
        let corner = point(edges.left().into(), edges.top().into());
        let opposite_corner = point(edges.right().into(), edges.bottom().into());
        let bounds = placement.rect(Rect::between(corner, opposite_corner)).grown(1.0);

        let left = nearest_pixel(bounds.min.x.max(clip.min.x));
        let right = nearest_pixel(bounds.max.x.min(clip.max.x));
        let bottom = nearest_pixel(bounds.min.y.max(clip.min.y));
        let top = nearest_pixel(bounds.max.y.min(clip.max.y));
        let mut mask = Mask::new(u32::try_from(right - left).ok()?, u32::try_from(top - bottom).ok()?)?;

        let scale = placement.scale as f32;
        let shift = placement.shift - point(left as f64, bottom as f64);
        let transform = Transform::from_row(scale, 0.0, 0.0, scale, shift.x as f32, shift.y as f32);
        mask.fill_path(path, rule, true, transform);
        Some(Stamp { mask, left, bottom })
    }

    /// Paints the shape, moved by whole pixels.
    pub fn paint(&self, brush: &mut Brush, shift_x: i64, shift_y: i64) {
        let left = self.left + shift_x;
        let bottom = self.bottom + shift_y;
        for (y, row) in (bottom..).zip(self.mask.data().chunks(self.mask.width() as usize)) {
            let coverage = |x: i64| f64::from(row[(x - left) as usize]) / 255.0;
            brush.blend_row(y, left..left + row.len() as i64, coverage);
        }
    }
}
