//! Tries the known causes of a wrong picture in turn, from the most certain to the least.

use super::comparison::Comparison;
use super::findings::{Fault, PanicCause};
use super::submission::WallDrawing;
use super::{per_cell, symptoms, whole_picture};
use crate::base::geometry::Curve;
use crate::course::judges::Check;
use crate::course::listening::line_of;
use crate::course::places;
use crate::course::recorded_drawing::{PicturePart, RecordedDrawing};
use crate::maze::calls::Call;
use crate::player::Verdict;

/// A pen that is wider than this fraction of a cell leaves no passage to be seen.
const MAX_PEN_WIDTH: f64 = 0.9;

/// Fails if the student's function did not come to its end.
pub fn check_finished(submission: &WallDrawing) -> Check {
    let Err(fault) = submission.drawing.check_finished() else { return Ok(()) };
    let last_call = submission.drawing.calls.last.back().map(|note| note.call);
    if !matches!(last_call, Some(Call::OffGrid(..))) {
        return Err(fault);
    }
    Err(swapped_row_and_col(submission).unwrap_or(fault.with_note(PanicCause::BeyondTheEdge)))
}

/// Fails with the first cause that explains the difference. `lesson_cause` knows the mistakes of one lesson.
pub fn check_walls(
    submission: &WallDrawing,
    comparison: &Comparison,
    lesson_cause: impl FnOnce() -> Option<Verdict>,
) -> Check {
    if comparison.is_right() {
        return check_nothing_hidden(submission, comparison);
    }
    let drawing = submission.drawing;
    let missing: Vec<Curve> = comparison.missing.iter().map(|wall| wall.curve).collect();
    let verdict = invisible_walls(drawing, comparison, &missing)
        .or_else(|| comparison.unwanted_lines(&drawing.ink).find_map(|line| drawing.pen_left_down(line)))
        .or_else(|| drawing.cut_through(&missing))
        .or_else(|| swapped_row_and_col(submission))
        .or_else(|| whole_picture::find_transformation(submission.maze, &drawing.ink).map(Verdict::fail))
        .or_else(|| outline_of_a_fill(drawing, comparison))
        .or_else(lesson_cause)
        .or_else(|| per_cell::find_fault(submission, comparison))
        .unwrap_or_else(|| symptoms::describe(submission, comparison));
    Err(with_some_marks(verdict, comparison))
}

/// Marks the differences, unless the verdict has marks of its own.
pub fn with_some_marks(verdict: Verdict, comparison: &Comparison) -> Verdict {
    if verdict.marks.is_empty() { verdict.with_marks(comparison.marks()) } else { verdict }
}

/// Fails if all the lines are right, but paint or a wide pen hides them.
pub fn check_nothing_hidden(submission: &WallDrawing, comparison: &Comparison) -> Check {
    let WallDrawing { maze, drawing, .. } = submission;
    for standing in &comparison.standing {
        if let Some(paint) = drawing.ink.paint_over(standing.curve) {
            return Err(drawing.blame_paint(paint, PicturePart::Wall(places::wall_name(maze, standing.wall))));
        }
        if let Some(stroke) = drawing.ink.stroke_at(standing.curve.at(0.5))
            && stroke.width > MAX_PEN_WIDTH * maze.cell_size
        {
            return Err(Verdict::fail(Fault::PenTooWide { width: stroke.width })
                .at_action(drawing.action_that_drew(stroke.curve)));
        }
    }
    Ok(())
}

fn invisible_walls(drawing: &RecordedDrawing, comparison: &Comparison, missing: &[Curve]) -> Option<Verdict> {
    // If the pen is up at some walls and down at some passages, the fault is in a condition, and not in the pen.
    if !comparison.blocked.is_empty() && comparison.extra_lines.is_empty() {
        return None;
    }
    let are_most_drawn = drawing.ink.strokes().count() > missing.len();
    drawing
        .explain_invisible(missing, if are_most_drawn { PicturePart::SomeWalls } else { PicturePart::Walls })
}

/// Finds where the program takes the corner of (row, col), and then asks about the walls of (col, row).
fn swapped_row_and_col(submission: &WallDrawing) -> Option<Verdict> {
    for [first, second] in submission.drawing.calls.first.array_windows() {
        if let Call::Corner(corner_cell) = first.call
            && let Call::HasWall(wall_cell, _) = second.call
        {
            let (row, col) = places::row_col(submission.maze, corner_cell);
            if row != col && places::row_col(submission.maze, wall_cell) == (col, row) {
                let fault = Fault::RowAndColSwapped { cell: (row, col), wall_line: second.line.number };
                return Some(Verdict::fail(fault).at_line(line_of(first)));
            }
        }
    }
    None
}

fn outline_of_a_fill(drawing: &RecordedDrawing, comparison: &Comparison) -> Option<Verdict> {
    let line = comparison.unwanted_lines(&drawing.ink).next()?;
    let action = drawing.action_that_drew(line)?;
    if drawing.is_in_a_fill(action) { Some(action.blame(Fault::OutlineOfFill)) } else { None }
}
