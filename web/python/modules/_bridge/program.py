"""Runs the student's program and its functions. page/python/worker.ts calls `start`, and Rust calls `call_function`."""

import builtins
import contextlib
import io
import json
import linecache
import random
import signal
import sys
import time
from collections.abc import Iterator
from functools import cache
from turtle._screen import screen
from types import CodeType, ModuleType
from typing import NoReturn

from turtle_maze._cell import naming

from . import errors, library, slips, stopping, tracing
from .handover import handover
from .student import current_line, file

# After a MemoryError, giving this up leaves room to say what has happened.
RESERVE_BYTES = 4_000_000


class Output(io.TextIOBase):
    def write(self, text: str) -> int:
        library.binding.print(text)
        return len(text)


def start(binding: library.Binding, name: str, source: str, random_number: int) -> None:
    library.connect(binding)
    file.name = name
    file.source = source
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    # Step through gets the number of the last Run, so that it shows the same random picture.
    random.seed(random_number)
    sys.stdout = sys.stderr = Output()
    signal.signal(signal.SIGINT, _on_tick)
    vars(builtins)["input"] = _input
    # The program runs to its end before anything is shown, so a pause would only delay the picture.
    vars(time)["sleep"] = lambda _seconds: None


def warnings() -> str:
    """Returns the line and the text of each warning, as JSON."""
    return json.dumps(slips.warnings_on(file.source))


def _on_tick(_signal: int, _frame: object) -> None:
    if line := current_line():
        file.line_at_last_tick = line
        library.call(library.LIBRARY, "tick")


def _input(_prompt: object = "") -> NoReturn:
    raise NotImplementedError("input() is not available here. Put the answer in a variable instead.")


def call_function(role: str, arguments: str, is_traced: bool, are_lines_wanted: bool) -> str:
    """Returns the outcome as JSON, in the form of Rust's `Result`."""
    file.are_lines_wanted = are_lines_wanted
    reserve = bytes(RESERVE_BYTES) if role == "program" or handover.roles[role].begins_a_maze else None
    error: BaseException | None = None
    try:
        result = _run_program(is_traced) if role == "program" else _call_role(role, json.loads(arguments), is_traced)
    except BaseException as caught:
        del reserve
        error = caught
    error = stopping.take_reason() or error
    if error is None:
        return json.dumps({"Ok": result})
    failure = errors.report(error)
    errors.free_traceback(error)
    return json.dumps({"Err": failure}, ensure_ascii=False)


@cache
def _compiled() -> CodeType:
    return compile(file.source, file.name, "exec", dont_inherit=True)


def _run_program(is_traced: bool) -> object:
    handover.clear()
    screen._begin()
    sys.modules["__main__"] = program = ModuleType("__main__")
    code = _compiled()
    with _traced_if(is_traced), contextlib.suppress(SystemExit):
        exec(code, vars(program))
    return handover.request


def _call_role(role: str, arguments: list[object], is_traced: bool) -> object:
    if handover.roles[role].begins_a_maze:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            _run_program(is_traced=False)
    # A lab's drawing is stepped through as a sketch, which has no maze to point at.
    naming.can_mark = handover.request is not None and handover.request["function"] != "run"
    with _traced_if(is_traced):
        return handover.roles[role].adapter(*arguments)


@contextlib.contextmanager
def _traced_if(is_traced: bool) -> Iterator[None]:
    sys.settrace(tracing.Tracer().on_call if is_traced else None)
    try:
        yield
    finally:
        sys.settrace(None)
