"""A maze, and the random number generator. docs/python.md says what each method does."""

import sys
from collections.abc import MutableSequence
from enum import Enum
from functools import lru_cache
from types import FrameType
from typing import Any, Self

from _bridge.library import LIBRARY, LibraryObject, WrongTypeError, call, read_json, whole_number
from _bridge.student import file

from ._cell import Cell, cell_at, cells_in, index_of, naming

type Point = tuple[float, float]

# The judge only needs to see that a recursion's depth changes, and counting a deep stack at each carve would be slow.
MAX_DEPTH_COUNTED = 40


class Side(Enum):
    TOP = 0
    BOTTOM = 1
    LEFT = 2
    RIGHT = 3

    def __repr__(self) -> str:
        return str(self)


class MazeView(LibraryObject):
    """What a maze has in common with the explorer and the scout, who see only a part of one."""

    __slots__ = ()

    @classmethod
    def _lent(cls, handle: int) -> Self:
        view = super()._lent(handle)
        naming.name_of = view.name
        return view

    def start(self) -> Cell:
        return cell_at(call(self._handle, "start"))

    def goal(self) -> Cell:
        return cell_at(call(self._handle, "goal"))

    def cell_count(self) -> int:
        return int(call(self._handle, "cell_count"))

    def name(self, cell: Cell) -> str:
        return str(call(self._handle, "name", index_of(cell)))


class Terrain(MazeView):
    """What a maze has in common with the scout."""

    __slots__ = ()

    def row_col(self, cell: Cell) -> tuple[int, int]:
        return tuple(read_json(call(self._handle, "row_col", index_of(cell)))[0])

    def ground(self, cell: Cell) -> int:
        return int(call(self._handle, "ground", index_of(cell)))

    def cost(self, from_cell: Cell, to_cell: Cell) -> int:
        return int(call(self._handle, "cost", index_of(from_cell), index_of(to_cell)))


class Maze(Terrain):
    __slots__ = ()

    def rows(self) -> int:
        return int(call(self._handle, "rows"))

    def cols(self) -> int:
        return int(call(self._handle, "cols"))

    def cell_size(self) -> float:
        return float(call(self._handle, "cell_size"))

    def cell(self, row: int, col: int) -> Cell:
        return cell_at(call(self._handle, "cell", whole_number(row), whole_number(col)))

    def cells(self) -> list[Cell]:
        return cells_in(call(self._handle, "cells"))

    def corner(self, row: int, col: int) -> Point:
        return tuple(read_json(call(self._handle, "corner", whole_number(row), whole_number(col)))[0])

    def center(self, cell: Cell) -> Point:
        return tuple(read_json(call(self._handle, "center", index_of(cell)))[0])

    def has_wall(self, row: int, col: int, side: Side) -> bool:
        if not isinstance(side, Side):
            raise WrongTypeError("A side such as Side.TOP", side)
        return bool(call(self._handle, "has_wall", whole_number(row), whole_number(col), side.value))

    def walls(self) -> list[list[Point]]:
        return [list(map(tuple, wall)) for wall in read_json(call(self._handle, "walls"))[0]]

    def neighbors(self, cell: Cell) -> list[Cell]:
        return cells_in(call(self._handle, "neighbors", index_of(cell)))

    def open_neighbors(self, cell: Cell) -> list[Cell]:
        return cells_in(call(self._handle, "open_neighbors", index_of(cell)))

    def passages(self) -> list[tuple[Cell, Cell]]:
        return [(cell_at(a), cell_at(b)) for a, b in read_json(call(self._handle, "passages"))[0]]

    def is_visited(self, cell: Cell) -> bool:
        return call(self._handle, "is_visited", index_of(cell)) is True

    def carve(self, from_cell: Cell, to_cell: Cell) -> None:
        call(
            self._handle, "carve", index_of(from_cell), index_of(to_cell), _call_depth() if file.are_lines_wanted else 0
        )

    def solve(self) -> list[Cell] | None:
        path = call(self._handle, "solve")
        return None if path == "null" else cells_in(path)

    def is_perfect(self) -> bool:
        return bool(call(self._handle, "is_perfect"))

    def estimate(self, cell: Cell) -> int:
        return int(call(self._handle, "estimate", index_of(cell)))


def _call_depth() -> int:
    depth = 0
    frame: FrameType | None = sys._getframe(2)
    while frame and depth < MAX_DEPTH_COUNTED:
        depth += 1
        frame = frame.f_back
    return depth


class Dice(LibraryObject):
    __slots__ = ()

    def __init__(self, seed: int | str) -> None:
        self._own(call(LIBRARY, "new_dice", str(seed)))

    def below(self, limit: int) -> int:
        return int(call(self._handle, "below", whole_number(limit)))

    def shuffle(self, items: MutableSequence[Any]) -> None:
        if not hasattr(items, "__setitem__") or isinstance(items, dict):
            raise WrongTypeError("A list", items)
        order = _read_order(call(self._handle, "shuffle", len(items)))
        for place, item in enumerate([items[index] for index in order]):
            items[place] = item


@lru_cache
def _read_order(json: str) -> list[int]:
    """A carver shuffles at most four cells, so the same few orders come again and again."""
    return list(read_json(json)[0])
