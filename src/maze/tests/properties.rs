//! What holds for every maze.

use std::collections::{BTreeMap, BTreeSet};

use super::super::rating::Flaw;
use super::super::solvers::Solver;
use super::*;

/// The distance to each cell. It is calculated from the list of passages alone, with none of the library's searches.
fn walk_lengths(maze: &Maze, from: Cell) -> BTreeMap<Cell, usize> {
    let mut lengths = BTreeMap::from([(from, 0)]);
    let passages = maze.passages();
    loop {
        let known = lengths.len();
        for (a, b) in passages.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            if let Some(&length) = lengths.get(&a) {
                lengths.entry(b).or_insert(length + 1);
            }
        }
        if lengths.len() == known {
            return lengths;
        }
    }
}

#[test]
fn every_maze_is_perfect_whatever_its_doors() {
    for recipe in recipes(3) {
        let closed = recipe.build().unwrap();
        assert_eq!(
            (closed.passages().len() + 1, walk_lengths(&closed, Cell::FIRST).len()),
            (closed.cell_count(), closed.cell_count())
        );
        for &doors in recipe.grid.about().doors.iter().filter(|doors| doors.check(&recipe.grid).is_ok()) {
            let maze = recipe.clone().with_doors(doors).build().unwrap();
            assert_eq!(maze.passages(), closed.passages(), "{doors:?} changed {recipe:?}");
            assert_ne!(maze.start(), maze.goal());
            let path = maze.solve().unwrap();
            assert_eq!((path[0], path[path.len() - 1]), (maze.start(), maze.goal()));
            assert!(path.windows(2).all(|pair| maze.open_neighbors(pair[0]).contains(&pair[1])));
            for door in [maze.entrance, maze.exit] {
                assert!(door.gap.is_none_or(|edge| maze.grid.outer_wall(door.cell, edge).is_some()));
            }
            assert!(doors != Doors::Random || maze.entrance.gap != maze.exit.gap);
        }
    }
}

#[test]
fn the_farthest_doors_are_those_of_brute_force() {
    for recipe in recipes(2) {
        let doors = if recipe.grid.shape() == Some(Shape::Round) { Doors::Across } else { Doors::Farthest };
        let maze = recipe.with_doors(doors).build().unwrap();
        let leads_out = |cell, edge| {
            let into_the_hole = maze.grid.whole().behind(maze.grid.place_of(cell), edge) == Some(HOLE);
            maze.grid.outer_wall(cell, edge).is_some() && !(into_the_hole && maze.grid.has_outline())
        };
        assert!([maze.entrance, maze.exit].iter().all(|door| leads_out(door.cell, door.gap.unwrap())));
        let is_edge = |&cell: &Cell| Edge::ALL.iter().any(|&edge| leads_out(cell, edge));
        let longest_from = |cell| {
            walk_lengths(&maze, cell)
                .into_iter()
                .filter(|(to, _)| is_edge(to))
                .map(|(_, length)| length)
                .max()
        };
        assert_eq!(
            maze.grid.cells().filter(is_edge).filter_map(longest_from).max(),
            Some(maze.solve().unwrap().len() - 1)
        );
    }
}

#[test]
fn the_report_counts_as_defined() {
    for recipe in recipes(2) {
        let BuiltMaze { maze, report, .. } = recipe.build_and_rate(&Default::default()).unwrap();
        let report = report.unwrap();
        let passages = maze.passages();
        let path = report.solution();
        assert_eq!(
            report.wrong_turns(),
            passages.iter().filter(|(a, b)| path.contains(a) != path.contains(b)).count()
        );
        let ends = maze
            .grid
            .cells()
            .filter(|&cell| passages.iter().filter(|&&(a, b)| a == cell || b == cell).count() == 1);
        assert_eq!(report.dead_ends(), ends.count());
    }
}

#[test]
fn a_loop_or_an_island_is_not_perfect() {
    let mut maze = Maze::new(Grid::square(2, 3).unwrap());
    for (a, b) in [(0, 1), (1, 3), (3, 2), (2, 0), (4, 5)] {
        maze.carve(Cell(a), Cell(b));
    }
    assert_eq!((Report::new(&maze), maze.solve()), (Err(Flaw::Unreachable(Cell(4))), None));
    maze.carve(Cell(2), Cell(4));
    assert_eq!((Report::new(&maze), maze.solve().map(|path| path.len())), (Err(Flaw::Loop), Some(4)));
}

#[test]
fn four_million_cells_need_no_deep_call_stack() {
    let work = || recipe(Grid::square(2000, 2000), 1).build().unwrap().passage_count();
    assert_eq!(
        std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap(),
        3_999_999
    );
}

