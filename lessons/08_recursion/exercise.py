# Lesson 8: carve by recursion.

from turtle_maze import Cell, Dice, Maze, lesson


def carve(maze: Maze, dice: Dice, cell: Cell) -> None:
    """Carve from this cell into every cell that can still be reached."""
    neighbors = maze.neighbors(cell)
    dice.shuffle(neighbors)
    # TODO: this opens one wall and stops. Try every neighbor,
    # and carry on from each new one.
    neighbor = neighbors[0]
    maze.carve(cell, neighbor)


lesson.recursion(carve)
