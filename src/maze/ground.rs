//! What a cell's floor is made of, and so what it costs to walk there.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Cell, Dice, Maze};
use crate::base::words::Word;

// The largest possible patch has a tenth of the cells, but stays within these limits.
const MIN_PATCH_LIMIT: usize = 2;
const MAX_PATCH_LIMIT: usize = 16;

/// The number is the cost of crossing the cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Ground {
    Grass = 1,
    Mud = 5,
    Water = 9,
}

impl Word for Ground {
    const KIND: &str = "ground";
    const WORDS: &[(Self, &str)] = &[(Self::Grass, "grass"), (Self::Mud, "mud"), (Self::Water, "water")];
}

impl Maze {
    pub(crate) fn ground_at(&self, cell: Cell) -> Ground {
        self.grounds.get(cell.index()).copied().unwrap_or(Ground::Grass)
    }

    /// The mean of the two grounds, since half the way lies in each cell.
    pub(crate) fn passage_cost(&self, a: Cell, b: Cell) -> u32 {
        (self.ground_at(a) as u32 + self.ground_at(b) as u32) / 2
    }

    pub(crate) fn path_cost(&self, path: &[Cell]) -> usize {
        path.windows(2).map(|pair| self.passage_cost(pair[0], pair[1]) as usize).sum()
    }

    /// Whether any cell is mud or water.
    pub(crate) fn has_mud(&self) -> bool {
        !self.grounds.is_empty()
    }

    /// `grounds` has one entry for each cell.
    pub(crate) fn set_grounds(&mut self, grounds: Vec<Ground>) {
        let is_all_grass = grounds.iter().all(|&ground| ground == Ground::Grass);
        self.grounds = if is_all_grass { Arc::default() } else { grounds.into() };
    }

    /// Lays patches until `cells_left` cells are mud or water. A patch spreads from one cell, and walls do not stop it.
    pub(super) fn lay_patches(&mut self, mut cells_left: usize, mut dice: Dice) {
        let mut grounds = vec![Ground::Grass; self.cell_count()];
        let largest = (grounds.len() / 10).clamp(MIN_PATCH_LIMIT, MAX_PATCH_LIMIT);
        while cells_left > 0 {
            let mut queue = VecDeque::from([Cell(dice.roll(grounds.len()) as u32)]);
            let ground = if dice.roll(5) < 3 { Ground::Mud } else { Ground::Water };
            let left_after = cells_left.saturating_sub(1 + dice.roll(largest));
            while cells_left > left_after
                && let Some(cell) = queue.pop_front()
            {
                if grounds[cell.index()] == Ground::Grass {
                    grounds[cell.index()] = ground;
                    cells_left -= 1;
                    let mut neighbors = self.grid.neighbors(cell);
                    dice.mix(&mut neighbors);
                    queue.extend(neighbors);
                }
            }
        }
        self.set_grounds(grounds);
    }
}
