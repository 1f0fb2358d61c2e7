//! The mazes of a set grow, take turns and all differ.

mod even_sets;

use std::collections::HashSet;

use super::*;
use crate::base::words::Word;
use crate::maze::tests::dice;
use crate::maze::{Builder, Grid, Recipe, Seed};
use crate::settings::{Level, footer};

/// `flags` has pairs with spaces between them, such as `level=kids even=true`.
fn try_with(flags: &str) -> Result<Settings> {
    let changes: Vec<(&str, &str)> =
        flags.split_whitespace().map(|flag| flag.split_once('=').unwrap()).collect();
    Settings::new().with(&[("seed", "42")])?.with(&changes)
}

fn with(flags: &str) -> Settings {
    try_with(flags).unwrap()
}

fn make_mazes(flags: &str) -> Vec<BuiltMaze> {
    with(flags)
        .recipes()
        .unwrap()
        .iter()
        .map(|recipe| recipe.build_and_rate(&Progress::default()).unwrap())
        .collect()
}

fn error_message(flags: &str) -> String {
    try_with(flags).and_then(|settings| settings.recipes()).unwrap_err().to_string()
}

fn sizes(flags: &str) -> String {
    let sizes: Vec<String> =
        with(flags).recipes().unwrap().iter().map(|recipe| recipe.grid.to_string()).collect();
    sizes.join(", ")
}

#[test]
fn mazes_grow_evenly_and_end_at_the_level() {
    assert_eq!(sizes("level=kids to-level=easy mazes=4"), "6×6, 8×8, 10×10, 12×12");
    assert_eq!(sizes("level=expert to-level=kids mazes=3"), "50×50, 28×28, 6×6");
    assert_eq!(sizes("cols=4 rows=30 to-level=medium mazes=3"), "4×30, 12×25, 20×20");
    assert_eq!(sizes("rings=4 to-level=easy mazes=5"), "4 rings, 5 rings, 5 rings, 6 rings, 6 rings");
    assert_eq!(sizes("level=kids to-level=expert"), "6×6");
    let recipes = with("level=kids to-level=easy mazes=3").recipes().unwrap();
    let seeds: Vec<String> = recipes.iter().map(|recipe| recipe.seed.to_string()).collect();
    assert_eq!(seeds, ["42", "42-2", "42-3"]);
}

/// The shape, the outline, the level and the doors of each maze.
fn kinds(flags: &str) -> String {
    let mut kinds = Vec::new();
    for Recipe { grid, doors, .. } in with(flags).recipes().unwrap() {
        let outline = grid.outline().map_or("whole", |outline| outline.word());
        let level = Level::from_grid(&grid).map_or("custom", Level::word);
        kinds.push(format!("{} {outline} {level} {}", grid.shape().unwrap().word(), doors.word()));
    }
    kinds.join(", ")
}

#[test]
fn shapes_and_outlines_take_turns_at_the_level_and_with_doors_that_suit_them() {
    for (flags, expected) in [
        (
            "level=easy take-turns=round,heart,triangle-star mazes=5",
            "square whole easy top-bottom, round whole easy centre, square heart easy farthest, triangle star easy farthest, square whole easy top-bottom",
        ),
        (
            "level=kids shape=hex doors=corners take-turns=round,square mazes=3",
            "hex whole kids corners, round whole kids centre, square whole kids corners",
        ),
        (
            "level=kids shape=hex outline=egg take-turns=tree,hex mazes=3",
            "hex egg kids farthest, hex tree kids farthest, hex whole kids farthest",
        ),
        ("rings=14 take-turns=star mazes=2", "round whole custom centre, square star hard farthest"),
        (
            "level=kids floors=3 take-turns=hex to-level=expert mazes=2 fit-pencil=off",
            "square whole kids corners, hex whole expert corners",
        ),
    ] {
        assert_eq!(kinds(flags), expected);
    }
    for first in
        ["shape=hex", "shape=triangle", "shape=round", "floors=2", "outline=turtle", "outline-text=Zoë"]
    {
        let growing =
            with(&format!("{first} level=kids to-level=hard mazes=9 fit-pencil=off")).recipes().unwrap();
        assert_eq!(growing[8].grid, with(&format!("{first} level=hard")).recipe.grid);
        assert!(
            growing.windows(2).all(|pair| pair[0].grid.cell_count() < pair[1].grid.cell_count()),
            "{first}"
        );
    }
}

