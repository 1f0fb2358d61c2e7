//! What holds for the builders over many mazes.

use std::collections::BTreeMap;

use super::*;

/// The means and deviations are those of an independent program, over 1,000 mazes of 20×20.
#[test]
fn the_dead_ends_are_those_of_another_program() {
    for (builder, mean, deviation) in [
        (Builder::Wilson, 116.1, 5.7),
        (Builder::AldousBroder, 116.1, 5.7),
        (Builder::HuntAndKill, 39.5, 3.5),
        (Builder::BinaryTree, 101.2, 5.1),
        (Builder::Sidewinder, 109.7, 5.2),
    ] {
        let dead_ends = |seed| {
            recipe(Grid::square(20, 20), seed)
                .with_builder(builder)
                .build()
                .unwrap()
                .report()
                .unwrap()
                .dead_ends() as f64
        };
        let counts: Vec<f64> = (0..2000).map(dead_ends).collect();
        let ours = counts.iter().sum::<f64>() / 2000.0;
        let spread = (counts.iter().map(|count| (count - ours).powi(2)).sum::<f64>() / 1999.0).sqrt();
        // Three standard errors of the difference between a mean of 1,000 and one of 2,000.
        let tolerance = 3.0 * deviation * (1.0_f64 / 1000.0 + 1.0 / 2000.0).sqrt();
        assert!(
            (ours - mean).abs() < tolerance && (spread / deviation - 1.0).abs() < 0.1,
            "{builder:?}: {ours} ± {spread}"
        );
    }
}

/// Pearson's chi-squared test. Kruskal looks even and is not, so it shows that the test can fail.
#[test]
fn the_two_random_walks_make_every_maze_equally_often() {
    // With a fair builder, chi-squared is above `limit` once in a thousand.
    for (cols, all, times_each, limit) in [(2, 15, 2000, 36.1), (3, 192, 200, 257.1)] {
        for (builder, is_fair) in
            [(Builder::Wilson, true), (Builder::AldousBroder, true), (Builder::Kruskal, false)]
        {
            let mut counts = BTreeMap::new();
            for seed in 0..all * times_each {
                let maze = recipe(Grid::square(cols, 3), seed).with_builder(builder).build().unwrap();
                *counts.entry(maze.passages()).or_insert(0.0) += 1.0;
            }
            let expected = times_each as f64;
            let chi_squared: f64 =
                counts.values().map(|count| (count - expected) * (count - expected) / expected).sum();
            assert_eq!((counts.len(), chi_squared < limit), (all, is_fair), "{builder:?}: {chi_squared}");
        }
    }
}

#[test]
fn a_walks_estimate_is_near_its_mean_and_the_others_take_a_few_steps_a_cell() {
    let grids = [
        Grid::square(40, 40),
        Grid::square(1, 200),
        Grid::square(300, 3),
        Grid::round(20),
        Grid::lattice(&[8, 8, 8]),
    ];
    for (grid, builder) in grids.iter().flat_map(|grid| Builder::all().map(move |builder| (grid, builder))) {
        let recipe = |seed| recipe(grid.clone(), seed).with_builder(builder);
        let Ok(steps) =
            (0..20).map(|seed| recipe(seed).steps().map(Iterator::count)).sum::<Result<usize, _>>()
        else {
            continue;
        };
        let mean = steps as f64 / 20.0;
        let estimate = recipe(0).walk_steps();
        let fitting = if estimate > 0.0 {
            estimate / 4.0..estimate * 4.0
        } else {
            0.0..3.0 * recipe(0).grid.cell_count() as f64
        };
        assert!(fitting.contains(&mean), "{builder:?} on {grid:?}: {mean}, not {fitting:?}");
    }
}
