//! A black and white PNG, in which each cell is a square of pixels and black is solid.

use std::ops::Range;

use super::outcome::{Opened, Reading, Refusal};
use super::table::{FREE, SOLID, Table};
use crate::base::error::{Error, Result};
use crate::maze::decoding::{self, Kind};

/// A color counts as black or white if no channel is further from it than this, out of 255.
const TOLERANCE: u8 = 48;
/// In a figure such as a star, fewer than one in so many cells lie where black meets white.
const CELLS_FOR_EACH_EDGE: usize = 8;

/// For each pixel from the top left, whether it is black.
struct Bitmap {
    width: usize,
    height: usize,
    is_black: Vec<bool>,
}

/// A rectangle of pixels.
struct Frame {
    xs: Range<usize>,
    ys: Range<usize>,
}

pub fn read(file: &[u8], kind: Kind) -> std::result::Result<Opened, Refusal> {
    let is_a_picture = |why: &str| Refusal {
        error: Error::input(format!("The file is a picture, and not a maze: {why}.")),
        readings: vec![Reading::Outline],
    };
    match kind {
        Kind::Png => {}
        Kind::Jpeg => return Err(is_a_picture("a maze of pixels is a black and white PNG")),
        Kind::Other(name) => {
            let why = format!("The file is {name}. A picture of a maze must be a black and white PNG.");
            return Err(Error::input(why).into());
        }
    }
    let Some(bitmap) = Bitmap::of(&decoding::png(file)?) else {
        return Err(is_a_picture("it has other colors than black and white"));
    };
    let Some(ink) = bitmap.around_the_black() else { return Err(is_a_picture("it is all white")) };
    // A white margin around a maze that has a border would be a way around the maze.
    let mut frame = Frame { xs: 0..bitmap.width, ys: 0..bitmap.height };
    let has_a_margin =
        ink.xs.start > 0 && ink.ys.start > 0 && ink.xs.end < bitmap.width && ink.ys.end < bitmap.height;
    if has_a_margin
        && bitmap.table(&ink).is_ok_and(|table| table.has_border_of(SOLID) && table.free_cells() > 1)
    {
        frame = ink;
    } else if bitmap.is_a_figure(&frame) {
        return Err(is_a_picture("it shows a figure on a plain ground, with no corridors"));
    }

    let table = bitmap.table(&frame)?;
    let remark = format!("The picture has {}×{} cells, and black is solid.", table.cols(), table.rows());
    let mut opened = table.into_maze().map_err(|_| is_a_picture("it has fewer than 2 white cells"))?;
    opened.remarks.insert(0, (None, remark));
    Ok(Opened { other_readings: vec![Reading::Outline], ..opened })
}

impl Bitmap {
    /// There is none if a pixel has another color, or is transparent.
    fn of(picture: &decoding::Decoded) -> Option<Bitmap> {
        let is_black = |[red, green, blue, opacity]: decoding::Pixel| match opacity {
            u8::MAX if red.max(green).max(blue) <= TOLERANCE => Some(true),
            u8::MAX if red.min(green).min(blue) >= u8::MAX - TOLERANCE => Some(false),
            _ => None,
        };
        let [width, height] = picture.size;
        Some(Bitmap { width, height, is_black: picture.pixels().map(is_black).collect::<Option<_>>()? })
    }

    fn at(&self, x: usize, y: usize) -> bool {
        self.is_black[y * self.width + x]
    }

    fn around_the_black(&self) -> Option<Frame> {
        let is_in_column = |&x: &usize| (0..self.height).any(|y| self.at(x, y));
        let is_in_row = |&y: &usize| (0..self.width).any(|x| self.at(x, y));
        Some(Frame {
            xs: (0..self.width).find(is_in_column)?..(0..self.width).rfind(is_in_column)? + 1,
            ys: (0..self.height).find(is_in_row)?..(0..self.height).rfind(is_in_row)? + 1,
        })
    }

    /// The side of a cell in pixels: the largest number that divides the frame's size and the place of every edge.
    fn cell_size(&self, Frame { xs, ys }: &Frame) -> usize {
        let mut size = greatest_common_divisor(xs.len(), ys.len());
        for y in ys.clone() {
            for x in xs.clone() {
                if size == 1 {
                    return 1;
                }
                if x > xs.start && self.at(x, y) != self.at(x - 1, y) {
                    size = greatest_common_divisor(size, x - xs.start);
                }
                if y > ys.start && self.at(x, y) != self.at(x, y - 1) {
                    size = greatest_common_divisor(size, y - ys.start);
                }
            }
        }
        size
    }

    fn table(&self, frame: &Frame) -> Result<Table> {
        let size = self.cell_size(frame);
        let mut table = Table::new(frame.xs.len() / size, frame.ys.len() / size)?;
        for y in frame.ys.clone().step_by(size) {
            let cells = frame.xs.clone().step_by(size).map(|x| if self.at(x, y) { SOLID } else { FREE });
            table.push_row(y + 1, cells);
        }
        Ok(table)
    }

    /// Any black and white picture could be read with one pixel for each cell. But a silhouette is not meant that way.
    fn is_a_figure(&self, whole: &Frame) -> bool {
        let ground = self.at(0, 0);
        let has_plain_ground = (0..self.width)
            .all(|x| [self.at(x, 0), self.at(x, self.height - 1)] == [ground; 2])
            && (0..self.height).all(|y| [self.at(0, y), self.at(self.width - 1, y)] == [ground; 2]);
        if !has_plain_ground {
            return false;
        }
        let size = self.cell_size(whole);
        let (mut cells, mut black, mut edges) = (0, 0, 0);
        for y in (size..self.height).step_by(size) {
            for x in (size..self.width).step_by(size) {
                let here = self.at(x, y);
                cells += 1;
                black += usize::from(here);
                edges += usize::from(here != self.at(x - size, y) || here != self.at(x, y - size));
            }
        }
        edges * CELLS_FOR_EACH_EDGE < black.min(cells - black)
    }
}

/// Euclid's algorithm.
fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
