//! Finds out why a door is still closed in a picture that is right otherwise.

use super::door::RequiredDoor;
use super::findings::{Cause, DoorKind, Fault};
use crate::course::ink::Ink;
use crate::course::judges::walls::per_cell::CellStrokes;
use crate::course::judges::walls::submission::WallDrawing;
use crate::course::judges::walls::symptoms::{is_long, unusual_action_over};
use crate::course::places;
use crate::course::recorded_drawing::{RecordedDrawing, TurtleAction};
use crate::maze::{Cell, Maze, Side};
use crate::player::Verdict;
use crate::turtle::Color;

/// A color with no more strokes than this is there to mark the doors: two doors have four outer walls.
const MAX_STROKES_OF_A_DOOR_COLOR: usize = 4;

/// `strokes` are those of a maze in which every wall stands.
pub fn explain(
    submission: &WallDrawing,
    strokes: Option<&CellStrokes>,
    door: &RequiredDoor,
    doors: &[RequiredDoor],
) -> Verdict {
    let WallDrawing { maze, drawing, .. } = submission;
    let cell = maze.grid.name(door.cell);
    let verdict = Verdict::fail(match door.kind {
        DoorKind::Entrance => Fault::NoEntrance,
        DoorKind::Exit => Fault::NoExit,
    });

    if let Some(color) = door_color(maze, &drawing.ink, door) {
        return verdict.with_note(Cause::ColoredWall { cell, color });
    }
    if let Some((action, cause)) = failed_eraser(drawing, door) {
        return verdict.with_note(cause).at_action(Some(action));
    }
    if door.walls.iter().all(|&wall| unusual_action_over(drawing, wall).is_some())
        && let Some(&wall) = door.walls.first()
        && let Some(action) = unusual_action_over(drawing, wall)
        && let Some(line) = action.walk()
    {
        return verdict
            .with_note(Cause::LongBorderLines { line: places::from_to(line), cell })
            .at_action(Some(action));
    }
    if let Some(strokes) = strokes {
        if let Some((other_cell, side)) = nearest_wall_left_out(strokes, door, doors) {
            let cause = Cause::InnerWallLeftOut {
                door: door.kind,
                cell,
                side,
                other_cell: maze.grid.name(other_cell),
            };
            return verdict.with_note(cause).at_line(strokes.source_line_for(side));
        }
        for side in door.kind.sides() {
            if maze.grid.cells().any(|other| strokes.count(other, side) > strokes.count(door.cell, side)) {
                return verdict.with_note(Cause::DrawnTwice { cell, side });
            }
        }
    }
    verdict.with_note(Cause::NothingLeftOut {
        door: door.kind,
        cell: places::row_col(maze, door.cell),
        corner: places::corner(maze, door.cell),
    })
}

/// The special color in which a program draws a door, when it should leave a gap.
fn door_color(maze: &Maze, ink: &Ink, door: &RequiredDoor) -> Option<Color> {
    let is_rare =
        |color| ink.strokes().filter(|stroke| stroke.color == color).count() <= MAX_STROKES_OF_A_DOOR_COLOR;
    let mut strokes = door.walls.iter().filter_map(|wall| ink.stroke_at(wall.at(0.5)));
    let stroke = strokes.find(|stroke| is_rare(stroke.color) && !is_long(stroke.curve, maze.cell_size))?;
    Some(stroke.color)
}

/// The action that was meant to erase one of the door's walls.
fn failed_eraser<'a>(drawing: &'a RecordedDrawing, door: &RequiredDoor) -> Option<(&'a TurtleAction, Cause)> {
    let is_over_a_wall = |line| door.walls.iter().any(|&wall| drawing.ink.runs_over(line, wall));
    if let Some(eraser) = drawing.ink.erasers().find(|eraser| is_over_a_wall(eraser.curve))
        && let Some(action) = drawing.action_that_drew(eraser.curve)
    {
        return Some((action, Cause::EraserFails));
    }
    let mut walks = drawing.walks_with_pen_down();
    let (action, _) = walks.find(|&(action, walk)| action.pen.color.is_none() && is_over_a_wall(walk))?;
    Some((action, Cause::EraserHasNoColor))
}

/// A wall that the program leaves out as if it were a door, though it is none.
fn nearest_wall_left_out(
    strokes: &CellStrokes,
    door: &RequiredDoor,
    doors: &[RequiredDoor],
) -> Option<(Cell, Side)> {
    let maze = strokes.maze;
    let is_a_door =
        |cell, side| doors.iter().any(|door| door.cell == cell && door.kind.sides().contains(&side));
    let mut left_out = Vec::new();
    for side in Side::ALL {
        let cells: Vec<Cell> = maze.grid.cells().filter(|&cell| !strokes.draws(cell, side)).collect();
        // A side that more cells leave out is left to the neighbors to draw.
        if cells.len() <= doors.len() {
            left_out
                .extend(cells.into_iter().filter(|&cell| !is_a_door(cell, side)).map(|cell| (cell, side)));
        }
    }
    let door_center = places::center(maze, door.cell);
    left_out.into_iter().min_by_key(|&(cell, _)| door_center.distance(places::center(maze, cell)) as u64)
}
