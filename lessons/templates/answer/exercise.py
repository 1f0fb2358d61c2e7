from turtle_maze import Maze, lesson


# The function may also return a bool, a string, a cell, or a list of those.
def answer(maze: Maze) -> int:
    # TODO: return the right answer for this maze.
    return maze.cell_count()


lesson.answer(answer)
