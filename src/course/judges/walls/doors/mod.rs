//! Lesson 7: the border has one gap beside the start, and one beside the goal.

mod closed;
mod door;
mod findings;
mod messages;
mod too_open;

use std::sync::Arc;

use super::causes;
use super::comparison::Comparison;
use super::per_cell::CellStrokes;
use super::submission::{self, WallDrawing};
use crate::base::geometry::Curve;
use crate::course::judges::{Check, pass_if, record_drawing};
use crate::course::{Exam, places};
use crate::maze::{Maze, Wall};
use crate::player::Verdict;
use crate::runner;
use crate::turtle::Turtle;
use door::RequiredDoor;
use findings::{Cause, DoorKind, Fault, Praise};

/// Up to this many missing walls are more likely doors in the wrong place than a fault in drawing the walls.
const MAX_MISPLACED_GAPS: usize = 3;

pub fn doors(draw: fn(&mut Turtle, &Maze)) -> Exam {
    submission::exam(
        move |_| Arc::new(move |turtle, maze, _| draw(turtle, maze)),
        |submission| pass_if(check(submission), Praise::Right),
    )
}

fn check(submission: &WallDrawing) -> Check {
    causes::check_finished(submission)?;
    let WallDrawing { maze, drawing, .. } = submission;
    let doors = [
        RequiredDoor::new(DoorKind::Entrance, maze.start(), maze, &drawing.ink),
        RequiredDoor::new(DoorKind::Exit, maze.goal(), maze, &drawing.ink),
    ];
    let gaps: Vec<Curve> = doors.iter().flat_map(|door| door.gaps.clone()).collect();
    let comparison = Comparison::new(submission, &gaps);
    if comparison.is_right() && doors.iter().all(RequiredDoor::is_right) {
        return causes::check_nothing_hidden(submission, &comparison);
    }
    match find_fault(submission, &comparison, &doors) {
        Some(verdict) if comparison.missing.len() <= MAX_MISPLACED_GAPS => {
            Err(causes::with_some_marks(verdict, &comparison))
        }
        door_fault => causes::check_walls(submission, &comparison, || door_fault),
    }
}

fn find_fault(submission: &WallDrawing, comparison: &Comparison, doors: &[RequiredDoor]) -> Option<Verdict> {
    let maze = submission.maze;
    // In a maze where every wall stands, all that the program leaves out can be seen.
    let uncarved = maze.uncarved();
    let uncarved_drawing = runner::as_trial(|| record_drawing(submission.draw, &uncarved, &[]));
    let strokes = match uncarved_drawing.check_finished() {
        Ok(()) => CellStrokes::new(&uncarved, &uncarved_drawing),
        Err(_) => None,
    };

    if let Some(strokes) = &strokes
        && let Some(verdict) = doors.iter().find_map(|door| too_open::find_fault(strokes, door, comparison))
    {
        return Some(verdict);
    }
    if !comparison.is_right() {
        return misplaced_gap(maze, comparison, doors);
    }
    let door = doors.iter().find(|door| !door.is_right())?;
    let verdict = if door.gaps.is_empty() {
        closed::explain(submission, strokes.as_ref(), door, doors)
    } else {
        Verdict::fail(Fault::BothWallsGone { door: door.kind, cell: maze.grid.name(door.cell) })
    };
    Some(verdict.with_marks(door.walls.clone()))
}

fn misplaced_gap(maze: &Maze, comparison: &Comparison, doors: &[RequiredDoor]) -> Option<Verdict> {
    let has_only_gaps = comparison.blocked.is_empty() && comparison.extra_lines.is_empty();
    if !has_only_gaps || comparison.missing.len() > MAX_MISPLACED_GAPS {
        return None;
    }
    let gap = comparison.missing.first()?.wall;
    let Wall::Outer(_, edge) = gap else { return None };

    // If both doors are closed, the gap is meant to be the one that may face the same way.
    let closed_doors = doors.iter().filter(|door| door.gaps.is_empty());
    let cause = match closed_doors.max_by_key(|door| door.kind.sides().contains(&edge.facing())) {
        Some(door) => Cause::DoorBelongsElsewhere { door: door.kind, cell: maze.grid.name(door.cell) },
        None => Cause::OneGapTooMany,
    };
    Some(Verdict::fail(Fault::MisplacedGap { wall: places::wall_name(maze, gap) }).with_note(cause))
}
