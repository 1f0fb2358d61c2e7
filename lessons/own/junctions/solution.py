# Find the junctions. One solution of many.

from turtle_maze import Cell, Maze, lesson


def junctions(maze: Maze) -> list[Cell]:
    found = []
    for cell in maze.cells():
        if len(maze.open_neighbors(cell)) >= 3:
            found.append(cell)
    return found


lesson.answer(junctions)
