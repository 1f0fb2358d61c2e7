//! Outlines go through links and footers, and get a size that suits them.

use super::*;
use crate::maze::{Grid, Recipe};
use crate::settings::{Level, footer};

const CAT: &str = "tests/data/cat.png";

fn with(changes: &[(&str, &str)]) -> Result<Settings> {
    Settings::from_random_number(0).with(&[&[("seed", "text \"7\" heart")], changes].concat())
}

fn footer_of(settings: &Settings) -> String {
    footer::write(&settings.recipe, settings).join(" · ")
}

#[test]
fn links_and_footers_give_the_same_maze() {
    let texts = ["SEED", "PRIM", "12 ROWS", "HEX HEART", "YOUR OWN", "TEXT PICTURE", "İß'Σ"];
    let texts = texts.map(|text| ("outline-text", text));
    for outline in FIGURES.iter().map(|figure| ("outline", figure.word)).chain(texts) {
        for shape in ["square", "hex", "triangle"] {
            let settings = with(&[outline, ("shape", shape), ("level", "easy"), ("lines", "any")]).unwrap();
            let link = settings.link().unwrap();
            let footer = footer_of(&settings);
            assert!(link.contains("#v=2&") && footer.starts_with("Easy") && footer.contains("farthest"));
            let curly = footer.replace(&format!("\"{}\"", outline.1), &format!("“{}”", outline.1));
            for text in [link, curly, footer.replace(" ·", ","), footer] {
                assert_eq!(Settings::from_link(&text).as_ref(), Ok(&settings), "{text}");
            }
        }
    }
}

#[test]
fn a_pictures_link_holds_its_cells_and_its_footer_needs_its_file() {
    let cat = with(&[("outline-file", CAT), ("shape", "hex")]).unwrap();
    let link = cat.link().unwrap();
    let footer = footer_of(&cat);
    assert!(link.contains("&outline-cells=hex-") && !link.contains("cat") && link.len() < 400, "{link}");
    let opened = Settings::from_link(&link).unwrap();
    assert_eq!(opened, cat);
    assert_eq!(footer_of(&opened), footer);
    let harder = opened.with(&[("level", "hard"), ("shape", "square")]).unwrap();
    assert_eq!(Level::from_grid(&harder.recipe.grid), Some(Level::Hard));

    let code = |path| with(&[("outline-file", path)]).unwrap().outline().unwrap().code();
    let typed_with = |picture: Option<String>| Settings::from_link_with_picture(&footer, picture.as_deref());
    assert_eq!(typed_with(code(CAT)), Ok(cat));
    assert!(typed_with(None).unwrap_err().to_string().contains("--outline-file"));
    assert!(typed_with(code("tests/data/house.jpg")).unwrap_err().to_string().contains("not the footer's"));
}

#[test]
fn a_programs_own_grid_has_a_link() {
    let grid = Grid::hex(20, 20).unwrap().with_outline(&Outline::Heart).unwrap();
    let link = Settings::from_recipe(Recipe::new(grid, "1".parse().unwrap())).link().unwrap();
    assert!(
        link.ends_with("&shape=hex&outline=heart&cols=20&rows=20&builder=backtracker&doors=farthest&seed=1"),
        "{link}"
    );
}

#[test]
fn a_size_that_is_given_stays_and_any_other_suits_the_outline() {
    let size_and_warnings =
        |settings: Settings| (settings.recipe.grid.whole().to_string(), settings.outline_warnings().len());
    let turtle =
        |more: &[(&str, &str)]| size_and_warnings(with(&[&[("outline", "turtle")], more].concat()).unwrap());
    assert_eq!(turtle(&[("level", "kids")]), ("18×11".into(), 0));
    assert_eq!(turtle(&[("cols", "10"), ("rows", "10")]), ("10×10".into(), 1));
    assert_eq!(turtle(&[("cols", "50")]), ("50×30".into(), 0));
    assert_eq!(turtle(&[("rows", "30")]), ("50×30".into(), 0));
    let custom = with(&[("cols", "12"), ("rows", "10")]).unwrap();
    assert_eq!(size_and_warnings(custom.with(&[("outline", "heart")]).unwrap()), ("12×10".into(), 0));
    assert_eq!(size_and_warnings(custom.with(&[("outline", "turtle")]).unwrap()), ("18×11".into(), 0));
}

#[test]
fn what_does_not_go_with_an_outline_is_refused_with_what_would() {
    for (other, cause) in [
        (("outline-text", "Jo"), "give --outline or --outline-text, but not both"),
        (("outline-file", CAT), "give --outline or --outline-file, but not both"),
        (("outline-file", "no-such.png"), "Cannot make an outline of \"no-such.png\""),
        (("outline", "cat"), "use heart, star, tree, egg or turtle"),
        (("shape", "round"), "square, hex or triangle"),
        (("rings", "9"), "square, hex or triangle"),
        (("floors", "2"), "one floor"),
        (("builder", "eller"), "needs a whole square grid"),
        (("dice", "python"), "chacha"),
    ] {
        let error = with(&[("outline", "heart"), other]).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_maze_of_ones_own_keeps_the_cells_but_not_the_name() {
    let heart = with(&[("outline", "heart")]).unwrap();
    let own = heart.with_own_maze(heart.recipe.build().unwrap());
    assert!(!own.link().unwrap().contains("heart") && !footer_of(&own).contains("heart"));
    assert_eq!(Settings::from_link(&own.link().unwrap()).unwrap().recipe.grid, heart.recipe.grid);
    assert!(own.with(&[("outline", "star")]).unwrap_err().to_string().contains("taken as it is"));
}

#[test]
fn a_set_from_a_link_grows_from_the_whole_picture_if_that_is_at_hand() {
    let set =
        with(&[("outline-file", CAT), ("level", "kids"), ("to-level", "hard"), ("mazes", "3")]).unwrap();
    let opened = |picture: Option<String>| {
        Settings::from_link_with_picture(&set.link().unwrap(), picture.as_deref()).unwrap()
    };
    let is_coarse =
        |settings: &Settings| settings.warnings().iter().any(|warning| warning.contains("coarse"));
    assert_eq!(opened(set.picture_code()).recipes(), set.recipes());
    assert!(!is_coarse(&set) && !is_coarse(&opened(set.picture_code())));
    let other = with(&[("outline-file", "tests/data/house.jpg")]).unwrap().picture_code();
    for coarse in [opened(None), opened(other)] {
        assert!(coarse == set && is_coarse(&coarse) && coarse.recipes() != set.recipes());
    }
}
