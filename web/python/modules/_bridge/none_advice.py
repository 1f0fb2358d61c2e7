"""Says where an unwanted None has come from. The line that fails is seldom the line that made the None."""

import ast
from collections.abc import Callable, Iterator
from typing import Any

from .student import file

# These methods change their list, and return None.
IN_PLACE = {"shuffle", "sort", "reverse", "append", "extend", "insert", "remove", "add", "heappush", "heapify"}


def on_line(line: int) -> str:
    """The advice for a line that has tried to use None."""
    program = ast.parse(file.source)
    used = [node for node in ast.walk(program) if isinstance(node, ast.expr) and node.lineno == line]
    return _advice(program, used) or "One of the values in this line is None. Find the line that gave it that value."


def on_result(function: Callable[..., Any]) -> str:
    """The advice for a function that has returned None."""
    program = ast.parse(file.source)
    name = getattr(function, "__name__", "your function")
    return _advice(program, list(_results_of(program, name))) or _missing_return(name)


def _advice(program: ast.Module, used: list[ast.expr]) -> str | None:
    calls = [call for node in used for call in _calls_behind(program, node)]
    functions = {node.name: node for node in ast.walk(program) if isinstance(node, ast.FunctionDef)}
    own_functions = [call.func.id for call in calls if isinstance(call.func, ast.Name) and call.func.id in functions]
    for name in own_functions:
        calls += [call for result in _results_of(program, name) for call in _calls_behind(program, result)]

    for call in calls:
        function = ast.unparse(call.func).rpartition(".")[2]
        if function in IN_PLACE and function not in functions:
            return (
                f"In line {call.lineno}, {function} changes the list itself, and returns None. "
                f"Write {ast.unparse(call)} on a line of its own, and then use the list."
            )
    for name in own_functions:
        if not isinstance(functions[name].body[-1], ast.Return) or not any(_results_of(program, name)):
            return _missing_return(name)
    return None


def _calls_behind(program: ast.Module, expression: ast.expr) -> list[ast.Call]:
    """The calls whose result this expression may be: the expression itself, or whatever its variable was given."""
    if isinstance(expression, ast.Call):
        is_a_statement = any(isinstance(node, ast.Expr) and node.value is expression for node in ast.walk(program))
        return [] if is_a_statement else [expression]
    assignments = [node for node in ast.walk(program) if isinstance(node, ast.Assign)]
    values = [node.value for node in assignments if ast.unparse(node.targets[0]) == ast.unparse(expression)]
    return [value for value in values if isinstance(value, ast.Call)]


def _results_of(program: ast.Module, name: str) -> Iterator[ast.expr]:
    for function in ast.walk(program):
        if isinstance(function, ast.FunctionDef) and function.name == name:
            yield from (node.value for node in ast.walk(function) if isinstance(node, ast.Return) and node.value)


def _missing_return(name: str) -> str:
    return f"A function that ends with no return gives None. Does {name} always reach a return with its result?"
