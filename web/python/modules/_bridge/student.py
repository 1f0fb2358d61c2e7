"""The student's file, and its calls on Python's call stack."""

import sys
from dataclasses import dataclass
from types import FrameType


@dataclass
class StudentFile:
    name: str = ""
    source: str = ""


file = StudentFile()


def current_line() -> int | None:
    """The line of the student's program that is running, or that is waiting for one of our functions."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_filename != file.name:
        frame = frame.f_back
    return frame.f_lineno if frame else None
