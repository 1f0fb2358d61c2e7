//! Checks that there is a line for each passage, and for nothing else.

use super::findings::{EdgeCause, Fault};
use crate::base::geometry::{Curve, Point};
use crate::course::judges::{Check, is_passage};
use crate::course::places;
use crate::course::recorded_drawing::{PicturePart, RecordedDrawing};
use crate::maze::{Cell, Maze};
use crate::player::Verdict;

/// A line that ends this close to the center of a cell ends at its node. This is a fraction of a cell.
const NODE_RADIUS: f64 = 0.4;

type Passage = (Cell, Cell);

/// A stroke from one node to another. It may be straight, or one arc.
#[derive(Clone, Copy)]
struct DrawnEdge {
    from: Cell,
    to: Cell,
    curve: Curve,
}

impl DrawnEdge {
    fn is_an_arc(&self) -> bool {
        matches!(self.curve, Curve::Arc { .. })
    }

    fn touches(&self, cell: Cell) -> bool {
        self.from == cell || self.to == cell
    }
}

fn node_at(maze: &Maze, at: Point) -> Option<Cell> {
    let cell = maze.grid.cell_at(at * (1.0 / maze.cell_size))?;
    let is_at_center = places::center(maze, cell).distance(at) < NODE_RADIUS * maze.cell_size;
    if is_at_center { Some(cell) } else { None }
}

fn drawn_edges(maze: &Maze, drawing: &RecordedDrawing) -> Vec<DrawnEdge> {
    let mut edges = Vec::new();
    for curve in drawing.ink.curves() {
        if let Some(from) = node_at(maze, curve.at(0.0))
            && let Some(to) = node_at(maze, curve.at(1.0))
            && from != to
        {
            edges.push(DrawnEdge { from, to, curve });
        }
    }
    edges
}

fn lines_of(maze: &Maze, passages: &[Passage]) -> Vec<Curve> {
    passages.iter().map(|&(a, b)| places::passage(maze, a, b)).collect()
}

pub fn check_none_is_false(maze: &Maze, drawing: &RecordedDrawing) -> Check {
    let ink = &drawing.ink;
    let passages: Vec<Passage> = maze.iter_passages().collect();
    let right_lines = lines_of(maze, &passages);
    let is_on_a_passage = |at| right_lines.iter().any(|&line| ink.is_near(line, at));
    let extra_lines: Vec<Curve> = ink.extra_strokes(is_on_a_passage).map(|stroke| stroke.curve).collect();

    let edges = drawn_edges(maze, drawing);
    let mut false_edges = edges.clone();
    false_edges.retain(|edge| {
        !is_passage(maze, edge.from, edge.to) && (edge.is_an_arc() || extra_lines.contains(&edge.curve))
    });

    // The turtle starts at the origin, which need not be a node.
    let first_move = extra_lines
        .iter()
        .find(|line| line.at(0.0) == Point::ORIGIN && node_at(maze, line.at(1.0)).is_some());
    if let Some(verdict) = first_move.and_then(|&line| drawing.pen_left_down(line)) {
        return Err(verdict);
    }
    if let Some(verdict) = false_edges.iter().find_map(|edge| drawing.pen_left_down(edge.curve)) {
        return Err(verdict);
    }
    let Some(first) = false_edges.first() else { return Ok(()) };
    Err(Verdict::fail(Fault::FalseEdge { cells: places::between(maze, first.from, first.to) })
        .with_notes(why_false(maze, &edges, &false_edges))
        .at_action(drawing.action_that_drew(first.curve))
        .with_marks([first.curve]))
}

fn why_false(maze: &Maze, edges: &[DrawnEdge], false_edges: &[DrawnEdge]) -> Option<EdgeCause> {
    if false_edges.len() > 1 {
        if false_edges.iter().all(|edge| maze.grid.neighbors(edge.from).contains(&edge.to)) {
            return Some(EdgeCause::AllNeighborsJoined);
        }
        for cell in [false_edges[0].from, false_edges[0].to] {
            if false_edges.iter().all(|edge| edge.touches(cell)) {
                return Some(EdgeCause::AllFromOneCell { cell: maze.grid.name(cell) });
            }
        }
    }
    if edges.windows(2).all(|pair| pair[0].to == pair[1].from) {
        return Some(EdgeCause::EdgesChained);
    }
    None
}

