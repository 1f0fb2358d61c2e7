"""Warns of slips that Python allows, but that are almost never meant."""

import ast
import re
from collections.abc import Iterator
from turtle import Turtle

from turtle_maze import Dice, Maze
from turtle_maze.lesson import Robot

METHODS = {name for kind in (Turtle, Maze, Dice, Robot) for name in dir(kind) if not name.startswith("_")}


type Slip = tuple[int, str]


def warnings_on(source: str) -> list[Slip]:
    try:
        program = ast.parse(source)
    except SyntaxError:
        # Running the program reports this.
        return []
    slips = [*_uncalled_methods(program), *_wrong_equals_signs(program, source)]
    for node in ast.walk(program):
        if isinstance(node, (ast.Module, ast.FunctionDef)):
            slips += _overwritten_values(node.body)
        if isinstance(node, ast.FunctionDef):
            slips += _read_too_early(node)
    return sorted(set(slips))


def _uncalled_methods(program: ast.Module) -> Iterator[Slip]:
    # An object of the student's own may have an attribute with the name of one of our methods, such as `speed`.
    attributes = [node for node in ast.walk(program) if isinstance(node, ast.Attribute)]
    methods = METHODS - {node.attr for node in attributes if isinstance(node.ctx, ast.Store)}
    for node in ast.walk(program):
        for value in _unused_or_tested(node):
            if isinstance(value, ast.Attribute) and value.attr in methods:
                method = ast.unparse(value)
                yield value.lineno, f"{method} is not called. To call it, write {method}()."


def _unused_or_tested(node: ast.AST) -> Iterator[ast.expr]:
    """A method that is not called does nothing as a statement, and always counts as true in a condition."""
    if isinstance(node, ast.Expr):
        yield node.value
    elif isinstance(node, (ast.If, ast.While, ast.IfExp)):
        yield node.test
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield node.operand
    elif isinstance(node, ast.BoolOp):
        yield from node.values


def _wrong_equals_signs(program: ast.Module, source: str) -> Iterator[Slip]:
    for node in ast.walk(program):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Compare):
            yield node.lineno, "This line only compares. To give a variable a value, write one =."
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.BinOp):
            yield node.lineno, "The result of this line is not kept. To change a variable, write +=, -= or =."
        elif isinstance(node, ast.Assign):
            swapped = re.match(r"[^=]* =([-+]) ", ast.get_source_segment(source, node) or "")
            if swapped:
                yield node.lineno, f"={swapped[1]} sets the variable to a new value. To change it, write {swapped[1]}=."


def _overwritten_values(body: list[ast.stmt]) -> Iterator[Slip]:
    """Finds a variable that is set twice in a row of plain assignments."""
    line_of_unread: dict[str, int] = {}
    for statement in body:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant()):
                if name in line_of_unread:
                    yield statement.lineno, f"This replaces the value that {name} got in line {line_of_unread[name]}."
                line_of_unread[name] = statement.lineno
            case _:
                line_of_unread.clear()


def _read_too_early(function: ast.FunctionDef) -> Iterator[Slip]:
    """In a loop, a variable that is read above its only assignment has the value of the iteration before."""
    names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
    # These have a value from somewhere else.
    excused = {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}
    for node in ast.walk(function):
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            excused |= set(node.names)
    for node in ast.walk(function):
        match node:
            case ast.Assign(targets=[ast.Name(id=name)]) if name not in excused:
                uses = [use for use in names if use.id == name]
                is_only_assignment = sum(isinstance(use.ctx, ast.Store) for use in uses) == 1
                first_line = min(use.lineno for use in uses)
                if is_only_assignment and first_line < node.lineno:
                    yield first_line, f"{name} is used here, but it gets its value only later, in line {node.lineno}."
