//! Checks each table against one that is worked out by its printed rule, without the solvers or the builder.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::*;
use crate::maze::{Cell, Grid, Seed};

fn recipes() -> impl Iterator<Item = Recipe> {
    let grids = [Grid::square(4, 3), Grid::square(13, 2), Grid::round(3), Grid::lattice(&[3, 2, 3])];
    let seeded = |grid: Grid| (0..40).map(move |seed| Recipe::new(grid.clone(), Seed::from_number(seed)));
    grids.into_iter().map(Result::unwrap).flat_map(seeded)
}

fn name(cell: Cell) -> String {
    char::from(b'A' + cell.index() as u8).into()
}

fn listed(items: impl IntoIterator<Item = String>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().collect();
    if items.is_empty() { "–".into() } else { items.join(separator) }
}

fn names(cells: &[Cell]) -> String {
    listed(cells.iter().copied().map(name), " ")
}

fn estimate(maze: &Maze, cell: Cell) -> usize {
    let mut near = BTreeSet::from([maze.goal()]);
    let mut steps = 0;
    while !near.contains(&cell) {
        near.extend(near.clone().into_iter().flat_map(|cell| maze.neighbors(cell)));
        steps += 1;
    }
    steps
}

fn by_queue(maze: &Maze) -> Vec<Vec<String>> {
    let mut queue = VecDeque::from([maze.start()]);
    let mut steps = BTreeMap::from([(maze.start(), 0)]);
    let mut came_from = BTreeMap::new();
    let mut rows = Vec::new();
    loop {
        let cell = queue.pop_front().unwrap();
        for next in maze.exits(cell) {
            if cell != maze.goal() && !steps.contains_key(&next) {
                steps.insert(next, steps[&cell] + 1);
                came_from.insert(next, cell);
                queue.push_back(next);
            }
        }
        let from = names(came_from.get(&cell).copied().as_slice());
        rows.push(vec![name(cell), steps[&cell].to_string(), from, names(queue.make_contiguous())]);
        if cell == maze.goal() {
            return rows;
        }
    }
}

fn by_stack(maze: &Maze) -> Vec<Vec<String>> {
    let mut stack = vec![(maze.start(), None)];
    let mut visited = Vec::new();
    let mut skipped = Vec::new();
    let mut rows = Vec::new();
    while !visited.contains(&maze.goal()) {
        let (cell, from) = stack.pop().unwrap();
        if visited.contains(&cell) {
            skipped.push(cell);
            continue;
        }
        visited.push(cell);
        for next in maze.exits(cell) {
            if cell != maze.goal() && !visited.contains(&next) {
                stack.push((next, Some(cell)));
            }
        }
        let left: Vec<Cell> = stack.iter().map(|&(cell, _)| cell).collect();
        rows.push(vec![names(&skipped), name(cell), names(from.as_slice()), names(&left)]);
        skipped.clear();
    }
    rows
}

fn by_priority(maze: &Maze, has_costs: bool, has_estimates: bool) -> Vec<Vec<String>> {
    let mut costs = BTreeMap::from([(maze.start(), 0)]);
    let mut came_from = BTreeMap::new();
    let mut queue = vec![maze.start()];
    let mut rows = Vec::new();
    let ahead = |cell| if has_estimates { estimate(maze, cell) } else { 0 };
    loop {
        let cell = queue.remove(0);
        let mut changes = Vec::new();
        for next in maze.grid.cells().filter(|&next| cell != maze.goal() && maze.exits(cell).contains(&next))
        {
            let edge = (maze.ground_at(cell) as usize + maze.ground_at(next) as usize) / 2;
            let sum = if has_costs { costs[&cell] + edge } else { 0 };
            match costs.get(&next) {
                Some(&old) if old <= sum => continue,
                Some(old) => changes.push(format!("{} {old}→{sum}", name(next))),
                None => {
                    changes.push(format!("{} {sum}", name(next)));
                    queue.push(next);
                }
            }
            costs.insert(next, sum);
            came_from.insert(next, cell);
        }
        queue.sort_by_key(|&cell| (costs[&cell] + ahead(cell), ahead(cell), cell));
        let ranked = queue.iter().map(|&cell| format!("{} {}", name(cell), costs[&cell] + ahead(cell)));
        let mut row = vec![name(cell)];
        if has_costs {
            row.push(costs[&cell].to_string());
        }
        if has_estimates {
            row.push(ahead(cell).to_string());
        }
        row.push(names(came_from.get(&cell).copied().as_slice()));
        if has_costs {
            row.push(listed(changes, ", "));
        }
        row.push(listed(ranked, ", "));
        rows.push(row);
        if cell == maze.goal() {
            return rows;
        }
    }
}

