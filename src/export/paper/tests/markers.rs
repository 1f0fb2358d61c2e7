//! Checks the ink of every marker and every answer against the walls as they are drawn.

use super::*;
use crate::base::geometry::{Curve, Point, Rect, point};
use crate::export::paper::markers::{Marker, MarkerKind};
use crate::export::paper::maze_layout::is_for_a_child;
use crate::export::paper::placing::PlacedMaze;
use crate::export::paper::units::MIN_LINE_WIDTH;
use crate::maze::tests::grids;
use crate::maze::{Grid, Seed, Shape};
use crate::picture::{Painter, Scene, Thickness, palette};
use crate::settings::{PaperSize, PerPage};
use crate::turtle::{Color, Drawing, Figure};

/// A grid with deep notches that are one or two cells wide, as between the letters of a name.
fn comb(shape: Shape, teeth: usize) -> Grid {
    let cols = 6 * teeth;
    let is_kept = |index: usize| {
        let tooth_width = 4 + index % cols / 6 % 2;
        index < 2 * cols || index % 6 < tooth_width
    };
    let whole = (shape.about().make_grid)(&[cols, 7]).unwrap();
    whole.cut_out(|cell| is_kept(cell.index())).unwrap()
}

fn grids_to_check() -> Vec<Grid> {
    let mut all: Vec<Grid> = grids().into_iter().collect();
    for shape in [Shape::Square, Shape::Hex, Shape::Triangle] {
        all.extend([comb(shape, 2), comb(shape, 7)]);
    }
    all.extend([Grid::hex(30, 35), Grid::round(16), Grid::lattice(&[14, 12, 5])].map(Result::unwrap));
    all
}

