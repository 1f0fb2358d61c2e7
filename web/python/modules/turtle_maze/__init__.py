"""The maze lab, for Python. Each name means what it means in the Rust library, which does all the work."""

from turtle import Turtle

from . import lesson
from ._cell import Cell
from ._lab import Builder, DiceKind, Doors, Lab, Solver, View
from ._maze import Dice, Maze, Side
from .lesson import Scout

__all__ = [
    "Builder",
    "Cell",
    "Dice",
    "DiceKind",
    "Doors",
    "Lab",
    "Maze",
    "Scout",
    "Side",
    "Solver",
    "Turtle",
    "View",
    "lesson",
]
