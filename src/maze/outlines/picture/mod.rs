//! From a picture's file to its silhouette. No setting leads here, so a program for the web that is handed no
//! picture holds no decoder.

mod brightness;
pub mod decoding;
mod figure;
mod ink;

use std::ops::Range;
use std::sync::Arc;

use super::mesh::Mesh;
use super::pieces;
use super::silhouette::Silhouette;
use crate::base::error::{Error, Result};
use crate::maze::{Grid, Shape};

pub fn read(file: &[u8]) -> Result<Silhouette> {
    let copy = decoding::small_copy(file)?;
    let mesh = Mesh { shape: Shape::Square, cols: copy.width, rows: copy.height };
    let blank = || Error::input("The picture is blank: it needs a figure on a plain or transparent ground.");
    let canvas = Canvas::new(copy.width, copy.height).ok_or_else(blank)?;
    let silhouette_of = |ink: Option<Vec<bool>>| {
        let (kept, dropped) = figure::of(&canvas, ink?)?;
        Silhouette::new(mesh, kept, dropped)
    };
    let ink = ink::of(&canvas, &copy.pixels);
    let ink_by_brightness = brightness::ink(&canvas, &copy.pixels);
    let by_brightness = if ink_by_brightness == ink { None } else { silhouette_of(ink_by_brightness) };
    let mut silhouette = silhouette_of(ink).ok_or_else(blank)?;
    silhouette.by_brightness = by_brightness.map(Arc::new);
    Ok(silhouette)
}

/// Pixels as the cells of a square grid, so that they have neighbors.
struct Canvas {
    grid: Grid,
    width: usize,
    height: usize,
}

impl Canvas {
    fn new(width: usize, height: usize) -> Option<Canvas> {
        Some(Canvas { grid: Grid::square(width, height).ok()?, width, height })
    }

    fn area(&self) -> usize {
        self.width * self.height
    }

    fn is_at_edge(&self, pixel: usize) -> bool {
        [0, self.width - 1].contains(&(pixel % self.width))
            || [0, self.height - 1].contains(&(pixel / self.width))
    }

    /// The columns and the rows of the box around some pixels.
    fn box_around(&self, pixels: &[usize]) -> Option<[Range<usize>; 2]> {
        let span = |along: &dyn Fn(&usize) -> usize| {
            Some(pixels.iter().map(along).min()?..pixels.iter().map(along).max()? + 1)
        };
        Some([span(&|pixel| pixel % self.width)?, span(&|pixel| pixel / self.width)?])
    }

    /// The width and the height of that box.
    fn size_of(&self, pixels: &[usize]) -> [usize; 2] {
        self.box_around(pixels).map_or([1, 1], |spans| spans.map(|span| span.len()))
    }

    fn pieces(&self, is_set: &[bool]) -> Vec<Vec<usize>> {
        let (mut seen, mut found) = (vec![false; self.area()], Vec::new());
        for pixel in 0..self.area() {
            if is_set[pixel] && !seen[pixel] {
                found.push(pieces::spread(&self.grid, vec![pixel], &mut seen, &|next| is_set[next]));
            }
        }
        found
    }

    fn with_only(&self, pixels: &[usize]) -> Vec<bool> {
        let mut is_set = vec![false; self.area()];
        pixels.iter().for_each(|&pixel| is_set[pixel] = true);
        is_set
    }
}
