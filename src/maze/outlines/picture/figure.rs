//! Finds the figure in a picture's ink.

use super::canvas::PixelGrid;
use crate::maze::outlines::pieces::{flood_fill, neighbors};

/// A piece is a speck if the largest piece is this many times as large.
const SPECK_RATIO: usize = 200;
/// A piece is a line drawing if it is this many times as large as its strokes are wide.
const LINE_DRAWING_RATIO: usize = 18;
/// A line drawing's strokes grow on each side by the drawing's size divided by this.
const THICKENING_RATIO: usize = 45;

/// The pixels of each piece of the figure, with the largest piece first. A line drawing is filled in.
pub fn find_pieces(canvas: &PixelGrid, ink: &[bool]) -> Vec<Vec<usize>> {
    let pieces = pieces_without_specks(canvas, ink);
    if pieces.is_empty() || !is_line_drawing(canvas, ink, &pieces[0]) {
        return pieces;
    }
    let drawing = pieces.concat();
    let radius = canvas.bounding_box(&drawing).longer_side().div_ceil(THICKENING_RATIO);
    // This closes the gaps that a hand leaves, and makes a leg or a tail as wide as a corridor.
    let thick = thicken(canvas, &drawing, radius);
    pieces_without_specks(canvas, &fill(canvas, &thick))
}

/// The largest piece comes first.
fn pieces_without_specks(canvas: &PixelGrid, ink: &[bool]) -> Vec<Vec<usize>> {
    let mut pieces = canvas.pieces(ink);
    if let Some(largest) = (0..pieces.len()).max_by_key(|&index| pieces[index].len()) {
        pieces.swap(0, largest);
        let largest_area = pieces[0].len();
        pieces.retain(|piece| piece.len() * SPECK_RATIO > largest_area);
    }
    pieces
}

/// A stroke has two edges, so its width is twice its area divided by its perimeter.
fn is_line_drawing(canvas: &PixelGrid, ink: &[bool], piece: &[usize]) -> bool {
    let ink_neighbors = |pixel: usize| neighbors(&canvas.grid, pixel).filter(|&next| ink[next]).count();
    let perimeter = piece.iter().filter(|&&pixel| ink_neighbors(pixel) < 4).count();
    2 * piece.len() * LINE_DRAWING_RATIO < perimeter * canvas.bounding_box(piece).longer_side()
}

/// Draws a disc around each pixel of the drawing.
fn thicken(canvas: &PixelGrid, drawing: &[usize], radius: usize) -> Vec<bool> {
    let mut thick = vec![false; canvas.area()];
    for &pixel in drawing {
        let (row, col) = canvas.row_col(pixel);
        for y in row.saturating_sub(radius)..canvas.height.min(row + radius + 1) {
            let half_width = (radius * radius - y.abs_diff(row).pow(2)).isqrt();
            let left = col.saturating_sub(half_width);
            let right = canvas.width.min(col + half_width + 1);
            thick[y * canvas.width..][left..right].fill(true);
        }
    }
    thick
}

/// Fills everything that cannot be reached from the picture's edge without crossing ink.
fn fill(canvas: &PixelGrid, ink: &[bool]) -> Vec<bool> {
    let edge = (0..canvas.area()).filter(|&pixel| canvas.is_at_edge(pixel) && !ink[pixel]).collect();
    let mut outside = vec![false; canvas.area()];
    flood_fill(&canvas.grid, edge, &mut outside, &|pixel| !ink[pixel]);
    outside.into_iter().map(|is_outside| !is_outside).collect()
}
