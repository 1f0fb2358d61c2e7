# Lesson 3: make it larger. The solution.

from turtle_maze import Lab, lesson

SEED = 42
COLS = 20
ROWS = 16
CELL = 18

lesson.larger(Lab(COLS, ROWS).cell_size(CELL).seed(SEED))
