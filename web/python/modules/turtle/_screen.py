"""The screen that all turtles share. The page fits the drawing into its picture, so a size changes nothing."""

from typing import TYPE_CHECKING, Any

from _bridge.library import LIBRARY, call

from . import _colors
from ._missing import NO_EVENTS, missing

if TYPE_CHECKING:
    from ._turtle import Turtle


class TurtleScreen:
    def __init__(self) -> None:
        self._begin()

    def _begin(self) -> None:
        self._turtles: list[Turtle] = []
        # The module's own functions, such as `turtle.forward`, use this turtle.
        self._default_turtle: Turtle | None = None
        # In the library, a turtle paints the background. The program's first turtle then takes over its handle.
        self._spare_handle: int | None = None
        self._background = "white"
        self._color_mode: float = 1.0
        self._tracer = 1
        self._delay = 10
        self._window = (800, 600)
        self._canvas = (400, 300)

    def _handle_for_new_turtle(self) -> int:
        handle = self._spare_handle or call(LIBRARY, "new_turtle")
        self._spare_handle = None
        return int(handle)

    def bgcolor(self, *color: Any) -> _colors.Color | None:
        if not color:
            return _colors.as_asked(self._background, self._color_mode)
        name = _colors.name_of(color, self._color_mode)
        if not self._turtles:
            self._spare_handle = self._handle_for_new_turtle()
        call(self._spare_handle or self._turtles[0]._handle, "bgcolor", name)
        self._background = name
        return None

    def colormode(self, cmode: float | None = None) -> float | None:
        if cmode is None:
            return self._color_mode
        if cmode in (1, 255):
            self._color_mode = 1.0 if cmode == 1 else 255
        return None

    def tracer(self, n: int | None = None, delay: int | None = None) -> int | None:
        """With any number but 1, the turtles draw at once."""
        if n is None:
            return self._tracer
        self._tracer = int(n)
        self.delay(delay)
        for turtle in self._turtles:
            turtle._send_speed()
        return None

    def delay(self, delay: int | None = None) -> int | None:
        if delay is None:
            return self._delay
        self._delay = int(delay)
        return None

    def setup(self, width: float = 0.5, height: float = 0.75, startx: object = None, starty: object = None) -> None:
        # A size of up to 1 is a fraction of a computer's screen.
        if width > 1 and height > 1:
            self._window = (int(width), int(height))

    def window_width(self) -> int:
        return self._window[0]

    def window_height(self) -> int:
        return self._window[1]

    def screensize(
        self, canvwidth: int | None = None, canvheight: int | None = None, bg: object = None
    ) -> tuple[int, int] | None:
        if canvwidth is None and canvheight is None and bg is None:
            return self._canvas
        self._canvas = (canvwidth or self._canvas[0], canvheight or self._canvas[1])
        if bg is not None:
            self.bgcolor(bg)
        return None

    def mode(self, mode: str | None = None) -> str | None:
        if mode is None:
            return "standard"
        if mode.lower() != "standard":
            missing(f"The mode {mode!r}", "Heading 0 is east, and left turns count up.")()
        self.reset()
        return None

    def turtles(self) -> list[Turtle]:
        return self._turtles

    def getshapes(self) -> list[str]:
        return ["arrow", "blank", "circle", "classic", "square", "triangle", "turtle"]

    def reset(self) -> None:
        for turtle in self._turtles:
            turtle.reset()

    def clear(self) -> None:
        for turtle in self._turtles:
            turtle.reset()
            turtle.hideturtle()
        self.bgcolor("white")
        self._default_turtle = None
        self._color_mode = 1.0
        self.tracer(1)

    resetscreen = reset
    clearscreen = clear

    def title(self, titlestring: object) -> None:
        """The page keeps its own title."""

    def update(self) -> None:
        """The page shows each change by itself."""

    def mainloop(self) -> None:
        """The picture stays when the program has ended."""

    done = exitonclick = bye = mainloop

    listen = missing("listen", NO_EVENTS)
    onkey = onkeypress = onkeyrelease = missing("onkey", NO_EVENTS)
    onclick = onscreenclick = missing("onscreenclick", NO_EVENTS)
    ontimer = missing("ontimer", "Use a loop instead.")
    textinput = missing("textinput", NO_EVENTS)
    numinput = missing("numinput", NO_EVENTS)
    bgpic = missing("bgpic", "Use bgcolor instead.")
    register_shape = addshape = missing("register_shape", "Use one of the shapes that getshapes() lists.")
    setworldcoordinates = missing("setworldcoordinates", "Multiply each coordinate by a scale instead.")
    getcanvas = missing("getcanvas")
    save = missing("save", "The File menu saves the picture.")
    no_animation = missing("no_animation", "Use tracer(0) instead.")


screen = TurtleScreen()
