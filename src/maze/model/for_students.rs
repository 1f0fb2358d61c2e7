//! What a student's program can ask of a maze. Most calls check their arguments, and count toward the limit
//! that stops an endless loop.

use crate::base::guard;
use crate::maze::calls::{Call, record_call};
use crate::maze::solvers;
use crate::maze::{Cell, Maze, Report, Side};

impl Maze {
    /// How many rows a square maze has.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut maze = Maze::new(Grid::square(12, 10)?);
    /// assert_eq!(maze.rows(), 10);
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn rows(&self) -> usize {
        self.square().rows as usize
    }

    /// How many columns a square maze has.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut maze = Maze::new(Grid::square(12, 10)?);
    /// assert_eq!(maze.cols(), 12);
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn cols(&self) -> usize {
        self.square().cols as usize
    }

    /// The cell of a square maze in this row and column. Row 0 is at the bottom.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut maze = Maze::new(Grid::square(12, 10)?);
    /// assert_eq!(maze.cell(0, 0), maze.start());
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn cell(&self, row: usize, col: usize) -> Cell {
        guard::count_call();
        let rows = self.rows();
        let cols = self.cols();
        if row >= rows || col >= cols {
            record_call(Call::OffGrid(row, col));
        }
        // Python's -1 arrives here as a huge number, and the message must show it as the student wrote it.
        assert!(row < rows, "There is no row {}: the rows are 0 to {}.", row.cast_signed(), rows - 1);
        assert!(col < cols, "There is no column {}: the columns are 0 to {}.", col.cast_signed(), cols - 1);
        self.square().cell(row as u32, col as u32)
    }

    /// The row and column of a cell in a square maze.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut maze = Maze::new(Grid::square(12, 10)?);
    /// assert_eq!(maze.row_col(maze.goal()), (9, 11));
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn row_col(&self, cell: Cell) -> (usize, usize) {
        let (row, col) = self.square().row_col(self.check_cell(cell));
        (row as usize, col as usize)
    }

    /// Where the bottom left corner of a square cell is, as the turtle's `(x, y)`.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut maze = Maze::new(Grid::square(12, 10)?);
    /// assert_eq!(maze.corner(0, 0), (-150.0, -125.0));
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn corner(&self, row: usize, col: usize) -> (f64, f64) {
        let cell = self.cell(row, col);
        record_call(Call::Corner(cell));
        let (row, col) = self.square().row_col(cell);
        let at = self.square().corner(row, col) * self.cell_size;
        (at.x, at.y)
    }

    /// Whether a wall still stands on this side of a square cell. The outer wall counts too.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut maze = Maze::new(Grid::square(12, 10)?);
    /// maze.carve(maze.cell(0, 0), maze.cell(1, 0));
    /// assert!(!maze.has_wall(0, 0, Side::Top));
    /// assert!(!maze.has_wall(1, 0, Side::Bottom));
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn has_wall(&self, row: usize, col: usize, side: Side) -> bool {
        let cell = self.cell(row, col);
        record_call(Call::HasWall(cell, side));
        self.wall_stands(self.wall(self.square(), cell, side))
    }

    /// Every wall that stands, on a maze of any shape. The outer walls count too.
    ///
    /// A wall is a list of the turtle's `(x, y)` points: its two ends if it is straight, and more if it is curved.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let maze = Recipe::new(Grid::round(4)?, "42".parse()?).build()?;
    /// # let mut monty = Turtle::new();
    /// for wall in maze.walls() {
    ///     monty.penup();
    ///     for (x, y) in wall {
    ///         monty.goto(x, y);
    ///         monty.pendown();
    ///     }
    /// }
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn walls(&self) -> Vec<Vec<(f64, f64)>> {
        guard::count_call();
        let mut walls = Vec::new();
        self.grid.visit_walls(|wall, curve| {
            if self.wall_stands(wall) {
                walls.push(curve.points().map(|at| (at.x * self.cell_size, at.y * self.cell_size)).collect());
            }
        });
        walls
    }

