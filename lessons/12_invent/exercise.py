# Lesson 12: invent a builder.

from turtle_maze import Dice, Maze, lesson


def build(maze: Maze, dice: Dice) -> None:
    """Let each cell open one wall. That is not a perfect maze yet."""
    for cell in maze.cells():
        row, col = maze.row_col(cell)
        choices = []
        if row + 1 < maze.rows():
            choices.append(maze.cell(row + 1, col))
        # TODO, step 1: in the top row, add the cell to the right,
        # if there is one.
        # TODO, step 2: give that choice to the other rows too.
        if choices:
            neighbor = choices[dice.below(len(choices))]
            maze.carve(cell, neighbor)
    # TODO, step 3: put a rule of your own in place of this one.


lesson.invent(build)
