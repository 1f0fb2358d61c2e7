from turtle_maze import Maze, Turtle, lesson


def draw(monty: Turtle, maze: Maze) -> None:
    x, y = maze.corner(0, 0)  # the bottom left corner of the maze
    width = maze.cols() * maze.cell_size()
    height = maze.rows() * maze.cell_size()
    monty.penup()
    monty.goto(x, y)
    monty.pendown()
    monty.goto(x + width, y)
    monty.goto(x + width, y + height)
    monty.goto(x, y + height)
    monty.goto(x, y)


lesson.picture(draw)
