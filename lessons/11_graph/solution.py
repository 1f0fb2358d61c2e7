# Lesson 11: a maze is a graph. One solution of many.

from turtle_maze import Cell, Lab, Maze, Turtle, lesson


def draw(monty: Turtle, maze: Maze) -> None:
    monty.pencolor("navy")
    monty.pensize(2)
    for a, b in maze.passages():
        draw_edge(monty, maze, a, b)
    for cell in maze.cells():
        draw_node(monty, maze, cell, "steelblue")
    draw_node(monty, maze, maze.start(), "forestgreen")
    draw_node(monty, maze, maze.goal(), "red")


def draw_node(monty: Turtle, maze: Maze, cell: Cell, color: str) -> None:
    monty.penup()
    monty.goto(maze.center(cell))
    monty.dot(15, color)


def draw_edge(monty: Turtle, maze: Maze, a: Cell, b: Cell) -> None:
    x1, y1 = maze.center(a)
    x2, y2 = maze.center(b)
    monty.penup()
    monty.goto(x1, y1)
    monty.pendown()
    if y1 == y2 and abs(x2 - x1) > 2 * maze.cell_size():
        # A stair to another floor is curved, so that it does not cross
        # the nodes between its ends.
        monty.setheading(30 if x1 < x2 else 210)
        monty.circle(-abs(x2 - x1), 60)
    else:
        monty.goto(x2, y2)


# Later, try Lab.round(5) and Lab.lattice([4, 4, 2]) here.
lab = Lab(8, 6)
lesson.graph(lab.cell_size(30).seed(42), draw)
