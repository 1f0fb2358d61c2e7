"""Writes a variable's value for the panel, which splits `[…]` and `{…}` into items."""

import operator
from collections import deque
from itertools import islice

from turtle_maze import Cell

# The panel shows no more of one value than this.
MAX_ITEMS = 500
MAX_CHARACTERS = 20_000

type Collection = list[object] | deque[object] | set[object] | dict[object, object]


class Texts:
    """Writing a long list takes far longer than running a line, so the text of an unchanged one is used again."""

    def __init__(self) -> None:
        # For each collection's id, this has the contents that its text was made from, and that text.
        self._known: dict[int, tuple[list[object], str]] = {}

    def of(self, value: object) -> str:
        try:
            if isinstance(value, (list, deque, set, dict)):
                return self._of_collection(value)
            return repr(value)[:MAX_CHARACTERS]
        except Exception:
            # An object of the student's own class may not have all of its attributes yet.
            return f"<{type(value).__name__}>"

    def _of_collection(self, value: Collection) -> str:
        contents = [type(value), len(value) > MAX_ITEMS, *islice(value, MAX_ITEMS)]
        if isinstance(value, dict):
            contents += islice(value.values(), MAX_ITEMS)
        old_contents, text = self._known.get(id(value), ([], ""))
        if len(contents) == len(old_contents) and all(map(operator.is_, contents, old_contents, strict=True)):
            return text

        text = _write(value)[:MAX_CHARACTERS]
        if all(map(_never_changes, contents)):
            self._known[id(value)] = (contents, text)
        return text


def _write(value: Collection) -> str:
    if isinstance(value, dict):
        items = [f"{key!r}: {item!r}" for key, item in islice(value.items(), MAX_ITEMS)]
    else:
        items = list(map(repr, islice(value, MAX_ITEMS)))
    opening, closing = "{}" if isinstance(value, (set, dict)) else "[]"
    # Without its closing bracket, a text counts as cut off.
    return opening + ", ".join(items) + (closing if len(value) <= MAX_ITEMS else ",")


def _never_changes(value: object) -> bool:
    if isinstance(value, tuple):
        return all(map(_never_changes, value))
    return value is None or isinstance(value, (int, float, str, type, Cell))
