# Lesson 4: a grid as a list of lists.

from turtle_maze import lesson
from turtle_maze.lesson import Notebook

# A spot is a row and a column.
Spot = tuple[int, int]


def neighbors(row: int, col: int, rows: int, cols: int) -> list[Spot]:
    """Return the cells that share a wall with (row, col)."""
    found = []
    if row + 1 < rows:
        found.append((row + 1, col))
    if col + 1 < cols:
        found.append((row, col + 1))
    # TODO, step 1: add the cell below and the cell to the left,
    # where there is one.
    return found


def new_notebook(rows: int, cols: int) -> Notebook:
    """Return a notebook with no visited cell and no removed wall."""
    # TODO, step 2: each of these two numbers is in the other's place.
    visited = [[False] * rows for _ in range(cols)]
    return Notebook(visited=visited, removed=[])


def remove_wall(notebook: Notebook, from_cell: Spot, to_cell: Spot) -> None:
    """Note that the turtle has gone through the wall between two cells."""
    from_row, from_col = from_cell
    to_row, to_col = to_cell
    notebook.visited[from_row][from_col] = True
    # TODO, step 3: this cell is visited too.
    notebook.visited[to_row][to_col] = False
    # TODO, step 4: add the wall to notebook.removed.


lesson.grid(neighbors, new_notebook, remove_wall)
