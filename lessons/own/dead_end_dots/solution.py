# Mark the dead ends. One solution of many.

from turtle_maze import Maze, Turtle, lesson


def draw(monty: Turtle, maze: Maze) -> None:
    monty.pencolor("blue")
    monty.pensize(2)
    for cell in maze.cells():
        ways_out = maze.open_neighbors(cell)
        if len(ways_out) == 1:
            x, y = maze.center(cell)
            monty.penup()
            monty.goto(x, y)
            monty.dot(10, "blue")
            next_x, next_y = maze.center(ways_out[0])
            monty.pendown()
            monty.goto(next_x, next_y)


lesson.picture(draw)
