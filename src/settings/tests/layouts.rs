//! A level chooses the lines of a name, the stairs, and the sizes of a set, however the settings are given.

use super::*;
use crate::maze::Doors;

const NAME: &[(&str, &str)] = &[("outline-text", "Charlotte"), ("level", "easy"), ("shape", "hex")];
const INITIALS: &[(&str, &str)] = &[("outline-text", "Jo"), ("level", "kids"), ("shape", "triangle")];
const FLOORS: &[(&str, &str)] = &[("floors", "3"), ("level", "kids"), ("shape", "square")];
const SIZED_FLOORS: &[(&str, &str)] = &[("floors", "3"), ("cols", "6"), ("rows", "6")];
const SET: &[(&str, &str)] = &[("mazes", "4"), ("to-level", "expert"), ("take-turns", "hex-star")];
const CARDS: &[(&str, &str)] = &[("mazes", "4"), ("level", "hard"), ("per-page", "6")];
const SIZED_CARDS: &[(&str, &str)] = &[("mazes", "4"), ("rings", "15"), ("per-page", "6")];

fn lengths_of_set(settings: &Settings) -> Vec<Vec<usize>> {
    settings.recipes().unwrap().iter().map(|recipe| recipe.grid.lengths()).collect()
}

#[test]
fn the_order_of_single_changes_makes_no_difference() {
    for changes in [NAME, INITIALS, FLOORS, SIZED_FLOORS, SET, CARDS, SIZED_CARDS] {
        for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            let mut settings = with(&[]);
            for index in order {
                let (name, value) = changes[index];
                let mut change = vec![(Key::read(name).unwrap(), value.to_string())];
                // The panel gives the level again with each new shape.
                if name == "shape" {
                    change.push((Key::Level, Level::from_grid(&settings.recipe.grid).unwrap().word().into()));
                }
                settings = settings.with_changes(&change).unwrap();
            }
            assert_eq!(settings.link(), with(changes).link(), "{changes:?} {order:?}");
        }
    }
}

#[test]
fn links_and_footers_say_what_a_level_chose() {
    for (changes, pair) in
        [(NAME, "&lines=2&"), (FLOORS, "&stairs=2&"), (SET, "&fit-pencil=true"), (CARDS, "&fit-pencil=true")]
    {
        let settings = with(changes);
        let link = settings.link().unwrap();
        assert!(link.contains("#v=3&") && link.contains(pair), "{link}");
        let recipes = settings.recipes().unwrap();
        assert_eq!(Settings::from_link(&link).unwrap().recipes().unwrap(), recipes);
        for recipe in recipes {
            let footer = footer::write(&recipe, &settings).join(" · ");
            for typed in [footer.replace(" ·", ","), footer] {
                assert_eq!(Settings::from_link(&typed).unwrap().recipe.build(), recipe.build(), "{typed}");
            }
        }
    }
}

#[test]
fn a_size_that_is_given_is_used_as_it_is() {
    let sized_name: &[(&str, &str)] = &[("outline-text", "Charlotte"), ("cols", "119"), ("rows", "17")];
    for changes in [SIZED_FLOORS, SIZED_CARDS, sized_name] {
        assert!(!with(changes).link().unwrap().contains("v=3"), "{changes:?}");
    }
    assert_eq!(with(SIZED_FLOORS).recipe.grid, Grid::lattice(&[6, 6, 3]).unwrap());
    assert_eq!(lengths_of_set(&with(SIZED_CARDS)), [[15]; 4]);
    assert_eq!(lengths_of_set(&with(CARDS).with(&[("fit-pencil", "off")]).unwrap()), [[32, 32]; 4]);
    assert!(lengths_of_set(&with(SIZED_CARDS).with(&[("fit-pencil", "on")]).unwrap())[0][0] < 15);
}

#[test]
fn a_name_keeps_its_level_while_it_is_typed() {
    for level in Level::all() {
        let mut settings = with(&[("level", level.word())]);
        for length in 1..="Maximilian".len() {
            settings = settings.with(&[("outline-text", &"Maximilian"[..length])]).unwrap();
            assert_eq!(Level::from_grid(&settings.recipe.grid), Some(level));
        }
        assert_eq!(settings, with(&[("level", level.word()), ("outline-text", "Maximilian")]));
        assert_eq!(settings.recipe.doors, Doors::LeftRight);
    }
}

