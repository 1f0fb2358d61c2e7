//! Finds out which cell each stroke was drawn for.

use std::collections::BTreeSet;

use crate::base::geometry::{Curve, Point, point};
use crate::course::listening::line_of;
use crate::course::places;
use crate::course::recorded_drawing::{RecordedDrawing, TurtleAction};
use crate::maze::calls::{Call, CallRecord};
use crate::maze::{Cell, Maze, Side};
use crate::turtle::SourceLine;

/// With fewer cells, a rule cannot be told from chance.
const MIN_CELLS_FOR_A_RULE: usize = 30;

/// A visible move, and the cell that the program had last asked about.
#[derive(Clone, Copy)]
pub struct CellStroke<'a> {
    pub cell: Cell,
    pub action: &'a TurtleAction,
    pub line: Curve,
    /// The side of the cell that the line runs along, if there is one.
    pub side: Option<Side>,
}

pub struct CellStrokes<'a> {
    pub maze: &'a Maze,
    pub drawing: &'a RecordedDrawing,
    pub all: Vec<CellStroke<'a>>,
    /// The cells that the program has asked the maze about.
    pub seen_cells: BTreeSet<Cell>,
    /// How often each cell draws each of its sides.
    counts: Vec<[usize; 4]>,
}

impl<'a> CellStrokes<'a> {
    /// Returns `None` for a program that never asks about a cell.
    pub fn new(maze: &'a Maze, drawing: &'a RecordedDrawing) -> Option<CellStrokes<'a>> {
        // Each entry has the number of the turtle's next action, and a cell that the program asked about before it.
        let mut asked: Vec<(usize, Cell)> = Vec::new();
        for note in &drawing.calls.first {
            if let Call::Corner(cell) | Call::HasWall(cell, _) = note.call
                && cell.index() < maze.cell_count()
            {
                asked.push((note.turtle_commands, cell));
            }
        }
        if asked.is_empty() {
            return None;
        }

        let mut all = Vec::new();
        let mut counts = vec![[0; 4]; maze.cell_count()];
        for (action, line) in drawing.walks_with_pen_down() {
            let is_visible = action.pen.color.is_some_and(|color| drawing.ink.shows(color));
            let asked_before =
                &asked[..asked.partition_point(|&(next_action, _)| next_action <= action.number)];
            if is_visible && let Some(&(_, cell)) = asked_before.last() {
                let side = side_along(maze, cell, line, drawing.ink.tolerance);
                if let Some(side) = side {
                    counts[cell.index()][side as usize] += 1;
                }
                all.push(CellStroke { cell, action, line, side });
            }
        }
        let seen_cells = asked.iter().map(|&(_, cell)| cell).collect();
        Some(CellStrokes { maze, drawing, all, seen_cells, counts })
    }

    pub fn has_enough_cells(&self) -> bool {
        self.seen_cells.len() >= MIN_CELLS_FOR_A_RULE
    }

    /// How often a cell draws one of its sides.
    pub fn count(&self, cell: Cell, side: Side) -> usize {
        self.counts[cell.index()][side as usize]
    }

    pub fn draws(&self, cell: Cell, side: Side) -> bool {
        self.count(cell, side) > 0
    }

    pub fn draws_nothing(&self, cell: Cell) -> bool {
        !Side::ALL.iter().any(|&side| self.draws(cell, side))
    }

    pub fn never_draws(&self, side: Side) -> bool {
        self.for_every_cell(|cell| !self.draws(cell, side))
    }

    /// Unlike `Maze::has_wall`, this does not count as one of the student's steps.
    pub fn has_wall(&self, cell: Cell, side: Side) -> bool {
        self.maze.wall_stands(self.maze.wall(self.maze.square(), cell, side))
    }

    /// Whether a rule holds for all the cells that the program has asked about.
    pub fn for_every_cell(&self, rule: impl Fn(Cell) -> bool) -> bool {
        self.seen_cells.iter().all(|&cell| rule(cell))
    }

    /// The program's first call of `has_wall` for a side.
    pub fn first_check_of(&self, side: Side) -> Option<&CallRecord> {
        self.drawing.calls.find(|call| matches!(call, Call::HasWall(_, asked) if asked == side))
    }

    /// The first line of the program that asks about a side, or else the first that draws it.
    pub fn source_line_for(&self, side: Side) -> Option<SourceLine> {
        if let Some(check) = self.first_check_of(side) {
            return line_of(check);
        }
        let stroke = self.all.iter().find(|stroke| stroke.side == Some(side))?;
        Some(stroke.action.line)
    }
}

fn side_along(maze: &Maze, cell: Cell, line: Curve, tolerance: f64) -> Option<Side> {
    let corner = |x, y| places::corner(maze, cell) + point(x, y) * maze.cell_size;
    let runs = |from: Point, to: Point| {
        line.at(0.0).distance(from) <= tolerance && line.at(1.0).distance(to) <= tolerance
    };
    Side::ALL.into_iter().find(|side| {
        let (a, b) = match side {
            Side::Top => (corner(0.0, 1.0), corner(1.0, 1.0)),
            Side::Bottom => (corner(0.0, 0.0), corner(1.0, 0.0)),
            Side::Left => (corner(0.0, 0.0), corner(0.0, 1.0)),
            Side::Right => (corner(1.0, 0.0), corner(1.0, 1.0)),
        };
        runs(a, b) || runs(b, a)
    })
}
