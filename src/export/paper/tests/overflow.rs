//! Checks that in every language, each text stays in its place and is large enough to read.

use super::languages::pages_of_every_kind;
use super::*;
use crate::base::geometry::{Curve, Rect, point};
use crate::export::paper::contents::PageKind;
use crate::export::paper::units::{MIN_FONT_SIZE, MIN_READABLE_FONT_SIZE};
use crate::picture::Scene;
use crate::render::font::HALF_CAPITAL_HEIGHT;
use crate::settings::PaperSize;
use crate::turtle::{Anchor, Figure};

/// A line of text as it is printed, in points.
#[derive(Debug)]
pub struct PrintedText<'a> {
    pub text: &'a str,
    pub font_size: f64,
    pub bounds: Rect,
}

pub fn printed_texts<'a>(page: &'a Scene, ruler: &Ruler) -> Vec<PrintedText<'a>> {
    let mut texts = Vec::new();
    for layer in &page.layers {
        for mark in &layer.drawing.marks {
            let Figure::Text { at, text, size, anchor } = &mark.figure else { continue };
            let width = ruler.width(text);
            let drop = if *anchor == Anchor::Middle { HALF_CAPITAL_HEIGHT } else { 0.0 };
            let start = *at - point(width * anchor.fraction_on_the_left(), drop) * *size;
            let bounds = Rect::between(start, start + point(width, 2.0 * HALF_CAPITAL_HEIGHT) * *size);
            let font_size = size * layer.placement.scale;
            texts.push(PrintedText { text, font_size, bounds: layer.placement.rect(bounds) });
        }
    }
    texts
}

/// The lines of the tables, the blanks to write on and the cut marks. They are in the last layer, which is in points.
fn ruled_lines(page: &Scene) -> Vec<Rect> {
    let mut lines = Vec::new();
    for mark in &page.layers.last().unwrap().drawing.marks {
        if let Figure::Stroke { curve: curve @ Curve::Line { .. }, width } = mark.figure {
            lines.push(curve.bounds().grown(width / 2.0));
        }
    }
    lines
}

fn slot_areas(layout: &PageLayout, page: usize) -> Vec<Rect> {
    let PageKind::Mazes(section) = layout.contents.kind(page) else { return Vec::new() };
    layout.contents.mazes_on(page).map(|maze| layout.slot(section, maze).area).collect()
}

/// The pages are drawn without a booklet, so that many cases can share their mazes and the ruler's measurements.
fn assert_text_fits(settings: &Settings, mazes: &[BuiltMaze], ruler: &Ruler, case: &str) {
    assert_eq!(fit::check(settings, ruler), Ok(()), "{case}");
    let layout = PageLayout::new(settings, ruler);
    for number in 0..layout.contents.page_count {
        let page = page::draw(settings, &layout, number, &mazes[layout.contents.mazes_on(number)], ruler);
        assert!(!(settings.paper.book && book::has_tiny_text(&page)), "{case}");
        let texts = printed_texts(&page, ruler);
        let lines = ruled_lines(&page);
        let slots = slot_areas(&layout, number);
        for (index, text) in texts.iter().enumerate() {
            let is_inside = |area: Rect| area.grown(0.5).union(text.bounds) == area.grown(0.5);
            assert!(is_inside(layout.inside_margins(number)), "{case}: {text:?} is in the margin");
            // The numbers and the letters in a maze are the same in every language, and are as small as its cells.
            if !text.text.contains(char::is_lowercase) {
                continue;
            }
            for &slot in &slots {
                assert!(is_inside(slot) || !slot.overlaps(text.bounds), "{case}: {text:?} leaves its slot");
            }
            let is_footer = ["cols", "rings", "seed"].iter().any(|word| text.text.contains(word));
            assert!(is_footer || text.font_size >= MIN_READABLE_FONT_SIZE, "{case}: {text:?} is too small");
            assert!(!lines.iter().any(|line| line.overlaps(text.bounds)), "{case}: {text:?} crosses a line");
            for other in texts[..index].iter().chain(&texts[index + 1..]) {
                assert!(!other.bounds.overlaps(text.bounds), "{case}: {text:?} is on {other:?}");
            }
        }
    }
}

