from turtle_maze import Maze, Turtle, lesson


def draw(monty: Turtle, maze: Maze) -> None:
    x, y = maze.corner(0, 0)  # the bottom left corner of the maze
    monty.penup()
    monty.goto(x, y)
    monty.pendown()
    # TODO: draw the picture.


lesson.picture(draw)
