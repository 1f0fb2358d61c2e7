use super::*;
use crate::desktop::file::free_name;
use crate::export::Format;
use crate::maze::Rating;
use crate::playback::Verdict;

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
    let notice = maker.notice.take().unwrap();
    assert_eq!((notice.text.as_str(), notice.offer), ("Not saved.", Some(free_name("maze-42.pdf".as_ref()))));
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

#[test]
fn a_rating_that_is_still_looked_for_outlives_other_changes_and_refusals() {
    let mut maker = maker();
    maker.change(Key::Rating, "medium");
    maker.change(Key::Answers, "on");
    maker.change(Key::Cols, "0");
    settle(&mut maker);
    assert!(maker.settings().paper.answers && maker.report.unwrap().rating() == Rating::Medium);
}

#[test]
fn a_students_own_maze_keeps_its_shape_and_is_saved_as_it_is() {
    let (settings, folder) = (maker().settings(), tempfile::tempdir().unwrap());
    let recast = |recipe: &Recipe| {
        let plan = Plan::recorded("Yours", &recipe.build()?, &[]);
        Ok(Act { verdict: Some(Verdict::fail("Not yet.")), ..Act::of_plans(vec![plan]) })
    };
    let session = Session::with_recast(&settings.recipe, settings.look, Arc::new(recast)).unwrap();
    let mut maker = Maker::around(session, settings.clone());
    assert!(!maker.open_link(&settings.with(&[("rings", "4")]).unwrap().link().unwrap()));
    let [ours, theirs] = ["recipe.pdf", "student.pdf"].map(|name| folder.path().join(name));
    settings.save(&ours).unwrap();
    maker.save(&theirs);
    settle(&mut maker);
    assert!(std::fs::read(ours).unwrap() != std::fs::read(theirs).unwrap());
}

#[test]
fn a_pdf_past_its_limit_is_refused_before_the_dialog() {
    let mut maker = maker();
    maker.change(Key::Mazes, "2000");
    assert!(maker.can_save(Format::Png) && !maker.can_save(Format::Pdf));
    assert!(maker.notice.unwrap().text.contains("1,000"));
}
