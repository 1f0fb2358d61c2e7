# Lesson 13: the cheapest path.

from collections import deque

from turtle_maze import Cell, lesson
from turtle_maze.lesson import Scout


def find_path(scout: Scout) -> list[Cell]:
    """Return the cheapest path. So far, this is breadth-first search."""
    start = scout.start()
    goal = scout.goal()
    # For each cell that has been seen, these hold what the best way
    # so far costs, and where that way comes from.
    costs = {start: 0}
    came_from = {}
    # TODO, step 2: the cheapest cell must leave the queue first,
    # and not the oldest.
    queue = deque([(0, start)])
    while queue:
        cost, cell = queue.popleft()
        # TODO, step 4: skip this entry if a cheaper way to its cell
        # has been found since.
        onward = scout.visit(cell, cost)
        if cell == goal:
            break
        for neighbor in onward:
            # TODO, step 1: not every step costs 1.
            new_cost = cost + 1
            # TODO, step 3: a cheaper way to a cell that has been seen
            # is better too.
            is_better = neighbor not in costs
            if is_better:
                costs[neighbor] = new_cost
                came_from[neighbor] = cell
                queue.append((new_cost, neighbor))

    path = [goal]
    cell = goal
    while cell != start:
        cell = came_from[cell]
        path.append(cell)
    path.reverse()
    return path


lesson.dijkstra(find_path)
