# Lesson 14: A* and its estimate. One solution of many.

from heapq import heappop, heappush

from turtle_maze import Cell, lesson
from turtle_maze.lesson import Estimate, Scout


def steps_left(scout: Scout, cell: Cell) -> int:
    """Return the steps from this cell to the goal, ignoring the walls."""
    row, col = scout.row_col(cell)
    goal_row, goal_col = scout.row_col(scout.goal())
    return abs(row - goal_row) + abs(col - goal_col)


def too_high(scout: Scout, cell: Cell) -> int:
    """Return an estimate that is often more than the real cost."""
    return 5 * steps_left(scout, cell)


def find_path(scout: Scout, estimate: Estimate) -> list[Cell]:
    """Return a path from the start to the goal.

    The lab calls this three times, each time with another estimate.
    """
    start = scout.start()
    goal = scout.goal()
    # For each cell that has been seen, these hold what the best way
    # so far costs, and where that way comes from.
    costs = {start: 0}
    came_from = {}
    # Each entry has three parts: what the queue goes by, the cost
    # so far, and the cell.
    queue = [(estimate(scout, start), 0, start)]
    while queue:
        _, cost, cell = heappop(queue)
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
                total = new_cost + estimate(scout, neighbor)
                heappush(queue, (total, new_cost, neighbor))

    path = [goal]
    cell = goal
    while cell != start:
        cell = came_from[cell]
        path.append(cell)
    path.reverse()
    return path


lesson.a_star(find_path, steps_left, too_high)
