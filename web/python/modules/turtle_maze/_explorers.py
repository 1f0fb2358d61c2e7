"""The explorer, the scout and the robot. Each knows less of its maze than `Maze` does."""

from _bridge import stopping
from _bridge.library import LibraryError, LibraryObject, call, whole_number

from ._cell import Cell, cells_in, index_of
from ._maze import MazeView, Terrain


class Explorer(MazeView):
    __slots__ = ()

    def visit(self, cell: Cell) -> list[Cell]:
        return cells_in(call(self._handle, "visit", index_of(cell)))


class Scout(Terrain):
    __slots__ = ()

    def visit(self, cell: Cell, cost: int) -> list[Cell]:
        is_whole = isinstance(cost, float) and cost.is_integer()
        return cells_in(call(self._handle, "visit", index_of(cell), whole_number(int(cost) if is_whole else cost)))


class Robot(LibraryObject):
    __slots__ = ()

    def is_out(self) -> bool:
        return bool(call(self._handle, "is_out"))

    def wall_ahead(self) -> bool:
        return bool(call(self._handle, "wall_ahead"))

    def wall_left(self) -> bool:
        return bool(call(self._handle, "wall_left"))

    def wall_right(self) -> bool:
        return bool(call(self._handle, "wall_right"))

    def forward(self) -> None:
        try:
            call(self._handle, "forward")
        except LibraryError as error:
            # As in Rust, walking into a wall is the end of the trip.
            stopping.stop({"Panicked": str(error)})

    def turn_left(self) -> None:
        call(self._handle, "turn_left")

    def turn_right(self) -> None:
        call(self._handle, "turn_right")
