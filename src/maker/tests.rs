use super::*;
use crate::export::Format;
use crate::maze::Rating;

fn maker() -> Maker {
    Maker::new(Settings::new().with(&[("seed", "42"), ("level", "easy")]).unwrap()).unwrap()
}

fn settle(maker: &mut Maker) {
    while maker.is_busy() {
        std::thread::yield_now();
        maker.poll();
    }
}

#[test]
fn a_refused_change_keeps_the_maze_and_says_why() {
    let mut maker = maker();
    assert!(maker.session.playhead.is_at_end());
    maker.change(Key::Cols, "7");
    for (value, cause) in [("0", "no cells"), ("30000", "250,000"), ("x", "whole number")] {
        maker.change(Key::Cols, value);
        assert!(maker.notice.as_ref().unwrap().text.contains(cause));
        assert_eq!(maker.session.maze().unwrap().cols(), 7);
    }
}

#[test]
fn with_a_rating_the_link_has_the_seed_that_is_on_screen() {
    let mut maker = maker();
    maker.change(Key::Rating, "medium");
    settle(&mut maker);
    assert_eq!(maker.report.as_ref().unwrap().rating(), Rating::Medium);
    let linked = Settings::from_link(&maker.link().unwrap()).unwrap();
    assert!(linked.recipe.seed.to_string().starts_with("42-"));
    assert_eq!(Some(&linked.recipe.build().unwrap()), maker.session.maze());
}

#[test]
fn a_link_opens_whole() {
    let (mut maker, linked) =
        (maker(), Settings::new().with(&[("rings", "5"), ("title", "Hi"), ("view", "network")]).unwrap());
    assert!(!maker.open_link("turtle-maze:#v=1&check=0"));
    assert!(maker.open_link(&linked.link().unwrap()));
    assert_eq!(
        (maker.settings(), maker.session.maze()),
        (linked.clone(), Some(&linked.recipe.build().unwrap()))
    );
}

#[test]
fn saving_says_where_the_file_went_or_offers_another_way() {
    let (mut maker, folder) = (maker(), tempfile::tempdir().unwrap());
    maker.save_as(Format::Pdf, None);
    assert_eq!(
        maker.notice,
        Some(Notice { offer: Some("maze-42.pdf".into()), ..Notice::new("Not saved.", Tone::Plain) })
    );
    maker.save_as(Format::Svg, Some(folder.path().join("class 4.b")));
    settle(&mut maker);
    assert!(
        maker.notice.unwrap().text.ends_with("class 4.b.svg") && folder.path().join("class 4.b.svg").exists()
    );
}

#[test]
fn long_work_can_be_canceled() {
    let (mut maker, folder) = (maker(), tempfile::tempdir().unwrap());
    maker.change_all(&[(Key::Level, "expert".into()), (Key::Mazes, "1000".into())]);
    maker.save(&folder.path().join("book.pdf"));
    maker.cancel();
    settle(&mut maker);
    assert!(maker.notice.unwrap().text.contains("Nothing was saved"));
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn the_preview_follows_the_settings() {
    let mut maker = maker();
    maker.change_all(&[
        (Key::Title, "Room 12".into()),
        (Key::Mazes, "5".into()),
        (Key::PerPage, "4".into()),
        (Key::Answers, "on".into()),
    ]);
    maker.preview();
    settle(&mut maker);
    let preview = maker.preview().unwrap().as_ref().unwrap();
    assert_eq!(
        (preview.pages, preview.page.texts().filter(|text| ["Room 12", "Maze 4"].contains(text)).count()),
        (4, 2)
    );
}
