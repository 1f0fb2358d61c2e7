//! Reads a black and white PNG, in which each cell is a square of pixels and black is solid.

use std::ops::Range;

use super::outcome::{ImportError, Opened, Reading};
use super::tile_map::{FREE, SOLID, TileMap};
use crate::base::error::{Error, Result};
use crate::maze::decoding::{self, PictureFormat};

/// A color counts as black or white if no channel differs from it by more than this, out of 255.
const TOLERANCE: u8 = 48;
/// A figure such as a star has more than this many cells for each cell where black meets white. A maze has far fewer.
const MIN_CELLS_PER_EDGE_OF_A_FIGURE: usize = 8;

pub fn read(file: &[u8], kind: PictureFormat) -> std::result::Result<Opened, ImportError> {
    match kind {
        PictureFormat::Png => {}
        PictureFormat::Jpeg => return Err(not_a_maze("a maze of pixels is a black and white PNG")),
        PictureFormat::Other(name) => {
            let message = format!("The file is {name}. A picture of a maze must be a black and white PNG.");
            return Err(Error::input(message).into());
        }
    }
    let Some(bitmap) = Bitmap::from_picture(&decoding::decode_png(file)?) else {
        return Err(not_a_maze("it has other colors than black and white"));
    };
    let Some(black_area) = bitmap.area_around_black() else { return Err(not_a_maze("it is all white")) };
    // A white margin around a maze that has a border would be a path around the maze, so it is cut off.
    let area = if bitmap.is_a_maze_with_a_margin(&black_area) {
        black_area
    } else if bitmap.is_a_figure() {
        return Err(not_a_maze("it shows a figure on a plain ground, with no corridors"));
    } else {
        bitmap.whole_area()
    };

    let map = bitmap.to_tiles(&area)?;
    let remark = format!("The picture has {}×{} cells, and black is solid.", map.cols(), map.rows());
    let opened = map.into_maze().map_err(|_| not_a_maze("it has fewer than 2 white cells"))?;
    Ok(Opened { other_readings: vec![Reading::Outline], ..opened.with_remarks_first(vec![remark]) })
}

fn not_a_maze(reason: &str) -> ImportError {
    let error = Error::input(format!("The file is a picture, and not a maze: {reason}."));
    ImportError { error, readings: vec![Reading::Outline] }
}

struct Bitmap {
    width: usize,
    height: usize,
    /// The pixels are in reading order, and `true` is black.
    pixels: Vec<bool>,
}

/// A rectangle of pixels.
struct PixelArea {
    xs: Range<usize>,
    ys: Range<usize>,
}

impl Bitmap {
    /// Returns `None` if a pixel is transparent, or is neither black nor white.
    fn from_picture(picture: &decoding::Decoded) -> Option<Bitmap> {
        let mut pixels = Vec::new();
        for [red, green, blue, opacity] in picture.pixels() {
            let is_black = red.max(green).max(blue) <= TOLERANCE;
            let is_white = red.min(green).min(blue) >= u8::MAX - TOLERANCE;
            if opacity < u8::MAX || !(is_black || is_white) {
                return None;
            }
            pixels.push(is_black);
        }
        let [width, height] = picture.size;
        Some(Bitmap { width, height, pixels })
    }

    fn is_black(&self, x: usize, y: usize) -> bool {
        self.pixels[y * self.width + x]
    }

    fn whole_area(&self) -> PixelArea {
        PixelArea { xs: 0..self.width, ys: 0..self.height }
    }

    /// The smallest rectangle that has all the black pixels in it.
    fn area_around_black(&self) -> Option<PixelArea> {
        let column_has_black = |&x: &usize| (0..self.height).any(|y| self.is_black(x, y));
        let row_has_black = |&y: &usize| (0..self.width).any(|x| self.is_black(x, y));
        let left = (0..self.width).find(column_has_black)?;
        let right = (0..self.width).rfind(column_has_black)?;
        let top = (0..self.height).find(row_has_black)?;
        let bottom = (0..self.height).rfind(row_has_black)?;
        Some(PixelArea { xs: left..right + 1, ys: top..bottom + 1 })
    }

    fn is_a_maze_with_a_margin(&self, black_area: &PixelArea) -> bool {
        let PixelArea { xs, ys } = black_area;
        let has_a_margin = xs.start > 0 && ys.start > 0 && xs.end < self.width && ys.end < self.height;
        has_a_margin
            && self.to_tiles(black_area).is_ok_and(|map| map.has_border_of(SOLID) && map.free_cells() > 1)
    }

    /// The side of a cell in pixels. It is the largest number that divides both the size of the area and the position
    /// of every change of color.
    fn cell_size(&self, area: &PixelArea) -> usize {
        let PixelArea { xs, ys } = area;
        let mut size = greatest_common_divisor(xs.len(), ys.len());
        for y in ys.clone() {
            for x in xs.clone() {
                if size == 1 {
                    return 1;
                }
                if x > xs.start && self.is_black(x, y) != self.is_black(x - 1, y) {
                    size = greatest_common_divisor(size, x - xs.start);
                }
                if y > ys.start && self.is_black(x, y) != self.is_black(x, y - 1) {
                    size = greatest_common_divisor(size, y - ys.start);
                }
            }
        }
        size
    }

    fn to_tiles(&self, area: &PixelArea) -> Result<TileMap> {
        let size = self.cell_size(area);
        let mut map = TileMap::new(area.xs.len() / size, area.ys.len() / size)?;
        for y in area.ys.clone().step_by(size) {
            let tiles = area.xs.clone().step_by(size).map(|x| if self.is_black(x, y) { SOLID } else { FREE });
            map.push_row(y + 1, tiles);
        }
        Ok(map)
    }

    /// Any black and white picture could be read with one pixel for each cell. But a silhouette is not meant that way.
    fn is_a_figure(&self) -> bool {
        if !self.has_border_of_one_color() {
            return false;
        }
        let size = self.cell_size(&self.whole_area());
        let mut black_cells = 0;
        let mut white_cells = 0;
        let mut edges = 0;
        for y in (size..self.height).step_by(size) {
            for x in (size..self.width).step_by(size) {
                let is_black = self.is_black(x, y);
                if is_black {
                    black_cells += 1;
                } else {
                    white_cells += 1;
                }
                if is_black != self.is_black(x - size, y) || is_black != self.is_black(x, y - size) {
                    edges += 1;
                }
            }
        }
        edges * MIN_CELLS_PER_EDGE_OF_A_FIGURE < usize::min(black_cells, white_cells)
    }

    fn has_border_of_one_color(&self) -> bool {
        let is_like_corner = |x, y| self.is_black(x, y) == self.is_black(0, 0);
        (0..self.width).all(|x| is_like_corner(x, 0) && is_like_corner(x, self.height - 1))
            && (0..self.height).all(|y| is_like_corner(0, y) && is_like_corner(self.width - 1, y))
    }
}

/// This is Euclid's algorithm.
fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
