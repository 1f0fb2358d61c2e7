//! Steps 2 to 4: is the notebook what it should be, after so many carves?

use std::collections::BTreeSet;

use super::Notebook;
use crate::base::words::count;
use crate::course::judges::{Check, Spot};
use crate::course::places::{between, spot};
use crate::maze::{Cell, Maze};
use crate::player::Verdict;

pub fn is_new(notebook: &Notebook, rows: usize, cols: usize) -> Check {
    let fail = |fault: String| Err(Verdict::fail(format!("In a new notebook, {fault}")));
    has_size(notebook, rows, cols).or_else(fail)?;
    if let Some(row) = notebook.visited.iter().position(|list| list.contains(&true)) {
        return fail(format!("row {row} of visited holds true. At first, the turtle has been nowhere."));
    }
    match notebook.removed.first() {
        Some(wall) => fail(format!("removed holds {wall:?} already. At first, every wall stands.")),
        None => Ok(()),
    }
}

fn has_size(Notebook { visited, .. }: &Notebook, rows: usize, cols: usize) -> Result<(), String> {
    let width = visited.iter().map(Vec::len).find(|&length| length != cols).unwrap_or(cols);
    if let Some([one, next]) = visited.windows(2).find(|pair| pair[0].len() != pair[1].len()) {
        return Err(format!(
            "one list of visited has {} places and the next has {}. Does each row begin as a new, empty \
             list?",
            one.len(),
            next.len()
        ));
    }
    let lead = match (visited.len(), width) {
        size if size == (rows, cols) => return Ok(()),
        size if size == (cols, rows) => "Rows and columns have changed places.",
        (lists, width) if lists == width => "One number stands for both.",
        _ => "Look at the two numbers, or loops, that make it.",
    };
    Err(format!(
        "visited has {} of {width}, and needs {} of {cols}: one list for each row. {lead}",
        count(visited.len(), "list"),
        count(rows, "list")
    ))
}

/// After the last of these carves.
fn after(maze: &Maze, carves: &[(Cell, Cell)], fault: String) -> Check {
    let (from, to) = carves[carves.len() - 1];
    Err(Verdict::fail(format!("After remove_wall {}, {fault}", between(maze, from, to))))
}

pub fn has_visited(notebook: &Notebook, maze: &Maze, carves: &[(Cell, Cell)]) -> Check {
    has_size(notebook, maze.rows(), maze.cols()).or_else(|fault| after(maze, carves, fault))?;
    let reached: BTreeSet<Cell> = carves.iter().flat_map(|&(from, to)| [from, to]).collect();
    let is_marked = |(row, col): Spot| notebook.visited[row][col];
    let find = |should| {
        let mut cells =
            maze.grid.cells().filter(|cell| reached.contains(cell) == should).map(|cell| spot(maze, cell));
        cells.find(|&spot| is_marked(spot) != should)
    };
    let [from, to] = <[Cell; 2]>::from(carves[carves.len() - 1]).map(|cell| spot(maze, cell));
    let name = |(row, col): Spot| format!("visited[{row}][{col}]");
    let fault = match (find(false), find(true)) {
        (None, None) => return Ok(()),
        (Some(extra), _) if [from, to].contains(&(extra.1, extra.0)) => {
            format!(
                "{} is true, where the turtle has not been. Row and column have changed places.",
                name(extra)
            )
        }
        (Some(extra), _) => {
            format!(
                "{} is true, where the turtle has not been. Look at the two numbers that pick the cell.",
                name(extra)
            )
        }
        (None, Some(lacking)) if carves.len() > 1 && lacking == to => format!(
            "{} is still false, though the moves before were marked. Do both numbers that pick the cell \
             belong to `to`?",
            name(to)
        ),
        (None, Some(lacking)) if lacking == to => format!(
            "{} is still false. The cell that the turtle went to is visited too: does a line set just that \
             cell to true?",
            name(to)
        ),
        (None, Some(lacking)) if carves.len() == 1 => {
            format!("{} is false. The cell that the turtle came from is visited too.", name(lacking))
        }
        (None, Some(lacking)) => {
            format!("{} is false again. A cell that is visited stays visited.", name(lacking))
        }
    };
    after(maze, carves, fault)
}

pub fn has_removed(notebook: &Notebook, maze: &Maze, carves: &[(Cell, Cell)]) -> Check {
    let either_way = |(a, b): (Spot, Spot)| (a.min(b), a.max(b));
    let spots = |&(from, to): &(Cell, Cell)| (spot(maze, from), spot(maze, to));
    let right: BTreeSet<_> = carves.iter().map(spots).map(either_way).collect();
    let given: BTreeSet<_> = notebook.removed.iter().copied().map(either_way).collect();
    let (from, to) = spots(&carves[carves.len() - 1]);
    let extra = notebook.removed.iter().copied().find(|&wall| !right.contains(&either_way(wall)));
    let fault = match extra {
        _ if given == right => return Ok(()),
        Some(wall) => {
            let lead = match either_way(wall) {
                (a, b) if a == b => "That is one cell twice, and a wall lies between two.",
                wall if wall == either_way(((from.0, to.0), (from.1, to.1)))
                    || wall == either_way(((from.1, from.0), (to.1, to.0))) =>
                {
                    "Its four numbers are in the wrong order: each pair must be one cell, as (row, col)."
                }
                _ => "Each of its two pairs must be one of those cells, as (row, col).",
            };
            format!("removed holds {wall:?}. {lead}")
        }
        None if given.contains(&either_way((from, to))) => {
            "removed has lost the walls before. Add to the list, rather than make a new one.".into()
        }
        None if carves.len() == 1 => "removed is still empty. Is the wall pushed on the notebook's own \
                                      list, and is that line reached?"
            .into(),
        None => "removed lacks this wall, though it has those before. Which test keeps it out? Every call \
                 removes a new wall, and one cell may lose several."
            .into(),
    };
    after(maze, carves, fault)
}
