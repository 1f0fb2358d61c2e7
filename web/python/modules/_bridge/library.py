"""Calls the Rust library. The other side is `src/methods`."""

import json
import operator
import weakref
from collections.abc import Callable
from numbers import Real
from typing import Any, ClassVar, Protocol, Self

from . import stopping
from .student import current_line, file

# This handle stands for the library itself, whose functions belong to no object.
LIBRARY = 0
# The library's whole numbers have 32 bits in a browser.
LARGEST_WHOLE_NUMBER = 2**31 - 1


class Binding(Protocol):
    """What the Rust half of the binding exports."""

    call: Callable[..., Any]
    forget: Callable[[int], None]
    print: Callable[[str], None]
    recordLine: Callable[[str], bool]  # noqa: N815


binding: Binding
_call_rust: Callable[..., Any]
# This is `json.loads` without its search for spaces, which would double the time of a call.
read_json = json.JSONDecoder().raw_decode


def connect(exports: Binding) -> None:
    global binding, _call_rust
    binding = exports
    _call_rust = exports.call


class WrongTypeError(TypeError):
    """With the value, the advice can say where the program has got it from."""

    def __init__(self, wanted: str, value: object, advice: str = "") -> None:
        super().__init__(f"{wanted} is needed here, but this is {describe(value)}. {advice}".strip())
        self.value = value


class LibraryError(ValueError):
    """The library has refused an argument. Its message is a whole sentence."""


def call(handle: int, method: str, *arguments: object) -> Any:
    """Calls a method, and tells the library which line of the student's program has asked for it."""
    try:
        return _call_rust(current_line() if file.are_lines_wanted else 0, handle, method, *arguments)
    except RecursionError, MemoryError:
        raise
    except Exception as error:
        failure = json.loads(getattr(error, "message", '"Crashed"'))
    if "Panicked" in failure:
        raise LibraryError(failure["Panicked"])
    stopping.stop(failure)


class LibraryObject:
    """An object that lives in the library. Python has only its handle."""

    # Without this, a slip such as `maze.rows = 5` would hide the method.
    __slots__: ClassVar[tuple[str, ...]] = ("__weakref__", "_handle")
    _handle: int

    @classmethod
    def _lent(cls, handle: int) -> Self:
        """The library has lent this object to one call of a student's function."""
        lent = cls.__new__(cls)
        lent._handle = handle
        return lent

    @classmethod
    def _made(cls, handle: int) -> Self:
        made = cls._lent(handle)
        made._own(handle)
        return made

    def _own(self, handle: int) -> None:
        """The library keeps the object for as long as Python keeps this one."""
        self._handle = handle
        weakref.finalize(self, binding.forget, handle)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


def number(value: object) -> float:
    if isinstance(value, (int, float, Real)):
        return float(value)
    raise WrongTypeError("A number", value)


def whole_number(value: Any) -> int:
    try:
        whole = operator.index(value)
    except TypeError:
        advice = "To divide whole numbers, write // in place of /." if isinstance(value, float) else ""
        raise WrongTypeError("A whole number", value, advice) from None
    if abs(whole) > LARGEST_WHOLE_NUMBER:
        raise ValueError(f"The number {whole} is too large.")
    return whole


def describe(value: object) -> str:
    """Names a value that is of the wrong type."""
    if callable(value) and hasattr(value, "__name__"):
        return f"the function {value.__name__} itself, which needs () to be called"
    if value is None:
        return "None"
    text = repr(value)
    shortened = text if len(text) <= 40 else f"{text[:40]}…"
    return f"the {'string' if isinstance(value, str) else type(value).__name__} {shortened}"