pub fn check_none_is_missing(maze: &Maze, drawing: &RecordedDrawing) -> Check {
    let ink = &drawing.ink;
    let mut arcs = drawn_edges(maze, drawing);
    arcs.retain(DrawnEdge::is_an_arc);
    let is_drawn = |&(a, b): &Passage| {
        ink.covers_middle_of(places::passage(maze, a, b))
            || arcs.iter().any(|arc| arc.touches(a) && arc.touches(b))
    };
    let (present, missing): (Vec<Passage>, Vec<Passage>) = maze.iter_passages().partition(is_drawn);
    let present_lines = lines_of(maze, &present);
    let missing_lines = lines_of(maze, &missing);

    let Some(&(a, b)) = missing.first() else { return check_not_hidden(drawing, &present_lines) };
    let verdict = Verdict::fail(Fault::EdgesMissing {
        first: places::between(maze, a, b),
        missing: missing.len(),
        passages: maze.passage_count(),
    })
    .with_marks(places::first_few(&missing_lines));

    // Even a right program walks along some edges with its pen up, and may draw other lines as decoration.
    if missing.len() > present.len() {
        if let Some(verdict) = drawing.explain_invisible(&missing_lines, PicturePart::Edges) {
            return Err(verdict);
        }
        let is_an_edge = |curve| present_lines.iter().any(|&line| ink.runs_over(curve, line));
        if let Some(other_line) = ink.curves().find(|&curve| !is_an_edge(curve)) {
            let cause = EdgeCause::EndsNotAtCenters { line: places::from_to(other_line) };
            return Err(verdict.with_note(cause).at_action(drawing.action_that_drew(other_line)));
        }
    }
    Err(verdict.with_notes(why_missing(maze, drawing, &present, &missing)))
}

fn check_not_hidden(drawing: &RecordedDrawing, lines: &[Curve]) -> Check {
    let paint: Vec<_> = lines.iter().filter_map(|&line| drawing.ink.paint_over(line)).collect();
    if paint.len() > lines.len() / 2 {
        return Err(drawing.blame_paint(paint[0], PicturePart::Edges));
    }
    Ok(())
}

fn why_missing(
    maze: &Maze,
    drawing: &RecordedDrawing,
    present: &[Passage],
    missing: &[Passage],
) -> Option<EdgeCause> {
    let empty_strokes = drawing.walks_with_pen_down().filter(|(_, walk)| walk.length() == 0.0).count();
    let ends_of_list = [maze.iter_passages().next(), maze.iter_passages().last()];
    let is_horizontal = |&(a, b): &Passage| places::center(maze, a).y == places::center(maze, b).y;

    let cause = if empty_strokes >= missing.len() {
        EdgeCause::SameCellTwice
    } else if present.is_empty() {
        EdgeCause::NoEdges
    } else if present.iter().all(|&(from, _)| from == maze.start()) {
        EdgeCause::EdgesOnlyAtStart
    } else if missing.len() == 1 && ends_of_list.contains(&Some(missing[0])) {
        EdgeCause::LoopOneShort
    } else if are_the_solution(maze, present) {
        EdgeCause::EdgesOnlyOnSolution
    } else if maze.grid.is_lattice() || maze.grid.length_for_setting("cols").is_none() {
        EdgeCause::OnlyOnSquareMazes
    } else if has_one_edge_per_cell(maze, present, missing) {
        EdgeCause::OneEdgePerCell
    } else if missing.iter().all(is_horizontal) || !missing.iter().any(is_horizontal) {
        EdgeCause::OneDirectionMissing
    } else {
        return None;
    };
    Some(cause)
}

fn are_the_solution(maze: &Maze, passages: &[Passage]) -> bool {
    let solution = maze.solve().unwrap_or_default();
    passages.len() + 1 == solution.len()
        && passages.iter().all(|(a, b)| solution.contains(a) && solution.contains(b))
}

/// Whether each cell draws only its first exit, only its last exit, or only one of the passages that begin at it.
fn has_one_edge_per_cell(maze: &Maze, present: &[Passage], missing: &[Passage]) -> bool {
    let draws_only = |chosen_exit: &dyn Fn(Cell) -> Option<Cell>| {
        let is_chosen = |&(a, b): &Passage| chosen_exit(a) == Some(b) || chosen_exit(b) == Some(a);
        present.iter().all(is_chosen) && !missing.iter().any(is_chosen)
    };
    draws_only(&|cell| maze.exits(cell).first().copied())
        || draws_only(&|cell| maze.exits(cell).last().copied())
        || present.windows(2).all(|pair| pair[0].0 != pair[1].0)
}
