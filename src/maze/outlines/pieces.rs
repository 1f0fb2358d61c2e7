//! Repairs the cells that an outline keeps, so that they can be a maze.
//!
//! `kept` has one entry for each cell of the whole grid.

use std::collections::VecDeque;

use super::raster::Raster;
use crate::maze::{Cell, Grid};

/// Finds the cells that can be reached from `starts`, nearest first, and marks them in `seen`.
pub fn flood_fill(
    grid: &Grid,
    starts: Vec<usize>,
    seen: &mut [bool],
    can_enter: &dyn Fn(usize) -> bool,
) -> Vec<usize> {
    for &start in &starts {
        seen[start] = true;
    }
    let mut found = starts;
    let mut next = 0;
    while let Some(&index) = found.get(next) {
        for neighbor in neighbors(grid, index) {
            if !seen[neighbor] && can_enter(neighbor) {
                seen[neighbor] = true;
                found.push(neighbor);
            }
        }
        next += 1;
    }
    found
}

pub fn neighbors(grid: &Grid, index: usize) -> impl Iterator<Item = usize> + use<> {
    grid.neighbors(Cell(index as u32)).into_iter().map(Cell::index)
}

/// The indices of the entries that are `true`.
pub fn true_indices(mask: &[bool]) -> Vec<usize> {
    (0..mask.len()).filter(|&index| mask[index]).collect()
}

/// Removes each cell that has no kept neighbor, or only one unless `may_stay`. Returns whether it removed any.
pub fn trim(whole: &Grid, kept: &mut [bool], may_stay: &dyn Fn(usize) -> bool) -> bool {
    let mut loose = Vec::new();
    for index in true_indices(kept) {
        let kept_neighbors = neighbors(whole, index).filter(|&next| kept[next]).count();
        if kept_neighbors == 0 || (kept_neighbors == 1 && !may_stay(index)) {
            loose.push(index);
        }
    }
    for &index in &loose {
        kept[index] = false;
    }
    !loose.is_empty()
}

/// Fills the holes of up to `max_cells` cells. They appear where two edges come close, and look like a mistake.
pub fn fill_holes(whole: &Grid, raster: Raster, kept: &mut [bool], max_cells: usize) {
    let mut seen = kept.to_vec();
    for start in 0..kept.len() {
        if seen[start] {
            continue;
        }
        let hole = flood_fill(whole, vec![start], &mut seen, &|_| true);
        let is_enclosed = !hole.iter().any(|&index| raster.is_at_edge(index));
        if is_enclosed && hole.len() <= max_cells {
            for index in hole {
                kept[index] = true;
            }
        }
    }
}

/// Joins all the pieces with bridges that are one cell wide.
pub fn join(whole: &Grid, kept: &mut [bool]) {
    let Some(first) = kept.iter().position(|&is_kept| is_kept) else { return };
    loop {
        let mut joined = vec![false; kept.len()];
        flood_fill(whole, vec![first], &mut joined, &|index| kept[index]);
        if joined == kept {
            return;
        }
        add_shortest_bridge(whole, &joined, kept);
    }
}

/// Searches breadth first from the joined cells to the nearest other piece. The lowest bridge wins a tie.
fn add_shortest_bridge(whole: &Grid, joined: &[bool], kept: &mut [bool]) {
    let mut queue = VecDeque::from(true_indices(joined));
    let mut came_from: Vec<Option<u32>> = vec![None; kept.len()];
    let mut end = loop {
        let index = queue.pop_front().expect("there is another piece");
        if kept[index] && !joined[index] {
            break index;
        }
        for neighbor in neighbors(whole, index) {
            if !joined[neighbor] && came_from[neighbor].is_none() {
                came_from[neighbor] = Some(index as u32);
                queue.push_back(neighbor);
            }
        }
    };
    while let Some(previous) = came_from[end] {
        end = previous as usize;
        kept[end] = true;
    }
}
