//! Paints lines, arcs, dots and floors. Lengths are in pixels, which count from the bottom left.
//!
//! A pixel's coverage is how much of it a shape covers, from 0 to 1. Partly covered pixels make an edge look smooth.

use std::ops::Range;

use smallvec::SmallVec;

use super::buffer::Pixels;
use crate::base::geometry::{Area, Curve, Placement, Point, Polygon, Rect, point};
use crate::turtle::Color;

pub struct Brush<'a> {
    pixels: &'a mut Pixels,
    color: [u8; 4],
}

impl Brush<'_> {
    #[inline]
    pub fn new(pixels: &mut Pixels, color: Color) -> Brush<'_> {
        let Color([red, green, blue]) = color;
        Brush { pixels, color: [red, green, blue, 255] }
    }

    pub fn bounds(&self) -> Rect {
        Rect::between(Point::ORIGIN, point(self.pixels.width as f64, self.pixels.height as f64))
    }

    #[inline]
    pub fn stroke(&mut self, curve: Curve, width: f64) {
        // In a picture that is painted in bands, most lines are below or above the band.
        if let Curve::Line { from, to } = curve
            && (from.y.max(to.y) < -width - 1.0 || from.y.min(to.y) > self.pixels.height as f64 + width + 1.0)
        {
            return;
        }
        let half_width = width.max(1.0) / 2.0;
        let opacity = line_opacity(width);
        match curve {
            Curve::Line { from, to } if from.x == to.x || from.y == to.y => {
                self.sharp_line(from, to, half_width, opacity)
            }
            Curve::Line { from, to } => self.slanted_line(from, to, half_width, opacity),
            Curve::Arc { center, radius, start, sweep } => {
                let piece = RingPiece {
                    center,
                    inner: radius - half_width,
                    outer: radius + half_width,
                    start,
                    sweep,
                };
                let coverage = |distance: f64| (half_width + 0.5 - (distance - radius).abs()).min(opacity);
                self.ring_piece(piece, curve.bounds().grown(half_width), coverage);
                // A thick arc gets round ends.
                if half_width > 1.0 && sweep.abs() < 360.0 {
                    self.dot(curve.at(0.0), half_width);
                    self.dot(curve.at(1.0), half_width);
                }
            }
        }
    }

    pub fn dot(&mut self, center: Point, radius: f64) {
        let columns = pixels_touching(center.x - radius, center.x + radius);
        for y in self.clip_rows(pixels_touching(center.y - radius, center.y + radius)) {
            self.blend_row(y, columns.clone(), |x| radius + 0.5 - pixel_center(x, y).distance(center));
        }
    }

    /// A patch has hard edges, so that no thin gap shows between the floors of two cells.
    #[inline]
    pub fn patch(&mut self, area: Area, placement: Placement) {
        match area {
            Area::Box(rect) => {
                let Rect { min, max } = placement.rect(rect);
                self.fill_rect(
                    nearest_pixel(min.x)..nearest_pixel(max.x),
                    nearest_pixel(min.y)..nearest_pixel(max.y),
                );
            }
            Area::Polygon(polygon) => self.polygon(placement.polygon(polygon)),
            Area::Sector { inner, outer, start, sweep } => {
                let arc =
                    |radius| placement.curve(Curve::Arc { center: Point::ORIGIN, radius, start, sweep });
                let bounds = arc(inner).bounds().union(arc(outer).bounds());
                let inner = inner * placement.scale;
                let outer = outer * placement.scale;
                let coverage = |distance| if (inner..outer).contains(&distance) { 1.0 } else { 0.0 };
                self.ring_piece(
                    RingPiece { center: placement.shift, inner, outer, start, sweep },
                    bounds,
                    coverage,
                );
            }
        }
    }

    /// The sides run counterclockwise. So each row begins at a side that goes down, and ends at one that goes up.
    fn polygon(&mut self, polygon: Polygon) {
        let bounds = polygon.bounds();
        let rows = self.clip_rows(pixels_touching(bounds.min.y, bounds.max.y));
        if rows.is_empty() {
            return;
        }
        // The polygon grows a little, so that rounding leaves no pixel between two neighbors unpainted.
        let sides: SmallVec<[Curve; 6]> = polygon.grown(0.001).outline().collect();
        for y in rows {
            let middle_y = y as f64 + 0.5;
            let mut left = 0;
            let mut right = 0;
            for side in &sides {
                let from = side.at(0.0);
                let to = side.at(1.0);
                let crosses_row = (from.y < middle_y) != (to.y < middle_y);
                if crosses_row {
                    let x = nearest_pixel(side.at((middle_y - from.y) / (to.y - from.y)).x);
                    if to.y < from.y { left = x } else { right = x }
                }
            }
            self.fill_rect(left..right, y..y + 1);
        }
    }

    /// A horizontal or vertical line is moved onto whole pixels, so that all walls look equally sharp and thick.
    #[inline]
    fn sharp_line(&mut self, from: Point, to: Point, half_width: f64, opacity: f64) {
        let width = nearest_pixel(2.0 * half_width);
        let radius = width as f64 / 2.0;
        let Rect { min, max } = Rect::between(from, to);
        let left = nearest_pixel(min.x - radius);
        let right = nearest_pixel(max.x - radius) + width;
        let bottom = nearest_pixel(min.y - radius);
        let top = nearest_pixel(max.y - radius) + width;
        if opacity < 1.0 {
            for y in self.clip_rows(bottom..top) {
                self.blend_row(y, left..right, |_| opacity);
            }
        } else if width <= 2 {
            self.fill_rect(left..right, bottom..top);
        } else {
            // A thick line is a shorter rectangle with a dot on each end.
            let end_length = width / 2;
            if from.y == to.y {
                self.fill_rect(left + end_length..right - end_length, bottom..top);
            } else {
                self.fill_rect(left..right, bottom + end_length..top - end_length);
            }
            self.dot(point(left as f64 + radius, bottom as f64 + radius), radius);
            self.dot(point(right as f64 - radius, top as f64 - radius), radius);
        }
    }

    fn slanted_line(&mut self, from: Point, to: Point, half_width: f64, opacity: f64) {
        let line = Curve::Line { from, to };
        let x_at = |y: f64| line.at(((y - from.y) / (to.y - from.y)).clamp(0.0, 1.0)).x;
        let rows = pixels_touching(from.y.min(to.y) - half_width, from.y.max(to.y) + half_width);
        for y in self.clip_rows(rows) {
            let x_below = x_at(y as f64 - half_width);
            let x_above = x_at(y as f64 + half_width + 1.0);
            let columns =
                pixels_touching(x_below.min(x_above) - half_width, x_below.max(x_above) + half_width);
            self.blend_row(y, columns, |x| {
                (half_width + 0.5 - line.distance(pixel_center(x, y))).min(opacity)
            });
        }
    }

    /// `coverage` gets a pixel's distance from the ring's center.
    fn ring_piece(&mut self, piece: RingPiece, bounds: Rect, coverage: impl Fn(f64) -> f64) {
        let RingPiece { center, inner, outer, start, sweep } = piece;
        let wedge = Wedge::new(start, sweep);
        let columns = pixels_touching(bounds.min.x, bounds.max.x);
        for y in self.clip_rows(pixels_touching(bounds.min.y, bounds.max.y)) {
            // By Pythagoras, a circle crosses this row so far to the left and to the right of its center.
            let height = y as f64 + 0.5 - center.y;
            let crossing = |radius: f64| (radius.max(0.0).powi(2) - height.powi(2)).max(0.0).sqrt();
            let near = crossing(inner - 1.0);
            let far = crossing(outer + 1.0);
            for (from, to) in [(-far, -near), (near, far)] {
                let left = nearest_pixel(center.x + from).max(columns.start);
                let right = nearest_pixel(center.x + to).min(columns.end);
                self.blend_row(y, left..right, |x| {
                    let offset = pixel_center(x, y) - center;
                    if wedge.contains(offset) { coverage(offset.length()) } else { 0.0 }
                });
            }
        }
    }

    #[inline]
    fn fill_rect(&mut self, columns: Range<i64>, rows: Range<i64>) {
        let color = self.color;
        let columns = self.clip_columns(columns);
        for y in self.clip_rows(rows) {
            self.part_of_row(y, &columns).fill(color);
        }
    }

    /// Mixes the color into some pixels of a row. `coverage` says how much for each x.
    #[inline]
    pub fn blend_row(&mut self, y: i64, columns: Range<i64>, coverage: impl Fn(i64) -> f64) {
        if y < 0 || y >= self.pixels.height as i64 {
            return;
        }
        let color = self.color;
        let columns = self.clip_columns(columns);
        for (pixel, x) in self.part_of_row(y, &columns).iter_mut().zip(columns) {
            // The cast turns anything below 0 into 0, and anything above 255 into 255.
            match (coverage(x) * 255.0 + 0.5) as u8 {
                0 => {}
                255 => *pixel = color,
                share => *pixel = mix_colors(*pixel, color, share),
            }
        }
    }

    #[inline]
    fn clip_rows(&self, rows: Range<i64>) -> Range<i64> {
        rows.start.max(0)..rows.end.min(self.pixels.height as i64)
    }

    #[inline]
    fn clip_columns(&self, columns: Range<i64>) -> Range<i64> {
        let start = columns.start.clamp(0, self.pixels.width as i64);
        start..columns.end.clamp(start, self.pixels.width as i64)
    }

    #[inline]
    fn part_of_row(&mut self, y: i64, columns: &Range<i64>) -> &mut [[u8; 4]] {
        let row_start = (self.pixels.height - 1 - y as usize) * self.pixels.width;
        &mut self.pixels.data[row_start + columns.start as usize..row_start + columns.end as usize]
    }
}

