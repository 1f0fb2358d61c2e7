# Lesson 3: make it larger.

from turtle_maze import Lab, lesson

# TODO: make it 20 columns by 16 rows, with cells that are 18 wide.
SEED = 42
COLS = 12
ROWS = 10
CELL = 25

lesson.larger(Lab(COLS, ROWS).cell_size(CELL).seed(SEED))
