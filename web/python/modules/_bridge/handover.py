"""What a program hands to the library: the thing to show, and the functions that the library may call."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass
class Role:
    """One of the student's functions, with the conversions between it and the library's JSON."""

    function: Callable[..., Any]
    # This takes the library's arguments, calls the function, and returns the result for the library.
    adapter: Callable[..., object]
    # The program is run again before such a call, so that its global variables hold nothing of the last maze.
    begins_a_maze: bool = True

    def __post_init__(self) -> None:
        if not callable(self.function):
            raise TypeError("A function is needed here. Write only its name, with no () after it.")


@dataclass
class Handover:
    """`src/showing.rs` reads the request."""

    request: dict[str, object] | None = None
    roles: dict[str, Role] = field(default_factory=dict)
    # The library needs the lab after the program has ended, so Python must not free it.
    lab: object = None

    def show(self, function: str, lab: Any = None, words: Sequence[str] = ()) -> None:
        if self.request:
            raise RuntimeError("A program can show only one lesson or one lab, and it has shown one already.")
        self.request = {"function": function, "lab": lab and lab._handle, "words": [str(word) for word in words]}
        self.lab = lab

    def clear(self) -> None:
        self.request = None
        self.roles.clear()
        self.lab = None


handover = Handover()


class WrongResultError(Exception):
    """A student's function has returned something that the library cannot use."""

    def __init__(self, function: Callable[..., Any], result: object, message: str) -> None:
        super().__init__(message)
        self.function = function
        self.result = result
