//! Checks what a puzzle asks, and how its answer is labelled and drawn.

use super::*;
use crate::export::paper::markers::MarkerKind;
use crate::export::paper::units::MILLIMETER;
use crate::picture::palette;
use crate::settings::Level;
use crate::turtle::{Color, Figure};

fn text_of_pages(flags: &str) -> Vec<String> {
    texts_of_pages(&read(flags).unwrap()).iter().map(|texts| texts.join(" ")).collect()
}

#[test]
fn a_book_gives_each_maze_a_level_and_never_says_custom() {
    let flags = "level=kids to-level=expert mazes=9 book=on";
    let pages = text_of_pages(flags);
    assert!(pages[1].contains("Maze 1 · Kids\u{a0}★☆☆☆☆") && pages[9].contains("Maze 9 · Expert\u{a0}★★★★★"));
    let stars: Vec<usize> = pages[1..].iter().map(|page| page.matches('★').count()).collect();
    assert!(stars.is_sorted() && !pages.concat().contains("Custom"), "{pages:?}");
    assert!(
        text_of_pages("cols=19 rows=21 book=on language=de")[1].contains("Labyrinth 1 · Mittel\u{a0}★★★☆☆")
    );

    let settings = read(flags).unwrap();
    let booklet = filled(&settings);
    assert!(booklet.mazes().iter().any(|found| Level::from_grid(&found.recipe.grid).is_none()));
    for (found, texts) in booklet.mazes().iter().zip(&texts_of_pages(&settings)[1..]) {
        let footer = texts.last().unwrap();
        assert_eq!(filled(&Settings::from_link(footer).unwrap()).mazes()[0].maze, found.maze, "{footer}");
    }
}

#[test]
fn an_answer_says_what_its_number_counts() {
    assert!(
        text_of_pages("level=kids seed=1 answers=on")[1].contains("Answer 1 · the path has 5 side branches")
    );
    assert!(text_of_pages("level=kids loops=30 answers=on")[1].contains("Answer 1 · this path has "));
}

#[test]
fn with_mud_and_loops_the_task_and_the_answer_are_the_cheapest_path_whatever_the_solver() {
    let flags = "level=easy mud=50 loops=50 answers=on";
    let booklet = filled(&read(&format!("{flags} solver=dijkstra")).unwrap());
    let found = &booklet.mazes()[0];
    let cost = |solver| found.maze.path_cost(&found.solution(solver));
    assert!(cost(Solver::Dijkstra) < cost(Solver::default()));
    for solver in Solver::words() {
        let pages = text_of_pages(&format!("{flags} solver={solver}"));
        assert!(pages[0].contains("Find the cheapest path."), "{solver}");
        assert!(pages[1].contains(&format!("the path costs {} ", cost(Solver::Dijkstra))), "{solver}");
    }
    assert!(filled(&read(flags).unwrap()).page(1).layers[0] == booklet.page(1).layers[0]);
}

#[test]
fn with_mud_and_one_path_the_task_is_to_add_up_its_cost() {
    let pages = text_of_pages("level=kids mud=50 answers=on");
    assert!(pages[0].contains("Find the path. What does it cost?") && pages[1].contains("the path costs "));
}

#[test]
fn an_answer_is_no_wider_than_a_felt_pen_and_is_dashed_if_it_looks_like_a_wall() {
    for (flags, is_dashed) in
        [("level=kids", true), ("level=easy thickness=thick", true), ("level=easy", false)]
    {
        let booklet = filled(&read(&format!("{flags} doors=closed answers=on")).unwrap());
        let page = booklet.page(1);
        let layer = &page.layers[0];
        let mut drawn_length = 0.0;
        for mark in layer.drawing.marks.iter().filter(|mark| mark.color == palette::RED) {
            let Figure::Stroke { curve, width } = mark.figure else { panic!("an answer is a line") };
            assert!((2.0..2.51).contains(&(width * layer.placement.scale / MILLIMETER)), "{flags}");
            drawn_length += curve.length();
        }
        let steps = booklet.mazes()[0].solution(Solver::default()).len() - 1;
        assert_eq!(drawn_length < 0.9 * steps as f64, is_dashed, "{flags}");
    }
}

#[test]
fn the_strawberry_keeps_away_from_the_footer() {
    for (flags, millimeters) in [("level=kids name-line=on", 5.0), ("level=kids per-page=2", 3.0)] {
        let settings = read(flags).unwrap();
        let booklet = filled(&settings);
        let layout = lay_out(&settings, &booklet.mazes()[0], "", &ruler(&settings));
        let berry =
            layout.placed.markers.iter().find(|marker| marker.kind == MarkerKind::Strawberry).unwrap();
        let captions = layout.draw_captions(false);
        let Figure::Text { at, size, .. } = captions.marks.last().unwrap().figure else {
            panic!("no footer")
        };
        let gap = layout.placed.placement.rect(berry.capsule.bounds()).min.y - (at.y + size / 2.0);
        assert!(gap > millimeters * MILLIMETER, "{flags}: {gap}");
    }
}

#[test]
fn a_card_has_no_figures_if_they_would_leave_no_room_for_the_maze() {
    let flags = "cols=4 rows=4 floors=2 name-line=on per-page=6 language=de";
    assert!(text_of_pages(&format!("{flags} paper=a4"))[0].contains("Schildkröte"));
    assert!(!text_of_pages(&format!("{flags} paper=a5"))[0].contains("Schildkröte"));
}

#[test]
fn a_dashed_answer_has_a_white_track_through_mud() {
    let page = filled(&read("level=kids mud=40 answers=on").unwrap()).page(1);
    let marks = &page.layers[0].drawing.marks;
    let first_dash = marks.iter().position(|mark| mark.color == palette::RED).unwrap();
    assert_eq!(marks[first_dash - 1].color, Color::WHITE);
}
