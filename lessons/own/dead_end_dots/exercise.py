# Mark the dead ends.

from turtle_maze import Maze, Turtle, lesson


def draw(monty: Turtle, maze: Maze) -> None:
    monty.pencolor("blue")
    monty.pensize(2)
    for cell in maze.cells():
        # TODO: draw the dot only if the cell is a dead end.
        x, y = maze.center(cell)
        monty.penup()
        monty.goto(x, y)
        monty.dot(10, "blue")
        # TODO: draw a line to the center of the only open neighbor.


lesson.picture(draw)
