//! Checks a book's pages as scenes. tests/readers/books.rs checks the PDF file.

use super::*;
use crate::base::geometry::{Placement, Rect, point};
use crate::export::paper::units::INCH;
use crate::turtle::{Figure, Mark};

fn assert_is_fit_for_a_shop(settings: &Settings, flags: &str) {
    let booklet = filled(settings);
    let ruler = ruler(settings);
    let layout = PageLayout::new(settings, &ruler);
    assert!(booklet.page_count().is_multiple_of(2), "{flags}");
    for (number, page) in booklet.pages().enumerate() {
        let inside = layout.inside_margins(number).grown(0.5);
        for layer in &page.layers {
            for mark in &layer.drawing.marks {
                assert!(is_fit_for_a_shop(mark, layer.placement, inside, &ruler), "{flags}: {mark:?}");
            }
        }
    }
}

/// Whether a mark is inside the margins, and is not too thin or too small.
fn is_fit_for_a_shop(mark: &Mark, placement: Placement, inside: Rect, ruler: &Ruler) -> bool {
    match &mark.figure {
        Figure::Stroke { width, curve } => {
            let ink = placement.rect(curve.bounds().grown(width / 2.0));
            width * placement.scale >= 0.75 && inside.union(ink) == inside
        }
        Figure::Text { at, text, size, anchor } => {
            let width = ruler.width(text) * size;
            let left = *at - point(width * anchor.fraction_on_the_left(), 0.0);
            let right = left + point(width, 0.0);
            let is_inside = inside.contains(placement.point(left)) && inside.contains(placement.point(right));
            size * placement.scale >= 7.0 && is_inside
        }
        _ => true,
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
    let mut cases = Vec::new();
    for flags in puzzles {
        cases.push(format!("{flags} paper=a5"));
        cases.push(format!("{flags} paper=6x9"));
    }
    for solver in Solver::all() {
        cases.push(format!("sheet=trace solver={} paper=8x10", solver.word()));
    }
    for flags in ["sheet=carving", "sheet=carving cols=5 rows=5", &format!("sheet=trace {long}")] {
        cases.push(format!("{flags} paper=8x10"));
    }
    for flags in cases {
        let settings = read(&format!("{flags} book=on answers=on mazes=3")).unwrap();
        assert_eq!(Booklet::new(&settings, Fonts::default()).err(), None, "{flags}");
        assert_is_fit_for_a_shop(&settings, &flags);
    }
}

#[test]
fn a_sheet_that_would_need_smaller_text_is_an_error() {
    let settings = &read("sheet=trace cols=26 rows=1 doors=corners book=on").unwrap();
    let progress = &Progress::default();
    let export = Export { settings, fonts: Ok(Fonts::default()), format: Format::Pdf, progress };
    assert!(export.prepare(&Subject::Settings).err().unwrap().to_string().contains("leave out --book"));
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
        let right_hand = layout.inside_margins(2);
        let left_hand = layout.inside_margins(3);
        assert_eq!(booklet.page_count(), pages);
        assert_eq!(right_hand.min.x / INCH, inches);
        assert_eq!(6.0 - left_hand.max.x / INCH, inches);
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
        let settings = &read(flags).unwrap();
        let progress = &Progress::default();
        let export = Export { settings, fonts: Ok(Fonts::default()), format, progress };
        assert!(export.prepare(&Subject::Settings).is_ok(), "{flags}");
        assert!(progress.warnings().concat().contains("no book"), "{flags}");
    }
}
