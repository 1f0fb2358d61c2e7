"""The notebook of lesson 4, and the wrappers of that lesson's three functions."""

from dataclasses import dataclass
from typing import Any

from _bridge.handover import Role, WrongResultError
from _bridge.library import describe, whole_number

from ._roles import Function, wrong_result

type RowCol = tuple[int, int]

COLLECTIONS = (list, tuple, set, frozenset)


@dataclass(slots=True)
class Notebook:
    """`visited[row][col]` says whether the turtle has been there. `removed` has the two cells of each open wall."""

    visited: list[list[bool]]
    removed: list[tuple[RowCol, RowCol]]


def grid_roles(neighbors: Function, new_notebook: Function, remove_wall: Function) -> dict[str, Role]:
    # The judge gets only copies. The notebook itself stays here, so rows that share one list go on sharing it.
    notebook = Notebook([], [])

    def list_neighbors(row: int, col: int, rows: int, cols: int) -> list[RowCol]:
        found = neighbors(row, col, rows, cols)
        if not isinstance(found, COLLECTIONS):
            raise wrong_result(neighbors, found, "a list of (row, col) pairs")
        for item in found:
            if not _is_row_col(item):
                message = f"Each neighbor must be a pair (row, col), but one is {describe(item)}."
                raise WrongResultError(neighbors, found, message)
        return [(whole_number(row), whole_number(col)) for row, col in found]

    def begin(rows: int, cols: int) -> object:
        nonlocal notebook
        notebook = new_notebook(rows, cols)
        if not isinstance(notebook, Notebook):
            raise wrong_result(new_notebook, notebook, "a Notebook")
        return _contents(new_notebook, notebook)

    def remove(from_cell: list[int], to_cell: list[int]) -> object:
        remove_wall(notebook, tuple(from_cell), tuple(to_cell))
        return _contents(remove_wall, notebook)

    return {
        "neighbors": Role(neighbors, list_neighbors, begins_a_maze=False),
        "new_notebook": Role(new_notebook, begin, begins_a_maze=False),
        "remove_wall": Role(remove_wall, remove, begins_a_maze=False),
    }


def _contents(function: Function, notebook: Notebook) -> object:
    def require(is_right: bool, rule: str, value: object) -> None:
        if not is_right:
            raise WrongResultError(function, notebook, f"After {function.__name__}, {rule}, not {describe(value)}.")

    require(isinstance(notebook.visited, list), "visited must be a list of rows", notebook.visited)
    for row in notebook.visited:
        require(isinstance(row, list), "each row of visited must be a list", row)
        for item in row:
            require(item in (True, False), "each item of a row of visited must be True or False", item)
    require(isinstance(notebook.removed, COLLECTIONS), "removed must be a list", notebook.removed)
    for wall in notebook.removed:
        is_a_wall = isinstance(wall, COLLECTIONS) and len(wall) == 2 and all(map(_is_row_col, wall))
        require(is_a_wall, "each item of removed must be a pair of cells, such as ((0, 0), (0, 1))", wall)
    return {
        "visited": [list(map(bool, row)) for row in notebook.visited],
        "removed": [list(wall) for wall in notebook.removed],
    }


def _is_row_col(item: Any) -> bool:
    return isinstance(item, (tuple, list)) and len(item) == 2 and all(type(number) is int for number in item)
