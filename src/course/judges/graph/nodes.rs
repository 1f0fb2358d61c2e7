//! Checks that there is a dot or a circle for each cell, with the start in green and the goal in red.

use super::findings::{End, Fault, NodeCause, Remark};
use crate::base::geometry::Curve;
use crate::course::ink::{Ink, PaintedShape, ShapeKind, is_green, is_red};
use crate::course::judges::Check;
use crate::course::places;
use crate::course::recorded_drawing::RecordedDrawing;
use crate::maze::{Cell, Maze};
use crate::player::Verdict;

/// A shape that is this many cells wide is a background, and no node.
const MAX_NODE_DIAMETER: f64 = 3.0;

fn nodes_on<'a>(maze: &Maze, ink: &'a Ink, cell: Cell) -> Vec<&'a PaintedShape> {
    let shapes = ink.shapes_at(places::center(maze, cell));
    shapes.filter(|shape| shape.diameter < MAX_NODE_DIAMETER * maze.cell_size).collect()
}

pub fn check_none_is_missing(maze: &Maze, drawing: &RecordedDrawing) -> Check {
    let ink = &drawing.ink;
    let missing: Vec<Cell> = maze.grid.cells().filter(|&cell| nodes_on(maze, ink, cell).is_empty()).collect();
    let Some(&first) = missing.first() else { return Ok(()) };
    let rings: Vec<Curve> = missing.iter().map(|&cell| places::ring(maze, cell)).collect();
    let verdict = Verdict::fail(Fault::NodesMissing { first: maze.grid.name(first), missing: missing.len() })
        .with_marks(places::first_few(&rings));

    let has_enough_shapes = ink.shapes.len() >= maze.cell_count();
    if has_enough_shapes && let Some((shape, cause)) = failed_node(maze, ink) {
        return Err(verdict.with_note(cause).at_action(drawing.action_that_painted(shape)));
    }
    Err(verdict.with_notes(why_missing(maze, &missing, has_enough_shapes)))
}

/// The first shape that cannot be seen or is on no cell.
fn failed_node<'a>(maze: &Maze, ink: &'a Ink) -> Option<(&'a PaintedShape, NodeCause)> {
    for shape in &ink.shapes {
        if !ink.shows(shape.color) {
            return Some((shape, NodeCause::NodesInvisible { color: shape.color }));
        }
        if !maze.grid.cells().any(|cell| ink.is_centered(shape, places::center(maze, cell))) {
            let cause = match shape.kind {
                ShapeKind::Circle => NodeCause::CircleBesideCell,
                _ => NodeCause::NodeElsewhere { at: shape.center },
            };
            return Some((shape, cause));
        }
    }
    None
}

fn why_missing(maze: &Maze, missing: &[Cell], has_enough_shapes: bool) -> Option<NodeCause> {
    // The start and the goal are left aside, because most programs draw them separately.
    let are_missing_exactly_if = |condition: &dyn Fn(Cell) -> bool| {
        maze.grid
            .cells()
            .all(|cell| maze.is_start_or_goal(cell) || missing.contains(&cell) == condition(cell))
    };
    if are_missing_exactly_if(&|_| true) {
        return Some(if has_enough_shapes { NodeCause::NodesOnOneCell } else { NodeCause::NodesOnlyAtEnds });
    }
    let is_never_first = |cell| maze.exits(cell).iter().all(|&next| next < cell);
    let is_never_second = |cell| maze.exits(cell).iter().all(|&next| next > cell);
    if are_missing_exactly_if(&is_never_first) || are_missing_exactly_if(&is_never_second) {
        return Some(NodeCause::OneNodePerPassage);
    }
    let solution = maze.solve().unwrap_or_default();
    if are_missing_exactly_if(&|cell| !solution.contains(&cell)) {
        return Some(NodeCause::NodesOnlyOnSolution);
    }
    let example = missing.iter().find(|&&cell| !maze.is_start_or_goal(cell))?;
    let passages = maze.exits(*example).len();
    if are_missing_exactly_if(&|cell| maze.exits(cell).len() == passages) {
        return Some(NodeCause::NumberOfPassages { passages });
    }
    None
}

/// A student may mark the start and the goal in another way, but must not paint them over or swap them.
pub fn check_colors(maze: &Maze, drawing: &RecordedDrawing) -> Check<Option<Remark>> {
    let start_remark = check_color(maze, drawing, End::Start, maze.start())?;
    let goal_remark = check_color(maze, drawing, End::Goal, maze.goal())?;
    Ok(start_remark.or(goal_remark))
}

fn check_color(maze: &Maze, drawing: &RecordedDrawing, end: End, cell: Cell) -> Check<Option<Remark>> {
    let ink = &drawing.ink;
    let has_the_color = |node: &&PaintedShape| match end {
        End::Start => is_green(node.color),
        End::Goal => is_red(node.color),
    };
    let colored_node_on = |cell| nodes_on(maze, ink, cell).into_iter().rfind(has_the_color);
    let blame = |shape, fault| {
        Verdict::fail(fault)
            .at_action(drawing.action_that_painted(shape))
            .with_marks([places::ring(maze, cell)])
    };
    let others: Vec<Cell> =
        maze.grid.cells().filter(|&other| other != cell && colored_node_on(other).is_some()).collect();

    let Some(node) = colored_node_on(cell) else {
        if let [other] = others[..]
            && let Some(node) = colored_node_on(other)
        {
            let fault =
                Fault::ColorOnWrongCell { end, found: maze.grid.name(other), expected: maze.grid.name(cell) };
            return Err(blame(node, fault));
        }
        return Ok(Some(Remark::EndNotColored { end }));
    };
    if let Some(paint) = ink.shape_over(node) {
        return Err(blame(paint, Fault::EndPaintedOver { end, paint: paint.color }));
    }
    if others.len() > maze.cell_count() / 2 {
        return Ok(Some(Remark::ColorTooCommon { end }));
    }
    if node.kind == ShapeKind::Dot && ink.has_stroke_over(node) {
        return Ok(Some(Remark::EdgesOverNodes));
    }
    Ok(None)
}
