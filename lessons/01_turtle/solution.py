# Lesson 1: meet the turtle. The solution.

from turtle_maze import Turtle, lesson


def draw(monty: Turtle) -> None:
    monty.pencolor("navy")
    monty.pensize(3)
    monty.pendown()
    monty.goto(100, 0)
    monty.goto(100, 100)
    monty.goto(0, 100)
    monty.goto(0, 0)

    monty.penup()
    monty.goto(50, 50)
    monty.dot(30, "forestgreen")


lesson.one_cell(draw)
