"""A lab builds a maze, solves it and shows both. docs/python.md says what each method does."""

import json
from collections.abc import Callable, Sequence
from enum import StrEnum
from turtle import Turtle
from typing import Self

from _bridge.handover import handover
from _bridge.library import LIBRARY, LibraryObject, WrongTypeError, call, number, whole_number

from . import _roles
from ._cell import Cell
from ._explorers import Scout
from ._maze import Dice, Maze


class Builder(StrEnum):
    BACKTRACKER = "backtracker"
    PRIM = "prim"
    KRUSKAL = "kruskal"
    WILSON = "wilson"
    ALDOUS_BRODER = "aldous-broder"
    HUNT_AND_KILL = "hunt-and-kill"
    BINARY_TREE = "binary-tree"
    SIDEWINDER = "sidewinder"
    ELLER = "eller"
    DIVISION = "division"


class Solver(StrEnum):
    BREADTH_FIRST = "bfs"
    DEPTH_FIRST = "dfs"
    DIJKSTRA = "dijkstra"
    A_STAR = "astar"
    GREEDY = "greedy"
    WALL_FOLLOWER = "wall-follower"


class Doors(StrEnum):
    TOP_BOTTOM = "top-bottom"
    LEFT_RIGHT = "left-right"
    CORNERS = "corners"
    FARTHEST = "farthest"
    RANDOM = "random"
    CLOSED = "closed"
    CENTER = "centre"
    ACROSS = "across"


class DiceKind(StrEnum):
    CHACHA = "chacha"
    PYTHON = "python"


class View(StrEnum):
    WALLS = "walls"
    NETWORK = "network"
    BOTH = "both"
    DISTANCE = "distance"


class Lab(LibraryObject):
    """Each method that changes the lab also returns it, so that the calls can be chained."""

    __slots__ = ()

    def __init__(self, cols: int, rows: int) -> None:
        self._own(call(LIBRARY, "new_lab", whole_number(cols), whole_number(rows)))

    @classmethod
    def round(cls, rings: int) -> Self:
        return cls._made(call(LIBRARY, "round_lab", whole_number(rings)))

    @classmethod
    def lattice(cls, lengths: Sequence[int]) -> Self:
        return cls._made(call(LIBRARY, "lattice_lab", _as_json(lengths)))

    @classmethod
    def _checked(cls, lab: object) -> Self:
        if not isinstance(lab, cls):
            raise WrongTypeError("A Lab", lab)
        return lab

    def _change(self, method: str, argument: object = None) -> Self:
        call(self._handle, method, argument)
        return self

    def cell_size(self, size: float) -> Self:
        return self._change("cell_size", number(size))

    def seed(self, seed: int | str) -> Self:
        return self._change("seed", str(seed))

    def builder(self, builder: Builder) -> Self:
        return self._change("builder", str(builder))

    def solver(self, solver: Solver) -> Self:
        return self._change("solver", str(solver))

    def doors(self, doors: Doors) -> Self:
        return self._change("doors", str(doors))

    def dice(self, dice: DiceKind) -> Self:
        return self._change("dice", str(dice))

    def view(self, view: View) -> Self:
        return self._change("view", str(view))

    def extra_passages(self, count: int) -> Self:
        return self._change("extra_passages", whole_number(count))

    def loops(self, percent: int) -> Self:
        return self._change("loops", whole_number(percent))

    def mud(self, percent: int) -> Self:
        return self._change("mud", whole_number(percent))

    def start(self, address: Sequence[int]) -> Self:
        return self._change("start", _as_json(address))

    def goal(self, address: Sequence[int]) -> Self:
        return self._change("goal", _as_json(address))

    def paused(self) -> Self:
        return self._change("paused")

    def paused_before_search(self) -> Self:
        return self._change("paused_before_search")

    def speed(self, steps_a_second: float) -> Self:
        return self._change("speed", number(steps_a_second))

    def own_builder(self, name: str, build: Callable[[Maze, Dice], object]) -> Self:
        handover.roles["build"] = _roles.carving(build)
        return self._change("own_builder", str(name))

    def own_solver(self, name: str, find: Callable[[Scout], list[Cell]]) -> Self:
        handover.roles["find"] = _roles.searching(find, Scout)
        return self._change("own_solver", str(name))

    def run(self, draw: Callable[[Turtle, Maze], object]) -> None:
        handover.roles["draw"] = _roles.drawing(draw)
        handover.show("run", self)

    def show(self) -> None:
        handover.show("show", self)

    def compare_builders(self) -> None:
        handover.show("compare_builders", self)

    def compare(self, builders: Sequence[Builder]) -> None:
        handover.show("compare", self, builders)

    def compare_searches(self) -> None:
        handover.show("compare_searches", self)

    def race(self, solvers: Sequence[Solver]) -> None:
        handover.show("race", self, solvers)


def _as_json(numbers: Sequence[int]) -> str:
    return json.dumps(list(map(whole_number, numbers)))
