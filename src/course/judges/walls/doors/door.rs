//! Finds the gaps that a picture has where a door belongs.

use super::findings::DoorKind;
use crate::base::geometry::{Curve, Placement};
use crate::course::ink::Ink;
use crate::maze::{Cell, Maze};

pub struct RequiredDoor {
    pub kind: DoorKind,
    pub cell: Cell,
    /// The two outer walls of the cell.
    pub walls: Vec<Curve>,
    /// The outer walls that the picture leaves open. A right picture has exactly one.
    pub gaps: Vec<Curve>,
}

impl RequiredDoor {
    pub fn new(kind: DoorKind, cell: Cell, maze: &Maze, ink: &Ink) -> RequiredDoor {
        let walls = kind.sides().into_iter().filter_map(|side| maze.grid.outer_wall(cell, side.into()));
        let walls: Vec<Curve> = walls.map(|wall| Placement::scaled(maze.cell_size).curve(wall)).collect();
        let gaps = walls.iter().copied().filter(|&wall| is_open(ink, wall)).collect();
        RequiredDoor { kind, cell, walls, gaps }
    }

    pub fn is_right(&self) -> bool {
        self.gaps.len() == 1
    }
}

/// A wall that is painted over in the color of the paper looks open too.
fn is_open(ink: &Ink, wall: Curve) -> bool {
    let middle = wall.at(0.5);
    ink.stroke_at(middle).is_none() || ink.paint_at(middle).is_some_and(|paint| !ink.shows(paint.color))
}
