//! Makes a small copy of a picture, and turns it upright.

use super::decoding::{self, Decoded, Pixel};
use crate::base::error::Result;

/// The longer side of a thumbnail has at most this many pixels.
const MAX_SIDE: usize = 640;

pub struct Thumbnail {
    pub width: usize,
    pub height: usize,
    /// The first row is at the bottom, as in a grid.
    pub pixels: Vec<Pixel>,
}

impl Thumbnail {
    /// Each pixel of the thumbnail is the mean of a square block of the file's pixels.
    pub fn from_file(file: &[u8]) -> Result<Thumbnail> {
        let picture = decoding::decode(file, MAX_SIDE)?;
        let [file_width, file_height] = picture.size;
        let block_size = file_width.max(file_height).div_ceil(MAX_SIDE);
        let cols = file_width.div_ceil(block_size);
        let rows = file_height.div_ceil(block_size);

        // EXIF numbers the eight ways to turn and mirror a picture from 1 to 8.
        let orientation = picture.exif_orientation().unwrap_or(1);
        let swaps_axes = matches!(orientation, 5..=8);
        let reverses_cols = matches!(orientation, 2 | 3 | 7 | 8);
        let reverses_rows = matches!(orientation, 3 | 4 | 6 | 7);

        let width = if swaps_axes { rows } else { cols };
        let height = if swaps_axes { cols } else { rows };
        let mut pixels = Vec::new();
        for y in (0..height).rev() {
            for x in 0..width {
                let col = if swaps_axes { y } else { x };
                let row = if swaps_axes { x } else { y };
                let col = if reverses_cols { cols - 1 - col } else { col };
                let row = if reverses_rows { rows - 1 - row } else { row };
                pixels.push(mean_of_block(&picture, col * block_size, row * block_size, block_size));
            }
        }
        Ok(Thumbnail { width, height, pixels })
    }
}

/// A block at the right or bottom edge of the picture may be cut short.
fn mean_of_block(picture: &Decoded, left: usize, top: usize, block_size: usize) -> Pixel {
    let [width, height] = picture.size;
    let right = width.min(left + block_size);
    let bottom = height.min(top + block_size);
    let mut sums = [0_u64; 4];
    for y in top..bottom {
        for pixel in picture.pixels_in(y * width + left..y * width + right) {
            for (sum, value) in sums.iter_mut().zip(pixel) {
                *sum += u64::from(value);
            }
        }
    }
    let count = ((right - left) * (bottom - top)) as u64;
    sums.map(|sum| (sum / count) as u8)
}
