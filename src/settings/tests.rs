use super::*;
use crate::maze::tests::dice;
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
    (0..8).fold(with(&[]), |settings, _| {
        let (key, values) = choices[dice.below(choices.len())];
        settings.with(&[(key, values[dice.below(values.len())])]).unwrap_or(settings)
    })
}

#[test]
fn a_link_gives_back_its_settings_however_it_is_pasted() {
    let mut dice = dice("links");
    for _ in 0..200 {
        let settings = random_settings(&mut dice);
        let link = settings.link().unwrap();
        let (head, tail) = link.split_at(14 + dice.below(link.len() - 14));
        let pasted = [
            link.clone(),
            format!("  {link}\r\n"),
            format!("<{link}>"),
            format!("“{link}”."),
            format!("Try '{link}'!"),
            format!("{head}\r\n{tail}"),
            format!("> {head}\n> {tail}"),
            format!("{head} {tail}"),
            link.replace('&', "&amp;"),
            format!("\u{feff}{head}\u{200b}{tail}"),
            link.replace("turtle-maze:", "https://example.org/maze"),
        ];
        for text in pasted {
            assert_eq!(Settings::from_link(&text).as_ref(), Ok(&settings), "{text}");
        }
    }
}

#[test]
fn a_cut_or_mangled_link_is_never_another_maze() {
    let mut dice = dice("fuzz");
    for _ in 0..60 {
        let settings = random_settings(&mut dice);
        let link = settings.link().unwrap();
        for end in 0..link.len() {
            assert!(
                Settings::from_link(&link[..end]).ok().is_none_or(|read| read == settings),
                "{}",
                &link[..end]
            );
        }
        for _ in 0..200 {
            let mut mangled: Vec<char> = link.chars().collect();
            for _ in 0..=dice.below(3) {
                let (place, c) =
                    (dice.below(mangled.len()), "&=%#019aF-+ \n\0é𝄞".chars().nth(dice.below(16)).unwrap());
                match dice.below(3) {
                    0 => mangled[place] = c,
                    1 => mangled.insert(place, c),
                    _ => drop(mangled.remove(place)),
                }
            }
            let mangled = String::from_iter(mangled);
            assert!(Settings::from_link(&mangled).ok().is_none_or(|read| read == settings), "{mangled}");
        }
    }
}

/// People have stored links like these.
#[test]
fn a_link_keeps_its_form() {
    let plain = with(&[("cols", "12"), ("rows", "10"), ("doors", "corners")]);
    let full = with(&[
        ("rings", "5"),
        ("title", "Été 1"),
        ("wall-color", "teal"),
        ("mazes", "3"),
        ("answers", "yes"),
        ("font", "/secret.ttf"),
    ]);
    assert_eq!(
        plain.link().unwrap(),
        "turtle-maze:#v=1&check=0a3f3773&shape=square&cols=12&rows=10&builder=backtracker&doors=corners&seed=42"
    );
    assert_eq!(
        full.link().unwrap(),
        "turtle-maze:#v=1&check=5434ffa4&shape=round&rings=5&builder=backtracker&doors=centre&seed=42&wall-color=%23008080&title=%C3%89t%C3%A9%201&mazes=3&answers=true"
    );
}

#[test]
fn a_typed_link_needs_all_that_decides_the_maze() {
    let typed = "#shape=square&cols=12&rows=10&builder=Prim&doors=corners&seed=42";
    assert_eq!(
        Settings::from_link(typed),
        Ok(with(&[("cols", "12"), ("rows", "10"), ("builder", "prim"), ("doors", "corners")]))
    );
    let refused = [
        (typed.replace("&seed=42", ""), "no seed"),
        (format!("{typed}&seed=7"), "twice"),
        (format!("{typed}&size=3"), "unknown key"),
        (format!("{typed}&font=x"), "unknown key"),
        (format!("{typed}&v=4"), "newer"),
        (format!("{typed}{:8192}", ""), "8 KiB"),
        ("42".into(), "not a link"),
    ];
    for (link, cause) in refused {
        assert!(Settings::from_link(&link).unwrap_err().to_string().contains(cause), "{link}");
    }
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
    for (key, most, past) in [
        ("width", "16384", "16385"),
        ("mazes", "1000000", "1000001"),
        ("cols", "1250000", "1250001"),
        ("title", &title, &format!("{title}x")),
    ] {
        assert!(Settings::new().with(&[(key, most)]).is_ok());
        assert!(Settings::new().with(&[(key, past)]).unwrap_err().to_string().contains("limit"), "{key}");
    }
    assert!(limits::check_animated(&Grid::square(500, 500).unwrap()).is_ok());
    assert!(limits::check_animated(&Grid::square(250_001, 1).unwrap()).is_err());
}

#[test]
fn a_number_sign_before_a_link_is_no_part_of_it() {
    let settings = with(&[("level", "kids")]);
    assert_eq!(Settings::from_link(&format!("Here is #3: {}", settings.link().unwrap())), Ok(settings));
}

