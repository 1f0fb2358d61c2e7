# The lab carves and solves a maze, and your function draws its walls.

from turtle_maze import Builder, Lab, Maze, Turtle


def draw(monty: Turtle, maze: Maze) -> None:
    """Runs again, with a new turtle, each time that a wall has fallen."""
    monty.pencolor("navy")
    monty.pensize(2)
    for wall in maze.walls():
        monty.penup()
        for point in wall:
            monty.goto(point)
            monty.pendown()


Lab(12, 10).seed(42).builder(Builder.BACKTRACKER).run(draw)
