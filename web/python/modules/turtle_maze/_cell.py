"""A cell of a maze."""

import contextlib
from collections.abc import Callable, Iterator
from functools import cache, total_ordering
from typing import Any

from _bridge.library import LIBRARY, WrongTypeError, call, read_json


class Naming:
    """A cell does not know its own name, so it asks the maze that the student's function has been given."""

    def __init__(self) -> None:
        self.name_of: Callable[[Cell], str] | None = None
        self.can_mark = False
        self.is_marking = False

    @contextlib.contextmanager
    def marked(self) -> Iterator[None]:
        """Meanwhile a cell is written as its number between two marks, so that the panel can point at it."""
        self.is_marking = self.can_mark
        try:
            yield
        finally:
            self.is_marking = False


naming = Naming()


@total_ordering
class Cell:
    """There is only one object for each cell, so `==` and `in` are quick."""

    __slots__ = ("_index",)
    _index: int

    def __init__(self, *_arguments: object) -> None:
        raise TypeError("A cell comes from its maze. Write maze.cell(row, col).")

    def index(self) -> int:
        return self._index

    def __hash__(self) -> int:
        call(LIBRARY, "hash", self._index)
        return self._index

    def __lt__(self, other: object) -> bool:
        return self._index < other._index if isinstance(other, Cell) else NotImplemented

    def __repr__(self) -> str:
        if naming.is_marking:
            return f"\x01{self._index}\x02"
        return naming.name_of(self) if naming.name_of else f"Cell({self._index})"

    def __reduce__(self) -> tuple[Callable[[int], Cell], tuple[int]]:
        """A copy of a cell is the cell itself."""
        return cell_at, (self._index,)


@cache
def cell_at(index: int) -> Cell:
    cell = object.__new__(Cell)
    cell._index = index
    return cell


def cells_in(json: str) -> list[Cell]:
    return list(map(cell_at, read_json(json)[0]))


def index_of(cell: Any) -> int:
    if type(cell) is Cell:
        return cell._index
    advice = "maze.cell(row, col) gives the cell in a row and a column." if isinstance(cell, tuple) else ""
    raise WrongTypeError("A cell", cell, advice)
