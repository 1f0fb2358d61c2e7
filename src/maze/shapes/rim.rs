//! Finds doors on the outer edge of an outline. A door into a hole would lead nowhere, so holes do not count.

use super::{Geometry, Part};
use crate::maze::{Cell, Door, Edge, Side};

/// At these distances straight out from a door, squares, hexagons and triangles all have a cell's center.
const CLEARANCE_DISTANCES: [f64; 3] = [3.0, 4.0, 6.0];

/// Every door that could be opened, in the order of the cells.
pub fn possible_doors(part: &Part) -> Vec<Door> {
    let whole = &part.whole;
    let is_outside = find_outside(part);
    let mut doors = Vec::new();
    for place in whole.cells() {
        let Some(cell) = part.cell(place) else { continue };
        let touches_outside = whole.neighbors(place).iter().any(|next| is_outside[next.index()]);
        if !touches_outside && whole.door_in(place).is_none() {
            continue;
        }
        for edge in Edge::ALL {
            let leads_out = match whole.behind(place, edge) {
                Some(next) => is_outside[next.index()],
                None => whole.outer_wall(place, edge).is_some(),
            };
            if leads_out {
                doors.push(Door::open(cell, edge));
            }
        }
    }
    doors
}

/// For each place, whether it can be reached from the edge of the whole grid without crossing a cell.
fn find_outside(part: &Part) -> Vec<bool> {
    let whole = &part.whole;
    let mut is_outside = vec![false; whole.cell_count()];
    let mut stack: Vec<Cell> = whole.cells().filter(|&place| whole.door_in(place).is_some()).collect();
    while let Some(place) = stack.pop() {
        if part.cell(place).is_none() && !is_outside[place.index()] {
            is_outside[place.index()] = true;
            stack.extend(whole.neighbors(place));
        }
    }
    is_outside
}

/// The door of this cell that has the most room outside it. The first door wins a tie.
pub fn door_in(part: &Part, cell: Cell) -> Option<Door> {
    let first = part.rim.partition_point(|door| door.cell < cell);
    let doors = part.rim[first..].iter().copied().take_while(|door| door.cell == cell);
    doors.min_by_key(|&door| std::cmp::Reverse(clearance(part, door)))
}

/// How many of `CLEARANCE_DISTANCES` lie before the first cell that is straight out from a door.
fn clearance(part: &Part, door: Door) -> usize {
    let center = part.center(door.cell);
    let wall = door.gap.and_then(|edge| part.outer_wall(door.cell, edge));
    let middle_of_wall = wall.map_or(center, |wall| wall.at(0.5));
    // The wall is half a cell from the center.
    let is_clear =
        |distance: &f64| part.cell_at(center.interpolate(middle_of_wall, 2.0 * distance)).is_none();
    CLEARANCE_DISTANCES.into_iter().take_while(is_clear).count()
}

/// Of the doors that open to this side, the nearest to a place. The first door wins a tie.
pub fn door_near(part: &Part, place: Cell, side: Side) -> Door {
    let target = part.whole.center(place);
    let rank = |door: &Door| {
        let faces_another_side = door.gap.map(Edge::facing) != Some(side);
        let offset = part.center(door.cell) - target;
        // The square of the distance between two centers is a whole number, so rounding errors cannot decide a tie.
        (faces_another_side, offset.dot(offset).round() as u64)
    };
    part.rim.iter().copied().min_by_key(rank).expect("an outline has an outer edge")
}
