# Lesson 1: meet the turtle.

from turtle_maze import Turtle, lesson


def draw(monty: Turtle) -> None:
    monty.pencolor("navy")
    monty.pensize(3)
    monty.pendown()
    monty.goto(100, 0)
    monty.goto(100, 100)
    # TODO: draw the other two walls of the cell.

    monty.penup()
    monty.goto(150, 50)
    # TODO: the dot belongs in the middle of the cell.
    monty.dot(30, "forestgreen")


lesson.one_cell(draw)
