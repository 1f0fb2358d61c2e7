//! The changes that a hand can make to a maze.

use super::{Cell, Door, Edge, Grid, Ground, Maze, Rest};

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
    /// At a place of the whole grid. In an outline, it cuts that place out.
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

    /// The same shape, size, outline and ends, with no inner wall, block or mud.
    pub(crate) fn emptied(&self) -> Maze {
        let grid = self.grid.without_blocks();
        let [entrance, exit] = self.doors_on(&grid).expect("no cell is lost");
        Maze { entrance, exit, ..Maze::with_no_inner_wall(grid) }
    }

    /// The entrance and the exit in their places on another part of the whole grid, if it has those.
    fn doors_on(&self, grid: &Grid) -> Option<[Door; 2]> {
        let moved = |door: Door| {
            let cell = grid.cell_in(self.grid.place_of(door.cell))?;
            Some(Door { cell, gap: door.gap.filter(|&edge| grid.outer_wall(cell, edge).is_some()) })
        };
        Some([moved(self.entrance)?, moved(self.exit)?])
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
            Change::Start(cell) | Change::Goal(cell) if self.is_an_end(cell) => {}
            Change::Start(cell) => self.entrance = Door::shut(cell),
            Change::Goal(cell) => self.exit = Door::shut(cell),
        }
    }

    /// The cells are numbered anew. A place that comes free is grass, and open to all its neighbors.
    fn with_block(&self, changed: Cell, stands: bool) -> Option<Maze> {
        let old = &self.grid;
        if old.cell_in(changed).is_none() == stands {
            return None;
        }
        let is_free = |place: Cell| if place == changed { !stands } else { old.cell_in(place).is_some() };
        let grid = old.part(old.rest().unwrap_or(Rest::Blocks), &is_free).ok()?;
        let [entrance, exit] = self.doors_on(&grid)?;
        let mut maze = Maze { entrance, exit, ..Maze::new(grid.clone()) };
        let before = |cell: Cell| old.cell_in(grid.place_of(cell));
        for (a, b) in grid.neighbor_pairs() {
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
