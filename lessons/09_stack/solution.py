# Lesson 9: a stack of your own. One solution of many.

from turtle_maze import Cell, Dice, Maze, lesson


def shuffled(maze: Maze, dice: Dice, cell: Cell) -> list[Cell]:
    """Return a cell's neighbors, in the order in which to try them."""
    neighbors = maze.neighbors(cell)
    dice.shuffle(neighbors)
    return neighbors


def by_recursion(maze: Maze, dice: Dice, cell: Cell) -> None:
    for neighbor in shuffled(maze, dice, cell):
        if not maze.is_visited(neighbor):
            maze.carve(cell, neighbor)
            by_recursion(maze, dice, neighbor)


def with_stack(maze: Maze, dice: Dice, start: Cell) -> None:
    """Carve the same maze, with no recursion."""
    # Each frame is a cell, and the neighbors that it still has to try.
    stack = [(start, shuffled(maze, dice, start))]
    while stack:
        cell, to_try = stack.pop()
        if not to_try:
            continue  # this frame is done: backtrack
        neighbor = to_try.pop(0)
        stack.append((cell, to_try))
        if not maze.is_visited(neighbor):
            maze.carve(cell, neighbor)
            stack.append((neighbor, shuffled(maze, dice, neighbor)))


lesson.own_stack(by_recursion, with_stack)
