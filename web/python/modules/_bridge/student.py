"""The student's file, and its calls on Python's call stack."""

import sys
from dataclasses import dataclass
from types import FrameType


@dataclass
class StudentFile:
    name: str = ""
    source: str = ""
    # When the memory is full, Python cannot make a traceback. This line is then the best guess.
    line_at_last_tick: int = 0
    # Finding the line takes a fifth of a call's time, and on the huge maze of lesson 9 nobody needs it.
    are_lines_wanted: bool = True


file = StudentFile()


def current_line() -> int:
    """The line of the student's program that is running, or that is waiting for one of our functions, or else 0."""
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_code.co_filename != file.name:
        frame = frame.f_back
    return frame.f_lineno if frame else 0
