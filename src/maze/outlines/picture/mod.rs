//! From a picture's file to its silhouette. No setting leads here, so a program for the web that is handed no
//! picture holds no decoder.

mod decoding;
mod figure;
mod ink;

use super::mesh::Mesh;
use super::pieces;
use super::silhouette::Silhouette;
use crate::base::error::{Error, Result};
use crate::maze::{Grid, Shape};

pub fn read(file: &[u8]) -> Result<Silhouette> {
    let copy = decoding::small_copy(file)?;
    let mesh = Mesh { shape: Shape::Square, cols: copy.width, rows: copy.height };
    let figure = Canvas::new(copy.width, copy.height).and_then(|canvas| {
        let (kept, dropped) = figure::of(&canvas, ink::of(&canvas, &copy.pixels)?)?;
        Silhouette::new(mesh, kept, dropped)
    });
    figure.ok_or_else(|| {
        Error::input("The picture is blank: it needs a dark figure on a light ground, a light one on a dark ground, or a transparent ground.")
    })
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

    /// The width and the height of the box around some pixels.
    fn size_of(&self, pixels: &[usize]) -> [usize; 2] {
        let span = |along: &dyn Fn(&usize) -> usize| {
            pixels.iter().map(along).max().unwrap_or(0) + 1 - pixels.iter().map(along).min().unwrap_or(0)
        };
        [span(&|pixel| pixel % self.width), span(&|pixel| pixel / self.width)]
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
