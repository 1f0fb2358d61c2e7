"""The course's checkers. An exercise hands its functions to one of these, and the library's judge does the rest."""

import sys
from collections.abc import Callable
from turtle import Turtle

from _bridge.handover import Role, handover

from . import _roles
from ._cell import Cell, cell_at
from ._explorers import Explorer, Robot, Scout
from ._lab import Lab
from ._maze import Dice, Maze
from ._notebook import Notebook, RowCol, grid_roles

__all__ = ["Estimate", "Explorer", "Notebook", "Robot", "Scout"]

type Estimate = Callable[[Scout, Cell], int]
type Draw = Callable[[Turtle, Maze], object]
type Carve = Callable[[Maze, Dice, Cell], object]

USUAL_RECURSION_LIMIT = 1000


def _check(name: str, lab: Lab | None = None, **roles: Role) -> None:
    handover.show(name, lab)
    handover.roles.update(roles)


def one_cell(draw: Callable[[Turtle], object]) -> None:
    """Lesson 1: a square from (0, 0) to (100, 100), with a dot in its middle."""
    _check("one_cell", draw=_roles.drawing(draw))


def another_seed(lab: Lab) -> None:
    """Lesson 2: the seed is 7."""
    _check("another_seed", Lab._checked(lab))


def larger(lab: Lab) -> None:
    """Lesson 3: 20 columns and 16 rows of cells that are 18 wide."""
    _check("larger", Lab._checked(lab))


def grid(
    neighbors: Callable[[int, int, int, int], list[RowCol]],
    new_notebook: Callable[[int, int], Notebook],
    remove_wall: Callable[[Notebook, RowCol, RowCol], object],
) -> None:
    """Lesson 4: a cell's neighbors, and a notebook of visited cells and removed walls."""
    _check("grid", None, **grid_roles(neighbors, new_notebook, remove_wall))


def walls(draw: Draw) -> None:
    """Lesson 5: every wall that stands is drawn, and no other line."""
    _check("walls", draw=_roles.drawing(draw))


def three_bugs(draw: Callable[[Turtle, Maze, list[tuple[RowCol, RowCol]]], object]) -> None:
    """Lesson 6: the walls and the two dots, drawn from a list of carves."""
    _check("three_bugs", draw=_roles.drawing(draw, lambda carves: [(tuple(a), tuple(b)) for a, b in carves]))


def doors(draw: Draw) -> None:
    """Lesson 7: the walls, with a gap at the bottom left and one at the top right."""
    _check("doors", draw=_roles.drawing(draw))


def recursion(carve: Carve) -> None:
    """Lesson 8: a random perfect maze, carved depth first from the given cell."""
    _check("recursion", carve=_roles.carving(carve))


def own_stack(by_recursion: Carve, with_stack: Carve) -> None:
    """Lesson 9: the second function carves the same maze as the first, and on a huge grid too."""
    # With a higher limit, a recursion would pass for a stack of the student's own.
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
    vars(sys)["setrecursionlimit"] = lambda _limit: None
    _check("own_stack", by_recursion=_roles.carving(by_recursion), with_stack=_roles.carving(with_stack))


def search(find: Callable[[Explorer], list[Cell]], draw_path: Callable[[Turtle, Maze, list[Cell]], object]) -> None:
    """Lesson 10: a breadth-first search that gives the shortest path, and that path drawn in red."""
    draw = _roles.drawing(draw_path, lambda path: list(map(cell_at, path)))
    _check("search", find=_roles.searching(find, Explorer), draw=draw)


def graph(lab: Lab, draw: Draw) -> None:
    """Lesson 11: a dot for each cell and a line for each passage, on every shape of maze."""
    _check("graph", Lab._checked(lab), draw=_roles.drawing(draw))


def invent(build: Callable[[Maze, Dice], object]) -> None:
    """Lesson 12: a random perfect maze, by any rule but the backtracker's."""
    _check("invent", build=_roles.carving(build))


def dijkstra(find: Callable[[Scout], list[Cell]]) -> None:
    """Lesson 13: Dijkstra's algorithm, which gives the cheapest path through mud and water."""
    _check("dijkstra", find=_roles.searching(find, Scout))


def a_star(find: Callable[[Scout, Estimate], list[Cell]], estimate: Estimate, too_high: Estimate) -> None:
    """Lesson 14: A*, which is run with no estimate, with one that is never too high, and with one that is."""
    _check(
        "a_star",
        find=_roles.searching_with_estimate(find),
        estimate=_roles.estimating(estimate),
        too_high=_roles.estimating(too_high),
    )


def robot(without_islands: Callable[[Robot], object], with_islands: Callable[[Robot], object]) -> None:
    """Lesson 15: the first function gets the robot out of a perfect maze, and the second out of one with loops."""
    _check("robot", without_islands=_roles.steering(without_islands), with_islands=_roles.steering(with_islands))


def answer(function: Callable[[Maze], object]) -> None:
    """A teacher's own exercise: the function returns the same answer as the teacher's solution."""
    _check("answer", answer=_roles.answering(function))


def picture(draw: Draw) -> None:
    """A teacher's own exercise: the function draws the same picture as the teacher's solution."""
    _check("picture", draw=_roles.drawing(draw))
