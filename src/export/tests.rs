//! Tests of the pictures and pages that are saved, and of their errors and warnings.

use std::fs;
use std::io;

use super::*;
use crate::base::geometry::{Point, point};
use crate::base::progress::Progress;
use crate::base::words::Word;
use crate::maze::tests::{recipe, recipes};
use crate::maze::{Doors, Grid};
use crate::picture::tests::still;
use crate::picture::{Look, Scene, View};
use crate::render::{Fonts, Pixels};
use crate::settings::{Level, Settings};
use crate::turtle::Turtle;

const WHITE: [u8; 4] = [255; 4];
const BLUE: [u8; 4] = [0, 0, 255, 255];

fn settings(changes: &[(&str, &str)]) -> Settings {
    Settings::new().with(&[("seed", "42")]).unwrap().with(changes).unwrap()
}

fn color_at(pixels: &Pixels, scene: &Scene, at: Point) -> [u8; 4] {
    let at = scene.view(pixels.width, pixels.height).point(at);
    pixels.data[(pixels.height - 1 - at.y as usize) * pixels.width + at.x as usize]
}

#[test]
fn the_pixels_hold_the_maze_on_every_shape() {
    for recipe in
        recipes(1).filter(|recipe| recipe.grid.bounds().height() < 2.0 * recipe.grid.bounds().width())
    {
        let maze = recipe.build().unwrap();
        let scene = still(&maze, &[], Look::default(), 1000);
        let pixels = paint_pixels(&scene, 700, &Fonts::default(), false).unwrap();
        for (a, b) in maze.grid.neighbor_pairs() {
            if let Some(wall) = maze.grid.inner_wall(a, b) {
                let [red, ..] = color_at(&pixels, &scene, wall.at(0.5) * maze.cell_size);
                assert_eq!(red > 128, maze.are_connected(a, b), "{recipe:?}");
            }
        }
    }
}

