//! The outer edge of an outline. Only there can a door be: one in a hole would lead nowhere.

use super::{Geometry, Part};
use crate::maze::{Cell, Door, Edge, Side};

/// At these distances straight out from a door, a square, a hexagon and a triangle all have a center.
const LOOKED_AT: [f64; 3] = [3.0, 4.0, 6.0];

/// Every door that could be opened, in the order of the cells.
pub fn of(part: &Part) -> Vec<Door> {
    let whole = &part.whole;
    let mut is_outside = vec![false; whole.cell_count()];
    let mut waiting = Vec::from_iter(whole.cells().filter(|&place| whole.door_in(place).is_some()));
    while let Some(place) = waiting.pop() {
        if part.cell(place).is_none() && !std::mem::replace(&mut is_outside[place.index()], true) {
            waiting.extend(whole.neighbors(place));
        }
    }
    let mut rim = Vec::new();
    for place in whole.cells() {
        let Some(cell) = part.cell(place) else { continue };
        if whole.door_in(place).is_some()
            || whole.neighbors(place).iter().any(|next| is_outside[next.index()])
        {
            let leads_out = |&edge: &Edge| match whole.behind(place, edge) {
                Some(next) => is_outside[next.index()],
                None => whole.outer_wall(place, edge).is_some(),
            };
            rim.extend(Edge::ALL.into_iter().filter(leads_out).map(|edge| Door::open(cell, edge)));
        }
    }
    rim
}

/// Of a cell's doors, the first with the most room outside it.
pub fn door_in(part: &Part, cell: Cell) -> Option<Door> {
    let first = part.rim.partition_point(|door| door.cell < cell);
    let doors = part.rim[first..].iter().copied().take_while(|door| door.cell == cell);
    doors.min_by_key(|door| {
        let center = part.center(cell);
        let gap = door.gap.and_then(|edge| part.outer_wall(cell, edge)).map_or(center, |gap| gap.at(0.5));
        let is_clear = |&&distance: &&f64| part.cell_at(center.toward(gap, 2.0 * distance)).is_none();
        LOOKED_AT.len() - LOOKED_AT.iter().take_while(is_clear).count()
    })
}

/// The nearest to a place of those that open to a side, and of equals the first.
pub fn door_near(part: &Part, place: Cell, side: Side) -> Door {
    let wanted = part.whole.center(place);
    let how_far_off = |door: &Door| {
        let away = part.center(door.cell) - wanted;
        // The square of such a distance is a whole number, so no rounding can break a tie.
        (door.gap.map(Edge::facing) != Some(side), away.dot(away).round() as u64)
    };
    part.rim.iter().copied().min_by_key(how_far_off).expect("an outline has an outer edge")
}
