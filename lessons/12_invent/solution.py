# Lesson 12: invent a builder. One solution of many.

from turtle_maze import Dice, Maze, lesson


def build(maze: Maze, dice: Dice) -> None:
    """Carve from the newest cell, but now and then from any cell."""
    active = [maze.start()]
    while active:
        place = len(active) - 1
        if dice.below(4) == 0:
            place = dice.below(len(active))
        cell = active[place]
        choices = []
        for neighbor in maze.neighbors(cell):
            if not maze.is_visited(neighbor):
                choices.append(neighbor)
        if choices:
            neighbor = choices[dice.below(len(choices))]
            maze.carve(cell, neighbor)
            active.append(neighbor)
        else:
            del active[place]


lesson.invent(build)
