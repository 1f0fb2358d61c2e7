// Lesson 13: the cheapest path. One solution of many.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use turtle_maze::Cell;
use turtle_maze::lesson::{self, Scout};

fn main() {
    lesson::dijkstra(find_path);
}

/// The cheapest path, from the start to the goal.
fn find_path(scout: &mut Scout) -> Vec<Cell> {
    let (start, goal) = (scout.start(), scout.goal());
    // For each cell that has been seen: what the best way so far costs, and where that way comes from.
    let mut costs = HashMap::from([(start, 0)]);
    let mut came_from = HashMap::new();
    let mut queue = BinaryHeap::new();
    queue.push(Reverse((0, start)));
    while let Some(Reverse((cost, cell))) = queue.pop() {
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
                queue.push(Reverse((sum, next)));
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
