# A turtle draws a maze that a recursive function has carved. Change the seed!

import random
import sys
import turtle

random.seed(42)

COLS = 12
ROWS = 10
CELL = 25

# Each cell on the way back to the start is one call that has not returned yet.
sys.setrecursionlimit(ROWS * COLS + 1000)

visited = [[False] * COLS for _ in range(ROWS)]
# A passage is a pair of cells, and a cell is (row, col).
passages: set[object] = set()


def carve(row: int, col: int) -> None:
    visited[row][col] = True
    neighbors = []
    for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
        if 0 <= r < ROWS and 0 <= c < COLS and not visited[r][c]:
            neighbors.append((r, c))
    random.shuffle(neighbors)
    for r, c in neighbors:
        if not visited[r][c]:
            passages.add(((row, col), (r, c)))
            passages.add(((r, c), (row, col)))
            carve(r, c)


def corner(row: int, col: int) -> tuple[float, float]:
    """The x and y of a cell's bottom left."""
    return (col - COLS / 2) * CELL, (row - ROWS / 2) * CELL


def draw_wall(x1: float, y1: float, x2: float, y2: float) -> None:
    monty.penup()
    monty.goto(x1, y1)
    monty.pendown()
    monty.goto(x2, y2)


def draw_dot(row: int, col: int, color: str) -> None:
    x, y = corner(row, col)
    monty.penup()
    monty.goto(x + CELL / 2, y + CELL / 2)
    monty.dot(CELL * 0.6, color)


carve(0, 0)

monty = turtle.Turtle()
monty.speed(0)
monty.pencolor("navy")
monty.pensize(2)
for row in range(ROWS):
    for col in range(COLS):
        x, y = corner(row, col)
        if ((row, col), (row + 1, col)) not in passages:
            draw_wall(x, y + CELL, x + CELL, y + CELL)
        if ((row, col), (row - 1, col)) not in passages:
            draw_wall(x, y, x + CELL, y)
        if ((row, col), (row, col - 1)) not in passages:
            draw_wall(x, y, x, y + CELL)
        if ((row, col), (row, col + 1)) not in passages:
            draw_wall(x + CELL, y, x + CELL, y + CELL)

draw_dot(0, 0, "forestgreen")
draw_dot(ROWS - 1, COLS - 1, "red")
monty.hideturtle()
turtle.done()
