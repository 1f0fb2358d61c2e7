# Lesson 8: carve by recursion. One solution of many.

from turtle_maze import Cell, Dice, Maze, lesson


def carve(maze: Maze, dice: Dice, cell: Cell) -> None:
    """Carve from this cell into every cell that can still be reached."""
    neighbors = maze.neighbors(cell)
    dice.shuffle(neighbors)
    for neighbor in neighbors:
        if not maze.is_visited(neighbor):
            maze.carve(cell, neighbor)
            carve(maze, dice, neighbor)


lesson.recursion(carve)
