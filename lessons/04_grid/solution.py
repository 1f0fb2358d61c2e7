# Lesson 4: a grid as a list of lists. One solution of many.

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
    if row > 0:
        found.append((row - 1, col))
    if col > 0:
        found.append((row, col - 1))
    return found


def new_notebook(rows: int, cols: int) -> Notebook:
    """Return a notebook with no visited cell and no removed wall."""
    visited = [[False] * cols for _ in range(rows)]
    return Notebook(visited=visited, removed=[])


def remove_wall(notebook: Notebook, from_cell: Spot, to_cell: Spot) -> None:
    """Note that the turtle has gone through the wall between two cells."""
    from_row, from_col = from_cell
    to_row, to_col = to_cell
    notebook.visited[from_row][from_col] = True
    notebook.visited[to_row][to_col] = True
    notebook.removed.append((from_cell, to_cell))


lesson.grid(neighbors, new_notebook, remove_wall)
