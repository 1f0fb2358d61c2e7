"""Records what CPython's turtles put on Tk's canvas, and Tk's colors, for the turtle's tests.

It needs Python 3.12 or later, a display, and X11's rgb.txt. Run it as:
xvfb-run python3 tests/data/record_turtle_canvas.py > tests/data/python-turtle-canvas.json
"""

import json
import platform
import random
import tkinter
import turtle
from pathlib import Path

Argument = float | str
COLORS = ["red", "navyblue", "firebrick3", "gold", "gray50", ""]
SHAPES = ["arrow", "blank", "classic", "square", "triangle", "turtle"]
ODD_COLORS = ["gray101", "gray05", "red0", "red5", "navy1", "#1234", "#123456789", "#12f45f78f", "#12ff45ff78ff"]
ODD_COLORS += ["#+23456789", "FIREBRICK3", "x11 green", "X11Gray", "x11maroon", "x11purple", "web gray", "webgreen"]
screen = turtle.Screen()
canvas = screen.getcanvas()


def hex_of(color: str) -> str | None:
    try:
        return "#" + bytes(channel >> 8 for channel in canvas.winfo_rgb(color)).hex()
    except tkinter.TclError:
        return None


def random_call(dice: random.Random) -> list[Argument]:
    x, y, color = dice.randint(-200, 200), dice.randint(-200, 200), dice.choice(COLORS)
    moves: list[list[Argument]] = [["forward", x], ["left", x], ["goto", x, y], ["setx", x], ["sety", y]]
    others: list[list[Argument]] = [
        *(["teleport", x, y], ["circle", x, dice.choice([360, y]), dice.choice([1, 3, 6, 6, 45])]),
        *(["pencolor", color], ["fillcolor", color], ["width", dice.randint(0, 3)], ["dot", dice.randint(0, 9), color]),
        *(["penup"], ["pendown"], ["pendown"], ["begin_fill"], ["end_fill"], ["stamp"], ["shape", dice.choice(SHAPES)]),
    ]
    return dice.choice(dice.choices([moves, others, [["clear"], ["reset"]]], [40, 58, 2])[0])


def items_shown() -> list[list[object]]:
    """From the bottom up: each line and polygon with its fill, its outline, its width and its points."""
    for one in screen.turtles():
        one.hideturtle()
    screen.update()
    items: list[list[object]] = []
    for item in canvas.find_all():
        kind, numbers = canvas.type(item), canvas.coords(item)
        if kind in ("line", "polygon"):
            fill = hex_of(canvas.itemcget(item, "fill"))
            outline = hex_of(canvas.itemcget(item, "outline")) if kind == "polygon" else None
            points = [[round(x, 4), round(-y, 4)] for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
            if fill or outline:
                items.append([kind, fill, outline, float(canvas.itemcget(item, "width")), points])
    return items


def program(dice: random.Random) -> dict[str, object]:
    """Three turtles take turns. After each call its turtle is asked all that it knows."""
    screen.clear()
    screen.tracer(0)
    turtles: dict[int, turtle.Turtle] = {}
    calls: list[object] = []
    for _ in range(60):
        number, (name, *arguments) = dice.randrange(3), random_call(dice)
        if number not in turtles:
            turtles[number] = turtle.Turtle()
        one = turtles[number]
        getattr(one, str(name))(*arguments)
        answers = [one.xcor(), one.ycor(), one.heading(), one.towards(30, -40), one.distance(30, -40)]
        calls.append([number, name, arguments, [round(answer, 4) for answer in answers], one.filling()])
    return {"calls": calls, "items": items_shown()}


def mixed(amounts: list[float]) -> list[object]:
    screen.colormode(1.0)
    screen.bgcolor(*amounts)
    return [amounts, canvas.cget("bg")]


def main() -> None:
    dice = random.Random(1)
    lines = Path("/usr/share/X11/rgb.txt").read_text().splitlines()
    names = [line.split(maxsplit=3)[3] for line in lines if not line.startswith("!")]
    parts = {
        "python": platform.python_version(),
        "tk": canvas.tk.eval("info patchlevel"),
        "colors": {name: hex_of(name) for name in names + ODD_COLORS},
        "fractions": [mixed([tenth / 10, round(dice.random(), 3), 1.001]) for tenth in range(11)],
        "programs": [program(dice) for _ in range(12)],
    }
    print(json.dumps(parts, separators=(",", ":")).replace('{"calls"', '\n{"calls"'))


main()
