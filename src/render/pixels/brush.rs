//! Lines, arcs, dots and floors, in pixels that count from the bottom left.

use std::ops::Range;

use smallvec::SmallVec;

use super::Pixels;
use crate::base::geometry::{Area, Curve, Placement, Point, Polygon, Rect, point};
use crate::turtle::Color;

pub struct Brush<'a> {
    pixels: &'a mut Pixels,
    color: [u8; 4],
}

/// Rounds to a whole pixel. Far outside any picture, one number is as good as another.
#[inline]
pub fn nearest(position: f64) -> i64 {
    const FAR: i64 = 1 << 24;
    ((position + FAR as f64 + 0.5) as i64).clamp(0, 2 * FAR) - FAR
}

fn middle(x: i64, y: i64) -> Point {
    point(x as f64 + 0.5, y as f64 + 0.5)
}

/// All the pixels that something between these two positions may touch.
fn reach(low: f64, high: f64) -> Range<i64> {
    nearest(low) - 1..nearest(high) + 1
}

/// A line under a pixel wide is drawn one pixel wide and, if it is far under, paler.
#[inline]
pub fn strength_of(width: f64) -> f64 {
    (width * 5.0).clamp(0.25, 1.0)
}

impl Brush<'_> {
    #[inline]
    pub fn new(pixels: &mut Pixels, Color([red, green, blue]): Color) -> Brush<'_> {
        Brush { pixels, color: [red, green, blue, 255] }
    }

    pub fn bounds(&self) -> Rect {
        Rect::between(Point::ORIGIN, point(self.pixels.width as f64, self.pixels.height as f64))
    }

    #[inline]
    pub fn stroke(&mut self, curve: Curve, width: f64) {
        if let Curve::Line { from, to } = curve
            && (from.y.max(to.y) < -width - 1.0 || from.y.min(to.y) > self.pixels.height as f64 + width + 1.0)
        {
            return;
        }
        let (radius, strength) = (width.max(1.0) / 2.0, strength_of(width));
        match curve {
            Curve::Line { from, to } if from.x == to.x || from.y == to.y => {
                self.crisp_line(from, to, radius, strength)
            }
            Curve::Line { from, to } => self.slanted_line(from, to, radius, strength),
            Curve::Arc { center, radius: bend, start, sweep } => {
                let cover = |distance: f64| (radius + 0.5 - (distance - bend).abs()).min(strength);
                self.band(
                    center,
                    bend - radius..bend + radius,
                    (start, sweep),
                    curve.bounds().grown(radius),
                    cover,
                );
                if radius > 1.0 && sweep.abs() < 360.0 {
                    self.dot(curve.at(0.0), radius);
                    self.dot(curve.at(1.0), radius);
                }
            }
        }
    }

    pub fn dot(&mut self, center: Point, radius: f64) {
        let columns = reach(center.x - radius, center.x + radius);
        for y in self.rows(reach(center.y - radius, center.y + radius)) {
            self.row(y, columns.clone(), |x| radius + 0.5 - middle(x, y).distance(center));
        }
    }

    /// A floor has hard edges, so that no seam shows between two of them.
    #[inline]
    pub fn patch(&mut self, area: Area, place: Placement) {
        match area {
            Area::Box(rect) => {
                let Rect { min, max } = place.rect(rect);
                self.block(nearest(min.x)..nearest(max.x), nearest(min.y)..nearest(max.y));
            }
            Area::Polygon(polygon) => self.polygon(place.polygon(polygon)),
            Area::Sector { inner, outer, start, sweep } => {
                let rim =
                    |radius| place.curve(Curve::Arc { center: Point::ORIGIN, radius, start, sweep }).bounds();
                let radii = inner * place.scale..outer * place.scale;
                let cover = |distance| f64::from(radii.contains(&distance));
                self.band(place.shift, radii.clone(), (start, sweep), rim(inner).union(rim(outer)), cover);
            }
        }
    }

    /// Each row runs from where it meets a falling side to where it meets a rising one.
    fn polygon(&mut self, polygon: Polygon) {
        let (polygon, bounds) = (polygon.grown(0.001), polygon.bounds());
        let rows = self.rows(reach(bounds.min.y, bounds.max.y));
        let sides: SmallVec<[Curve; 6]> = polygon.outline().take_while(|_| !rows.is_empty()).collect();
        for y in rows {
            let (height, mut left, mut right) = (y as f64 + 0.5, 0, 0);
            for side in &sides {
                let (from, to) = (side.at(0.0), side.at(1.0));
                if (from.y < height) != (to.y < height) {
                    let x = nearest(side.at((height - from.y) / (to.y - from.y)).x);
                    if to.y < from.y { left = x } else { right = x }
                }
            }
            self.block(left..right, y..y + 1);
        }
    }

    /// A level or upright line is moved onto whole pixels, so that all walls look equally sharp and thick.
    #[inline]
    fn crisp_line(&mut self, from: Point, to: Point, radius: f64, strength: f64) {
        let width = nearest(2.0 * radius);
        let half = width as f64 / 2.0;
        let Rect { min, max } = Rect::between(from, to);
        let [left, right, bottom, top] =
            [min.x, max.x, min.y, max.y].map(|position| nearest(position - half));
        if strength < 1.0 {
            self.rows(bottom..top + width).for_each(|y| self.row(y, left..right + width, |_| strength));
        } else if width <= 2 {
            self.block(left..right + width, bottom..top + width);
        } else {
            let (near, far) = (width / 2, width - width / 2);
            if from.y == to.y {
                self.block(left + near..right + far, bottom..top + width);
            } else {
                self.block(left..right + width, bottom + near..top + far);
            }
            self.dot(point(left as f64 + half, bottom as f64 + half), half);
            self.dot(point(right as f64 + half, top as f64 + half), half);
        }
    }

    fn slanted_line(&mut self, from: Point, to: Point, radius: f64, strength: f64) {
        let line = Curve::Line { from, to };
        let x_at = |y: f64| line.at(((y - from.y) / (to.y - from.y)).clamp(0.0, 1.0)).x;
        for y in self.rows(reach(from.y.min(to.y) - radius, from.y.max(to.y) + radius)) {
            let (a, b) = (x_at(y as f64 - radius), x_at(y as f64 + radius + 1.0));
            let columns = reach(a.min(b) - radius, a.max(b) + radius);
            self.row(y, columns, |x| (radius + 0.5 - line.distance(middle(x, y))).min(strength));
        }
    }

    /// A piece of a ring. `cover` is asked with a pixel's distance from the center.
    fn band(
        &mut self,
        center: Point,
        radii: Range<f64>,
        (start, sweep): (f64, f64),
        bounds: Rect,
        cover: impl Fn(f64) -> f64,
    ) {
        let first = start + sweep.min(0.0);
        let (after, before) =
            (Point::polar(1.0, first + 90.0), Point::polar(1.0, first + sweep.abs() - 90.0));
        let is_swept = |spoke: Point| {
            let (after, before) = (spoke.dot(after) >= 0.0, spoke.dot(before) >= 0.0);
            if sweep.abs() <= 180.0 { after && before } else { after || before || sweep.abs() >= 360.0 }
        };
        let columns = reach(bounds.min.x, bounds.max.x);
        for y in self.rows(reach(bounds.min.y, bounds.max.y)) {
            let across =
                |radius: f64| (radius.max(0.0).powi(2) - (y as f64 + 0.5 - center.y).powi(2)).max(0.0).sqrt();
            let (near, far) = (across(radii.start - 1.0), across(radii.end + 1.0));
            for (from, to) in [(-far, -near), (near, far)] {
                let span =
                    nearest(center.x + from).max(columns.start)..nearest(center.x + to).min(columns.end);
                self.row(y, span, |x| {
                    let spoke = middle(x, y) - center;
                    if is_swept(spoke) { cover(spoke.length()) } else { 0.0 }
                });
            }
        }
    }

    #[inline]
    fn block(&mut self, columns: Range<i64>, rows: Range<i64>) {
        let (color, columns) = (self.color, self.columns(columns));
        self.rows(rows).for_each(|y| self.slice(y, &columns).fill(color));
    }

    /// Mixes the color into some pixels of a row, as far as `cover` says for each x.
    #[inline]
    pub fn row(&mut self, y: i64, columns: Range<i64>, cover: impl Fn(i64) -> f64) {
        if self.rows(y..y + 1).is_empty() {
            return;
        }
        let (color, columns) = (self.color, self.columns(columns));
        for (pixel, x) in self.slice(y, &columns).iter_mut().zip(columns) {
            let share = u32::from((cover(x) * 255.0 + 0.5) as u8);
            let mix = |old: u8, new: u8| {
                ((u32::from(old) * (255 - share) + u32::from(new) * share + 127) / 255) as u8
            };
            match share {
                0 => {}
                255 => *pixel = color,
                _ => *pixel = std::array::from_fn(|channel| mix(pixel[channel], color[channel])),
            }
        }
    }

    #[inline]
    fn rows(&self, rows: Range<i64>) -> Range<i64> {
        rows.start.max(0)..rows.end.min(self.pixels.height as i64)
    }

    #[inline]
    fn columns(&self, columns: Range<i64>) -> Range<i64> {
        let start = columns.start.clamp(0, self.pixels.width as i64);
        start..columns.end.clamp(start, self.pixels.width as i64)
    }

    #[inline]
    fn slice(&mut self, y: i64, columns: &Range<i64>) -> &mut [[u8; 4]] {
        let row = (self.pixels.height - 1 - y as usize) * self.pixels.width;
        &mut self.pixels.data[row + columns.start as usize..row + columns.end as usize]
    }
}
