//! The mazes of an even set are all about equally hard.

use super::{make_mazes, with};
use crate::base::progress::Progress;
use crate::maze::{BuiltMaze, Difficulty, Grid, Rating, Recipe, Seed, Solver};
use crate::settings::Settings;

fn median(flags: &str) -> Difficulty {
    let Settings { recipe, rating, solver, .. } = with(flags);
    Difficulty::median(&recipe, rating, solver, &Progress::default()).unwrap()
}

/// The shortest and the longest solution, and the fewest and the most wrong turns.
fn spread(mazes: &[BuiltMaze]) -> [usize; 4] {
    let figures: Vec<Difficulty> =
        mazes.iter().map(|found| Difficulty::measure(found, Solver::default())).collect();
    let solutions = || figures.iter().map(|figures| figures.solution);
    let wrong_turns = || figures.iter().map(|figures| figures.wrong_turns);
    [solutions().min(), solutions().max(), wrong_turns().min(), wrong_turns().max()].map(Option::unwrap)
}

/// People have these sets on paper. If this test fails, fix the code.
#[test]
fn an_even_set_keeps_its_median_and_its_seeds() {
    let pinned = [
        "level=kids",
        "level=easy seed=7 dice=python",
        "level=expert",
        "level=kids rating=easy",
        "level=easy shape=round builder=wilson doors=across",
        "level=easy loops=20 mud=40 solver=dijkstra",
        "cols=140 rows=140 builder=prim",
    ]
    .map(|flags| {
        let Difficulty { solution, wrong_turns } = median(flags);
        let recipes = with(&format!("{flags} even=true mazes=3")).recipes().unwrap();
        format!("{solution} {wrong_turns} {} {} {}", recipes[0].seed, recipes[1].seed, recipes[2].seed)
    });
    assert_eq!(
        pinned,
        [
            "12 4 42 42-2 42-4",
            "42 7 13 14 22",
            "506 42 42-5 42-8 42-11",
            "16 6 42-37 42-265 42-1082",
            "32 16 42-4 42-10 42-15",
            "24 7 42-2 42-4 42-15",
            "324 258 42-3 42-4 42-5"
        ]
    );
}

#[test]
fn the_median_is_that_of_the_seeds_from_1_whatever_the_sets_own_seed() {
    let recipe = |number| Recipe::new(Grid::square(12, 12).unwrap(), Seed::from_number(number));
    let reports: Vec<_> = (1..=501).map(|number| recipe(number).build().unwrap().report().unwrap()).collect();
    let middle = |mut figures: Vec<usize>| *figures.select_nth_unstable(250).1;
    let solution = middle(reports.iter().map(|report| report.solution().len()).collect());
    let wrong_turns = middle(reports.iter().map(|report| report.wrong_turns()).collect());
    for seed in ["1", "friday"] {
        assert_eq!(median(&format!("level=easy seed={seed}")), Difficulty { solution, wrong_turns });
    }
}

/// The manual gives these figures.
#[test]
fn an_even_set_is_far_closer_than_one_of_a_rating() {
    let spreads =
        ["kids", "kids rating=very-easy", "kids even=true", "easy", "easy rating=easy", "easy even=true"]
            .map(|flags| spread(&make_mazes(&format!("seed=1 mazes=1000 level={flags}"))));
    assert_eq!(
        spreads,
        [[6, 30, 1, 7], [6, 30, 1, 5], [12, 12, 3, 5], [18, 102, 3, 17], [20, 102, 6, 13], [38, 46, 6, 8]]
    );
}

#[test]
fn an_even_set_is_near_the_median_whatever_else_is_chosen() {
    for flags in [
        "level=kids rating=easy",
        "level=kids shape=round",
        "level=easy doors=random builder=kruskal",
        "level=easy doors=farthest loops=30 mud=30",
        "level=easy start=5,5 builder=division",
    ] {
        let Difficulty { solution, wrong_turns } = median(flags);
        let mazes = make_mazes(&format!("{flags} even=true mazes=30"));
        let [shortest, longest, fewest, most] = spread(&mazes);
        for (figure, median) in
            [(shortest, solution), (longest, solution), (fewest, wrong_turns), (most, wrong_turns)]
        {
            assert!(figure.abs_diff(median) * 10 <= median.max(10), "{flags}: {figure} is far from {median}");
        }
        assert!(
            with(flags).rating.is_none() || mazes.iter().all(|found| found.rating() == Some(Rating::Easy))
        );
    }
    let one = with("level=kids even=true");
    let set = with("level=kids even=true mazes=5");
    assert_eq!(one.recipe().unwrap(), set.recipes().unwrap()[0]);
    assert_eq!(one.recipe.even_batch(5, None), set.recipes());
}
