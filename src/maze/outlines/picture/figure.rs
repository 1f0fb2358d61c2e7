//! Finds the one figure in a picture's ink.

use super::Canvas;
use crate::maze::outlines::pieces::{neighbors, spread};

/// A piece is a speck if the largest is this many times as large.
const SPECK: usize = 200;
/// A piece is a line drawing if it is this many times as large as its strokes are wide.
const THIN: usize = 18;

/// The pixels of the largest piece, and how many other pieces there are.
pub fn of(canvas: &Canvas, ink: Vec<bool>) -> Option<(Vec<bool>, usize)> {
    let mut pieces = without_specks(canvas.pieces(&ink));
    if is_drawn_in_lines(canvas, &ink, pieces.first()?) {
        let drawing = pieces.concat();
        let [width, height] = canvas.size_of(&drawing);
        // This closes the gaps that a hand leaves, and makes a leg or a tail as wide as a corridor.
        let thick = thickened(canvas, &drawing, width.max(height).div_ceil(45));
        pieces = without_specks(canvas.pieces(&filled(canvas, &thick)));
    }
    Some((canvas.with_only(pieces.first()?), pieces.len() - 1))
}

/// The largest comes first.
fn without_specks(mut pieces: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    if let Some(largest) = (0..pieces.len()).max_by_key(|&piece| pieces[piece].len()) {
        pieces.swap(0, largest);
        let largest = pieces[0].len();
        pieces.retain(|piece| piece.len() * SPECK > largest);
    }
    pieces
}

/// A stroke has two edges, so its width is twice its area over the length of its edge.
fn is_drawn_in_lines(canvas: &Canvas, ink: &[bool], piece: &[usize]) -> bool {
    let is_at_edge = |&&pixel: &&usize| neighbors(&canvas.grid, pixel).filter(|&next| ink[next]).count() < 4;
    let [width, height] = canvas.size_of(piece);
    2 * piece.len() * THIN < piece.iter().filter(is_at_edge).count() * width.max(height)
}

fn thickened(canvas: &Canvas, drawing: &[usize], reach: usize) -> Vec<bool> {
    let mut thick = vec![false; canvas.area()];
    for &pixel in drawing {
        let (col, row) = (pixel % canvas.width, pixel / canvas.width);
        for y in row.saturating_sub(reach)..canvas.height.min(row + reach + 1) {
            let half = (reach * reach - y.abs_diff(row).pow(2)).isqrt();
            let first = y * canvas.width;
            thick[first + col.saturating_sub(half)..first + canvas.width.min(col + half + 1)].fill(true);
        }
    }
    thick
}

/// All that cannot be reached from the picture's edge without crossing ink.
fn filled(canvas: &Canvas, ink: &[bool]) -> Vec<bool> {
    let edge = Vec::from_iter((0..canvas.area()).filter(|&pixel| canvas.is_at_edge(pixel) && !ink[pixel]));
    let mut outside = vec![false; canvas.area()];
    spread(&canvas.grid, edge, &mut outside, &|pixel| !ink[pixel]);
    outside.into_iter().map(|is_outside| !is_outside).collect()
}
