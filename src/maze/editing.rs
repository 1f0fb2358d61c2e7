//! The changes that a user can make to a maze in the editor.

use super::{Cell, Door, Edge, Grid, Ground, Maze, UnusedPlaces};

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
    /// Adds or removes a block at a place of the whole grid. In an outline, a block cuts that place out.
    Block {
        place: Cell,
        stands: bool,
    },
    Ground(Cell, Ground),
    Start(Cell),
    Goal(Cell),
}

impl Maze {
    pub(crate) fn without_inner_walls(grid: Grid) -> Maze {
        let mut maze = Maze::new(grid);
        for wall in maze.grid.inner_walls() {
            maze.open.insert(wall.0);
        }
        maze
    }

    /// The same shape, size, outline and ends, with no inner wall, block or mud.
    pub(crate) fn cleared(&self) -> Maze {
        let grid = self.grid.without_blocks();
        let [entrance, exit] = self.doors_on(&grid).expect("no cell is lost");
        Maze { entrance, exit, ..Maze::without_inner_walls(grid) }
    }

    /// The same doors on another part of the same whole grid. Returns `None` if that part lacks one of their cells.
    fn doors_on(&self, grid: &Grid) -> Option<[Door; 2]> {
        let moved = |door: Door| {
            let cell = grid.cell_at_place(self.grid.place_of(door.cell))?;
            Some(Door { cell, gap: door.gap.filter(|&edge| grid.outer_wall(cell, edge).is_some()) })
        };
        Some([moved(self.entrance)?, moved(self.exit)?])
    }

    /// A change that is not possible, such as a block on the start, does nothing.
    pub(crate) fn apply_change(&mut self, change: Change) {
        match change {
            Change::Wall { between: (a, b), stands: true } => self.disconnect(a, b),
            Change::Wall { between: (a, b), stands: false } => self.connect(a, b),
            Change::OuterWall { cell, edge, stands } => {
                for door in [&mut self.entrance, &mut self.exit] {
                    if door.cell == cell && !stands {
                        door.gap = Some(edge);
                    } else if *door == Door::open(cell, edge) {
                        door.gap = None;
                    }
                }
            }
            Change::Block { place, stands } => {
                if let Some(maze) = self.with_block(place, stands) {
                    *self = maze;
                }
            }
            Change::Ground(painted, ground) => {
                let ground_at = |cell| if cell == painted { ground } else { self.ground_at(cell) };
                self.set_grounds(self.grid.cells().map(ground_at).collect());
            }
            Change::Start(cell) | Change::Goal(cell) if self.is_start_or_goal(cell) => {}
            Change::Start(cell) => self.entrance = Door::closed(cell),
            Change::Goal(cell) => self.exit = Door::closed(cell),
        }
    }

    /// Adding or removing a block renumbers the cells. A new cell is grass, and is open to all its neighbors.
    fn with_block(&self, changed: Cell, stands: bool) -> Option<Maze> {
        let old = &self.grid;
        if old.cell_at_place(changed).is_none() == stands {
            return None;
        }
        let is_free =
            |place: Cell| if place == changed { !stands } else { old.cell_at_place(place).is_some() };
        let grid = old.keep_places(old.unused_places().unwrap_or(UnusedPlaces::Blocks), &is_free).ok()?;
        let [entrance, exit] = self.doors_on(&grid)?;
        let mut maze = Maze { entrance, exit, ..Maze::new(grid.clone()) };
        let old_cell = |cell: Cell| old.cell_at_place(grid.place_of(cell));
        for (a, b) in grid.neighbor_pairs() {
            let is_open = match (old_cell(a), old_cell(b)) {
                (Some(old_a), Some(old_b)) => self.are_connected(old_a, old_b),
                _ => true,
            };
            if is_open {
                maze.connect(a, b);
            }
        }
        let ground = |cell| old_cell(cell).map_or(Ground::Grass, |cell| self.ground_at(cell));
        maze.set_grounds(grid.cells().map(ground).collect());
        Some(maze)
    }
}
