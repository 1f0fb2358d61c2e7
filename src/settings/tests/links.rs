//! A link gives back the settings that it was made from, and never any others.

use super::{random_settings, with};
use crate::maze::tests::dice;
use crate::maze::{Dice, Grid, Recipe, Seed};
use crate::settings::Settings;

/// Replaces, inserts or removes one to three characters.
fn mangle(link: &str, dice: &mut Dice) -> String {
    let replacements: Vec<char> = "&=%#019aF-+ \n\0é𝄞".chars().collect();
    let mut characters: Vec<char> = link.chars().collect();
    for _ in 0..=dice.below(3) {
        let index = dice.below(characters.len());
        let character = replacements[dice.below(replacements.len())];
        match dice.below(3) {
            0 => characters[index] = character,
            1 => characters.insert(index, character),
            _ => {
                characters.remove(index);
            }
        }
    }
    characters.into_iter().collect()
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
            let mangled = mangle(&link, &mut dice);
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
    let wrong_links = [
        (typed.replace("&seed=42", ""), "no seed"),
        (format!("{typed}&seed=7"), "twice"),
        (format!("{typed}&size=3"), "unknown key"),
        (format!("{typed}&font=x"), "unknown key"),
        (format!("{typed}&v=4"), "newer"),
        (format!("{typed}{:8192}", ""), "8 KiB"),
        ("42".into(), "not a link"),
    ];
    for (link, cause) in wrong_links {
        assert!(Settings::from_link(&link).unwrap_err().to_string().contains(cause), "{link}");
    }
}

#[test]
fn a_number_sign_before_a_link_is_no_part_of_it() {
    let settings = with(&[("level", "kids")]);
    assert_eq!(Settings::from_link(&format!("Here is #3: {}", settings.link().unwrap())), Ok(settings));
}

#[test]
fn a_link_with_anything_new_is_of_version_2() {
    let builder = with(&[("builder", "wilson")]).link().unwrap();
    let compared = with(&[("compare-with", "prim, Eller")]).link().unwrap();
    let plain = with(&[("compare-with", "none")]).link().unwrap();
    assert!(builder.starts_with("turtle-maze:#v=2&check="), "{builder}");
    assert!(compared.starts_with("turtle-maze:#v=2&check="), "{compared}");
    assert!(plain.starts_with("turtle-maze:#v=1&check="), "{plain}");
    assert!(compared.contains("&builder=backtracker&compare-with=prim%2Celler&"));
    assert!(!plain.contains("compare"));
}

#[test]
fn mode_and_step_lie_outside_the_check_and_a_site_goes_before_the_link() {
    let plain = with(&[("cols", "12"), ("rows", "10"), ("doors", "corners")]);
    let at_step = plain.with(&[("mode", "Predict"), ("step", "40")]).unwrap();
    let fragment = "v=2&check=0a3f3773&shape=square&cols=12&rows=10&builder=backtracker&doors=corners&seed=42&mode=predict&step=40";
    assert_eq!(at_step.link().unwrap(), format!("turtle-maze:#{fragment}"));
    for site in ["https://example.org/my%20lab/", " https://example.org/my lab/#v=1&seed=3\n"] {
        let address = at_step.with(&[("site", site)]).unwrap().link().unwrap();
        assert_eq!(address, format!("https://example.org/my%20lab/#{fragment}"));
        assert_eq!(Settings::from_link(&address), Ok(at_step.clone()));
    }
    assert!(plain.with(&[("site", "example.org")]).unwrap_err().to_string().contains("https://"));
    let smuggled = Settings::from_link(&format!("#{fragment}&site=https://example.org"));
    assert!(smuggled.unwrap_err().to_string().contains("unknown key"));
}

#[test]
fn a_link_says_which_of_the_mazes_side_by_side_is_chosen() {
    let race = with(&[("race-with", "dfs,astar"), ("mode", "predict"), ("step", "7")]);
    let third = Settings { focus: Some(2), ..race.clone() };
    let link = third.link().unwrap();
    assert_eq!(link, race.link().unwrap().replace("#v=2&", "#v=3&") + "&focus=3");
    for text in [link.clone(), format!("Try {link} before Friday, please.")] {
        assert_eq!(Settings::from_link(&text).unwrap().focus, Some(2), "{text}");
    }
    assert_eq!(third.with(&[("focus", "1")]).unwrap().focus, None);
    assert_eq!(Settings { focus: Some(0), ..race.clone() }.link(), race.link());
    assert_eq!(third.for_saved_file().focus, None);
    assert!(race.with(&[("focus", "0")]).is_err() && race.with(&[("focus", "5")]).is_err());
}

#[test]
fn an_examples_link_is_checked_like_any_other() {
    let floors = Settings::from_recipe(Recipe::new(Grid::lattice(&[4, 6, 3]).unwrap(), Seed::from_number(6)));
    let changed = Settings { example: Some("floors".into()), ..floors.with(&[("seed", "77")]).unwrap() };
    let link = changed.link().unwrap();
    let read = |text: &str| Settings::from_link_or_example(text, None, |_| Ok(floors.clone()));
    assert_eq!(read(&link), Ok(changed));
    assert!((0..link.len()).all(|end| read(&link[..end]).is_err()));
    assert_eq!(read("#example=floors").unwrap().recipe, floors.recipe);
    assert!(Settings::from_link(&link).unwrap_err().to_string().contains("in a browser"));
}

#[test]
fn a_transparent_background_makes_a_link_of_version_3() {
    for typed in ["none", " Transparent"] {
        let settings = with(&[("background", typed)]);
        let link = settings.link().unwrap();
        assert!(link.contains("#v=3&") && link.ends_with("&background=none"), "{link}");
        assert_eq!(Settings::from_link(&link).as_ref(), Ok(&settings));
        assert!(settings.with(&[("background", "tan")]).unwrap().link().unwrap().contains("#v=1&"));
    }
}

#[test]
fn a_changed_link_opens_as_it_stands_only_when_that_is_asked_for() {
    let changed = with(&[("seed", "42")]).link().unwrap().replace("seed=42", "seed=7");
    let message = Settings::from_link(&changed).unwrap_err().to_string();
    assert!(message.contains("changed or cut"), "{message}");
    let without_checksum = changed.replace(message.split('"').nth(1).unwrap(), "");
    assert_eq!(Settings::from_link(&without_checksum), Ok(with(&[("seed", "7")])));
    assert_eq!(Settings::from_changed_link(&changed), Ok(with(&[("seed", "7")])));
    assert!(Settings::from_changed_link(&changed.replace("&seed=7", "")).is_err());
}