/// The part of a ring that lies between two radii and two angles.
struct RingPiece {
    center: Point,
    inner: f64,
    outer: f64,
    start: f64,
    sweep: f64,
}

/// The directions between two angles. It tests a direction with dot products, which is faster than finding its angle.
struct Wedge {
    /// Each of these is at a right angle to one edge of the wedge, and points inward.
    first_normal: Point,
    last_normal: Point,
    degrees: f64,
}

impl Wedge {
    fn new(start: f64, sweep: f64) -> Wedge {
        let first = start + sweep.min(0.0);
        let degrees = sweep.abs();
        let first_normal = Point::polar(1.0, first + 90.0);
        let last_normal = Point::polar(1.0, first + degrees - 90.0);
        Wedge { first_normal, last_normal, degrees }
    }

    #[inline]
    fn contains(&self, direction: Point) -> bool {
        let is_after_first = direction.dot(self.first_normal) >= 0.0;
        let is_before_last = direction.dot(self.last_normal) >= 0.0;
        if self.degrees <= 180.0 {
            is_after_first && is_before_last
        } else {
            is_after_first || is_before_last || self.degrees >= 360.0
        }
    }
}

/// Rounds to a whole pixel. A position far outside any picture is moved closer, so that sums cannot overflow.
#[inline]
pub fn nearest_pixel(position: f64) -> i64 {
    // A cast is faster than `round`, but it rounds toward zero. Adding `FAR` first makes it round down.
    const FAR: i64 = 1 << 24;
    ((position + FAR as f64 + 0.5) as i64).clamp(0, 2 * FAR) - FAR
}

/// The opacity of a line of this width. A very thin line is drawn one pixel wide, but paler.
#[inline]
pub fn line_opacity(width: f64) -> f64 {
    (width * 5.0).clamp(0.25, 1.0)
}

fn pixel_center(x: i64, y: i64) -> Point {
    point(x as f64 + 0.5, y as f64 + 0.5)
}

/// All the pixels that something between these two positions may touch.
fn pixels_touching(low: f64, high: f64) -> Range<i64> {
    nearest_pixel(low) - 1..nearest_pixel(high) + 1
}

/// A `share` of 0 keeps the old color, and 255 gives the new one.
#[inline]
fn mix_colors(old: [u8; 4], new: [u8; 4], share: u8) -> [u8; 4] {
    [
        mix(old[0], new[0], share),
        mix(old[1], new[1], share),
        mix(old[2], new[2], share),
        mix(old[3], new[3], share),
    ]
}

#[inline]
fn mix(old: u8, new: u8, share: u8) -> u8 {
    let share = u32::from(share);
    ((u32::from(old) * (255 - share) + u32::from(new) * share + 127) / 255) as u8
}