#[test]
fn the_table_of_a_search_follows_its_rule() {
    for recipe in recipes() {
        let maze = recipe.clone().with_loops(50).with_mud(40).build().unwrap();
        let tables = [
            ("bfs", by_queue(&maze)),
            ("dfs", by_stack(&maze)),
            ("dijkstra", by_priority(&maze, true, false)),
            ("astar", by_priority(&maze, true, true)),
            ("greedy", by_priority(&maze, false, true)),
        ];
        for (solver, rows) in tables {
            let problem = problem::search(&maze, Solver::read(solver).unwrap(), ENGLISH);
            assert_eq!(problem.table.rows, rows, "{solver} {recipe:?}");
        }
    }
}

#[test]
fn the_table_of_a_walk_keeps_a_hand_on_the_wall() {
    // These are added to a cell's index to go down, right, up and left. Each is a left turn from the one before.
    const WAYS: [isize; 4] = [-4, 1, 4, -1];
    for recipe in recipes().filter(|recipe| recipe.grid.cell_count() == 12) {
        let maze = recipe.with_loops(50).build().unwrap();
        let mut cell = maze.start();
        let mut facing = 0;
        let mut rows = Vec::new();
        while cell != maze.goal() {
            let open = |(word, turns): (&'static str, usize)| {
                let way = (facing + turns) % 4;
                let lies_there = |next: &Cell| next.index() as isize == cell.index() as isize + WAYS[way];
                Some((word, way, maze.exits(cell).into_iter().find(lies_there)?))
            };
            let turns = [("right", 3), ("ahead", 0), ("left", 1), ("back", 2)];
            let (word, way, next) = turns.into_iter().find_map(open).unwrap();
            cell = next;
            facing = way;
            rows.push(vec![name(cell), word.into()]);
        }
        assert_eq!(
            problem::search(&maze, Solver::read("wall-follower").unwrap(), ENGLISH).table.rows[1..],
            rows
        );
    }
}

#[test]
fn the_printed_rolls_carve_the_printed_maze() {
    for recipe in recipes() {
        let found = recipe.build_and_rate(&Progress::default()).unwrap();
        let maze = &found.maze;
        let mut stack = vec![Cell::FIRST];
        let mut visited = vec![Cell::FIRST];
        for row in problem::carving(&found, ENGLISH).table.rows {
            let unvisited = |top: Cell| -> Vec<Cell> {
                let is_choice = |cell: &Cell| maze.neighbors(top).contains(cell) && !visited.contains(cell);
                maze.grid.cells().filter(is_choice).collect()
            };
            let mut pops = 0;
            while unvisited(*stack.last().unwrap()).is_empty() {
                stack.pop();
                pops += 1;
            }
            let top = *stack.last().unwrap();
            let roll: usize = row[3].parse().unwrap();
            let choices = unvisited(top);
            let next = *choices.iter().cycle().nth(roll - 1).unwrap();
            stack.push(next);
            visited.push(next);
            assert!(roll <= 6 && maze.are_connected(top, next));
            assert_eq!(
                row,
                [pops.to_string(), name(top), names(&choices), roll.to_string(), name(next), names(&stack)]
            );
        }
        assert_eq!(visited.len(), maze.cell_count());
    }
}
