# Lesson 2: one seed, one maze. The solution.

from turtle_maze import Lab, lesson

SEED = 7
COLS = 12
ROWS = 10
CELL = 25

lesson.another_seed(Lab(COLS, ROWS).cell_size(CELL).seed(SEED))
