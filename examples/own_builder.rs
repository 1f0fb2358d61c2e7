//! A builder of your own, beside two of ours. Change NEWEST_PERCENT, save, and compare the corridors!

use turtle_maze::{Builder, Dice, Lab, Maze, watch};

/// 100 builds like the backtracker, and 0 much like Prim's algorithm.
const NEWEST_PERCENT: usize = 70;

fn main() {
    let lab = Lab::new(8, 8).seed(42).own_builder("Growing tree", grow);
    lab.compare(&[Builder::Backtracker, Builder::Prim]);
}

/// The active cells are those from which the maze can still grow.
fn grow(maze: &mut Maze, dice: &mut Dice) {
    let mut active = vec![maze.start()];
    while !active.is_empty() {
        let newest = active.len() - 1;
        let any = dice.below(active.len());
        let place = if dice.below(100) < NEWEST_PERCENT { newest } else { any };
        let cell = active[place];

        let mut choices = maze.neighbors(cell);
        choices.retain(|&next| !maze.is_visited(next));
        if choices.is_empty() {
            active.remove(place);
        } else {
            let next = choices[dice.below(choices.len())];
            maze.carve(cell, next);
            active.push(next);
            watch!(cell, active);
        }
    }
}