/// Checks each case in every language, on every size of paper in `sizes`, both loose and in a book.
fn assert_all_fit(cases: &[String], sizes: &[PaperSize]) {
    let mut ruler = Ruler::new(&Fonts::default(), 0.0);
    for case in cases {
        let mut settings = read(&format!("{case} name-line=on answers=on")).unwrap();
        let booklet = filled(&settings);
        for (is_book, min_font_size) in [(false, 0.0), (true, MIN_FONT_SIZE)] {
            settings.paper.book = is_book;
            ruler.min_font_size = min_font_size;
            for language in Language::all() {
                for &size in sizes {
                    settings.paper.language = language;
                    settings.paper.size = size;
                    let case = format!("{case} book={is_book} {language:?} {size:?}");
                    assert_text_fits(&settings, booklet.mazes(), &ruler, &case);
                }
            }
        }
    }
}

#[test]
fn every_message_fits() {
    let mut ruler = Ruler::new(&Fonts::default(), 0.0);
    for language in Language::all() {
        for settings in pages_of_every_kind(language) {
            ruler.min_font_size = if settings.paper.book { MIN_FONT_SIZE } else { 0.0 };
            assert_text_fits(&settings, filled(&settings).mazes(), &ruler, &format!("{:?}", settings.paper));
        }
    }
}

#[test]
fn the_text_of_a_puzzle_fits_on_any_paper_with_any_number_to_a_page() {
    let mut cases = Vec::new();
    for (puzzles, answers) in [(1, 1), (2, 2), (4, 4), (6, 6), (6, 12)] {
        for maze in [
            "level=kids doors=left-right",
            "level=kids mud=40 loops=30 doors=closed",
            "cols=4 rows=4 floors=2",
        ] {
            cases.push(format!("{maze} mazes=2 per-page={puzzles} answers-per-page={answers}"));
        }
    }
    assert_all_fit(&cases, &PaperSize::all().collect::<Vec<_>>());
}

#[test]
fn the_text_of_a_distances_sheet_fits_on_any_paper_with_any_number_to_a_page() {
    let mut cases = Vec::new();
    for (puzzles, answers) in [(1, 1), (2, 2), (4, 4), (6, 6), (6, 12)] {
        cases.push(format!(
            "sheet=distances cols=4 rows=3 mazes=2 per-page={puzzles} answers-per-page={answers}"
        ));
    }
    assert_all_fit(&cases, &PaperSize::all().collect::<Vec<_>>());
}

#[test]
fn the_text_of_a_table_fits_on_any_paper_that_takes_one() {
    let mut cases: Vec<String> =
        Solver::words().iter().map(|solver| format!("sheet=trace solver={solver}")).collect();
    for other in [
        "sheet=carving",
        "sheet=carving cols=5 rows=5",
        "sheet=trace solver=astar cols=5 rows=5",
        "sheet=trace solver=astar floors=2",
        "sheet=trace solver=wall-follower cols=3 rows=6",
    ] {
        cases.push(other.into());
    }
    assert_all_fit(&cases, &[PaperSize::A4, PaperSize::Letter, PaperSize::EightByTen]);
}

#[test]
fn a_loose_answer_lies_exactly_on_its_puzzle() {
    for language in Language::words() {
        for maze in [
            "level=easy",
            "level=easy loops=30 doors=closed",
            "level=easy mud=30",
            "sheet=distances level=kids",
        ] {
            let flags = format!("{maze} paper=a5 per-page=6 answers=on language={language}");
            let booklet = filled(&read(&flags).unwrap());
            assert_eq!(booklet.page(0).layers[0].placement, booklet.page(1).layers[0].placement, "{flags}");
        }
    }
}
