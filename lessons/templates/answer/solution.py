from turtle_maze import Maze, lesson


# The function may also return a bool, a string, a cell, or a list of those.
def answer(maze: Maze) -> int:
    count = 0
    for cell in maze.cells():
        if len(maze.open_neighbors(cell)) == 1:
            count += 1
    return count


lesson.answer(answer)
