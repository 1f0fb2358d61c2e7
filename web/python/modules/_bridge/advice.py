"""A plain sentence for each of the errors that beginners meet most."""

import re

from . import none_advice
from .handover import WrongResultError

# Each rule has a kind of exception, a pattern for its message, and the advice. The first rule that fits is used.
# In the advice, \1 stands for the first group of the pattern.
RULES: list[tuple[type[BaseException], str, str]] = [
    (TabError, "", "This line is indented with tabs, and others with spaces. Use four spaces for each level."),
    (
        IndentationError,
        "expected an indented block",
        "The lines after a colon must be indented by four more spaces. A comment does not count as a line.",
    ),
    (
        IndentationError,
        "unexpected indent",
        "This line has more spaces than the line above it. One of the two has the wrong number.",
    ),
    (IndentationError, "", "The spaces at the start of this line must match those of an earlier line."),
    (SyntaxError, r"(?m)^\s*else +\w", "else takes no condition. To test another condition, write elif."),
    (SyntaxError, "expected ':'", "A line that begins with def, if, elif, else, for or while must end in a colon."),
    (SyntaxError, "never closed|unmatched|does not match", "Each opening bracket needs a closing one of its kind."),
    (SyntaxError, "unterminated", "A string needs the same quotation mark at its end as at its start."),
    (SyntaxError, "'=='", "One = gives a variable a value. To compare two values, write ==."),
    (SyntaxError, "invalid.*character", "Delete that character, and type it again with the keyboard."),
    (SyntaxError, "outside (function|loop)|not properly in loop", "Check the indentation of this line."),
    (SyntaxError, "", "Python cannot read this line. Look for a missing colon, comma or bracket, here or just above."),
    (
        UnboundLocalError,
        r"variable '(\w+)'",
        r"No line that gives \1 a value has run yet. Does an if skip that line? If \1 is global, write global \1.",
    ),
    (NameError, "name '(true|false|none|null)'", "Python writes True, False and None with a capital letter."),
    (NameError, "name '(deque)'", "Write from collections import deque at the top of the program."),
    (NameError, "name '(heappush|heappop)'", r"Write import heapq at the top of the program, and heapq.\1 here."),
    (NameError, "name '(heapq|random|math|turtle|sys|time)'", r"Write import \1 at the top of the program."),
    (
        NameError,
        r"name '(\w+)'",
        r"Python knows no name \1 here. Check its spelling, and that it gets a value before this line. "
        "A string needs quotation marks.",
    ),
    (KeyError, "", "The dictionary has nothing under that key. Add the key first, or test for it with the word in."),
    (IndexError, "empty", "There is nothing left to take. Test first that it is not empty."),
    (IndexError, "", "A list of length n has the indexes 0 to n - 1. An empty list has none."),
    (ZeroDivisionError, "", "Check the number after the /, // or %."),
    (MemoryError, "", "The program has used up its memory. Is there a list that grows without end?"),
    (SystemExit, "", "exit() ends the whole program before your work is checked. To leave a function, write return."),
    (
        ModuleNotFoundError,
        "",
        "Check the spelling. Here a program can import turtle, turtle_maze and most of Python's own modules.",
    ),
    (AttributeError, "'list' object has no attribute '(push|add|push_back)'", "To add an item to a list, use append."),
    (AttributeError, "'list' object has no attribute 'popleft'", "Only a deque has popleft. A list has pop(0)."),
    (AttributeError, "'set' object has no attribute 'append'", "To add an item to a set, use add."),
    (AttributeError, "'Cell' object", "A cell has no attributes. row_col(cell) gives its row and its column."),
    (AttributeError, "type object 'Side'", "The sides are Side.TOP, Side.BOTTOM, Side.LEFT and Side.RIGHT."),
    (
        AttributeError,
        "'(function|method)' object",
        "This is a function, and not its result. Find the line where its name has no () and no arguments after it.",
    ),
    (AttributeError, "read-only", "To call a method, write its argument in brackets, with no =."),
    (AttributeError, r"has no attribute '(\w+)'", r"Check the spelling of \1, and the name before its dot."),
    (
        TypeError,
        "Cell.*(not iterable|not subscriptable)|non-iterable Cell",
        "A cell is not a pair. row_col(cell) gives its row and its column.",
    ),
    (
        TypeError,
        "'(method|function|builtin_function_or_method)'|non-iterable method",
        "To call a function, write () after its name.",
    ),
    (
        TypeError,
        r"Turtle\.(\w+)\(\) missing",
        r"Give \1 all of its arguments. If it has them, check for the () in Turtle(), where the turtle is made.",
    ),
    (TypeError, r"(\w+)\(\) missing \d", r"Give \1 all of its arguments, in the right order."),
    (
        TypeError,
        r"(\w+)\(\) takes .* given",
        r"This call gives \1 the wrong number of arguments. A pair needs brackets of its own.",
    ),
    (TypeError, "'float' object cannot be interpreted|not float", "This needs a whole number. Divide with //, not /."),
    (
        TypeError,
        "unhashable type: 'list'",
        "A list cannot be a key, or an item of a set. Use a tuple, such as (row, col).",
    ),
    (TypeError, "concatenate str|'int' and 'str'", "To join a number to a string, write str(number) or an f-string."),
    (TypeError, "'(dict|list)' object is not callable", r"To get an item from a \1, use square brackets: [ and ]."),
    (TypeError, "indices must be.*tuple", "A list takes one number as its index. For a grid, write grid[row][col]."),
    (
        TypeError,
        "indices must be",
        "A list takes a whole number as its index. To look up other keys, use a dictionary.",
    ),
    (TypeError, "not callable", "This name holds a value, and not a function. Has a variable taken a function's name?"),
    (TypeError, "'int' object is not iterable", "A loop needs a list such as maze.cells(), or range(n)."),
    (ValueError, "not in list", "remove takes the item itself. To take out the item at an index, use pop(index)."),
    (ValueError, "values to unpack", "There must be one name for each value that is unpacked."),
]


def on(error: BaseException, line: int | None) -> str | None:
    if isinstance(error, WrongResultError):
        return none_advice.on_result(error.function) if error.result is None else None
    message = f"{error.msg}\n{error.text}" if isinstance(error, SyntaxError) else str(error)
    if line and isinstance(error, (TypeError, AttributeError)) and "None" in message:
        return none_advice.on_line(line)
    for kind, pattern, advice in RULES:
        if isinstance(error, kind) and (match := re.search(pattern, message)):
            return match.expand(advice)
    return None
