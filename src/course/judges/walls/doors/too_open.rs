//! Finds a condition for a door that leaves out more than one wall.

use super::door::RequiredDoor;
use super::findings::Fault;
use crate::course::judges::walls::comparison::Comparison;
use crate::course::judges::walls::per_cell::CellStrokes;
use crate::course::places;
use crate::maze::Side;
use crate::player::Verdict;

/// `strokes` are those of a maze in which every wall stands.
pub fn find_fault(strokes: &CellStrokes, door: &RequiredDoor, comparison: &Comparison) -> Option<Verdict> {
    let maze = strokes.maze;
    // If the border is drawn separately, no cell draws it. So the picture must lack about a whole edge, too.
    let shortest_edge = maze.rows().min(maze.cols());
    if shortest_edge > 1 && comparison.missing.len() + 1 >= shortest_edge {
        for side in door.kind.sides() {
            if let Some(fault) = wrong_condition(strokes, door, side) {
                return Some(Verdict::fail(fault).at_line(strokes.source_line_for(side)));
            }
        }
    }

    let skipped_cells = maze.grid.cells().filter(|&cell| strokes.draws_nothing(cell)).count();
    if door.gaps.len() == 2 && strokes.draws_nothing(door.cell) && skipped_cells <= 2 {
        let fault = Fault::WholeCellSkipped { door: door.kind, cell: maze.grid.name(door.cell) };
        return Some(Verdict::fail(fault).with_marks([places::ring(maze, door.cell)]));
    }
    None
}

/// A wall should be left out only in the door's row and column at once. This tries the other ways to join the two.
fn wrong_condition(strokes: &CellStrokes, door: &RequiredDoor, side: Side) -> Option<Fault> {
    let maze = strokes.maze;
    let (row, col) = places::row_col(maze, door.cell);
    let is_left_out_exactly_if = |condition: fn(bool, bool) -> bool| {
        maze.grid.cells().all(|cell| {
            let (cell_row, cell_col) = places::row_col(maze, cell);
            let is_left_out = !strokes.draws(cell, side);
            is_left_out == condition(cell_row == row, cell_col == col)
        })
    };
    if is_left_out_exactly_if(|in_row, in_col| !(in_row && in_col)) {
        Some(Fault::ConditionReversed { side, cell: maze.grid.name(door.cell) })
    } else if is_left_out_exactly_if(|in_row, in_col| in_row || in_col) {
        Some(Fault::RowAndColumnOpen { door: door.kind, side, row, col })
    } else if is_left_out_exactly_if(|in_row, _| in_row) {
        Some(Fault::WholeRowOpen { door: door.kind, side, row })
    } else if is_left_out_exactly_if(|_, in_col| in_col) {
        Some(Fault::WholeColumnOpen { door: door.kind, side, col })
    } else if is_left_out_exactly_if(|in_row, in_col| !in_row || in_col)
        || is_left_out_exactly_if(|in_row, in_col| in_row || !in_col)
    {
        Some(Fault::MostCellsOpen { door: door.kind, side })
    } else {
        None
    }
}
