//! A rectangle of pixels in memory.

use crate::turtle::Color;

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    /// Each pixel is red, green, blue and alpha, row by row from the top.
    ///
    /// During painting, each color is multiplied by its alpha, which makes mixing simpler.
    pub data: Vec<[u8; 4]>,
}

impl Pixels {
    pub fn new(width: usize, height: usize) -> Pixels {
        Pixels { width, height, data: vec![[0; 4]; width * height] }
    }

    /// With no background, the pixels become transparent.
    pub(super) fn clear(&mut self, background: Option<Color>) {
        self.data.fill(match background {
            Some(Color([red, green, blue])) => [red, green, blue, 255],
            None => [0; 4],
        });
    }

    /// Divides each color by its alpha again, because that is how a file holds it.
    pub(super) fn divide_by_alpha(&mut self) {
        for pixel in &mut self.data {
            let alpha = u32::from(pixel[3]);
            if alpha == 0 || alpha == 255 {
                continue;
            }
            for channel in &mut pixel[..3] {
                *channel = ((u32::from(*channel) * 255 + alpha / 2) / alpha).min(255) as u8;
            }
        }
    }
}

/// Replaces each pixel by the index of its color in a table, which is how GIF and most PNG files hold a picture.
pub fn color_indices(row: &[[u8; 4]], mut index_of: impl FnMut([u8; 4]) -> u8) -> Vec<u8> {
    let mut indices = Vec::with_capacity(row.len());
    for same_color in row.chunk_by(|a, b| a == b) {
        indices.resize(indices.len() + same_color.len(), index_of(same_color[0]));
    }
    indices
}
