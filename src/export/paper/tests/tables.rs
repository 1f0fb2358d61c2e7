//! Each table, against one that is worked out by its printed rule with no help from the solvers or the builder.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::maze::{Cell, Grid, Seed};

fn recipes() -> impl Iterator<Item = Recipe> {
    let grids = [Grid::square(4, 3), Grid::square(13, 2), Grid::round(3), Grid::lattice(&[3, 2, 3])];
    let seeded = |grid: Grid| (0..40).map(move |seed| Recipe::new(grid.clone(), Seed::number(seed)));
    grids.into_iter().map(Result::unwrap).flat_map(seeded)
}

fn name(cell: Cell) -> String {
    char::from(b'A' + cell.index() as u8).into()
}

fn listed(items: impl IntoIterator<Item = String>, between: &str) -> String {
    Some(Vec::from_iter(items).join(between)).filter(|list| !list.is_empty()).unwrap_or("–".into())
}

fn names(cells: &[Cell]) -> String {
    listed(cells.iter().copied().map(name), " ")
}

fn estimate(maze: &Maze, cell: Cell) -> usize {
    let (mut near, mut steps) = (BTreeSet::from([maze.goal()]), 0);
    while !near.contains(&cell) {
        near.extend(near.clone().into_iter().flat_map(|cell| maze.neighbors(cell)));
        steps += 1;
    }
    steps
}

fn by_queue(maze: &Maze) -> Vec<Vec<String>> {
    let (mut waited, mut rows) = (vec![(maze.start(), 0, None)], Vec::new());
    loop {
        let (cell, steps, from) = waited[rows.len()];
        for next in maze.exits(cell) {
            if cell != maze.goal() && waited.iter().all(|entry| entry.0 != next) {
                waited.push((next, steps + 1, Some(cell)));
            }
        }
        let queue = Vec::from_iter(waited[rows.len() + 1..].iter().map(|entry| entry.0));
        rows.push(vec![name(cell), steps.to_string(), names(from.as_slice()), names(&queue)]);
        if cell == maze.goal() {
            return rows;
        }
    }
}

fn by_stack(maze: &Maze) -> Vec<Vec<String>> {
    let (mut stack, mut visited) = (vec![(maze.start(), None)], Vec::new());
    let (mut skipped, mut rows) = (Vec::new(), Vec::new());
    while !visited.contains(&maze.goal()) {
        let (cell, from) = stack.pop().unwrap();
        if visited.contains(&cell) {
            skipped.push(cell);
            continue;
        }
        visited.push(cell);
        let unvisited = maze.exits(cell).into_iter().filter(|next| !visited.contains(next));
        stack.extend(unvisited.filter(|_| cell != maze.goal()).map(|next| (next, Some(cell))));
        let left = Vec::from_iter(stack.iter().map(|entry| entry.0));
        rows.push(vec![names(&skipped), name(cell), names(from.as_slice()), names(&left)]);
        skipped.clear();
    }
    rows
}

fn by_rank(maze: &Maze, has_costs: bool, has_estimates: bool) -> Vec<Vec<String>> {
    let (mut costs, mut came_from) = (BTreeMap::from([(maze.start(), 0)]), BTreeMap::new());
    let (mut queue, mut rows) = (vec![maze.start()], Vec::new());
    let ahead = |cell| if has_estimates { estimate(maze, cell) } else { 0 };
    loop {
        let (cell, mut changes) = (queue.remove(0), Vec::new());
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
        let row = [
            Some(name(cell)),
            has_costs.then(|| costs[&cell].to_string()),
            has_estimates.then(|| ahead(cell).to_string()),
            Some(names(came_from.get(&cell).copied().as_slice())),
            has_costs.then(|| listed(changes, ", ")),
            Some(listed(ranked, ", ")),
        ];
        rows.push(row.into_iter().flatten().collect());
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
            ("dijkstra", by_rank(&maze, true, false)),
            ("astar", by_rank(&maze, true, true)),
            ("greedy", by_rank(&maze, false, true)),
        ];
        for (solver, rows) in tables {
            let problem = problem::search(&maze, Solver::read(solver).unwrap());
            assert_eq!(problem.table.rows, rows, "{solver} {recipe:?}");
        }
    }
}

#[test]
fn the_table_of_a_walk_keeps_a_hand_on_the_wall() {
    // The steps in a cell's number, each a left turn from the last: down, right, up and left.
    const WAYS: [isize; 4] = [-4, 1, 4, -1];
    for recipe in recipes().filter(|recipe| recipe.grid.cell_count() == 12) {
        let maze = recipe.with_loops(50).build().unwrap();
        let (mut cell, mut facing, mut rows) = (maze.start(), 0, Vec::new());
        while cell != maze.goal() {
            let open = |(word, turns): (&'static str, usize)| {
                let way = (facing + turns) % 4;
                let lies_there = |next: &Cell| next.index() as isize == cell.index() as isize + WAYS[way];
                Some((word, way, maze.exits(cell).into_iter().find(lies_there)?))
            };
            let turns = [("right", 3), ("ahead", 0), ("left", 1), ("back", 2)];
            let (word, way, next) = turns.into_iter().find_map(open).unwrap();
            (cell, facing) = (next, way);
            rows.push(vec![name(cell), word.into()]);
        }
        assert_eq!(problem::search(&maze, Solver::read("wall-follower").unwrap()).table.rows[1..], rows);
    }
}

#[test]
fn the_printed_rolls_carve_the_printed_maze() {
    for recipe in recipes() {
        let found = recipe.make(&Progress::default()).unwrap();
        let (maze, mut stack, mut visited) = (&found.maze, vec![Cell::FIRST], vec![Cell::FIRST]);
        for row in problem::carving(&found).table.rows {
            let unvisited = |top: Cell| {
                let is_open_to_it =
                    |cell: &Cell| maze.neighbors(top).contains(cell) && !visited.contains(cell);
                Vec::from_iter(maze.grid.cells().filter(is_open_to_it))
            };
            let popped =
                Vec::from_iter(std::iter::from_fn(|| stack.pop_if(|top| unvisited(*top).is_empty())));
            let (top, roll) = (*stack.last().unwrap(), row[3].parse::<usize>().unwrap());
            let choices = unvisited(top);
            let next = *choices.iter().cycle().nth(roll - 1).unwrap();
            stack.push(next);
            visited.push(next);
            assert!(roll <= 6 && maze.connected(top, next));
            assert_eq!(
                row,
                [
                    popped.len().to_string(),
                    name(top),
                    names(&choices),
                    roll.to_string(),
                    name(next),
                    names(&stack)
                ]
            );
        }
        assert_eq!(visited.len(), maze.cell_count());
    }
}