#[test]
fn a_png_has_the_windows_pixels_with_few_colors_or_many() {
    for (view, color_type) in
        [(View::Walls, ::png::ColorType::Indexed), (View::Distance, ::png::ColorType::Rgb)]
    {
        let side = if view == View::Walls { 100 } else { 20 };
        let maze = recipe(Grid::square(side, side), 1).build().unwrap();
        let scene = still(&maze, &[], Look { view, ..Look::default() }, 1000);
        let fonts = Fonts::default();
        let mut file = Vec::new();
        png::write(&mut file, &scene, [1000, 1000], false, &fonts, &Default::default()).unwrap();
        let mut decoder = ::png::Decoder::new(io::Cursor::new(file));
        decoder.set_transformations(::png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut read = vec![0; 3_000_000];
        reader.next_frame(&mut read).unwrap();
        assert_eq!(reader.info().color_type, color_type);
        let whole = paint_pixels(&scene, 1000, &fonts, false).unwrap();
        for (read, painted) in read.chunks(3).zip(&whole.data) {
            assert!((0..3).all(|channel| read[channel].abs_diff(painted[channel]) <= 1));
        }
    }
}

#[test]
fn a_star_is_hollow_as_in_python_and_far_off_strokes_do_no_harm() {
    let mut monty = Turtle::new();
    monty.begin_fill();
    for _ in 0..5 {
        monty.forward(100);
        monty.right(144);
    }
    monty.end_fill();
    let mut scene = Scene::from_drawing(monty.drawing.clone());
    let pixels = paint_pixels(&scene, 300, &Fonts::default(), false).unwrap();
    let in_the_middle = color_at(&pixels, &scene, point(50.0, -16.0));
    let in_a_tip = color_at(&pixels, &scene, point(20.0, -5.0));
    assert_eq!([in_the_middle[0], in_a_tip[0]], [255, 0]);

    monty.begin_fill();
    monty.goto(1e12, -3e11);
    monty.circle(1e11);
    monty.end_fill();
    monty.dot(1e12, "red");
    monty.home();
    monty.dot(1e9, "blue");
    scene.layers[0].drawing = monty.drawing.into();
    let pixels = paint_pixels(&scene, 300, &Fonts::default(), false).unwrap();
    assert!(pixels.data.iter().all(|&pixel| pixel == BLUE));
}

#[test]
fn a_maze_as_text() {
    let maze = recipe(Grid::square(3, 1), 1).with_doors(Doors::LeftRight).build().unwrap();
    assert_eq!(as_text(&maze, &maze.solve().unwrap()), "+---+---+---+\n  S.......G\n+---+---+---+\n");
}

#[test]
fn every_level_fits_six_to_a_page_within_the_margins() {
    let long = "W".repeat(200);
    for level in Level::all() {
        for (shape, paper) in [("square", "letter"), ("round", "letter"), ("square", "a4")] {
            let doors = if shape == "round" { "across" } else { "left-right" };
            assert_within_margins(&[
                ("level", level.word()),
                ("shape", shape),
                ("paper", paper),
                ("doors", doors),
                ("title", &long),
                ("seed", &long),
                ("per-page", "6"),
                ("mazes", "6"),
                ("name-line", "on"),
            ]);
        }
    }
}

#[test]
fn the_thickest_walls_and_every_marker_stay_within_the_margins() {
    for size in [
        [("cols", "2"), ("rows", "2")],
        [("cols", "40"), ("rows", "2")],
        [("shape", "round"), ("rings", "2")],
    ] {
        for doors in settings(&size).recipe.grid.about().doors {
            assert_within_margins(&[&size[..], &[("doors", doors.word()), ("thickness", "thick")]].concat());
        }
    }
}

fn assert_within_margins(choices: &[(&str, &str)]) {
    let mut booklet = Booklet::new(&settings(choices), Fonts::default()).unwrap();
    booklet.fill(6, &Progress::default()).unwrap();
    let page = booklet.page(0);
    let pixels = paint_pixels(&page, page.frame.width() as usize, &booklet.fonts, false).unwrap();
    let inked = (0..pixels.data.len()).filter(|&at| pixels.data[at] != WHITE);
    let to_the_edge = |at: usize| {
        let x = at % pixels.width;
        let y = at / pixels.width;
        x.min(y).min(pixels.width - 1 - x).min(pixels.height - 1 - y)
    };
    // One pixel is one point here, and there are 72 points in an inch.
    let margin_in_millimeters = inked.map(to_the_edge).min().unwrap() as f64 / 72.0 * 25.4;
    assert!(margin_in_millimeters >= 12.0, "{choices:?}");
}

#[test]
fn the_error_for_a_fine_maze_names_the_largest_that_fits() {
    let booklet = |cols: usize, rows: usize| {
        Booklet::new(&settings(&[("cols", &cols.to_string()), ("rows", &rows.to_string())]), Fonts::default())
    };
    let message = booklet(500, 500).err().unwrap().to_string();
    let (cols, rows) = message.trim_end_matches('.').rsplit(' ').next().unwrap().split_once('×').unwrap();
    let cols: usize = cols.parse().unwrap();
    let rows: usize = rows.parse().unwrap();
    assert!(booklet(cols, rows).is_ok());
    assert!(booklet(cols + 1, rows).is_err());
    assert!(booklet(cols, rows + 1).is_err());
}

#[test]
fn narrow_corridors_and_pale_walls_get_a_warning() {
    let warnings = |changes| {
        let mut booklet = Booklet::new(&settings(changes), Fonts::default()).unwrap();
        booklet.fill(1, &Progress::default()).unwrap();
        booklet.warnings().concat()
    };
    assert_eq!(warnings(&[("level", "expert")]), "");
    assert!(warnings(&[("level", "expert"), ("per-page", "4")]).contains("a pencil needs 3 mm"));
    assert!(warnings(&[("wall-color", "yellow"), ("background", "black")]).contains("hardly show"));
}

#[test]
fn a_missing_character_is_named() {
    assert_eq!(Fonts::default().check("Été Λαβύρινθος Лабиринт"), Ok(()));
    assert!(Fonts::default().check("Maze 迷").unwrap_err().to_string().contains("\"迷\" (U+8FF7)"));
}

#[test]
fn a_damaged_font_ends_in_a_file_or_a_sentence() {
    let whole = include_bytes!("../../assets/DejaVuSans.ttf");
    let folder = tempfile::tempdir().unwrap();
    let font = folder.path().join("font.ttf");
    let mut dice = crate::maze::tests::dice("fonts");
    let mut error_count = 0;
    for attempt in 0..40 {
        // Every fourth font is cut short. In each font, some bytes near the start or anywhere are changed.
        let length = if attempt % 4 == 0 { dice.below(whole.len()) } else { whole.len() };
        let mut bytes = whole[..length].to_vec();
        let damaged_length = length.min([400, 60_000, usize::MAX][attempt % 3]);
        for _ in 0..damaged_length / 50 {
            bytes[dice.below(damaged_length)] = dice.below(256) as u8;
        }
        fs::write(&font, bytes).unwrap();
        let settings = settings(&[("title", "Été"), ("font", font.to_str().unwrap())]);
        if let Err(error) = settings.save(folder.path().join("maze.pdf")) {
            assert!(error.to_string().contains("font"), "{error}");
            error_count += 1;
        }
    }
    assert!(error_count > 0);
}

#[test]
fn what_a_file_will_not_show_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let warnings = |name, choices| settings(choices).save(folder.path().join(name)).unwrap().concat();
    assert_eq!(
        warnings("a.png", &[("background", "black"), ("wall-color", "white"), ("solution", "on")]),
        ""
    );
    assert!(warnings("a.svg", &[("wall-color", "white")]).contains("wall color"));
    assert!(warnings("a.png", &[("background", "red"), ("solution", "on")]).contains("red solution"));
    assert!(warnings("a.png", &[("cols", "20000"), ("rows", "2")]).ends_with("needs a .svg."));
    assert!(warnings("a.pdf", &[("solution", "on")]).contains("answer pages"));
}
