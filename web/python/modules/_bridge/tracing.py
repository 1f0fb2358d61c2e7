"""Reports each line of the student's program, with its variables, for Step through."""

import json
import linecache
import sys
from collections.abc import Callable
from turtle._screen import TurtleScreen
from types import FrameType, ModuleType
from typing import Any

from turtle_maze._cell import naming
from turtle_maze.lesson import Notebook

from . import library
from .student import file
from .texts import Texts

type TraceFunction = Callable[[FrameType, str, Any], TraceFunction | None]

# A longer line would not fit under the picture.
MAX_CODE_CHARACTERS = 80


class Tracer:
    def __init__(self) -> None:
        self.depth = 0
        self.texts = Texts()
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
            self.report(frame, {}, is_return=False)
        elif event == "return":
            if not self.is_raising:
                self.report(frame, {} if value is None else {"return value": value}, is_return=True)
            self.depth -= 1
        return self.on_event

    def report(self, frame: FrameType, result: dict[str, object], is_return: bool) -> None:
        own = result | data_among(dict(frame.f_locals))
        used = {name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals}
        variables = own | {name: value for name, value in data_among(used).items() if name not in own}
        function = frame.f_code.co_name
        with naming.marked():
            texts = [(name, self.texts.of(value)) for name, value in variables.items()]
        event = {
            "number": frame.f_lineno,
            "is_return": is_return,
            "function": "the main program" if function == "<module>" else function,
            "code": linecache.getline(file.name, frame.f_lineno).strip()[:MAX_CODE_CHARACTERS],
            "depth": self.depth - 1,
            "variables": texts,
            "own_count": len(own),
        }
        if not library.binding.recordLine(json.dumps(event, ensure_ascii=False)):
            sys.settrace(None)


def data_among(candidates: dict[str, object]) -> dict[str, object]:
    variables: dict[str, object] = {}
    for name, value in candidates.items():
        if isinstance(value, Notebook):
            variables |= {f"{name}.visited": value.visited, f"{name}.removed": value.removed}
        elif not name.startswith("__") and is_data(value):
            variables[name] = value
    return variables


def is_data(value: object) -> bool:
    return not callable(value) and not isinstance(value, (ModuleType, library.LibraryObject, TurtleScreen))
