//! A hash of all that lies on each tile of the canvas.

use std::ops::Range;

use turtle_maze::inside::{Anchor, Area, Color, Curve, Figure, Mark, Placement, Point, Rect, point};

/// In pixels.
const TILE: usize = 32;
/// Smoothing, and moving a line onto whole pixels, reach this far beyond a mark.
const SPILL: f64 = 2.0;

pub struct Tiles {
    size: [usize; 2],
    across: usize,
    /// Row by row from the bottom.
    hashes: Vec<u64>,
}

/// The tiles that a mark may touch.
pub struct Span {
    cols: Range<u16>,
    rows: Range<u16>,
}

pub struct Changed {
    across: usize,
    tiles: Vec<bool>,
}

impl Tiles {
    pub fn new(size: [usize; 2], background: Color) -> Tiles {
        let [across, up] = size.map(|pixels| pixels.div_ceil(TILE).max(1));
        Tiles { size, across, hashes: vec![hash_of_color(background); across * up] }
    }

    #[inline]
    pub fn add(&mut self, mark: &Mark, place: Placement) -> Span {
        let Rect { min, max } = place.rect(bounds(&mark.figure)).grown(SPILL);
        let along = |from: f64, to: f64, tiles: usize| {
            let tile = |pixel: f64| ((pixel / TILE as f64) as u16).min(tiles as u16);
            tile(from)..tile(to + TILE as f64)
        };
        let span = Span {
            cols: along(min.x, max.x, self.across),
            rows: along(min.y, max.y, self.hashes.len() / self.across),
        };
        let hash = hash_of(mark, place);
        for row in span.rows_of(self.across) {
            self.hashes[row].iter_mut().for_each(|tile| *tile = mixed(*tile, hash));
        }
        span
    }

    pub fn changed_since(&self, before: Option<&Tiles>) -> Changed {
        let before = before.filter(|before| before.size == self.size);
        let differs = |(tile, hash): (usize, &u64)| before.is_none_or(|before| before.hashes[tile] != *hash);
        Changed { across: self.across, tiles: self.hashes.iter().enumerate().map(differs).collect() }
    }
}

impl Span {
    #[inline]
    fn rows_of(&self, across: usize) -> impl Iterator<Item = Range<usize>> {
        let (left, right) = (usize::from(self.cols.start), usize::from(self.cols.end));
        self.rows.clone().map(usize::from).map(move |row| row * across + left..row * across + right.max(left))
    }
}

impl Changed {
    pub fn is_any(&self) -> bool {
        self.tiles.contains(&true)
    }

    #[inline]
    pub fn touches(&self, span: &Span) -> bool {
        span.rows_of(self.across).any(|row| self.tiles[row].contains(&true))
    }

    /// Each run of changed tiles in a row, in pixels.
    pub fn strips(&self) -> impl Iterator<Item = Rect> {
        let corner = |col: usize, row: usize| point((col * TILE) as f64, (row * TILE) as f64);
        self.tiles.chunks(self.across).enumerate().flat_map(move |(row, tiles)| {
            let mut end = 0;
            tiles.chunk_by(|a, b| a == b).filter_map(move |run| {
                end += run.len();
                run[0].then(|| Rect { min: corner(end - run.len(), row), max: corner(end, row + 1) })
            })
        })
    }
}

/// Never too small, which the core's own guess for a text can be.
#[inline]
fn bounds(figure: &Figure) -> Rect {
    let of_curve = |curve: Curve| match curve {
        Curve::Line { from, to } => Rect::between(from, to),
        Curve::Arc { center, radius, sweep, .. } if sweep.abs() > 90.0 => {
            Rect::around(center, 2.0 * radius, 2.0 * radius)
        }
        Curve::Arc { .. } => Rect::around(curve.at(0.5), curve.length(), curve.length()),
    };
    match *figure {
        Figure::Stroke { curve, width } => of_curve(curve).grown(width / 2.0),
        Figure::Dot { center, diameter } => Rect::around(center, diameter, diameter),
        Figure::Fill { ref outline } => outline
            .iter()
            .copied()
            .map(of_curve)
            .reduce(Rect::union)
            .unwrap_or(Rect::around(Point::ORIGIN, 0.0, 0.0)),
        Figure::Patch(Area::Box(rect)) => rect,
        Figure::Patch(Area::Sector { inner, outer, start, sweep }) => {
            of_curve(Curve::Arc { center: Point::ORIGIN, radius: outer, start, sweep }).grown(outer - inner)
        }
        Figure::Text { at, ref text, size, anchor } => {
            let width = 1.5 * size * text.chars().count() as f64;
            Rect::around(
                if anchor == Anchor::Middle { at } else { at + point(width / 2.0, 0.0) },
                width + size,
                3.0 * size,
            )
        }
    }
}

#[inline]
fn hash_of(mark: &Mark, place: Placement) -> u64 {
    let all =
        |hash: u64, numbers: &[f64]| numbers.iter().fold(hash, |hash, number| mixed(hash, number.to_bits()));
    let with_curve = |hash: u64, curve: &Curve| match *curve {
        Curve::Line { from, to } => all(hash, &[from.x, from.y, to.x, to.y]),
        Curve::Arc { center, radius, start, sweep } => all(hash, &[center.x, center.y, radius, start, sweep]),
    };
    let hash = all(hash_of_color(mark.color), &[place.scale, place.shift.x, place.shift.y]);
    match mark.figure {
        Figure::Stroke { ref curve, width } => with_curve(all(hash, &[1.0, width]), curve),
        Figure::Dot { center, diameter } => all(hash, &[2.0, center.x, center.y, diameter]),
        Figure::Fill { ref outline } => outline.iter().fold(all(hash, &[3.0]), with_curve),
        Figure::Patch(Area::Box(Rect { min, max })) => all(hash, &[4.0, min.x, min.y, max.x, max.y]),
        Figure::Patch(Area::Sector { inner, outer, start, sweep }) => {
            all(hash, &[5.0, inner, outer, start, sweep])
        }
        Figure::Text { at, ref text, size, anchor } => text
            .bytes()
            .map(u64::from)
            .fold(all(hash, &[6.0, at.x, at.y, size, f64::from(anchor as u8)]), mixed),
    }
}

fn hash_of_color(Color([red, green, blue]): Color) -> u64 {
    u64::from_le_bytes([red, green, blue, 1, 0, 0, 0, 0])
}

/// The numbers differ mostly in their top bits, so those are folded down.
#[inline]
fn mixed(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 32
}
