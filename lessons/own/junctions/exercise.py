# Find the junctions.

from turtle_maze import Cell, Maze, lesson


def junctions(maze: Maze) -> list[Cell]:
    found = []
    for cell in maze.cells():
        # TODO: add the cell only if it is a junction.
        found.append(cell)
    return found


lesson.answer(junctions)
