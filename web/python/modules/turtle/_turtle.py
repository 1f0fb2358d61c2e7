"""Python's turtle. Each method reads its arguments as Python's does, and calls the library's turtle."""

import contextlib
import math
from collections.abc import Iterator
from typing import Any, Self

from _bridge.library import LibraryObject, WrongTypeError, call, number

from . import _colors
from ._colors import Color, TurtleGraphicsError
from ._missing import NO_EVENTS, missing
from ._screen import TurtleScreen, screen
from ._vector import Vec2D

SPEEDS = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}
DEFAULT_SPEED = 3


class Turtle(LibraryObject):
    """Programs give a turtle attributes of their own, such as `size`. So ours begin with two underscores."""

    def __init__(self, shape: Any = None, undobuffersize: int = 1000, visible: bool = True) -> None:
        self._own(screen._handle_for_new_turtle())
        self.__join_screen()
        # The first argument of a RawTurtle is its screen.
        if shape is not None and shape is not screen:
            self.shape(shape)
        if not visible:
            self.hideturtle()

    @classmethod
    def _lent(cls, handle: int) -> Self:
        turtle = super()._lent(handle)
        turtle.__join_screen()
        return turtle

    def __join_screen(self) -> None:
        self.screen = screen
        self.__shape: str | None = None
        self.__degrees_per_unit = 1.0
        screen._turtles.append(self)
        self.__reset_settings()

    def __reset_settings(self) -> None:
        """The library's turtle cannot be asked for these, so Python remembers what it has been told."""
        self.__pen_color = "black"
        self.__fill_color = "black"
        self.__pen_size: float = 1
        self.__speed = DEFAULT_SPEED
        self.__is_visible = True
        self.__stretch: tuple[float, float, float] = (1.0, 1.0, 1)
        self.__stamps = 0
        if screen._tracer != 1:
            self._send_speed()

    def _send_speed(self) -> None:
        call(self._handle, "speed", self.__speed if screen._tracer == 1 else 0)

    # Moving and turning

    def forward(self, distance: float) -> None:
        call(self._handle, "forward", number(distance))

    def backward(self, distance: float) -> None:
        call(self._handle, "forward", -number(distance))

    def left(self, angle: float) -> None:
        call(self._handle, "left", number(angle) * self.__degrees_per_unit)

    def right(self, angle: float) -> None:
        self.left(-number(angle))

    def setheading(self, to_angle: float) -> None:
        call(self._handle, "setheading", number(to_angle) * self.__degrees_per_unit)

    def goto(self, x: Any, y: float | None = None) -> None:
        call(self._handle, "goto", *_point(x, y))

    def setx(self, x: float) -> None:
        self.goto(x, self.ycor())

    def sety(self, y: float) -> None:
        self.goto(self.xcor(), y)

    def teleport(self, x: float | None = None, y: float | None = None, *, fill_gap: bool = False) -> None:
        if fill_gap:
            missing("fill_gap", "Use penup and goto instead.")()
        call(self._handle, "teleport", self.xcor() if x is None else number(x), self.ycor() if y is None else number(y))

    def home(self) -> None:
        call(self._handle, "home")

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        degrees = 360 if extent is None else number(extent) * self.__degrees_per_unit
        if steps is None:
            call(self._handle, "arc", number(radius), degrees)
        else:
            call(self._handle, "arc_in_steps", number(radius), degrees, number(steps))

    def degrees(self, fullcircle: float = 360.0) -> None:
        self.__degrees_per_unit = 360 / number(fullcircle)

    def radians(self) -> None:
        self.degrees(math.tau)

    def speed(self, speed: float | str | None = None) -> int | None:
        if speed is None:
            return self.__speed
        if isinstance(speed, str) and speed not in SPEEDS:
            raise TurtleGraphicsError(f"There is no speed {speed!r}. Use 0 to 10, or one of: {', '.join(SPEEDS)}.")
        wanted = SPEEDS[speed] if isinstance(speed, str) else number(speed)
        self.__speed = round(wanted) if 0.5 < wanted < 10.5 else 0
        self._send_speed()
        return None

    # Asking

    def position(self) -> Vec2D:
        return Vec2D(self.xcor(), self.ycor())

    def xcor(self) -> float:
        return float(call(self._handle, "xcor"))

    def ycor(self) -> float:
        return float(call(self._handle, "ycor"))

    def heading(self) -> float:
        # Python rounds a heading, so that seven turns of 360 / 7 end at 0.
        return round(float(call(self._handle, "heading")), 10) % 360 / self.__degrees_per_unit

    def towards(self, x: Any, y: float | None = None) -> float:
        return float(call(self._handle, "towards", *_point(x, y))) / self.__degrees_per_unit

    def distance(self, x: Any, y: float | None = None) -> float:
        return float(call(self._handle, "distance", *_point(x, y)))

    def isdown(self) -> bool:
        return bool(call(self._handle, "isdown"))

    def filling(self) -> bool:
        return bool(call(self._handle, "filling"))

    def isvisible(self) -> bool:
        return self.__is_visible

    def getturtle(self) -> Self:
        return self

    def getscreen(self) -> TurtleScreen:
        return screen

    # The pen

    def penup(self) -> None:
        call(self._handle, "penup")

    def pendown(self) -> None:
        call(self._handle, "pendown")

    def pensize(self, width: float | None = None) -> float | None:
        if width is None:
            return self.__pen_size
        call(self._handle, "pensize", number(width))
        self.__pen_size = width
        return None

    def pencolor(self, *color: Any) -> Color | None:
        if not color:
            return _colors.as_asked(self.__pen_color, screen._color_mode)
        name = _colors.name_of(color, screen._color_mode)
        call(self._handle, "pencolor", name)
        self.__pen_color = name
        return None

    def fillcolor(self, *color: Any) -> Color | None:
        if not color:
            return _colors.as_asked(self.__fill_color, screen._color_mode)
        name = _colors.name_of(color, screen._color_mode)
        call(self._handle, "fillcolor", name)
        self.__fill_color = name
        return None

    def color(self, *colors: Any) -> tuple[Color | None, Color | None] | None:
        if not colors:
            return self.pencolor(), self.fillcolor()
        self.pencolor(*(colors[:1] if len(colors) == 2 else colors))
        self.fillcolor(*(colors[1:] if len(colors) == 2 else colors))
        return None

    def pen(self, pen: dict[str, Any] | None = None, **pendict: Any) -> dict[str, object] | None:
        wanted = (pen or {}) | pendict
        if not wanted:
            colors = {"pencolor": self.__pen_color, "fillcolor": self.__fill_color}
            flags = {"shown": self.__is_visible, "pendown": self.isdown()}
            return {**flags, **colors, "pensize": self.__pen_size, "speed": self.__speed}
        for key, value in wanted.items():
            if key == "shown":
                self.showturtle() if value else self.hideturtle()
            elif key == "pendown":
                self.pendown() if value else self.penup()
            elif key in ("pencolor", "fillcolor", "pensize", "speed"):
                getattr(self, key)(value)
            else:
                missing(f"The pen's {key}")()
        return None

    def begin_fill(self) -> None:
        call(self._handle, "begin_fill")

    def end_fill(self) -> None:
        call(self._handle, "end_fill")

    @contextlib.contextmanager
    def fill(self) -> Iterator[None]:
        self.begin_fill()
        yield
        self.end_fill()

    def dot(self, size: Any = None, *color: Any) -> None:
        if isinstance(size, (str, tuple)) and not color:
            size, color = None, (size,)
        diameter = max(self.__pen_size + 4, 2 * self.__pen_size) if size is None else number(size)
        call(self._handle, "dot", diameter, _colors.name_of(color, screen._color_mode) if color else self.__pen_color)

    def stamp(self) -> int:
        call(self._handle, "stamp")
        self.__stamps += 1
        return self.__stamps

    def write(self, arg: object, move: bool = False, align: str = "left", font: Any = ("Arial", 8, "normal")) -> None:
        """The lab has one font, so only the size counts."""
        if move:
            missing("move=True", "Move the turtle with forward after the text.")()
        parts = font.split() if isinstance(font, str) else font
        size = next((abs(float(part)) for part in parts if str(part).lstrip("-")[:1].isdigit()), 8)
        call(self._handle, "write", str(arg), str(align), size)

    # The turtle itself

    def shape(self, name: str | None = None) -> str | None:
        if name is None:
            return self.__shape or "classic"
        call(self._handle, "shape", str(name))
        self.__shape = name
        return None

    def shapesize(
        self, stretch_wid: float | None = None, stretch_len: float | None = None, outline: float | None = None
    ) -> tuple[float, float, float] | None:
        if stretch_wid is None and stretch_len is None and outline is None:
            return self.__stretch
        old_width, old_length, old_outline = self.__stretch
        # The lab's own turtle has one size.
        self.shape(self.shape())
        self.__stretch = (stretch_wid or old_width, stretch_len or stretch_wid or old_length, outline or old_outline)
        call(self._handle, "stretch", *map(number, self.__stretch))
        return None

    def showturtle(self) -> None:
        call(self._handle, "showturtle")
        self.__is_visible = True

    def hideturtle(self) -> None:
        call(self._handle, "hideturtle")
        self.__is_visible = False

    def clear(self) -> None:
        call(self._handle, "clear")

    def reset(self) -> None:
        call(self._handle, "reset")
        self.__reset_settings()

    def clone(self) -> Self:
        twin = self._made(call(self._handle, "clone"))
        vars(twin).update(vars(self))
        return twin

    def setundobuffer(self, size: int | None) -> None:
        """Programs call this to draw faster. There is no undo here, so there is nothing to switch off."""

    fd = forward
    back = bk = backward
    lt = left
    rt = right
    seth = setheading
    setpos = setposition = goto
    pos = position
    up = pu = penup
    down = pd = pendown
    width = pensize
    st = showturtle
    ht = hideturtle
    turtlesize = shapesize
    getpen = getturtle

    onclick = onrelease = ondrag = missing("onclick", NO_EVENTS)
    undo = undobufferentries = missing("undo", "Draw with a second turtle, and clear() that.")
    clearstamp = clearstamps = missing("clearstamp", "Stamp with a second turtle, and clear() that.")
    tilt = tiltangle = missing("tilt", "Turn the turtle with left or right.")
    shearfactor = shapetransform = resizemode = missing("This way to change a shape", "Use shapesize.")
    begin_poly = end_poly = get_poly = get_shapepoly = poly = missing("A shape of your own")


def _point(x: Any, y: float | None) -> tuple[float, float]:
    """A point is two numbers, a pair, or a turtle."""
    if y is None and isinstance(x, Turtle):
        return x.position()
    if y is None and not (isinstance(x, (tuple, list)) and len(x) == 2):
        advice = "maze.center(cell) gives a cell's point." if type(x).__name__ == "Cell" else ""
        raise WrongTypeError("A point with an x and a y", x, advice)
    return (number(x[0]), number(x[1])) if y is None else (number(x), number(y))
