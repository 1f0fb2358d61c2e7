# Lesson 2: one seed, one maze.

from turtle_maze import Lab, lesson

# TODO: change the seed to 7.
SEED = 42
COLS = 12
ROWS = 10
CELL = 25

lesson.another_seed(Lab(COLS, ROWS).cell_size(CELL).seed(SEED))
