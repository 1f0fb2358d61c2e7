"""Looks at the line that has failed, and says what its variables held and where they came from."""

import ast
import reprlib
import traceback
from collections.abc import Sized
from types import FrameType

from turtle_maze.lesson import Notebook

from .library import LibraryObject, WrongTypeError
from .student import file
from .tracing import is_data

MAX_VARIABLES = 6


class Clues:
    def __init__(self, error: BaseException) -> None:
        self.error = error
        calls = [call for call in traceback.walk_tb(error.__traceback__) if call[0].f_code.co_filename == file.name]
        self.frame: FrameType | None = calls[-1][0] if calls else None
        self.line = calls[-1][1] if calls else 0
        self.callers_line = calls[-2][1] if len(calls) > 1 else 0
        self.nodes = list(ast.walk(ast.parse(file.source))) if calls else []
        self.in_line = [node for node in self.nodes if isinstance(node, ast.expr) and node.lineno == self.line]

    def variables(self) -> dict[str, object]:
        """The variables that the line uses."""
        known = {**self.frame.f_globals, **self.frame.f_locals} if self.frame else {}
        names = [node.id for node in self.in_line if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)]
        return {name: known[name] for name in names if name in known and is_data(known[name])}

    def listing(self) -> list[str]:
        variables = list(self.variables().items())[:MAX_VARIABLES]
        return [f"    {name} was {reprlib.repr(value)}\n" for name, value in variables]

    def sentence(self) -> str:
        """One more fact for the error's message, or else an empty string."""
        if isinstance(self.error, WrongTypeError) and self.error.value is not None:
            return self._origin_of(self.error.value)
        if isinstance(self.error, IndexError):
            return self._wrong_index()
        if isinstance(self.error, NameError):
            return self._owner_of(self.error.name)
        if "unpack" in str(self.error) and "None" not in str(self.error):
            return self._where_items_are_added()
        if isinstance(self.error, TypeError):
            return self._parameters()
        return ""

    def _origin_of(self, value: object) -> str:
        name = next((name for name, held in self.variables().items() if held is value), None)
        if name is None:
            return ""
        comma = " A comma after a value makes a tuple." if isinstance(value, tuple) and len(value) == 1 else ""
        return self._where_from(name) + comma

    def _where_from(self, name: str) -> str:
        if self.frame is None:
            return ""
        code = self.frame.f_code
        first_line = code.co_firstlineno if name in code.co_varnames else 0
        stores = [node for node in self.nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
        lines = [node.lineno for node in stores if node.id == name and first_line <= node.lineno < self.line]
        if lines:
            return f"{name} has got that value in line {max(lines)}."
        if name in code.co_varnames[: code.co_argcount] and self.callers_line:
            return f"The call in line {self.callers_line} has passed that value as {name}."
        return ""

    def _owner_of(self, name: str | None) -> str:
        if name and self.frame:
            for owner, value in self.frame.f_locals.items():
                if isinstance(value, (LibraryObject, Notebook)) and hasattr(value, name):
                    return f"Did you mean {owner}.{name}?"
        return ""

    def _where_items_are_added(self) -> str:
        """An item that cannot be unpacked has usually been put into its list in another line."""
        lines = []
        for node in self.nodes:
            match node:
                case ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr="append" | "appendleft" | "add")):
                    lines += [node.lineno] if name in self.variables() else []
                case ast.Call(args=[ast.Name(id=name), _]) if ast.unparse(node.func).endswith("heappush"):
                    lines += [node.lineno] if name in self.variables() else []
        places = " and ".join(f"line {line}" for line in sorted(lines))
        return (
            f"The item may have been added in {places}. Each item needs the same parts, in brackets." if lines else ""
        )

    def _wrong_index(self) -> str:
        for node in self.in_line:
            if not isinstance(node, ast.Subscript):
                continue
            items = self._value_of(node.value)
            index = self._value_of(node.slice)
            if isinstance(items, Sized) and isinstance(index, int) and not -len(items) <= index < len(items):
                fact = f"The index is {index}, but {ast.unparse(node.value)} has {_indexes_of(items)}."
                origin = self._where_from(node.slice.id) if isinstance(node.slice, ast.Name) else ""
                return f"{fact} {origin}".strip()
        return ""

    def _value_of(self, expression: ast.expr) -> object:
        """Works out a part of the line again, unless it has a call that could change something."""
        calls = [ast.unparse(node.func) for node in ast.walk(expression) if isinstance(node, ast.Call)]
        if set(calls) - {"len"}:
            return None
        try:
            return eval(ast.unparse(expression), self.variables())
        except Exception:
            return None

    def _parameters(self) -> str:
        for node in self.nodes:
            if isinstance(node, ast.FunctionDef) and str(self.error).startswith(f"{node.name}() "):
                return f"The parameters of {node.name} are: {', '.join(argument.arg for argument in node.args.args)}."
        return ""


def _indexes_of(items: Sized) -> str:
    return f"only the indexes 0 to {len(items) - 1}" if len(items) > 0 else "no items"
