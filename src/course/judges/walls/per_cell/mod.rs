//! Looks for a fault in what a program draws for each cell. Most walls are drawn twice, so the picture hides much.

mod drawn_too_often;
mod formula;
mod left_out;
mod strokes;

pub use strokes::CellStrokes;

use super::comparison::Comparison;
use super::submission::WallDrawing;
use crate::player::Verdict;

pub fn find_fault(submission: &WallDrawing, comparison: &Comparison) -> Option<Verdict> {
    let strokes = CellStrokes::new(submission.maze, submission.drawing)?;
    formula::wrong_formula(&strokes, comparison)
        .or_else(|| drawn_too_often::wrong_condition(&strokes))
        .or_else(|| left_out::skipped_cells(&strokes, comparison))
        .or_else(|| left_out::side_that_depends_on_others(&strokes, comparison))
        .or_else(|| left_out::sides_never_drawn(&strokes, comparison))
        .or_else(|| left_out::cells_that_draw_nothing(&strokes, comparison))
}
