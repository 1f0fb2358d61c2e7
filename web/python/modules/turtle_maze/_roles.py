"""Each function here wraps a student's function for one of the calls in `src/functions.rs`."""

import math
from collections import deque
from collections.abc import Callable
from turtle._screen import screen
from turtle._turtle import Turtle
from typing import Any

from _bridge.handover import Role, WrongResultError, handover
from _bridge.library import describe, whole_number

from ._cell import Cell, cell_at
from ._explorers import Explorer, Robot, Scout
from ._maze import Dice, Maze

type Function = Callable[..., Any]

# JSON has no infinity. The library refuses much smaller numbers than this, with a message of its own.
MAX_NUMBER = 1e300
# A list that contains itself would otherwise never end.
MAX_NESTED_LISTS = 10


def drawing(function: Function, read_more: Callable[[Any], object] | None = None) -> Role:
    """`read_more` makes the third argument, if the function takes one."""

    def adapter(turtle_handle: int, maze_handle: int | None, more: object) -> None:
        screen._default_turtle = Turtle._lent(turtle_handle)
        arguments: list[object] = [screen._default_turtle]
        if maze_handle is not None:
            arguments.append(Maze._lent(maze_handle))
        if read_more:
            arguments.append(read_more(more))
        function(*arguments)

    return Role(function, adapter)


def answering(function: Function) -> Role:
    def adapter(handle: int) -> object:
        maze = Maze._lent(handle)
        return _answer(function, function(maze), maze.cols(), depth=0)

    return Role(function, adapter)


def _answer(function: Function, result: object, cols: int, depth: int) -> object:
    """Turns a result into the JSON of the library's `Value`."""
    if isinstance(result, Cell):
        return {"cell": divmod(result.index(), cols)}
    if isinstance(result, (list, tuple, deque, range)) and depth < MAX_NESTED_LISTS:
        return [_answer(function, item, cols, depth + 1) for item in result]
    if isinstance(result, str) or (isinstance(result, (int, float)) and abs(result) < MAX_NUMBER):
        return result
    if isinstance(result, (int, float)):
        raise WrongResultError(function, result, f"{function.__name__} returns a number that is too large to check.")
    if isinstance(result, (set, frozenset)):
        message = f"{function.__name__} returns a set, which has no order. Return a list. sorted() makes one."
        raise WrongResultError(function, result, message)
    if depth > 0:
        message = f"The list that {function.__name__} returns has {describe(result)}, which cannot be an answer."
        raise WrongResultError(function, result, message)
    raise wrong_result(function, result, "a number, True or False, a string, a cell or a list")


def carving(function: Function) -> Role:
    def adapter(maze: int, dice: int, start: int | None) -> None:
        cells = [] if start is None else [cell_at(start)]
        function(Maze._lent(maze), Dice._lent(dice), *cells)

    return Role(function, adapter)


def steering(function: Function) -> Role:
    def adapter(robot: int) -> None:
        function(Robot._lent(robot))

    return Role(function, adapter)


def searching(function: Function, searcher: type[Explorer | Scout]) -> Role:
    return Role(function, lambda handle: _path(function, function(searcher._lent(handle))))


def searching_with_estimate(function: Function) -> Role:
    def adapter(handle: int, role: str | None) -> list[int]:
        def estimate(scout: Scout, cell: Cell) -> int:
            return _estimate(handover.roles[role].function, scout, cell) if role else 0

        return _path(function, function(Scout._lent(handle), estimate))

    return Role(function, adapter)


def estimating(function: Function) -> Role:
    return Role(function, lambda handle, cell: _estimate(function, Scout._lent(handle), cell_at(cell)), False)


def _estimate(function: Function, scout: Scout, cell: Cell) -> int:
    """The library's costs are whole numbers. Rounding down never makes an estimate too high."""
    result = function(scout, cell)
    if not isinstance(result, (int, float)) or not math.isfinite(result):
        raise wrong_result(function, result, "a number")
    if result < 0:
        message = f"{function.__name__} returns {result} for {cell}, but an estimate is never below 0."
        raise WrongResultError(function, result, f"{message} Use abs() for the distance between two rows or columns.")
    return whole_number(int(result))


def _path(function: Function, result: Any) -> list[int]:
    path = list(result) if hasattr(result, "__iter__") and not isinstance(result, (dict, set)) else None
    if path is None:
        raise wrong_result(function, result, "a list of cells")
    for item in path:
        if not isinstance(item, Cell):
            message = f"The path that {function.__name__} returns must have only cells, but it has {describe(item)}."
            raise WrongResultError(function, result, message)
    return [cell.index() for cell in path]


def wrong_result(function: Function, result: object, wanted: str) -> WrongResultError:
    return WrongResultError(
        function, result, f"{function.__name__} must return {wanted}, but returns {describe(result)}."
    )
