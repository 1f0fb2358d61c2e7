"""The pair of numbers that `position` returns."""

import math
from typing import Any, Self


class Vec2D(tuple[float, float]):
    """It is a tuple, but `+`, `-`, `*` and `abs` treat it as a vector."""

    def __new__(cls, x: float, y: float) -> Self:
        return super().__new__(cls, (x, y))

    def __getnewargs__(self) -> tuple[float, float]:
        return self[0], self[1]

    def __add__(self, other: Any) -> Any:
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> Vec2D:
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Any) -> Any:
        """The product of two vectors is their dot product."""
        if isinstance(other, Vec2D):
            return math.sumprod(self, other)
        return Vec2D(self[0] * other, self[1] * other)

    __rmul__ = __mul__

    def __neg__(self) -> Vec2D:
        return Vec2D(-self[0], -self[1])

    def __abs__(self) -> float:
        return math.hypot(*self)

    def rotate(self, degrees: float) -> Vec2D:
        turned = complex(*self) * complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
        return Vec2D(turned.real, turned.imag)

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"
