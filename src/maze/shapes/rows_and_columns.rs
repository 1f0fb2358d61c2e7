//! What all grids of rows and columns share, whatever their cells: the doors, and the numbers around them.

use super::Square;
use crate::base::geometry::{Point, Rect, point};
use crate::maze::{Cell, Dice, Door, Doors, Side};

/// Places the doors, unless they depend on the passages.
///
/// `door_near` gets the place where a square grid would have a door, and the side to which that door opens.
pub fn doors(
    square: Square,
    doors: Doors,
    dice: impl FnOnce() -> Dice,
    door_near: &dyn Fn(Cell, Side) -> Door,
) -> Option<(Door, Door)> {
    let door_at = |side, position| door_near(place_on_side(square, side, position), side);
    let middle = |side| door_at(side, side_length(square, side) / 2);
    let bottom_left = || door_at(Side::Bottom, 0);
    let top_right = || door_at(Side::Top, square.cols - 1);
    match doors {
        Doors::TopBottom => Some((middle(Side::Top), middle(Side::Bottom))),
        Doors::LeftRight => Some((middle(Side::Left), middle(Side::Right))),
        Doors::Corners => Some((bottom_left(), top_right())),
        Doors::Closed => Some((Door::closed(bottom_left().cell), Door::closed(top_right().cell))),
        Doors::Random => Some(random_doors(square, dice(), &door_at)),
        _ => None,
    }
}

/// Rolls until the doors are in different cells and at different edges.
fn random_doors(square: Square, mut dice: Dice, door_at: &dyn Fn(Side, u32) -> Door) -> (Door, Door) {
    let mut random_door = || {
        let side = Side::ALL[dice.roll(Side::ALL.len())];
        let position = dice.roll(side_length(square, side) as usize);
        door_at(side, position as u32)
    };
    loop {
        let entrance = random_door();
        let exit = random_door();
        if entrance.gap != exit.gap && entrance.cell != exit.cell {
            return (entrance, exit);
        }
    }
}

fn side_length(square: Square, side: Side) -> u32 {
    match side {
        Side::Top | Side::Bottom => square.cols,
        Side::Left | Side::Right => square.rows,
    }
}

fn place_on_side(square: Square, side: Side, position: u32) -> Cell {
    match side {
        Side::Top => square.cell(square.rows - 1, position),
        Side::Bottom => square.cell(0, position),
        Side::Left => square.cell(position, 0),
        Side::Right => square.cell(position, square.cols - 1),
    }
}

/// The row numbers, which go to the left of the grid, and the column numbers, which go below it.
pub fn labels(square: Square, bounds: Rect, center: &dyn Fn(Cell) -> Point) -> Vec<(Point, String)> {
    let interval = label_interval(square.cols.max(square.rows) as usize);
    // A larger grid has larger numbers, so they need a wider margin.
    let margin = (bounds.width().max(bounds.height()) / 28.0).max(0.45);
    let corner = bounds.grown(margin).min;
    let mut labels = Vec::new();
    for row in (0..square.rows).step_by(interval) {
        // The centers in a row of triangles are high and low by turns, so this takes the mean of two.
        let first = center(square.cell(row, 0));
        let second = center(square.cell(row, 1 % square.cols));
        labels.push((point(corner.x, first.y.midpoint(second.y)), row.to_string()));
    }
    for col in (0..square.cols).step_by(interval) {
        labels.push((point(center(square.cell(0, col)).x, corner.y), col.to_string()));
    }
    labels
}

/// On a large grid there is only room for every 2nd, 5th or 10th number, and so on.
fn label_interval(length: usize) -> usize {
    let max_labels = if length <= 100 { 20 } else { 10 };
    let intervals = [1, 2, 5, 10, 20, 50, 100];
    intervals.into_iter().find(|interval| length / interval <= max_labels).unwrap_or(length / 10)
}
