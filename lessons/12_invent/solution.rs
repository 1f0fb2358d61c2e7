// Lesson 12: invent a builder. One solution of many.

use turtle_maze::{Dice, Maze, lesson};

fn main() {
    lesson::invent(build);
}

/// Carves from the newest cell, as the backtracker does, but now and then from any cell.
fn build(maze: &mut Maze, dice: &mut Dice) {
    let mut active = vec![maze.start()];
    while !active.is_empty() {
        let place = if dice.below(4) == 0 { dice.below(active.len()) } else { active.len() - 1 };
        let cell = active[place];
        let mut choices = Vec::new();
        for next in maze.neighbors(cell) {
            if !maze.is_visited(next) {
                choices.push(next);
            }
        }
        if choices.is_empty() {
            active.remove(place);
        } else {
            let next = choices[dice.below(choices.len())];
            maze.carve(cell, next);
            active.push(next);
        }
    }
}
