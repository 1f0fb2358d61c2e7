# Lesson 5: draw the walls. One solution of many.

from turtle_maze import Maze, Side, Turtle, lesson


def draw(monty: Turtle, maze: Maze) -> None:
    size = maze.cell_size()
    monty.pencolor("navy")
    monty.pensize(2)
    for row in range(maze.rows()):
        for col in range(maze.cols()):
            x, y = maze.corner(row, col)  # the cell's bottom left
            if maze.has_wall(row, col, Side.TOP):
                draw_wall(monty, x, y + size, x + size, y + size)
            if maze.has_wall(row, col, Side.BOTTOM):
                draw_wall(monty, x, y, x + size, y)
            if maze.has_wall(row, col, Side.LEFT):
                draw_wall(monty, x, y, x, y + size)
            if maze.has_wall(row, col, Side.RIGHT):
                draw_wall(monty, x + size, y, x + size, y + size)
    draw_dot(monty, maze.center(maze.start()), "forestgreen")
    draw_dot(monty, maze.center(maze.goal()), "red")


def draw_wall(monty: Turtle, x1: float, y1: float, x2: float, y2: float) -> None:
    monty.penup()
    monty.goto(x1, y1)
    monty.pendown()
    monty.goto(x2, y2)


def draw_dot(monty: Turtle, point: tuple[float, float], color: str) -> None:
    monty.penup()
    monty.goto(point)
    monty.dot(15, color)


lesson.walls(draw)
