# Lesson 10: breadth-first search. One solution of many.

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
            if neighbor not in came_from:
                came_from[neighbor] = cell
                queue.append(neighbor)

    path = [goal]
    cell = goal
    while cell != start:
        cell = came_from[cell]
        path.append(cell)
    path.reverse()
    return path


def draw_path(monty: Turtle, maze: Maze, path: list[Cell]) -> None:
    monty.pensize(5)
    monty.penup()
    monty.pencolor("red")
    for cell in path:
        monty.goto(maze.center(cell))
        monty.pendown()


lesson.search(find_path, draw_path)
