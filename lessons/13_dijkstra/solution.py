# Lesson 13: the cheapest path. One solution of many.

from heapq import heappop, heappush

from turtle_maze import Cell, lesson
from turtle_maze.lesson import Scout


def find_path(scout: Scout) -> list[Cell]:
    """Return the cheapest path, from the start to the goal."""
    start = scout.start()
    goal = scout.goal()
    # For each cell that has been seen, these hold what the best way
    # so far costs, and where that way comes from.
    costs = {start: 0}
    came_from = {}
    queue = [(0, start)]
    while queue:
        cost, cell = heappop(queue)
        if cost > costs[cell]:
            continue
        onward = scout.visit(cell, cost)
        if cell == goal:
            break
        for neighbor in onward:
            new_cost = cost + scout.cost(cell, neighbor)
            is_better = neighbor not in costs or new_cost < costs[neighbor]
            if is_better:
                costs[neighbor] = new_cost
                came_from[neighbor] = cell
                heappush(queue, (new_cost, neighbor))

    path = [goal]
    cell = goal
    while cell != start:
        cell = came_from[cell]
        path.append(cell)
    path.reverse()
    return path


lesson.dijkstra(find_path)
