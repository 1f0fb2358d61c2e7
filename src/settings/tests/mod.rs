//! Tests of how values are read. The helper functions here serve the other test files too.

mod footers;
mod layouts;
mod links;
mod pasted_links;
mod released_layouts;

use super::*;
use crate::maze::{Dice, Grid};

fn with(changes: &[(&str, &str)]) -> Settings {
    Settings::new().with(&[("seed", "42")]).unwrap().with(changes).unwrap()
}

fn random_settings(dice: &mut Dice) -> Settings {
    let texts = ["42", "Room 12.", "a&b=c#d", "<b>&\"(\\", "100%", "Ελλάδα + 日本", "&amp;", "x *"];
    let choices: [(&str, &[&str]); 22] = [
        ("solver", &["dijkstra", "wall-follower"]),
        ("race-with", &["astar,greedy"]),
        ("loops", &["5", "100"]),
        ("mud", &["40"]),
        ("start", &["1,0"]),
        ("compare-with", &["eller", "wilson,kruskal"]),
        ("level", &["kids", "expert"]),
        ("rings", &["2", "30"]),
        ("cols", &["1", "77"]),
        ("builder", &["prim", "kruskal", "hunt-and-kill"]),
        ("doors", &["farthest", "closed", "across", "random"]),
        ("seed", &texts),
        ("title", &texts),
        ("dice", &["python"]),
        ("rating", &["easy"]),
        ("view", &["distance"]),
        ("wall-color", &["teal", "#123"]),
        ("mazes", &["30"]),
        ("per-page", &["6"]),
        ("answers", &["true"]),
        ("speed", &["2.5"]),
        ("paper", &["letter"]),
    ];
    let mut settings = with(&[]);
    for _ in 0..8 {
        let (key, values) = choices[dice.below(choices.len())];
        let value = values[dice.below(values.len())];
        if let Ok(changed) = settings.with(&[(key, value)]) {
            settings = changed;
        }
    }
    settings
}

#[test]
fn sizes_override_levels_and_another_shape_drops_size_and_doors() {
    let described = |settings: Settings| format!("{} {}", settings.recipe.grid, settings.recipe.doors.word());
    assert_eq!(described(with(&[("cols", "7"), ("level", "Hard")])), "7×32 top-bottom");
    assert_eq!(described(with(&[("rings", "5"), ("doors", "Center")])), "5 rings centre");
    let linked = with(&[("cols", "7"), ("doors", "corners")]);
    assert_eq!(described(linked.with(&[("level", "kids")]).unwrap()), "6×6 corners");
    assert_eq!(described(linked.with(&[("shape", "round")]).unwrap()), "9 rings centre");
}

#[test]
fn each_limit_holds_at_its_edge() {
    let title = "x".repeat(200);
    for (key, max, too_much) in [
        ("width", "16384", "16385"),
        ("mazes", "1000000", "1000001"),
        ("cols", "1250000", "1250001"),
        ("title", &title, &format!("{title}x")),
    ] {
        assert!(Settings::new().with(&[(key, max)]).is_ok());
        assert!(Settings::new().with(&[(key, too_much)]).unwrap_err().to_string().contains("limit"), "{key}");
    }
    assert!(limits::check_animated(&Grid::square(500, 500).unwrap()).is_ok());
    assert!(limits::check_animated(&Grid::square(250_001, 1).unwrap()).is_err());
}

#[test]
fn a_builder_is_named_as_books_name_it() {
    for (typed, word) in [
        ("Wilson’s", "wilson"),
        ("Aldous–Broder", "aldous-broder"),
        ("Hunt and Kill", "hunt-and-kill"),
        ("Recursive division", "division"),
        ("binary_tree", "binary-tree"),
        ("Eller's", "eller"),
    ] {
        assert_eq!(with(&[("builder", typed)]).recipe.builder.word(), word);
    }
}

#[test]
fn a_solver_a_percentage_and_a_cell_are_read_as_people_type_them() {
    for (key, typed, written) in [
        (Key::Solver, "A*", "astar"),
        (Key::Solver, "A star search", "astar"),
        (Key::Solver, "Dijkstra’s algorithm", "dijkstra"),
        (Key::Solver, "Depth first", "dfs"),
        (Key::Solver, "greedy best-first search", "greedy"),
        (Key::RaceWith, "Wall follower, a-star", "wall-follower,astar"),
        (Key::Loops, " 50 % ", "50"),
        (Key::Start, "(3, 4)", "3,4"),
        (Key::Goal, "3 4", "3,4"),
    ] {
        assert_eq!(with(&[(key.word(), typed)]).value(key).unwrap(), written);
    }
    for (key, typed, cause) in [
        ("mud", "0.4", "whole number"),
        ("loops", "101", "0 to 100"),
        ("start", "3.4", "such as 3,4"),
        ("race-with", "bfs", "twice"),
        ("race-with", "dfs,dijkstra,astar,greedy", "limit of 4"),
    ] {
        assert!(with(&[]).with(&[(key, typed)]).unwrap_err().to_string().contains(cause), "{typed}");
    }
}

#[test]
fn shapes_and_floors_go_through_flags_links_and_footers() {
    let with = |changes: &[(&str, &str)]| Settings::from_random_number(0).with(changes);
    for (changes, grid, in_link) in [
        ([("shape", "Hexagons"), ("level", "easy")], Grid::hex(11, 13), "shape=hex&cols=11&rows=13&builder"),
        (
            [("shape", "triangular"), ("cols", "9")],
            Grid::triangle(9, 15),
            "shape=triangle&cols=9&rows=15&builder",
        ),
        (
            [("floors", "3"), ("cols", "6")],
            Grid::lattice(&[6, 20, 3]),
            "shape=square&cols=6&rows=20&floors=3&",
        ),
    ] {
        let settings = with(&changes).unwrap();
        let link = settings.link().unwrap();
        assert_eq!(Ok(&settings.recipe.grid), grid.as_ref());
        assert!(link.contains("#v=2&") && link.contains(in_link), "{link}");
        assert_eq!(Settings::from_link(&link).as_ref(), Ok(&settings));
        let footer = footer::write(&settings.recipe, &settings).join(" · ");
        assert_eq!(Settings::from_link(&footer).unwrap().recipe, settings.recipe, "{footer}");
    }
    let floors = with(&[("floors", "3")]).unwrap();
    assert_eq!(floors.with(&[("floors", "1")]).unwrap().link(), Settings::from_random_number(0).link());
    assert_eq!(floors.with(&[("level", "kids")]).unwrap().recipe.grid.lengths(), [6, 6, 3]);
    assert_eq!(floors.with(&[("shape", "hex")]).unwrap().recipe.grid.lengths(), [19, 22]);
    for (changes, advice) in [
        ([("shape", "hex"), ("floors", "2")], "use --floors 1, or a whole square"),
        ([("shape", "triangle"), ("cols", "1")], "at least 2 columns"),
        ([("floors", "0"), ("cols", "4")], "use 1 or more"),
        ([("floors", "2"), ("doors", "top-bottom")], "use corners, farthest or closed"),
        ([("shape", "hex"), ("builder", "eller")], "use a square, or the builder"),
    ] {
        assert!(with(&changes).unwrap_err().to_string().contains(advice), "{changes:?}");
    }
}