#[test]
fn prim_and_kruskal_look_at_every_wall_once() {
    for recipe in recipes(1).filter(|recipe| [Builder::Prim, Builder::Kruskal].contains(&recipe.builder)) {
        let looked_at: Vec<_> =
            recipe.steps().unwrap().map(Step::cells).map(|(a, b)| (a.min(b), a.max(b))).collect();
        let walls = recipe.grid.inner_walls().len();
        let different: BTreeSet<_> = looked_at.iter().collect();
        assert_eq!((looked_at.len(), different.len()), (walls, walls));
    }
}

#[test]
fn among_loops_only_breadth_first_is_sure_to_be_shortest() {
    let mut depth_first_was_longer = false;
    for seed in 0..10 {
        let recipe = recipe(Grid::square(8, 8), seed);
        let mut maze = recipe.build().unwrap();
        for (a, b) in recipe.extra_passages(&maze, 20) {
            maze.connect(a, b);
        }
        let distances = solvers::distances(&maze, maze.start());
        assert!(
            maze.iter_passages()
                .all(|(a, b)| distances[a.index()].unwrap().abs_diff(distances[b.index()].unwrap()) <= 1)
        );
        let mut search = (Solver::DepthFirst.about().start)(&maze);
        while search.step(&mut maze).is_some() {}
        let mut way_back = search.successor(&maze).unwrap();
        let drawn =
            std::iter::from_fn(|| way_back.step(&mut maze)).filter(|step| matches!(step, Step::Trace { .. }));
        let deep = drawn.count() + 1;
        let shortest = maze.solve().unwrap().len();
        assert!(deep >= shortest);
        depth_first_was_longer |= deep > shortest;
    }
    assert!(depth_first_was_longer);
}

#[test]
fn a_shapes_geometry_agrees_with_its_graph() {
    for grid in grids() {
        for cell in grid.cells() {
            assert_eq!(grid.cell_at(grid.center(cell)), Some(cell), "{grid}");
            for &next in &grid.neighbors(cell) {
                assert!(grid.neighbors(next).contains(&cell));
                assert!(
                    [(cell, next), (next, cell)]
                        .contains(&grid.cells_beside_wall(grid.wall_number(cell, next)))
                );
            }
        }
    }
}

#[test]
fn every_order_of_a_shuffle_is_as_likely() {
    let mut dice = dice("fair");
    for (length, orders) in [(2, 2), (3, 6), (4, 24), (5, 120)] {
        let mut counts: BTreeMap<Vec<usize>, usize> = BTreeMap::new();
        for _ in 0..orders * 1000 {
            let mut items: Vec<usize> = (0..length).collect();
            dice.shuffle(&mut items);
            *counts.entry(items).or_default() += 1;
        }
        assert_eq!(counts.len(), orders);
        assert!(counts.values().all(|count| (860..1140).contains(count)), "{counts:?}");
    }
}

#[test]
fn a_batch_passes_over_misses_and_repeats() {
    let first = recipe(Grid::square(12, 12), "friday");
    let seeds = |batch: Vec<Recipe>| batch.iter().map(|recipe| recipe.seed.to_string()).collect::<Vec<_>>();
    assert_eq!(seeds(first.batch(3, None).unwrap()), ["friday", "friday-2", "friday-3"]);
    assert_eq!(
        seeds(recipe(Grid::square(5, 5), u64::MAX).with_dice(DiceKind::Python).batch(2, None).unwrap()),
        [u64::MAX.to_string(), "0".into()]
    );
    for recipe in first.batch(5, Some(Rating::Medium)).unwrap() {
        assert_eq!(
            recipe.build_and_rate(&Default::default()).unwrap().report.unwrap().rating(),
            Rating::Medium
        );
    }
    let tiny = recipe(Grid::square(2, 2), 1).with_builder(Builder::Kruskal);
    let different: BTreeSet<_> =
        tiny.batch(4, None).unwrap().iter().map(|recipe| recipe.build().unwrap().passages()).collect();
    assert_eq!(different.len(), 4);
    assert!(tiny.batch(10, None).unwrap_err().to_string().contains("ask for at most 4"));
    let unfillable = recipe(Grid::square(6, 6), 1).batch(1, Some(Rating::VeryHard));
    assert!(unfillable.unwrap_err().to_string().contains("50,000 attempts: choose a larger size"));
}

#[test]
fn a_seed_survives_being_read_aloud() {
    let read = |text: &str| text.parse::<Seed>();
    assert_eq!(read("  CAFE\u{301}\u{a0}\t12\r\n"), read("café 12"));
    assert_ne!(read("042"), read("42"));
    assert!(read(&"é".repeat(200)).is_ok() && read(&format!("{}-1000", "é".repeat(200))).is_ok());
    for (text, cause) in [(" ", "empty"), ("a\u{7}", "U+0007"), (&"é".repeat(201), "the limit is 200")] {
        assert!(read(text).unwrap_err().to_string().contains(cause));
    }
}
