"""Stops a student's function in a way that `except:` cannot undo."""

import sys
from types import CodeType
from typing import NoReturn

from .student import current_line, file

# This is a `FailureKind` of the library, as JSON has it.
type FailureKind = str | dict[str, object]

TOOL = sys.monitoring.DEBUGGER_ID


class Stopped(BaseException):
    def __init__(self, kind: FailureKind) -> None:
        self.kind = kind
        self.line = current_line()


_reason: Stopped | None = None


def stop(kind: FailureKind) -> NoReturn:
    """The program may catch this exception. So from now on, each of its lines raises the exception again."""
    global _reason
    if _reason is None:
        _reason = Stopped(kind)
        sys.monitoring.use_tool_id(TOOL, "turtle-maze")
        sys.monitoring.register_callback(TOOL, sys.monitoring.events.LINE, _raise_again)
        sys.monitoring.set_events(TOOL, sys.monitoring.events.LINE)
    raise _reason


def _raise_again(code: CodeType, _line: int) -> None:
    if code.co_filename == file.name and _reason:
        raise _reason


def take_reason() -> Stopped | None:
    """Returns why the function that has just ended was stopped, and lets the next one run."""
    global _reason
    reason = _reason
    _reason = None
    if reason:
        sys.monitoring.free_tool_id(TOOL)
    return reason
