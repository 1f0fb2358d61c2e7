"""Finds lines that do nothing, or not what they seem to do."""

import ast
import re
from collections.abc import Iterator
from turtle import Turtle

from turtle_maze import Dice, Maze, Scout
from turtle_maze.lesson import Robot

METHODS = {name for kind in (Turtle, Maze, Dice, Robot, Scout, list) for name in dir(kind) if not name.startswith("_")}


def slips(program: ast.Module, source: str) -> Iterator[tuple[int, str]]:
    yield from _uncalled_methods(program)
    for node in ast.walk(program):
        match node:
            case ast.Expr(value=ast.Compare()):
                yield node.lineno, "This line only compares. To give a variable a value, write one =."
            case ast.Expr(value=ast.BinOp()):
                yield node.lineno, "The result of this line is not kept. To change a variable, write +=, -= or =."
            case ast.Assign() if swapped := re.match(r"[^=]* =([-+]) ", ast.get_source_segment(source, node) or ""):
                yield node.lineno, f"={swapped[1]} sets the variable to a new value. To change it, write {swapped[1]}=."
            case ast.For(body=[*earlier, ast.Return() | ast.Break() as last]) if not any(map(_has_continue, earlier)):
                yield (
                    last.lineno,
                    f"This ends the loop of line {node.lineno} in its first iteration. Check its indentation.",
                )


def _has_continue(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.Continue) for node in ast.walk(statement))


def _uncalled_methods(program: ast.Module) -> Iterator[tuple[int, str]]:
    # An object of the student's own may have an attribute with the name of one of our methods, such as `speed`.
    attributes = [node for node in ast.walk(program) if isinstance(node, ast.Attribute)]
    methods = METHODS - {node.attr for node in attributes if isinstance(node.ctx, ast.Store)}
    for node in ast.walk(program):
        for value in _unused_or_tested(node):
            if isinstance(value, ast.Attribute) and value.attr in methods:
                method = ast.unparse(value)
                yield value.lineno, f"{method} is not called. To call it, write {method}()."


def _unused_or_tested(node: ast.AST) -> list[ast.expr]:
    """A method that is not called does nothing as a statement, and always counts as true in a condition."""
    match node:
        case ast.Expr(value=value) | ast.If(test=value) | ast.While(test=value) | ast.IfExp(test=value):
            return [value]
        case ast.UnaryOp(op=ast.Not(), operand=value):
            return [value]
        case ast.BoolOp(values=values):
            return values
    return []
