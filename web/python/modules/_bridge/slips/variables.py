"""Finds variables that get a value in vain, or that are used with an old one."""

import ast
from collections.abc import Iterator


def slips(program: ast.Module) -> Iterator[tuple[int, str]]:
    yield from _never_used(program)
    for node in ast.walk(program):
        if isinstance(node, (ast.Module, ast.FunctionDef)):
            yield from _overwritten(node.body)
        if isinstance(node, ast.FunctionDef):
            yield from _used_too_early(node)
            yield from _used_after_its_loop(node)


def _names_in(node: ast.AST) -> list[ast.Name]:
    return [name for name in ast.walk(node) if isinstance(name, ast.Name)]


def _never_used(program: ast.Module) -> Iterator[tuple[int, str]]:
    used = {name.id for name in _names_in(program) if isinstance(name.ctx, ast.Load)}
    in_classes = [line for node in ast.walk(program) if isinstance(node, ast.ClassDef) for line in node.body]
    for node in ast.walk(program):
        match node:
            # A call may be there for what it does, as in `screen = Screen()`.
            case ast.Assign(targets=[ast.Name(id=name)], value=value) if not isinstance(value, ast.Call):
                if name not in used and node not in in_classes:
                    similar = [other for other in used if other.lower() == name.lower()]
                    advice = f" Capital letters count, so {similar[0]} is another variable." if similar else ""
                    yield node.lineno, f"{name} gets a value here, but no line uses it.{advice}"


def _overwritten(body: list[ast.stmt]) -> Iterator[tuple[int, str]]:
    """Finds a variable that is set twice among a few plain assignments."""
    line_of_unread: dict[str, int] = {}
    for statement in body:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant()):
                if name in line_of_unread:
                    yield statement.lineno, f"This replaces the value that {name} got in line {line_of_unread[name]}."
                line_of_unread[name] = statement.lineno
            case _:
                line_of_unread.clear()


def _only_assignments(function: ast.FunctionDef) -> dict[str, ast.Name]:
    """The function's own variables that get their value in only one place, and that place."""
    from_elsewhere = {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}
    for node in ast.walk(function):
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            from_elsewhere |= set(node.names)
    stores = [name for name in _names_in(function) if isinstance(name.ctx, ast.Store)]
    ids = [name.id for name in stores]
    return {name.id: name for name in stores if ids.count(name.id) == 1 and name.id not in from_elsewhere}


def _used_too_early(function: ast.FunctionDef) -> Iterator[tuple[int, str]]:
    """In a loop, a variable that is read above its only assignment has the value of the iteration before."""
    only = _only_assignments(function)
    for node in ast.walk(function):
        match node:
            case ast.Assign(targets=[ast.Name(id=name)]) if name in only:
                first_line = min(use.lineno for use in _names_in(function) if use.id == name)
                if first_line < node.lineno:
                    yield first_line, f"{name} is used here, but it gets its value only later, in line {node.lineno}."


def _used_after_its_loop(function: ast.FunctionDef) -> Iterator[tuple[int, str]]:
    only = _only_assignments(function)
    for loop in ast.walk(function):
        # After a break, a loop's variable tells where the loop has stopped.
        if not isinstance(loop, ast.For) or any(isinstance(node, ast.Break) for node in ast.walk(loop)):
            continue
        own = {name.id for name in _names_in(loop.target) if name.id in only}
        later = [name for name in _names_in(function) if name.id in own and name.lineno > (loop.end_lineno or 0)]
        if later:
            use = min(later, key=lambda name: name.lineno)
            fact = f"This line uses {use.id}, but is not inside the loop of line {loop.lineno}."
            text = f"{fact} Is that the wrong name, or is the line not indented far enough?"
            yield use.lineno, text
