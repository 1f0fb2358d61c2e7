"""Records what CPython's turtle does, for the turtle's tests.

Run it as: python3 tests/data/record_turtle.py > tests/data/python-turtle.json
"""

import json
import platform
import random
from turtle import TNavigator


def random_call(dice: random.Random) -> tuple[str, list[float]]:
    def number() -> float:
        return dice.choice([0, 45, 90, -90, 360, 720, round(dice.uniform(-400, 400), 2), dice.randint(-200, 200)])

    arguments = {"goto": 2, "forward": 1, "backward": 1, "left": 1, "right": 1, "setheading": 1, "home": 0, "reset": 0}
    name = dice.choice([*arguments, "circle", "circle"])
    return name, [number() for _ in range(arguments.get(name, dice.randint(1, 2)))]


def main() -> None:
    dice, turtle = random.Random(1), TNavigator()
    lines: list[str] = []
    for _ in range(300):
        name, numbers = random_call(dice)
        getattr(turtle, name)(*numbers)
        lines.append(json.dumps([name, numbers, [round(value, 6) for value in (*turtle.position(), turtle.heading())]]))
    calls = ",\n".join(lines)
    print(f'{{"python": "{platform.python_version()}", "calls": [\n{calls}\n]}}')


main()
