//! Compares with numbers from other programs, and with mazes that must never change.

use serde_json::Value;

use super::*;
use crate::base::progress::Progress;

#[test]
fn pythons_dice_carve_what_python_carves() {
    let recorded: Value =
        serde_json::from_str(include_str!("../../../tests/data/python-carves.json")).unwrap();
    let cases = recorded["cases"].as_array().unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let [cols, rows] = ["cols", "rows"].map(|key| case[key].as_u64().unwrap() as usize);
        let recipe = recipe(Grid::square(cols, rows), case["seed"].to_string().trim_matches('"'))
            .with_dice(DiceKind::Python);
        let carves =
            recipe.steps().unwrap().filter(|step| matches!(step, Step::Carve { .. })).map(Step::cells);
        let carves: Value = carves.map(|(from, to)| vec![from.index(), to.index()]).collect();
        assert_eq!(carves, case["carves"], "{recipe:?}");
    }
}

#[test]
fn rings_have_their_sizes_and_neighbors_their_order() {
    let totals: Vec<usize> = (2..=9).map(|rings| Grid::round(rings).unwrap().cell_count()).collect();
    assert_eq!(totals, [7, 19, 43, 67, 91, 139, 187, 235]);
    let neighbors =
        |grid: Grid, cell| grid.neighbors(Cell(cell)).iter().map(|cell| cell.0).collect::<Vec<_>>();
    assert_eq!(neighbors(Grid::round(4).unwrap(), 1), [0, 6, 2, 7, 8]);
    assert_eq!(neighbors(Grid::square(3, 3).unwrap(), 4), [1, 7, 3, 5]);
}

#[test]
fn doors_are_where_their_names_say() {
    let cells = |grid, doors| {
        recipe(grid, 1)
            .with_doors(doors)
            .build()
            .map(|maze| (maze.name(maze.start()), maze.name(maze.goal())))
    };
    for (doors, start, goal) in [
        (Doors::TopBottom, "(3, 2)", "(0, 2)"),
        (Doors::LeftRight, "(2, 0)", "(2, 4)"),
        (Doors::Corners, "(0, 0)", "(3, 4)"),
    ] {
        assert_eq!(cells(Grid::square(5, 4), doors), Ok((start.into(), goal.into())));
    }
    assert_eq!(cells(Grid::round(4), Doors::Center), Ok(("(3, 0)".into(), "(0, 0)".into())));
    assert!(cells(Grid::square(5, 1), Doors::TopBottom).unwrap_err().to_string().contains("corners"));
}

/// The means and deviations are those of an independent program, over 400 seeds.
#[test]
fn the_means_are_those_of_another_program() {
    let expected = [
        (Builder::Backtracker, (12.8, 4.8), 107.0, 42.4, (45.0, 17.7)),
        (Builder::Prim, (28.3, 5.1), 40.0, 127.4, (81.5, 10.5)),
        (Builder::Kruskal, (29.0, 6.7), 47.0, 121.5, (92.0, 21.1)),
    ];
    for (builder, small_turns, solution_cells, dead_ends, large_turns) in expected {
        let [small, large] = [20, 50].map(|side| {
            let mut batch =
                Batch::new(&recipe(Grid::square(side, side), "means").with_builder(builder), None);
            let progress = Progress::default();
            Means::measure(1600, Solver::default(), &progress, |_| batch.next_maze(&progress)).unwrap()
        });
        // Three standard errors of the difference between a mean of 400 and one of 1,600.
        let agrees = |ours: f64, (mean, deviation): (f64, f64)| {
            (ours - mean).abs() < 3.0 * deviation * (1.0_f64 / 400.0 + 1.0 / 1600.0).sqrt()
        };
        assert!(
            agrees(small.wrong_turns(), small_turns) && agrees(large.wrong_turns(), large_turns),
            "{builder:?} {small:?} {large:?}"
        );
        assert!(
            agrees(small.solution_cells(), (solution_cells, solution_cells * 0.4))
                && agrees(small.dead_ends(), (dead_ends, 6.0)),
            "{builder:?} {small:?}"
        );
    }
}

/// People have these mazes on paper. Lines may be added to the file, but never changed.
#[test]
fn a_seed_keeps_its_maze() {
    let lines = golden::golden_lines();
    let mut pinned: Vec<&str> =
        include_str!("../../../tests/data/golden-mazes.txt").lines().skip(1).collect();
    let unpinned: Vec<&str> =
        lines.iter().map(String::as_str).filter(|line| !pinned.contains(line)).collect();
    assert!(
        unpinned.is_empty(),
        "If you have added a builder, add these lines to tests/data/golden-mazes.txt. If not, an old maze has \
         changed, so fix the code.\n{}\n",
        unpinned.join("\n")
    );
    pinned.retain(|line| !lines.iter().any(|made| made == line));
    assert_eq!(pinned, [""; 0]);
}
