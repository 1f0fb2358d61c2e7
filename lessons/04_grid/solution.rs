// Lesson 4: a grid as a list of lists. One solution of many.

use turtle_maze::lesson::{self, Notebook};

fn main() {
    lesson::grid(neighbors, new_notebook, remove_wall);
}

/// The cells that share a wall with (row, col), in any order.
fn neighbors(row: usize, col: usize, rows: usize, cols: usize) -> Vec<(usize, usize)> {
    let mut found = Vec::new();
    if row + 1 < rows {
        found.push((row + 1, col));
    }
    if col + 1 < cols {
        found.push((row, col + 1));
    }
    if row > 0 {
        found.push((row - 1, col));
    }
    if col > 0 {
        found.push((row, col - 1));
    }
    found
}

/// A notebook in which no cell is visited and no wall is removed.
fn new_notebook(rows: usize, cols: usize) -> Notebook {
    let visited = vec![vec![false; cols]; rows];
    Notebook { visited, removed: Vec::new() }
}

/// Notes that the turtle has gone from one cell to the next, through the wall.
fn remove_wall(notebook: &mut Notebook, from: (usize, usize), to: (usize, usize)) {
    let (from_row, from_col) = from;
    let (to_row, to_col) = to;
    notebook.visited[from_row][from_col] = true;
    notebook.visited[to_row][to_col] = true;
    notebook.removed.push((from, to));
}
