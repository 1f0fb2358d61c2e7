"""A color is a name, or three amounts of red, green and blue. The library knows only names and hex digits."""

from collections.abc import Sequence
from typing import Any

from _bridge.library import LIBRARY, call, describe, number

type Color = str | tuple[float, float, float]


class TurtleGraphicsError(Exception):
    pass


def name_of(arguments: Sequence[Any], mode: float) -> str:
    """The arguments are a name, three amounts, or a tuple of three amounts. `mode` is the largest amount."""
    color = arguments[0] if len(arguments) == 1 else arguments
    if isinstance(color, str):
        return color
    if not isinstance(color, (tuple, list)) or len(color) != 3:
        raise TurtleGraphicsError(f'A color is a name such as "navy", or three numbers, but this is {describe(color)}.')
    amounts = [number(amount) for amount in color]
    if not all(0 <= round(amount / mode * 255) <= 255 for amount in amounts):
        advice = " For amounts up to 255, call turtle.colormode(255) first." if mode == 1 else ""
        raise TurtleGraphicsError(f"Each amount in the color {tuple(color)} must be from 0 to {mode}.{advice}")
    return str(call(LIBRARY, "rgb", *(amount / mode for amount in amounts)))


def as_asked(name: str, mode: float) -> Color:
    """A program that asks for a color gets amounts in place of hex digits."""
    if len(name) != len("#rrggbb") or not name.startswith("#"):
        return name
    red, green, blue = (amount * mode / 255 for amount in bytes.fromhex(name[1:]))
    return red, green, blue
