# Lesson 6: find the three bugs.

from turtle_maze import Maze, Turtle, lesson

# A spot is a row and a column. A carve goes from one spot to the next.
Spot = tuple[int, int]
Carve = tuple[Spot, Spot]


def direction(from_cell: Spot, to_cell: Spot) -> str:
    """Return the way that the turtle went, from one cell to the next."""
    from_row, from_col = from_cell
    to_row, to_col = to_cell
    if to_row < from_row:
        return "north"
    elif to_row > from_row:
        return "south"
    elif to_col > from_col:
        return "east"
    else:
        return "west"


def is_open(carves: list[Carve], cell: Spot, side: str) -> bool:
    """Return whether there is a passage on this side of a cell."""
    for from_cell, to_cell in carves:
        if from_cell == cell and direction(from_cell, to_cell) == side:
            return True
    return False


def draw(monty: Turtle, maze: Maze, carves: list[Carve]) -> None:
    size = maze.cell_size()
    monty.pencolor("navy")
    monty.pensize(2)
    for row in range(maze.rows()):
        for col in range(maze.cols()):
            x, y = maze.corner(row, col)
            if not is_open(carves, (row, col), "north"):
                draw_wall(monty, x, y + size, x + size, y + size)
            if not is_open(carves, (row, col), "south"):
                draw_wall(monty, x, y, x + size, y)
            if not is_open(carves, (row, col), "west"):
                draw_wall(monty, x, y, x, y + size)
            if not is_open(carves, (row, col), "east"):
                draw_wall(monty, x + size, y, x + size, y + size)
    draw_dot(monty, maze.center(maze.start()), "forestgreen")
    draw_dot(monty, maze.center(maze.goal()), "red")


def draw_wall(monty: Turtle, x1: float, y1: float, x2: float, y2: float) -> None:
    monty.penup()
    monty.goto(x1, y1)
    monty.pendown()
    monty.goto(x2, y2)


def draw_dot(monty: Turtle, point: tuple[float, float], color: str) -> None:
    monty.goto(point)
    monty.dot(15, color)


lesson.three_bugs(draw)
