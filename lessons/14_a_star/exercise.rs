// Lesson 14: A* and its estimate. Read README.md in this folder first.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use turtle_maze::Cell;
use turtle_maze::lesson::{self, Estimate, Scout};

fn main() {
    lesson::a_star(find_path, steps_left, too_high);
}

/// How many steps the goal would be from this cell if there were no walls.
fn steps_left(scout: &Scout, cell: Cell) -> usize {
    // TODO, step 1: this says only whether we are there. Count the rows and the columns to the goal.
    if cell == scout.goal() { 0 } else { 1 }
}

/// An estimate that is often more than the way really costs.
fn too_high(scout: &Scout, cell: Cell) -> usize {
    // TODO, step 3: make it too high, and see what that does.
    steps_left(scout, cell)
}

/// A path from the start to the goal. The lab calls this three times, each with another estimate.
fn find_path(scout: &mut Scout, estimate: Estimate) -> Vec<Cell> {
    let (start, goal) = (scout.start(), scout.goal());
    // For each cell that has been seen: what the best way so far costs, and where that way comes from.
    let mut costs = HashMap::from([(start, 0)]);
    let mut came_from = HashMap::new();
    let mut queue = BinaryHeap::new();
    // Each entry has three parts: what the queue goes by, the cost so far, and the cell.
    queue.push(Reverse((estimate(scout, start), 0, start)));
    while let Some(Reverse((_, cost, cell))) = queue.pop() {
        if cost > costs[&cell] {
            continue;
        }
        let onward = scout.visit(cell, cost);
        if cell == goal {
            break;
        }
        for next in onward {
            let sum = cost + scout.cost(cell, next);
            let is_better = !costs.contains_key(&next) || sum < costs[&next];
            if is_better {
                costs.insert(next, sum);
                came_from.insert(next, cell);
                // TODO, step 2: this is Dijkstra's algorithm. Let the queue look ahead too.
                queue.push(Reverse((sum, sum, next)));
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
