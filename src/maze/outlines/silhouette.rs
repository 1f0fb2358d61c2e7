//! A picture's figure as a set of cells: the pixels of its thumbnail, or in a link the cells of its maze.
//!
//! ```text
//!   hex-20x23-CAQPBg      the grid, and runs in Base64
//! ```
//!
//! The runs count cells in the grid's order: some left out, then some kept, then some left out, and so on. A run is one
//! byte of 255 for each full 255 cells, and then one byte for the rest. Links hold such codes, so the format can never change.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;

use super::pieces;
use super::raster::{Raster, cell_spacing};
use crate::base::error::{Error, Result};
use crate::base::geometry::{Point, Rect, point};
use crate::maze::Grid;

/// A cell is sampled at 4 × 4 points. These are their offsets from its center, in cells.
const SAMPLE_OFFSETS: [f64; 4] = [-0.375, -0.125, 0.125, 0.375];
/// A cell is kept if the figure covers this many of its 16 samples.
const MIN_SAMPLES: usize = 7;
/// A cell with only one neighbor, such as the tip of an ear, needs this many.
const MIN_SAMPLES_FOR_TIP: usize = 11;

#[derive(Debug, Clone, PartialEq)]
pub struct Silhouette {
    pub(super) raster: Raster,
    kept: Arc<[bool]>,
    /// The box around the kept cells.
    bounds: Rect,
    /// The fraction of that box that is kept.
    pub(super) coverage: f64,
    /// How many loose pieces of the picture were left out.
    pub(super) dropped_pieces: usize,
    /// The figure that brightness alone finds, if that is a different one. A printed footer may refer to it.
    pub(super) by_brightness: Option<Arc<Silhouette>>,
}

/// The floats are calculated from the cells, and are never NaN.
impl Eq for Silhouette {}

impl Silhouette {
    /// Returns `None` if no cell is kept.
    pub(super) fn new(raster: Raster, kept: Vec<bool>, dropped_pieces: usize) -> Option<Silhouette> {
        let cell = cell_spacing(raster.shape);
        let indices = pieces::true_indices(&kept);
        let boxes = indices.iter().map(|&index| Rect::around(raster.center(index), cell.x, cell.y));
        let bounds = boxes.reduce(Rect::union)?;
        let coverage = indices.len() as f64 * cell.x * cell.y / (bounds.width() * bounds.height());
        Some(Silhouette { raster, kept: kept.into(), bounds, coverage, dropped_pieces, by_brightness: None })
    }

    pub(super) fn size(&self) -> Point {
        self.bounds.max - self.bounds.min
    }

    /// For each cell of a whole grid, whether the figure covers about half of it or more.
    pub(super) fn cut(&self, whole: &Grid, raster: Raster) -> Vec<bool> {
        if raster == self.raster {
            return self.kept.to_vec();
        }
        let scale = raster.scale_to_fit(self.size());
        let samples = |index| self.count_covered_samples(raster, index, scale);
        let mut kept: Vec<bool> =
            (0..whole.cell_count()).map(|index| samples(index) >= MIN_SAMPLES).collect();
        // Trimming only once keeps a thin tail.
        pieces::trim(whole, &mut kept, &|index| samples(index) >= MIN_SAMPLES_FOR_TIP);
        kept
    }

    fn count_covered_samples(&self, raster: Raster, index: usize, scale: Point) -> usize {
        let cell = cell_spacing(raster.shape);
        let center = raster.center(index);
        let mut covered = 0;
        for y in SAMPLE_OFFSETS {
            for x in SAMPLE_OFFSETS {
                let sample = center + point(x * cell.x, y * cell.y);
                let in_picture = self.bounds.center() + point(sample.x / scale.x, sample.y / scale.y);
                if self.raster.index_at(in_picture).is_some_and(|pixel| self.kept[pixel]) {
                    covered += 1;
                }
            }
        }
        covered
    }

    /// The code that goes from the picture reader to the settings. Unlike a link's code, it holds every field.
    pub(super) fn code(&self) -> String {
        let code = format!("{} {}", encode_cells(self.raster, &self.kept), self.dropped_pieces);
        match &self.by_brightness {
            Some(other) => format!("{code};{}", other.code()),
            None => code,
        }
    }

    pub(super) fn from_code(code: &str) -> Result<Silhouette> {
        let damaged = || Error::input("The outline's cells are not as a link holds them: copy it again.");
        let Some((first, second)) = code.split_once(';') else { return decode_one(code).ok_or_else(damaged) };
        let mut silhouette = decode_one(first).ok_or_else(damaged)?;
        silhouette.by_brightness = Some(Arc::new(decode_one(second).ok_or_else(damaged)?));
        Ok(silhouette)
    }
}

/// Writes the code that the top of this file describes.
pub fn encode_cells(raster: Raster, kept: &[bool]) -> String {
    let mut runs = Vec::new();
    let mut run_length = 0;
    let mut run_is_kept = false;
    for &is_kept in kept {
        if is_kept != run_is_kept {
            runs.push(run_length);
            run_length = 0;
            run_is_kept = is_kept;
        }
        run_length += 1;
        if run_length == u8::MAX {
            runs.push(run_length);
            run_length = 0;
        }
    }
    runs.push(run_length);
    format!("{}-{}", raster.code(), BASE64.encode(runs))
}

/// Reads the code of some cells, which may be followed by the number of dropped pieces.
fn decode_one(code: &str) -> Option<Silhouette> {
    let code = code.trim();
    let (cells, dropped_pieces) = code.split_once(' ').unwrap_or((code, "0"));
    let (shape, rest) = cells.split_once('-')?;
    let (size, runs) = rest.split_once('-')?;
    let raster = Raster::from_code(shape, size)?;
    let mut kept = Vec::new();
    let mut run_is_kept = false;
    for run_length in BASE64.decode(runs).ok()? {
        kept.resize(kept.len() + usize::from(run_length), run_is_kept);
        if kept.len() > raster.cell_count() {
            return None;
        }
        if run_length < u8::MAX {
            run_is_kept = !run_is_kept;
        }
    }
    if kept.len() < raster.cell_count() {
        return None;
    }
    Silhouette::new(raster, kept, dropped_pieces.parse().ok()?)
}
