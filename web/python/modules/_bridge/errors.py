"""Turns an exception into a failure for the library, and prints its traceback with only the student's lines."""

import sys
import traceback

from . import advice
from .clues import Clues
from .handover import WrongResultError
from .library import LibraryError, WrongTypeError
from .stopping import FailureKind, Stopped
from .student import file

MAX_FRAMES_SHOWN = 8
MAX_MESSAGE_CHARACTERS = 400


def report(error: BaseException) -> dict[str, object]:
    """Returns a `Failure` of the library, as JSON has it."""
    if isinstance(error, MemoryError):
        # Whatever has filled the memory is in the program's variables.
        traceback.clear_frames(error.__traceback__)
        vars(sys.modules["__main__"]).clear()
    line = _line_of(error)
    kind = _kind_of(error)
    if not isinstance(error, (Stopped, WrongResultError)):
        _print_traceback(error)
    return {"kind": kind, "location": (file.name, line) if line else None}


def free_traceback(error: BaseException) -> None:
    """Python frees a traceback by recursion, and that of a very deep recursion would overflow the browser's stack."""
    entries = []
    entry = error.__traceback__
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    while entries:
        entries.pop().tb_next = None


def _student_frames(error: BaseException) -> list[tuple[str, int]]:
    """Returns the function and the line of each call, with the oldest first."""
    frames = traceback.walk_tb(error.__traceback__)
    return [(frame.f_code.co_name, line) for frame, line in frames if frame.f_code.co_filename == file.name]


def _line_of(error: BaseException) -> int | None:
    if isinstance(error, Stopped):
        return error.line
    if isinstance(error, SyntaxError) and error.filename == file.name:
        return error.lineno
    if isinstance(error, WrongResultError) and hasattr(error.function, "__code__"):
        return error.function.__code__.co_firstlineno
    frames = _student_frames(error)
    if frames:
        return frames[-1][1]
    return file.line_at_last_tick if isinstance(error, MemoryError) else None


def _kind_of(error: BaseException) -> FailureKind:
    if isinstance(error, Stopped):
        return error.kind
    if isinstance(error, RecursionError):
        return "StackIsFull"
    if isinstance(error, LibraryError):
        return {"Panicked": str(error)}
    name = type(error).__name__
    message = str(error) if isinstance(error, WrongResultError) else _last_line(error)
    sentence = message if message.endswith((".", "?", "!")) else f"{message}."
    clue = Clues(error).sentence()
    # A general piece of advice would only distract from a fact about this very program.
    tip = None if clue else advice.on(error, _line_of(error))
    return {"Raised": {"id": f"python/{name}", "message": f"{sentence} {clue}".strip(), "advice": tip}}


def _last_line(error: BaseException) -> str:
    """This is the line that Python itself would print, with its "Did you mean"."""
    lines = traceback.TracebackException.from_exception(error, limit=0).format_exception_only()
    text = next((line for line in lines if not line.startswith(" ")), "").strip()
    name, colon, message = text.partition(":")
    name = "TypeError" if isinstance(error, WrongTypeError) else name.rpartition(".")[2]
    return f"{name}{colon}{message}"[:MAX_MESSAGE_CHARACTERS]


def _print_traceback(error: BaseException) -> None:
    frames = _student_frames(error)
    lines = ["Traceback (most recent call last):\n"] if frames else []
    if len(frames) > MAX_FRAMES_SHOWN:
        lines.append(f"  … {len(frames) - MAX_FRAMES_SHOWN} earlier calls\n")
    shown = [traceback.FrameSummary(file.name, line, function) for function, line in frames[-MAX_FRAMES_SHOWN:]]
    lines += traceback.format_list(shown)
    if isinstance(error, SyntaxError):
        lines += [line for line in traceback.format_exception_only(error) if line.startswith(" ")]
    lines.append(f"{_last_line(error)}\n")
    if variables := Clues(error).listing():
        lines += ["In that line:\n", *variables]
    sys.stderr.write("".join(lines))