#[test]
fn lists_of_shapes_and_outlines_are_a_short_way_to_say_the_turns() {
    for (short, long) in [
        ("shape=square,hex,round", "take-turns=hex,round"),
        ("shape=Hexagons;round,", "shape=hex take-turns=round"),
        ("outline=heart,star,none", "outline=heart take-turns=square-star,square"),
        ("shape=hex outline=none,egg", "shape=hex take-turns=Eggs_hexagonal"),
        ("shape=square,hex outline=heart", "outline=heart take-turns=hex-same"),
        ("shape=square,hex,round outline=heart,star,tree", "outline=heart take-turns=hex-star,round"),
        ("shape=round,hex outline=egg,star,none", "shape=round take-turns=hex-star,round,hex-egg,round,hex"),
    ] {
        assert_eq!(with(short), with(long));
    }
    assert_eq!(with("take-turns=hex").with(&[("take-turns", " None ")]), Ok(with("")));
}

const SETS: [&str; 10] = [
    "level=kids to-level=medium take-turns=hex,round,heart,triangle-star mazes=15",
    "level=kids floors=2 to-level=easy take-turns=square,hex-egg even=true mazes=4",
    "shape=hex,triangle outline-text=Al level=easy to-level=kids mazes=5",
    "cols=2 rows=4 builder=wilson mazes=25",
    "cols=22 rows=22 mazes=12",
    "cols=22 rows=22 loops=100 mud=1 mazes=12",
    "level=kids even=true rating=very-easy mazes=30",
    "cols=3 rows=2 to-level=hard dice=python mazes=40",
    "rings=2 to-level=easy even=true mazes=9",
    "cols=3 rows=3 sheet=trace solver=dijkstra mazes=12",
];

#[test]
fn the_mazes_of_a_set_all_differ_and_each_footer_opens_its_own() {
    for flags in SETS {
        let settings = with(flags);
        let mazes = make_mazes(flags);
        let different: HashSet<String> = mazes.iter().map(|found| format!("{:?}", found.maze)).collect();
        assert_eq!(different.len(), settings.paper.mazes, "{flags}");
        assert_eq!(Settings::from_link(&settings.link().unwrap()).as_ref(), Ok(&settings));
        for BuiltMaze { recipe, .. } in mazes {
            let printed = footer::write(&recipe, &settings).join(" · ");
            assert_eq!(Settings::from_link(&printed).and_then(|read| read.recipe()), Ok(recipe), "{printed}");
        }
    }
}

#[test]
fn a_maze_is_the_same_in_whatever_order_it_is_asked_for() {
    let mut dice = dice("pages");
    let progress = Progress::default();
    for flags in SETS {
        let settings = with(flags);
        let mut bookmark = Vec::new();
        let in_order = settings.recipes().unwrap();
        // Each new series may reach one sixth further into the set.
        for sixths in 1..=6 {
            let mut series = Series::new(&settings).unwrap();
            series.resume_from(bookmark);
            for _ in 0..3 {
                let index = dice.below(in_order.len() * sixths / 6 + 1).min(in_order.len() - 1);
                assert_eq!(
                    series.find(index, &progress).unwrap().recipe,
                    in_order[index],
                    "{flags}: {index}"
                );
            }
            bookmark = series.bookmark();
        }
    }
}

#[test]
fn the_last_of_many_large_mazes_is_found_without_the_others() {
    let mut series = Series::new(&with("level=expert mazes=1000")).unwrap();
    let canceled = Progress::default();
    // After this no maze can be made, so the bookmark shows what was found out without making any.
    canceled.cancel();
    assert!(series.find(999, &canceled).is_err());
    assert_eq!(series.bookmark(), (0..999).collect::<Vec<u64>>());
}

