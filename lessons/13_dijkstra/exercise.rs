// Lesson 13: the cheapest path. Read README.md in this folder first.

use std::collections::{HashMap, VecDeque};

use turtle_maze::Cell;
use turtle_maze::lesson::{self, Scout};

fn main() {
    lesson::dijkstra(find_path);
}

/// The cheapest path, from the start to the goal. So far it is breadth-first search.
fn find_path(scout: &mut Scout) -> Vec<Cell> {
    let (start, goal) = (scout.start(), scout.goal());
    // For each cell that has been seen: what the best way so far costs, and where that way comes from.
    let mut costs = HashMap::from([(start, 0)]);
    let mut came_from = HashMap::new();
    // TODO, step 2: the cheapest cell must leave the queue first, and not the oldest.
    let mut queue = VecDeque::new();
    queue.push_back((0, start));
    while let Some((cost, cell)) = queue.pop_front() {
        // TODO, step 4: skip this entry if a cheaper way to its cell has been found since.
        let onward = scout.visit(cell, cost);
        if cell == goal {
            break;
        }
        for next in onward {
            // TODO, step 1: not every step costs 1.
            let sum = cost + 1;
            // TODO, step 3: a cheaper way to a cell that has been seen is better too.
            let is_better = !costs.contains_key(&next);
            if is_better {
                costs.insert(next, sum);
                came_from.insert(next, cell);
                queue.push_back((sum, next));
            }
        }
    }

    let mut path = vec![goal];
    let mut cell = goal;
    while cell != start {
        cell = came_from[&cell];
        path.push(cell);
    }
    path.reverse();
    path
}
