//! The changes that a hand can make to a maze.

use super::{Cell, Door, Edge, Grid, Ground, Maze};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Change {
    Wall {
        between: (Cell, Cell),
        stands: bool,
    },
    /// The outer wall is open only at the start and at the goal.
    OuterWall {
        cell: Cell,
        edge: Edge,
        stands: bool,
    },
    /// At a place of the whole grid.
    Block {
        place: Cell,
        stands: bool,
    },
    Ground(Cell, Ground),
    Start(Cell),
    Goal(Cell),
}

impl Maze {
    pub(crate) fn with_no_inner_wall(grid: Grid) -> Maze {
        let mut maze = Maze::new(grid);
        maze.grid.inner_walls().into_iter().for_each(|wall| maze.open.insert(wall.0));
        maze
    }

    /// The same shape, size and ends, with no inner wall, block or mud.
    pub(crate) fn emptied(&self) -> Maze {
        let moved = |door: Door| Door { cell: self.grid.place_of(door.cell), ..door };
        Maze {
            entrance: moved(self.entrance),
            exit: moved(self.exit),
            ..Maze::with_no_inner_wall(self.grid.whole())
        }
    }

    /// One that cannot be made, such as a block on the start, does nothing.
    pub(crate) fn change(&mut self, change: Change) {
        match change {
            Change::Wall { between: (a, b), stands: true } => self.disconnect(a, b),
            Change::Wall { between: (a, b), stands: false } => self.connect(a, b),
            Change::OuterWall { cell, edge, stands } => {
                for door in [&mut self.entrance, &mut self.exit].into_iter().filter(|door| door.cell == cell)
                {
                    door.gap = if stands { door.gap.filter(|&gap| gap != edge) } else { Some(edge) };
                }
            }
            Change::Block { place, stands } => {
                self.with_block(place, stands).into_iter().for_each(|maze| *self = maze)
            }
            Change::Ground(painted, ground) => {
                let ground_at = |cell| if cell == painted { ground } else { self.ground_at(cell) };
                self.set_grounds(self.grid.cells().map(ground_at).collect());
            }
            Change::Start(cell) | Change::Goal(cell) if cell == self.start() || cell == self.goal() => {}
            Change::Start(cell) => self.entrance = Door::shut(cell),
            Change::Goal(cell) => self.exit = Door::shut(cell),
        }
    }

    /// The cells are numbered anew. A place that comes free is grass, and open to all its neighbors.
    fn with_block(&self, changed: Cell, stands: bool) -> Option<Maze> {
        let (old, &[cols, rows]) = (&self.grid, self.grid.lengths().first_chunk()?);
        if old.cell_in(changed).is_none() == stands {
            return None;
        }
        let is_free = |place: usize| {
            if place == changed.index() { !stands } else { old.cell_in(Cell(place as u32)).is_some() }
        };
        let grid = Grid::with_blocks(cols, rows, is_free).ok()?;
        let moved = |door: Door| Some(Door { cell: grid.cell_in(old.place_of(door.cell))?, ..door });
        let mut maze =
            Maze { entrance: moved(self.entrance)?, exit: moved(self.exit)?, ..Maze::new(grid.clone()) };
        let before = |cell: Cell| old.cell_in(grid.place_of(cell));
        for (a, b) in grid.inner_walls().into_iter().map(|wall| grid.ends(wall)) {
            if before(a).zip(before(b)).is_none_or(|(a, b)| self.connected(a, b)) {
                maze.connect(a, b);
            }
        }
        maze.set_grounds(
            grid.cells()
                .map(|cell| before(cell).map_or(Ground::Grass, |cell| self.ground_at(cell)))
                .collect(),
        );
        Some(maze)
    }
}