#[test]
fn a_set_that_cannot_be_is_refused_with_what_would_work() {
    for (flags, advice) in [
        (
            "cols=2 rows=2 even=true mazes=5",
            "near the median, and no more in 50,000 attempts: ask for at most",
        ),
        ("level=kids rating=very-hard even=true", "no median to keep near: choose another size or rating"),
        ("cols=1001 rows=1000 even=true", "limit is 1,000,000 cells"),
        (
            "level=hard to-level=kids goal=9,9 mazes=5",
            "cannot reach the level kids. The goal cannot be at (9, 9)",
        ),
        ("sheet=trace to-level=easy mazes=5", "or the sheet puzzle"),
        ("take-turns=heart,hex builder=eller", "cannot take turns with heart. The builder eller needs"),
        ("shape=square,round dice=python", "cannot take turns with round. Python's dice"),
        ("take-turns=round-star", "cannot take turns with round-star."),
        ("take-turns=hex-round", "such as hex-heart"),
        ("outline=heart,blob", "is no turn"),
        ("shape=hex,round take-turns=heart", "give one or the other"),
        (
            "shape=hex,hex,hex,hex,square outline=egg,egg,egg,egg,egg,egg,none",
            "34 turns after the first maze, and the limit is 30",
        ),
        ("to-level=harder", "use kids, easy, medium, hard or expert"),
    ] {
        assert!(error_message(flags).contains(advice), "{}", error_message(flags));
    }
    let own = Settings::from_text("S..\n.#.\n..G").unwrap();
    for change in [("even", "true"), ("to-level", "hard"), ("take-turns", "hex")] {
        assert!(own.with(&[change]).unwrap_err().to_string().contains("taken as it is"));
    }
    assert!(with("even=true to-level=hard mazes=3").after_opening(own.clone()) == own);
}

/// The manual gives these figures.
#[test]
fn the_backtracker_favors_one_side_and_wilson_none() {
    assert_eq!(one_sided_solutions(6, Builder::Backtracker), [578, 43]);
    assert_eq!(one_sided_solutions(6, Builder::Wilson), [335, 416]);
    assert_eq!(one_sided_solutions(12, Builder::Backtracker), [303, 2]);
    assert_eq!(one_sided_solutions(12, Builder::Wilson), [215, 230]);
}

/// How many of 1,000 solutions never go left of the doors, and how many never go right of them.
fn one_sided_solutions(size: usize, builder: Builder) -> [usize; 2] {
    let first = Recipe::new(Grid::square(size, size).unwrap(), Seed::from_number(1)).with_builder(builder);
    let mut never_left = 0;
    let mut never_right = 0;
    for attempt in 0..1000 {
        let maze = first.nth_in_batch(attempt).unwrap().build().unwrap();
        let columns: Vec<usize> =
            maze.solve().unwrap().into_iter().map(|cell| maze.row_col(cell).1).collect();
        if columns.iter().all(|&col| col >= size / 2) {
            never_left += 1;
        }
        if columns.iter().all(|&col| col <= size / 2) {
            never_right += 1;
        }
    }
    [never_left, never_right]
}

#[test]
fn only_a_class_set_of_small_backtracker_mazes_gets_the_tip() {
    assert!(with("level=kids mazes=30").tip().is_some_and(|tip| tip.contains("Wilson")));
    for other in
        ["mazes=1", "level=medium", "builder=wilson", "doors=farthest", "shape=round", "to-level=expert"]
    {
        assert_eq!(with(&format!("level=kids mazes=30 {other}")).tip(), None, "{other}");
    }
}

#[test]
fn a_set_whose_loops_leave_no_wall_is_refused_before_any_maze_is_make_mazes() {
    let series = |changes: &[(&str, &str)]| {
        Series::new(&Settings::from_random_number(0).with(changes).unwrap()).map(drop)
    };
    for changes in [
        &[("loops", "100"), ("mazes", "2")][..],
        &[("loops", "100"), ("mazes", "2"), ("doors", "random"), ("shape", "hex")],
        &[("loops", "99"), ("mazes", "2"), ("level", "kids")],
        &[("loops", "100"), ("mazes", "30"), ("level", "kids"), ("to-level", "easy")],
    ] {
        assert!(series(changes).unwrap_err().to_string().contains("use fewer loops"), "{changes:?}");
    }
    for changes in [
        &[("loops", "100")][..],
        &[("loops", "99"), ("mazes", "2")],
        &[("loops", "100"), ("mazes", "2"), ("mud", "30")],
        &[("loops", "100"), ("mazes", "2"), ("take-turns", "hex")],
    ] {
        assert_eq!(series(changes), Ok(()));
    }
}
