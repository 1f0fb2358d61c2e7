"""Finds conditions that cannot mean what they seem to mean."""

import ast
from collections.abc import Iterator


def slips(program: ast.Module) -> Iterator[tuple[int, str]]:
    counters = _counters(program)
    for node in ast.walk(program):
        if isinstance(node, ast.BoolOp):
            yield from _half_comparisons(node, counters)
            yield from _lookups_of_missing_keys(node)
        elif isinstance(node, ast.If):
            yield from _repeated_conditions(node)


def _counters(program: ast.Module) -> set[str]:
    """The names that a loop counts with."""
    counters = set()
    for node in ast.walk(program):
        match node:
            case ast.For(target=ast.Name(id=name), iter=ast.Call(func=ast.Name(id="range"))):
                counters.add(name)
    return counters


def _half_comparisons(condition: ast.BoolOp, counters: set[str]) -> Iterator[tuple[int, str]]:
    """Finds `row and col == 0`, and `side == "north" or "south"`."""
    if not any(isinstance(value, ast.Compare) for value in condition.values):
        return
    for value in condition.values:
        if isinstance(value, ast.Constant) or (isinstance(value, ast.Name) and value.id in counters):
            advice = 'Write a whole comparison on each side of the word "and" or "or".'
            yield value.lineno, f"{ast.unparse(value)} is compared with nothing here. {advice}"


def _lookups_of_missing_keys(condition: ast.BoolOp) -> Iterator[tuple[int, str]]:
    """Finds `key not in costs and total < costs[key]`."""
    match condition:
        case ast.BoolOp(op=ast.And(), values=[ast.Compare(left=key, ops=[ast.NotIn()], comparators=[keys]), later, *_]):
            lookup = f"{ast.unparse(keys)}[{ast.unparse(key)}]"
            if lookup in ast.unparse(later):
                yield later.lineno, f'This line reads {lookup} when that key is missing. Do you mean "or", not "and"?'


def _repeated_conditions(statement: ast.If) -> Iterator[tuple[int, str]]:
    later = statement.orelse
    while len(later) == 1 and isinstance(later[0], ast.If):
        if ast.dump(later[0].test) == ast.dump(statement.test):
            yield later[0].lineno, f"Line {statement.lineno} has the same condition, so this branch never runs."
        later = later[0].orelse
