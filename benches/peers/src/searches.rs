//! Searching a maze with loops and mud, beside the `pathfinding` crate.

use std::hint::black_box;

use pathfinding::prelude::{astar, bfs, dijkstra};
use turtle_maze::{Doors, Grid, Maze, Recipe, Solver};

use crate::{mark, race};

const SIDE: u32 = 1000;
const MAZES: u64 = 9;

/// The same maze as the peer likes it best: each cell's passages and their costs lie ready in one array.
struct Graph {
    first_passage: Vec<u32>,
    passages: Vec<(u32, u32)>,
    start: u32,
    goal: u32,
}

impl Graph {
    fn new(maze: &Maze) -> Graph {
        let mut first_passage = vec![0];
        let mut passages = Vec::new();
        for cell in maze.cells() {
            for next in maze.open_neighbors(cell) {
                passages.push((next.index() as u32, maze.cost(cell, next) as u32));
            }
            first_passage.push(passages.len() as u32);
        }
        Graph {
            first_passage,
            passages,
            start: maze.start().index() as u32,
            goal: maze.goal().index() as u32,
        }
    }

    fn exits(&self, cell: u32) -> impl Iterator<Item = (u32, u32)> {
        let [first, end] = [cell, cell + 1].map(|cell| self.first_passage[cell as usize] as usize);
        self.passages[first..end].iter().copied()
    }

    fn estimate(&self, cell: u32) -> u32 {
        (cell / SIDE).abs_diff(self.goal / SIDE) + (cell % SIDE).abs_diff(self.goal % SIDE)
    }

    /// What the solver promises to make least: steps, or cost.
    fn best(&self, solver: Solver) -> usize {
        let exits = |&cell: &u32| self.exits(cell);
        let is_goal = |&cell: &u32| cell == self.goal;
        match solver {
            Solver::BreadthFirst => {
                bfs(&self.start, |cell| exits(cell).map(|(next, _)| next), is_goal).unwrap().len()
            }
            Solver::Dijkstra => dijkstra(&self.start, exits, is_goal).unwrap().1 as usize,
            _ => astar(&self.start, exits, |&cell| self.estimate(cell), is_goal).unwrap().1 as usize,
        }
    }
}

fn best(maze: &Maze, solver: Solver) -> usize {
    let search = maze.search(solver).unwrap();
    if solver == Solver::BreadthFirst { search.path().unwrap().len() } else { search.cost().unwrap() }
}

pub fn solvers() {
    let grid = Grid::square(SIDE as usize, SIDE as usize).unwrap();
    for (loops, mud) in [(10, 30), (50, 40)] {
        let recipe = |seed: u64| Recipe::new(grid.clone(), seed.to_string().parse().unwrap());
        let build =
            |seed| recipe(seed).with_doors(Doors::Corners).with_loops(loops).with_mud(mud).build().unwrap();
        let mazes: Vec<Maze> = (0..MAZES).map(build).collect();
        let graphs: Vec<Graph> = mazes.iter().map(Graph::new).collect();
        println!("Milliseconds from corner to corner of {SIDE}×{SIDE}, with {loops}% loops and {mud}% mud.");
        for solver in [Solver::BreadthFirst, Solver::Dijkstra, Solver::AStar] {
            assert_eq!(best(&mazes[0], solver), graphs[0].best(solver));
            let [ours, theirs] = race(
                MAZES,
                [&|seed| _ = black_box(best(&mazes[seed as usize], solver)), &|seed| {
                    black_box(graphs[seed as usize].best(solver));
                }],
            );
            let ratio = theirs / ours;
            let ours = ours * 1000.0;
            let theirs = theirs * 1000.0;
            println!(
                "{solver:?}: {ours:.0}, pathfinding {theirs:.0}: {ratio:.2}× as fast, at least 1.5 ({})",
                mark(ratio >= 1.5)
            );
        }
    }
}
