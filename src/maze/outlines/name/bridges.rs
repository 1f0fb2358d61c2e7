//! Joins each letter of a name to the next by a bridge that is one cell wide. Printed mazes depend on where it goes.

use std::collections::VecDeque;

use crate::maze::Grid;
use crate::maze::outlines::pieces::{self, neighbors};

/// The bridges are low and high in turn, so that the way through has to cross each letter.
pub fn leaves_high(letter_index: usize) -> bool {
    letter_index % 2 == 1
}

/// The cells of a letter, with those of the bridges to its accents.
pub fn with_accents_joined(whole: &Grid, letter: &[usize]) -> Vec<usize> {
    let mut kept = vec![false; whole.cell_count()];
    for &cell in letter {
        kept[cell] = true;
    }
    pieces::join(whole, &mut kept);
    pieces::true_indices(&kept)
}

/// Each letter is a list of cells of the whole grid, in rising order. Returns, for each cell, whether it is kept.
pub fn join_in_order(whole: &Grid, letters: &[Vec<usize>]) -> Vec<bool> {
    let mut kept = vec![false; whole.cell_count()];
    for &cell in letters.iter().flatten() {
        kept[cell] = true;
    }
    for (index, [from, to]) in letters.array_windows().enumerate() {
        for cell in shortest_bridge(whole, &kept, from, to, leaves_high(index)) {
            kept[cell] = true;
        }
    }
    kept
}

/// Searches breadth first for a bridge that touches nothing but the two letters. It is empty if there is none.
fn shortest_bridge(whole: &Grid, kept: &[bool], from: &[usize], to: &[usize], is_high: bool) -> Vec<usize> {
    let is_in = |letter: &[usize], cell: usize| letter.binary_search(&cell).is_ok();
    let is_obstacle = |cell: usize| kept[cell] && !is_in(from, cell) && !is_in(to, cell);
    // Of several bridges of one length, the search finds the one whose start is first in the queue.
    let mut queue: VecDeque<usize> = from.iter().copied().collect();
    if is_high {
        queue.make_contiguous().reverse();
    }
    let mut came_from: Vec<Option<u32>> = vec![None; kept.len()];
    while let Some(cell) = queue.pop_front() {
        for next in neighbors(whole, cell) {
            if is_in(to, next) {
                return path_back_from(cell, &came_from);
            }
            if !kept[next] && came_from[next].is_none() && !neighbors(whole, next).any(is_obstacle) {
                came_from[next] = Some(cell as u32);
                queue.push_back(next);
            }
        }
    }
    Vec::new()
}

fn path_back_from(mut cell: usize, came_from: &[Option<u32>]) -> Vec<usize> {
    let mut path = Vec::new();
    while let Some(previous) = came_from[cell] {
        path.push(cell);
        cell = previous as usize;
    }
    path
}
