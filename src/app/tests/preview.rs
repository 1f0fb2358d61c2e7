//! The user turns the pages of the print preview.

use super::*;
use crate::export::{Booklet, on_a_background};

fn on_paper(changes: &[(&str, &str)]) -> App {
    let mut app = app(Program::Maker, settings(changes));
    app.update(Action::ShowTab(PanelTab::Paper));
    app.run_tasks();
    app
}

impl App {
    fn press(&mut self, key: NamedKey) {
        self.update(self.action_for(KeyPress::Key(key)).unwrap());
    }

    fn page_label(&self) -> String {
        self.screen().pager.map(|pager| pager.label).unwrap_or_default()
    }
}

#[test]
fn each_page_of_the_preview_is_the_printed_one_from_whichever_end_it_is_turned() {
    let set = [
        ("level", "kids"),
        ("to-level", "easy"),
        ("even", "on"),
        ("mazes", "7"),
        ("per-page", "2"),
        ("answers", "on"),
    ];
    let mut booklet = Booklet::new(&settings(&set), Fonts::default()).unwrap();
    booklet.fill(7, &Default::default()).unwrap();
    let printed: Vec<_> =
        (0..booklet.page_count()).map(|page| Some(on_a_background(booklet.page(page), None))).collect();
    for (first, next) in [(NamedKey::Home, NamedKey::PageDown), (NamedKey::End, NamedKey::Left)] {
        let mut app = on_paper(&set);
        let mut seen = Vec::new();
        for turn in 0..8 {
            app.press(if turn == 0 { first } else { next });
            app.run_tasks();
            seen.push(app.screen().scene);
        }
        if first == NamedKey::End {
            seen.reverse();
        }
        assert!(seen == printed, "{first:?}");
    }
}

#[test]
fn the_page_stays_within_the_pdf() {
    let mut app = on_paper(&[("mazes", "1000"), ("answers", "on")]);
    for (key, label) in [
        (NamedKey::PageUp, "Page 1 of 2,000"),
        (NamedKey::Down, "Page 11 of 2,000…"),
        (NamedKey::End, "Page 2,000 of 2,000…"),
        (NamedKey::Right, "Page 2,000 of 2,000"),
    ] {
        app.press(key);
        assert_eq!(app.page_label(), label);
        app.run_tasks();
    }
    assert!(app.screen().pager.unwrap().forward.iter().all(|button| !button.is_enabled));
    for (key, value, label) in [
        (Key::Mazes, "12", "Page 24 of 24"),
        (Key::Mazes, "30", "Page 24 of 60"),
        (Key::Answers, "off", "Page 24 of 30"),
        (Key::Mazes, "1", ""),
    ] {
        app.set(key, value);
        app.run_tasks();
        assert_eq!(app.page_label(), label);
    }
    assert_eq!(app.action_for(KeyPress::Key(NamedKey::Right)), Some(Control::StepForward.into()));
}

#[test]
fn a_page_that_cannot_be_made_says_why_and_has_a_way_back() {
    let mut app = on_paper(&[("cols", "2"), ("rows", "2"), ("mazes", "9")]);
    app.press(NamedKey::End);
    app.run_tasks();
    assert!(matches!(&app.preview, Some((_, Err(why))) if why.to_string().contains("ask for at most 2")));
    app.press(NamedKey::Home);
    app.run_tasks();
    assert!(app.screen().scene.is_some() && app.page_label() == "Page 1 of 9");
}

#[test]
fn the_maze_on_screen_is_the_first_of_an_even_set() {
    let mut app = on_paper(&[("seed", "2"), ("mazes", "30")]);
    app.set(Key::Even, "on");
    app.run_tasks();
    let first = app.settings.recipes().unwrap().remove(0);
    assert!(app.player.recipe == Some(first.clone()) && first.seed.to_string().starts_with("2-"));
    assert_eq!(app.copied_link(), app.settings);
}
