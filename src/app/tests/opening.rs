use super::*;
use crate::import::{self, Digit, Reading};

fn offers(app: &App) -> Vec<Action> {
    app.screen().notice.unwrap().offers.into_iter().map(|offer| offer.action).collect()
}

#[test]
fn a_file_says_what_was_chosen_and_offers_its_other_reading() {
    let mut app = app(Program::Maker, settings(&[]));
    app.update(Action::Open(Box::new(import::read(b"1011\n1001\n1101", None).unwrap())));
    assert!(app.said().contains("1 is solid") && app.said().contains("gap in the border"), "{}", app.said());
    assert_eq!(offers(&app), [Gesture::ReadAgain(Reading::Solid(Digit::Zero)).into()]);
}

#[test]
fn a_changed_link_opens_only_after_a_question() {
    let mut app = app(Program::Maker, settings(&[("seed", "1")]));
    app.update(Action::TypeLink(Some(
        settings(&[("seed", "42")]).link().unwrap().replace("seed=42", "seed=7"),
    )));
    app.update(Action::OpenLink);
    assert!(app.said().contains("changed or cut") && app.settings().recipe.seed.to_string() == "1");
    app.update(offers(&app).remove(0));
    assert_eq!(app.settings(), &settings(&[("seed", "7")]));
}
