//! The user opens links and files.

use super::*;
use crate::import::{self, Digit, Reading};

fn offers(app: &App) -> Vec<Action> {
    app.screen().notice.unwrap().offers.into_iter().map(|offer| offer.action).collect()
}

#[test]
fn a_file_says_what_was_chosen_and_offers_its_other_reading() {
    let mut app = app(Program::Maker, settings(&[]));
    app.update(Action::Open(Box::new(import::read(b"1011\n1001\n1101", None).unwrap())));
    assert!(
        app.notice_text().contains("1 is solid") && app.notice_text().contains("gap in the border"),
        "{}",
        app.notice_text()
    );
    assert_eq!(offers(&app), [FrontEndAction::ReadAgain(Reading::Solid(Digit::Zero)).into()]);
}

#[test]
fn a_changed_link_opens_only_after_a_question() {
    let mut app = app(Program::Maker, settings(&[("seed", "1")]));
    let link = settings(&[("seed", "42")]).link().unwrap();
    app.paste(&link.replace("seed=42", "seed=7"));
    assert!(app.notice_text().contains("changed or cut") && app.settings().recipe.seed.to_string() == "1");
    app.update(offers(&app).remove(0));
    assert_eq!(app.settings(), &settings(&[("seed", "7")]));
}
