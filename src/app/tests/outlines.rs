//! The user gives a maze an outline.

use super::*;
use crate::maze::Outline;
use crate::settings::Level;

const CAT: &[u8] = include_bytes!("../../../tests/data/cat.png");

impl App {
    fn level_and_outline(&self) -> (Option<Level>, String) {
        let Some(Input::List { chosen, .. }) = self.input(Key::Outline) else { panic!("no list") };
        (Level::from_grid(&self.settings.recipe.grid), chosen)
    }
}

#[test]
fn level_shape_and_outline_each_survive_a_change_of_another() {
    let mut app = maker();
    let cat = Outline::encode_picture(CAT).unwrap();
    for (key, value, level, chosen) in [
        (Key::Outline, "turtle", Level::Easy, "Turtle"),
        (Key::Shape, "hex", Level::Easy, "Turtle"),
        (Key::Level, "kids", Level::Kids, "Turtle"),
        (Key::OutlineText, "Anna", Level::Kids, "A name"),
        (Key::Level, "hard", Level::Hard, "A name"),
        (Key::OutlineCells, &cat, Level::Hard, "A picture"),
        (Key::OutlineText, "", Level::Hard, "A picture"),
        (Key::Shape, "triangle", Level::Hard, "A picture"),
        (Key::Level, "easy", Level::Easy, "A picture"),
        (Key::Outline, "none", Level::Easy, "None"),
    ] {
        app.set(key, value);
        assert_eq!(app.level_and_outline(), (Some(level), chosen.into()));
        assert_eq!(app.notice_text(), "");
        let name = if chosen == "A name" { "ANNA" } else { "" };
        assert_eq!(app.input(Key::OutlineText), Some(Input::Text(name.into())));
        assert_eq!(&app.copied_link(), app.settings());
    }
    assert_eq!(app.settings, settings(&[("shape", "triangle"), ("level", "easy")]));
}

#[test]
fn the_box_for_a_text_stays_while_it_is_emptied_and_typed_in() {
    let mut app = maker();
    for text in ["ABC", "", "z", "zo", "zoë"] {
        app.update(Action::Type(Key::OutlineText, text.into()));
        assert_eq!(app.input(Key::OutlineText), Some(Input::Text(text.into())));
    }
    app.update(Action::EndTyping(Key::OutlineText));
    assert_eq!(app.settings, settings(&[("outline-text", "ZOË")]));
}

#[test]
fn every_tab_warns_of_a_grid_that_is_too_coarse() {
    let mut app = maker_on(PanelTab::Maze, &[("outline", "turtle")]);
    assert_eq!(app.notes_at(Key::OutlineText), "");
    app.set(Key::Cols, "12");
    let warning = "⚠ In 12×7 cells the turtle may be hard to recognise";
    assert!(app.notes_at(Key::OutlineText).contains(warning));
    app.update(Action::ShowTab(PanelTab::Paper));
    assert!(app.notes_in_view().contains(warning));
}
