"""Warns of slips that Python allows, but that are almost never meant. A warning never changes a verdict."""

import ast

from . import conditions, statements, variables


def warnings_on(source: str) -> list[tuple[int, str]]:
    """Returns the line and the text of each warning."""
    try:
        program = ast.parse(source)
    except SyntaxError:
        # Running the program reports this.
        return []
    return sorted({*statements.slips(program, source), *conditions.slips(program), *variables.slips(program)})
