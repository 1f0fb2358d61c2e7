//! Makes the kept cells fit to be a maze. `kept` has a place for each cell of the whole grid.

use super::mesh::Mesh;
use crate::maze::{Cell, Grid};

/// The places that can be reached from these, by way of those that pass the test. Each is marked as seen.
pub fn spread(
    whole: &Grid,
    mut found: Vec<usize>,
    seen: &mut [bool],
    test: &dyn Fn(usize) -> bool,
) -> Vec<usize> {
    found.iter().for_each(|&place| seen[place] = true);
    let mut next = 0;
    while let Some(&place) = found.get(next) {
        for neighbor in neighbors(whole, place) {
            if !seen[neighbor] && test(neighbor) {
                seen[neighbor] = true;
                found.push(neighbor);
            }
        }
        next += 1;
    }
    found
}

pub fn neighbors(whole: &Grid, place: usize) -> impl Iterator<Item = usize> + use<> {
    whole.neighbors(Cell(place as u32)).into_iter().map(Cell::index)
}

/// Drops the cells that hang on by one side or by none, but for those that are spared. Says whether there were any.
pub fn trim(whole: &Grid, kept: &mut [bool], is_spared: &dyn Fn(usize) -> bool) -> bool {
    let is_a_whisker = |&place: &usize| {
        let holds = || neighbors(whole, place).filter(|&next| kept[next]).count();
        kept[place] && holds() < 2 && (holds() == 0 || !is_spared(place))
    };
    let whiskers = Vec::from_iter((0..kept.len()).filter(is_a_whisker));
    whiskers.iter().for_each(|&place| kept[place] = false);
    !whiskers.is_empty()
}

/// Fills the holes of up to so many cells. They are left where two edges come close, and look like a mistake.
pub fn fill_holes(whole: &Grid, mesh: Mesh, kept: &mut [bool], largest: usize) {
    let mut seen = kept.to_vec();
    for place in 0..kept.len() {
        if !seen[place] {
            let hole = spread(whole, vec![place], &mut seen, &|_| true);
            if hole.len() <= largest && !hole.iter().any(|&place| mesh.is_at_edge(place)) {
                hole.iter().for_each(|&place| kept[place] = true);
            }
        }
    }
}

/// Joins all the pieces by bridges one cell wide: again and again, the shortest from what is joined to what is not.
pub fn join(whole: &Grid, kept: &mut [bool]) {
    let Some(first) = kept.iter().position(|&is_kept| is_kept) else { return };
    loop {
        let mut joined = vec![false; kept.len()];
        spread(whole, vec![first], &mut joined, &|place| kept[place]);
        if joined == kept {
            return;
        }
        bridge(whole, &joined, kept);
    }
}

/// A breadth-first search from all that is joined. Of bridges that are as short, it finds the lowest.
fn bridge(whole: &Grid, joined: &[bool], kept: &mut [bool]) {
    let mut queue = Vec::from_iter((0..kept.len()).filter(|&place| joined[place]));
    let (mut came_from, mut next) = (vec![None; kept.len()], 0);
    while joined[queue[next]] || !kept[queue[next]] {
        for neighbor in neighbors(whole, queue[next]) {
            if !joined[neighbor] && came_from[neighbor].is_none() {
                came_from[neighbor] = Some(queue[next] as u32);
                queue.push(neighbor);
            }
        }
        next += 1;
    }
    let mut place = queue[next];
    while let Some(before) = came_from[place] {
        place = before as usize;
        kept[place] = true;
    }
}
