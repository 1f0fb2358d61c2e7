//! What all grids of rows and columns share, whatever their cells: the places of their doors.

use super::Square;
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
