//! A book's pages as scenes. tests/readers has the same of the file.

use super::*;
use crate::base::geometry::point;
use crate::export::paper::units::INCH;
use crate::turtle::Figure;

fn assert_is_fit_for_a_shop(settings: &Settings, flags: &str) {
    let booklet = filled(settings);
    let ruler = ruler(settings);
    let layout = PageLayout::new(settings, &ruler);
    assert!(booklet.page_count().is_multiple_of(2), "{flags}");
    for (number, page) in booklet.pages().enumerate() {
        let inside = layout.inside_margins(number).grown(0.5);
        for (mark, place) in
            page.layers.iter().flat_map(|layer| layer.drawing.marks.iter().map(|mark| (mark, layer.place)))
        {
            match &mark.figure {
                Figure::Stroke { width, curve } => {
                    let ink = place.rect(curve.bounds().grown(width / 2.0));
                    assert!(width * place.scale >= 0.75 && inside.union(ink) == inside, "{flags}: {mark:?}");
                }
                Figure::Text { at, text, size, anchor } => {
                    let width = ruler.width(text) * size;
                    let left = *at - point(width * anchor.share_on_the_left(), 0.0);
                    let is_inside =
                        [left, left + point(width, 0.0)].iter().all(|&end| inside.contains(place.point(end)));
                    assert!(size * place.scale >= 7.0 && is_inside, "{flags}: {mark:?}");
                }
                _ => {}
            }
        }
    }
}

#[test]
fn every_kind_of_page_has_lines_and_type_that_a_shop_takes() {
    let long = format!("title={0} seed={0} instruction={0} name-line=on", "W".repeat(200));
    let puzzles = [
        "level=kids thickness=thin per-page=6 answers-per-page=12 doors=farthest",
        "level=medium mud=50 solver=greedy per-page=2 answers-per-page=12",
        "level=easy shape=hex doors=closed answers-per-page=12",
        "level=hard shape=round doors=across answers-per-page=2",
        "level=kids floors=3 doors=closed answers-per-page=4",
        "level=easy sheet=distances",
        &format!("level=kids per-page=2 {long}"),
    ];
    let tables = Solver::all().map(|solver| format!("sheet=trace solver={}", solver.word()));
    let tables = tables.chain([
        "sheet=carving".into(),
        "sheet=carving cols=5 rows=5".into(),
        format!("sheet=trace {long}"),
    ]);
    let on_small =
        puzzles.into_iter().flat_map(|flags| ["a5", "6x9"].map(|paper| format!("{flags} paper={paper}")));
    for flags in on_small.chain(tables.map(|flags| format!("{flags} paper=8x10"))) {
        let settings = read(&format!("{flags} book=on answers=on mazes=3")).unwrap();
        assert_eq!(Booklet::new(&settings, Fonts::default()).err(), None, "{flags}");
        assert_is_fit_for_a_shop(&settings, &flags);
    }
}

#[test]
fn a_sheet_that_would_need_smaller_type_is_refused() {
    let (settings, progress) =
        (&read("sheet=trace cols=26 rows=1 doors=corners book=on").unwrap(), &Progress::default());
    let export = Export { settings, fonts: Ok(Fonts::default()), format: Format::Pdf, progress };
    assert!(export.content(&Subject::Settings).err().unwrap().to_string().contains("leave out --book"));
}

#[test]
fn the_inner_margin_changes_sides_and_grows_with_the_book() {
    for (mazes, pages, inches) in [
        (149, 150, 0.625),
        (150, 152, 0.75),
        (299, 300, 0.75),
        (300, 302, 0.875),
        (500, 502, 1.0),
        (700, 702, 1.125),
    ] {
        let settings = read(&format!("book=on paper=6x9 mazes={mazes}")).unwrap();
        let booklet = Booklet::new(&settings, Fonts::default()).unwrap();
        let layout = PageLayout::new(&settings, &ruler(&settings));
        let [right_hand, left_hand] = [2, 3].map(|page| layout.inside_margins(page));
        assert_eq!(
            (booklet.page_count(), right_hand.min.x / INCH, 6.0 - left_hand.max.x / INCH),
            (pages, inches, inches)
        );
    }
}

#[test]
fn any_page_can_be_drawn_from_its_own_mazes_alone() {
    let settings = read("book=on level=kids mazes=9 per-page=4 answers=on answers-per-page=12").unwrap();
    for (number, page) in filled(&settings).pages().enumerate() {
        let mut alone = Booklet::new(&settings, Fonts::default()).unwrap();
        alone.fill_page(number, Vec::new(), &Progress::default()).unwrap();
        assert!(alone.page(number) == page, "{number}");
    }
}

#[test]
fn a_picture_says_that_it_is_no_book() {
    for (flags, format) in [
        ("book=on", Format::Png),
        ("book=on sheet=trace", Format::Svg),
        ("book=on compare-with=prim", Format::Pdf),
    ] {
        let (settings, progress) = (&read(flags).unwrap(), &Progress::default());
        let export = Export { settings, fonts: Ok(Fonts::default()), format, progress };
        assert!(
            export.content(&Subject::Settings).is_ok() && progress.warnings().concat().contains("no book"),
            "{flags}"
        );
    }
}
