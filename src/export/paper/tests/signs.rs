//! The ink of every sign and of every answer, against the walls as they are drawn.

use super::*;
use crate::base::geometry::{Curve, Point, point};
use crate::export::paper::signs::Sign;
use crate::maze::tests::grids;
use crate::maze::{Grid, Seed, Shape};
use crate::settings::{PaperSize, PerPage};
use crate::turtle::{Drawing, Figure};

/// Deep notches that are one or two cells wide, as between the letters of a name.
fn comb(shape: Shape, teeth: usize) -> Grid {
    let cols = 6 * teeth;
    let whole = (shape.about().grid)(&[cols, 7]).unwrap();
    whole
        .cut_out(|place| place.index() < 2 * cols || place.index() % 6 < 4 + place.index() % cols / 6 % 2)
        .unwrap()
}

/// Each grid with each kind of doors, on a whole page and on the smallest cards.
fn booklets(check: impl Fn(&Booklet, &str)) {
    let combs = [Shape::Square, Shape::Hex, Shape::Triangle]
        .into_iter()
        .flat_map(|shape| [2, 7].map(|teeth| comb(shape, teeth)));
    let fine = [Grid::hex(30, 35), Grid::round(16), Grid::lattice(&[14, 12, 5])].map(Result::unwrap);
    let mut checked = 0;
    for grid in grids().into_iter().chain(combs).chain(fine) {
        for (&doors, seed) in
            grid.about().doors.iter().flat_map(|doors| (0..3).map(move |seed| (doors, seed)))
        {
            let mut settings = Settings::of(Recipe::new(grid.clone(), Seed::number(seed)).with_doors(doors));
            settings.look.thickness = Word::read(["thick", "thick", "thin"][seed as usize]).unwrap();
            let paper = &mut settings.paper;
            (paper.size, paper.per_page, paper.book) = [
                (PaperSize::A4, PerPage(1), false),
                (PaperSize::A4, PerPage(6), false),
                (PaperSize::A5, PerPage(2), true),
            ][seed as usize];
            if settings.recipe.check().is_ok() && Booklet::new(&settings, Fonts::default()).is_ok() {
                check(&filled(&settings), &format!("{grid} {} {doors:?} {seed}", grid.about().called));
                checked += 1;
            }
        }
    }
    assert!(checked > 400, "{checked}");
}

/// Discs that lie all along the edge of a drawing's ink.
fn ink(drawing: &Drawing, ruler: &Ruler) -> Vec<(Point, f64)> {
    let along =
        |curve: Curve, radius: f64| (0..=8).map(move |step| (curve.at(f64::from(step) / 8.0), radius));
    let discs = |figure: &Figure| match *figure {
        Figure::Stroke { curve, width } => along(curve, width / 2.0).collect(),
        Figure::Dot { center, diameter } => vec![(center, diameter / 2.0)],
        Figure::Fill { ref outline } => outline.iter().flat_map(|&curve| along(curve, 0.0)).collect(),
        Figure::Text { at, ref text, size, .. } => {
            let edge = |y| Curve::Line {
                from: at + point(-ruler.width(text) / 2.0, y) * size,
                to: at + point(ruler.width(text) / 2.0, y) * size,
            };
            along(edge(0.4), 0.0).chain(along(edge(-0.38), 0.0)).collect()
        }
        Figure::Patch(_) => panic!("no sign has a patch"),
    };
    drawing.marks.iter().flat_map(|mark| discs(&mark.figure)).collect()
}

fn standing_walls(maze: &Maze) -> Vec<Curve> {
    let mut walls = Vec::new();
    maze.grid.each_wall(|wall, curve| walls.extend(maze.stands(wall).then_some(curve)));
    walls
}

#[test]
fn every_sign_is_there_and_clear_of_the_walls_the_words_and_the_other_signs() {
    booklets(|booklet, case| {
        let (captions, placed) =
            booklet.lay_out(Entry { found: booklet.maze(0), index: 0, is_answer: false }, "Maze 1");
        let (maze, room) = (&placed.maze, captions.room(booklet.slot(0, false)).grown(1e-6));
        let half_wall = booklet.wall_width(&maze.grid, placed.place.scale) / 2.0;
        for (number, (sign, capsule)) in placed.signs.iter().enumerate() {
            let (mut painter, mut walls) = (Painter::default(), standing_walls(maze));
            sign.draw(&mut painter, *capsule);
            walls.retain(|wall| {
                wall.distance(capsule.center) < capsule.bounds().width() + capsule.bounds().height() + 1.0
            });
            for (at, radius) in ink(&painter.finish(), &booklet.ruler) {
                assert!(
                    room.grown(-radius * placed.place.scale).contains(placed.place.point(at)),
                    "{case}: {sign:?}"
                );
                assert!(maze.grid.cell_at(at).is_none(), "{case}: {sign:?}");
                assert!(walls.iter().all(|wall| wall.distance(at) > radius + half_wall), "{case}: {sign:?}");
                for (other, room) in placed.signs.iter().take(number).chain(&placed.signs[number + 1..]) {
                    let line = Curve::Line { from: room.center - room.half, to: room.center + room.half };
                    assert!(line.distance(at) > radius + room.radius * 0.95, "{case}: {sign:?} on {other:?}");
                }
            }
        }
        let is_easy = booklet.is_for_a_child(&booklet.maze(0).recipe, false);
        for (door, word) in [(maze.entrance, "Start"), (maze.exit, "End")] {
            let has = |wanted: &dyn Fn(&Sign) -> bool| placed.signs.iter().any(|(sign, _)| wanted(sign));
            let has_word = has(&|sign| matches!(sign, Sign::Word { text, .. } if text == word));
            let has_picture = has(&|sign| {
                matches!((sign, word), (Sign::Turtle { .. }, "Start") | (Sign::Strawberry, "End"))
            });
            assert_eq!(
                [has_word, has_picture],
                [door.gap.is_some(), door.gap.is_some() && is_easy],
                "{case}"
            );
        }
    });
}

#[test]
fn the_answer_touches_no_wall() {
    booklets(|booklet, case| {
        let found = booklet.maze(0);
        let (_, placed) = booklet.lay_out(Entry { found, index: 0, is_answer: false }, "");
        let mut page = Scene::new(Color::WHITE, placed.bounds);
        booklet.draw_maze(&mut page, &placed, &found.solution(Solver::default()), false);
        book::widen_thin_lines(&mut page);
        let mut answer = Drawing::clone(&page.layers[0].drawing);
        answer.marks.retain(|mark| mark.color == palette::RED);
        let half_wall =
            booklet.wall_width(&placed.maze.grid, placed.place.scale).max(THINNEST_LINE / placed.place.scale)
                / 2.0;
        let (walls, discs) = (standing_walls(&placed.maze), ink(&answer, &booklet.ruler));
        assert!(!discs.is_empty(), "{case}");
        for (at, radius) in discs.into_iter().take(300) {
            assert!(walls.iter().all(|wall| wall.distance(at) > radius + half_wall), "{case}");
        }
    });
}