/// Checks each grid with each kind of doors: on a whole page, on the smallest cards, and in a small book.
fn for_each_case(check: impl Fn(&Settings, &BuiltMaze, &str)) {
    let mut checked = 0;
    for grid in grids_to_check() {
        for &doors in grid.about().doors {
            for seed in 0..3 {
                let mut settings = Settings::from_recipe(
                    Recipe::new(grid.clone(), Seed::from_number(seed)).with_doors(doors),
                );
                settings.look.thickness = Thickness::Thick;
                settings.paper.size = PaperSize::A4;
                if seed == 1 {
                    settings.paper.per_page = PerPage(6);
                } else if seed == 2 {
                    settings.look.thickness = Thickness::Thin;
                    settings.paper.size = PaperSize::A5;
                    settings.paper.per_page = PerPage(2);
                    settings.paper.book = true;
                }
                if settings.recipe.check().is_ok() && Booklet::new(&settings, Fonts::default()).is_ok() {
                    let case = format!("{grid} {} {doors:?} {seed}", grid.about().noun);
                    check(&settings, &filled(&settings).mazes()[0], &case);
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 400, "{checked}");
}

/// The center and the radius of discs that lie all along the edge of a drawing's ink.
fn ink(drawing: &Drawing, ruler: &Ruler) -> Vec<(Point, f64)> {
    let along =
        |curve: Curve, radius: f64| (0..=8).map(move |step| (curve.at(f64::from(step) / 8.0), radius));
    let mut discs = Vec::new();
    for mark in &drawing.marks {
        match mark.figure {
            Figure::Stroke { curve, width } => discs.extend(along(curve, width / 2.0)),
            Figure::Dot { center, diameter } => discs.push((center, diameter / 2.0)),
            Figure::Fill { ref outline } => discs.extend(outline.iter().flat_map(|&curve| along(curve, 0.0))),
            Figure::Text { at, ref text, size, .. } => {
                let half_width = ruler.width(text) / 2.0;
                for y in [0.4, -0.38] {
                    let from = at + point(-half_width, y) * size;
                    let to = at + point(half_width, y) * size;
                    discs.extend(along(Curve::Line { from, to }, 0.0));
                }
            }
            Figure::Patch(_) => panic!("no marker has a patch"),
        }
    }
    discs
}

fn standing_walls(maze: &Maze) -> Vec<Curve> {
    let mut walls = Vec::new();
    maze.grid.visit_walls(|wall, curve| {
        if maze.wall_stands(wall) {
            walls.push(curve);
        }
    });
    walls
}

fn assert_markers_touch_nothing(placed: &PlacedMaze, room: Rect, half_wall: f64, ruler: &Ruler, case: &str) {
    let PlacedMaze { maze, placement, markers, .. } = placed;
    for (index, marker) in markers.iter().enumerate() {
        let mut painter = Painter::default();
        marker.draw(&mut painter);
        let reach = marker.capsule.bounds().width() + marker.capsule.bounds().height() + 1.0;
        let mut near_walls = standing_walls(maze);
        near_walls.retain(|wall| wall.distance(marker.capsule.center) < reach);
        for (at, radius) in ink(&painter.finish(), ruler) {
            assert!(
                room.grown(-radius * placement.scale).contains(placement.point(at)),
                "{case}: {marker:?}"
            );
            assert!(maze.grid.cell_at(at).is_none(), "{case}: {marker:?}");
            assert!(
                near_walls.iter().all(|wall| wall.distance(at) > radius + half_wall),
                "{case}: {marker:?}"
            );
            for Marker { kind, capsule } in markers[..index].iter().chain(&markers[index + 1..]) {
                let line =
                    Curve::Line { from: capsule.center - capsule.half, to: capsule.center + capsule.half };
                assert!(line.distance(at) > radius + capsule.radius * 0.95, "{case}: {marker:?} on {kind:?}");
            }
        }
    }
}

#[test]
fn every_marker_is_there_and_clear_of_the_walls_the_captions_and_the_other_markers() {
    for_each_case(|settings, found, case| {
        let ruler = ruler(settings);
        let slot = PageLayout::new(settings, &ruler).slot(Section::Puzzles, 0);
        let MazeLayout { captions, placed, .. } = MazeLayout::new(settings, slot, found, "Maze 1", &ruler);
        let room = captions.room_left(slot.area).grown(1e-6);
        let half_wall = WallStyle::new(settings).wall_width(&placed.maze.grid, placed.placement.scale) / 2.0;
        assert_markers_touch_nothing(&placed, room, half_wall, &ruler, case);

        let is_easy = is_for_a_child(settings, slot, &found.recipe, &ruler);
        for (door, word) in [(placed.maze.entrance, "Start"), (placed.maze.exit, "End")] {
            let is_word =
                |marker: &Marker| matches!(&marker.kind, MarkerKind::Word { text, .. } if text == word);
            let is_figure = |marker: &Marker| {
                matches!(
                    (&marker.kind, word),
                    (MarkerKind::Turtle { .. }, "Start") | (MarkerKind::Strawberry, "End")
                )
            };
            assert_eq!(placed.markers.iter().any(is_word), door.gap.is_some(), "{case}");
            assert_eq!(placed.markers.iter().any(is_figure), door.gap.is_some() && is_easy, "{case}");
        }
    });
}

#[test]
fn the_answer_touches_no_wall() {
    for_each_case(|settings, found, case| {
        let ruler = ruler(settings);
        let style = WallStyle::new(settings);
        let placed = lay_out(settings, found, "", &ruler).placed;
        let mut page = Scene::new(Color::WHITE, placed.bounds);
        page.layers.push(maze_drawing::draw(&placed, style, &found.solution(Solver::default()), false).layer);
        book::widen_thin_lines(&mut page);
        let mut answer = Drawing::clone(&page.layers[0].drawing);
        answer.marks.retain(|mark| mark.color == palette::RED);

        let scale = placed.placement.scale;
        let half_wall = style.wall_width(&placed.maze.grid, scale).max(MIN_LINE_WIDTH / scale) / 2.0;
        let walls = standing_walls(&placed.maze);
        let discs = ink(&answer, &ruler);
        assert!(!discs.is_empty(), "{case}");
        for (at, radius) in discs.into_iter().take(300) {
            assert!(walls.iter().all(|wall| wall.distance(at) > radius + half_wall), "{case}");
        }
    });
}