#[test]
fn a_link_with_anything_new_is_of_version_2() {
    let links = [&[("builder", "wilson")], &[("compare-with", "prim, Eller")], &[("compare-with", "none")]]
        .map(|changes| with(changes).link().unwrap());
    let [builder, compared, plain] = links.each_ref().map(|link| link.split_once("&check=").unwrap());
    assert_eq!(
        [builder.0, compared.0, plain.0],
        ["turtle-maze:#v=2", "turtle-maze:#v=2", "turtle-maze:#v=1"]
    );
    assert!(
        compared.1.contains("&builder=backtracker&compare-with=prim%2Celler&")
            && !plain.1.contains("compare")
    );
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
fn mode_and_step_lie_outside_the_check_and_a_site_goes_before_the_link() {
    let plain = with(&[("cols", "12"), ("rows", "10"), ("doors", "corners")]);
    let placed = plain.with(&[("mode", "Predict"), ("step", "40")]).unwrap();
    let fragment = "v=2&check=0a3f3773&shape=square&cols=12&rows=10&builder=backtracker&doors=corners&seed=42&mode=predict&step=40";
    assert_eq!(placed.link().unwrap(), format!("turtle-maze:#{fragment}"));
    for site in ["https://example.org/my%20lab/", " https://example.org/my lab/#v=1&seed=3\n"] {
        let address = placed.with(&[("site", site)]).unwrap().link().unwrap();
        assert_eq!(address, format!("https://example.org/my%20lab/#{fragment}"));
        assert_eq!(Settings::from_link(&address), Ok(placed.clone()));
    }
    assert!(plain.with(&[("site", "example.org")]).unwrap_err().to_string().contains("https://"));
    let smuggled = Settings::from_link(&format!("#{fragment}&site=https://example.org"));
    assert!(smuggled.unwrap_err().to_string().contains("unknown key"));
}

#[test]
fn an_examples_link_is_checked_like_any_other() {
    let floors = Settings::of(Recipe::new(Grid::lattice(&[4, 6, 3]).unwrap(), Seed::number(6)));
    let changed = Settings { example: Some("floors".into()), ..floors.with(&[("seed", "77")]).unwrap() };
    let (link, read) = (changed.link().unwrap(), |text: &str| {
        Settings::from_link_or_example(text, None, |_| Ok(floors.clone()))
    });
    assert_eq!(read(&link), Ok(changed));
    assert!((0..link.len()).all(|end| read(&link[..end]).is_err()));
    assert_eq!(read("#example=floors").unwrap().recipe, floors.recipe);
    assert!(Settings::from_link(&link).unwrap_err().to_string().contains("in a browser"));
}

#[test]
fn a_printed_footer_opens_its_maze_however_it_is_copied_or_typed() {
    let mut dice = dice("footers");
    for _ in 0..200 {
        let recipe = random_settings(&mut dice).recipe;
        let [choices, seed] = footer::write(&recipe, &Settings::of(recipe.clone()));
        // A final full stop is taken for the end of a sentence. The footer's own tests cover that.
        if seed.ends_with('.') {
            continue;
        }
        let (head, tail) = seed.split_at(seed.ceil_char_boundary(6));
        let copied = [
            format!("{choices} · {seed}"),
            format!("  {choices}\r\n{seed}\r\n"),
            format!("Maze 3\nStart\n{choices}{seed}"),
            format!("{}, {seed}", choices.replace(" ·", ",").replace('×', "x").to_uppercase()),
            format!("{} - {seed}", choices.replace('·', "-")),
        ];
        let broken =
            (!tail.is_empty() && !tail.starts_with(' ')).then(|| format!("{choices}\n{head}↩\n{tail}"));
        for text in copied.into_iter().chain(broken) {
            assert_eq!(Settings::from_link(&text).map(|read| read.recipe), Ok(recipe.clone()), "{text}");
        }
        assert!(Settings::from_link(&choices).unwrap_err().to_string().contains("no seed"));
    }
    let released = Settings::from_link("Custom · 1,200 cols × 1 row · prim · left-right · seed a seed #2");
    assert_eq!(
        released,
        Ok(with(&[
            ("cols", "1200"),
            ("rows", "1"),
            ("builder", "prim"),
            ("doors", "left-right"),
            ("seed", "a seed #2")
        ]))
    );
}

#[test]
fn a_solver_a_share_and_a_cell_are_read_as_people_type_them() {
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
    let with = |changes: &[(&str, &str)]| Settings::drawn(0).with(changes);
    for (changes, grid, in_link) in [
        ([("shape", "Hexagons"), ("level", "easy")], Grid::hex(11, 13), "shape=hex&cols=11&rows=13&builder"),
        (
            [("shape", "triangular"), ("cols", "9")],
            Grid::triangle(9, 15),
            "shape=triangle&cols=9&rows=15&builder",
        ),
        (
            [("floors", "3"), ("level", "kids")],
            Grid::lattice(&[6, 6, 3]),
            "shape=square&cols=6&rows=6&floors=3&",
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
    assert_eq!(floors.with(&[("floors", "1")]).unwrap().link(), Settings::drawn(0).link());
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
