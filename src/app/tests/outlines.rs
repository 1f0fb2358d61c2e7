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

    fn notes(&self) -> String {
        let note = |item| if let Item::Note(note) = item { Some(note.text) } else { None };
        self.screen().settings.unwrap().items.into_iter().filter_map(note).collect()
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
        (Key::OutlineText, "Anna", Level::Kids, "Text"),
        (Key::Level, "hard", Level::Hard, "Text"),
        (Key::OutlineCells, &cat, Level::Hard, "Picture"),
        (Key::OutlineText, "", Level::Hard, "Picture"),
        (Key::Shape, "triangle", Level::Hard, "Picture"),
        (Key::Level, "easy", Level::Easy, "Picture"),
        (Key::Outline, "none", Level::Easy, "None"),
    ] {
        app.set(key, value);
        assert_eq!(app.level_and_outline(), (Some(level), chosen.into()));
        assert_eq!(app.notice_text(), "");
        assert_eq!(app.input(Key::OutlineText).is_some(), chosen == "Text");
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
fn both_tabs_warn_of_a_grid_that_is_too_coarse() {
    let mut app = app(Program::Maker, settings(&[("outline", "turtle")]));
    assert!(!app.notes().contains('⚠'));
    app.set(Key::Cols, "12");
    for tab in [PanelTab::Maze, PanelTab::Paper] {
        app.update(Action::ShowTab(tab));
        assert!(
            app.notes().contains("⚠ In 12×7 cells the turtle may be hard to recognise"),
            "{}",
            app.notes()
        );
    }
}

#[test]
fn round_mazes_and_outlines_are_not_offered_together() {
    let mut app = maker();
    app.set(Key::Outline, "egg");
    let Some(Input::Buttons(shapes)) = app.input(Key::Shape) else { panic!("no buttons") };
    assert_eq!(shapes.len(), 3);
    app.set(Key::Outline, "none");
    app.set(Key::Shape, "round");
    assert_eq!(app.input(Key::Outline), None);
}
