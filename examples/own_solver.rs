//! A solver of your own, in a race against ours. Can you make it visit fewer cells?

use turtle_maze::{Cell, Lab, Scout, Solver, watch};

fn main() {
    let lab = Lab::new(10, 8).seed(42).loops(20).own_solver("Up and right", search);
    lab.race(&[Solver::BreadthFirst]);
}

/// Walks on while it can, and steps back at a dead end.
fn search(scout: &mut Scout) -> Vec<Cell> {
    let mut seen = vec![scout.start()];
    let mut path = vec![scout.start()];
    while let Some(&cell) = path.last() {
        let mut choices = scout.visit(cell, path.len() - 1);
        watch!(path);
        if cell == scout.goal() {
            break;
        }

        choices.retain(|next| !seen.contains(next));
        // The cell above has the highest number, and then the cell on the right.
        if let Some(&next) = choices.iter().max() {
            seen.push(next);
            path.push(next);
        } else {
            path.pop();
        }
    }
    path
}
