//! What all grids of rows and columns share, whatever their cells: the doors, and the numbers around them.

use super::{Graph, Square};
use crate::base::geometry::{Point, Rect, point};
use crate::maze::{Cell, Dice, Door, Doors, Side};

/// `door_near` is given the place where a square grid would have the door, and the side that it opens to.
pub fn doors(
    square: Square,
    doors: Doors,
    dice: impl FnOnce() -> Dice,
    door_near: &dyn Fn(Cell, Side) -> Door,
) -> Option<(Door, Door)> {
    // `along` is given the length of that side of the grid.
    let door = |side, along: &mut dyn FnMut(u32) -> u32| {
        let place = match side {
            Side::Top => square.cell(square.rows - 1, along(square.cols)),
            Side::Bottom => square.cell(0, along(square.cols)),
            Side::Left => square.cell(along(square.rows), 0),
            Side::Right => square.cell(along(square.rows), square.cols - 1),
        };
        door_near(place, side)
    };
    let middle = |side| door(side, &mut |length| length / 2);
    let corners = || (door_near(Cell::FIRST, Side::Bottom), door_near(square.far_ends().1, Side::Top));
    match doors {
        Doors::TopBottom => Some((middle(Side::Top), middle(Side::Bottom))),
        Doors::LeftRight => Some((middle(Side::Left), middle(Side::Right))),
        Doors::Corners => Some(corners()),
        Doors::Closed => Some((Door::shut(corners().0.cell), Door::shut(corners().1.cell))),
        Doors::Random => {
            let mut dice = dice();
            let mut roll = || door(Side::ALL[dice.roll(4)], &mut |length| dice.roll(length as usize) as u32);
            std::iter::repeat_with(|| (roll(), roll()))
                .find(|(entrance, exit)| entrance.gap != exit.gap && entrance.cell != exit.cell)
        }
        _ => None,
    }
}

/// The numbers of the rows to the left, and those of the columns below.
pub fn signs(square: Square, bounds: Rect, center: &dyn Fn(Cell) -> Point) -> Vec<(Point, String)> {
    // On a large grid only every 2nd, 5th, 10th... number has room.
    let longest = square.cols.max(square.rows) as usize;
    let most = if longest <= 100 { 20 } else { 10 };
    let every =
        [1, 2, 5, 10, 20, 50, 100].into_iter().find(|every| longest / every <= most).unwrap_or(longest / 10);
    let Point { x: left, y: below } =
        bounds.grown((bounds.width().max(bounds.height()) / 28.0).max(0.45)).min;
    // The centers in a row of triangles are high and low by turns.
    let height = |row| center(square.cell(row, 0)).y.midpoint(center(square.cell(row, 1 % square.cols)).y);
    let rows = (0..square.rows).step_by(every).map(|row| (point(left, height(row)), row));
    let cols = (0..square.cols).step_by(every).map(|col| (point(center(square.cell(0, col)).x, below), col));
    rows.chain(cols).map(|(at, number)| (at, number.to_string())).collect()
}