#[test]
fn lines_and_stairs_that_the_user_chose_stay_at_another_level() {
    let name = with(&[("outline-text", "Charlotte"), ("lines", "3")]).with(&[("level", "kids")]).unwrap();
    assert_eq!(name.recipe.grid.text_lines(), Some(3));
    let floors = with(&[("floors", "2"), ("stairs", "5")]).with(&[("level", "kids")]).unwrap();
    assert_eq!(floors.recipe.grid.stair_limit(), Some(5));
}

#[test]
fn lines_and_stairs_that_cannot_be_are_refused() {
    let cases: [(&[(&str, &str)], &str); 6] = [
        (&[("lines", "2")], "--outline-text"),
        (&[("outline-text", "Jo"), ("lines", "3")], "no more than it has letters"),
        (&[("outline-text", "Jo"), ("lines", "0")], "use 1 to 8"),
        (&[("stairs", "2")], "--floors"),
        (&[("floors", "2"), ("level", "kids"), ("stairs", "18")], "use 1 to 17"),
        (&[("floors", "2"), ("cols", "1"), ("rows", "2"), ("stairs", "1")], "larger floors"),
    ];
    for (changes, advice) in cases {
        let error = with(&[]).with(changes).unwrap_err().to_string();
        assert!(error.contains(advice), "{error}");
    }
}

#[test]
fn a_child_gets_few_stairs_from_any_builder() {
    for builder in ["backtracker", "prim", "kruskal", "wilson", "aldous-broder", "hunt-and-kill"] {
        for (level, most) in [("kids", 4), ("easy", 6)] {
            let set = with(&[("floors", "3"), ("level", level), ("builder", builder), ("mazes", "10")]);
            for recipe in set.recipes().unwrap() {
                let maze = recipe.build().unwrap();
                assert!(
                    maze.is_perfect() && (2..=most).contains(&maze.stairs().count()),
                    "{builder} {level}"
                );
            }
        }
    }
}

#[test]
fn a_limit_on_stairs_finds_its_cells_on_any_floor() {
    for cols in 1..12 {
        for rows in 4..12 {
            let most = (cols * rows - 2) / 2;
            let grid = Grid::lattice(&[cols, rows, 4]).unwrap().with_stair_limit(most).unwrap();
            assert_eq!(grid.neighbor_pairs().filter(|&(a, b)| grid.is_stair(a, b)).count(), 3 * most);
        }
    }
}

#[test]
fn a_maze_with_few_stairs_can_become_ones_own() {
    let maze = with(FLOORS).recipe.build().unwrap();
    let own = with(FLOORS).with_own_maze(maze.clone());
    let opened = Settings::from_link(&own.link().unwrap()).unwrap();
    assert_eq!(opened, own);
    assert_eq!(opened.recipe.build().unwrap().passages(), maze.passages());
}

#[test]
fn a_set_that_shrinks_still_grows_steadily() {
    for changes in
        [SET, &[("level", "hard"), ("to-level", "expert"), ("take-turns", "hex"), ("per-page", "4")]]
    {
        let lengths = lengths_of_set(&with(changes).with(&[("mazes", "24")]).unwrap());
        for kind in 0..2 {
            let areas: Vec<usize> =
                lengths.iter().skip(kind).step_by(2).map(|size| size[0] * size[1]).collect();
            assert!(areas.is_sorted() && 2 * areas[11] > 3 * areas[0], "{areas:?}");
        }
    }
}

#[test]
fn the_words_and_the_answers_do_not_change_a_set() {
    for changes in [SET, CARDS, &[("book", "on"), ("level", "expert"), ("shape", "hex"), ("mazes", "80")]] {
        let plain = with(changes);
        let words = [("title", "Room 12"), ("instruction", "Go!"), ("language", "de"), ("name-line", "on")];
        let dressed = plain.with(&words).unwrap().with(&[("answers", "on")]).unwrap();
        assert!(plain.is_shrunk() && plain.has_same_set_as(&dressed));
        assert_eq!(plain.recipes(), dressed.recipes());
        assert!(!plain.has_same_set_as(&plain.with(&[("paper", "a5")]).unwrap()));
    }
}

#[test]
fn in_the_panel_the_size_of_a_link_counts_as_its_level() {
    let opened = Settings::from_link(&with(&[("level", "hard")]).link().unwrap()).unwrap();
    let cards = [("mazes", "4"), ("per-page", "6")];
    assert!(!opened.with(&cards).unwrap().is_shrunk());
    assert_eq!(opened.with_size_as_level().with(&cards).unwrap(), with(CARDS));
}
