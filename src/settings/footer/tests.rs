use crate::settings::Settings;

const PRINTED: &str =
    "Kids · 6 cols × 6 rows · hex · hunt-and-kill · top-bottom · solver astar · loops 20% · seed 42";

fn refusal(footer: &str) -> String {
    Settings::from_link(footer).unwrap_err().to_string()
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
        let why = refusal(&PRINTED.replace(word, typed));
        assert!(why.contains(words), "{why}");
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
