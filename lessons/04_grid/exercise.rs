// Lesson 4: a grid as a list of lists. Read README.md in this folder first.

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
    // TODO, step 1: add the cell below and the cell to the left, where there is one.
    found
}

/// A notebook in which no cell is visited and no wall is removed.
fn new_notebook(rows: usize, cols: usize) -> Notebook {
    // TODO, step 2: one of these two numbers is in the other's place.
    let visited = vec![vec![false; rows]; cols];
    Notebook { visited, removed: Vec::new() }
}

/// Notes that the turtle has gone from one cell to the next, through the wall.
fn remove_wall(notebook: &mut Notebook, from: (usize, usize), to: (usize, usize)) {
    let (from_row, from_col) = from;
    let (to_row, to_col) = to;
    notebook.visited[from_row][from_col] = true;
    // TODO, step 3: this cell is visited too.
    notebook.visited[to_row][to_col] = false;
    // TODO, step 4: add the wall to notebook.removed.
}
