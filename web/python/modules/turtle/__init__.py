"""Python's `turtle` interface, on the lab's own turtle. docs/python.md lists what it has and what it lacks."""

from collections.abc import Callable
from typing import Any

from ._colors import TurtleGraphicsError
from ._screen import TurtleScreen, screen
from ._turtle import Turtle
from ._vector import Vec2D

Pen = RawPen = RawTurtle = Turtle


class Terminator(Exception):  # noqa: N818
    """Programs catch this to notice that their window has closed. Here it is never raised."""


def Screen() -> TurtleScreen:  # noqa: N802
    return screen


def _public_methods(kind: type) -> set[str]:
    return {name for name in dir(kind) if not name.startswith("_") and callable(getattr(kind, name))}


_TURTLE_FUNCTIONS = _public_methods(Turtle)
_SCREEN_FUNCTIONS = _public_methods(TurtleScreen) - _TURTLE_FUNCTIONS

__all__ = [
    "Pen",
    "RawPen",
    "RawTurtle",
    "Screen",
    "Terminator",
    "Turtle",
    "TurtleGraphicsError",
    "TurtleScreen",
    "Vec2D",
]
__all__ += sorted(_TURTLE_FUNCTIONS | _SCREEN_FUNCTIONS)


def __dir__() -> list[str]:
    return __all__


def __getattr__(name: str) -> Callable[..., Any]:
    """Each method of the screen and of a turtle is also a function of this module."""
    if name in _SCREEN_FUNCTIONS:
        method: Callable[..., Any] = getattr(screen, name)
        return method
    if name not in _TURTLE_FUNCTIONS:
        raise AttributeError(f"module 'turtle' has no attribute {name!r}")

    def on_default_turtle(*arguments: object, **keywords: object) -> Any:
        screen._default_turtle = screen._default_turtle or Turtle()
        return getattr(screen._default_turtle, name)(*arguments, **keywords)

    on_default_turtle.__name__ = name
    return on_default_turtle
