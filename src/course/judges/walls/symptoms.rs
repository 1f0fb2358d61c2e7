//! Describes how a picture is wrong, when no cause has been found.

use std::collections::BTreeSet;

use super::comparison::{Comparison, PlacedWall, cells_from_corner};
use super::findings::{Fault, MissingPattern};
use super::submission::WallDrawing;
use crate::base::geometry::{Curve, Point};
use crate::course::places::{self, Band};
use crate::course::recorded_drawing::{RecordedDrawing, TurtleAction};
use crate::maze::{Cell, Maze, Wall};
use crate::player::Verdict;

pub fn describe(submission: &WallDrawing, comparison: &Comparison) -> Verdict {
    let WallDrawing { maze, drawing, .. } = submission;
    let Comparison { missing, blocked, extra_lines, .. } = comparison;
    let name = |placed: &PlacedWall| places::wall_name(maze, placed.wall);

    if let Some(gap) = blocked.first()
        && let Some(action) = unusual_action_over(drawing, gap.curve)
    {
        return action.blame(Fault::LineAcrossPassage { passage: name(gap) });
    }
    if let Some(line) = line_that_stops_short(drawing, missing) {
        return Verdict::fail(Fault::LongLineTooShort {
            wall: name(&missing[0]),
            line: places::from_to(line),
        });
    }
    if drawing.ink.strokes().next().is_none() {
        return Verdict::fail(Fault::NothingDrawn);
    }
    if let Some(&line) = extra_lines.first() {
        return Verdict::fail(Fault::ExtraLine { line: places::from_to(line) })
            .at_action(drawing.action_that_drew(line));
    }
    if let Some(gap) = blocked.first() {
        return Verdict::fail(Fault::PassagesBlocked { first: name(gap), others: blocked.len() - 1 });
    }
    let fault = Fault::WallsMissing { first: name(&missing[0]), others: missing.len() - 1 };
    Verdict::fail(fault).with_notes(find_pattern(maze, missing))
}

/// Whether a line is longer than one wall.
pub fn is_long(line: Curve, wall_length: f64) -> bool {
    line.length() > 1.5 * wall_length
}

/// The action that drew over a wall, if it is not one of those that draw the walls one by one.
pub fn unusual_action_over(drawing: &RecordedDrawing, wall: Curve) -> Option<&TurtleAction> {
    let stroke = drawing.ink.stroke_at(wall.at(0.3))?.curve;
    let action = drawing.action_that_drew(stroke)?;
    let all_strokes = drawing.walks_with_pen_down().count();
    let by_same_line =
        drawing.walks_with_pen_down().filter(|(other, _)| other.line.number == action.line.number).count();
    let is_rare = by_same_line * 10 < all_strokes;
    if is_rare || is_long(stroke, wall.length()) { Some(action) } else { None }
}

/// The long line that the first missing wall would continue.
fn line_that_stops_short(drawing: &RecordedDrawing, missing: &[PlacedWall]) -> Option<Curve> {
    // A program may draw two edges of the maze as long lines. More missing walls have another cause.
    if missing.len() > 2 {
        return None;
    }
    let wall = missing.first()?.curve;
    drawing.ink.curves().find(|&line| {
        let both = line.bounds().union(wall.bounds());
        let is_straight = both.width().min(both.height()) == 0.0;
        let is_end_to_end = both.width() + both.height() == line.length() + wall.length();
        is_long(line, wall.length()) && is_straight && is_end_to_end
    })
}

fn find_pattern(maze: &Maze, missing: &[PlacedWall]) -> Option<MissingPattern> {
    if let [only] = missing {
        return match only.wall {
            Wall::Outer(cell, _) if maze.grid.neighbors(cell).len() <= 2 => Some(MissingPattern::AtCorner),
            _ => None,
        };
    }
    if missing.iter().all(PlacedWall::is_outer) {
        Some(pattern_on_border(maze, missing))
    } else if let Some(band) = common_band(maze, missing) {
        Some(MissingPattern::InOneBand { band })
    } else if missing.iter().all(|wall| gap_goes_on(maze, wall, missing)) {
        Some(MissingPattern::UpToFarEdge)
    } else if missing.iter().all(PlacedWall::is_horizontal) {
        Some(MissingPattern::AllHorizontal)
    } else if !missing.iter().any(PlacedWall::is_horizontal) {
        Some(MissingPattern::AllVertical)
    } else {
        None
    }
}

fn pattern_on_border(maze: &Maze, missing: &[PlacedWall]) -> MissingPattern {
    let mut cells = BTreeSet::new();
    let mut edges = Vec::new();
    for placed in missing {
        if let Wall::Outer(cell, edge) = placed.wall {
            cells.insert(cell);
            edges.push(edge);
        }
    }
    if edges.iter().all(|&edge| edge == edges[0]) {
        return MissingPattern::OnOneEdge { edge: edges[0] };
    }
    let cells: Vec<Cell> = cells.into_iter().collect();
    match places::band(maze, &cells) {
        Some(band) => MissingPattern::OnBorderOfBand { band },
        None => MissingPattern::OnBorder,
    }
}

/// The row that all the walls stand upright in, or the column that they all lie across.
fn common_band(maze: &Maze, walls: &[PlacedWall]) -> Option<Band> {
    let middles: Vec<Point> = walls.iter().map(|wall| cells_from_corner(maze, wall.curve.at(0.5))).collect();
    let first = middles.first()?;
    // A whole number would be on the line between two rows or columns.
    if first.y.fract() != 0.0 && middles.iter().all(|middle| middle.y == first.y) {
        let row = first.y as usize;
        return Some(Band::Rows { first: row, last: row });
    }
    if first.x.fract() != 0.0 && middles.iter().all(|middle| middle.x == first.x) {
        let col = first.x as usize;
        return Some(Band::Columns { first: col, last: col });
    }
    None
}

/// Whether a missing wall ends at the top or right edge of the maze, or where the next missing wall begins.
fn gap_goes_on(maze: &Maze, wall: &PlacedWall, missing: &[PlacedWall]) -> bool {
    let end = wall.curve.bounds().max;
    let far_corner = maze.grid.bounds().max * maze.cell_size;
    let is_at_far_edge = if wall.is_horizontal() { end.x == far_corner.x } else { end.y == far_corner.y };
    let is_next =
        |next: &PlacedWall| next.curve.bounds().min == end && next.is_horizontal() == wall.is_horizontal();
    is_at_far_edge || missing.iter().any(is_next)
}