    /// How wide a cell is, in the turtle's units.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut maze = Maze::new(Grid::square(12, 10)?);
    /// assert_eq!(maze.cell_size(), 25.0);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn cell_size(&self) -> f64 {
        self.cell_size
    }

    /// How many cells there are.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut maze = Maze::new(Grid::square(12, 10)?);
    /// assert_eq!(maze.cell_count(), 120);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn cell_count(&self) -> usize {
        self.grid.cell_count()
    }

    /// All the cells, by number.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut maze = Maze::new(Grid::square(12, 10)?);
    /// assert_eq!(maze.cells()[14], maze.cell(1, 2));
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn cells(&self) -> Vec<Cell> {
        guard::count_call();
        self.grid.cells().collect()
    }

    /// The cell where a walk through the maze begins.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut maze = Maze::new(Grid::square(12, 10)?);
    /// assert_eq!(maze.name(maze.start()), "(0, 0)");
    /// # Ok::<(), Error>(())
    /// ```
    pub fn start(&self) -> Cell {
        self.entrance.cell
    }

    /// The cell where a walk through the maze ends.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut maze = Maze::new(Grid::square(12, 10)?);
    /// assert_eq!(maze.name(maze.goal()), "(9, 11)");
    /// # Ok::<(), Error>(())
    /// ```
    pub fn goal(&self) -> Cell {
        self.exit.cell
    }

    /// A cell as people see it: `(row, col)`, `(ring, place)` or `(floor, row, col)`.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut maze = Maze::new(Grid::square(12, 10)?);
    /// assert_eq!(maze.name(maze.cell(4, 7)), "(4, 7)");
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn name(&self, cell: Cell) -> String {
        self.grid.name(self.check_cell(cell))
    }

    /// Where the middle of a cell is, as the turtle's `(x, y)`.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut maze = Maze::new(Grid::square(12, 10)?);
    /// assert_eq!(maze.center(maze.start()), (-137.5, -112.5));
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn center(&self, cell: Cell) -> (f64, f64) {
        let at = self.grid.center(self.check_cell(cell)) * self.cell_size;
        (at.x, at.y)
    }

    /// The cells next to this one, with or without a wall between.
    ///
    /// On a square grid their order is row − 1, row + 1, col − 1, col + 1.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut maze = Maze::new(Grid::square(12, 10)?);
    /// assert_eq!(maze.neighbors(maze.start()), [maze.cell(1, 0), maze.cell(0, 1)]);
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn neighbors(&self, cell: Cell) -> Vec<Cell> {
        record_call(Call::Neighbors(self.check_cell(cell)));
        self.grid.neighbors(cell).to_vec()
    }

    /// The neighbors that you can walk to from this cell.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut maze = Maze::new(Grid::square(12, 10)?);
    /// maze.carve(maze.start(), maze.cell(0, 1));
    /// assert_eq!(maze.open_neighbors(maze.start()), [maze.cell(0, 1)]);
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn open_neighbors(&self, cell: Cell) -> Vec<Cell> {
        self.exits(self.check_cell(cell)).to_vec()
    }

    /// Whether any passage has been carved to or from this cell.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut maze = Maze::new(Grid::square(12, 10)?);
    /// assert!(!maze.is_visited(maze.cell(0, 1)));
    /// maze.carve(maze.start(), maze.cell(0, 1));
    /// assert!(maze.is_visited(maze.cell(0, 1)));
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn is_visited(&self, cell: Cell) -> bool {
        let is_visited = !self.exits(self.check_cell(cell)).is_empty();
        record_call(Call::IsVisited(cell, is_visited));
        is_visited
    }

    /// Takes away the wall between two neighbors.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let mut maze = Maze::new(Grid::square(12, 10)?);
    /// maze.carve(maze.cell(0, 0), maze.cell(0, 1));
    /// assert_eq!(maze.passages().len(), 1);
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn carve(&mut self, from: Cell, to: Cell) {
        record_call(Call::Carve(self.check_cell(from), to));
        assert!(
            self.grid.neighbors(from).contains(&to),
            "Cannot carve from {} to {}: they are not neighbors.",
            self.name(from),
            self.name(to)
        );
        self.connect(from, to);
        if let Some(carves) = &mut self.carves {
            carves.push((from, to));
        }
    }

    /// Every passage, once, as its two cells. The cell with the lower number comes first.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let maze = Recipe::new(Grid::square(12, 10)?, "42".parse()?).build()?;
    /// assert_eq!(maze.passages().len(), maze.cell_count() - 1);
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn passages(&self) -> Vec<(Cell, Cell)> {
        guard::count_call();
        self.iter_passages().collect()
    }

    /// The walk with the fewest steps from the start to the goal, both included, if there is one.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let maze = Recipe::new(Grid::square(12, 10)?, "42".parse()?).build()?;
    /// let path = maze.solve().unwrap();
    /// assert_eq!(path.last(), Some(&maze.goal()));
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn solve(&self) -> Option<Vec<Cell>> {
        guard::count_call();
        solvers::flood(self, self.start()).path_to(self.goal())
    }

    /// Whether there is exactly one way between any two cells: all can be reached, and there is no loop.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let maze = Recipe::new(Grid::square(12, 10)?, "42".parse()?).build()?;
    /// assert!(maze.is_perfect());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn is_perfect(&self) -> bool {
        self.report().is_some()
    }

    /// The solution and the numbers that say how hard it is, if the maze is perfect.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// # let maze = Recipe::new(Grid::square(12, 10)?, "42".parse()?).build()?;
    /// let report = maze.report().unwrap();
    /// println!("{}: {} wrong turns", report.rating(), report.wrong_turns());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn report(&self) -> Option<Report> {
        Report::new(self).ok()
    }

    /// Counts the call, and panics if the cell came from a larger maze.
    #[track_caller]
    pub(super) fn check_cell(&self, cell: Cell) -> Cell {
        guard::count_call();
        assert!(
            cell.index() < self.cell_count(),
            "Cell {} is not in this maze, which has {} cells.",
            cell.index(),
            self.cell_count()
        );
        cell
    }
}
