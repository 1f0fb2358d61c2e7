//! A footer opens its maze, however it was copied or typed.

use super::{random_settings, with};
use crate::maze::tests::dice;
use crate::settings::{Settings, footer};

const PRINTED: &str =
    "Kids · 6 cols × 6 rows · hex · hunt-and-kill · top-bottom · solver astar · loops 20% · seed 42";

fn error_message(footer: &str) -> String {
    Settings::from_link(footer).unwrap_err().to_string()
}

#[test]
fn a_printed_footer_opens_its_maze_however_it_is_copied_or_typed() {
    let mut dice = dice("footers");
    for _ in 0..200 {
        let recipe = random_settings(&mut dice).recipe;
        let [choices, seed] = footer::write(&recipe, &Settings::from_recipe(recipe.clone()));
        // A final full stop is taken for the end of a sentence, which another test covers.
        if seed.ends_with('.') {
            continue;
        }
        let (head, tail) = seed.split_at(seed.ceil_char_boundary(6));
        let mut copied = vec![
            format!("{choices} · {seed}"),
            format!("  {choices}\r\n{seed}\r\n"),
            format!("Maze 3\nStart\n{choices}{seed}"),
            format!("{}, {seed}", choices.replace(" ·", ",").replace('×', "x").to_uppercase()),
            format!("{} - {seed}", choices.replace('·', "-")),
        ];
        if !tail.is_empty() && !tail.starts_with(' ') {
            copied.push(format!("{choices}\n{head}↩\n{tail}"));
        }
        for text in copied {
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
fn a_retyped_footer_opens_the_same_maze() {
    let printed = Settings::from_link(PRINTED);
    assert_eq!(printed.as_ref().unwrap().recipe.loops, 20);
    for typed in [
        format!("{PRINTED}."),
        format!("“{PRINTED}”."),
        format!("Here it is: {PRINTED} .\n"),
        format!("The heart maze\n{PRINTED}"),
        PRINTED.replace("seed ", "Seed: "),
        PRINTED.replace("seed ", "seed:"),
        PRINTED.replace("seed ", "seed = "),
        PRINTED.replace('-', "–"),
        PRINTED.replace(" · ", ", ").replace("seed ", "seed, "),
        PRINTED.replace(" · ", "/").replace("seed ", "seed/"),
        "6cols x 6rows hex hunt and kill top bottom solver A* loops 20 seed 42".into(),
        "level kids, 6colsx6rows, hexagons, Hunt-and-Kill, doors: top - bottom, solver a star, loops20, seed42".into(),
        "6 columns by 6 rows hex hunt_and_kill top/bottom solver astar loops 20 percent seed 42".into(),
    ] {
        assert_eq!(Settings::from_link(&typed), printed, "{typed}");
    }
    let with_no_outline = Settings::from_link("9 cols x 9 rows binary tree left right seed 1").unwrap();
    assert_eq!(with_no_outline.recipe.grid.cell_count(), 81);
}

#[test]
fn a_word_that_means_nothing_is_refused_with_the_nearest() {
    for (word, typed, words) in [
        ("hex", "hxe", "unknown word \"hxe\". Did you mean \"hex\"?"),
        ("hex", "hart", "Did you mean \"heart\"?"),
        ("loops", "lops", "Did you mean \"loops\"?"),
        ("astar", "astra", "Did you mean \"astar\"?"),
        ("hunt-and-kill", "bactracker", "Did you mean \"backtracker\"?"),
        ("6 rows", "6 rwos", "\"rwos\". Did you mean \"rows\"?"),
        ("top-bottom", "top-botom", "Did you mean \"bottom\"?"),
        ("Kids", "Kids qqq", "unknown word \"qqq\": check"),
        ("6 cols × 6 rows", "6x6", "the number 6"),
        ("6 rows", "6 rows × 3", "the number 3"),
        ("hex", "hex prim", "both prim and hunt-and-kill"),
    ] {
        let message = error_message(&PRINTED.replace(word, typed));
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_seed_with_punctuation_opens_from_its_link_and_is_named_when_its_footer_is_read() {
    let with_seed = |seed| Settings::from_link(PRINTED).unwrap().with(&[("seed", seed)]).unwrap();
    for seed in ["mr.", ": x", "well...", ":)", "a.b", "."] {
        let settings = with_seed(seed);
        assert_eq!(Settings::from_link(&format!("{}.", settings.link().unwrap())), Ok(settings.clone()));
        let footer = PRINTED.replace("42", seed);
        let remark = Settings::remark_on_link(&footer).unwrap();
        assert!(remark.contains(&format!("{seed:?}")), "{remark}");
        assert_eq!(Settings::from_link(&footer) == Ok(settings), !["mr.", ": x"].contains(&seed));
    }
}

#[test]
fn words_after_the_seed_are_part_of_it_and_the_user_is_told() {
    assert_eq!(Settings::remark_on_link(&format!("{PRINTED}-2")), None);
    assert!(Settings::remark_on_link(&format!("{PRINTED}\nPage 3")).unwrap().contains("\"42 page 3\""));
    assert!(Settings::from_link(&PRINTED.replace("seed 42", "Seed #42")).is_ok());
}
