"""Reports each line of the student's program, with its variables, for Step through."""

import json
import sys
from collections import deque
from collections.abc import Callable
from itertools import islice
from turtle._screen import TurtleScreen
from types import FrameType, ModuleType
from typing import Any

from turtle_maze._cell import naming
from turtle_maze.lesson import Notebook

from . import library
from .student import file

type TraceFunction = Callable[[FrameType, str, Any], TraceFunction | None]

# The panel shows no more of one value than this.
MAX_ITEMS = 500
MAX_CHARACTERS = 20_000


class Tracer:
    def __init__(self) -> None:
        self.depth = 0
        # While an exception is on its way up, Python reports each function that it leaves as a return.
        self.is_raising = False

    def on_call(self, frame: FrameType, _event: str, _value: object) -> TraceFunction | None:
        code = frame.f_code
        if code.co_filename != file.name or code.co_name in ("<lambda>", "<genexpr>", "__annotate__"):
            return None
        self.depth += 1
        return self.on_event

    def on_event(self, frame: FrameType, event: str, value: object) -> TraceFunction | None:
        if event == "exception":
            self.is_raising = True
        elif event == "line":
            self.is_raising = False
            self.report(frame, variables_of(frame), is_return=False)
        elif event == "return":
            if not self.is_raising:
                result = {} if value is None else {"return value": value}
                self.report(frame, result | variables_of(frame), is_return=True)
            self.depth -= 1
        return self.on_event

    def report(self, frame: FrameType, variables: dict[str, object], is_return: bool) -> None:
        function = frame.f_code.co_name
        with naming.marked():
            texts = [(name, text_of(value)) for name, value in variables.items()]
        event = {
            "number": frame.f_lineno,
            "is_return": is_return,
            "function": "the main program" if function == "<module>" else function,
            "depth": self.depth - 1,
            "variables": texts,
        }
        if not library.binding.recordLine(json.dumps(event, ensure_ascii=False)):
            sys.settrace(None)


def variables_of(frame: FrameType) -> dict[str, object]:
    """The frame's own variables, and then the global ones that its function uses."""
    candidates = dict(frame.f_locals)
    for name in frame.f_code.co_names:
        if name in frame.f_globals:
            candidates.setdefault(name, frame.f_globals[name])

    variables: dict[str, object] = {}
    for name, value in candidates.items():
        if isinstance(value, Notebook):
            variables |= {f"{name}.visited": value.visited, f"{name}.removed": value.removed}
        elif not name.startswith("__") and is_data(value):
            variables[name] = value
    return variables


def is_data(value: object) -> bool:
    return not callable(value) and not isinstance(value, (ModuleType, library.LibraryObject, TurtleScreen))


def text_of(value: object) -> str:
    """The panel splits `[…]` and `{…}` into items. Without its closing bracket, a text counts as cut off."""
    if isinstance(value, (list, deque)):
        shown: object = list(islice(value, MAX_ITEMS + 1))
    elif isinstance(value, dict):
        shown = dict(islice(value.items(), MAX_ITEMS + 1))
    elif isinstance(value, set) and not value:
        shown = {}
    else:
        shown = value
    try:
        text = repr(shown)
    except Exception:
        # An object of the student's own class may not have all of its attributes yet.
        return f"<{type(value).__name__}>"
    is_cut_off = isinstance(shown, (list, dict)) and len(shown) > MAX_ITEMS
    return text[:-1][:MAX_CHARACTERS] if is_cut_off else text[:MAX_CHARACTERS]
