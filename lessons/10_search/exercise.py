# Lesson 10: breadth-first search.

from collections import deque

from turtle_maze import Cell, Maze, Turtle, lesson
from turtle_maze.lesson import Explorer


def find_path(explorer: Explorer) -> list[Cell]:
    """Return the shortest path, from the start to the goal."""
    start = explorer.start()
    goal = explorer.goal()
    queue = deque([start])
    # For each cell that has been seen, this holds the cell from which
    # it was seen first.
    came_from = {start: start}
    while queue:
        cell = queue.popleft()
        onward = explorer.visit(cell)
        if cell == goal:
            break
        for neighbor in onward:
            # TODO: do this only if the neighbor has not been seen.
            # It must also wait its turn in the queue.
            came_from[neighbor] = cell

    path = [goal]
    # TODO: follow came_from back to the start, and append each cell
    # to the path.
    path.reverse()
    return path


def draw_path(monty: Turtle, maze: Maze, path: list[Cell]) -> None:
    monty.pensize(5)
    monty.penup()
    # TODO: draw in red, from the first cell's center on.
    for cell in path:
        monty.goto(maze.center(cell))


lesson.search(find_path, draw_path)
