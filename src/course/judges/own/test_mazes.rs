//! The mazes on which an own exercise is checked.

use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};

use crate::base::words::Word;
use crate::maze::{Builder, Doors, Grid, Maze, Recipe, Seed};

/// A stored maze may not have more rows or columns than this.
const MAX_LENGTH: usize = 40;

/// A perfect maze of square cells, with no doors.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct TestMaze {
    cols: usize,
    rows: usize,
    seed: u64,
    #[serde(with = "builder_as_word")]
    builder: Builder,
}

/// The maze that most lessons show.
pub const USUAL: TestMaze = TestMaze { cols: 12, rows: 10, seed: 42, builder: Builder::Backtracker };

/// The smallest come first, because a fault is easiest to understand there. The backtracker makes long corridors,
/// and the other builders make many junctions and dead ends.
pub fn all() -> Vec<TestMaze> {
    use Builder::{Backtracker, Kruskal, Prim, Wilson};
    let maze = |cols, rows, seed, builder| TestMaze { cols, rows, seed, builder };
    vec![
        maze(2, 2, 1, Backtracker),
        maze(2, 2, 2, Kruskal),
        maze(3, 2, 1, Backtracker),
        maze(2, 3, 2, Prim),
        maze(6, 1, 1, Backtracker),
        maze(1, 6, 1, Backtracker),
        maze(3, 3, 1, Backtracker),
        maze(3, 3, 2, Prim),
        maze(3, 3, 3, Kruskal),
        maze(4, 3, 4, Wilson),
        maze(3, 5, 5, Prim),
        maze(5, 4, 6, Backtracker),
        maze(5, 5, 7, Kruskal),
        maze(7, 5, 8, Wilson),
        maze(4, 11, 9, Backtracker),
        maze(9, 7, 1, Prim),
        maze(8, 8, 10, Kruskal),
        maze(7, 13, 11, Wilson),
        USUAL,
        maze(15, 11, 12, Prim),
    ]
}

impl TestMaze {
    /// A file of results may have been changed by hand.
    pub fn is_valid(self) -> bool {
        self.cols.max(self.rows) <= MAX_LENGTH && Grid::square(self.cols, self.rows).is_ok()
    }

    pub fn recipe(self) -> Recipe {
        let grid = Grid::square(self.cols, self.rows).expect("a test maze is valid");
        Recipe::new(grid, Seed::from_number(self.seed)).with_builder(self.builder).with_doors(Doors::Closed)
    }

    pub fn build(self) -> Maze {
        self.recipe().build().expect("every builder works on a small square grid")
    }
}

/// Writes, for example, `the 3×2 maze with seed 1`.
impl Display for TestMaze {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        write!(formatter, "the {}×{} maze with seed {}", self.cols, self.rows, self.seed)
    }
}

/// A file names a builder by its word, as a link does.
mod builder_as_word {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{Builder, Word};

    pub fn serialize<S: Serializer>(builder: &Builder, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(builder.word())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Builder, D::Error> {
        Builder::read(&String::deserialize(deserializer)?).map_err(Error::custom)
    }
}
