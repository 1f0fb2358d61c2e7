//! What a recipe adds once the builder is done: doors, loops and ground. None of it changes the builder's passages.

use super::Recipe;
use crate::base::error::{Error, Result};
use crate::maze::dice::Stream;
use crate::maze::{Cell, Maze, Report};

impl Recipe {
    /// Opens this percentage of the inner walls that the builder leaves standing, from 0 to 100.
    ///
    /// ```
    /// use turtle_maze::{Grid, Recipe};
    /// let maze = Recipe::new(Grid::square(4, 3)?, "42".parse()?).with_loops(50).build()?;
    /// assert_eq!(maze.passages().len(), 11 + 3);
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    #[must_use]
    pub fn with_loops(self, percent: usize) -> Recipe {
        Recipe { loops: percent, ..self }
    }

    /// Lays patches of mud and water on this percentage of the cells, from 0 to 100. See [`Maze::ground`] for an example.
    #[must_use]
    pub fn with_mud(self, percent: usize) -> Recipe {
        Recipe { mud: percent, ..self }
    }

    /// Puts the start in the cell with this address: `[row, col]`, `[ring, place]` or `[floor, row, col]`.
    ///
    /// ```
    /// use turtle_maze::{Grid, Recipe};
    /// let maze = Recipe::new(Grid::square(12, 10)?, "42".parse()?).with_start(&[4, 2]).with_goal(&[4, 9]).build()?;
    /// assert_eq!((maze.start(), maze.goal()), (maze.cell(4, 2), maze.cell(4, 9)));
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    #[must_use]
    pub fn with_start(mut self, address: &[usize]) -> Recipe {
        self.ends.start = Some(address.into());
        self
    }

    /// Puts the goal in the cell with this address. See [`Recipe::with_start`] for an example.
    #[must_use]
    pub fn with_goal(mut self, address: &[usize]) -> Recipe {
        self.ends.goal = Some(address.into());
        self
    }

    pub(crate) fn check_finishing(&self) -> Result<()> {
        for (name, percent) in [("loops", self.loops), ("mud", self.mud)] {
            if percent > 100 {
                return Err(Error::input(format!(
                    "The setting {name} cannot be {percent}: use 0 to 100 percent."
                )));
            }
        }
        self.ends.check(&self.grid)
    }

    pub(crate) fn place_doors(&self, maze: &mut Maze) -> Result<()> {
        (maze.entrance, maze.exit) = self.doors.place(maze, || self.chacha(Stream::Doors));
        self.ends.place(maze, self.doors.depend_on_seed())
    }

    /// Places the doors, checks that the builder's maze is perfect, and rates it.
    pub(crate) fn place_doors_and_rate(&self, maze: &mut Maze) -> Result<Report> {
        self.place_doors(maze)?;
        Report::new(maze).map_err(|flaw| {
            Error::failure(format!(
                "The maze \"{}\" is not perfect ({flaw:?}). That is a bug in turtle-maze.",
                self.key_text()
            ))
        })
    }

    /// The walls of the builder's maze that the setting `loops` opens, followed by `more` further walls.
    pub(crate) fn loop_walls(&self, maze: &Maze, more: usize) -> Vec<(Cell, Cell)> {
        let standing_walls =
            if self.loops > 0 { self.grid.inner_walls().len() - maze.passage_count() } else { 0 };
        self.extra_passages(maze, percent_of(self.loops, standing_walls).saturating_add(more))
    }

    /// Whether the loops open all the walls that the builder leaves standing, and there are some.
    pub(crate) fn opens_every_wall(&self) -> bool {
        // Less than 50 percent always leaves a wall, even after rounding. This saves listing the walls.
        if self.loops < 50 {
            return false;
        }
        let standing_walls = self.grid.inner_walls().len() + 1 - self.grid.cell_count();
        standing_walls > 0 && percent_of(self.loops, standing_walls) == standing_walls
    }

    /// Up to this many of the walls that still stand, as the seed decides. Opening any makes a loop.
    pub(crate) fn extra_passages(&self, maze: &Maze, count: usize) -> Vec<(Cell, Cell)> {
        if count == 0 {
            return Vec::new();
        }
        let mut walls = self.grid.inner_walls();
        self.chacha(Stream::ExtraPassages).mix(&mut walls);
        walls
            .into_iter()
            .map(|wall| self.grid.cells_beside_wall(wall))
            .filter(|&(a, b)| !maze.are_connected(a, b))
            .take(count)
            .collect()
    }

    pub(crate) fn lay_ground(&self, maze: &mut Maze) {
        if self.mud > 0 {
            maze.lay_patches(percent_of(self.mud, maze.cell_count()), self.chacha(Stream::Ground));
        }
    }

    /// Builds the maze, and opens `extra_passages` walls beyond those of its loops.
    pub(crate) fn build_with(&self, cell_size: f64, extra_passages: usize) -> Result<Maze> {
        let mut maze = Maze { cell_size, ..self.build()? };
        for (a, b) in self.extra_passages(&maze, extra_passages) {
            maze.connect(a, b);
        }
        Ok(maze)
    }
}

/// Halves round up.
fn percent_of(percent: usize, total: usize) -> usize {
    ((percent as u64 * total as u64 + 50) / 100) as usize
}
